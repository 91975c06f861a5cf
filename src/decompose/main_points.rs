//! Tells whether a summary has the content of an important sentence, in whatever order or inflection.

use super::index::SourceIndex;
use super::words::{Family, Text};
use super::{Comparison, Trace};
use crate::hash::Interner;
use crate::text::Corpus;

/// A summary with less of a point than this lacks it. It is low, because a paraphrase keeps few of the words.
const LEAST_SHARE: f32 = 0.2;

/// An important sentence of the source, as the content words that a summary would need.
pub struct MainPoint {
    pub sentence: usize,
    /// Each family once, with its weight.
    terms: Vec<(Family, f32)>,
}

impl MainPoint {
    /// A word weighs by the chance that a person's summary has its stem, so a paraphrase may lose the incidental words.
    /// It also weighs by its rarity in the source, so naming the text's subject does not make every point.
    pub fn new(corpus: &Corpus, index: &SourceIndex, sentence: usize, stem_chances: &[f32]) -> Self {
        let source = Text { corpus, words: &index.words };
        let mut seen = Interner::with_capacity(0);
        let mut terms = Vec::new();
        for word in index.words.of_sentence(sentence) {
            let (entry, family) = (source.entry(word), index.words.families[word]);
            if !entry.stop && seen.intern(family.into()).1 {
                let rarity = index.rarity(family);
                terms.push((family, stem_chances[entry.stem as usize].sqrt() * rarity * rarity));
            }
        }
        Self { sentence, terms }
    }
}

impl Comparison<'_> {
    /// A point that the summary draws on is not lacking, however few of its words are kept.
    pub fn lacks(&self, point: &MainPoint, trace: &Trace) -> bool {
        if trace.sources.get(point.sentence as u64).is_some() {
            return false;
        }
        let used = point.terms.iter().filter(|&&(family, _)| self.used.get(family.into()).is_some());
        used.map(|term| term.1).sum::<f32>() < LEAST_SHARE * point.terms.iter().map(|term| term.1).sum::<f32>()
    }
}
