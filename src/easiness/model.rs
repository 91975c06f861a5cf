//! From features to difficulty.

use super::features::{OF_TREE, OF_WORDS};
use crate::model_file::{Format, Reader};

/// Sections: the bias and weights for words alone, then those for words and tree, then the texts' calibration.
pub const FORMAT: Format = Format { kind: b"ease", version: 1 };

#[derive(Clone, Copy)]
pub struct Model {
    quick: &'static [f32],
    full: &'static [f32],
    calibration: [f32; 2],
}

fn apply<'a>(weights: &[f32], features: impl Iterator<Item = &'a f32>) -> f32 {
    features.zip(&weights[1..]).fold(weights[0], |sum, (feature, weight)| sum + feature * weight).clamp(1.0, 6.0)
}

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self { quick: reader.slice(), full: reader.slice(), calibration: reader.value() }
    }

    pub fn estimate(&self, words: &[f32; OF_WORDS]) -> f32 {
        apply(self.quick, words.iter())
    }

    pub fn difficulty(&self, words: &[f32; OF_WORDS], tree: &[f32; OF_TREE]) -> f32 {
        apply(self.full, words.iter().chain(tree))
    }

    /// The difficulty of a text from the mean of its sentences', which would otherwise always be B1 or B2.
    pub fn calibrate(&self, mean: f32, sentences: usize) -> f32 {
        let [bias, slope] = self.calibration;
        (mean + (bias + slope * mean - mean) * (1.0 - 1.0 / sentences as f32)).clamp(1.0, 6.0)
    }
}
