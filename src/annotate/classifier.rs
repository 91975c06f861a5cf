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

    pub fn units(&self, features: &[u16]) -> Units<WIDTH> {
        let mut hidden = [[i16x8::ZERO; 2]; WIDTH];
        // Unrolled, a group would need more registers than V8 has.
        features.chunks(std::hint::black_box(GROUP)).for_each(|group| self.add(group, &mut hidden));
        for units in hidden.as_flattened_mut() {
            *units = units.max(i16x8::ZERO);
        }
        hidden
    }

    // Apart from its caller's loop, its sums stay in registers.
    #[inline(never)]
    fn add(&self, group: &[u16], hidden: &mut Units<WIDTH>) {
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
}

/// An output layer, of `CLASSES` times four classes. Its sections hold the weights (`i16`), for each pair of hidden
/// units class by class, and the classes' biases (`i32`).
#[derive(Clone, Copy)]
pub struct Output<const CLASSES: usize> {
    weights: &'static [[i16x8; CLASSES]],
    biases: &'static [i32x4; CLASSES],
}

/// Scores that know their classes.
pub struct Ranking<const CLASSES: usize>([i32x4; CLASSES]);

impl<const CLASSES: usize> Output<CLASSES> {
    pub fn read(reader: &mut Reader) -> Self {
        Self { weights: reader.slice().as_chunks().0, biases: &reader.slice().as_chunks().0[0] }
    }

    /// Ranks all the classes.
    #[inline(never)]
    pub fn rank(&self, units: &[[i16x8; 2]]) -> Ranking<CLASSES> {
        // Most units are zero, and add nothing.
        let is_active =
            |&eight: &[i16x8; 2]| u64::from(i16x8::from_i32x8_saturate(cast(eight)).simd_gt(i16x8::ZERO).to_bitmask());
        let active = units.iter().rev().fold(0, |bits, eight| bits << 8 | is_active(eight));
        let mut scores = *self.biases;
        self.add::<false>(cast_slice(units), active, &mut scores);
        self.add::<true>(cast_slice(units), active, &mut scores);
        Ranking::new(scores)
    }

    /// Adds the active pairs to the first half of the classes or to the second: all would not stay in registers.
    #[inline(never)]
    fn add<const SECOND: bool>(&self, pairs: &[i32], mut active: u64, scores: &mut [i32x4; CLASSES]) {
        let half = if SECOND { CLASSES / 2..CLASSES } else { 0..CLASSES / 2 };
        let (mut own, weights) = (*scores, &self.weights[..pairs.len()]);
        while let Some(&pair) = pairs.get(active.trailing_zeros() as usize) {
            let (pair, weights) = (cast(i32x4::splat(pair)), &weights[active.trailing_zeros() as usize]);
            half.clone().for_each(|block| own[block] += weights[block].dot(pair));
            active &= active - 1;
        }
        scores[half.clone()].copy_from_slice(&own[half]);
    }
}

impl Output<1> {
    /// Ranks four classes, for which it is quicker not to look for zeros.
    #[inline(never)]
    pub fn rank_four(&self, units: &[[i16x8; 2]]) -> Ranking<1> {
        let [mut scores] = *self.biases;
        for (pairs, weights) in cast_slice::<_, [i32; 4]>(units).iter().zip(self.weights.as_chunks::<4>().0) {
            pairs.iter().zip(weights).for_each(|(&pair, [weights])| scores += weights.dot(cast(i32x4::splat(pair))));
        }
        Ranking::new([scores])
    }
}

impl<const CLASSES: usize> Ranking<CLASSES> {
    #[inline(always)]
    fn new(mut scores: [i32x4; CLASSES]) -> Self {
        for (block, score) in (0..).step_by(4).zip(&mut scores) {
            *score = (*score << CLASS_BITS) | (i32x4::splat(block) + i32x4::from_array([0, 1, 2, 3]));
        }
        Self(scores)
    }

    /// The best of the classes whose bit is set in `allowed`.
    #[inline(always)]
    pub fn best(&self, allowed: u64) -> usize {
        let kept = (0..).step_by(4).zip(self.0).map(|(block, scores)| {
            let bits = i32x4::splat((allowed >> block) as i32) & i32x4::from_array([1, 2, 4, 8]);
            bits.simd_eq(i32x4::ZERO).select(i32x4::splat(i32::MIN), scores)
        });
        class_of(kept.fold(i32x4::splat(i32::MIN), i32x4::max).reduce_max())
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
    // Written so, the bounds and the offsets are applied to eight templates at once.
    let (mut rows, mut lasts, mut firsts, mut first) = ([0; N], [0; N], [0; N], 0);
    for (place, (value, values)) in templates.into_iter().enumerate() {
        (rows[place], lasts[place], firsts[place]) = (value as u16, values as u16 - 1, first);
        first += values as u16;
    }
    for place in 0..N {
        rows[place] = firsts[place] + rows[place].min(lasts[place]);
    }
    rows
}
