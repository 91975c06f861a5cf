//! What the tagger and the parser see of a token: small numbers, each of which picks a row of weights.

use crate::hash;
use crate::text::{Class, Shape, Token, Vocabulary, WordKind};

/// The commonest words, endings of three letters and endings of two that have numbers of their own, zero included.
pub const WORDS: usize = 2048;
pub const LONG_ENDINGS: usize = 512;
pub const SHORT_ENDINGS: usize = 192;
pub const CLASSES: usize = 192;
pub const LOOKS: usize = 64;
/// How many of the words are gists, and how many of the lexicon's classes.
pub const GIST_WORDS: usize = 256;
const GIST_CLASSES: usize = 120;
pub const GISTS: usize = GIST_WORDS + GIST_CLASSES + 8;

/// The default stands for what lies beyond either end of the sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clues {
    /// Its rank among the treebanks' words, or 0.
    pub word: u16,
    /// The word if it is very common, or else its class in the lexicon or its kind.
    pub gist: u16,
    pub long_ending: u16,
    pub short_ending: u8,
    pub class: u8,
    /// Its kind and capitals, and what those can mean in its place.
    pub look: u8,
    /// The hash of its stem, by which the parser finds its cluster.
    pub stem: u64,
}

/// The hash of a key's last `length` bytes.
#[inline]
pub fn ending(key: &str, length: usize) -> u64 {
    let letters = key.bytes().rev().take(length).fold(0, |letters, letter| letters << 8 | u64::from(letter));
    hash::mix(length as u64, letters)
}

/// Numbers for the hashes of words and endings: open addressing, with a slot holding a fingerprint above its number.
#[derive(Clone, Copy)]
pub struct Index(pub &'static [u32]);

impl Index {
    pub const SLOTS: usize = 8192;
    const NUMBER: u32 = 0xfff;

    /// The slot that holds the hash or would, and its fingerprint.
    #[inline]
    pub fn probe(slots: &[u32], hash: u64) -> (usize, u32) {
        let (mut slot, fingerprint) = ((hash >> 40) as usize % Self::SLOTS, hash as u32 & !Self::NUMBER);
        while slots[slot] != 0 && slots[slot] & !Self::NUMBER != fingerprint {
            slot = (slot + 1) % Self::SLOTS;
        }
        (slot, fingerprint)
    }

    #[inline]
    pub fn number(self, hash: u64) -> u16 {
        (self.0[Self::probe(self.0, hash).0] & Self::NUMBER) as u16
    }

    /// The clues of one sentence's tokens.
    pub fn gather(self, vocabulary: &Vocabulary, tokens: &[Token]) -> Vec<Clues> {
        let headline = is_headline(vocabulary, tokens);
        let mut opens = true;
        let clues = tokens.iter().map(|token| {
            let (word, key) = (vocabulary.word(token.word), vocabulary.key(token.word));
            let (entry, number) = (word.entry, self.number(word.hash));
            let capitals =
                u8::from(token.shape.contains(Shape::CAPITAL)) + u8::from(token.shape.contains(Shape::INNER_CAPITAL));
            let place = if headline { 2 } else { u8::from(opens) };
            let standing = match (entry.is_name(), entry.is_dictionary_word()) {
                (false, false) => u8::from(entry.is_known()),
                (true, false) => 2,
                (true, true) => 3,
                (false, true) => 4,
            };
            let (look, kind) = match word.kind {
                WordKind::Word => (16 + (capitals * 3 + place) * 5 + standing, 0),
                WordKind::Number => (1 + u8::from(key.bytes().any(|byte| byte.is_ascii_alphabetic())) + capitals, 1),
                WordKind::Address => (5, 2),
                WordKind::Clitic | WordKind::Mark => (6 + u8::from(word.length > 1), 3),
            };
            opens = word.kind == WordKind::Mark && (opens || matches!(key, "“" | ":"));
            let gist = match usize::from(number) {
                1..GIST_WORDS => usize::from(number),
                _ if kind == 0 && capitals > 0 && (place == 0 || standing < 4) => GIST_WORDS + 4,
                _ if kind > 0 => GIST_WORDS + kind,
                _ => GIST_WORDS + 8 + usize::from(entry.class()).min(GIST_CLASSES - 1),
            };
            Clues {
                word: number,
                gist: gist as u16,
                long_ending: self.number(ending(key, 3)),
                short_ending: self.number(ending(key, 2)) as u8,
                class: entry.class(),
                look,
                stem: vocabulary.stem_hash(word.stem),
            }
        });
        clues.collect()
    }
}

/// Whether a sentence is in Title Case or in capitals, so that a capital does not mark a name.
pub fn is_headline(vocabulary: &Vocabulary, tokens: &[Token]) -> bool {
    let mut capitalized = 0;
    for (before, token) in tokens.iter().zip(tokens.iter().skip(1)) {
        let word = vocabulary.word(token.word);
        if word.kind != WordKind::Word {
            continue;
        }
        if token.shape.contains(Shape::CAPITAL) {
            capitalized += usize::from(word.entry.is_dictionary_word() && !word.entry.is_name() && word.length > 1);
        } else if !word.class.contains(Class::MINOR) && !vocabulary.word(before.word).is("-") {
            return false;
        }
    }
    // "Write to Parliament." is no headline.
    capitalized > usize::from(tokens.last().is_some_and(|token| vocabulary.word(token.word).is(".")))
}
