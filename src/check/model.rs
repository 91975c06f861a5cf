//! The learned numbers of the check: logistic models, each with the point from which it is sure.

use super::{conflicts, points};
use crate::model_file::{Format, Reader};
use bytemuck::{Pod, Zeroable};

/// One section: the [`Model`].
pub const FORMAT: Format = Format { kind: b"chec", version: 4 };

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    /// For use without the dictionary, and with it.
    pub missed: [MissedScale; 2],
    pub made: MadeScale,
    pub conflicts: ConflictScale,
}

/// Whether a summary leaves a point out. It is learned mostly from summaries that were written in good faith.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct MissedScale {
    pub weights: [f32; points::FEATURES],
    pub missed_below: f32,
}

/// Whether a sentence makes a point. It has also learned from vague sentences, and from contrary ones.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct MadeScale {
    pub weights: [f32; points::FEATURES],
    /// Chances.
    pub made_above: f32,
    pub certain_above: f32,
}

/// Whether a suspect is a conflict.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ConflictScale {
    /// By rule.
    pub weights: [[f32; conflicts::FEATURES]; conflicts::RULES],
    pub flagged_above: f32,
}

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        Reader::new(file, FORMAT).value()
    }
}

pub fn log_odds(weights: &[f32], features: &[f32]) -> f32 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}
