//! How long a summary may be.

use super::form::{FEWEST_WORDS, Fitness};
use crate::text::Corpus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// At most so many words.
    Words(u32),
    /// Exactly so many sentences, if the text has them.
    Sentences(u32),
}

/// What a summary, or a part of one, takes up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub words: u32,
    pub sentences: u32,
}

impl Size {
    pub fn of(corpus: &Corpus, sentences: impl IntoIterator<Item = usize>) -> Self {
        let one = |sentence: usize| Self { words: corpus.sentences[sentence].words, sentences: 1 };
        sentences.into_iter().map(one).fold(Self::default(), Self::plus)
    }

    pub fn plus(self, other: Self) -> Self {
        Self { words: self.words + other.words, sentences: self.sentences + other.sentences }
    }
}

impl Budget {
    /// A length that suits the prose. It grows as the root: about 110 words for 800, and 240 for 3,600.
    pub fn suiting(prose: Size) -> Self {
        let two_sentences = 2 * prose.words / prose.sentences.max(1);
        Self::Words(
            (4 * prose.words.isqrt()).min(prose.words / 3).max(two_sentences.min(prose.words * 2 / 3)).clamp(30, 1000),
        )
    }

    pub fn holds(self, size: Size) -> bool {
        match self {
            Self::Words(words) => size.words <= words,
            Self::Sentences(sentences) => size.sentences <= sentences,
        }
    }

    /// Whether a summary of this size is so short that worse sentences should be let in.
    pub fn is_unmet(self, size: Size) -> bool {
        match self {
            Self::Words(words) => size.words < words.div_ceil(2),
            Self::Sentences(sentences) => size.sentences < sentences,
        }
    }

    /// Only an exact count of sentences, at its last resort, is worth saying a thing twice.
    pub fn lets_repeat(self, standard: Fitness) -> bool {
        matches!(self, Self::Sentences(_)) && standard == Fitness::Fragment
    }

    /// Whether no sentence worth having could still be added.
    pub fn is_spent(self, size: Size) -> bool {
        !self.is_unmet(size) && !self.holds(size.plus(Size { words: FEWEST_WORDS, sentences: 1 }))
    }
}
