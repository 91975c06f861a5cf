//! What a sentence asks of one reader, counted in hard words. What they already know costs nothing.

use crate::annotate::{SentenceView, TokenView};
use crate::easiness::Grader;
use crate::lexicon::Learner;
use crate::rewrite::{Rewrite, words_too_many};

/// The share of a sentence's words too many that rewriting usually leaves.
const LEFT_TOO_MANY: f32 = 0.5;

pub struct Reader<'a> {
    pub grader: &'a mut Grader,
    pub learner: &'a Learner,
    /// How much content they would give up for ease, from 0 to 1.
    pub easiness: f32,
}

impl Reader<'_> {
    /// The price of one hard word, in words of a good summary that takes this share of its text. A small share leaves
    /// much to choose from, so a lower price has the same effect.
    /// Reports of one event say the same in many ways, so there a lower price has the same effect too.
    pub fn price(&self, share: f32, is_one_document: bool) -> f32 {
        let (base, growth) = if is_one_document { (5.1, 25.0) } else { (6.0, 3.0) };
        self.easiness * (base + growth * self.easiness) * share.clamp(0.02, 0.25).sqrt().sqrt()
    }

    /// A word at the very edge of the reader's level counts a half, since levels are estimates. One far above it
    /// counts more than one.
    fn burden_of(&self, difficulty: f32) -> f32 {
        let excess = difficulty - self.learner.level.limit();
        (0.5 + 2.0 * excess).clamp(0.0, 1.0) + 0.25 * (excess - 1.5).max(0.0)
    }

    /// Of the tokens that `counts` accepts.
    fn burden_among(&self, sentence: SentenceView, counts: impl Fn(TokenView) -> bool) -> f32 {
        let (category_of, edge) = (sentence.categorizer(), self.learner.level.limit() - 0.25);
        let may_be_hard = |token: &TokenView| !token.word().stop & (token.word().entry.difficulty() > edge);
        let difficulty = |token: TokenView| {
            category_of(token).difficulty().filter(|_| counts(token) && !self.learner.knows(|| token.lemma()))
        };
        sentence.tokens().filter(may_be_hard).filter_map(difficulty).map(|own| self.burden_of(own)).sum()
    }

    pub fn word_burden(&self, sentence: SentenceView) -> f32 {
        self.burden_among(sentence, |_| true)
    }

    /// The burden of the words that a rewrite takes away.
    pub fn relief(&self, sentence: SentenceView, rewrite: &Rewrite) -> f32 {
        self.burden_among(sentence, |token| rewrite.removes(token.token().span))
    }

    /// The cost of a sentence whose build as a whole lies above the reader's level. This parses it.
    pub fn syntax_burden(&mut self, sentence: SentenceView, rewrite: Option<&Rewrite>) -> f32 {
        let difficulty = match rewrite.and_then(|rewrite| rewrite.parts.as_deref()) {
            Some(parts) => self.grader.difficulty_of_wording(parts),
            None => self.grader.difficulty(sentence),
        };
        0.02 * (difficulty - self.learner.level.limit()).max(0.0) * sentence.words() as f32
    }

    /// By how many words a sentence is still too long when it has been rewritten, or is likely to be.
    pub fn excess_length(&self, sentence: SentenceView, rewrite: Option<&Rewrite>) -> f32 {
        let likely = || LEFT_TOO_MANY * words_too_many(sentence, self.learner.level) as f32;
        rewrite.map_or_else(likely, |rewrite| rewrite.words_too_many as f32)
    }
}
