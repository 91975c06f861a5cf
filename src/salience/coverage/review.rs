//! Features of a stem once its sentences and pairs are scored, from which the last network corrects the first.

use super::words::parts_of_speech;
use super::{NEVER, Pairs, Statistics};
use crate::regress::network::squash;
use crate::text::Corpus;
use wide::f32x4;

pub const REVIEW_FEATURES: usize = 24;

/// The pairs that a stem is in, summed up.
#[derive(Clone, Copy)]
struct Company {
    sums: f32x4,
    peaks: f32x4,
    /// The summed chances of the pairs that it starts and that it ends, and the greatest of all.
    chances: [f32; 3],
}

impl Statistics {
    /// Calls `visit` with each stem and its features. `words` are the first network's logits. A stem is passed over
    /// if the shares of its sentences add up to less than `least`.
    pub fn visit_reviews(
        &self,
        corpus: &Corpus,
        words: &[f32x4],
        pairs: &Pairs,
        pair_chances: &[f32x4],
        least: f32,
        mut visit: impl FnMut(usize, &[f32; REVIEW_FEATURES]),
    ) {
        let mut companies = vec![Company { sums: f32x4::ZERO, peaks: NEVER, chances: [0.0; 3] }; words.len()];
        for (pair, chance) in pairs.tallies.iter().zip(pair_chances) {
            let chance = chance.to_array()[0];
            for (side, stem) in pair.stems.into_iter().enumerate() {
                let company = &mut companies[stem as usize];
                company.sums += pair.sums;
                company.peaks = company.peaks.fast_max(pair.peaks);
                company.chances[side] += chance;
                company.chances[2] = company.chances[2].max(chance);
            }
        }
        let [sentences, documents, sections, _, all_quoted, _] = self.overview;
        for stem in self.stems() {
            let (company, tally) = (&companies[stem], &self.words[stem]);
            let [count, _, pair_share, chosen] = company.sums.to_array();
            // Each use of it is in two pairs.
            if pair_share < 2.0 * least {
                continue;
            }
            let word = corpus.vocabulary.word(tally.word);
            let [best_pair_share, best_word_share, best_chosen, _] = company.peaks.to_array();
            let [starting, ending, best_pair] = company.chances.map(|chance| squash(64.0 * chance));
            let features = [
                words[stem].to_array(),
                parts_of_speech(corpus.vocabulary.lexicon.readings(word.entry)),
                [squash(count), squash(32.0 * pair_share), squash(32.0 * chosen), tally.capital_share],
                [best_pair_share, best_word_share, best_chosen, word.entry.zipf()],
                [starting, ending, best_pair, word.stop.into()],
                [sentences, documents, sections, all_quoted],
            ];
            visit(stem, bytemuck::cast_ref(&features));
        }
    }
}
