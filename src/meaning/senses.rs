//! Chooses a word's sense: a log-linear model over WordNet's keys, whose probabilities add up to each sense's.
//!
//! It chooses the lemma and the part of speech too, so that it can overrule a wrong tag.

use super::dictionary::cue;
use super::weights::{MEASURES, slot};
use super::{Context, MeaningSource, PartOfSpeech, Place, Reading, Sense, Vector};
use crate::lexicon::Level;
use crate::text::Shape;

/// How many tokens on each side count as near, and how many are searched for cues.
const NEAR: usize = 4;
const WIDE: usize = 12;
/// A part of speech that fits the tag this much worse than another is not weighed.
const BEAM: f32 = 5.0;
/// How likely it must be that a word is harder here than it usually is.
const SURE: f32 = 0.85;

/// A key that a word may have here.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub reading: Reading,
    pub sense: usize,
    pub key: usize,
}

#[derive(Clone, Copy)]
pub struct Features {
    pub measures: [f32; MEASURES],
    /// The last is the sense's own weight in today's English.
    pub slots: [u32; 11],
}

/// What stands around a word.
struct Surroundings {
    near: Vector,
    sentence: Vector,
    inverse_lengths: [f32; 2],
    /// Cues for the form and the lemma of each token, the nearest first.
    cues: [u16; 4 * WIDE],
    /// The words just before and after it, and the lemmas of the nearest ones that are not function words.
    neighbours: [u64; 4],
    tag: u64,
    next_tag: u64,
}

impl Surroundings {
    fn of(context: &Context, place: &Place) -> Self {
        let (first, last) = (place.tokens.start, place.tokens.end - 1);
        // A parted phrase's object is in its gap.
        let next = if place.gap.is_empty() { last + 1 } else { place.gap.start };
        let (mut near, mut sentence, mut cues) = (Vector::default(), context.sentence, [0; 4 * WIDE]);
        let mut neighbours = [context.word_hash(first.wrapping_sub(1)), context.word_hash(next), 0, 0];
        for distance in 0..WIDE {
            for (side, other) in [first.wrapping_sub(distance + 1), next + distance].into_iter().enumerate() {
                if other >= context.tokens.len() {
                    continue;
                }
                let form = context.form(other);
                // A function word tells something only where it touches the word.
                if distance == 0 || !context.word(other).stop {
                    cues[4 * distance + 2 * side..][..2].copy_from_slice(&[cue(form.hashes[0]), cue(form.lemma())]);
                }
                if let Some(vector) = context.vector(other).filter(|_| distance < NEAR) {
                    near.add_packed(vector, 2.0 / (distance + 2) as f32);
                    if neighbours[2 + side] == 0 {
                        neighbours[2 + side] = form.lemma();
                    }
                }
            }
        }
        for own in place.members().filter_map(|member| context.vector(member)) {
            sentence.add_packed(own, -1.0);
        }
        let inverse_lengths = [near.inverse_length(), sentence.inverse_length()];
        let (tag, next_tag) = (context.tag_code(first), context.tag_code(next));
        Self { near, sentence, inverse_lengths, cues, neighbours, tag, next_tag }
    }

    fn count_cues(&self, cues: &[u16], reach: usize) -> f32 {
        let is_present = |cue: &&u16| self.cues[..4 * reach].iter().fold(false, |found, other| found | (other == *cue));
        cues.iter().filter(is_present).count().min(2) as f32
    }
}

/// The feature that says how well a sense's part of speech fits the way that the word is written and tagged.
fn fit(context: &Context, place: &Place, reading: Reading, sense: Sense) -> u32 {
    let part = reading.affix.map_or(sense.part_of_speech, |affix| affix.result);
    let (first, is_phrase) = (place.tokens.start, place.tokens.len() > 1 && reading.affix.is_none());
    let has_capital = context.tokens[first].shape.contains(Shape::CAPITAL);
    if sense.level.is_none() {
        return slot(1, u64::from(has_capital) << 1 | u64::from(first == 0), context.tag_code(first));
    }
    let head = if is_phrase && part == PartOfSpeech::Verb { first } else { place.tokens.end - 1 };
    slot(2, (part as u64) << 2 | u64::from(reading.is_inflected) << 1 | u64::from(is_phrase), context.tag_code(head))
}

/// A sense that a word may have here, with its places among the headword's senses.
#[derive(Clone, Copy)]
pub struct Possibility {
    pub reading: Reading,
    pub sense: usize,
    rank: u8,
    rank_in_part: u8,
}

/// The senses of some readings that pass a test.
pub fn possibilities(
    context: &Context,
    readings: impl IntoIterator<Item = Reading>,
    allows: impl Fn(Reading, Sense) -> bool,
) -> Vec<Possibility> {
    let mut found = Vec::new();
    for reading in readings {
        let mut seen = [0; PartOfSpeech::ALL.len()];
        for (rank, id) in (0..u8::MAX).zip(context.dictionary.senses_of(reading.headword)) {
            let sense = context.dictionary.senses[id];
            let rank_in_part = &mut seen[sense.part_of_speech as usize];
            if reading.affix.is_none_or(|affix| affix.suits(&sense)) && allows(reading, sense) {
                found.push(Possibility { reading, sense: id, rank, rank_in_part: *rank_in_part });
            }
            *rank_in_part += 1;
        }
    }
    found
}

/// Visits each key of each possible sense, with its features.
pub fn describe(
    context: &Context,
    place: &Place,
    possibilities: &[Possibility],
    mut visit: impl FnMut(Candidate, &Features),
) {
    let (dictionary, around) = (context.dictionary, Surroundings::of(context, place));
    let [before, after, word_before, word_after] = around.neighbours;
    for &Possibility { reading, sense: id, rank, rank_in_part } in possibilities {
        let (sense, cues) = (dictionary.senses[id], dictionary.cues_of(id));
        let is_entry = f32::from(sense.source == MeaningSource::Entry);
        let first_sense = dictionary.senses[id - usize::from(rank)];
        let is_beyond_entry = f32::from(first_sense.source == MeaningSource::Entry) * (1.0 - is_entry);
        let level = sense.level.map_or(0.0, |level| f32::from(level as u8) - 3.0);
        let (near_cues, wide_cues) = (around.count_cues(cues, NEAR - 1), around.count_cues(cues, WIDE));
        let far_cues = cues.iter().filter(|&&cue| context.passage_cues.has(cue)).count().min(4) as f32;
        let fit = fit(context, place, reading, sense);
        for (position, key) in dictionary.keys_of(id).enumerate() {
            let super::Key { hash, count, field, frames } = dictionary.keys[key];
            // Such a key is never packed, but training makes some by hiding counts.
            if position > 0 && count == 0 {
                continue;
            }
            let vector = dictionary.key_vectors.get(key);
            let [near, sentence, passage] = vector.map_or([0.0; 3], |vector| {
                vector.dots([&around.near, &around.sentence, &context.passage]).map(|dot| dot / super::KEY_SCALE_STEPS)
            });
            let measures = [
                libm::logf(f32::from(count) + 1.0),
                f32::from(count == 0),
                is_entry / f32::from(rank_in_part + 1),
                is_entry / f32::from(rank + 1),
                (1.0 - is_entry) / f32::from(rank_in_part + 1),
                1.0 / (position + 1) as f32,
                is_entry,
                is_beyond_entry,
                is_entry * level,
                near_cues,
                wide_cues,
                far_cues,
                f32::from(cues.is_empty()),
                4.0 * near * around.inverse_lengths[0],
                4.0 * sentence * around.inverse_lengths[1],
                4.0 * passage,
            ];
            let slots = [
                fit,
                slot(3, hash, before),
                slot(4, hash, after),
                slot(5, hash, word_before),
                slot(6, hash, word_after),
                slot(7, hash, around.tag),
                slot(8, hash, around.next_tag),
                slot(9, field.into(), before),
                slot(10, field.into(), after),
                slot(11, frames.into(), around.next_tag),
                slot(12, dictionary.keys[dictionary.keys_of(id).start].hash, 0),
            ];
            visit(Candidate { reading, sense: id, key }, &Features { measures, slots });
        }
    }
}

/// The likeliest sense with its likeliest key.
#[derive(Clone, Copy)]
pub struct Choice {
    pub candidate: Candidate,
    pub probability: f32,
    /// The probability of each level, from A1.
    by_level: [f32; 6],
}

impl Choice {
    /// The sense's level, but above the word's `usual` one only as far as is fairly sure.
    /// `belief` is the probability that the word or phrase is there at all.
    pub fn level(&self, own: Level, usual: Level, belief: f32) -> Level {
        let is_sure = |level: Level| belief * self.by_level[level as usize - 1..].iter().sum::<f32>() >= SURE;
        Level::ALL.into_iter().rfind(|&level| level <= own && (level <= usual || is_sure(level))).unwrap_or(own)
    }
}

pub fn choose(context: &Context, place: &Place, mut possibilities: Vec<Possibility>) -> Option<Choice> {
    let (dictionary, weights) = (context.dictionary, &context.dictionary.weights);
    let fit_of =
        |one: &Possibility| weights.of_slots(&[fit(context, place, one.reading, dictionary.senses[one.sense])]);
    let best_fit = possibilities.iter().map(fit_of).reduce(f32::max)?;
    possibilities.retain(|one| fit_of(one) > best_fit - BEAM);

    let mut scored = Vec::with_capacity(2 * possibilities.len());
    match possibilities[..] {
        [Possibility { reading, sense, .. }] if dictionary.keys_of(sense).len() == 1 => {
            scored.push((Candidate { reading, sense, key: dictionary.keys_of(sense).start }, 0.0));
        }
        _ => describe(context, place, &possibilities, |candidate, features| {
            scored.push((candidate, weights.of_measures(&features.measures) + weights.of_slots(&features.slots)));
        }),
    }
    let top = scored.iter().map(|&(_, score)| score).reduce(f32::max)?;
    scored.iter_mut().for_each(|(_, score)| *score = libm::expf(*score - top));
    let total: f32 = scored.iter().map(|&(_, odds)| odds).sum();

    let mut choice = Choice { candidate: scored[0].0, probability: 0.0, by_level: [0.0; 6] };
    for keys in scored.chunk_by(|(one, _), (next, _)| one.sense == next.sense) {
        let probability = keys.iter().map(|&(_, odds)| odds).sum::<f32>() / total;
        let (candidate, _) = keys.iter().fold(keys[0], |best, &key| if key.1 > best.1 { key } else { best });
        choice.by_level[dictionary.senses[candidate.sense].level.map_or(0, |level| level as usize - 1)] += probability;
        if probability > choice.probability {
            (choice.candidate, choice.probability) = (candidate, probability);
        }
    }
    Some(choice)
}
