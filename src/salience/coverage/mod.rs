//! The default method's content model: the chance that a person's summary has each word, and each pair of words.
//!
//! Three networks run in turn, each on what those before it found: words, then sentences, then pairs. Their features
//! are counts, places and word classes, so the model holds no vocabulary.

mod pairs;
mod places;
mod sentences;
mod words;

pub use pairs::{PAIR_FEATURES, Pairs};
pub use sentences::SENTENCE_FEATURES;
pub use words::WORD_FEATURES;

use super::{Query, TfIdf};
use crate::model_file::{Format, Reader};
use crate::regress::network::{Network, chances};
use crate::text::Corpus;
use places::{Overview, Place};
use wide::f32x4;
use words::WordTally;

/// Sections: the three networks, then the [`Blend`].
pub const FORMAT: Format = Format { kind: b"covr", version: 1 };

/// What a word and a sentence's own score count for, beside a pair.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Blend {
    pub word: f32,
    pub function_word: f32,
    pub sentence: f32,
    pub chosen: f32,
}

/// The counts that the features are made from.
pub struct Survey {
    places: Vec<Place>,
    words: Vec<WordTally>,
    overview: Overview,
    documents: f32,
    /// The count of the commonest content word.
    top_count: f32,
}

impl Survey {
    pub fn new(corpus: &Corpus, vectors: &TfIdf, degrees: &[f32], query: &Query) -> Self {
        let (places, overview) = places::places(corpus, vectors, degrees, query);
        let words = words::tally_words(corpus, &places, query);
        let content = words.iter().filter(|tally| tally.count() > 0.0 && !corpus.vocabulary.word(tally.word).stop);
        let top_count = content.map(WordTally::count).fold(1.0, f32::max);
        let documents = corpus.prose().filter(|&sentence| places[sentence].position == 0.0).count() as f32;
        Self { places, words, overview, documents, top_count }
    }

    /// By stem, the logits of its being in a summary at least once, twice, three and four times.
    pub fn word_logits(&self, corpus: &Corpus, network: &Network) -> Vec<f32x4> {
        let mut logits = vec![NEVER; self.words.len()];
        self.stems().for_each(|stem| logits[stem] = network.predict(&self.word_features(corpus, stem)));
        logits
    }

    /// By sentence, the logits of the shares of its pairs and of its content words that a summary has, and of its
    /// being in the best extract.
    pub fn sentence_logits(&self, corpus: &Corpus, words: &[f32x4], network: &Network) -> Vec<f32x4> {
        let mut logits = vec![NEVER; corpus.sentences.len()];
        self.visit_sentences(corpus, words, |sentence, features| logits[sentence] = network.predict(features));
        logits
    }
}

const NEVER: f32x4 = f32x4::new([-16.0; 4]);

/// What there is to cover: the terms (stems and pairs) of each sentence, and their worth.
pub struct Coverage {
    terms: Vec<u32>,
    term_ends: Vec<u32>,
    /// By term, the worth of its first, second, third and fourth use in a summary.
    pub worth: Vec<[f32; 4]>,
    /// By sentence, its worth apart from its terms.
    pub own_worth: Vec<f32>,
    /// By stem, the chance that a person's summary of about a hundred words has it.
    pub stem_chances: Vec<f32>,
}

impl Coverage {
    pub fn new(corpus: &Corpus, survey: &Survey, model: &'static [u8]) -> Self {
        let mut reader = Reader::new(model, FORMAT);
        let [word_network, sentence_network, pair_network] = [(); 3].map(|()| Network::read(&mut reader));
        let blend: Blend = reader.value();
        let knob = crate::select::knob;
        let blend = Blend {
            word: knob("W", blend.word),
            function_word: knob("FW", blend.function_word),
            sentence: knob("BS", blend.sentence),
            chosen: knob("BC", blend.chosen),
        };
        let words = survey.word_logits(corpus, &word_network);
        let sentences = survey.sentence_logits(corpus, &words, &sentence_network);
        let Pairs { tallies, terms, term_ends } = survey.tally_pairs(corpus, &words, &sentences);
        let stem_worth = words.iter().zip(&survey.words).map(|(&logits, tally)| {
            let is_function_word = corpus.vocabulary.word(tally.word).stop;
            chances(logits + f32x4::splat(knob("SHIFT", 0.0))) * f32x4::splat(if is_function_word { blend.function_word } else { blend.word })
        });
        let pair_worth =
            tallies.iter().map(|pair| chances(pair_network.predict(&survey.pair_features(corpus, &words, pair)) + f32x4::splat(knob("SHIFT", 0.0))));
        let own_worth = |(sentence, &logits): (&crate::text::Sentence, &f32x4)| {
            let [pair_share, _, chosen, _] = chances(logits).to_array();
            sentence.words as f32 * (blend.sentence * pair_share + blend.chosen * chosen)
        };
        Self {
            terms,
            term_ends,
            worth: stem_worth.chain(pair_worth).map(f32x4::to_array).collect(),
            own_worth: corpus.sentences.iter().zip(&sentences).map(own_worth).collect(),
            stem_chances: words.iter().map(|&logits| chances(logits).to_array()[0]).collect(),
        }
    }

    #[inline]
    pub fn terms_of(&self, sentence: usize) -> &[u32] {
        let start = sentence.checked_sub(1).map_or(0, |previous| self.term_ends[previous]);
        &self.terms[start as usize..self.term_ends[sentence] as usize]
    }
}
