//! Features of two stems side by side, from which the third network predicts whether a person's summary would have them.

use super::Statistics;
use super::words::{Run, parts_of_speech, shapes};
use crate::hash::{self, Interner};
use crate::regress::network::{chances, squash};
use crate::text::{Class, Corpus, Shape, StemId, WordKind};
use wide::f32x4;

pub const PAIR_FEATURES: usize = 40;

/// The share of the best sentence's chance below which a sentence's own terms are not worth another network.
const HOPELESS: f32 = 0.22;

/// A pair's occurrences in the prose, summed up.
#[derive(Clone, Copy, Default)]
pub struct PairTally {
    /// Of its sentences: count, earliness, and two of the second network's chances.
    pub(super) sums: f32x4,
    /// Of its tokens: a mark between them, no space between them, quoted, early in the sentence.
    shapes: f32x4,
    /// The second network's greatest logits for its sentences.
    pub(super) peaks: f32x4,
    /// The greatest chances of the words before it and after it.
    flanks: [f32; 2],
    documents: Run,
    pub stems: [StemId; 2],
}

impl PairTally {
    pub(super) fn count(&self) -> f32 {
        self.sums.to_array()[0]
    }

    /// The mean over its sentences of the share of their pairs that a summary has.
    pub(super) fn share(&self) -> f32 {
        self.sums.to_array()[2] / self.count()
    }
}

/// The words of the prose, each with the pair that it ends.
pub struct Pairs {
    pub tallies: Vec<PairTally>,
    /// Stems and pairs by sentence. A pair's id follows all the stems' ids.
    pub terms: Vec<u32>,
    pub term_ends: Vec<u32>,
    /// No summary would take a sentence whose [`PairTally::share`] is below this.
    pub(super) hopeless: f32,
}

impl Statistics {
    /// `words` and `sentences` are the first two networks' logits.
    pub fn tally_pairs(&self, corpus: &Corpus, words: &[f32x4], sentences: &[f32x4]) -> Pairs {
        // Most pairs of a short text stand once.
        let joints = corpus.tokens.len() - corpus.sentences.len();
        let likely_pairs = joints / 2 + (joints / 3).min(4096);
        let mut ids = Interner::with_capacity(likely_pairs);
        let mut pairs = Pairs {
            tallies: Vec::with_capacity(likely_pairs),
            terms: Vec::with_capacity(2 * corpus.tokens.len()),
            term_ends: Vec::with_capacity(corpus.sentences.len()),
            hopeless: 0.0,
        };
        let word_logit = |stem: StemId| words[stem as usize].to_array()[0] + 10.0;
        // `f32::max` would look for NaN.
        let greater = |one: f32, other: f32| f32x4::splat(one).fast_max(f32x4::splat(other)).to_array()[0];
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            let [pair_share, _, chosen, _] = chances(sentences[index]).to_array();
            pairs.hopeless = pairs.hopeless.max(HOPELESS * pair_share);
            let sums = f32x4::from([1.0, 1.0 / (1.0 + self.positions[index]), pair_share, chosen]);
            let (mut previous, mut last_pair, mut after_mark) = (None, None::<usize>, false);
            let tokens = if sentence.is_prose() { corpus.tokens_of(index) } else { &[] };
            for (at, token) in tokens.iter().enumerate() {
                let word = corpus.word(token);
                if word.kind == WordKind::Mark {
                    after_mark = true;
                    continue;
                }
                pairs.terms.push(word.stem);
                if let Some(first) = previous.replace(word.stem) {
                    let (id, is_new) = ids.intern(hash::mix(0, u64::from(first) << 32 | u64::from(word.stem)));
                    if is_new {
                        pairs.tallies.push(PairTally {
                            stems: [first, word.stem],
                            peaks: sentences[index],
                            ..PairTally::default()
                        });
                    }
                    let mut before = 0.0;
                    if let Some(last) = last_pair.replace(id as usize).map(|last| &mut pairs.tallies[last]) {
                        last.flanks[1] = greater(last.flanks[1], word_logit(word.stem));
                        before = word_logit(last.stems[0]);
                    }
                    let tally = &mut pairs.tallies[id as usize];
                    let (is_joined, is_quoted) =
                        (!token.shape.contains(Shape::SPACED), token.shape.contains(Shape::QUOTED));
                    tally.sums += sums;
                    tally.shapes += shapes([after_mark & !is_joined, is_joined, is_quoted], at);
                    tally.peaks = tally.peaks.fast_max(sentences[index]);
                    tally.flanks[0] = greater(tally.flanks[0], before);
                    tally.documents.see(sentence.document);
                    pairs.terms.push(words.len() as u32 + id);
                }
                after_mark = false;
            }
            pairs.term_ends.push(pairs.terms.len() as u32);
        }
        pairs
    }

    pub fn pair_features(&self, corpus: &Corpus, words: &[f32x4], pair: &PairTally) -> [f32; PAIR_FEATURES] {
        let [count, earliness, pair_share, chosen] = pair.sums.to_array();
        let [parted, joined, quoted, early_in_sentence] = (pair.shapes / f32x4::splat(count)).to_array();
        let [best_pair_share, best_word_share, best_chosen, _] = pair.peaks.to_array();
        let [sentences, documents, _, has_query, ..] = self.overview;
        let in_query = pair.stems.iter().filter(|&&stem| self.words[stem as usize].is_in_query).count() as f32;
        let mut features = [0.0; PAIR_FEATURES];
        let (own, halves) = features.split_at_mut(18);
        own.copy_from_slice(&[
            squash(count),
            pair.documents.count as f32 / self.documents,
            squash(8.0 * earliness / self.documents),
            squash(32.0 * pair_share),
            squash(32.0 * chosen),
            best_pair_share,
            best_word_share,
            best_chosen,
            parted,
            joined,
            quoted,
            early_in_sentence,
            pair.flanks[0],
            pair.flanks[1],
            sentences,
            documents,
            in_query,
            has_query,
        ]);
        for (half, stem) in halves.chunks_exact_mut(11).zip(pair.stems) {
            let tally = &self.words[stem as usize];
            let word = corpus.vocabulary.word(tally.word);
            let [once, ..] = words[stem as usize].to_array();
            let [noun, verb, adjective, _] = parts_of_speech(corpus.vocabulary.lexicon.readings(word.entry));
            half.copy_from_slice(&[
                once,
                count / tally.count,
                tally.capital_share,
                word.entry.zipf(),
                word.stop.into(),
                word.class.contains(Class::LEADS_ON).into(),
                word.class.contains(Class::ARTICLE).into(),
                (word.kind == WordKind::Number).into(),
                noun,
                verb,
                adjective,
            ]);
        }
        features
    }
}
