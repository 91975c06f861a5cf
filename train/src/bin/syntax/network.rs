//! Trains the network behind `annotate::classifier`, a decision at a time, by stochastic gradient descent with dropout.

use easygist::internals::annotate::classifier::LARGEST_WEIGHT;
use easygist::internals::model_file::Writer;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use wide::f32x8;

/// Of 256 features, so many are left out of each step.
const DROPOUT: u8 = 7;
/// What one unit of a stored weight is worth. A larger step compresses better.
const ROW_STEP: f32 = 0.04;
const OUTPUT_STEP: f32 = 1.0 / 32.0;
/// The output layers learn at this share of the rows' rate.
const OUTPUT_RATE: f32 = 0.2;

/// `EIGHTS` is the hidden units in eights.
pub struct Network<const EIGHTS: usize> {
    pub rate: f32,
    rows: Vec<[f32x8; EIGHTS]>,
    /// For each output layer and class, its weights and its bias.
    outputs: Vec<Vec<([f32x8; EIGHTS], f32)>>,
    random: Xoshiro256PlusPlus,
    /// The decision in hand: its rows, its units, and the errors that have come back to them.
    active: Vec<usize>,
    units: [f32x8; EIGHTS],
    blame: Option<[f32x8; EIGHTS]>,
}

fn add_scaled<const EIGHTS: usize>(sums: &mut [f32x8; EIGHTS], values: &[f32x8; EIGHTS], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += value * scale);
}

impl<const EIGHTS: usize> Network<EIGHTS> {
    /// `layers` has the number of classes of each output layer.
    pub fn new(layers: &[usize]) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let outputs =
            layers.iter().map(|&classes| (0..classes).map(|_| (noise(&mut random, 0.15), 0.0)).collect()).collect();
        Self {
            rate: 0.0,
            rows: Vec::new(),
            outputs,
            random,
            active: Vec::new(),
            units: [f32x8::ZERO; EIGHTS],
            blame: None,
        }
    }

    /// Begins a decision.
    pub fn see(&mut self, features: &[u16]) {
        self.settle();
        // Rows that are seldom used stay near zero, which costs nothing to store. The last template may have more.
        while self.rows.len() < usize::from(features[features.len() - 1]) + 64 {
            self.rows.push(noise(&mut self.random, 0.015));
        }
        let mut dice = [0; 64];
        self.random.fill_bytes(&mut dice);
        self.active.clear();
        self.active
            .extend(features.iter().zip(dice).filter(|&(_, die)| die >= DROPOUT).map(|(&row, _)| usize::from(row)));
        let mut units = [f32x8::ZERO; EIGHTS];
        for &row in &self.active {
            units.iter_mut().zip(&self.rows[row]).for_each(|(unit, &weight)| *unit += weight);
        }
        self.units = units.map(|unit| unit.fast_max(f32x8::ZERO));
    }

    /// Teaches one output layer that, of the `allowed` classes, those in `right` are right. Gives the one that it chose.
    pub fn learn(&mut self, layer: usize, allowed: u64, right: u64) -> usize {
        let classes = &mut self.outputs[layer];
        let mut odds = [f32::MIN; 64];
        for (class, (weights, bias)) in classes.iter().enumerate().filter(|(class, _)| allowed >> class & 1 == 1) {
            let products = weights.iter().zip(&self.units).fold(f32x8::ZERO, |sum, (&a, &b)| sum + a * b);
            odds[class] = bias + products.to_array().iter().sum::<f32>();
        }
        let odds = &mut odds[..classes.len()];
        let chosen = (0..odds.len()).fold(0, |best, class| if odds[class] > odds[best] { class } else { best });
        let (greatest, mut all, mut of_right) = (odds[chosen], 0.0, 0.0);
        for (class, odds) in odds.iter_mut().enumerate() {
            let is_right = right >> class & 1 == 1;
            *odds = if is_right || *odds > greatest - 8.0 { libm::expf((*odds - greatest).max(-30.0)) } else { 0.0 };
            (all, of_right) = (all + *odds, of_right + if is_right { *odds } else { 0.0 });
        }
        // Most decisions are easy, and teach nothing.
        if all < 1.005 * of_right {
            return chosen;
        }
        let blame = self.blame.get_or_insert([f32x8::ZERO; EIGHTS]);
        for (class, (&odds, (weights, bias))) in
            odds.iter().zip(classes).enumerate().filter(|(_, (odds, _))| **odds > 0.0)
        {
            let error = odds / all - if right >> class & 1 == 1 { odds / of_right } else { 0.0 };
            add_scaled(blame, weights, error);
            add_scaled(weights, &self.units, -OUTPUT_RATE * self.rate * error);
            *bias -= OUTPUT_RATE * self.rate * error;
        }
        chosen
    }

    /// Passes the last decision's errors on to its rows.
    fn settle(&mut self) {
        let Some(mut blame) = self.blame.take() else { return };
        for (blame, unit) in blame.iter_mut().zip(self.units) {
            *blame = (*blame * self.rate) & unit.simd_gt(f32x8::ZERO);
        }
        let limit = f32x8::splat(ROW_STEP * f32::from(LARGEST_WEIGHT));
        for &row in &self.active {
            for (weight, &blame) in self.rows[row].iter_mut().zip(&blame) {
                *weight = (*weight - blame).fast_min(limit).fast_max(-limit);
            }
        }
    }

    /// Multiplies every weight by `keep`.
    pub fn decay(&mut self, keep: f32) {
        let outputs = self.outputs.iter_mut().flatten().map(|(weights, _)| weights);
        self.rows.iter_mut().chain(outputs).flatten().for_each(|weight| *weight *= f32x8::splat(keep));
    }

    pub fn write(&self, writer: &mut Writer) {
        let rows: &[f32] = bytemuck::cast_slice(self.rows.as_flattened());
        let interleaved = rows.chunks(16).flat_map(|units| (0..8).flat_map(|unit| [units[unit], units[unit + 8]]));
        writer.slice(&interleaved.map(|weight| (weight / ROW_STEP).round() as i8).collect::<Vec<_>>());
        for classes in &self.outputs {
            let pair = |pair: usize| {
                classes.iter().flat_map(move |(weights, _)| bytemuck::cast_slice::<_, [f32; 2]>(weights)[pair])
            };
            let weights: Vec<i16> =
                (0..4 * EIGHTS).flat_map(pair).map(|weight| (weight / OUTPUT_STEP).round() as i16).collect();
            let biases: Vec<i32> =
                classes.iter().map(|(_, bias)| (bias / (ROW_STEP * OUTPUT_STEP)).round() as i32).collect();
            writer.slice(&weights).slice(&biases);
        }
    }
}

fn noise<const EIGHTS: usize>(random: &mut Xoshiro256PlusPlus, spread: f32) -> [f32x8; EIGHTS] {
    std::array::from_fn(|_| f32x8::from_array(std::array::from_fn(|_| random.random_range(-spread..spread))))
}
