//! Finds the pairs of `easygist`'s `Links` in WordNet, and reads their poles from scales.txt.

use crate::wordnet::{Sense, WordNet};
use crate::words;
use anyhow::{Context, Result, ensure};
use easygist::PartOfSpeech;
use easygist::internals::hash;
use easygist::internals::meaning::links::{Link, Poles};
use std::collections::BTreeSet;

/// The Zipf frequency from which a learner or a text for learners may have a word.
const LEAST_FREQUENCY: f32 = 3.3;
/// WordNet's fields of groups and of places, as a noun's key starts.
const NAMED_FIELDS: [&str; 2] = ["1:14", "1:15"];
/// "Man" and "woman" or "parent" and "child" may well stand in sentences that agree.
const PEOPLE: &str = "1:18";
/// These tell of one event from its two sides.
const CONVERSES: [&str; 12] =
    ["buy", "sell", "lend", "borrow", "give", "take", "come", "go", "send", "receive", "import", "export"];

pub fn links(wordnet: &WordNet) -> BTreeSet<u32> {
    let mut links = BTreeSet::new();
    for (word, senses) in wordnet.words.iter().filter(|(word, _)| word.split(' ').all(is_common)) {
        for sense in senses.iter().filter(|sense| is_usual(sense, senses)) {
            if sense.is_capitalized {
                links.extend(aliases(wordnet, sense).map(|other| Link::Alias.hash(&plain(word), &plain(other))));
            } else if !word.contains(' ') && !sense.key.starts_with(PEOPLE) {
                let others = opposites(wordnet, sense).into_iter().filter(|other| {
                    other != word && !(CONVERSES.contains(other) && CONVERSES.contains(&word.as_str()))
                });
                links.extend(others.map(|other| Link::Opposite.hash(word, other)));
            }
        }
    }
    links
}

/// A line is a scale: the words at one end, a bar, and those at the other.
pub fn poles() -> Result<BTreeSet<u32>> {
    let mut poles = BTreeSet::new();
    for (scale, line) in crate::read_text("dictionary/scales.txt")?.lines().enumerate() {
        ensure!(scale < Poles::MOST_SCALES, "scales.txt has more than {} lines", Poles::MOST_SCALES);
        let (top, bottom) = line.split_once('|').with_context(|| format!("scales.txt:{}: no bar", scale + 1))?;
        for (end, words) in [(2 * scale, top), (2 * scale + 1, bottom)] {
            poles.extend(words.split_whitespace().map(|word| Poles::entry(hash::word(word), end as u8)));
        }
    }
    Ok(poles)
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('.', "")
}

fn is_common(word: &str) -> bool {
    words::entry(&plain(word)).zipf() >= LEAST_FREQUENCY
}

/// Whether it is the first of its part of speech, or has a fair share of the word's uses.
fn is_usual(sense: &Sense, all: &[Sense]) -> bool {
    let uses: u32 = all.iter().map(|other| u32::from(other.count)).sum();
    sense.number == 1 || sense.is_capitalized || sense.count > 1 && 12 * u32::from(sense.count) >= uses
}

/// The words of a place or a body, or of the one that an adjective is made from, and of the places that it lies in.
fn aliases<'a>(wordnet: &'a WordNet, sense: &'a Sense) -> impl Iterator<Item = &'a String> {
    let own = NAMED_FIELDS.iter().any(|field| sense.key.starts_with(field)).then_some(sense.synset);
    let mut synsets: Vec<usize> = wordnet.related(sense.synset, &["\\"]).chain(own).collect();
    for _ in 0..2 {
        let wholes: Vec<usize> = synsets.iter().flat_map(|&part| wordnet.related(part, &["#p"])).collect();
        synsets.extend(wholes);
    }
    let adjectives: Vec<usize> = synsets.iter().flat_map(|&synset| wordnet.related(synset, &["+"])).collect();
    synsets
        .into_iter()
        .chain(adjectives)
        .flat_map(|synset| &wordnet.synsets[synset].words)
        .filter(|word| word.split(' ').all(is_common))
}

/// Only the heads of WordNet's clusters have antonyms, so a word also takes those of the one that it is a kind of:
/// "huge" those of "large", and "grow" those of "increase".
fn opposites<'a>(wordnet: &'a WordNet, sense: &Sense) -> Vec<&'a str> {
    let mut antonyms: Vec<usize> = wordnet.related(sense.synset, &["!"]).collect();
    if antonyms.is_empty() {
        // Of verbs, only those of change: every way to move is a kind of "travel".
        let is_change = sense.part_of_speech == PartOfSpeech::Verb && sense.key.starts_with("2:30");
        let heads = wordnet.related(sense.synset, if is_change { &["@"] } else { &["&"] });
        antonyms.extend(heads.flat_map(|head| wordnet.related(head, &["!"])));
    }
    let mut synsets = antonyms.clone();
    if sense.key.starts_with("2:30") {
        synsets.extend(antonyms.iter().flat_map(|&antonym| wordnet.related(antonym, &["~"])));
    }
    let usual_words = |synset: usize| {
        wordnet.synsets[synset].words.iter().map(String::as_str).filter(move |word| {
            let senses = wordnet.senses(word);
            is_common(word) && senses.iter().any(|own| own.synset == synset && is_usual(own, senses))
        })
    };
    synsets.into_iter().flat_map(usual_words).collect()
}
