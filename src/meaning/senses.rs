//! Chooses a word's sense: a log-linear model over WordNet's keys, whose probabilities add up to each sense's.
//!
//! It chooses the lemma and the part of speech too, so that it can overrule a wrong tag.

use super::surroundings::Surroundings;
use super::weights::{MEASURES, slot};
use super::{Context, MeaningSource, PartOfSpeech, Place, Reading, Sense};
use crate::lexicon::Level;
use crate::text::Shape;

/// A part of speech that fits the tag this much worse than another is not weighed.
const BEAM: f32 = 5.0;
/// How likely it must be that a word is harder here than it usually is.
const SURE: f32 = 0.85;

/// A key's fit with a vector of length 1 is their dot product times this.
pub const FIT_SCALE: f32 = 4.0;
/// How likely the chosen sense must be, for an everyday word to be called hard.
const LIKELY: f32 = 0.75;

/// A key that a word may have here.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub reading: Reading,
    pub sense: usize,
    pub key: usize,
}

#[derive(Clone, Copy)]
pub struct Features {
    /// The first are the key's fits with [`Surroundings::vectors`].
    pub measures: [f32; MEASURES],
    /// The last is the sense's own weight in today's English.
    pub slots: [u32; 17],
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
        let [touching_cues, near_cues, wide_cues] = around.count_cues(cues);
        let far_cues = cues.iter().filter(|&&cue| context.passage_cues.has(cue)).count().min(4) as f32;
        let fit = fit(context, place, reading, sense);
        let has_share = f32::from(first_sense.share > 0);
        let share = has_share * libm::logf((f32::from(sense.share) + 1.5) / 40.0);
        let has_preposition = cues.contains(&around.preposition);
        let tied_cues = around.tied_cues.iter().filter(|cue| cues.contains(cue)).count() as f32;
        // These learn where the tagger errs.
        let part_and_tag = (sense.part_of_speech as u64) << 8 | around.tag;
        let parts = [
            slot(16, part_and_tag, around.last_tag),
            slot(17, part_and_tag, around.next_tag),
            slot(18, part_and_tag, around.role),
        ];
        for (position, key) in dictionary.keys_of(id).enumerate() {
            let super::Key { hash, count, field, frames } = dictionary.keys[key];
            // Such a key is never packed, but training makes some by hiding counts.
            if position > 0 && count == 0 {
                continue;
            }
            let fits = dictionary.key_vectors.get(key).map_or([0.0; 4], |vector| {
                vector.dots(around.vectors.each_ref()).map(|dot| FIT_SCALE * dot / super::KEY_SCALE_STEPS)
            });
            let commonness = libm::logf(f32::from(count) + 1.0);
            let measures = [
                fits[0],
                fits[1],
                fits[2],
                fits[3],
                commonness,
                f32::from(count == 0),
                is_entry / f32::from(rank_in_part + 1),
                is_entry / f32::from(rank + 1),
                (1.0 - is_entry) / f32::from(rank_in_part + 1),
                1.0 / (position + 1) as f32,
                is_entry,
                is_beyond_entry,
                is_entry * level,
                share,
                has_share,
                has_share * commonness,
                has_share * is_entry / f32::from(rank_in_part + 1),
                touching_cues,
                near_cues,
                wide_cues,
                far_cues,
                f32::from(has_preposition),
                f32::from(cues.is_empty()),
                tied_cues,
                f32::from(sense.share) / 100.0,
                f32::from(reading.is_inflected),
            ];
            let slots = [
                fit,
                parts[0],
                parts[1],
                parts[2],
                slot(3, hash, before),
                slot(4, hash, after),
                slot(5, hash, word_before),
                slot(6, hash, word_after),
                slot(7, hash, around.tag),
                slot(8, hash, around.next_tag),
                slot(9, hash, around.last_tag),
                slot(10, field.into(), around.complement),
                slot(11, frames.into(), around.next_tag),
                slot(13, hash, around.role),
                slot(14, frames.into(), around.role),
                slot(15, hash, around.preposition.into()),
                slot(12, dictionary.sense_hash(id), 0),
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
    /// The sense's level, but above the word's `usual` one only as far as is fairly sure,
    /// and not at all on a doubtful sense.
    /// `belief` is the probability that the word or phrase is there at all.
    pub fn level(&self, own: Level, usual: Level, belief: f32) -> Level {
        let is_sure = |level: Level| belief * self.by_level[level as usize - 1..].iter().sum::<f32>() >= SURE;
        let own = if self.probability < LIKELY { own.min(usual) } else { own };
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
