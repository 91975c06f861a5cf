//! Links the lone details that a traced sentence takes from elsewhere: a name, a figure, a rare word.
//!
//! Post-editing drops a source sentence that supplies one word, which is right for most words. But one that the
//! sentence's own sources lack, and that the text has in only a place or two, can have come from nowhere else.

use super::align::Aligner;
use super::viterbi::{Candidate, Place};
use super::words::Role;
use crate::hash::Interner;

impl Aligner<'_> {
    /// Those of `candidates` that are details of a stretch whose words are otherwise placed by `path`, in order.
    pub fn details(&self, candidates: &[Candidate], path: &[Candidate]) -> Vec<Candidate> {
        let (weights, used) = (&self.weights.details, super::sources_of(path));
        let is_open = |of_word: &&[Candidate]| {
            let is_supplied = of_word.iter().any(|candidate| used.contains(&candidate.place.sentence));
            !used.is_empty() && !is_supplied && !self.summary.entry(of_word[0].word as usize).stop
        };
        let open = || candidates.chunk_by(|a, b| a.word == b.word).filter(is_open);

        // Words from one sentence bear each other out.
        let (mut sentences, mut evidence) = (Interner::with_capacity(0), Vec::new());
        for in_sentence in open().flat_map(|of_word| of_word.chunk_by(|a, b| a.place.sentence == b.place.sentence)) {
            let place = in_sentence[0].place;
            let (id, is_new) = sentences.intern(place.sentence.into());
            if is_new {
                let is_adjacent = used.iter().any(|other| other.abs_diff(place.sentence) == 1);
                let adjacency = if is_adjacent { weights.adjacent } else { 0.0 };
                evidence.push(
                    adjacency
                        + weights.earliness * self.earliness(place.sentence)
                        + weights.coverage * self.coverage(place.sentence),
                );
            }
            evidence[id as usize] += self.evidence(place);
        }
        let of = |candidate: &Candidate| {
            sentences.get(candidate.place.sentence.into()).map_or(0.0, |id| evidence[id as usize])
        };
        let best = open().filter_map(|of_word| of_word.iter().rev().max_by(|a, b| of(a).total_cmp(&of(b))));
        best.filter(|candidate| of(candidate) >= weights.least).copied().collect()
    }

    fn evidence(&self, place: Place) -> f32 {
        let (weights, position) = (&self.weights.details, place.position as usize);
        let strength = match self.source.role(place.sentence as usize, position) {
            Role::Fixed => weights.fixed_word,
            _ => weights.rarity * (5.0 - self.source.entry(position).entry.zipf()).min(2.0),
        };
        (weights.word + strength) / self.index.occurrences(self.source.words.families[position]).len() as f32
    }
}
