//! What a careful reader would say of each sentence: that it states the main point, makes a key point, is filler, or
//! cannot be followed alone.
//!
//! A linear model weighs each sentence's cue words. Networks then read those weights beside the sentence's place and
//! what the coverage networks found. A last linear model says what a sentence needs, and which earlier one supplies it.

pub mod cues;
pub mod dependence;
pub mod features;
mod key_words;

use super::TfIdf;
use super::coverage::SENTENCE_FEATURES;
use crate::model_file::{Format, Reader};
use crate::regress::hashed::Table;
use crate::regress::network::{Network, chances};
use crate::text::Corpus;
use dependence::Dependence;
use features::Describer;
use wide::f32x4;

/// Sections: the [`Table`] of cues, the networks, and the [`Table`] of dependence.
pub const FORMAT: Format = Format { kind: b"keyp", version: 3 };
/// Labelled texts are few, so several networks vote.
pub const COMMITTEE: usize = 3;
/// Stored weights of the tables count in this fraction of a log-odds unit.
pub const STEPS: f32 = 48.0;

/// Chances, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Roles {
    pub main: f32,
    pub point: f32,
    pub filler: f32,
    /// A first guess, made without parsing, as log-odds.
    pub dependent: f32,
}

impl From<f32x4> for Roles {
    fn from(logits: f32x4) -> Self {
        let [main, point, filler, _] = chances(logits).to_array();
        Self { main, point, filler, dependent: logits.to_array()[3] }
    }
}

pub struct KeyPoints {
    /// By sentence. Junk has none of the roles.
    pub roles: Vec<Roles>,
    pub dependence: Dependence,
    /// The share of the sentences, outside quotations, that tell what somebody did: past ones with a pronoun.
    pub narration: f32,
}

/// Judges sentences as the coverage networks pass over them.
pub struct Judge<'a> {
    describer: Describer<'a>,
    committee: [Network; COMMITTEE],
    pub found: KeyPoints,
}

impl<'a> Judge<'a> {
    pub fn new(corpus: &'a Corpus, vectors: &'a TfIdf, model: &'static [u8]) -> Self {
        let reader = &mut Reader::new(model, FORMAT);
        let describer = Describer::new(corpus, vectors, Table::read(reader));
        let committee = [(); COMMITTEE].map(|()| Network::read(reader));
        let found = KeyPoints {
            roles: vec![Roles::default(); corpus.sentences.len()],
            dependence: Dependence(Table::read(reader)),
            narration: describer.narration(),
        };
        Self { describer, committee, found }
    }

    /// Takes the prose sentences in order.
    pub fn judge(&mut self, sentence: usize, features: &[f32; SENTENCE_FEATURES], logits: f32x4) {
        self.found.roles[sentence] =
            Network::vote(&self.committee, &self.describer.describe(sentence, features, logits)).into();
    }
}
