//! Marks a sentence that repeats the words of an earlier one.

use crate::hash::{self, Interner};
use crate::text::{Corpus, Junk, Shape, WordKind};

impl Corpus {
    /// Junk does not count as a first copy, so a sentence that a caption has already used stays prose.
    pub(super) fn mark_duplicates(&mut self) {
        let mut seen = Interner::with_capacity(self.sentences.len());
        for sentence in 0..self.sentences.len() {
            if self.sentences[sentence].is_prose() && !seen.intern(self.wording_hash(sentence)).1 {
                self.sentences[sentence].junk = Some(Junk::Duplicate);
            }
        }
    }

    /// Leaves out case and punctuation, but not a sign that changes a number: "-5", "£5", "5%".
    fn wording_hash(&self, sentence: usize) -> u64 {
        let tokens = self.tokens_of(sentence);
        let mut state = 0;
        for (index, token) in tokens.iter().enumerate() {
            let word = self.word(token);
            let is_sign = || {
                let touches_number = |next: &crate::text::Token| {
                    self.word(next).kind == WordKind::Number && !next.shape.contains(Shape::SPACED)
                };
                word.is("%") || !word.is("“") && !word.is("(") && tokens.get(index + 1).is_some_and(touches_number)
            };
            if word.kind != WordKind::Mark || is_sign() {
                state = hash::mix(state, word.hash);
            }
        }
        state
    }
}
