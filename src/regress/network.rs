//! A small feed-forward network: two hidden layers of rectified units, and four outputs.
//!
//! It computes in 16-bit fixed point, eight products to an instruction, and exactly alike on every target. In a model
//! file it is the features' scales and shifts, then for each layer its biases (`i32`) and its weights (`i16`). Weights
//! come by block of [`BLOCK`] units, then by pair of inputs, then by unit, with the pair's two weights side by side.

use crate::model_file::Reader;
use bytemuck::{cast, cast_slice};
use wide::{f32x4, i16x8, i32x4};

pub const FIRST_HIDDEN: usize = 64;
pub const SECOND_HIDDEN: usize = 32;
pub const OUTPUTS: usize = 4;
/// So many sums stay in registers.
pub const BLOCK: usize = 32;
/// The binary places of a unit's value and of a weight.
pub const VALUE_BITS: u32 = 8;
pub const WEIGHT_BITS: u32 = 9;

#[derive(Clone, Copy)]
pub struct Network {
    scales: &'static [f32x4],
    shifts: &'static [f32x4],
    first: Layer<{ BLOCK / 4 }>,
    second: Layer<{ BLOCK / 4 }>,
    last: Layer<{ OUTPUTS / 4 }>,
}

#[derive(Clone, Copy)]
struct Layer<const LANES: usize> {
    biases: &'static [[i32x4; LANES]],
    weights: &'static [[i16x8; LANES]],
}

impl Network {
    pub fn read(reader: &mut Reader) -> Self {
        let (scales, shifts) = (reader.slice(), reader.slice());
        Self { scales, shifts, first: Layer::read(reader), second: Layer::read(reader), last: Layer::read(reader) }
    }

    /// The mean of several networks' logits.
    pub fn vote(committee: &[Self], features: &[f32]) -> f32x4 {
        committee.iter().fold(f32x4::ZERO, |sum, network| sum + network.predict(features)) / committee.len() as f32
    }

    /// The outputs' logits, for at most 96 features in a multiple of eight.
    pub fn predict(&self, features: &[f32]) -> f32x4 {
        // Adding this leaves the rounded value in a float's low bits.
        const ROUNDER: f32x4 = f32x4::splat(12_582_912.0);
        let mut rounded = [i32x4::ZERO; 24];
        for (((out, &four), &scale), &shift) in
            rounded.iter_mut().zip(features.as_chunks().0).zip(self.scales).zip(self.shifts)
        {
            *out =
                cast::<_, i32x4>(f32x4::from(four as [f32; 4]) * scale + shift + ROUNDER) - cast::<_, i32x4>(ROUNDER);
        }
        let mut inputs = [i16x8::ZERO; 12];
        for (out, &pair) in inputs.iter_mut().zip(rounded[..features.len() / 4].as_chunks::<2>().0) {
            *out = i16x8::from_i32x8_saturate(cast(pair));
        }
        let (mut first, mut second) = ([i16x8::ZERO; FIRST_HIDDEN / 8], [i16x8::ZERO; SECOND_HIDDEN / 8]);
        self.first.activate(&inputs[..features.len() / 8], &mut first);
        self.second.activate(&first, &mut second);
        self.last.sums(0, &second)[0].round_float() * f32x4::splat(1.0 / (1 << (VALUE_BITS + WEIGHT_BITS)) as f32)
    }
}

impl<const LANES: usize> Layer<LANES> {
    fn read(reader: &mut Reader) -> Self {
        Self { biases: reader.slice::<i32x4>().as_chunks().0, weights: reader.slice::<i16x8>().as_chunks().0 }
    }

    #[inline(always)]
    fn sums(&self, block: usize, inputs: &[i16x8]) -> [i32x4; LANES] {
        let pairs: &[i32] = cast_slice(inputs);
        let mut sums = self.biases[block];
        for (row, &pair) in self.weights[block * pairs.len()..].iter().zip(pairs) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for lane in 0..LANES {
                sums[lane] += row[lane].dot(pair);
            }
        }
        sums
    }

    fn activate(&self, inputs: &[i16x8], units: &mut [i16x8]) {
        for (block, units) in units.chunks_exact_mut(LANES / 2).enumerate() {
            for (out, &[low, high]) in units.iter_mut().zip(self.sums(block, inputs).as_chunks().0) {
                *out = i16x8::from_i32x8_saturate(cast([low >> WEIGHT_BITS, high >> WEIGHT_BITS])).max(i16x8::ZERO);
            }
        }
    }
}

/// The logistic function, within 2%, from multiplications alone so that every target gives the same bits.
#[inline]
pub fn chances(logits: f32x4) -> f32x4 {
    let step = logits.fast_max(f32x4::splat(-16.0)).fast_min(f32x4::splat(16.0)) * f32x4::splat(1.0 / 128.0);
    let mut odds = f32x4::ONE + step + step * step * f32x4::splat(0.5);
    for _ in 0..7 {
        odds *= odds;
    }
    odds / (f32x4::ONE + odds)
}

/// A quick stand-in for log2(1 + x), exact where 1 + x is a power of two and straight between.
#[inline]
pub fn squash(value: f32) -> f32 {
    ((1.0 + value).to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_functions_follow_the_exact_ones() {
        for step in -48..48 {
            let logit = step as f32 / 4.0;
            let exact = 1.0 / (1.0 + libm::expf(-logit));
            assert!((chances(f32x4::splat(logit)).to_array()[0] / exact - 1.0).abs() < 0.02, "{logit}");
            assert!((squash(logit * logit) - libm::log2f(1.0 + logit * logit)).abs() < 0.09, "{logit}");
        }
    }
}
