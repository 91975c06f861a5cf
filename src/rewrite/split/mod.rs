//! Ways to make two sentences of one. The words keep their order, and nothing is left out.

mod asides;
mod clauses;

use super::capitalized;
use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::text::{Class, Edit, EditKind, Shape, Span};

/// A shorter sentence reads as a scrap.
const FEWEST_WORDS: usize = 5;

/// The edits of each way, the safest first. `source` is the whole text, of which the sentence may be a rewording.
pub fn splits(sentence: SentenceView, source: &Annotated) -> Vec<Vec<Edit>> {
    let is_joint = |token: &TokenView| {
        !token.has(Shape::QUOTED) && token.is_among("and but yet so because although though whereas while as after")
    };
    let mut splits = Vec::new();
    let mut add = |edits: Option<Vec<Edit>>| splits.extend(edits);
    sentence.whole().pauses().into_iter().for_each(|pause| add(clauses::at_mark(pause)));
    add(clauses::after_opening_clause(sentence));
    sentence.tokens().filter(is_joint).for_each(|joint| add(clauses::at_conjunction(joint, source)));
    add(super::asides::before_verb(sentence)
        .filter(|aside| aside.comma.before().tensed_verbs() == 0)
        .and_then(|aside| asides::before_verb(aside, source)));
    add(super::asides::at_end(sentence).and_then(|aside| asides::at_end(aside, source)));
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
fn cut(last: TokenView, opening: &str, next: TokenView) -> Option<Edit> {
    let stop = if last.key().ends_with('.') { " " } else { ". " };
    let is_long_enough = last.before().words() + 1 >= FEWEST_WORDS - 1
        && next.after().words() + opening.split_whitespace().count() >= FEWEST_WORDS;
    let ends_twice = last.is("”") && last.previous().is_some_and(|inside| inside.is_in(Class::PUNCTUATION));
    if !is_long_enough || ends_twice || last.is_in(Class::PUNCTUATION) && !last.is_among("” ) % '") {
        return None;
    }
    if opening.is_empty() {
        with_capital(between(last, stop.into(), next), next)
    } else {
        Some(between(last, [stop, opening, " "].concat(), next))
    }
}

/// Extends an edit over the word after it, which then opens a sentence.
fn with_capital(edit: Edit, first: TokenView) -> Option<Edit> {
    let written = first.sentence.stretch(first.index..first.index + 1).written()?;
    match first.has(Shape::CAPITAL) {
        true => Some(edit),
        // "iPhone" and "3" take none.
        false
            if first.has(Shape::INNER_CAPITAL) || !written.starts_with(|letter: char| letter.is_ascii_lowercase()) =>
        {
            None
        }
        false => Some(Edit {
            end: first.token().span.end,
            text: [&edit.text, &*capitalized(&written)].concat().into(),
            ..edit
        }),
    }
}
