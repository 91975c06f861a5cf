//! Splits off a relative clause that has no commas, but only tells more of one thing that an event has just introduced.

use super::{between, cut};
use crate::annotate::{Annotated, Relation, Tag, TokenView};
use crate::rewrite::check::{agrees, has_main_verb, is_fact, reaches_back};
use crate::rewrite::subject::{Referent, restate, simple_head};
use crate::text::{Class, Edit, Shape};

pub fn without_commas(pronoun: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    if pronoun.index < pronoun.sentence.root().index { of_new_subject(pronoun, source) } else { of_new_thing(pronoun) }
}

/// Whether a noun says what one named thing is: "Helene was a storm".
fn describes_name(noun: TokenView) -> bool {
    noun.relation() == Relation::Root
        && noun.child(Relation::Copula).is_some_and(|verb| verb.is_among("is was"))
        && noun.child(Relation::Determiner).is_some_and(|article| article.is_among("a an"))
        && noun.child(Relation::Case).is_none()
        && noun.subject().is_some_and(|subject| {
            subject.is_name() && !subject.phrase().first().is_some_and(|first| first.is_among("a an"))
        })
}

/// "A man who robbed a bank has been jailed" is "A man robbed a bank. The man has been jailed".
fn of_new_subject(pronoun: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let (subject, root) = (pronoun.before(), pronoun.sentence.root());
    let noun = simple_head(subject)
        .filter(|noun| noun.tag() == Tag::Noun && root.subject().is_some_and(|own| own.index == noun.index))?;
    let (verb, main_verb) = (pronoun.next().filter(|verb| verb.tag() == Tag::Past)?, root.finite_verb()?);
    let clause = pronoun.after().up_to(main_verb);
    let is_safe = subject.first()?.is_among("a an")
        && root.is_past_event()
        && clause.tensed_verbs() == 1
        && clause.pauses().is_empty()
        && clause.words() >= 6
        && clause.last()?.tag().is_noun()
        && !verb.is("had")
        && is_fact(clause)
        && !reaches_back(main_verb.after());
    let again = restate(subject, noun, Referent::Unknown, source).filter(|_| is_safe)?;
    Some([vec![between(noun, " ".into(), verb)], cut(clause.last()?, &again, main_verb)?].concat())
}

/// "They built a bridge that has cut the trip by an hour" is "They built a bridge. This bridge has cut ...".
fn of_new_thing(pronoun: TokenView) -> Option<Vec<Edit>> {
    let (left, clause, root) = (pronoun.before(), pronoun.after(), pronoun.sentence.root());
    let noun = left.last().filter(|noun| noun.tag() == Tag::Noun && noun.has(Shape::SPACED) && !noun.is_name())?;
    let article = left.tokens().rev().take(5).find(|token| token.is_in(Class::ARTICLE)).filter(|own| !own.is("the"))?;
    simple_head(left.sentence.stretch(article.index..left.end))?;
    let verb = clause.first().filter(|verb| verb.tag().is_finite() && agrees(noun, *verb))?;
    let predicate = pronoun.head().filter(|predicate| predicate.relation() == Relation::RelativeClause)?;

    // After "is", "needs" or "will buy", or with a plural subject, no one thing is meant and the clause picks out a kind.
    let is_event = root.is_past_event() && !root.has_lemma_among("seek make order find see");
    let is_description = describes_name(noun);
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
        && is_fact(left)
        && !left.has(Class::QUANTIFIER)
        && !noun.is_in(Class::TIME)
        && !noun.is_among("way manner kind sort type person thing point level number lot");
    // With a second verb or a pause, the rest may go back to the main clause.
    let is_whole = clause.pauses().is_empty()
        && !reaches_back(clause)
        && !clause.any(&|token| token.is_among("and but") && token.after().any(&|later| later.tag().is_verb()))
        && has_main_verb(clause)
        && predicate.span().end + 1 >= clause.end;
    let is_safe =
        (is_event && is_attached || is_description) && is_plain && is_whole && predicate.head()?.index == noun.index;
    cut(noun, &["This ", noun.key()].concat(), verb).filter(|_| is_safe && left.words() >= 7 && clause.words() >= 7)
}
