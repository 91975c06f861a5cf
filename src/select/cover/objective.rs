//! What a summary is worth: what it covers, less what it asks of the reader and what it loses out of context.
//!
//! Every bonus and loss is stated in words of a good summary, so that it weighs the same in any text.

use super::burden::Reader;
use super::draft::Draft;
use super::opening::opening_merit;
use super::referents::Referents;
use super::ties::{Ties, grammar_loss};
use crate::salience::coverage::Coverage;
use crate::select::queue::{Queue, in_order};
use crate::select::{Pool, Size};

/// A text is cut into parts of about this many words, and a summary gains by drawing on each.
const WORDS_IN_PART: u32 = 700;
const PART_BONUS: f32 = 3.0;
/// For the best opening that there could be.
const OPENING_BONUS: f32 = 20.0;
/// For each person or thing that comes unintroduced.
const STRANGER_LOSS: f32 = 3.0;

pub struct Objective<'a> {
    pool: &'a Pool<'a>,
    coverage: &'a Coverage,
    reader: Reader<'a>,
    pub draft: Draft<'a>,
    referents: Referents,
    /// By sentence, its worth alone, and what the query and the reader add to it or take from it.
    alone: &'a [f32],
    bonus: Vec<f32>,
    /// For the sentences that have been examined.
    ties: Vec<Option<Ties>>,
    /// The worth of one word of a good summary.
    unit: f32,
    /// The price of a hard word, in that unit.
    price: f32,
    /// How much the opening and the introductions count.
    framing: f32,
}

impl<'a> Objective<'a> {
    pub fn new(
        pool: &'a Pool,
        coverage: &'a Coverage,
        alone: &'a [f32],
        emphasis: Option<&[f32]>,
        mut reader: Reader<'a>,
    ) -> Self {
        let Pool { corpus, budget, ref sentences, .. } = *pool;
        let words = |sentence: usize| corpus.sentences[sentence].words as f32;
        let mut bonus = vec![0.0; alone.len()];
        let least =
            emphasis.map_or(1.0, |emphasis| sentences.iter().map(|&sentence| emphasis[sentence]).fold(1.0, f32::min));
        // The price of hard words must not crowd out what makes a summary easy to follow, but an answer may.
        let framing = least * (1.0 + 2.0 * reader.easiness);
        if let Some(emphasis) = emphasis {
            sentences
                .iter()
                .for_each(|&sentence| bonus[sentence] = alone[sentence] * (emphasis[sentence] / least - 1.0));
        }

        let worth = |sentence: usize| alone[sentence] + bonus[sentence];
        let mut best: Queue =
            sentences.iter().map(|&sentence| (worth(sentence) / (words(sentence) + 5.0), sentence)).collect();
        let (mut size, mut total) = (Size::default(), 0.0);
        while let Some(sentence) = best.pop().filter(|_| budget.holds(size)) {
            (size, total) = (size.plus(Size::of(corpus, [sentence])), total + worth(sentence));
        }
        let unit = total / size.words.max(1) as f32;

        let all_words = Size::of(corpus, sentences.iter().copied()).words;
        let price = reader.price(size.words as f32 / all_words as f32);
        if price > 0.0 {
            let burdens: Vec<f32> =
                sentences.iter().map(|&sentence| reader.word_burden(corpus.sentence(sentence))).collect();
            // Against the text's usual burden, so that leaving the length unused gains nothing.
            let usual = burdens.iter().sum::<f32>() / all_words as f32;
            for (&sentence, burden) in sentences.iter().zip(burdens) {
                bonus[sentence] += unit * price * (usual * words(sentence) - burden);
            }
        }

        let mut draft = Draft::new(corpus, coverage);
        let parts = (all_words / WORDS_IN_PART).min(size.sentences / 2);
        if parts > 1 && corpus.sources.len() == 1 {
            draft.reward_parts(sentences, parts as usize, unit * PART_BONUS);
        }
        Self {
            pool,
            coverage,
            reader,
            draft,
            referents: Referents::new(corpus),
            alone,
            bonus,
            ties: vec![None; alone.len()],
            unit,
            price,
            framing,
        }
    }

    /// The most that a sentence can gain.
    pub fn ceiling(&self, sentence: usize) -> f32 {
        self.alone[sentence] + self.bonus[sentence] + self.draft.part_worth
    }

    /// Adds a sentence to the draft, and gives the gain.
    pub fn push(&mut self, sentence: usize) -> f32 {
        let own = self.ties[sentence].unwrap_or_default();
        let in_draft = |other: usize| self.ties.get(other).copied().flatten().filter(|_| self.draft.has(other));
        let backward = in_draft(sentence.wrapping_sub(1)).map_or(-own.to_previous, |previous| previous.to_next);
        let forward = in_draft(sentence + 1).map_or(-own.to_next, |next| next.to_previous);
        self.draft.push(sentence) + self.bonus[sentence] + self.unit * (backward + forward)
    }

    /// Counts a sentence's faults from now on, and says whether they are new. This parses it, so it waits until the
    /// sentence is about to be taken.
    pub fn examine(&mut self, sentence: usize) -> bool {
        if self.ties[sentence].is_some() {
            return false;
        }
        let corpus = self.pool.corpus;
        let ties = *self.ties[sentence].insert(Ties::of(corpus, sentence));
        let grammar = grammar_loss(corpus.sentence(sentence));
        let syntax = self.price * self.reader.syntax_burden(corpus.sentence(sentence));
        self.bonus[sentence] -= self.unit * (ties.to_page + grammar + syntax);
        true
    }

    /// Makes these sentences the draft, and gives their gain.
    pub fn restart(&mut self, sentences: &[usize]) -> f32 {
        self.draft.truncate(0);
        sentences.iter().for_each(|&sentence| _ = self.examine(sentence));
        sentences.iter().map(|&sentence| self.push(sentence)).sum()
    }

    pub fn opening_merit(&self, sentence: usize) -> f32 {
        opening_merit(self.pool.corpus, self.coverage, sentence)
    }

    /// The worth of a whole summary, which also counts how it opens and whether it introduces what it speaks of.
    pub fn value(&mut self, sentences: &[usize]) -> f32 {
        let (corpus, ordered) = (self.pool.corpus, in_order(sentences));
        let runs = ordered.chunk_by(|&a, &b| corpus.sentences[a].document == corpus.sentences[b].document);
        let opening = runs.map(|run| self.opening_merit(run[0])).fold(0.0, f32::max);
        let strangers = self.referents.strangers(corpus, &ordered) as f32;
        self.restart(sentences) + self.unit * self.framing * (OPENING_BONUS * opening - STRANGER_LOSS * strangers)
    }
}
