//! The learned weights of the two linear models: which sense a word has, and whether words make a phrase.

use super::pack::Sections;
use crate::error::Result;
use crate::hash;

/// How many features of a sense are numbers; the rest are hashed.
pub const MEASURES: usize = 26;
/// Each model has half of the slots. They are trained apart, so a shared slot would be noise to both.
pub const SLOTS: usize = 1 << 20;
const HALF: u32 = SLOTS as u32 / 2;
/// Hashed weights are stored in this many steps to the unit.
pub const STEPS: f32 = 12.0;

/// The slot of a sense's hashed feature: its kind, and the two things that it pairs.
#[inline]
pub fn slot(kind: u64, first: u64, second: u64) -> u32 {
    (hash::mix(hash::mix(first, kind << 32), second) >> 32) as u32 % HALF
}

#[inline]
pub fn phrase_slot(kind: u64, first: u64, second: u64) -> u32 {
    HALF + slot(kind, first, second)
}

pub struct Weights {
    measures: Vec<f32>,
    slots: Vec<i8>,
}

impl Weights {
    pub fn read(sections: &mut Sections) -> Result<Self> {
        Ok(Self { measures: sections.numbers(MEASURES)?, slots: sections.numbers(SLOTS)? })
    }

    #[inline]
    pub fn of_slots(&self, slots: &[u32]) -> f32 {
        slots.iter().map(|&slot| i32::from(self.slots[slot as usize])).sum::<i32>() as f32 / STEPS
    }

    #[inline]
    pub fn of_measures(&self, measures: &[f32; MEASURES]) -> f32 {
        self.measures.iter().zip(measures).map(|(weight, measure)| weight * measure).sum()
    }
}
