//! Checks a written summary against the input.

use super::{Analysis, Inspect, Sentence, SummarizeOptions};
use crate::decompose::weights::Weights;
use crate::decompose::{Comparison, MainPoint, SourceIndex, Trace, TracedSentence};
use crate::error::{Error, ErrorCode, Result};
use crate::lexicon::Level;
use crate::text::{Corpus, mend_spelling};
use serde::Serialize;

/// The most characters of a summary that is checked.
pub const MAX_SUMMARY_CHARACTERS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Decomposition {
    /// The share of the summary's words that were copied from the source, from 0 to 1.
    pub copied: f64,
    /// Of the summary's own writing; null for an empty one.
    pub level: Option<Level>,
    pub sentences: Vec<TracedSentence>,
    /// Important source sentences whose content the summary lacks, in reading order.
    pub missed: Vec<Sentence>,
}

/// What checking needs of the input. It does not depend on the summary, so it is made once.
pub struct Tracing {
    pub index: SourceIndex,
    pub main_points: Vec<MainPoint>,
}

impl Tracing {
    pub fn new(analysis: &mut Analysis) -> Result<Self> {
        let index = SourceIndex::new(&analysis.text);
        let chosen = analysis.choose(&SummarizeOptions { easiness: 0.0, ..SummarizeOptions::default() })?;
        let chances = analysis.stem_chances().to_vec();
        let point = |(sentence, _)| MainPoint::new(&analysis.text, &index, sentence, &chances);
        Ok(Self { main_points: chosen.into_iter().map(point).collect(), index })
    }
}

impl Analysis {
    /// Traces a written summary back to the input. The summary is never refused for its spelling or its language.
    pub fn decompose(&mut self, summary: &str) -> Result<Decomposition> {
        if summary.chars().nth(MAX_SUMMARY_CHARACTERS).is_some() {
            let message = format!("the summary has more than {MAX_SUMMARY_CHARACTERS} characters, which is the limit");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let mut written = Corpus::empty(self.text.vocabulary.lexicon, summary.len());
        written.append(summary.into())?;
        mend_spelling(&mut written, &self.text.vocabulary);
        let tracing = self.tracing.take().map_or_else(|| Tracing::new(self), Ok)?;

        let weights = Weights::read(self.text.models.decomposition);
        let comparison = Comparison::new(&self.text, &tracing.index, &written);
        let trace = comparison.trace(&weights);
        let missed = tracing.main_points.iter().filter(|point| comparison.lacks(point, &trace));
        let missed: Vec<_> = missed.map(|point| point.sentence).collect();
        self.tracing = Some(tracing);

        let all: Vec<_> = (0..written.sentences.len()).collect();
        let level = Self::of_corpus(written, self.text.models).grade(&all).map(|grade| grade.level);
        let missed = missed.into_iter().map(|sentence| self.describe(sentence, Level::default())).collect();
        let Trace { sentences, copied, .. } = trace;
        Ok(Decomposition { copied, level, sentences, missed })
    }
}
