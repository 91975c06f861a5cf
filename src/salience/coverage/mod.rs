//! The default method's content model: the chance that a person's summary has each word, and each pair of words.
//!
//! Four stages of networks run in turn, each on what those before it found: words, sentences, pairs, and words again. Their
//! features are counts, places and word classes, so the model holds no vocabulary. None reads paragraph breaks,
//! which a PDF's text loses.

mod pairs;
mod places;
mod review;
mod sentences;
mod words;

pub use pairs::Pairs;
pub use sentences::{OWN_FEATURES, SENTENCE_FEATURES};

use super::{Query, TfIdf};
use crate::model_file::{Format, Reader};
use crate::regress::network::{Network, chances};
use crate::text::{Corpus, indices};
use pairs::PairTally;
use places::{Overview, Place};
use wide::f32x4;
use words::{StemFacts, WordTally};

/// Sections: the networks, in the order in which they run.
pub const FORMAT: Format = Format { kind: b"covr", version: 5 };

/// An error about a sentence passes to all its pairs, and sentences are few, so several networks vote on them.
pub const COMMITTEE: usize = 3;

/// A word is scored again only if its sentences together are worth so many hopeless ones.
const WORTH_REVIEW: f32 = 4.0;

/// What a content word and a function word count for, beside a pair.
const WORD_WORTH: f32 = 0.5;
const FUNCTION_WORD_WORTH: f32 = 0.45;

/// A subject that the reader has described, with its [`Query::relevance`].
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub query: &'a Query,
    pub relevance: &'a [f32],
}

/// The counts that the features are made from.
#[derive(Clone)]
pub struct Statistics {
    places: Vec<Place>,
    /// By sentence, [`Place::position`].
    positions: Vec<f32>,
    /// By stem: all that the first network sees, and the little of it that the others do.
    tallies: Vec<WordTally>,
    words: Vec<StemFacts>,
    overview: Overview,
    documents: f32,
    /// The count of the commonest content word.
    top_count: f32,
}

impl Statistics {
    pub fn new(corpus: &Corpus, vectors: &TfIdf, degrees: &[f32], focus: Option<Focus>) -> Self {
        let (places, overview) = places::places(corpus, vectors, degrees, focus.map(|focus| focus.relevance));
        let tallies = words::tally_words(corpus, &places, focus.map(|focus| focus.query));
        let words: Vec<StemFacts> = tallies.iter().map(StemFacts::from).collect();
        let content = words.iter().filter(|own| own.count > 0.0 && !corpus.vocabulary.word(own.word).stop);
        let top_count = content.map(|own| own.count).fold(1.0, f32::max);
        let documents = corpus
            .sources
            .iter()
            .filter(|source| corpus.sentences[indices(&source.sentences)].iter().any(|sentence| sentence.is_prose()))
            .count() as f32;
        let positions = places.iter().map(|place| place.position).collect();
        Self { places, positions, tallies, words, overview, documents, top_count }
    }

    /// By stem, the logits of its being in a summary at least once, twice, three and four times.
    pub fn word_logits(&self, corpus: &Corpus, network: &Network) -> Vec<f32x4> {
        let mut logits = vec![NEVER; self.words.len()];
        self.stems().for_each(|stem| logits[stem] = network.predict(&self.word_features(corpus, stem)));
        logits
    }

    /// By sentence, the logits of the shares of its pairs and of its content words that a summary has, and of its
    /// being in the best extract.
    /// `visit` sees each sentence's features and logits on the way.
    pub fn sentence_logits(
        &self,
        corpus: &Corpus,
        words: &[f32x4],
        committee: &[Network; COMMITTEE],
        mut visit: impl FnMut(usize, &[f32; SENTENCE_FEATURES], f32x4),
    ) -> Vec<f32x4> {
        let mut logits = vec![NEVER; corpus.sentences.len()];
        self.visit_sentences(corpus, words, |sentence, features| {
            logits[sentence] = Network::vote(committee, features);
            visit(sentence, features, logits[sentence]);
        });
        logits
    }

    /// By pair, the chances of its being in a summary at least once, twice, three and four times.
    pub fn pair_chances(&self, corpus: &Corpus, words: &[f32x4], pairs: &Pairs, network: &Network) -> Vec<f32x4> {
        let of_pair = |pair: &PairTally| match pair.share() {
            // Most pairs stand once, in a sentence that no summary would take. They get that sentence's usual chance.
            share if pair.count() == 1.0 && share < pairs.hopeless => f32x4::from([share, 0.0, 0.0, 0.0]),
            _ => chances(network.predict(&self.pair_features(corpus, words, pair))),
        };
        pairs.tallies.iter().map(of_pair).collect()
    }
}

const NEVER: f32x4 = f32x4::splat(-16.0);

/// The first stage's results. Each stage frees what no later one reads, which in a long text is most of the memory.
pub struct ScoredWords {
    statistics: Statistics,
    logits: Vec<f32x4>,
    committee: [Network; COMMITTEE],
    pair_network: Network,
    review_network: Network,
}

impl ScoredWords {
    pub fn new(corpus: &Corpus, mut statistics: Statistics, model: &'static [u8]) -> Self {
        let mut reader = Reader::new(model, FORMAT);
        let logits = statistics.word_logits(corpus, &Network::read(&mut reader));
        statistics.tallies = Vec::new();
        let committee = [(); COMMITTEE].map(|()| Network::read(&mut reader));
        let [pair_network, review_network] = [(); 2].map(|()| Network::read(&mut reader));
        Self { statistics, logits, committee, pair_network, review_network }
    }

    /// As [`Statistics::sentence_logits`].
    pub fn sentence_logits(
        &self,
        corpus: &Corpus,
        visit: impl FnMut(usize, &[f32; SENTENCE_FEATURES], f32x4),
    ) -> Vec<f32x4> {
        self.statistics.sentence_logits(corpus, &self.logits, &self.committee, visit)
    }
}

/// What there is to cover: the terms (stems and pairs) of each sentence, and their worth.
pub struct Coverage {
    terms: Vec<u32>,
    term_ends: Vec<u32>,
    /// By term, the worth of its first, second, third and fourth use in a summary.
    pub worth: Vec<[f32; 4]>,
    /// By sentence, the finished sentences before it in its document.
    pub positions: Vec<f32>,
    /// By stem, the chance that a person's summary of about a hundred words has it.
    pub stem_chances: Vec<f32>,
}

impl Coverage {
    /// All the stages at once, for trainers. `visit` is as for [`Statistics::sentence_logits`].
    pub fn new(
        corpus: &Corpus,
        statistics: &Statistics,
        model: &'static [u8],
        visit: impl FnMut(usize, &[f32; SENTENCE_FEATURES], f32x4),
    ) -> Self {
        let words = ScoredWords::new(corpus, statistics.clone(), model);
        let sentences = words.sentence_logits(corpus, visit);
        Self::finish(corpus, words, sentences)
    }

    /// The last two stages. `sentences` are [`ScoredWords::sentence_logits`].
    pub fn finish(corpus: &Corpus, words: ScoredWords, sentences: Vec<f32x4>) -> Self {
        let ScoredWords { mut statistics, logits: words, pair_network, review_network, .. } = words;
        statistics.places = Vec::new();
        let mut pairs = statistics.tally_pairs(corpus, &words, &sentences);
        drop(sentences);
        let pair_chances = statistics.pair_chances(corpus, &words, &pairs, &pair_network);
        let mut reviewed = words.clone();
        statistics.visit_reviews(
            corpus,
            &words,
            &pairs,
            &pair_chances,
            WORTH_REVIEW * pairs.hopeless,
            |stem, features| {
                reviewed[stem] = review_network.predict(features);
            },
        );
        pairs.tallies = Vec::new();
        let (mut worth, mut stem_chances) =
            (Vec::with_capacity(words.len() + pair_chances.len()), vec![0.0; words.len()]);
        worth.resize(words.len(), [0.0; 4]);
        for stem in statistics.stems() {
            let chances = chances(reviewed[stem]);
            let is_function_word = corpus.vocabulary.word(statistics.words[stem].word).stop;
            worth[stem] = (chances * if is_function_word { FUNCTION_WORD_WORTH } else { WORD_WORTH }).to_array();
            stem_chances[stem] = chances.to_array()[0];
        }
        worth.extend(pair_chances.iter().map(|chances| chances.to_array()));
        Self { terms: pairs.terms, term_ends: pairs.term_ends, worth, positions: statistics.positions, stem_chances }
    }

    #[inline]
    pub fn terms_of(&self, sentence: usize) -> &[u32] {
        let start = sentence.checked_sub(1).map_or(0, |previous| self.term_ends[previous]);
        &self.terms[start as usize..self.term_ends[sentence] as usize]
    }
}
