//! A small feed-forward network: two hidden layers of rectified units, and four outputs.
//!
//! It computes in 16-bit fixed point, eight products to an instruction, and exactly alike on every target. In a model
//! file it is the features' scales and shifts, then for each layer its biases (`i32`) and its weights (`i16`). Weights
//! come by pair of inputs, then by unit, with the pair's two weights side by side.

use crate::model_file::Reader;
use bytemuck::{cast, cast_slice};
use std::ops::Range;
use wide::{f32x4, i16x8, i32x4};

pub const FIRST_HIDDEN: usize = 32;
pub const SECOND_HIDDEN: usize = 16;
pub const OUTPUTS: usize = 4;
/// The binary places of a unit's value and of a weight.
pub const VALUE_BITS: u32 = 8;
pub const WEIGHT_BITS: u32 = 9;

/// So many eights of features are made into integers at a time.
const BATCH: usize = 8;

#[derive(Clone, Copy)]
pub struct Network {
    scales: &'static [[f32x4; 2]],
    shifts: &'static [[f32x4; 2]],
    first: Layer<{ FIRST_HIDDEN / 4 }>,
    second: Layer<{ SECOND_HIDDEN / 4 }>,
    last: Layer<{ OUTPUTS / 4 }>,
}

#[derive(Clone, Copy)]
struct Layer<const LANES: usize> {
    biases: &'static [i32x4; LANES],
    /// By four inputs.
    weights: &'static [[[i16x8; LANES]; 2]],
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

    /// The outputs' logits, for a multiple of eight features.
    pub fn predict(&self, features: &[f32]) -> f32x4 {
        // Adding this leaves the rounded value in a float's low bits.
        const ROUNDER: f32x4 = f32x4::splat(12_582_912.0);
        let standardized = |four: [f32; 4], scale: f32x4, shift: f32x4| {
            cast::<_, i32x4>(f32x4::from(four) * scale + shift + ROUNDER) - cast::<_, i32x4>(ROUNDER)
        };
        let (mut first, mut inputs) = (*self.first.biases, [i16x8::ZERO; BATCH]);
        let eights = &features.as_chunks::<4>().0.as_chunks::<2>().0[..self.scales.len()];
        for (start, eights) in (0..).step_by(BATCH).zip(eights.chunks(BATCH)) {
            let settings = self.scales[start..].iter().zip(&self.shifts[start..]);
            for ((input, &[low, high]), (scales, shifts)) in inputs.iter_mut().zip(eights).zip(settings) {
                let values = [standardized(low, scales[0], shifts[0]), standardized(high, scales[1], shifts[1])];
                *input = i16x8::from_i32x8_saturate(cast(values));
            }
            let (inputs, weights) = (&inputs[..eights.len()], &self.first.weights[2 * start..]);
            add_products(&mut first, 0..FIRST_HIDDEN / 8, inputs, weights);
            add_products(&mut first, FIRST_HIDDEN / 8..FIRST_HIDDEN / 4, inputs, weights);
        }
        let (mut second, mut last) = (*self.second.biases, *self.last.biases);
        let units = rectified::<{ FIRST_HIDDEN / 8 }>(&first);
        add_products(&mut second, 0..SECOND_HIDDEN / 4, &units, self.second.weights);
        let units = rectified::<{ SECOND_HIDDEN / 8 }>(&second);
        add_products(&mut last, 0..OUTPUTS / 4, &units, self.last.weights);
        last[0].round_float() * (1.0 / (1 << (VALUE_BITS + WEIGHT_BITS)) as f32)
    }
}

#[inline(always)]
fn rectified<const EIGHTS: usize>(sums: &[i32x4]) -> [i16x8; EIGHTS] {
    let mut units = [i16x8::ZERO; EIGHTS];
    for (eight, &[low, high]) in units.iter_mut().zip(sums.as_chunks().0) {
        *eight = i16x8::from_i32x8_saturate(cast([low >> WEIGHT_BITS, high >> WEIGHT_BITS])).max(i16x8::ZERO);
    }
    units
}

/// Four inputs a turn, for some of the lanes: V8 runs out of registers with more than four of each.
#[inline(always)]
fn add_products<const LANES: usize>(
    sums: &mut [i32x4; LANES],
    lanes: Range<usize>,
    inputs: &[i16x8],
    weights: &[[[i16x8; LANES]; 2]],
) {
    for ([one, other], [first, second]) in cast_slice::<_, [i32; 2]>(inputs).iter().zip(weights) {
        let (one, other) = (cast(i32x4::splat(*one)), cast(i32x4::splat(*other)));
        for lane in lanes.clone() {
            sums[lane] += first[lane].dot(one) + second[lane].dot(other);
        }
    }
}

impl<const LANES: usize> Layer<LANES> {
    fn read(reader: &mut Reader) -> Self {
        Self {
            biases: &reader.slice::<i32x4>().as_chunks().0[0],
            weights: reader.slice::<i16x8>().as_chunks().0.as_chunks().0,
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
