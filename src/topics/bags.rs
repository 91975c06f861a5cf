//! What the sampler reads: sentences or passages as bags of word ids.

use crate::text::{Corpus, StemId, Word, WordKind};
use std::ops::Range;

/// Whether a word can say what a text is about.
pub fn is_topical(word: &Word) -> bool {
    word.kind == WordKind::Word && !word.stop && word.length > 1
}

/// The stems of a sentence's topical words.
pub fn topical_stems(corpus: &Corpus, sentence: usize) -> impl Iterator<Item = StemId> {
    corpus.words_of(sentence).filter(|word| is_topical(word)).map(|word| word.stem)
}

/// Bags of words, renumbered densely in order of first appearance. Each bag is sorted, so repeats are neighbours.
#[derive(Clone, Debug, Default)]
pub struct Bags {
    words: Vec<u32>,
    ends: Vec<u32>,
    /// For each of the caller's ids, its dense id plus one, or zero.
    dense_ids: Vec<u32>,
    vocabulary: u32,
}

impl Bags {
    /// One bag for each prose sentence.
    pub fn of_prose(corpus: &Corpus) -> Self {
        corpus.prose().map(|sentence| topical_stems(corpus, sentence)).collect()
    }

    pub fn push(&mut self, words: impl IntoIterator<Item = u32>) {
        let start = self.words.len();
        for word in words {
            if word as usize >= self.dense_ids.len() {
                self.dense_ids.resize(word as usize + 1, 0);
            }
            let id = &mut self.dense_ids[word as usize];
            if *id == 0 {
                self.vocabulary += 1;
                *id = self.vocabulary;
            }
            self.words.push(*id - 1);
        }
        self.words[start..].sort_unstable();
        self.ends.push(self.words.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// How many distinct words there are.
    pub fn vocabulary(&self) -> usize {
        self.vocabulary as usize
    }

    /// The words of all the bags, one after another.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// Where a bag lies in [`Self::words`].
    #[inline]
    pub fn range(&self, bag: usize) -> Range<usize> {
        bag.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize)..self.ends[bag] as usize
    }

    #[inline]
    pub fn get(&self, bag: usize) -> &[u32] {
        &self.words[self.range(bag)]
    }
}

impl<Bag: IntoIterator<Item = u32>> FromIterator<Bag> for Bags {
    fn from_iter<I: IntoIterator<Item = Bag>>(all: I) -> Self {
        let mut bags = Self::default();
        all.into_iter().for_each(|bag| bags.push(bag));
        bags
    }
}
