//! Regression with a Gaussian kernel: `bias + Σ weight · exp(-gamma · |standardized features - centre|²)`.
//!
//! Sections: `[bias, gamma]`, the features' means, their scales, the weights, then the centres in blocks of sixteen,
//! feature by feature. Every lane adds in a fixed order, so the result is the same on every target.

use crate::model_file::{Reader, Writer};
use ndarray::{Array1, Array2, Axis};
use std::f32::consts::LOG2_E;
use wide::f32x4;

/// Centres that are evaluated together.
const BLOCK: usize = 16;
type Block = [f32x4; BLOCK / 4];

/// A trained regression, read in place.
#[derive(Clone, Copy)]
pub struct Rbf {
    bias: f32,
    gamma: f32,
    means: &'static [f32],
    scales: &'static [f32],
    weights: &'static [Block],
    centres: &'static [Block],
}

impl Rbf {
    /// Takes the sections that [`Expansion::write`] wrote.
    pub fn read(reader: &mut Reader) -> Self {
        let [bias, gamma] = reader.value();
        let (means, scales) = (reader.slice(), reader.slice());
        Self { bias, gamma, means, scales, weights: reader.slice(), centres: reader.slice() }
    }

    /// The prediction for features as the trainer saw them, not standardized. Far from the data it is the bias.
    ///
    /// # Panics
    /// If the model was trained on another number of features: that is a stale build.
    pub fn predict(&self, features: &[f32]) -> f32 {
        assert!(features.len() == self.means.len(), "a model's features have changed: retrain it");
        let standardized: Vec<f32x4> = (features.iter().zip(self.means).zip(self.scales))
            .map(|((feature, mean), scale)| f32x4::splat((feature - mean) * scale))
            .collect();
        let decay = f32x4::splat(-self.gamma * LOG2_E);
        let mut sum = f32x4::ZERO;
        for (centres, weights) in self.centres.chunks_exact(features.len()).zip(self.weights) {
            let mut distances = Block::default();
            for (&feature, coordinates) in standardized.iter().zip(centres) {
                for (distance, &coordinate) in distances.iter_mut().zip(coordinates) {
                    let gap = feature - coordinate;
                    *distance += gap * gap;
                }
            }
            for (&distance, &weight) in distances.iter().zip(weights) {
                sum += weight * exp2(decay * distance);
            }
        }
        let [a, b, c, d] = sum.to_array();
        self.bias + ((a + b) + (c + d))
    }
}

/// 2 to a power of at most about zero, to a few parts in ten million. `wide`'s own may fuse its multiplications.
#[inline]
pub fn exp2(power: f32x4) -> f32x4 {
    // Adding this rounds to an integer, and leaves that integer's biased exponent in the low bits.
    const ROUNDER: f32 = 12_582_912.0 + 127.0;
    // ln(2)^k / k!, from k = 6 down.
    const SERIES: [f32; 7] =
        [1.540_353e-4, 1.333_355_8e-3, 9.618_129e-3, 5.550_411e-2, 0.240_226_5, std::f32::consts::LN_2, 1.0];
    // Stopping well short of the smallest float keeps slow subnormal products away.
    let power = power.fast_max(f32x4::splat(-80.0));
    let rounded = power + f32x4::splat(ROUNDER);
    let fraction = power - (rounded - f32x4::splat(ROUNDER));
    let series = SERIES[1..].iter().fold(f32x4::splat(SERIES[0]), |sum, &term| sum * fraction + f32x4::splat(term));
    series * f32x4::from_bits(rounded.to_bits() << 23)
}

/// A regression as a trainer holds it.
#[derive(Clone, Debug)]
pub struct Expansion {
    pub bias: f32,
    pub gamma: f32,
    /// A feature is standardized as `(feature - mean) * scale`.
    pub means: Array1<f32>,
    pub scales: Array1<f32>,
    /// One standardized centre a row.
    pub centres: Array2<f32>,
    pub weights: Array1<f32>,
}

impl Expansion {
    pub fn write(&self, writer: &mut Writer) {
        let mut weights = self.weights.to_vec();
        weights.resize(weights.len().next_multiple_of(BLOCK), 0.0);
        let mut centres = Vec::new();
        for block in self.centres.axis_chunks_iter(Axis(0), BLOCK) {
            for coordinates in block.columns() {
                centres.extend(coordinates);
                centres.resize(centres.len().next_multiple_of(BLOCK), 0f32);
            }
        }
        writer.value([self.bias, self.gamma]).slice(&self.means.to_vec()).slice(&self.scales.to_vec());
        writer.slice(&weights).slice(&centres);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model_file::Format;
    use ndarray::array;

    #[test]
    fn powers_of_two_are_accurate() {
        for power in (0..7900).map(|step| step as f32 / -100.0) {
            let ratio = exp2(f32x4::splat(power)).to_array()[0] / libm::exp2f(power);
            assert!((ratio - 1.0).abs() < 5e-7, "2^{power} is off by {ratio}");
        }
    }

    #[test]
    fn a_written_model_follows_the_formula() {
        const FORMAT: Format = Format { kind: b"test", version: 1 };
        let model = Expansion {
            bias: 3.0,
            gamma: 0.3,
            means: array![1.0, -2.0, 0.0],
            scales: array![0.5, 2.0, 1.0],
            centres: Array2::from_shape_fn((21, 3), |(row, column)| libm::sinf((3 * row + column) as f32)),
            weights: Array1::from_shape_fn(21, |row| row as f32 - 8.0),
        };
        let mut writer = Writer::new(FORMAT);
        model.write(&mut writer);
        let rbf = Rbf::read(&mut Reader::new(writer.finish(), FORMAT));

        let standardized = array![0.5, 1.0, -0.25];
        let kernels = model.centres.map_axis(Axis(1), |centre| {
            libm::expf(-model.gamma * (&centre - &standardized).mapv(|gap| gap * gap).sum())
        });
        assert!((rbf.predict(&[2.0, -1.5, -0.25]) - 3.0 - kernels.dot(&model.weights)).abs() < 1e-4);
        assert_eq!(rbf.predict(&[1e30, 0.0, 0.0]), 3.0);
    }
}
