//! What a sentence asks of one reader, counted in hard words. What they already know costs nothing.

use super::knob;
use crate::easiness::Reading;
use crate::lexicon::Level;
use crate::text::Corpus;

pub struct Reader<'a> {
    pub reading: &'a mut Reading,
    pub level: Level,
    /// How much content they would give up for ease, from 0 to 1.
    pub easiness: f32,
}

impl Reader<'_> {
    /// The price of one hard word, in words of a good summary.
    pub fn price(&self) -> f32 {
        self.easiness * (knob("P1", 5.9) + knob("P2", 1.5) * self.easiness)
    }

    /// A word costs more the further it lies above the reader's level, up to a limit: an unknown word is just unknown.
    pub fn word_burden(&mut self, corpus: &Corpus, sentence: usize) -> f32 {
        let limit = self.level.limit() - knob("EDGE", 0.25);
        let slope = knob("SLOPE", 2.0);
        self.reading
            .word_levels(corpus, sentence)
            .flatten()
            .map(|level| (slope * (level - limit)).clamp(0.0, 1.0))
            .sum()
    }

    /// The cost of a sentence whose build as a whole lies above the reader's level. This parses it.
    pub fn syntax_burden(&mut self, corpus: &Corpus, sentence: usize) -> f32 {
        let excess = (self.reading.difficulty(corpus, sentence) - self.level.limit()).max(0.0);
        knob("SYN", 0.02) * excess * corpus.sentences[sentence].words as f32
    }
}
