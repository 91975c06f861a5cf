//! A labelled text as easygist reads it, with what the coverage networks make of it.

use anyhow::Result;
use easygist::Analysis;
use easygist::internals::Inspect;
use easygist::internals::annotate::Annotated;
use easygist::internals::salience::TfIdf;
use easygist::internals::salience::coverage::{Coverage, SENTENCE_FEATURES, Statistics};
use easygist_train::key_points::Record;
use wide::f32x4;

pub struct Labelled {
    pub text: Annotated,
    pub vectors: TfIdf,
    pub coverage: Vec<(usize, [f32; SENTENCE_FEATURES], f32x4)>,
    pub stem_chances: Vec<f32>,
    pub is_sparse: bool,
    record: Record,
    /// By our sentence: the record's sentences that lie in it, and those of ours that would meet its need.
    holds: Vec<Vec<usize>>,
    needs: Vec<Vec<usize>>,
}

impl Labelled {
    pub fn new(record: Record) -> Result<Self> {
        let text = Analysis::new(vec![record.text.as_str().into()])?.into_text();
        let (vectors, mut coverage) = (TfIdf::new(&text), Vec::new());
        let statistics = Statistics::new(&text, &vectors, &vectors.spread(|_| 1.0), None);
        let keep = |sentence, features: &_, logits| coverage.push((sentence, *features, logits));
        let stem_chances = Coverage::new(&text, &statistics, text.models.coverage, keep).stem_chances;
        let holds: Vec<Vec<usize>> = text.sentences.iter().map(|sentence| record.covered(&[sentence.span])).collect();
        let needs_of = |own: &Vec<usize>| {
            let wanted = own.first().and_then(|first| record.needs.get(first)).map_or(&[][..], Vec::as_slice);
            (0..holds.len()).filter(|&other| holds[other].iter().any(|theirs| wanted.contains(theirs))).collect()
        };
        let needs = holds.iter().map(needs_of).collect();
        Ok(Self { text, vectors, coverage, stem_chances, is_sparse: record.is_sparse, record, holds, needs })
    }

    pub fn is_filler(&self, sentence: usize) -> bool {
        self.holds[sentence].iter().all(|own| self.record.filler.contains(own))
    }

    pub fn needs(&self, sentence: usize) -> &[usize] {
        &self.needs[sentence]
    }

    /// Whether it states the main point, makes a key point, is filler, and needs another. Filler has no label for
    /// the last, and gets the usual share.
    pub fn targets(&self, sentence: usize) -> [f32; 4] {
        let point =
            self.record.points.iter().position(|point| point.iter().any(|own| self.holds[sentence].contains(own)));
        let (is_filler, is_dependent) = (self.is_filler(sentence), !self.needs(sentence).is_empty());
        [
            (point == Some(0)).into(),
            point.is_some().into(),
            is_filler.into(),
            if is_filler { 0.6 } else { is_dependent.into() },
        ]
    }
}
