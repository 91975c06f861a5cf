//! What a sentence asks of one reader, counted in hard words. What they already know costs nothing.

use crate::annotate::SentenceView;
use crate::easiness::Grader;
use crate::lexicon::Level;

pub struct Reader<'a> {
    pub grader: &'a mut Grader,
    pub level: Level,
    /// How much content they would give up for ease, from 0 to 1.
    pub easiness: f32,
}

impl Reader<'_> {
    /// The price of one hard word, in words of a good summary that takes this share of its text. A small share leaves
    /// much to choose from, so a lower price has the same effect.
    /// Reports of one event say the same in many ways, so there a lower price has the same effect too.
    pub fn price(&self, share: f32, is_one_document: bool) -> f32 {
        let growth = if is_one_document { 22.0 } else { 3.0 };
        self.easiness * (6.0 + growth * self.easiness) * share.clamp(0.02, 0.25).sqrt().sqrt()
    }

    /// A word at the very edge of the reader's level counts a half, since levels are estimates. One far above it
    /// counts more than one.
    pub fn word_burden(&mut self, sentence: SentenceView) -> f32 {
        let limit = self.level.limit();
        sentence
            .categories()
            .iter()
            .filter_map(|category| category.difficulty())
            .map(|level| (0.5 + 2.0 * (level - limit)).clamp(0.0, 1.0) + 0.25 * (level - limit - 1.5).max(0.0))
            .sum()
    }

    /// The cost of a sentence whose build as a whole lies above the reader's level. This parses it.
    pub fn syntax_burden(&mut self, sentence: SentenceView) -> f32 {
        let excess = (self.grader.difficulty(sentence) - self.level.limit()).max(0.0);
        0.02 * excess * sentence.words() as f32
    }
}
