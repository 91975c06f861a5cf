//! What the dictionary has for a written word, before its sentence is looked at.

use super::Dictionary;
use super::affixes::{AFFIXES, Affix};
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

/// Inflections that the lexicon lists only for common words.
const RARE_ENDINGS: [(&str, &str); 6] =
    [("iest", "y"), ("ier", "y"), ("est", ""), ("est", "e"), ("men", "man"), ("children", "child")];
/// Below this Zipf frequency, a word in -s may be a plural although the lexicon does not say so.
const RARE: f32 = 3.5;
/// No word is derived that has more letters.
const LONGEST_WORD: usize = 32;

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
        let root = || {
            let is_word = |root: &String| lexicon.get(hash::word(root)).is_dictionary_word();
            let rare = RARE_ENDINGS
                .iter()
                .filter_map(|(ending, restored)| Some([key.strip_suffix(ending)?, restored].concat()));
            lexicon.regular_root(key).map(|(root, _)| root).or_else(|| rare.filter(|root| root.len() > 3).find(is_word))
        };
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

    pub fn readings(&self) -> impl Iterator<Item = Reading> + use<> {
        let headwords = self.headwords.into_iter().enumerate();
        headwords
            .filter_map(|(place, headword)| Some(Reading { headword: headword?, is_inflected: place > 0, affix: None }))
    }
}

/// The roots from which a word that the dictionary lacks may be made.
pub fn derivations(dictionary: &Dictionary, lexicon: Lexicon, key: &str) -> Vec<Reading> {
    if key.len() > LONGEST_WORD {
        return Vec::new();
    }
    let of_affix = |affix: &'static Affix| {
        let forms = affix.roots(key).into_iter().map(|root| Form::of_key(dictionary, lexicon, &root));
        let fits = |reading: &Reading| {
            let senses = &dictionary.senses[dictionary.senses_of(reading.headword)];
            (!reading.is_inflected || affix.root == super::PartOfSpeech::Verb && affix.is_prefix())
                && senses.iter().any(|sense| affix.suits(sense))
        };
        forms.flat_map(|form| form.readings()).find(fits).map(|reading| Reading { affix: Some(affix), ..reading })
    };
    // "Stockmarket" and "manmade" are headwords with a space or a hyphen.
    let splits = (3..key.len().saturating_sub(2)).filter_map(|place| key.split_at_checked(place));
    let opened = splits.flat_map(|(start, end)| [" ", "-"].map(|joint| [start, joint, end].concat()));
    match opened.into_iter().find_map(|phrase| dictionary.reading_of(&phrase)) {
        Some(reading) => vec![reading],
        None => AFFIXES.iter().filter_map(of_affix).collect(),
    }
}

impl Dictionary {
    /// A headword, read as itself.
    pub(crate) fn reading_of(&self, headword: &str) -> Option<Reading> {
        Some(Reading { headword: self.headwords.find(headword)?, is_inflected: false, affix: None })
    }
}
