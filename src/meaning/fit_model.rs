//! The numbers that tell whether an easier word fits a sentence: how such words are used, and a linear model's weights.

use super::PartOfSpeech;
use super::pack::Sections;
use crate::error::Result;
use crate::hash::{self, mix};

/// The most frames that one part of speech has. The first counts all of a word's uses.
pub const COLUMNS: usize = 128;
pub const PARTNER_BITS: usize = 1 << 21;
pub const SLOTS: usize = 1 << 20;
/// Weights are stored in this many steps to the unit.
pub const STEPS: f32 = 24.0;

/// The sections are the fields, in order.
pub struct FitModel {
    /// Sorted: [`word_key`] of each easy word. The empty word stands for all of its part of speech.
    pub words: Vec<u32>,
    /// Sorted: the hashes of the frames that were counted, and each one's column.
    pub frames: Vec<u32>,
    pub columns: Vec<u8>,
    /// By word and column, half the number of bits that the count has.
    pub counts: Vec<u8>,
    /// A bit for each [`partner_bit`] that the corpora have.
    pub partners: Vec<u8>,
    pub weights: Vec<i8>,
}

pub fn word_key(part: PartOfSpeech, words: &str) -> u32 {
    mix(hash::word(words), part as u64) as u32
}

pub fn partner_bit(word_key: u32, partner: &str) -> usize {
    (mix(hash::word(partner), word_key.into()) >> 32) as usize % PARTNER_BITS
}

pub fn slot(feature: u64) -> usize {
    (feature >> 32) as usize % SLOTS
}

impl FitModel {
    pub(super) fn read(sections: &mut Sections) -> Result<Self> {
        let (words, frames) = (sections.column()?, sections.column()?);
        Ok(Self {
            columns: sections.bytes(frames.len())?,
            counts: sections.bytes(words.len() * COLUMNS)?,
            partners: sections.bytes(PARTNER_BITS / 8)?,
            weights: sections.numbers(SLOTS)?,
            words,
            frames,
        })
    }

    /// About the binary logarithm of how often a word was seen in a frame, or at all; 0 if hardly ever.
    pub fn uses(&self, word_key: u32, frame: Option<u64>) -> i32 {
        let column =
            frame.map_or(Some(0), |frame| Some(self.columns[self.frames.binary_search(&(frame as u32)).ok()?]));
        let count = |row: usize| self.counts.as_chunks::<COLUMNS>().0[row].get(usize::from(column?));
        self.words.binary_search(&word_key).ok().and_then(count).map_or(0, |&half| 2 * i32::from(half))
    }

    pub fn goes_with(&self, word_key: u32, partner: &str) -> bool {
        let bit = partner_bit(word_key, partner);
        self.partners[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// The log-odds that a replacement with these features, each with its value, is right.
    pub fn odds(&self, features: impl FnOnce(Emit)) -> f32 {
        let mut sum = 0.0;
        features(&mut |feature, value| sum += value * f32::from(self.weights[slot(feature)]));
        sum / STEPS
    }
}

pub type Emit<'a> = &'a mut dyn FnMut(u64, f32);
