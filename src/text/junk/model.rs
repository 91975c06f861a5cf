//! A linear model that sets four kinds of junk against prose.
//!
//! A feature's hash chooses its slot, and sixteen more of its bits tell it from the other features of that slot, which
//! weigh nothing.

use crate::model_file::{Format, Reader};
use crate::text::Junk;

/// Sections: each slot's check (`u16`), then its weight for each of [`KINDS`] (`[i8; 4]`).
pub const FORMAT: Format = Format { kind: b"junk", version: 2 };
/// `Code` stands for tables and formulas too.
pub const KINDS: [Junk; 4] = [Junk::Caption, Junk::Boilerplate, Junk::Reference, Junk::Code];
pub const SLOTS: usize = 1 << 13;
/// Stored weights count in this fraction of a log-odds unit.
pub const STEPS: f32 = 6.0;

#[inline]
pub fn slot_and_check(feature: u64) -> (usize, u16) {
    ((feature >> (64 - SLOTS.ilog2())) as usize, (feature >> 32) as u16)
}

/// Stored weights, added up for each kind.
pub type Sums = [i32; KINDS.len()];

pub struct Model {
    checks: &'static [u16; SLOTS],
    weights: &'static [[i8; KINDS.len()]; SLOTS],
}

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        let whole = "the junk model fills its slots";
        Self { checks: reader.slice().try_into().expect(whole), weights: reader.slice().try_into().expect(whole) }
    }

    /// One feature's weight for one kind.
    pub fn weight(&self, feature: u64, kind: Junk) -> f32 {
        let mut sums = Sums::default();
        self.add(feature, &mut sums);
        KINDS.iter().position(|&own| own == kind).map_or(0.0, |index| sums[index] as f32 / STEPS)
    }

    #[inline]
    pub fn add(&self, feature: u64, sums: &mut Sums) {
        let (slot, check) = slot_and_check(feature);
        let mask = -i32::from(self.checks[slot] == check);
        for (sum, weight) in sums.iter_mut().zip(self.weights[slot]) {
            *sum += i32::from(weight) & mask;
        }
    }
}

/// What the model makes of a sentence or a block.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The likeliest kind of junk.
    pub kind: Junk,
    /// The log-odds of that kind against prose.
    pub odds: f32,
}

impl Verdict {
    pub const PROSE: Self = Self { kind: Junk::Boilerplate, odds: f32::NEG_INFINITY };

    pub fn new(wording: Sums, wording_scale: f32, shape: Sums) -> Self {
        let mut best = Self::PROSE;
        for (index, kind) in KINDS.into_iter().enumerate() {
            let odds = (wording[index] as f32 * wording_scale + shape[index] as f32) / STEPS;
            if odds > best.odds {
                best = Self { kind, odds };
            }
        }
        best
    }
}
