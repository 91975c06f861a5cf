//! Splits off a relative clause that has no commas, but only tells more of one thing that an event has just introduced.

use super::cut;
use crate::annotate::{Relation, Tag, TokenView};
use crate::rewrite::check::{agrees, has_main_verb, has_scope, reaches_back};
use crate::rewrite::subject::simple_head;
use crate::text::{Class, Edit, Shape};

/// "They built a bridge that has cut the trip by an hour" is "They built a bridge. This bridge has cut ...".
pub fn of_new_thing(pronoun: TokenView) -> Option<Vec<Edit>> {
    let (left, clause, root) = (pronoun.before(), pronoun.after(), pronoun.sentence.root());
    let noun = left.last().filter(|noun| noun.tag() == Tag::Noun && noun.has(Shape::SPACED) && !noun.is_name())?;
    let article = left.tokens().rev().take(5).find(|token| token.is_in(Class::ARTICLE)).filter(|own| !own.is("the"))?;
    simple_head(left.sentence.stretch(article.index..left.end))?;
    let verb = clause.first().filter(|verb| verb.tag().is_finite() && agrees(noun, *verb))?;
    let predicate = pronoun.head().filter(|predicate| predicate.relation() == Relation::RelativeClause)?;

    // After "is", "needs" or "will buy", or with a plural subject, no one thing is meant and the clause picks out a kind.
    let tense = root.finite_verb()?;
    let is_event = root.tag().is_verb()
        && !root.word().stop
        && (tense.tag() == Tag::Past || tense.is_among("has have"))
        && !root.is_among("wanted needed sought required lacked became become remained seemed considered made");
    let governor = article.previous()?;
    // After a preposition, the clause might be about an earlier noun, but not about one that is already known.
    let since_verb = root.after().up_to(governor);
    let has_rival = since_verb.any(&|token| {
        token.tag().is_verb()
            || token.tag().is_common_noun()
                && !token.is_name()
                && token.relation() != Relation::Compound
                && !token.children().any(|child| child.is("the") || child.relation() == Relation::Possessor)
    });
    let is_attached = governor.index == root.index
        || governor.is_in(Class::PREPOSITION)
            && !governor.is("like")
            && root.index < governor.index
            && !has_rival
            && since_verb.pauses().is_empty();
    let is_plain = left.tensed_verbs() == 1
        && !has_scope(left)
        && !left.has(Class::NEGATION | Class::HEDGE | Class::QUANTIFIER)
        && !noun.is_in(Class::TIME)
        && !noun.is_among("way manner kind sort type person man woman thing point level number lot");
    // With a second verb or a pause, the rest may go back to the main clause.
    let is_whole = clause.pauses().is_empty()
        && !reaches_back(clause)
        && !clause.any(&|token| token.is_among("and but") && token.after().any(&|later| later.tag().is_verb()))
        && has_main_verb(clause)
        && predicate.span().end + 1 >= clause.end;
    let is_safe = is_event && is_attached && is_plain && is_whole && predicate.head()?.index == noun.index;
    cut(noun, &["This ", noun.key()].concat(), verb).filter(|_| is_safe && left.words() >= 7 && clause.words() >= 7)
}
