//! A network with one hidden layer, in integers. Each feature picks a row of weights; the rows are added, clipped at
//! zero and multiplied into a score for each class.

use crate::model_file::Reader;
use bytemuck::{cast, cast_slice};
use wide::{i8x16, i16x8, i32x4};

/// No weight in a row is larger, so [`GROUP`] rows add up within a byte.
pub const LARGEST_WEIGHT: i8 = 15;
const GROUP: usize = 8;
/// A ranked score holds its class in its low bits, so that the maximum needs no branch.
const CLASS_BITS: i32 = 6;

/// The hidden layer, of `WIDTH` times sixteen units. Its section holds the rows (`i8`), with each sixteen units in the
/// order 0, 8, 1, 9 and so on.
#[derive(Clone, Copy)]
pub struct Hidden<const WIDTH: usize>(&'static [[i8x16; WIDTH]]);

pub type Units<const WIDTH: usize> = [[i16x8; 2]; WIDTH];

impl<const WIDTH: usize> Hidden<WIDTH> {
    pub fn read(reader: &mut Reader) -> Self {
        Self(reader.slice().as_chunks().0)
    }

    // On its own it is small and hot, so a browser optimizes it within the first few sentences.
    #[inline(never)]
    pub fn units(&self, features: &[u16]) -> Units<WIDTH> {
        let mut hidden = [[i16x8::ZERO; 2]; WIDTH];
        for group in features.chunks(GROUP) {
            let mut sums = [i8x16::ZERO; WIDTH];
            for &feature in group {
                for (sum, &weights) in sums.iter_mut().zip(&self.0[usize::from(feature)]) {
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
        hidden
    }
}

/// An output layer, of `CLASSES` times four classes. Its sections hold the weights (`i16`), for each pair of hidden
/// units class by class, and the classes' biases (`i32`).
#[derive(Clone, Copy)]
pub struct Output<const CLASSES: usize> {
    weights: &'static [[i16x8; CLASSES]],
    biases: [i32x4; CLASSES],
}

/// Scores that know their classes.
pub struct Ranking<const CLASSES: usize>([i32x4; CLASSES]);

impl<const CLASSES: usize> Output<CLASSES> {
    pub fn read(reader: &mut Reader) -> Self {
        Self { weights: reader.slice().as_chunks().0, biases: reader.slice().as_chunks().0[0] }
    }

    /// Ranks the classes whose bit is set in `allowed`.
    #[inline(never)]
    pub fn rank(&self, units: &[[i16x8; 2]], allowed: u64) -> Ranking<CLASSES> {
        let mut scores = self.biases;
        let mut add = |pair: i32, weights: &[i16x8; CLASSES]| {
            let pair: i16x8 = cast(i32x4::splat(pair));
            scores.iter_mut().zip(weights).for_each(|(score, &weights)| *score += pair.dot(weights));
        };
        let pairs: &[i32] = cast_slice(units);
        if CLASSES == 1 {
            pairs.iter().zip(self.weights).for_each(|(&pair, weights)| add(pair, weights));
        } else {
            // Most units are zero, and add nothing.
            let is_active = |four: &i32x4| u64::from(four.simd_gt(i32x4::ZERO).to_bitmask());
            let mut active = cast_slice(units).iter().rev().fold(0, |bits, four| bits << 4 | is_active(four));
            while active != 0 {
                let pair = active.trailing_zeros() as usize;
                add(pairs[pair], &self.weights[pair]);
                active &= active - 1;
            }
        }
        for (block, score) in (0..).step_by(4).zip(&mut scores) {
            let barred =
                (i32x4::splat((allowed >> block) as i32) & i32x4::from_array([1, 2, 4, 8])).simd_eq(i32x4::ZERO);
            let ranked = (*score << CLASS_BITS) | (i32x4::splat(block) + i32x4::from_array([0, 1, 2, 3]));
            *score = barred.select(i32x4::splat(i32::MIN), ranked);
        }
        Ranking(scores)
    }
}

impl<const CLASSES: usize> Ranking<CLASSES> {
    #[inline]
    pub fn best(&self) -> usize {
        class_of(self.greatest_below(i32::MAX))
    }

    /// The best class, and the next if its score is within `margin`.
    #[inline]
    pub fn best_two(&self, margin: i32) -> (usize, Option<usize>) {
        let best = self.greatest_below(i32::MAX);
        let next = self.greatest_below(best);
        (class_of(best), ((best >> CLASS_BITS) - (next >> CLASS_BITS) < margin).then(|| class_of(next)))
    }

    #[inline(always)]
    fn greatest_below(&self, limit: i32) -> i32 {
        let least = i32x4::splat(i32::MIN);
        let kept = self.0.iter().map(|&scores| scores.simd_lt(i32x4::splat(limit)).select(scores, least));
        kept.fold(least, i32x4::max).reduce_max()
    }
}

fn class_of(ranked: i32) -> usize {
    (ranked & ((1 << CLASS_BITS) - 1)) as usize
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
