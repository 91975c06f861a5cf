//! Gives a sentence of its own to what a writer adds after a complete statement.

use super::cut;
use crate::annotate::{Annotated, Relation, Stretch, Tag, TokenView, inflect};
use crate::rewrite::check::{has_main_verb, is_clause, is_fact, reaches_back};
use crate::rewrite::subject::simple_head;
use crate::text::{Class, Edit, EditKind};

pub fn after(mark: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let (left, right) = (mark.before(), mark.after());
    let is_plain = is_fact(left) && !left.any(&|token| token.tag() == Tag::Modal || token.is("—"));
    if !mark.is_among(", —") || !is_plain || !right.pauses().is_empty() || reaches_back(right) {
        return None;
    }
    match right.first()?.key() {
        "with" => circumstance(left, right, source),
        "when"
            if left.last()?.is_date() && is_clause(right.first()?.after()) && left.sentence.root().is_past_event() =>
        {
            cut(left.last()?, "At that time,", right.first()?.next()?)
        }
        _ => description(left, right).or_else(|| apposition(left, right)),
    }
}

/// "They live in Lagos, the largest city" is "They live in Lagos. This is the largest city". After a verb in the past, the
/// description may or may not still hold.
fn apposition(left: Stretch, right: Stretch) -> Option<Vec<Edit>> {
    let (host, root) = (left.last()?, left.sentence.root());
    let noun = right.first().filter(|first| first.is_in(Class::ARTICLE))?.head()?;
    let described = noun.head().filter(|own| own.index == host.index)?;
    let is_thing = host.tag() == Tag::Noun && !left.first()?.is("this") && !host.is_in(Class::TIME);
    let is_clear = noun.relation() == Relation::Apposition && noun.tag() == Tag::Noun && described.index > root.index;
    // After an earlier comma, or before "and", it may be an item of a list.
    let is_alone = root.after().up_to(host).pauses().is_empty()
        && !right.has(Class::COORDINATOR)
        && !has_main_verb(right)
        && !right.any(&|token| token.is_among("being who"));
    cut(host, "This is", right.first()?).filter(|_| {
        is_thing
            && is_clear
            && is_alone
            && root.finite_verb().is_some_and(|own| own.tag() != Tag::Past)
            && right.words() >= 6
    })
}

/// "A, a move that angered many" is "A. This was a move that angered many".
fn description(left: Stretch, right: Stretch) -> Option<Vec<Edit>> {
    let article = right.first().filter(|first| first.is_among("a an"))?;
    let pronoun = right.find(&|token| token.is("that"))?;
    let verb = pronoun.after().find(&|token| token.has_tense()).filter(|verb| verb.index == pronoun.index + 1)?;
    simple_head(right.up_to(pronoun)).filter(|head| head.tag() == Tag::Noun && !head.is_in(Class::TIME))?;
    // After an earlier comma it may be the next item of a list.
    let follows_clause = left.pauses().last().is_none_or(|pause| has_main_verb(pause.after().up_to(article)));
    let opening = if verb.tag() == Tag::Past || verb.is("would") { "This was" } else { "This is" };
    // After a comma and a name, it may describe either that or the subject.
    let is_clear = article.previous()?.is("—") || !left.last()?.is_name();
    cut(left.last()?, opening, article).filter(|_| is_clear && follows_clause && !has_main_verb(right))
}

/// "Sales rose, with Spain buying most" is "Sales rose. Spain bought most".
fn circumstance(left: Stretch, right: Stretch, source: &Annotated) -> Option<Vec<Edit>> {
    let (rest, main) = (right.first()?.after(), left.sentence.root().finite_verb()?);
    let gerund = rest.find(&|token| token.tag() == Tag::Gerund).filter(|gerund| !gerund.word().stop)?;
    let (subject, next) = (rest.up_to(gerund), gerund.next()?);
    simple_head(subject)?;
    // Before a bare noun it may be an adjective: "with Spain's leading firms".
    let is_verb = next.is_in(Class::ARTICLE | Class::PREPOSITION)
        || next.is("that")
        || matches!(next.tag(), Tag::Pronoun | Tag::PossessivePronoun | Tag::Number);
    let is_paired = gerund.after().any(&|token| token.is_among("and or but while"));
    let is_past = main.tag() == Tag::Past
        && left.tensed_verbs() == 1
        && !main.is("had")
        && !left.any(&|token| token.tag() == Tag::To);
    if !is_verb || is_paired || !is_past || gerund.sets_terms() || gerund.is("following") {
        return None;
    }
    let past = inflect(source.vocabulary.lexicon, &gerund.lemma(), Tag::Past)?;
    let mut edits = cut(left.last()?, "", subject.first()?)?;
    edits.push(Edit { kind: EditKind::Split, ..Edit::new(gerund.token().span, past) });
    Some(edits)
}
