//! Reads a learner's spelling mistakes as the words that were meant, so that they are traced, and are not graded as
//! rare words.

use crate::hash;
use crate::text::{Class, Corpus, Vocabulary, WordId, WordKind};
use std::ops::Range;

/// A shorter word is one slip away from too many others.
const MENDED_LENGTHS: Range<usize> = 4..24;
/// The Zipf frequency from which a word that the source lacks may be what was meant.
const COMMON_WORD: f32 = 3.5;

/// What a slip costs, in Zipf units. Learners leave letters out, swap them and double them far more often than they
/// add one or confuse two vowels, and they confuse other letters least.
const USUAL_SLIP: f32 = 0.0;
const RARER_SLIP: f32 = 0.7;
const RAREST_SLIP: f32 = 1.5;

/// Gives each misspelt token of `summary` the word that was meant. Its span stays.
pub fn mend_spelling(summary: &mut Corpus, source: &Vocabulary) {
    let Corpus { vocabulary, tokens, .. } = summary;
    let count = vocabulary.words().len() as WordId;
    let mend = |id: WordId| {
        let (word, key) = (vocabulary.word(id), vocabulary.key(id));
        let is_slip = word.kind == WordKind::Word
            && !word.class.contains(Class::NEGATION)
            && !word.entry.is_dictionary_word()
            && !word.entry.is_name();
        let meant = (is_slip && source.find(key).is_none()).then(|| meant(key, source)).flatten();
        meant.map_or(id, |key| vocabulary.intern_key(&key))
    };
    let mended: Vec<WordId> = (0..count).map(mend).collect();
    tokens.iter_mut().for_each(|token| token.word = mended[token.word as usize]);
}

/// Of the words that differ from `key` by one letter, or by the order of two: the source's, or else the likeliest.
pub fn meant(key: &str, source: &Vocabulary) -> Option<String> {
    if !key.is_ascii() || !MENDED_LENGTHS.contains(&key.len()) {
        return None;
    }
    let (mut spelling, mut best) = (String::new(), (f32::MIN, None));
    let mut consider = |cost: f32, parts: &[&str]| {
        spelling.clear();
        parts.iter().for_each(|part| spelling.push_str(part));
        let entry = source.lexicon.get(hash::word(&spelling));
        let frequency = if entry.is_dictionary_word() { entry.zipf() } else { 0.0 };
        let score = frequency + source.find(&spelling).map_or(0.0, |_| 10.0);
        if score > COMMON_WORD && score - cost > best.0 {
            best = (score - cost, Some(spelling.clone()));
        }
    };
    // The first letter is seldom the wrong one.
    for split in 1..=key.len() {
        let (head, tail) = key.split_at(split);
        let (wrong, after) = tail.split_at(tail.len().min(1));
        let (next, rest) = after.split_at(after.len().min(1));
        consider(if head.ends_with(wrong) { USUAL_SLIP } else { RARER_SLIP }, &[head, after]);
        consider(USUAL_SLIP, &[head, next, wrong, rest]);
        for letter in "abcdefghijklmnopqrstuvwxyz".split_inclusive(|_| true) {
            consider(USUAL_SLIP, &[head, letter, tail]);
            let are_vowels = [letter, wrong].iter().all(|one| "aeiouy".contains(one));
            consider(if are_vowels { RARER_SLIP } else { RAREST_SLIP }, &[head, letter, after]);
        }
    }
    best.1
}
