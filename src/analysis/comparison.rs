//! Which short texts give one another away, or mean nearly the same. An exercise needs both to have one right answer.

use crate::annotate::Annotated;
use crate::error::{Error, ErrorCode, Result};
use crate::hash::{self, Interner};
use crate::lexicon::Lexicon;
use crate::meaning::{Contexts, Dictionary, Vector};
use crate::models::Models;
use crate::text::{Corpus, WordKind, indices};
use serde::Serialize;

/// Every text is compared with every other, so both are bounded.
const MAX_TEXTS: usize = 300;
const MAX_BYTES: usize = 200_000;

/// One text beside each of the others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Comparison {
    /// The places of the other texts that have all its words, in any form.
    pub within: Vec<u32>,
    /// For each text, the cosine of their word vectors: 1 for the same words, and about 0 for unrelated ones.
    pub likeness: Vec<f32>,
}

/// The stem of a word's lemma, which "bought" shares with "buy".
fn stem_of(lexicon: Lexicon, key: &str) -> u64 {
    let lemma = lexicon.lemma(key);
    let hash = hash::word(&lemma);
    lexicon.look_up(hash).1.hash(&lemma, hash)
}

impl Dictionary {
    /// Compares each of some words, phrases or sentences with the others.
    pub fn compare_texts(&self, texts: &[String]) -> Result<Vec<Comparison>> {
        let (models, bytes) = (Models::embedded(), texts.iter().map(String::len).sum());
        if texts.len() > MAX_TEXTS || bytes > MAX_BYTES {
            let message = format!("at most {MAX_TEXTS} texts of {MAX_BYTES} bytes in all can be compared");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let lexicon = Lexicon::read(models.lexicon);
        let mut corpus = Corpus::empty(lexicon, bytes);
        for text in texts {
            corpus.append(text.as_str().into())?;
        }
        let (read, mut contexts) = (Annotated::new(corpus, models), Contexts::default());
        let (mut stems, mut vectors) = (vec![Vec::new(); texts.len()], vec![Vector::default(); texts.len()]);
        let mut all_stems = Interner::with_capacity(0);
        for (place, source) in read.sources.iter().enumerate() {
            for sentence in indices(&source.sentences) {
                let words = read.sentence(sentence).tokens().filter(|token| token.word().kind != WordKind::Mark);
                for token in words {
                    stems[place].push(all_stems.intern(stem_of(lexicon, token.key())).0 as usize);
                }
                vectors[place].add(&contexts.of(self, read.sentence(sentence)).sentence, 1.0);
            }
            stems[place].sort_unstable();
        }
        let compare = |own: usize| {
            let holds = |other: usize| stems[own].iter().all(|stem| stems[other].binary_search(stem).is_ok());
            let within = (0..texts.len()).filter(|&other| other != own && !stems[own].is_empty() && holds(other));
            let cosine =
                |other: &Vector| vectors[own].dot(other) * vectors[own].inverse_length() * other.inverse_length();
            Comparison {
                within: within.map(|other| other as u32).collect(),
                likeness: vectors.iter().map(cosine).collect(),
            }
        };
        Ok((0..texts.len()).map(compare).collect())
    }
}
