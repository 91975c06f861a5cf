//! A vector for each of a headword's keys, summed from the words that describe it and shifted by training.

use crate::assemble::{Key, Sense};
use crate::{Entry, Learned, WordNet, words};
use anyhow::Result;
use easygist::internals::hash;
use easygist::internals::meaning::dictionary::key_hash;
use easygist::internals::meaning::vectors::{Codes, Packed};
use easygist::internals::meaning::{KEY_SCALE_STEPS, Vector};
use easygist::internals::model_file::{Format, Reader, leak};
use std::collections::HashMap;

/// Sections: the lemmas, a line each; their scales; their codes. train/vectors.py writes it.
const FORMAT: Format = Format { kind: b"vect", version: 1 };

pub struct WordVectors(HashMap<&'static str, (Codes, u8)>);

impl WordVectors {
    pub fn read() -> Result<Self> {
        let mut reader = Reader::new(leak(&crate::read("models/vectors.bin")?), FORMAT);
        let (lemmas, scales, codes) = (str::from_utf8(reader.slice())?, reader.slice::<u8>(), reader.slice::<u8>());
        Ok(Self(lemmas.lines().zip(codes.as_chunks().0.iter().copied().zip(scales.iter().copied())).collect()))
    }

    pub fn get(&self, lemma: &str) -> Option<(Codes, u8)> {
        self.0.get(lemma).copied()
    }

    fn sum(&self, text: &str) -> Vector {
        let mut sum = Vector::default();
        for word in words::ordinary(&text.to_lowercase()) {
            if let Some((codes, scale)) = self.get(word).or_else(|| self.get(&words::lemma(word))) {
                sum.add_packed(Packed { codes, scale: scale.into() }, 1.0);
            }
        }
        sum
    }
}

/// The weighted sum of some vectors' directions.
fn blend(parts: impl IntoIterator<Item = (Vector, f32)>) -> Vector {
    let mut sum = Vector::default();
    parts.into_iter().for_each(|(vector, weight)| sum.add(&vector, weight * vector.inverse_length()));
    sum
}

pub struct SenseVectors<'a> {
    words: &'a WordVectors,
    wordnet: &'a WordNet,
    /// By synset: its words, its definition and its examples.
    synsets: Vec<Vector>,
}

impl<'a> SenseVectors<'a> {
    pub fn new(words: &'a WordVectors, wordnet: &'a WordNet) -> Self {
        let describe = |synset: &crate::wordnet::Synset| {
            let texts = [(&synset.words.join(" "), 0.7), (&synset.definition, 1.0), (&synset.examples, 0.7)];
            blend(texts.map(|(text, weight)| (words.sum(text), weight)))
        };
        Self { words, wordnet, synsets: wordnet.synsets.iter().map(describe).collect() }
    }

    fn of_key(&self, key: &Key, entry: Option<&Entry>) -> Vector {
        let mut parts = Vec::new();
        if let Some(synset) = key.sense.map(|sense| sense.synset) {
            let pointers = self.wordnet.synsets[synset].pointers.iter();
            parts
                .extend([(self.synsets[synset], 1.0), (blend(pointers.map(|to| (self.synsets[to.target], 1.0))), 1.0)]);
        }
        if let Some(entry) = entry {
            parts.extend([
                (self.words.sum(&format!("{} {}", entry.meaning, entry.hint)), 0.6),
                (self.words.sum(&entry.cues), 1.0),
            ]);
        }
        blend([(blend(parts), 1.0)])
    }

    /// Only the differences from a headword's first key matter, so only those are stored. Where the tag settles it, none is.
    pub fn of_headword(
        &self,
        word: &str,
        senses: &[Sense],
        entries: &[Entry],
        learned: &Learned,
    ) -> Vec<Option<(Codes, u8)>> {
        let keys: Vec<_> = senses.iter().flat_map(|sense| sense.keys.iter().map(move |key| (key, sense))).collect();
        let ordinary = senses.iter().filter(|sense| sense.level.is_some());
        let mut parts: Vec<_> = ordinary.flat_map(|sense| vec![sense.part_of_speech; sense.keys.len()]).collect();
        parts.sort();
        if parts.windows(2).all(|pair| pair[0] != pair[1]) {
            return vec![None; keys.len()];
        }
        let shifted = |&(key, sense): &(&Key, &Sense)| {
            let entry = sense.entry().map(|row| &entries[row]);
            let name = sense.keys[0].sense.map(|key| &key.key).or(entry.map(|entry| &entry.meaning));
            let mut vector = self.of_key(key, entry);
            vector.add(&learned.shift(key_hash(hash::word(word), name.map_or("", String::as_str))), 1.0);
            vector
        };
        let first = shifted(&keys[0]);
        let store = |mut vector: Vector| {
            vector.add(&first, -1.0);
            let (codes, scale) = vector.quantize();
            Some((codes, (scale * KEY_SCALE_STEPS).round() as u8)).filter(|&(_, scale)| scale > 0)
        };
        keys.iter().map(shifted).map(store).collect()
    }
}
