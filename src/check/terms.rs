//! The content words of a summary and of its source, and how alike two of them are.

use super::Draft;
use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::decompose::{Family, SourceIndex};
use crate::meaning::links::Poles;
use crate::meaning::vectors::Packed;
use crate::meaning::{Dictionary, Form, Vector};
use std::cell::OnceCell;

/// A source sentence is read this far, which bounds the work on a text without stops.
const MOST_TERMS: usize = 80;
/// A vector is as long as its word matters to a sentence's meaning. This is the length of an ordinary one.
const USUAL_LENGTH: f32 = 52.0;
/// Two words whose vectors have the first cosine are not alike at all, and with the second as alike as any can be.
const COSINES: (f32, f32) = (0.25, 0.9);
const MOST_ALIKE: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub token: TokenView<'a>,
    pub family: Family,
    /// Of length 1.
    pub vector: Option<Packed>,
    pub poles: Poles,
    /// How much it matters to a sentence's meaning: about 1, and 0.3 for "make" or "thing".
    pub weight: f32,
    /// In the source, from 0 to 1.
    pub rarity: f32,
}

impl Term<'_> {
    /// A rare word says more of which sentence is meant.
    pub fn importance(&self) -> f32 {
        self.weight * (0.3 + self.rarity)
    }
}

/// A term of the summary, ready to be compared with many.
pub struct Probe<'a> {
    pub term: Term<'a>,
    vector: Option<Vector>,
}

impl<'a> Probe<'a> {
    pub fn new(term: Term<'a>) -> Self {
        Self { term, vector: term.vector.map(|_| sum([(&term, 1.0)].into_iter())) }
    }

    /// From 0 to 1, which is for two words of one family.
    #[inline]
    pub fn likeness(&self, other: &Term) -> f32 {
        match (&self.vector, other.vector) {
            _ if self.term.family == other.family => 1.0,
            (Some(own), Some(other)) => {
                MOST_ALIKE * ((other.dots([own])[0] - COSINES.0) / (COSINES.1 - COSINES.0)).clamp(0.0, 1.0)
            }
            _ => 0.0,
        }
    }

    /// With the nearest of several.
    pub fn best_likeness(&self, others: &[Term]) -> f32 {
        others.iter().fold(0.0, |best, other| self.likeness(other).max(best))
    }
}

/// The weighted sum of some terms' vectors.
fn sum<'a>(terms: impl Iterator<Item = (&'a Term<'a>, f32)>) -> Vector {
    let mut sum = Vector::default();
    for (term, weight) in terms {
        term.vector.inspect(|&vector| sum.add_packed(vector, weight));
    }
    sum
}

/// The same at length 1.
pub fn direction<'a>(terms: impl Iterator<Item = (&'a Term<'a>, f32)>) -> Vector {
    let (sum, mut direction) = (sum(terms), Vector::default());
    direction.add(&sum, sum.inverse_length());
    direction
}

/// A summary beside its source.
pub struct Pair<'a> {
    pub source: &'a Annotated,
    pub index: &'a SourceIndex,
    pub draft: &'a Draft,
    /// Without it, only words of one family are alike.
    pub dictionary: Option<&'a Dictionary>,
    /// By word of the summary.
    families: Vec<Family>,
    /// By sentence of the source.
    terms: Vec<OnceCell<Box<[Term<'a>]>>>,
}

impl<'a> Pair<'a> {
    pub fn new(
        source: &'a Annotated,
        index: &'a SourceIndex,
        draft: &'a Draft,
        dictionary: Option<&'a Dictionary>,
    ) -> Self {
        let (families, terms) = (index.families_in(&draft.text), vec![OnceCell::new(); source.sentences.len()]);
        Self { source, index, draft, dictionary, families, terms }
    }

    /// Of a token of either text.
    pub fn family(&self, token: TokenView) -> Family {
        let families =
            if std::ptr::eq(token.sentence.text, self.source) { &self.index.families } else { &self.families };
        families[token.token().word as usize]
    }

    #[inline(never)]
    pub fn term(&self, token: TokenView<'a>) -> Term<'a> {
        let (entry, family) = (token.word().entry, self.family(token));
        let (mut packed, mut poles) = (None, Poles::default());
        if let Some(dictionary) = self.dictionary {
            let form = Form::new(dictionary, self.source.vocabulary.lexicon, token.key(), entry);
            (packed, poles) = (form.vector, dictionary.links.poles(&form));
        }
        let weight = packed.map_or(((7.0 - entry.zipf()) / 2.5).clamp(0.3, 1.35), |packed| packed.scale / USUAL_LENGTH);
        Term { token, family, vector: packed.map(Packed::direction), poles, weight, rarity: self.index.rarity(family) }
    }

    /// Those of a sentence of either text.
    pub fn terms_in(&self, sentence: SentenceView<'a>, most: usize) -> Vec<Term<'a>> {
        sentence.tokens().filter(|token| !token.word().stop).take(most).map(|token| self.term(token)).collect()
    }

    pub fn source_terms(&self, sentence: usize) -> &[Term<'a>] {
        self.terms[sentence].get_or_init(|| self.terms_in(self.source.sentence(sentence), MOST_TERMS).into())
    }
}
