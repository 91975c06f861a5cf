//! Fits the model: multinomial logistic regression, with prose as the class that scores zero.

use crate::Random;
use crate::pages::{Page, read};
use easygist::internals::hash::Interner;
use easygist::internals::model_file::Writer;
use easygist::internals::regress::hashed::{SLOTS, slot_and_check};
use easygist::internals::text::junk::model::{FORMAT, KINDS, STEPS};
use easygist::internals::text::junk::{DocumentContext, SHORT_BLOCK};
use easygist::internals::text::{BlockKind, Junk, indices};
use easygist_train::hashed::Fitted;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::ops::Range;

/// The most features that the file has room for.
const KEPT: usize = 3600;
const FEWEST_EXAMPLES: u32 = 6;
const EPOCHS: usize = 4;
const FINAL_DESCENTS: usize = 3;
const LEARNING_RATE: f32 = 0.5;
/// Each feature is hidden this often, so that no single word decides.
const DROPOUT: f64 = 0.2;
const DECAY: f32 = 1e-4;

type Weights = [f32; KINDS.len()];

struct Example {
    /// An index into `KINDS`, or none for prose.
    label: Option<usize>,
    /// How many examples it stands for.
    weight: f32,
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

    /// Adds the sentences and short blocks whose label is beyond doubt, from the junk and from `prose_share` of the rest.
    pub fn add_page(&mut self, page: &Page, prose_share: f64, random: &mut Random) {
        let corpus = read(&page.text);
        let mut context = DocumentContext::new(&corpus);
        context.turn_to(0);
        let junk_of = |sentence: usize| page.junk_at(corpus.tokens_of(sentence)[0].span.start);
        for block in corpus.blocks.iter().filter(|block| !matches!(block.kind, BlockKind::Code | BlockKind::Other)) {
            let sentences = indices(&block.sentences);
            let first = junk_of(sentences.start);
            if first.is_none() && !random.random_bool(prose_share) {
                continue;
            }
            let words: u32 = corpus.sentences[sentences.clone()].iter().map(|sentence| sentence.words).sum();
            if sentences.len() > 1 && words <= SHORT_BLOCK && sentences.clone().all(|other| junk_of(other) == first) {
                self.add(&context, sentences.clone(), first.map(|&(_, kind)| kind), prose_share);
            }
            for sentence in sentences {
                let junk = junk_of(sentence).map(|&(_, kind)| kind);
                // Only its company gives away a description or a title.
                let reads_as_prose = |kind| {
                    let shown = corpus.shown(sentence);
                    let is_title = kind == Junk::Reference && !shown.contains(|c: char| c.is_ascii_digit() || c == ',');
                    is_title || page.is_borrowed(&shown)
                };
                if !junk.is_some_and(reads_as_prose) {
                    self.add(&context, sentence..sentence + 1, junk, prose_share);
                }
            }
        }
    }

    fn add(&mut self, context: &DocumentContext, sentences: Range<usize>, junk: Option<Junk>, prose_share: f64) {
        let (mut wording, mut shape) = (Vec::new(), Vec::new());
        for sentence in sentences.clone() {
            context.wording(sentence, |feature| wording.push(self.id(feature)));
        }
        context.shape(sentences.clone(), |feature| shape.push(self.id(feature)));
        let label = junk.and_then(|junk| KINDS.iter().position(|&kind| kind == junk));
        let weight = if junk.is_none() { prose_share.recip() as f32 } else { 1.0 };
        self.examples.push(Example { label, weight, wording, wording_scale: context.wording_scale(sentences), shape });
    }

    fn id(&mut self, feature: u64) -> u32 {
        let (id, is_new) = self.ids.intern(feature);
        self.features.extend(is_new.then_some(feature));
        id
    }

    /// Fits the features, keeps those whose loss would cost most, and fits again, until few enough are left.
    pub fn fit(mut self, random: &mut Random) -> &'static [u8] {
        let mut counts = vec![0u32; self.features.len()];
        for &id in self.examples.iter().flat_map(|example| example.wording.iter().chain(&example.shape)) {
            counts[id as usize] += 1;
        }
        let mut kept: Vec<usize> = (0..counts.len()).filter(|&id| counts[id] >= FEWEST_EXAMPLES).collect();
        for room in [3 * KEPT, KEPT] {
            self.keep(&kept);
            let (weights, squares) = self.descend(random);
            // The summed squares of a weight's gradients stand in for the loss's curvature.
            let saliency = |id: usize| weights[id].iter().zip(squares[id]).map(|(w, s)| w * w * s).sum::<f32>();
            kept.sort_by_cached_key(|&id| std::cmp::Reverse(saliency(id).to_bits()));
            let mut is_taken = [false; SLOTS];
            kept.retain(|&id| {
                room > KEPT || !std::mem::replace(&mut is_taken[slot_and_check(self.features[id]).0], true)
            });
            kept.truncate(room);
        }
        self.keep(&kept);
        // One descent's noise is enough to flip a borderline verdict.
        let descents: [_; FINAL_DESCENTS] = std::array::from_fn(|_| self.descend(random).0);
        let mean = |id: usize, kind: usize| {
            descents.iter().map(|weights| weights[id][kind]).sum::<f32>() / FINAL_DESCENTS as f32
        };
        let (rows, mut writer) = (
            kept.into_iter().map(|id| (self.features[id], std::array::from_fn(|kind| mean(id, kind)))),
            Writer::new(FORMAT),
        );
        Fitted::new(rows, STEPS).write(&mut writer);
        writer.finish()
    }

    fn keep(&mut self, ids: &[usize]) {
        let mut is_kept = vec![false; self.features.len()];
        ids.iter().for_each(|&id| is_kept[id] = true);
        for example in &mut self.examples {
            example.wording.retain(|&id| is_kept[id as usize]);
            example.shape.retain(|&id| is_kept[id as usize]);
        }
    }

    /// AdaGrad. Gives the weights, and the summed squares of their gradients.
    fn descend(&mut self, random: &mut Random) -> (Vec<Weights>, Vec<Weights>) {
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
                        let gradient = example.weight * error * value + DECAY * weights[id][kind];
                        squares[id][kind] += gradient * gradient;
                        weights[id][kind] -= LEARNING_RATE * gradient / squares[id][kind].sqrt();
                    }
                }
            }
        }
        (weights, squares)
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
