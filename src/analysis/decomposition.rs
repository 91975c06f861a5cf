//! Traces a written summary back to the input.

use super::{Analysis, Grade, Sentence};
use crate::check::model::Model;
use crate::check::{self, Draft, Pair};
use crate::decompose::weights::Weights;
use crate::decompose::{Comparison, SourceIndex, Trace, TracedSentence};
use crate::easiness::Grader;
use crate::error::{Error, ErrorCode, Result};
use crate::lexicon::Level;
use crate::select::in_order;
use serde::Serialize;

/// The most characters of a summary that is checked.
pub const MAX_SUMMARY_CHARACTERS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Decomposition {
    /// The share of the summary's words that were copied from the source, from 0 to 1.
    pub copied: f64,
    /// Of the summary's own writing; null for one that is empty, or mostly not sentences.
    pub level: Option<Level>,
    pub sentences: Vec<TracedSentence>,
    /// The main points that the summary surely lacks, in reading order.
    pub missed: Vec<Sentence>,
}

/// What checking needs of the input. It does not depend on the summary, so it is made once.
pub struct Tracing {
    pub index: SourceIndex,
    /// The most important first.
    pub main_points: Vec<usize>,
}

impl Tracing {
    pub fn new(analysis: &mut Analysis) -> Self {
        // In this order, the index takes memory that the summary has freed.
        Self { main_points: analysis.main_points(), index: SourceIndex::new(&analysis.text) }
    }
}

impl Analysis {
    /// Traces a written summary back to the input. The summary is never refused for its spelling or its language.
    pub fn decompose(&mut self, summary: &str) -> Result<Decomposition> {
        let (draft, tracing) = self.read_draft(summary)?;
        let points = in_order(&tracing.main_points);
        let model @ Model { missed: [scale, _], .. } = Model::read(self.text.models.checking);
        let (evidence, _) = check::examine(&Pair::new(&self.text, &tracing.index, &draft, None), &points, &model);
        let missed = points.iter().zip(evidence).filter(|(_, evidence)| evidence.is_missed(&scale));
        let missed = missed.map(|(&point, _)| self.describe(point, Level::default())).collect();
        let Trace { sentences, copied } = self.trace(&tracing, &draft);
        self.tracing = Some(tracing);
        Ok(Decomposition { copied, level: level_of(&draft), sentences, missed })
    }

    /// The caller puts the [`Tracing`] back.
    pub(super) fn read_draft(&mut self, summary: &str) -> Result<(Draft, Tracing)> {
        if summary.chars().nth(MAX_SUMMARY_CHARACTERS).is_some() {
            let message = format!("the summary has more than {MAX_SUMMARY_CHARACTERS} characters, which is the limit");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok((Draft::read(summary, &self.text)?, self.tracing.take().unwrap_or_else(|| Tracing::new(self))))
    }

    pub(super) fn trace(&self, tracing: &Tracing, draft: &Draft) -> Trace {
        Comparison::new(&self.text, &tracing.index, &draft.text).trace(&Weights::read(self.text.models.decomposition))
    }
}

/// That of its sentences, if they have most of its words.
pub(super) fn level_of(Draft { text, worded, .. }: &Draft) -> Option<Level> {
    let sentences: Vec<usize> = (0..worded.len()).filter(|&sentence| worded[sentence]).collect();
    let mut grader = Grader::new(text.models.easiness);
    let graded = grader.graded(text, &sentences);
    let all: u32 = text.sentences.iter().map(|sentence| sentence.words).sum();
    let is_prose = 2 * graded.iter().map(|sentence| sentence.words).sum::<u32>() > all;
    Grade::of(&grader, &graded).filter(|_| is_prose).map(|grade| grade.level)
}
