//! Where the source has each word. It is built once, so that tracing a summary never reads the whole source.

use super::words::{Family, UNSEEN, Words, family_hashes};
use crate::hash::Interner;
use crate::text::Corpus;
use std::ops::Range;

/// A longer sentence is searched in pieces, which bounds the work on a text without stops.
const LONGEST_PASSAGE: usize = 120;
/// A shorter source is too short to show that a word is common in it.
const FEWEST_PASSAGES: usize = 20;

/// A sentence, or a piece of a very long one.
#[derive(Clone)]
pub struct Passage {
    pub sentence: u32,
    pub words: Range<u32>,
}

/// A word of the source, and its passage.
#[derive(Clone, Copy, Default)]
pub struct Occurrence {
    pub passage: u32,
    pub position: u32,
}

pub struct SourceIndex {
    pub(super) words: Words,
    pub(super) passages: Vec<Passage>,
    /// By word of the vocabulary.
    pub families: Vec<Family>,
    ids: Interner,
    /// Sorted by family and then by position.
    occurrences: Vec<Occurrence>,
    /// Each family's first occurrence, and then the number of occurrences.
    starts: Vec<u32>,
    rarities: Vec<f32>,
}

impl SourceIndex {
    pub fn new(source: &Corpus) -> Self {
        let mut ids = Interner::with_capacity(source.vocabulary.stem_count());
        let families: Vec<_> = family_hashes(&source.vocabulary).into_iter().map(|hash| ids.intern(hash).0).collect();
        let words = Words::new(source, &families);
        let mut passages = Vec::with_capacity(source.sentences.len());
        for sentence in 0..source.sentences.len() {
            let Range { start, end } = words.of_sentence(sentence);
            let piece = |start: usize| start as u32..end.min(start + LONGEST_PASSAGE) as u32;
            let pieces = (start..end).step_by(LONGEST_PASSAGE).map(piece);
            passages.extend(pieces.map(|words| Passage { sentence: sentence as u32, words }));
        }

        // A counting sort, which fills each family's stretch from its end.
        let mut starts = vec![0; ids.len() + 1];
        words.families.iter().for_each(|&family| starts[family as usize] += 1);
        (1..starts.len()).for_each(|family| starts[family] += starts[family - 1]);
        let mut occurrences = vec![Occurrence::default(); words.families.len()];
        for (number, passage) in passages.iter().enumerate().rev() {
            for position in passage.words.clone().rev() {
                let start = &mut starts[words.families[position as usize] as usize];
                *start -= 1;
                occurrences[*start as usize] = Occurrence { passage: number as u32, position };
            }
        }
        let most = libm::logf(passages.len().max(FEWEST_PASSAGES) as f32);
        let rarity = |ends: &[u32]| 1.0 - libm::logf((ends[1] - ends[0]).max(1) as f32) / most;
        let rarities = starts.windows(2).map(|ends| rarity(ends).max(0.0)).collect();
        Self { words, passages, families, ids, occurrences, starts, rarities }
    }

    /// From 0, for a word in every passage, to 1 for one that is there once or not at all.
    pub fn rarity(&self, family: Family) -> f32 {
        self.rarities.get(family as usize).copied().unwrap_or(1.0)
    }

    pub(super) fn occurrences(&self, family: Family) -> &[Occurrence] {
        match self.starts.get(family as usize..) {
            Some([start, end, ..]) => &self.occurrences[*start as usize..*end as usize],
            _ => &[],
        }
    }

    /// The sentence of each occurrence, in order.
    pub fn sentences_with(&self, family: Family) -> impl ExactSizeIterator<Item = usize> {
        self.occurrences(family).iter().map(|found| self.passages[found.passage as usize].sentence as usize)
    }

    /// By word of a summary's vocabulary, its family in the source.
    pub fn families_in(&self, summary: &Corpus) -> Vec<Family> {
        family_hashes(&summary.vocabulary).into_iter().map(|hash| self.ids.get(hash).unwrap_or(UNSEEN)).collect()
    }
}
