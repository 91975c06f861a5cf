//! Sets a sentence of the summary against the sentences of the source that it may retell.

use super::attribution::attribute;
use super::terms::{Pair, Probe, direction};
use crate::annotate::SentenceView;
use crate::meaning::Vector;
use crate::select::Queue;

/// A longer sentence is read in pieces.
const MOST_TERMS: usize = 40;
/// In a longer text, a claim is compared with the points and with this many sentences that share its rarest words.
pub const MOST_RIVALS: usize = 64;
/// A word that the source has more often says next to nothing of where a claim is from.
const MOST_OCCURRENCES: usize = 512;

/// A sentence of the summary, or a piece of a very long one.
pub struct Claim<'a, 'b> {
    pub pair: &'b Pair<'a>,
    pub sentence: SentenceView<'a>,
    /// Never empty.
    pub probes: Vec<Probe<'a>>,
    pub rivals: Vec<Rival>,
    /// By term and then by rival, the chance that the one retells the other.
    pub chances: Vec<Vec<f32>>,
    direction: Vector,
}

/// A sentence of the source.
pub struct Rival {
    pub sentence: usize,
    /// For each term of the claim, its likeness to the nearest of this sentence's.
    pub likeness: Vec<f32>,
}

impl<'a, 'b> Claim<'a, 'b> {
    pub fn for_each(pair: &'b Pair<'a>, points: &[usize], mut visit: impl FnMut(&Self)) {
        let mut scores = vec![0.0; pair.source.sentences.len()];
        for sentence in pair.draft.text.views() {
            for terms in pair.terms_in(sentence, usize::MAX).chunks(MOST_TERMS) {
                let probes: Vec<_> = terms.iter().copied().map(Probe::new).collect();
                let mut sentences = shortlist(pair, &probes, &mut scores);
                for point in points {
                    sentences.extend((!sentences.contains(point)).then_some(*point));
                }
                let rival = |sentence| {
                    let likeness = probes.iter().map(|probe| probe.best_likeness(pair.source_terms(sentence)));
                    Rival { sentence, likeness: likeness.collect() }
                };
                let rivals = sentences.into_iter().map(rival).collect();
                let direction = direction(probes.iter().map(|probe| (&probe.term, probe.term.weight)));
                let claim = Self { pair, sentence, rivals, probes, chances: Vec::new(), direction };
                visit(&Self { chances: attribute(&claim), ..claim });
            }
        }
    }

    /// With a sentence of the source.
    pub fn cosine(&self, sentence: usize) -> f32 {
        let terms = self.pair.source_terms(sentence).iter();
        direction(terms.map(|term| (term, term.weight * term.rarity.sqrt()))).dot(&self.direction)
    }

    pub fn is_worded(&self) -> bool {
        self.pair.draft.worded[self.sentence.index]
    }
}

/// `scores` has a zero for each sentence of the source, before and after.
fn shortlist(pair: &Pair, probes: &[Probe], scores: &mut [f32]) -> Vec<usize> {
    let is_prose = |sentence: &usize| pair.source.sentences[*sentence].is_prose();
    if scores.len() <= MOST_RIVALS {
        return (0..scores.len()).filter(is_prose).collect();
    }
    let mut found = Vec::new();
    for Probe { term, .. } in probes {
        for sentence in pair.index.sentences_with(term.family).take(MOST_OCCURRENCES).filter(is_prose) {
            found.extend((scores[sentence] == 0.0).then_some(sentence));
            scores[sentence] += term.importance();
        }
    }
    let mut best: Queue = found.into_iter().map(|sentence| (std::mem::take(&mut scores[sentence]), sentence)).collect();
    std::iter::from_fn(|| best.pop()).take(MOST_RIVALS).collect()
}
