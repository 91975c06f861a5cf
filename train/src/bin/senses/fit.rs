//! Fits both models by AdaGrad, and drops the small hashed weights.

use crate::examples::{Examples, Phrase, Word};
use easygist::internals::meaning::weights::{MEASURES, SLOTS, STEPS};
use easygist_dictionary::Learned;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::StdRng};

const EPOCHS: usize = 2;
const PHRASE_RATE: f32 = 0.35;
const OLD: Rates = Rates { measure: 0.05, slot: 0.14, own: 0.0 };
const RECENT: Rates = Rates { measure: 0.15, slot: 0.14, own: 1.0 };
const RECENT_EPOCHS: usize = 3;
/// The squared gradient that each weight starts with, which keeps a rare feature's steps short.
const CAUTION: f32 = 3.0;
/// A smaller weight is dropped.
const SMALLEST: f32 = 0.13;

#[derive(Clone, Copy)]
struct Rates {
    measure: f32,
    slot: f32,
    /// For a sense's own weight.
    own: f32,
}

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
    fn learn_word(&mut self, word: &Word, rates: Rates) {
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
            let [shared @ .., own] = features.slots;
            let rated = shared.into_iter().map(|slot| (slot, rates.slot)).chain([(own, rates.own)]);
            slots.extend(
                rated
                    .filter(|&(_, rate)| rate > 0.0 && gradient.abs() > 1e-3)
                    .map(|(slot, rate)| (slot, rate, gradient)),
            );
        }
        self.measures.iter_mut().zip(measures).for_each(|(weight, gradient)| weight.step(gradient, rates.measure));
        slots.sort_by_key(|&(slot, ..)| slot);
        for same in slots.chunk_by(|one, next| one.0 == next.0) {
            let (slot, rate, _) = same[0];
            self.slots[slot as usize].step(same.iter().map(|(.., gradient)| gradient).sum(), rate);
        }
    }

    fn learn_phrase(&mut self, phrase: &Phrase) {
        let gradient =
            phrase.weight * (1.0 / (1.0 + libm::expf(-self.sum(&phrase.slots))) - f32::from(phrase.is_meant));
        phrase.slots.iter().for_each(|&slot| self.slots[slot as usize].step(gradient, PHRASE_RATE));
    }
}

pub fn fit(mut examples: Examples, attested: Vec<u32>) -> Learned {
    let start = Weight { value: 0.0, squares: CAUTION };
    let (mut model, mut random) =
        (Model { measures: vec![start; MEASURES], slots: vec![start; SLOTS] }, StdRng::seed_from_u64(0));
    for _ in 0..EPOCHS {
        examples.words.shuffle(&mut random);
        examples.phrases.shuffle(&mut random);
        examples.words.iter().for_each(|word| model.learn_word(word, OLD));
        examples.phrases.iter().for_each(|phrase| model.learn_phrase(phrase));
    }
    // SemCor teaches too much trust in WordNet's counts, so the measures start to learn afresh.
    model.measures.iter_mut().for_each(|weight| weight.squares = CAUTION);
    for _ in 0..RECENT_EPOCHS {
        examples.recent_words.shuffle(&mut random);
        examples.recent_words.iter().for_each(|word| model.learn_word(word, RECENT));
    }
    model.slots.iter_mut().filter(|weight| weight.value.abs() < SMALLEST).for_each(|weight| weight.value = 0.0);
    let measures: Vec<f32> = model.measures.iter().map(|weight| weight.value).collect();
    let slots: Vec<i8> = model.slots.iter().map(|weight| (weight.value * STEPS).round() as i8).collect();
    println!(
        "{} hashed weights; the measures' are {measures:.2?}",
        slots.iter().filter(|&&weight| weight != 0).count()
    );
    Learned { measures, slots, attested }
}
