//! HybHSum (Celikyilmaz and Hakkani-Tür, 2010): a regression from vocabulary-free features to the score that a topic
//! model gave each training sentence for its likeness to people's summaries.

mod features;

pub use features::*;

use crate::model_file::{Format, Reader};
use crate::regress::rbf::Rbf;
use crate::text::Corpus;

/// Sections: the overlap threshold, then the regression.
pub const FORMAT: Format = Format { kind: b"hybh", version: 1 };

/// The regression answers in standard deviations, and each one multiplies a score by `e` to this power. That sets how
/// far easiness and a query can reorder the sentences.
const CONTRAST: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct HybHSum {
    /// A sentence is skipped when it overlaps a chosen one by more than this.
    pub overlap_threshold: f32,
    regression: Rbf,
}

impl HybHSum {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self { overlap_threshold: reader.value(), regression: Rbf::read(&mut reader) }
    }

    /// A score for each sentence: positive for prose, and zero for junk.
    pub fn score(&self, corpus: &Corpus) -> Vec<f32> {
        let mut scores = vec![0.0; corpus.sentences.len()];
        for_each_row(corpus, |sentence, row| scores[sentence] = libm::expf(CONTRAST * self.regression.predict(row)));
        scores
    }
}
