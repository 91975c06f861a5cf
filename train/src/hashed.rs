//! Fits `regress::hashed`'s tables as four logistic regressions, by AdaGrad.

use easygist::internals::hash::Interner;
use easygist::internals::model_file::{Format, Reader, Writer};
use easygist::internals::regress::hashed::{SLOTS, Table, slot_and_check};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

#[derive(Default)]
pub struct Example {
    /// Each with its value.
    pub features: Vec<(u64, f32)>,
    /// `None` where an output has no label.
    pub targets: [Option<f32>; 4],
    /// Examples of one text share it, and a feature must be in several texts.
    pub text: usize,
}

pub struct Settings {
    pub fewest_texts: u32,
    pub most_features: usize,
    pub epochs: usize,
    pub rate: f32,
    /// What the squared gradients start from. The larger, the less a rare feature moves.
    pub inertia: f32,
    /// Each feature is hidden this often, so that no single one decides.
    pub dropout: f64,
    /// Stored weights count in this fraction of a log-odds unit.
    pub steps: f32,
}

pub struct Fitted {
    checks: Vec<u16>,
    weights: Vec<[i8; 4]>,
}

impl Fitted {
    /// From features that have slots of their own.
    pub fn new(weights: impl Iterator<Item = (u64, [f32; 4])>, steps: f32) -> Self {
        let mut table = Self { checks: vec![0; SLOTS], weights: vec![[0; 4]; SLOTS] };
        for (feature, weights) in weights {
            let (slot, check) = slot_and_check(feature);
            (table.checks[slot], table.weights[slot]) = (check, weights.map(|weight| (weight * steps).round() as i8));
        }
        table
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.slice(&self.checks).slice(&self.weights);
    }

    /// The table as it will run from a model file.
    pub fn runnable(&self) -> Table {
        let format = Format { kind: b"hash", version: 0 };
        let mut writer = Writer::new(format);
        self.write(&mut writer);
        Table::read(&mut Reader::new(writer.finish(), format))
    }
}

/// The features of the most texts that find a free slot.
fn choose_features(examples: &[&Example], settings: &Settings) -> Interner {
    let (mut all, mut spreads) = (Interner::with_capacity(0), Vec::new());
    for example in examples {
        for &(feature, _) in &example.features {
            let (id, is_new) = all.intern(feature);
            spreads.extend(is_new.then_some((0, usize::MAX)));
            let (texts, last) = &mut spreads[id as usize];
            *texts += u32::from(std::mem::replace(last, example.text) != example.text);
        }
    }
    let mut ids: Vec<u32> =
        (0..all.len() as u32).filter(|&id| spreads[id as usize].0 >= settings.fewest_texts).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(spreads[id as usize].0));
    let (mut kept, mut is_taken) = (Interner::with_capacity(0), [false; SLOTS]);
    let placed = ids
        .into_iter()
        .map(|id| all.key(id))
        .filter(|&feature| !std::mem::replace(&mut is_taken[slot_and_check(feature).0], true));
    placed.take(settings.most_features).for_each(|feature| _ = kept.intern(feature));
    kept
}

pub fn fit(examples: &[&Example], settings: &Settings) -> Fitted {
    let ids = choose_features(examples, settings);
    let known = |example: &Example| {
        example.features.iter().filter_map(|&(feature, value)| Some((ids.get(feature)? as usize, value))).collect()
    };
    let mut rows: Vec<(Vec<(usize, f32)>, _)> =
        examples.iter().map(|example| (known(example), example.targets)).collect();
    let (mut weights, mut squares) = (vec![[0f32; 4]; ids.len()], vec![[settings.inertia; 4]; ids.len()]);
    let (mut random, mut active) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for _ in 0..settings.epochs {
        rows.shuffle(&mut random);
        for (features, targets) in &rows {
            active.clear();
            let shown = features.iter().filter(|_| !random.random_bool(settings.dropout));
            active.extend(shown.map(|&(id, value)| (id, value / (1.0 - settings.dropout as f32))));
            for (output, target) in targets.iter().enumerate().filter_map(|(output, target)| Some((output, (*target)?)))
            {
                let logit: f32 = active.iter().map(|&(id, value)| weights[id][output] * value).sum();
                let error = 1.0 / (1.0 + libm::expf(-logit)) - target;
                for &(id, value) in &active {
                    squares[id][output] += error * value * error * value;
                    weights[id][output] -= settings.rate * error * value / squares[id][output].sqrt();
                }
            }
        }
    }
    Fitted::new((0..).zip(weights).map(|(id, weights)| (ids.key(id), weights)), settings.steps)
}
