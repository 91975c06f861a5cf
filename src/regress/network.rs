//! A small feed-forward network: two hidden layers of rectified units, and four outputs.
//!
//! In a model file each layer is one section: a row of biases, then a row of weights for each input.

use crate::model_file::Reader;
use wide::f32x4;

pub const FIRST_HIDDEN: usize = 48;
pub const SECOND_HIDDEN: usize = 16;
pub const OUTPUTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Network {
    first: &'static [[f32x4; FIRST_HIDDEN / 4]],
    second: &'static [[f32x4; SECOND_HIDDEN / 4]],
    last: &'static [[f32x4; OUTPUTS / 4]],
}

impl Network {
    pub fn read(reader: &mut Reader) -> Self {
        Self { first: reader.slice(), second: reader.slice(), last: reader.slice() }
    }

    /// The outputs' logits.
    pub fn predict(&self, features: &[f32]) -> f32x4 {
        debug_assert_eq!(features.len() + 1, self.first.len());
        let hidden = layer(self.first, features).map(|unit| unit.fast_max(f32x4::ZERO));
        let hidden = layer(self.second, bytemuck::cast_slice(&hidden)).map(|unit| unit.fast_max(f32x4::ZERO));
        layer(self.last, bytemuck::cast_slice(&hidden))[0]
    }
}

#[inline(always)]
fn layer<const LANES: usize>(rows: &[[f32x4; LANES]], inputs: &[f32]) -> [f32x4; LANES] {
    let mut sums = rows[0];
    for (row, &input) in rows[1..].iter().zip(inputs) {
        let input = f32x4::splat(input);
        for lane in 0..LANES {
            sums[lane] += row[lane] * input;
        }
    }
    sums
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
