//! The distinct words of a corpus. Each is looked up and stemmed once.

use super::Class;
use super::spelling::is_emoji;
use crate::hash::{self, Interner};
use crate::lexicon::{Entry, Lexicon, StemRule};

pub type WordId = u32;
/// Dense over a corpus, below [`Vocabulary::stem_count`].
pub type StemId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// Letters, with any inner apostrophes or an abbreviation's full stops.
    Word,
    /// "n't", "'s", "'ll" and the like.
    Clitic,
    /// Anything with a digit: "4.7", "1990s", "H2O".
    Number,
    /// A URL, a domain, a file name, an e-mail address, a handle or a hashtag.
    Address,
    /// Punctuation, symbols and emoji.
    Mark,
}

/// A distinct word, known by its key: lower case, without accents or ligatures, with `'` for any apostrophe, `“` and
/// `”` for opening and closing quotation marks of any style, `—` for any dash and `...` for any ellipsis.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// `hash::word` of the key.
    pub hash: u64,
    pub entry: Entry,
    pub stem: StemId,
    pub kind: WordKind,
    pub class: Class,
    /// A function word, a clitic or a mark.
    pub stop: bool,
    /// Characters in the key, at most 255.
    pub length: u8,
    /// Where its key ends in `Vocabulary::keys`.
    key_end: u32,
}

impl Word {
    /// Whether this is the word with that key. With a literal, it is one comparison.
    #[inline(always)]
    pub fn is(&self, key: &str) -> bool {
        self.hash == hash::word(key)
    }

    #[inline(always)]
    pub fn is_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.is(key))
    }
}

#[derive(Clone)]
pub struct Vocabulary {
    pub lexicon: Lexicon,
    ids: Interner,
    stems: Interner,
    words: Vec<Word>,
    /// Every key, end to end.
    keys: String,
    /// For each of the last words, which have no entry or stem yet, whether it is to be stemmed.
    waiting: Vec<bool>,
}

impl Vocabulary {
    pub fn new(lexicon: Lexicon, expected_words: usize) -> Self {
        Self {
            lexicon,
            ids: Interner::with_capacity(expected_words),
            stems: Interner::with_capacity(expected_words),
            words: Vec::with_capacity(expected_words),
            keys: String::with_capacity(8 * expected_words),
            waiting: Vec::new(),
        }
    }

    #[inline]
    pub fn word(&self, id: WordId) -> &Word {
        &self.words[id as usize]
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn stem_count(&self) -> usize {
        self.stems.len()
    }

    /// Names a stem in a way that holds across vocabularies.
    pub fn stem_hash(&self, stem: StemId) -> u64 {
        self.stems.key(stem)
    }

    pub fn find_stem(&self, stem_hash: u64) -> Option<StemId> {
        self.stems.get(stem_hash)
    }

    pub fn key(&self, id: WordId) -> &str {
        let start = id.checked_sub(1).map_or(0, |previous| self.word(previous).key_end);
        &self.keys[start as usize..self.word(id).key_end as usize]
    }

    pub fn find(&self, key: &str) -> Option<WordId> {
        self.ids.get(hash::word(key))
    }

    pub fn intern_key(&mut self, key: &str) -> WordId {
        let id = self.intern_whole(key);
        self.look_up_waiting();
        id
    }

    /// As [`Self::intern`], for a whole key.
    #[inline(never)]
    pub(super) fn intern_whole(&mut self, key: &str) -> WordId {
        self.intern(hash::word(key), false, &|keys| keys.push_str(key))
    }

    /// `write_key` appends the key with that hash, and is called only for a new word. `is_plain` saves checking
    /// that it is all ASCII letters. A new word has no entry or stem until [`Self::look_up_waiting`].
    #[inline(always)]
    pub(super) fn intern(&mut self, hash: u64, is_plain: bool, write_key: &dyn Fn(&mut String)) -> WordId {
        self.ids.get(hash).unwrap_or_else(|| self.add(hash, is_plain, write_key))
    }

    #[inline(never)]
    fn add(&mut self, hash: u64, is_plain: bool, write_key: &dyn Fn(&mut String)) -> WordId {
        let ((id, _), mut class, key_start) = (self.ids.intern(hash), Class::of(hash), self.keys.len());
        write_key(&mut self.keys);
        let key = &self.keys[key_start..];
        let plain = is_plain || key.bytes().all(|byte| byte.is_ascii_lowercase());
        let kind = if plain { WordKind::Word } else { kind_of(key) };
        if let Some(bare) = key.strip_suffix('.').filter(|_| !plain && kind == WordKind::Word).map(hash::word) {
            class |= Class::ABBREVIATION | Class::of(bare) & Class::TITLE;
        } else {
            class -= Class::TITLE;
            class.set(Class::ABBREVIATION, !plain && key.starts_with(is_emoji));
        }
        let stop = class.contains(Class::FUNCTION) || matches!(kind, WordKind::Clitic | WordKind::Mark);
        self.waiting.push(plain && !stop);
        let (entry, stem) = Default::default();
        let length = if plain { key.len() } else { key.chars().count() }.min(255) as u8;
        self.words.push(Word { hash, entry, stem, kind, class, stop, length, key_end: self.keys.len() as u32 });
        id
    }

    /// The lexicon is seldom in the processor's cache, and look-ups that come side by side wait for it together.
    #[inline(never)]
    pub(super) fn look_up_waiting(&mut self) {
        const TOGETHER: usize = 16;
        let first = self.words.len() - self.waiting.len();
        let mut key_start = first.checked_sub(1).map_or(0, |last| self.words[last].key_end as usize);
        for (words, are_stemmed) in self.words[first..].chunks_mut(TOGETHER).zip(self.waiting.chunks(TOGETHER)) {
            let mut rules = [StemRule::default(); TOGETHER];
            for (word, rule) in words.iter_mut().zip(&mut rules) {
                (word.entry, *rule) = self.lexicon.look_up(word.hash);
            }
            for ((word, rule), &is_stemmed) in words.iter_mut().zip(rules).zip(are_stemmed) {
                let key = &self.keys[std::mem::replace(&mut key_start, word.key_end as usize)..word.key_end as usize];
                (word.stem, _) = self.stems.intern(if is_stemmed { rule.hash(key, word.hash) } else { word.hash });
                if !word.entry.is_known() && word.kind == WordKind::Word {
                    word.entry = key.strip_suffix('.').map_or(word.entry, |bare| self.lexicon.get(hash::word(bare)));
                }
            }
        }
        self.waiting.clear();
    }
}

fn kind_of(key: &str) -> WordKind {
    let has = |test: fn(char) -> bool| key.chars().any(test);
    if matches!(key, "n't" | "'s" | "'ll" | "'re" | "'ve" | "'d" | "'m") {
        WordKind::Clitic
    } else if !has(char::is_alphanumeric) {
        WordKind::Mark
    } else if has(char::is_alphabetic) && (has(|c| matches!(c, '@' | '#' | '/' | '_')) || is_dotted_name(key)) {
        WordKind::Address
    } else if has(char::is_numeric) {
        WordKind::Number
    } else {
        WordKind::Word
    }
}

/// "example.org" or "main.rs", but not "u.s." or "4.7m".
fn is_dotted_name(key: &str) -> bool {
    key.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic))
        && !super::tokens::is_dotted_abbreviation(key)
}
