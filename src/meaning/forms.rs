//! What the dictionary has for a written word, before its sentence is looked at.

use super::Dictionary;
use super::affixes::Affix;
use super::vectors::Packed;
use crate::hash;
use crate::lexicon::{Entry, Level, Lexicon, Readings};

const INFLECTED: Readings = Readings::PLURAL
    .union(Readings::THIRD_PERSON)
    .union(Readings::PAST)
    .union(Readings::PAST_PARTICIPLE)
    .union(Readings::PRESENT_PARTICIPLE)
    .union(Readings::COMPARATIVE)
    .union(Readings::SUPERLATIVE);

/// Below this Zipf frequency, a word in -s may be a plural although the lexicon does not say so.
const RARE: f32 = 3.5;

/// One way to read a word or phrase.
#[derive(Clone, Copy)]
pub struct Reading {
    pub headword: u32,
    pub is_inflected: bool,
    /// What the word adds to the headword, if the dictionary has only its root.
    pub affix: Option<&'static Affix>,
}

/// The arrays are for the word itself, then for the words of which it may be an inflection: "leaves", "leaf", "leave".
#[derive(Clone, Copy, Default)]
pub struct Form {
    /// 0 where there is no such word.
    pub hashes: [u64; 3],
    headwords: [Option<u32>; 3],
    pub starts_phrase: bool,
    /// The level of its hardest sense.
    pub hardest: Option<Level>,
    /// Its own, or its lemma's.
    pub vector: Option<Packed>,
}

/// What a word may be an inflection of.
fn lemmas(lexicon: Lexicon, key: &str, entry: Entry) -> [Option<String>; 2] {
    let readings = lexicon.readings(entry);
    let without_s = || key.strip_suffix('s').filter(|root| root.len() > 1 && !root.ends_with('s')).map(str::to_owned);
    if readings.intersects(INFLECTED) {
        [
            Some(lexicon.lemma(key)),
            readings.contains(Readings::PLURAL | Readings::THIRD_PERSON).then(without_s).flatten(),
        ]
    } else if readings.is_empty() {
        let root = || lexicon.regular_root(key).map(|(root, _)| root);
        let listed = Some(lexicon.lemma(key)).filter(|lemma| lemma != key);
        [listed.or_else(|| (!entry.is_name() && key.len() > 4).then(root).flatten()), without_s()]
    } else {
        [None, (entry.zipf() < RARE).then(without_s).flatten()]
    }
}

impl Form {
    pub fn new(dictionary: &Dictionary, lexicon: Lexicon, key: &str, entry: Entry) -> Self {
        let mut form = Self { hashes: [hash::word(key), 0, 0], ..Self::default() };
        for (place, lemma) in (1..).zip(lemmas(lexicon, key, entry)) {
            let new = lemma.map(|lemma| hash::word(&lemma)).filter(|lemma| !form.hashes.contains(lemma));
            form.hashes[place] = new.unwrap_or(0);
        }
        for (place, path) in form.hashes.into_iter().enumerate().filter(|&(_, path)| path != 0) {
            let node = dictionary.headwords.node(path);
            form.headwords[place] = node.headword;
            form.starts_phrase |= node.continues;
            let Some(headword) = node.headword else { continue };
            let levels = dictionary.senses[dictionary.senses_of(headword)].iter().map(|sense| sense.level);
            form.hardest = levels.fold(form.hardest, Option::max);
            form.vector = form.vector.or_else(|| dictionary.word_vectors.get(headword as usize));
        }
        form
    }

    /// For a word that is no token of the text, such as "email" for "e-mail".
    pub fn of_key(dictionary: &Dictionary, lexicon: Lexicon, key: &str) -> Self {
        Self::new(dictionary, lexicon, key, lexicon.get(hash::word(key)))
    }

    /// The hash of its likeliest lemma.
    #[inline]
    pub fn lemma(&self) -> u64 {
        self.hashes[1..].iter().copied().find(|&lemma| lemma != 0).unwrap_or(self.hashes[0])
    }

    /// The field of meaning of its lemma's commonest sense.
    pub fn field(&self, dictionary: &Dictionary) -> u8 {
        let first_key = |reading: Reading| dictionary.keys_of(dictionary.senses_of(reading.headword).start).start;
        self.readings().last().map_or(0, |reading| dictionary.keys[first_key(reading)].field)
    }

    pub fn readings(&self) -> impl Iterator<Item = Reading> + use<> {
        let headwords = self.headwords.into_iter().enumerate();
        headwords
            .filter_map(|(place, headword)| Some(Reading { headword: headword?, is_inflected: place > 0, affix: None }))
    }
}

impl Dictionary {
    /// A headword, read as itself.
    pub(crate) fn reading_of(&self, headword: &str) -> Option<Reading> {
        Some(Reading { headword: self.headwords.find(headword)?, is_inflected: false, affix: None })
    }
}
