//! Chooses the passages that a stretch of the summary may come from.
//!
//! A source sentence that supplies only function words is dropped in the end, so only content words are looked up.
//! Each brings in its few best passages, and Viterbi's lattice stays small however long the source is.

use super::index::{Occurrence, SourceIndex};
use super::words::Text;
use std::ops::Range;

const PASSAGES_FOR_EACH_WORD: usize = 6;
/// So many occurrences of a word are looked at. A word that has more says next to nothing of where a phrase is from.
const MOST_OCCURRENCES: usize = 4096;
/// The words of a very long summary share this many, so that it is still traced in seconds.
const OCCURRENCES_IN_ALL: usize = 1 << 26;
/// In so many function words in a row, the rarest is looked up too: "to be or not to be" can be copied.
const FUNCTION_RUN: usize = 4;
/// What a word's passage gains for each neighbour that it has in the same place, up to this many on each side.
const NEIGHBOUR: (f32, usize) = (0.4, 3);

pub struct Shortlister<'a> {
    index: &'a SourceIndex,
    summary: Text<'a>,
    most_occurrences: usize,
    /// For each passage; all zero between calls.
    scores: Vec<f32>,
}

impl<'a> Shortlister<'a> {
    pub fn new(index: &'a SourceIndex, summary: Text<'a>) -> Self {
        let most_occurrences = MOST_OCCURRENCES.min(OCCURRENCES_IN_ALL / summary.words.families.len().max(1));
        Self { index, summary, most_occurrences, scores: vec![0.0; index.passages.len()] }
    }

    /// In the source's order.
    pub fn passages(&mut self, stretch: Range<usize>) -> Vec<u64> {
        let keys = self.keys(stretch.clone());
        for &word in &keys {
            let rarity = self.index.rarity(self.summary.words.families[word]);
            for in_passage in self.by_passage(word) {
                let neighbours = in_passage.iter().map(|found| self.neighbours(word, found, &stretch)).max();
                let score = 0.2 + rarity + NEIGHBOUR.0 * neighbours.unwrap_or(0) as f32;
                self.scores[in_passage[0].passage as usize] += score;
            }
        }
        let mut chosen = Vec::new();
        for &word in &keys {
            // Best first; of two equals, the earlier.
            let mut best = [(0.0, 0); PASSAGES_FOR_EACH_WORD];
            for passage in self.by_passage(word).map(|found| found[0].passage) {
                let score = self.scores[passage as usize];
                if score > best[PASSAGES_FOR_EACH_WORD - 1].0 {
                    let rank = best.partition_point(|&(other, _)| other >= score);
                    best.copy_within(rank..PASSAGES_FOR_EACH_WORD - 1, rank + 1);
                    best[rank] = (score, passage);
                }
            }
            chosen.extend(best.iter().filter(|(score, _)| *score > 0.0).map(|&(_, passage)| u64::from(passage)));
        }
        for &word in &keys {
            self.occurrences(word).iter().for_each(|found| self.scores[found.passage as usize] = 0.0);
        }
        chosen.sort_unstable();
        chosen.dedup();
        chosen
    }

    /// The words to look up.
    fn keys(&self, stretch: Range<usize>) -> Vec<usize> {
        let words: Vec<usize> = stretch.collect();
        let is_content = |word: &usize| !self.summary.entry(*word).stop;
        let mut keys: Vec<usize> = words.iter().copied().filter(is_content).collect();
        let shortest = if keys.is_empty() { 1 } else { FUNCTION_RUN };
        for run in words.split(is_content).filter(|run| run.len() >= shortest) {
            let rarest = |chunk: &[usize]| {
                let found = chunk.iter().copied().filter(|&word| !self.occurrences(word).is_empty());
                found.min_by_key(|&word| self.occurrences(word).len())
            };
            keys.extend(run.chunks(FUNCTION_RUN).filter_map(rarest));
        }
        keys
    }

    fn occurrences(&self, word: usize) -> &'a [Occurrence] {
        let all = self.index.occurrences(self.summary.words.families[word]);
        &all[..all.len().min(self.most_occurrences)]
    }

    fn by_passage(&self, word: usize) -> impl Iterator<Item = &'a [Occurrence]> + use<'a> {
        self.occurrences(word).chunk_by(|a, b| a.passage == b.passage)
    }

    /// How many of the words around `word` stand around `found` too.
    fn neighbours(&self, word: usize, found: &Occurrence, stretch: &Range<usize>) -> usize {
        let (own, theirs) = (&self.summary.words.families, &self.index.words.families);
        let position = found.position as usize;
        let before = own[stretch.start..word].iter().rev().zip(theirs[..position].iter().rev());
        let after = own[word + 1..stretch.end].iter().zip(&theirs[position + 1..]);
        let is_same = |(own, theirs): &(&u32, &u32)| own == theirs;
        before.take(NEIGHBOUR.1).take_while(is_same).count() + after.take(NEIGHBOUR.1).take_while(is_same).count()
    }
}
