//! Ways to make two sentences of one. The words keep their order, and nothing is left out.

mod asides;
mod clauses;
mod comments;
mod relatives;

use super::capital;
use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::text::{Class, Edit, EditKind, Shape, Span};

/// A shorter sentence reads as a scrap.
const FEWEST_WORDS: usize = 5;
const JOINTS: [&str; 10] = ["and", "but", "yet", "so", "because", "although", "though", "whereas", "while", "after"];

/// The edits of each way, the safest first. `source` is the whole text, of which the sentence may be a rewording.
pub fn splits(sentence: SentenceView, source: &Annotated) -> Vec<Vec<Edit>> {
    let is_joint = |token: &TokenView| !token.has(Shape::QUOTED) && token.word().is_any(&JOINTS);
    let mut splits = Vec::new();
    let mut add = |edits: Option<Vec<Edit>>| splits.extend(edits);
    sentence.whole().pauses().into_iter().for_each(|pause| add(clauses::at_mark(pause)));
    add(clauses::after_opening_clause(sentence));
    sentence.tokens().filter(is_joint).for_each(|joint| add(clauses::at_conjunction(joint, source)));
    add(super::asides::before_verb(sentence)
        .filter(|aside| aside.comma.before().tensed_verbs() == 0)
        .and_then(|aside| asides::before_verb(aside, source)));
    add(super::asides::at_end(sentence).and_then(|aside| asides::at_end(aside, source)));
    sentence.whole().pauses().into_iter().for_each(|pause| add(comments::after(pause, source)));
    let is_relative = |token: &TokenView| token.word().is_any(&["that", "which"]) && !token.has(Shape::QUOTED);
    sentence.tokens().filter(is_relative).for_each(|pronoun| add(relatives::of_new_thing(pronoun)));
    splits
}

/// Puts `text` in place of all that stands between two tokens.
fn between(last: TokenView, text: String, next: TokenView) -> Edit {
    Edit {
        kind: EditKind::Split,
        ..Edit::new(Span { start: last.token().span.end, end: next.token().span.start }, text)
    }
}

/// Ends a sentence after `last`, and starts the next with `opening` and then `next`.
fn cut(last: TokenView, opening: &str, next: TokenView) -> Option<Vec<Edit>> {
    let stop = if last.key().ends_with('.') { " " } else { ". " };
    let is_long_enough = last.before().words() + 1 >= FEWEST_WORDS - 1
        && next.after().words() + opening.split_whitespace().count() >= FEWEST_WORDS;
    let ends_twice = last.is("”") && last.previous().is_some_and(|inside| inside.is_in(Class::PUNCTUATION));
    if !is_long_enough || ends_twice || last.is_in(Class::PUNCTUATION) && !last.is_among("” ) % '") {
        return None;
    }
    if opening.is_empty() {
        Some([between(last, stop.into(), next)].into_iter().chain(capital(next)?).collect())
    } else {
        Some(vec![between(last, [stop, opening, " "].concat(), next)])
    }
}
