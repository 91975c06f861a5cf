//! Texts with learners' summaries and retold facts, and what the check finds for their points.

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

pub struct Case {
    pub source: Source,
    pub summaries: Vec<Summary>,
    pub facts: Vec<Fact>,
}

pub struct Summary {
    pub text: String,
    /// The places of the labelled points that it makes.
    pub covers: Vec<usize>,
    /// The labelled sentences whose message it has. Only the project's own labels say.
    pub says: Option<Vec<usize>>,
    /// Its first sentence, with those whose message that has.
    pub opening: Option<(String, Vec<usize>)>,
}

/// A fact of the text, retold, and the same made wrong.
#[derive(Deserialize)]
pub struct Fact {
    #[serde(rename = "true")]
    pub right: String,
    #[serde(rename = "false")]
    pub wrong: String,
    pub change: String,
    /// The labelled sentence that tells it, if the labels say.
    pub sentence: Option<usize>,
}

pub struct Source {
    pub record: Record,
    analysis: Analysis,
    pub tracing: Tracing,
    /// By sentence of the source, the labelled point that it states.
    pub point_of: Vec<Option<usize>>,
    /// By sentence of the source, those of the labels that it holds.
    pub labelled: Vec<Vec<usize>>,
}

pub fn read(data: &Data, split: &str) -> Result<Vec<Case>> {
    #[derive(Deserialize)]
    struct Labels {
        learner: String,
        covers: Vec<usize>,
        #[serde(flatten)]
        fact: Fact,
    }
    let labels = data.records(&format!("keypoints/{split}"))?;
    let case = |(record, Labels { learner, covers, fact })| {
        let summaries = vec![Summary { text: learner, covers, says: None, opening: None }];
        Ok(Case { source: Source::new(record)?, summaries, facts: vec![fact] })
    };
    data.key_points(split)?.into_iter().zip(labels).map(case).collect()
}

impl Source {
    pub fn new(record: Record) -> Result<Self> {
        let mut analysis = Analysis::new(vec![record.text.as_str().into()])?;
        let labelled: Vec<_> = analysis.text().sentences.iter().map(|own| record.covered(&[own.span])).collect();
        let point = |held: &Vec<_>| record.points.iter().position(|point| point.iter().any(|one| held.contains(one)));
        let point_of = labelled.iter().map(point).collect();
        Ok(Self { tracing: Tracing::new(&mut analysis), record, analysis, point_of, labelled })
    }

    /// Whether a summary makes a sentence's point; `None` if it states none.
    pub fn is_made(&self, summary: &Summary, sentence: usize) -> Option<bool> {
        self.point_of[sentence].map(|point| summary.covers.contains(&point))
    }

    /// Whether a summary makes a sentence's point or has its message; `None` if the labels cannot tell.
    pub fn is_said(&self, summary: &Summary, sentence: usize) -> Option<bool> {
        let (is_made, Some(says)) = (self.is_made(summary, sentence), &summary.says) else {
            return self.is_made(summary, sentence);
        };
        Some(is_made == Some(true) || self.labelled[sentence].iter().any(|labelled| says.contains(labelled)))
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
