//! Texts with a learner's summary, and what the check finds for their points.

use anyhow::Result;
use easygist::internals::check::model::Model;
use easygist::internals::check::points::Evidence;
use easygist::internals::check::{Draft, Pair, examine};
use easygist::internals::{Inspect, Tracing};
use easygist::{Analysis, Conflict, Dictionary};
use easygist_train::Data;
use easygist_train::key_points::Record;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Labels {
    pub learner: String,
    /// The places of the points that `learner` makes.
    pub covers: Vec<usize>,
    /// A fact of the text, retold, and the same made wrong.
    #[serde(rename = "true")]
    pub right: String,
    #[serde(rename = "false")]
    pub wrong: String,
    pub change: String,
}

pub struct Case {
    pub record: Record,
    pub labels: Labels,
    pub source: Analysis,
    pub tracing: Tracing,
    /// By sentence of the source, the labelled point that it states.
    pub point_of: Vec<Option<usize>>,
}

pub fn read(data: &Data, split: &str) -> Result<Vec<Case>> {
    let labels = data.records(&format!("keypoints/{split}"))?;
    data.key_points(split)?.into_iter().zip(labels).map(|(record, labels)| Case::new(record, labels)).collect()
}

impl Case {
    fn new(record: Record, labels: Labels) -> Result<Self> {
        let mut source = Analysis::new(vec![record.text.as_str().into()])?;
        let point = |span| {
            let covered = record.covered(&[span]);
            record.points.iter().position(|point| point.iter().any(|sentence| covered.contains(sentence)))
        };
        let point_of = source.text().sentences.iter().map(|sentence| point(sentence.span)).collect();
        Ok(Self { tracing: Tracing::new(&mut source), record, labels, source, point_of })
    }

    /// Whether the learner makes a sentence's point; `None` if it states none.
    pub fn is_made(&self, sentence: usize) -> Option<bool> {
        self.point_of[sentence].map(|point| self.labels.covers.contains(&point))
    }

    pub fn examine(
        &self,
        summary: &str,
        sentences: &[usize],
        dictionary: Option<&Dictionary>,
        model: &Model,
    ) -> Result<(Vec<Evidence>, Vec<Conflict>)> {
        let draft = Draft::read(summary, self.source.text())?;
        let pair = Pair::new(self.source.text(), &self.tracing.index, &draft, dictionary);
        Ok(examine(&pair, sentences, model))
    }
}
