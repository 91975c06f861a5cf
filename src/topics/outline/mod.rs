//! The tidy outline: hLDA over passages, a consensus of many chains, and a cut into a readable number of topics.
//! A long text is fitted on a sample of its passages, and the rest are placed.

mod consensus;
mod grouping;
mod passages;
mod placement;

use super::{Bags, Branch, Priors};
use crate::text::Corpus;
use consensus::Consensus;
use passages::Passage;

/// The most passages that are fitted.
const SAMPLE: usize = 400;
/// Of a longer passage, so many evenly spaced words are fitted.
const WORDS_PER_PASSAGE: usize = 150;

pub struct Outliner {
    passages: Vec<Passage>,
    bags: Bags,
    sample: Vec<usize>,
    depth: usize,
    consensus: Consensus,
}

impl Outliner {
    pub fn new(corpus: &Corpus, priors: Priors, seed: u64) -> Self {
        let (passages, bags) = passages::passages(corpus);
        let sample: Vec<usize> = evenly_spaced(passages.len(), SAMPLE).collect();
        // A word that only one passage has links it to no other.
        let mut spread = vec![0; bags.vocabulary()];
        for &passage in &sample {
            bags.get(passage).chunk_by(|a, b| a == b).for_each(|repeats| spread[repeats[0] as usize] += 1);
        }
        let linking_words = |&passage: &usize| {
            let words: Vec<u32> = bags.get(passage).iter().copied().filter(|&word| spread[word as usize] > 1).collect();
            evenly_spaced(words.len(), WORDS_PER_PASSAGE).map(move |place| words[place])
        };
        let depth = priors.etas.len();
        let consensus = Consensus::new(sample.iter().map(linking_words).collect(), priors, seed);
        Self { passages, bags, sample, depth, consensus }
    }

    /// Does a few milliseconds of work, and returns the share that is done.
    pub fn step(&mut self) -> f32 {
        self.consensus.step()
    }

    /// The tree over the corpus's prose, once [`Self::step`] has returned 1.
    pub fn finish(self, prose: &[usize]) -> Branch {
        let Self { passages, bags, sample, depth, consensus } = self;
        let as_sampled = |(place, &passage): (usize, &usize)| {
            let since_last = &passages[place.checked_sub(1).map_or(0, |last| sample[last] + 1)..=passage];
            Passage { continues: since_last.iter().all(|passage| passage.continues), ..passages[passage] }
        };
        let sampled: Vec<Passage> = sample.iter().enumerate().map(as_sampled).collect();
        let words = |passages: &[Passage]| passages.iter().map(|passage| passage.words).sum::<u32>() as f32;
        let paths = grouping::group(&sampled, consensus.into_affinities(), depth, words(&passages) / words(&sampled));
        let paths = placement::place(&passages, &bags, &sample, &paths);
        let by_sentence =
            passages.iter().zip(paths).flat_map(|(passage, path)| std::iter::repeat_n(path, passage.sentences));
        Branch::grow(prose, &by_sentence.collect::<Vec<_>>(), depth)
    }
}

/// At most `most` of the numbers below `count`.
pub(super) fn evenly_spaced(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most) as u64;
    (0..taken).map(move |step| (step * count as u64 / taken) as usize)
}
