//! The tuned numbers of the tracer.

use super::viterbi::Costs;
use crate::model_file::{Format, Reader};

/// One section: the [`Weights`].
pub const FORMAT: Format = Format { kind: b"deco", version: 2 };

/// A placed word gains the sum of the weights that apply to it.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Weights {
    pub costs: Costs,
    pub function_word: f32,
    pub content_word: f32,
    /// Times how rare the word is in the source, from 0 to 1.
    pub rarity: f32,
    /// For a name or a number.
    pub fixed_word: f32,
    /// For the very same form, not just an inflection of it.
    pub same_form: f32,
    /// Divided by the sentence's number in its document.
    pub earliness: f32,
    /// Added once to a source sentence's gain, times the share of its content that the whole summary has.
    pub coverage: f32,
    /// The least gain for which a source sentence is kept.
    pub least_gain: f32,
    pub details: DetailWeights,
}

impl Weights {
    pub fn read(file: &'static [u8]) -> Self {
        Reader::new(file, FORMAT).value()
    }
}

/// A detail's evidence is the sum of the weights that apply to it.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct DetailWeights {
    /// Divided by the word's occurrences in the source, as are the next two.
    pub word: f32,
    /// For a name or a number.
    pub fixed_word: f32,
    /// For any other word, times how far its Zipf frequency is below 5, up to 2.
    pub rarity: f32,
    /// For a source sentence next to one that the summary sentence has used.
    pub adjacent: f32,
    /// Divided by the sentence's number in its document.
    pub earliness: f32,
    /// Times the share of the sentence's content that the whole summary has.
    pub coverage: f32,
    /// The least evidence for which a source sentence is linked.
    pub least: f32,
}
