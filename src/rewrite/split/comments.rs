//! Gives a sentence of its own to what a writer adds after a complete statement.

use super::cut;
use crate::annotate::{Annotated, Stretch, Tag, TokenView, inflect};
use crate::rewrite::check::{has_main_verb, has_scope, reaches_back};
use crate::rewrite::subject::simple_head;
use crate::text::{Class, Edit, EditKind};

pub fn after(mark: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let (left, right) = (mark.before(), mark.after());
    if mark.is(",") && mark.next()?.is("according") {
        return attribution(left, right);
    }
    let is_fact = has_main_verb(left)
        && !has_scope(left)
        && !left.has(Class::NEGATION | Class::HEDGE)
        && !left.any(&|token| token.tag() == Tag::Modal || token.is("—"));
    if !mark.is_among(", —") || !is_fact || !right.pauses().is_empty() || reaches_back(right) {
        return None;
    }
    if right.first()?.is("with") { circumstance(left, right, source) } else { description(left, right) }
}

/// "A, according to B" is "A. That is according to B", if A is one statement.
fn attribution(left: Stretch, right: Stretch) -> Option<Vec<Edit>> {
    let is_one = has_main_verb(left) && !left.any(&|token| token.is_among("but ; : —"));
    let is_last = right.pauses().iter().all(|pause| pause.next().is_some_and(|next| next.is_in(Class::ARTICLE)))
        && !has_main_verb(right)
        && right.words() >= 5;
    cut(left.last()?, "That is", right.first()?).filter(|_| is_one && is_last && !has_scope(left))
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
    if !is_verb || is_paired || !is_past || gerund.is_among("including following regarding concerning according using")
    {
        return None;
    }
    let past = inflect(source.vocabulary.lexicon, &gerund.lemma(), Tag::Past)?;
    let mut edits = cut(left.last()?, "", subject.first()?)?;
    edits.push(Edit { kind: EditKind::Split, ..Edit::new(gerund.token().span, past) });
    Some(edits)
}
