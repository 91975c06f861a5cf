//! Says how far a sentence of the summary is in the learner's own words.

use super::terms::{Pair, Probe};
use crate::annotate::{SentenceView, TokenView};
use crate::decompose::TracedSentence;
use crate::text::{SourceSpan, WordKind};
use serde::Serialize;

/// A frame is looked for in this many words of each sentence.
const MOST_WORDS: usize = 100;
/// A sentence is patched if it keeps this share of its words, and this many, in the order of one of the source's.
const FRAME_SHARE: f32 = 0.5;
const FRAME_WORDS: f32 = 4.5;
/// What a word counts for that has a word of like meaning in its place.
const SYNONYM: f32 = 0.5;
/// Fewer words in a row may be the text's by chance, which makes no sentence mostly copied.
const FEWEST_COPIED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Wording {
    /// The very words of one stretch of the source, with none added, swapped or left out.
    Verbatim,
    /// Half of its words are in copied phrases and five in one of them, or three quarters are.
    MostlyCopied,
    /// It keeps the frame of a source sentence, with other words dropped in.
    Patched,
    /// It has a copied phrase.
    PartlyCopied,
    /// It has none.
    Own,
    /// A list of words, a title or the like.
    NoSentence,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CheckedSentence {
    #[serde(flatten)]
    pub traced: TracedSentence,
    pub wording: Wording,
    /// For a patched sentence, the one whose frame it keeps.
    pub frame: Option<SourceSpan>,
}

impl CheckedSentence {
    /// Whether the learner speaks of themselves: "I" or "my" in a sentence that takes nothing from the source.
    pub fn is_personal(&self, own: SentenceView) -> bool {
        self.wording == Wording::Own
            && self.traced.operations.is_empty()
            && !own.whole().has_quotation()
            && own.whole().any(&|token| token.is_among("i my me") && !token.previous().is_some_and(TokenView::is_name))
    }
}

fn words(sentence: SentenceView<'_>) -> impl Iterator<Item = TokenView<'_>> + Clone {
    sentence.tokens().filter(|token| token.word().kind != WordKind::Mark)
}

impl<'a> Pair<'a> {
    pub fn name_wording(&self, number: usize, traced: TracedSentence) -> CheckedSentence {
        let own = self.draft.text.sentence(number);
        let is_copied = |token: &TokenView| {
            let phrase = traced.phrases.partition_point(|phrase| phrase.end <= token.token().span.start);
            traced.phrases.get(phrase).is_some_and(|phrase| phrase.copied)
        };
        let (count, copied) = (words(own).count(), words(own).filter(is_copied).count());
        let copied_phrases = traced.phrases.iter().filter(|phrase| phrase.copied);
        let lengths = copied_phrases.map(|phrase| {
            words(own)
                .take(MOST_WORDS)
                .filter(|token| (phrase.start..phrase.end).contains(&token.token().span.start))
                .count()
        });
        let longest = lengths.max().unwrap_or(0);
        let is_verbatim = || match traced.phrases[..] {
            [crate::decompose::Phrase { source: Some(span), copied: true, .. }] => {
                let theirs = words(self.source.sentence(self.source.sentence_at(span)));
                let theirs = theirs.filter(|token| (span.start..span.end).contains(&token.token().span.start));
                theirs.map(|token| token.word().hash).eq(words(own).map(|token| token.word().hash))
            }
            _ => false,
        };
        let mut frame = None;
        let wording = if is_verbatim() {
            Wording::Verbatim
        } else if 2 * copied >= count && longest >= FEWEST_COPIED
            || 4 * copied >= 3 * count && copied >= FEWEST_COPIED.min(count).max(1)
        {
            Wording::MostlyCopied
        } else if !self.draft.worded[number] {
            Wording::NoSentence
        } else if let Some(sentence) = self.frame_of(own) {
            frame = Some(self.source.sentences[sentence].source_span());
            Wording::Patched
        } else if copied > 0 {
            Wording::PartlyCopied
        } else {
            Wording::Own
        };
        CheckedSentence { traced, wording, frame }
    }

    /// The tracer needs shared content words, and a patched sentence may have swapped most. So this tries the sentences
    /// that have any of its rarer ones.
    fn frame_of(&self, own: SentenceView<'a>) -> Option<usize> {
        const SENTENCES_FOR_EACH_WORD: usize = 4;
        let own: Vec<_> = words(own).take(MOST_WORDS).collect();
        let keys = own.iter().filter(|token| !token.word().stop);
        let mut candidates =
            keys.flat_map(|&token| self.index.sentences_with(self.family(token)).take(SENTENCES_FOR_EACH_WORD));
        // A name or a number cannot be put otherwise, so it counts neither way.
        let is_free = |token: &&TokenView| token.category().difficulty().is_some();
        let free: Vec<_> = own.iter().filter(is_free).map(|&token| Probe::new(self.term(token))).collect();
        let least = (FRAME_SHARE * free.len() as f32).max(FRAME_WORDS);
        candidates.find(|&sentence| {
            let theirs = words(self.source.sentence(sentence)).take(MOST_WORDS).collect::<Vec<_>>();
            // Words of grammar alone make a frame by chance.
            let is_shared = |&&token: &&TokenView<'a>| {
                !token.word().stop && theirs.iter().any(|&other| self.family(other) == self.family(token))
            };
            if own.iter().filter(is_shared).count() < 2 {
                return false;
            }
            let theirs: Vec<_> = theirs.iter().filter(is_free).copied().collect();
            let families: Vec<_> = theirs.iter().map(|&token| self.family(token)).collect();
            let is_same = |own: usize, other: usize| free[own].term.family == families[other];
            let sizes = [free.len(), theirs.len()];
            kept_in_place(sizes, &|own, other| is_same(own, other).into()) >= least / 2.0 && {
                let theirs: Vec<_> = theirs.iter().map(|&token| self.term(token)).collect();
                let is_like = |own: usize, other: usize| {
                    !theirs[other].token.word().stop && free[own].likeness(&theirs[other]) > 0.0
                };
                let worth =
                    |own, other| if is_same(own, other) { 1.0 } else { SYNONYM * f32::from(is_like(own, other)) };
                kept_in_place(sizes, &worth) >= least
            }
        })
    }
}

/// The words that two sequences share in order, less a little for each that is added or left out between them. A word
/// that takes another's place costs nothing. This is Smith and Waterman's local alignment.
fn kept_in_place([own, theirs]: [usize; 2], worth: &dyn Fn(usize, usize) -> f32) -> f32 {
    const GAP: f32 = 0.3;
    let (mut row, mut best) = (vec![0f32; theirs + 1], 0f32);
    for word in 0..own {
        let mut diagonal = 0.0;
        for place in 0..theirs {
            let score = (diagonal + worth(word, place)).max(row[place].max(row[place + 1]) - GAP);
            diagonal = std::mem::replace(&mut row[place + 1], score);
            best = best.max(score);
        }
    }
    best
}
