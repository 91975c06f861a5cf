//! Fits the model: multinomial logistic regression, with prose as the class that scores zero.

use crate::Random;
use crate::pages::{Page, read};
use easygist::hash::Interner;
use easygist::model_file::Writer;
use easygist::text::junk::features::{SHORT_BLOCK, Survey};
use easygist::text::junk::model::{FORMAT, KINDS, SLOTS, STEPS, slot_and_check};
use easygist::text::{BlockKind, Junk, indices};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::ops::Range;

/// The most features that the file has room for.
const KEPT: usize = 3600;
const EPOCHS: usize = 3;
const LEARNING_RATE: f32 = 0.8;
/// Each feature is hidden this often, so that no single word decides.
const DROPOUT: f64 = 0.25;
const DECAY: f32 = 2e-5;

type Weights = [f32; KINDS.len()];

struct Example {
    /// An index into `KINDS`, or none for prose.
    label: Option<usize>,
    wording: Vec<u32>,
    wording_scale: f32,
    shape: Vec<u32>,
}

pub struct Examples {
    ids: Interner,
    features: Vec<u64>,
    examples: Vec<Example>,
}

impl Examples {
    pub fn new() -> Self {
        Self { ids: Interner::with_capacity(0), features: Vec::new(), examples: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.examples.len()
    }

    /// Adds each sentence and each short block whose label is beyond doubt.
    pub fn add_page(&mut self, page: &Page) {
        let corpus = read(&page.text);
        let mut survey = Survey::new(&corpus);
        survey.turn_to(0);
        let junk_of = |sentence: usize| page.junk_at(corpus.tokens_of(sentence)[0].span.start);
        for block in corpus.blocks.iter().filter(|block| !matches!(block.kind, BlockKind::Code | BlockKind::Other)) {
            let sentences = indices(&block.sentences);
            let first = junk_of(sentences.start);
            let words: u32 = corpus.sentences[sentences.clone()].iter().map(|sentence| sentence.words).sum();
            if sentences.len() > 1 && words <= SHORT_BLOCK && sentences.clone().all(|other| junk_of(other) == first) {
                self.add(&survey, sentences.clone(), first.map(|&(_, kind)| kind));
            }
            for sentence in sentences {
                let junk = junk_of(sentence);
                // Part of a junk line may be a borrowed sentence, which only its company gives away.
                if junk.is_none() || !page.is_borrowed(&corpus.shown(sentence)) {
                    self.add(&survey, sentence..sentence + 1, junk.map(|&(_, kind)| kind));
                }
            }
        }
    }

    fn add(&mut self, survey: &Survey, sentences: Range<usize>, junk: Option<Junk>) {
        let (mut wording, mut shape) = (Vec::new(), Vec::new());
        for sentence in sentences.clone() {
            survey.wording(sentence, |feature| wording.push(self.id(feature)));
        }
        survey.shape(sentences.clone(), |feature| shape.push(self.id(feature)));
        let label = junk.and_then(|junk| KINDS.iter().position(|&kind| kind == junk));
        self.examples.push(Example { label, wording, wording_scale: survey.wording_scale(sentences), shape });
    }

    fn id(&mut self, feature: u64) -> u32 {
        let (id, is_new) = self.ids.intern(feature);
        self.features.extend(is_new.then_some(feature));
        id
    }

    /// Fits all the features, keeps those that matter most, one to a slot, and fits them again.
    pub fn fit(mut self, random: &mut Random) -> &'static [u8] {
        let mut counts = vec![0u32; self.features.len()];
        for &id in self.examples.iter().flat_map(|example| example.wording.iter().chain(&example.shape)) {
            counts[id as usize] += 1;
        }
        self.keep(|id| counts[id] >= 8);
        let weights = self.descend(random);
        let importance = |&id: &usize| {
            weights[id].iter().map(|weight| weight * weight).sum::<f32>().sqrt() * (counts[id] as f32).powf(0.25)
        };
        let mut ranked: Vec<usize> = (0..self.features.len()).filter(|&id| counts[id] >= 8).collect();
        ranked.sort_by(|a, b| importance(b).total_cmp(&importance(a)));
        let (mut owners, slot_of) = (vec![None; SLOTS], |feature: u64| slot_and_check(feature).0);
        let claims = |&id: &usize| *owners[slot_of(self.features[id])].get_or_insert(id) == id;
        let mut is_kept = vec![false; self.features.len()];
        ranked.into_iter().filter(claims).take(KEPT).for_each(|id| is_kept[id] = true);
        self.keep(|id| is_kept[id]);

        let weights = self.descend(random);
        let (mut checks, mut rows) = (vec![0u16; SLOTS], vec![[0i8; KINDS.len()]; SLOTS]);
        for id in (0..self.features.len()).filter(|&id| is_kept[id]) {
            let (slot, check) = slot_and_check(self.features[id]);
            (checks[slot], rows[slot]) = (check, weights[id].map(|weight| (weight * STEPS).round() as i8));
        }
        Writer::new(FORMAT).slice(&checks).slice(&rows).finish()
    }

    fn keep(&mut self, wanted: impl Fn(usize) -> bool) {
        for example in &mut self.examples {
            example.wording.retain(|&id| wanted(id as usize));
            example.shape.retain(|&id| wanted(id as usize));
        }
    }

    /// AdaGrad.
    fn descend(&mut self, random: &mut Random) -> Vec<Weights> {
        let mut weights = vec![Weights::default(); self.features.len()];
        let mut squares = vec![[0.05; KINDS.len()]; self.features.len()];
        let mut active = Vec::new();
        for _ in 0..EPOCHS {
            self.examples.shuffle(random);
            for example in &self.examples {
                let wording = example.wording.iter().map(|&id| (id as usize, example.wording_scale));
                let shape = example.shape.iter().map(|&id| (id as usize, 1.0));
                let shown = wording.chain(shape).filter(|_| !random.random_bool(DROPOUT));
                active.clear();
                active.extend(shown.map(|(id, value)| (id, value / (1.0 - DROPOUT as f32))));
                let errors = errors(&active, &weights, example.label);
                for &(id, value) in &active {
                    for (kind, error) in errors.iter().enumerate() {
                        let gradient = error * value + DECAY * weights[id][kind];
                        squares[id][kind] += gradient * gradient;
                        weights[id][kind] -= LEARNING_RATE * gradient / squares[id][kind].sqrt();
                    }
                }
            }
        }
        weights
    }
}

/// Each kind's predicted probability less its true one.
fn errors(active: &[(usize, f32)], weights: &[Weights], label: Option<usize>) -> Weights {
    let odds: Weights = std::array::from_fn(|kind| active.iter().map(|&(id, value)| weights[id][kind] * value).sum());
    let highest = odds.into_iter().fold(0.0, f32::max);
    let shares = odds.map(|odds| libm::expf(odds - highest));
    let total = shares.iter().sum::<f32>() + libm::expf(-highest);
    std::array::from_fn(|kind| shares[kind] / total - f32::from(label == Some(kind)))
}
