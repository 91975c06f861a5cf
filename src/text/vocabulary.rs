//! The distinct words of a corpus. Each is looked up and stemmed once.

use crate::hash::{self, Interner};
use crate::lexicon::{Entry, Lexicon};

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
    /// A URL, a domain, a file name or an e-mail address.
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
    /// A function word, a clitic or a mark.
    pub stop: bool,
    /// Characters in the key, at most 255.
    pub length: u8,
}

#[derive(Clone)]
pub struct Vocabulary {
    pub lexicon: Lexicon,
    ids: Interner,
    words: Vec<Word>,
}

impl Vocabulary {
    #[inline]
    pub fn word(&self, id: WordId) -> &Word {
        &self.words[id as usize]
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn find(&self, key: &str) -> Option<WordId> {
        self.ids.get(hash::word(key))
    }
}
