//! The chance that a sentence cannot be followed after those that a summary has put before it.

use crate::annotate::Annotated;
use crate::hash::{Interner, mix};
use crate::regress::network::chances;
use crate::salience::key_points::KeyPoints;
use wide::f32x4;

pub struct Cohesion<'a> {
    text: &'a Annotated,
    key_points: &'a KeyPoints,
    stem_chances: &'a [f32],
    needs: Vec<Option<f32>>,
    /// For each pair of sentences that has been asked about, the chance that the earlier one is enough.
    pairs: Interner,
    supplies: Vec<f32>,
}

impl<'a> Cohesion<'a> {
    pub fn new(text: &'a Annotated, key_points: &'a KeyPoints, stem_chances: &'a [f32]) -> Self {
        let needs = vec![None; text.sentences.len()];
        Self { text, key_points, stem_chances, needs, pairs: Interner::with_capacity(256), supplies: Vec::new() }
    }

    /// What [`Self::stranded`] will be about, without parsing.
    pub fn guess(&self, sentence: usize, has_previous: bool) -> f32 {
        let need = chances(f32x4::splat(self.key_points.roles[sentence].dependent)).to_array()[0];
        need * if has_previous { 0.22 } else { 0.65 }
    }

    /// The chance that it cannot be followed alone. This parses it.
    pub fn need(&mut self, sentence: usize) -> f32 {
        let (KeyPoints { roles, dependence, .. }, view) = (self.key_points, self.text.sentence(sentence));
        *self.needs[sentence].get_or_insert_with(|| match view.earlier_prose().next() {
            Some(_) => dependence.need(view, roles, self.stem_chances),
            None => 0.0,
        })
    }

    /// Of two documents' sentences, the one nearer its document's start is taken to be read first.
    pub fn supply(&mut self, sentence: usize, other: usize) -> f32 {
        let place = |sentence: usize| {
            sentence - self.text.sources[self.text.sentences[sentence].document as usize].sentences.start as usize
        };
        if place(other) >= place(sentence) {
            return 0.0;
        }
        let (pair, is_new) = self.pairs.intern(mix(sentence as u64, other as u64));
        if is_new {
            let KeyPoints { roles, dependence, .. } = self.key_points;
            self.supplies.push(dependence.supply(self.text.sentence(sentence), self.text.sentence(other), roles));
        }
        self.supplies[pair as usize]
    }

    pub fn stranded(&mut self, sentence: usize, summary: impl Iterator<Item = usize>) -> f32 {
        let need = self.need(sentence);
        if need < 0.05 {
            need
        } else {
            summary.fold(need, |chance, other| chance * (1.0 - self.supply(sentence, other)))
        }
    }

    /// The earlier sentences that are likeliest to be what it rests on.
    pub fn antecedents(&self, sentence: usize) -> impl Iterator<Item = usize> + use<'a> {
        let view = self.text.sentence(sentence);
        let introductions = view.anaphors().iter().filter_map(|anaphor| Some(anaphor.antecedent?.introduction));
        view.earlier_prose().take(1).map(|previous| previous.index).chain(introductions)
    }
}
