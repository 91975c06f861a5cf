//! Texts whose key points, filler and dependent sentences are labelled. The labels are a model's.

use crate::Data;
use crate::data::{Corpora, byte_offsets};
use crate::overlap::HeldOut;
use anyhow::Result;
use easygist::Span;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Sentences are named by their places in `sentences`.
#[derive(Clone, Deserialize)]
pub struct Record {
    pub id: String,
    pub genre: String,
    #[serde(default)]
    pub text: String,
    /// In code points.
    pub sentences: Vec<(usize, usize)>,
    /// The main point first. Any one sentence of a point makes it.
    pub points: Vec<Vec<usize>>,
    pub filler: Vec<usize>,
    /// For a sentence that cannot be followed alone, the earlier ones of which any would be enough.
    pub needs: BTreeMap<usize, Vec<usize>>,
    /// Whether its terms allow training on it, and not only tuning.
    #[serde(default)]
    pub open: bool,
    /// Its labeller gave each point only one sentence.
    #[serde(skip)]
    pub is_sparse: bool,
}

impl Record {
    /// The sentences that lie at least half within these spans of bytes.
    pub fn covered(&self, spans: &[Span]) -> Vec<usize> {
        let bytes = byte_offsets(&self.text);
        let is_covered = |&number: &usize| {
            let (start, end) = (bytes[self.sentences[number].0], bytes[self.sentences[number].1]);
            let inside =
                spans.iter().map(|span| end.min(span.end as usize).saturating_sub(start.max(span.start as usize)));
            2 * inside.sum::<usize>() >= end - start
        };
        (0..self.sentences.len()).filter(is_covered).collect()
    }
}

/// The project's own labels, and whether they are sparse. The first file has none of its texts: each `id` names a
/// corpus and a line of it.
const OWN_LABELS: [(&str, bool); 3] = [
    (include_str!("../labels/corpora.jsonl"), false),
    (include_str!("../labels/written.jsonl"), true),
    (include_str!("../labels/genres.jsonl"), false),
];

impl Data {
    pub fn key_points(&self, split: &str) -> Result<Vec<Record>> {
        self.records(&format!("keypoints/{split}"))
    }

    /// The test texts, which come from other corpora and must be left out of those too.
    pub fn held_out_key_points(&self) -> Result<HeldOut> {
        let mut held_out = HeldOut::default();
        self.key_points("test")?.iter().for_each(|record| held_out.add(&record.text));
        Ok(held_out)
    }

    pub fn key_points_for_training(&self) -> Result<Vec<Record>> {
        let (mut records, mut corpora) = (self.key_points("train")?, Corpora::new(self));
        records.retain(|record| record.open);
        for (line, is_sparse) in
            OWN_LABELS.into_iter().flat_map(|(file, is_sparse)| file.lines().map(move |line| (line, is_sparse)))
        {
            let mut record = Record { is_sparse, ..serde_json::from_str(line)? };
            if record.text.is_empty() {
                record.text = corpora.text(&record.id)?;
            }
            records.push(record);
        }
        Ok(records)
    }

    /// The development texts, and the training texts whose terms allow only tuning.
    pub fn key_points_for_tuning(&self) -> Result<Vec<Record>> {
        Ok(self.key_points("train")?.into_iter().filter(|record| !record.open).chain(self.key_points("dev")?).collect())
    }
}
