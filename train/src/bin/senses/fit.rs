//! Fits both models by AdaGrad, and drops the small hashed weights.

use crate::examples::{Examples, Phrase, Word};
use easygist::internals::meaning::weights::{MEASURES, SLOTS, STEPS};
use easygist_dictionary::Learned;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::StdRng};

const EPOCHS: usize = 2;
const SLOT_RATE: f32 = 0.14;
const PHRASE_RATE: f32 = 0.35;
const MEASURE_RATE: f32 = 0.05;
/// The squared gradient that each weight starts with, which keeps a rare feature's steps short.
const CAUTION: f32 = 3.0;
/// A smaller weight is dropped.
const SMALLEST: f32 = 0.13;

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    squares: f32,
}

impl Weight {
    fn step(&mut self, gradient: f32, rate: f32) {
        self.squares += gradient * gradient;
        self.value -= rate * gradient / self.squares.sqrt();
    }
}

struct Model {
    measures: Vec<Weight>,
    slots: Vec<Weight>,
}

impl Model {
    fn sum(&self, slots: &[u32]) -> f32 {
        slots.iter().map(|&slot| self.slots[slot as usize].value).sum()
    }

    /// Raises the summed probability of the right keys.
    fn learn_word(&mut self, word: &Word) {
        let measured = |measures: &[f32]| {
            measures.iter().zip(&self.measures).map(|(measure, weight)| measure * weight.value).sum::<f32>()
        };
        let odds: Vec<f32> = word
            .iter()
            .map(|(features, _)| libm::expf(measured(&features.measures) + self.sum(&features.slots)))
            .collect();
        let total: f32 = odds.iter().sum();
        let right: f32 = odds.iter().zip(word).filter(|(_, (_, is_right))| *is_right).map(|(odds, _)| odds).sum();
        let (mut measures, mut slots) = ([0.0; MEASURES], Vec::new());
        for (odds, (features, is_right)) in odds.iter().zip(word) {
            let gradient = odds / total - if *is_right { odds / right } else { 0.0 };
            measures.iter_mut().zip(features.measures).for_each(|(sum, measure)| *sum += gradient * measure);
            slots.extend(features.slots.iter().filter(|_| gradient.abs() > 1e-3).map(|&slot| (slot, gradient)));
        }
        self.measures.iter_mut().zip(measures).for_each(|(weight, gradient)| weight.step(gradient, MEASURE_RATE));
        slots.sort_by_key(|&(slot, _)| slot);
        for same in slots.chunk_by(|one, next| one.0 == next.0) {
            self.slots[same[0].0 as usize].step(same.iter().map(|(_, gradient)| gradient).sum(), SLOT_RATE);
        }
    }

    fn learn_phrase(&mut self, phrase: &Phrase) {
        let gradient =
            phrase.weight * (1.0 / (1.0 + libm::expf(-self.sum(&phrase.slots))) - f32::from(phrase.is_meant));
        phrase.slots.iter().for_each(|&slot| self.slots[slot as usize].step(gradient, PHRASE_RATE));
    }
}

/// SemCor dates from 1961 and is tagged with WordNet's senses, so it teaches too much trust in WordNet's counts and too
/// little in the entries. These corrections were tuned on 198 model-labelled hard words of recent texts, and on
/// SemEval-2007. The places are those of `Features::measures`.
fn modernize(measures: &mut [f32]) {
    for (places, factor) in [(0..2, 0.65), (9..11, 1.4), (11..14, 1.3)] {
        measures[places].iter_mut().for_each(|weight| *weight *= factor);
    }
    let (entry_order, beyond_entry) = (2, 7);
    measures[entry_order] += 1.8;
    measures[beyond_entry] -= 0.5;
}

pub fn fit(mut examples: Examples, attested: Vec<u32>) -> Learned {
    let start = Weight { value: 0.0, squares: CAUTION };
    let (mut model, mut random) =
        (Model { measures: vec![start; MEASURES], slots: vec![start; SLOTS] }, StdRng::seed_from_u64(0));
    for _ in 0..EPOCHS {
        examples.words.shuffle(&mut random);
        examples.phrases.shuffle(&mut random);
        examples.words.iter().for_each(|word| model.learn_word(word));
        examples.phrases.iter().for_each(|phrase| model.learn_phrase(phrase));
    }
    model.slots.iter_mut().filter(|weight| weight.value.abs() < SMALLEST).for_each(|weight| weight.value = 0.0);
    let mut measures: Vec<f32> = model.measures.iter().map(|weight| weight.value).collect();
    modernize(&mut measures);
    let slots: Vec<i8> = model.slots.iter().map(|weight| (weight.value * STEPS).round() as i8).collect();
    println!(
        "{} hashed weights; the measures' are {measures:.2?}",
        slots.iter().filter(|&&weight| weight != 0).count()
    );
    Learned { measures, slots, attested }
}
