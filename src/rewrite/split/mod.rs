//! Ways to make two sentences of one. The words keep their order, and nothing is left out.

mod asides;
mod circumstances;
mod clauses;
mod comments;
mod openings;
mod relatives;
mod sources;

use super::capital;
use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::text::{Class, Edit, EditKind, Shape, Span};

/// A shorter sentence reads as a scrap.
const FEWEST_WORDS: usize = 5;
const JOINTS: [&str; 8] = ["and", "but", "yet", "so", "although", "though", "whereas", "while"];

/// The edits of each way, the safest first. `source` is the whole text, of which the sentence may be a rewording.
pub fn splits(sentence: SentenceView, source: &Annotated) -> Vec<Vec<Edit>> {
    let (mut splits, pauses) = (Vec::new(), sentence.whole().pauses());
    let mut add = |edits: Option<Vec<Edit>>| splits.extend(edits);
    let among = |words: &'static [&str]| {
        sentence.tokens().filter(move |token| !token.has(Shape::QUOTED) && token.word().is_any(words))
    };
    pauses.iter().for_each(|&pause| add(clauses::at_mark(pause)));
    add(openings::clause(sentence));
    for joint in among(&JOINTS) {
        add(clauses::at_conjunction(joint, source).or_else(|| sources::second_statement(joint, source)));
    }
    add(super::asides::before_verb(sentence)
        .filter(|aside| aside.comma.before().tensed_verbs() == 0)
        .and_then(|aside| asides::before_verb(aside, source)));
    add(super::asides::at_end(sentence).and_then(|aside| asides::at_end(aside, source)));
    pauses.iter().for_each(|&pause| add(sources::closing(pause).or_else(|| comments::after(pause, source))));
    among(&circumstances::OPENERS).for_each(|opener| add(circumstances::closing(opener, source)));
    among(&["that", "which", "who"]).for_each(|pronoun| add(relatives::without_commas(pronoun, source)));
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
