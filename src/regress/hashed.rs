//! A linear model with four outputs over hashed features.
//!
//! A feature's hash chooses its slot, and sixteen more of its bits tell it from the other features of that slot, which
//! weigh nothing. Its sections hold each slot's check (`u16`), then its weights (`[i8; 4]`).

use crate::model_file::Reader;
use bytemuck::cast;
use wide::{i8x16, i16x8, i32x4};

pub const SLOTS: usize = 1 << 13;

/// Stored weights, added up for each output.
pub type Sums = [i32; 4];

#[inline]
pub fn slot_and_check(feature: u64) -> (usize, u16) {
    ((feature >> (64 - SLOTS.ilog2())) as usize, (feature >> 32) as u16)
}

#[derive(Clone, Copy)]
pub struct Table {
    checks: &'static [u16; SLOTS],
    weights: &'static [[i8; 4]; SLOTS],
}

impl Table {
    pub fn read(reader: &mut Reader) -> Self {
        let whole = "a table fills its slots";
        Self { checks: reader.slice().try_into().expect(whole), weights: reader.slice().try_into().expect(whole) }
    }

    #[inline(always)]
    pub fn add(&self, feature: u64, sums: &mut Sums) {
        let (slot, check) = slot_and_check(feature);
        let weights = cast::<_, i32>(self.weights[slot]) & -i32::from(self.checks[slot] == check);
        // Each byte is doubled twice, so that it fills a lane and its sign is on top.
        let bytes: i8x16 = cast(i32x4::splat(weights));
        let pairs: i16x8 = cast(bytes.interleave_low(bytes));
        *sums = cast(cast::<_, i32x4>(*sums) + (cast::<_, i32x4>(pairs.interleave_low(pairs)) >> 24));
    }
}
