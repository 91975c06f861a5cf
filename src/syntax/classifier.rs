//! A network with one hidden layer, in integers. Each feature picks a row of weights; the rows are added, clipped at
//! zero and multiplied into a score for each class.
//!
//! Sections: the rows (`i8`), with each sixteen units in the order 0, 8, 1, 9 and so on;
//! the output weights (`i16`), for each pair of hidden units, class by class; the classes'
//! biases (`i32`).

use crate::model_file::Reader;
use bytemuck::{cast, cast_slice};
use wide::{i8x16, i16x8, i32x4};

/// No weight in a row is larger, so [`GROUP`] rows add up within a byte.
pub const LARGEST_WEIGHT: i8 = 15;
const GROUP: usize = 8;

/// `WIDTH` is the hidden units in sixteens, and `CLASSES` the classes in fours.
#[derive(Clone, Copy)]
pub struct Classifier<const WIDTH: usize, const CLASSES: usize> {
    rows: &'static [[i8x16; WIDTH]],
    outputs: &'static [[i16x8; CLASSES]],
    biases: [i32x4; CLASSES],
}

impl<const WIDTH: usize, const CLASSES: usize> Classifier<WIDTH, CLASSES> {
    pub fn read(reader: &mut Reader) -> Self {
        Self {
            rows: reader.slice().as_chunks().0,
            outputs: reader.slice().as_chunks().0,
            biases: reader.slice().as_chunks().0[0],
        }
    }

    /// The best of the classes whose bit is set in `allowed`.
    // On its own it is small and hot, so a browser optimizes it within the first few sentences.
    #[inline(never)]
    pub fn best(&self, features: &[u16], allowed: u64) -> usize {
        let mut hidden = [[i16x8::ZERO; 2]; WIDTH];
        for group in features.chunks(GROUP) {
            let mut sums = [i8x16::ZERO; WIDTH];
            for &feature in group {
                for (sum, &weights) in sums.iter_mut().zip(&self.rows[usize::from(feature)]) {
                    *sum += weights;
                }
            }
            for ([even, odd], sum) in hidden.iter_mut().zip(sums) {
                let pairs: i16x8 = cast(sum);
                *even += (pairs << 8) >> 8;
                *odd += pairs >> 8;
            }
        }
        for units in hidden.as_flattened_mut() {
            *units = units.max(i16x8::ZERO);
        }
        let mut scores = self.biases;
        for (&pair, weights) in cast_slice::<_, i32>(hidden.as_flattened()).iter().zip(self.outputs) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for (score, &weights) in scores.iter_mut().zip(weights) {
                *score += pair.dot(weights);
            }
        }
        // With the class in a score's low bits, the maximum needs no branch.
        let mut best = i32x4::splat(i32::MIN);
        for (block, score) in (0..).step_by(4).zip(scores) {
            let barred =
                (i32x4::splat((allowed >> block) as i32) & i32x4::from_array([1, 2, 4, 8])).simd_eq(i32x4::ZERO);
            let ranked = (score << 6) | (i32x4::splat(block) + i32x4::from_array([0, 1, 2, 3]));
            best = best.max(barred.select(i32x4::splat(i32::MIN), ranked));
        }
        (best.reduce_max() & 63) as usize
    }
}

/// Turns `(value, number of values)` for each template into rows, each template having its own. A value past the last
/// counts as the last.
#[inline(always)]
pub fn rows<const N: usize>(templates: [(usize, usize); N]) -> [u16; N] {
    let (mut rows, mut first) = ([0; N], 0);
    for (row, (value, values)) in rows.iter_mut().zip(templates) {
        *row = (first + value.min(values - 1)) as u16;
        first += values;
    }
    rows
}
