//! Trains the network behind `easygist::syntax::classifier`, by stochastic gradient descent with dropout.

use easygist::model_file::Writer;
use easygist::syntax::classifier::LARGEST_WEIGHT;
use easygist::syntax::tagger::TREEBANKS;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use wide::f32x8;

pub struct Example<const FEATURES: usize> {
    features: [u16; FEATURES],
    class: usize,
    /// The classes that compete, as bits.
    allowed: u64,
}

impl<const FEATURES: usize> Example<FEATURES> {
    pub fn new(mut features: [u16; FEATURES], treebank: u16, class: usize, allowed: u64) -> Self {
        features[FEATURES - 1] += treebank;
        Self { features, class, allowed }
    }
}

pub struct Schedule {
    /// Hidden units, in sixteens.
    pub width: usize,
    pub classes: usize,
    pub epochs: usize,
    pub rate: f32,
}

pub struct Network {
    hidden: usize,
    rows: Vec<f32>,
    /// Hidden unit by hidden unit.
    outputs: Vec<f32>,
    biases: Vec<f32>,
}

/// One in this many features, and of hidden units, is left out of each step.
const DROPOUT: u8 = 10;
/// What the first epoch takes from every weight. It falls to nothing, as the rate does.
const DECAY: f32 = 0.1;
/// What one unit of a stored weight is worth. A larger step compresses better.
const ROW_STEP: f32 = 0.04;
const OUTPUT_STEP: f32 = 1.0 / 32.0;

fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
}

fn dot(first: &[f32], second: &[f32]) -> f32 {
    let products = first
        .as_chunks()
        .0
        .iter()
        .zip(second.as_chunks().0)
        .map(|(&a, &b)| f32x8::from_array(a) * f32x8::from_array(b));
    products.fold(f32x8::ZERO, |sum, product| sum + product).to_array().iter().sum()
}

impl Network {
    pub fn train<const FEATURES: usize>(examples: &[Example<FEATURES>], schedule: &Schedule) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (hidden, classes) = (16 * schedule.width, schedule.classes);
        let rows =
            examples.iter().map(|example| usize::from(example.features[FEATURES - 1])).min().unwrap_or(0) + TREEBANKS;
        let mut network = Self {
            hidden,

            // Rows that are seldom used stay near zero, which costs nothing to store.
            rows: (0..rows * hidden).map(|_| random.random_range(-0.01..0.01)).collect(),
            outputs: (0..hidden * classes).map(|_| random.random_range(-0.2..0.2)).collect(),
            biases: vec![0.0; classes],
        };
        let mut order: Vec<_> = examples.iter().collect();
        let steps = schedule.epochs * examples.len();
        let mut left = steps;
        let (mut features, mut scratch) = (Vec::new(), vec![0.0; 2 * hidden + classes]);
        let (mut dice, mut noise) = (vec![0; FEATURES + hidden], vec![0.0; hidden]);
        let kept = |die: u8| die > u8::MAX / DROPOUT;
        for _ in 0..schedule.epochs {
            order.shuffle(&mut random);
            let keep = 1.0 - DECAY * left as f32 / steps as f32;
            network.rows.iter_mut().chain(&mut network.outputs).for_each(|weight| *weight *= keep);
            for example in &order {
                random.fill_bytes(&mut dice);
                // The last feature, the treebank, is always there.
                dice[FEATURES - 1] = u8::MAX;
                features.clear();
                features.extend(
                    example.features.iter().zip(&dice).filter(|&(_, &die)| kept(die)).map(|(&row, _)| usize::from(row)),
                );
                for (noise, &die) in noise.iter_mut().zip(&dice[FEATURES..]) {
                    *noise = if kept(die) { f32::from(DROPOUT) / f32::from(DROPOUT - 1) } else { 0.0 };
                }
                network.learn(&features, &noise, example, schedule.rate * left as f32 / steps as f32, &mut scratch);
                left -= 1;
            }
        }
        network
    }

    fn learn<const FEATURES: usize>(
        &mut self,
        features: &[usize],
        noise: &[f32],
        example: &Example<FEATURES>,
        rate: f32,
        scratch: &mut [f32],
    ) {
        scratch.fill(0.0);
        let (units, rest) = scratch.split_at_mut(self.hidden);
        let (blame, errors) = rest.split_at_mut(self.hidden);
        for feature in features {
            add_scaled(units, &self.rows[feature * self.hidden..], 1.0);
        }
        units.iter_mut().zip(noise).for_each(|(unit, noise)| *unit *= noise);
        errors.copy_from_slice(&self.biases);
        for (&unit, weights) in units.iter().zip(self.outputs.chunks(errors.len())).filter(|(unit, _)| **unit > 0.0) {
            add_scaled(errors, weights, unit);
        }
        let right = errors[example.class];
        for (class, score) in errors.iter_mut().enumerate() {
            let competes = example.allowed >> class & 1 == 1 && *score - right > -12.0;
            *score = if competes { libm::expf((*score - right).min(30.0)) } else { 0.0 };
        }
        let total: f32 = errors.iter().sum();
        // Most decisions are easy, and teach nothing.
        if total < 1.002 {
            return;
        }
        errors.iter_mut().for_each(|share| *share /= total);
        errors[example.class] -= 1.0;
        for (((&unit, weights), blame), noise) in
            units.iter().zip(self.outputs.chunks_mut(errors.len())).zip(&mut *blame).zip(noise)
        {
            if unit > 0.0 {
                *blame = dot(weights, errors) * noise;
                add_scaled(weights, errors, -0.25 * rate * unit);
            }
        }
        add_scaled(&mut self.biases, errors, -0.25 * rate);
        let limit = ROW_STEP * f32::from(LARGEST_WEIGHT);
        for feature in features {
            for (weight, blame) in self.rows[feature * self.hidden..].iter_mut().zip(&*blame) {
                *weight = (*weight - rate * blame).clamp(-limit, limit);
            }
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        let classes = self.biases.len();
        let interleaved = self.rows.chunks(16).flat_map(|units| (0..8).flat_map(|unit| [units[unit], units[unit + 8]]));
        let rows: Vec<i8> = interleaved.map(|weight| (weight / ROW_STEP).round() as i8).collect();
        let pairs = self
            .outputs
            .chunks(2 * classes)
            .flat_map(|pair| (0..classes).flat_map(|class| [pair[class], pair[classes + class]]));
        let outputs: Vec<i16> = pairs.map(|weight| (weight / OUTPUT_STEP).round() as i16).collect();
        let biases: Vec<i32> =
            self.biases.iter().map(|bias| (bias / (ROW_STEP * OUTPUT_STEP)).round() as i32).collect();
        writer.slice(&rows).slice(&outputs).slice(&biases);
    }
}
