//! Traces a written summary back to its source (Jing 2002; Ceylan and Mihalcea 2009).
//!
//! For each sentence of the summary, `shortlist` finds the passages that it may come from, `align` places its words
//! in them with `viterbi` and `details`,
//! and `phrases` and `operations` say what that amounts to.

mod align;
mod details;
mod index;
mod operations;
mod phrases;
mod shortlist;
mod viterbi;
pub mod weights;
mod words;

pub use index::SourceIndex;
pub use operations::Operation;
pub use phrases::Phrase;
pub use viterbi::Costs;
pub use weights::DetailWeights;
pub use words::Family;

use crate::hash::Interner;
use crate::text::{Corpus, Span};
use align::{Aligner, Alignment};
use operations::Namer;
use serde::Serialize;
use viterbi::Candidate;
use weights::Weights;
use words::{Text, Words};

/// A sentence of the summary.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TracedSentence {
    /// In the summary.
    pub start: u32,
    pub end: u32,
    /// None for a sentence in the writer's own words.
    pub operations: Vec<Operation>,
    /// In order. Every word is in one.
    pub phrases: Vec<Phrase>,
}

pub struct Trace {
    pub sentences: Vec<TracedSentence>,
    /// The share of the summary's words that are in copied phrases.
    pub copied: f64,
}

/// A summary, set against its source.
pub struct Comparison<'a> {
    source: Text<'a>,
    index: &'a SourceIndex,
    summary: &'a Corpus,
    summary_words: Words,
    /// The families that the summary has.
    used: Interner,
}

impl<'a> Comparison<'a> {
    pub fn new(source: &'a Corpus, index: &'a SourceIndex, summary: &'a Corpus) -> Self {
        let (summary_words, mut used) = (Words::new(summary, &index.families_in(summary)), Interner::with_capacity(0));
        for &family in &summary_words.families {
            used.intern(family.into());
        }
        Self { source: Text { corpus: source, words: &index.words }, index, summary, summary_words, used }
    }

    pub fn trace(&self, weights: &Weights) -> Trace {
        let (source, summary) = (self.source, Text { corpus: self.summary, words: &self.summary_words });
        let (mut aligner, mut namer) =
            (Aligner::new(source, summary, self.index, &self.used, weights), Namer::default());
        let count = |words: std::ops::Range<usize>| words.filter(|&word| summary.starts_word(word)).count();
        let (mut sentences, mut copied) = (Vec::new(), 0);
        for (number, sentence) in summary.corpus.sentences.iter().enumerate() {
            let (words, Alignment { links, details }) = (summary.words.of_sentence(number), aligner.align(number));
            let mut runs = phrases::runs(source, words.len(), &links);
            copied += runs.iter().filter(|run| run.copied).map(|run| count(run.words())).sum::<usize>();
            let Span { start, end } = sentence.span;
            let operations = namer.operations(source, words.len(), &runs);
            phrases::add_details(&mut runs, &details);
            sentences.push(TracedSentence {
                start,
                end,
                operations,
                phrases: phrases::phrases(source, summary, words, &runs),
            });
        }
        Trace { sentences, copied: copied as f64 / count(0..summary.words.families.len()).max(1) as f64 }
    }
}

/// The source sentences of some placed words, in the order of their first use.
fn sources_of(links: &[Candidate]) -> Vec<u32> {
    let mut seen = Interner::with_capacity(0);
    links.iter().map(|link| link.place.sentence).filter(|&sentence| seen.intern(sentence.into()).1).collect()
}
