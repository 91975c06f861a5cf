//! Feedback on a learner's own summary.

use super::decomposition::level_of;
use super::{Analysis, Sentence};
use crate::check::model::Model;
use crate::check::{self, CheckedSentence, Conflict, Findings, Pair, PointStatus, Respelling, Step};
use crate::decompose::Trace;
use crate::error::{Error, Result};
use crate::lexicon::Level;
use crate::meaning::Dictionary;
use crate::select::in_order;
use crate::text::{SourceSpan, Span};
use serde::{Deserialize, Serialize};

/// The most points that a caller may choose.
pub const MAX_POINTS: usize = 100;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct CheckOptions {
    /// The points that the summary should make, in place of the text's own. Each is the sentence where its span starts.
    pub points: Option<Vec<SourceSpan>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CheckedPoint {
    pub sentence: Sentence,
    /// "made" is said when that is likely, and "missed" only when sure.
    pub status: PointStatus,
    /// It is made beyond much doubt. Ask the learner to confirm any other that is made.
    pub certain: bool,
    /// The chance that it is made, from 0 to 1.
    pub chance: f64,
    /// The sentence of the summary that comes nearest to it; null if none comes near.
    pub nearest: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Feedback {
    /// In reading order.
    pub points: Vec<CheckedPoint>,
    /// In order, and disjoint.
    pub conflicts: Vec<Conflict>,
    pub spelling: Vec<Respelling>,
    pub sentences: Vec<CheckedSentence>,
    /// The share of the summary's words that were copied from the source, from 0 to 1.
    pub copied: f64,
    /// How hard the summary is to read; null if it is empty, mostly copied, full of slips, or mostly not sentences.
    pub level: Option<Level>,
    /// What to do next, the most useful first.
    pub steps: Vec<Step>,
}

impl Analysis {
    /// Says which main points a learner's summary makes, where it seems to disagree with the input, and what it copies.
    pub fn check_summary(
        &mut self,
        dictionary: &Dictionary,
        summary: &str,
        options: &CheckOptions,
    ) -> Result<Feedback> {
        let chosen = options.points.as_deref().map(|spans| self.sentences_at(spans)).transpose()?;
        let (draft, tracing) = self.read_draft(summary)?;
        let by_importance = chosen.as_deref().unwrap_or(&tracing.main_points);
        let points = in_order(by_importance);

        let pair = Pair::new(&self.text, &tracing.index, &draft, Some(dictionary));
        let model = Model::read(self.text.models.checking);
        let (evidence, mut conflicts) = check::examine(&pair, &points, &model);
        let Trace { sentences, copied } = self.trace(&tracing, &draft);
        let sentences: Vec<_> =
            (0..).zip(sentences).map(|(number, traced)| pair.name_wording(number, traced)).collect();
        let is_personal = |sentence: &usize| sentences[*sentence].is_personal(draft.text.sentence(*sentence));
        // What learners say of themselves cannot disagree with the text.
        conflicts.retain(|found| {
            !is_personal(&(draft.text.sentences.partition_point(|own| own.span.start <= found.start) - 1))
        });
        let spelling = draft.respellings(&self.text, dictionary);

        let status_of = |&sentence: &usize| {
            let place = points.partition_point(|&point| point < sentence);
            (place, evidence[place].status(&model), evidence[place].is_certain(&model))
        };
        let findings = Findings {
            sentences: &sentences,
            words: &draft.text.sentences.iter().map(|sentence| sentence.words).collect::<Vec<_>>(),
            source_words: self.text.sentences.iter().map(|sentence| sentence.words).sum(),
            points: &by_importance.iter().map(status_of).collect::<Vec<_>>(),
            personal: (0..sentences.len()).find(is_personal),
            conflicts: &conflicts,
            slips: spelling.len(),
        };
        let (steps, has_level) = (findings.steps(), copied < 0.5 && !findings.is_misspelt());
        let points = points.iter().zip(evidence).map(|(&point, evidence)| CheckedPoint {
            sentence: self.describe(point, Level::default()),
            status: evidence.status(&model),
            certain: evidence.is_certain(&model),
            chance: evidence.credit(&model.made).into(),
            nearest: evidence.nearest(&model).map(|sentence| draft.text.sentences[sentence].span),
        });
        let (points, level) = (points.collect(), level_of(&draft).filter(|_| has_level));
        self.tracing = Some(tracing);
        Ok(Feedback { points, conflicts, spelling, sentences, copied, level, steps })
    }

    /// Each once, in the caller's order.
    fn sentences_at(&self, spans: &[SourceSpan]) -> Result<Vec<usize>> {
        if spans.len() > MAX_POINTS {
            return Err(Error::bad_option(format!("points has {} spans, and the limit is {MAX_POINTS}", spans.len())));
        }
        let mut sentences = Vec::new();
        for (place, &span) in spans.iter().enumerate() {
            let sentence = self.text.sentence_at(span);
            let is_touched = self.text.sentences.get(sentence).is_some_and(|found| {
                let length = || self.text.sources[span.document as usize].text.len();
                found.document == span.document
                    && found.span.start <= span.end
                    && (span.start as usize..=length()).contains(&(span.end as usize))
            });
            if !is_touched {
                return Err(Error::bad_option(format!("points[{place}] is in no sentence of the input")));
            }
            sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
        }
        Ok(sentences)
    }
}
