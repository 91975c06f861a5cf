//! From features to difficulty: a sum of rising curves, one for each feature.
//!
//! No curve ever falls, and the length's goes on rising past the training data, so the model cannot call a sentence
//! easy for being unlike any that it saw.

use crate::model_file::{Format, Reader};
use bytemuck::{Pod, Zeroable};

/// Sections: the bias, the ramps and the [`Calibration`].
pub const FORMAT: Format = Format { kind: b"ease", version: 3 };

/// One straight piece of a feature's curve. Its slope is never negative.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Ramp {
    pub feature: u32,
    pub from: f32,
    pub to: f32,
    pub slope: f32,
}

impl Ramp {
    #[inline]
    pub fn height(&self, features: &[f32]) -> f32 {
        self.slope * (features[self.feature as usize].min(self.to) - self.from).max(0.0)
    }
}

#[derive(Clone, Copy)]
pub struct Curves<'a> {
    pub bias: f32,
    pub ramps: &'a [Ramp],
}

impl Curves<'_> {
    pub fn difficulty(&self, features: &[f32]) -> f32 {
        self.ramps.iter().fold(self.bias, |sum, ramp| sum + ramp.height(features)).clamp(1.0, 6.0)
    }
}

/// The mean difficulty of the sentences in a typical text of each level, A1 to C2. The means lie close together, and
/// spreading them out again puts texts on the whole scale.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Calibration(pub [f32; 6]);

impl Calibration {
    /// The difficulty of a text. That of a single sentence is its own.
    pub fn text_difficulty(&self, mean: f32, sentences: usize) -> f32 {
        let below = self.0[1..5].iter().filter(|&&typical| typical < mean).count();
        let spread = 1.0 + below as f32 + (mean - self.0[below]) / (self.0[below + 1] - self.0[below]);
        (mean + (spread - mean) * (1.0 - 1.0 / sentences as f32)).clamp(1.0, 6.0)
    }
}

#[derive(Clone, Copy)]
pub struct Model {
    pub curves: Curves<'static>,
    pub calibration: Calibration,
}

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self { curves: Curves { bias: reader.value(), ramps: reader.slice() }, calibration: reader.value() }
    }
}
