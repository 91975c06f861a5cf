//! Places each word of a summary sentence in the source, or nowhere.

use super::index::SourceIndex;
use super::shortlist::Shortlister;
use super::viterbi::{Candidate, Place, best_path};
use super::weights::Weights;
use super::words::{Role, Text};
use crate::hash::Interner;
use std::ops::Range;

/// A longer sentence of the summary is traced in pieces, so that memory does not grow with its length.
const LONGEST_STRETCH: usize = 100;
/// So many words in a row are no coincidence, whatever they are.
pub const TELLING_RUN: usize = 6;

/// The placed words of a sentence, each list in order.
#[derive(Default)]
pub struct Alignment {
    /// From the source sentences that it was made of.
    pub links: Vec<Candidate>,
    /// Lone words from other sentences.
    pub details: Vec<Candidate>,
}

pub struct Aligner<'a> {
    pub source: Text<'a>,
    pub summary: Text<'a>,
    pub index: &'a SourceIndex,
    pub weights: &'a Weights,
    /// The families that the summary has.
    used: &'a Interner,
    shortlister: Shortlister<'a>,
}

impl<'a> Aligner<'a> {
    pub fn new(
        source: Text<'a>,
        summary: Text<'a>,
        index: &'a SourceIndex,
        used: &'a Interner,
        weights: &'a Weights,
    ) -> Self {
        Self { source, summary, index, weights, used, shortlister: Shortlister::new(index, summary) }
    }

    pub fn align(&mut self, sentence: usize) -> Alignment {
        let words = self.summary.words.of_sentence(sentence);
        // Even pieces, so that the last is not too short to be found.
        let length = words.len().div_ceil(words.len().div_ceil(LONGEST_STRETCH).max(1)).max(1);
        let mut alignment = Alignment::default();
        for start in words.clone().step_by(length) {
            let candidates = self.candidates(start..words.end.min(start + length));
            let path = self.post_edited_path(candidates.clone());
            alignment.details.extend(self.details(&candidates, &path));
            alignment.links.extend(path);
        }
        alignment
    }

    fn candidates(&mut self, stretch: Range<usize>) -> Vec<Candidate> {
        let (own, theirs) = (&self.summary.words.families, &self.source.words.families);
        let mut ids = Interner::with_capacity(stretch.len());
        let slots: Vec<usize> = stretch.clone().map(|word| ids.intern(own[word].into()).0 as usize).collect();
        let mut places = vec![Vec::new(); ids.len()];
        for passage in self.shortlister.passages(stretch.clone()) {
            let passage = &self.index.passages[passage as usize];
            for position in passage.words.clone() {
                if let Some(slot) = ids.get(theirs[position as usize].into()) {
                    places[slot as usize].push(Place { sentence: passage.sentence, position });
                }
            }
        }
        let mut candidates = Vec::new();
        for (word, slot) in stretch.zip(slots) {
            let candidate = |&place| Candidate { word: word as u32, place, gain: self.gain(word, place) };
            candidates.extend(places[slot].iter().map(candidate));
        }
        candidates
    }

    /// Writers draw most on a document's first sentences.
    pub fn earliness(&self, sentence: u32) -> f32 {
        let document = self.source.corpus.sentences[sentence as usize].document;
        1.0 / (sentence - self.source.corpus.sources[document as usize].sentences.start + 1) as f32
    }

    /// The share of a source sentence's content that the whole summary has, with rare words counting most.
    pub fn coverage(&self, sentence: u32) -> f32 {
        let (mut used, mut all) = (0.0, 0.5);
        for word in self.source.words.of_sentence(sentence as usize).take(LONGEST_STRETCH) {
            let family = self.source.words.families[word];
            let weight =
                if self.source.entry(word).stop { 0.0 } else { 1.0 / self.index.occurrences(family).len() as f32 };
            all += weight;
            used += self.used.get(family.into()).map_or(0.0, |_| weight);
        }
        used / all
    }

    fn gain(&self, word: usize, place: Place) -> f32 {
        let (weights, position) = (self.weights, place.position as usize);
        let is_same_form = self.summary.entry(word).hash == self.source.entry(position).hash;
        let content = || {
            let rarity = self.index.rarity(self.summary.words.families[word]);
            let form = if is_same_form { weights.same_form } else { 0.0 };
            weights.content_word + weights.rarity * rarity + weights.earliness * self.earliness(place.sentence) + form
        };
        match self.source.role(place.sentence as usize, position) {
            Role::Function => weights.function_word,
            Role::Fixed => content() + weights.fixed_word,
            Role::Ordinary => content(),
        }
    }

    /// Jing's post-editing: drops a source sentence that supplies too little, and lets the others take its words.
    fn post_edited_path(&self, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
        loop {
            let path = best_path(&candidates, &self.weights.costs);
            let mut sentences: Vec<u32> = super::sources_of(&path);
            let shortfalls = sentences.iter().enumerate().filter_map(|(index, &sentence)| {
                let links: Vec<_> = path.iter().copied().filter(|link| link.place.sentence == sentence).collect();
                let gain =
                    links.iter().map(|link| link.gain).sum::<f32>() + self.weights.coverage * self.coverage(sentence);
                (!self.supplies_enough(&links, gain)).then_some((index, gain))
            });
            let Some((weakest, _)) = shortfalls.min_by(|a, b| a.1.total_cmp(&b.1)) else { return path };
            sentences.remove(weakest);
            candidates.retain(|candidate| sentences.contains(&candidate.place.sentence));
        }
    }

    fn supplies_enough(&self, links: &[Candidate], gain: f32) -> bool {
        let content_words = links.iter().filter(|link| !self.summary.entry(link.word as usize).stop).count();
        let whole = self.source.words.of_sentence(links[0].place.sentence as usize).len();
        let longest_run = links.chunk_by(Candidate::runs_on).map(<[_]>::len).max().unwrap_or(0);
        content_words >= 2 && gain >= self.weights.least_gain || longest_run >= TELLING_RUN.min(whole.max(3))
    }
}
