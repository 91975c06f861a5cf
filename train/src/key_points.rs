//! Texts whose key points, filler and dependent sentences are labelled. The labels are a model's.

use crate::Data;
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Sentences are named by their places in `sentences`.
#[derive(Clone, Deserialize)]
pub struct Record {
    pub id: String,
    pub genre: String,
    pub text: String,
    /// In code points.
    pub sentences: Vec<(usize, usize)>,
    /// The main point first. Any one sentence of a point makes it.
    pub points: Vec<Vec<usize>>,
    pub filler: Vec<usize>,
    /// For a sentence that cannot be followed alone, the earlier ones of which any would be enough.
    pub needs: BTreeMap<usize, Vec<usize>>,
    /// Whether its terms allow training on it, and not only tuning.
    pub open: bool,
}

impl Data {
    pub fn key_points(&self, split: &str) -> Result<Vec<Record>> {
        self.records(&format!("keypoints/{split}"))
    }
}
