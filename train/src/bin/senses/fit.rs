//! Fits both models by AdaGrad, and drops the small hashed weights.

use crate::examples::{Examples, Key, Phrase, Source, Word};
use crate::priors::{self, Prior};
use easygist::internals::meaning::Vector;
use easygist::internals::meaning::senses::FIT_SCALE;
use easygist::internals::meaning::weights::{MEASURES, SLOTS, STEPS};
use easygist_dictionary::Learned;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::StdRng};
use std::collections::BTreeMap;

const OLD: Rates = Rates { measure: 0.05, slot: 0.11, own: 0.0, shift: 0.08 };
const MEASURES_ONLY: Rates = Rates { measure: 0.1, slot: 0.0, own: 0.0, shift: 0.0 };
const RECENT: Rates = Rates { measure: 0.1, slot: 0.22, own: 0.3, shift: 0.05 };
/// Each pass over the recent words moves the measures' weights less.
const RECENT_PASSES: [f32; 2] = [1.0, 0.4];
const PHRASE_PASSES: usize = 5;
const PHRASE_RATE: f32 = 0.07;
/// How much of the recent labels' habit the product takes on: they accept more phrases than the corpora mark.
const RECENT_HABIT: f32 = 0.15;
/// Taken from the weight of a phrase that is neither a verb with a particle nor an idiom: it needs twice the odds.
const LOOSE_COST: f32 = std::f32::consts::LN_2;
/// The squared gradient that each weight starts with, which keeps a rare feature's steps short.
const CAUTION: f32 = 3.0;
/// A smaller weight is dropped.
const SMALLEST: f32 = 0.13;
const SMALLEST_OF_PHRASE: f32 = 0.05;

#[derive(Clone, Copy)]
struct Rates {
    measure: f32,
    slot: f32,
    /// For a sense's own weight.
    own: f32,
    /// For what is added to a sense's vectors.
    shift: f32,
}

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    squares: f32,
}

impl Weight {
    const START: Self = Self { value: 0.0, squares: CAUTION };

    fn step(&mut self, gradient: f32, rate: f32) {
        self.squares += gradient * gradient;
        self.value -= rate * gradient / self.squares.sqrt();
    }
}

fn sum(weights: &[Weight], slots: &[u32]) -> f32 {
    slots.iter().map(|&slot| weights[slot as usize].value).sum()
}

struct SenseModel {
    measures: Vec<Weight>,
    slots: Vec<Weight>,
    /// By the sense's hash, each with its squared gradients.
    shifts: BTreeMap<u64, (Vector, f32)>,
}

impl SenseModel {
    /// Raises the summed probability of the right keys.
    fn learn(&mut self, word: &Word, rates: Rates) {
        let shifted = |key: &Key| {
            let mut measures = key.features.measures;
            if let Some((shift, _)) = self.shifts.get(&key.sense_hash) {
                measures.iter_mut().zip(&word.vectors).for_each(|(fit, vector)| *fit += FIT_SCALE * shift.dot(vector));
            }
            let measured: f32 =
                measures.iter().zip(&self.measures).map(|(measure, weight)| measure * weight.value).sum();
            libm::expf(measured + sum(&self.slots, &key.features.slots))
        };
        let odds: Vec<f32> = word.keys.iter().map(shifted).collect();
        let total: f32 = odds.iter().sum();
        let right: f32 = odds.iter().zip(&word.keys).filter(|(_, key)| key.is_right).map(|(odds, _)| odds).sum();
        let gradient = |key: &Key, odds: f32| odds / total - if key.is_right { odds / right } else { 0.0 };
        let gradients: Vec<_> = word.keys.iter().zip(odds).map(|(key, odds)| (key, gradient(key, odds))).collect();

        let mut context = Vector::default();
        word.vectors.iter().zip(&self.measures).for_each(|(vector, weight)| context.add(vector, weight.value));
        let has_vectors = word.keys.iter().any(|key| key.features.measures[..word.vectors.len()] != [0.0; 4]);
        for keys in gradients.chunk_by(|one, next| one.0.sense_hash == next.0.sense_hash) {
            let (key, gradient) = (keys[0].0, keys.iter().map(|(_, gradient)| gradient).sum::<f32>());
            if has_vectors && rates.shift > 0.0 && gradient.abs() > 0.01 {
                let (shift, squares) = self.shifts.entry(key.sense_hash).or_insert((Vector::default(), CAUTION));
                *squares += gradient * gradient;
                shift.add(&context, -rates.shift * gradient / squares.sqrt());
            }
        }

        let (mut measures, mut slots) = ([0.0; MEASURES], Vec::new());
        for &(key, gradient) in gradients.iter().filter(|(_, gradient)| gradient.abs() > 1e-3) {
            measures.iter_mut().zip(key.features.measures).for_each(|(sum, measure)| *sum += gradient * measure);
            let [shared @ .., own] = key.features.slots;
            let rated = shared.into_iter().map(|slot| (slot, rates.slot)).chain([(own, rates.own)]);
            slots.extend(rated.filter(|&(_, rate)| rate > 0.0).map(|(slot, rate)| (slot, rate, gradient)));
        }
        self.measures.iter_mut().zip(measures).for_each(|(weight, gradient)| weight.step(gradient, rates.measure));
        slots.sort_by_key(|&(slot, ..)| slot);
        for same in slots.chunk_by(|one, next| one.0 == next.0) {
            let (slot, rate, _) = same[0];
            self.slots[slot as usize].step(same.iter().map(|(.., gradient)| gradient).sum(), rate);
        }
    }
}

/// A verb's phrase is judged by weights that all sources share and by its source's own, which take up that source's
/// habits (Daumé 2007). PARSEME, the strictest, has none of its own.
fn fit_phrases(mut phrases: Vec<Phrase>, priors: &[Prior]) -> Vec<f32> {
    let random = &mut StdRng::seed_from_u64(0);
    let mut tables = [(); 4].map(|()| vec![Weight::START; SLOTS + priors::FEATURES]);
    let labels: BTreeMap<&str, _> = priors.iter().map(|prior| (&*prior.phrase, prior.features())).collect();
    for _ in 0..PHRASE_PASSES {
        phrases.shuffle(random);
        for &Phrase { ref headword, ref slots, is_verb, is_meant, source } in &phrases {
            let used = &[0, source as usize][..1 + usize::from(is_verb && source != Source::Parseme)];
            let labels = labels.get(&**headword).filter(|_| is_verb).into_iter().flatten().copied();
            let features = slots.iter().map(|&slot| (slot as usize, 1.0)).chain((SLOTS..).zip(labels));
            let score_of =
                |&table: &usize| features.clone().map(|(at, value)| value * tables[table][at].value).sum::<f32>();
            let score: f32 = used.iter().map(score_of).sum();
            let weight = match source {
                Source::Parseme | Source::Streusle => 2.0,
                Source::Recent if !is_verb => 2.0,
                Source::Recent => 1.0,
                Source::Semcor => 0.5,
            };
            let gradient = weight * (1.0 / (1.0 + libm::expf(-score)) - f32::from(is_meant));
            for &table in used {
                features.clone().for_each(|(at, value)| tables[table][at].step(value * gradient, PHRASE_RATE));
            }
        }
    }
    let recent = &tables[Source::Recent as usize];
    let mut weights: Vec<f32> =
        tables[0].iter().zip(recent).map(|(shared, recent)| shared.value + RECENT_HABIT * recent.value).collect();
    let of_labels = weights.split_off(SLOTS);
    for prior in priors {
        let worth: f32 = prior.features().iter().zip(&of_labels).map(|(value, weight)| value * weight).sum();
        weights[prior.slot()] += worth - if prior.is_loose() { LOOSE_COST } else { 0.0 };
    }
    weights
}

pub fn fit(mut examples: Examples, priors: &[Prior], attested: Vec<u32>) -> Learned {
    let random = &mut StdRng::seed_from_u64(0);
    let (measures, slots) = (vec![Weight::START; MEASURES], vec![Weight::START; SLOTS]);
    let mut model = SenseModel { measures, slots, shifts: BTreeMap::new() };
    examples.words.shuffle(random);
    examples.words.iter().for_each(|word| model.learn(word, OLD));
    // SemCor teaches too much trust in WordNet's counts, so the measures start to learn afresh.
    model.measures.iter_mut().for_each(|weight| weight.squares = CAUTION);
    for _ in RECENT_PASSES {
        examples.recent_words.shuffle(random);
        examples.recent_words.iter().filter(|word| !word.is_doubtful).for_each(|word| model.learn(word, MEASURES_ONLY));
    }
    for share in RECENT_PASSES {
        examples.recent_words.shuffle(random);
        for word in &examples.recent_words {
            // Doubtful words are no fair sample: they would teach too little trust in the common senses.
            let measure = if word.is_doubtful { 0.0 } else { share * RECENT.measure };
            model.learn(word, Rates { measure, ..RECENT });
        }
    }
    let kept = |weight: f32, smallest: f32| if weight.abs() < smallest { 0.0 } else { weight };
    let slots = model.slots.iter().zip(fit_phrases(examples.phrases, priors));
    let slots = slots.map(|(sense, phrase)| kept(sense.value, SMALLEST) + kept(phrase, SMALLEST_OF_PHRASE));
    let slots: Vec<i8> = slots.map(|weight| (weight * STEPS).round() as i8).collect();
    let measures: Vec<f32> = model.measures.iter().map(|weight| weight.value).collect();
    println!(
        "{} hashed weights; the measures' are {measures:.2?}",
        slots.iter().filter(|&&weight| weight != 0).count()
    );
    let shifts = model.shifts.into_iter().map(|(sense, (shift, _))| (sense, shift.quantize())).collect();
    Learned { measures, slots, attested, shifts }
}
