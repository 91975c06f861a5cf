//! Texts with a learner's summary, and what the check finds for their points.

use anyhow::Result;
use easygist::internals::annotate::Annotated;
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
    pub source: Source,
    pub labels: Labels,
}

pub struct Source {
    pub record: Record,
    analysis: Analysis,
    pub tracing: Tracing,
    /// By sentence of the source, the labelled point that it states.
    pub point_of: Vec<Option<usize>>,
}

pub fn read(data: &Data, split: &str) -> Result<Vec<Case>> {
    let labels = data.records(&format!("keypoints/{split}"))?;
    let case = |(record, labels)| Ok(Case { source: Source::new(record)?, labels });
    data.key_points(split)?.into_iter().zip(labels).map(case).collect()
}

impl Case {
    /// Whether the learner makes a sentence's point; `None` if it states none.
    pub fn is_made(&self, sentence: usize) -> Option<bool> {
        self.source.point_of[sentence].map(|point| self.labels.covers.contains(&point))
    }
}

impl Source {
    pub fn new(record: Record) -> Result<Self> {
        let mut analysis = Analysis::new(vec![record.text.as_str().into()])?;
        let point = |span| {
            let covered = record.covered(&[span]);
            record.points.iter().position(|point| point.iter().any(|sentence| covered.contains(sentence)))
        };
        let point_of = analysis.text().sentences.iter().map(|sentence| point(sentence.span)).collect();
        Ok(Self { tracing: Tracing::new(&mut analysis), record, analysis, point_of })
    }

    pub fn text(&self) -> &Annotated {
        self.analysis.text()
    }

    pub fn examine(
        &self,
        summary: &str,
        sentences: &[usize],
        dictionary: Option<&Dictionary>,
        model: &Model,
    ) -> Result<(Vec<Evidence>, Vec<Conflict>)> {
        let draft = Draft::read(summary, self.text())?;
        let pair = Pair::new(self.text(), &self.tracing.index, &draft, dictionary);
        Ok(examine(&pair, sentences, model))
    }
}
