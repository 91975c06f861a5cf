//! Sets a sentence of the summary against the sentences of the source that it may retell.

use super::attribution::attribute;
use super::terms::{Pair, Probe, Term, direction};
use crate::annotate::{SentenceView, TokenView};
use crate::meaning::Vector;
use crate::select::Queue;
use std::cell::OnceCell;

/// A longer sentence is read in pieces.
const MOST_TERMS: usize = 40;
/// In a longer text, a claim is compared with the points and with this many sentences that share its rarest words.
pub const MOST_RIVALS: usize = 64;
/// A word that the source has more often says next to nothing of where a claim is from.
const MOST_OCCURRENCES: usize = 512;

/// What a word counts for in the sentence after its own.
const CARRIED: f32 = 0.5;

/// A sentence of the summary, or a piece of a very long one.
pub struct Claim<'a, 'b> {
    pub pair: &'b Pair<'a>,
    pub sentence: SentenceView<'a>,
    /// Never empty.
    pub probes: Vec<Probe<'a>>,
    pub rivals: Vec<Rival<'a>>,
    /// By term and then by rival, the chance that the one retells the other.
    pub chances: Vec<Vec<f32>>,
    direction: Vector,
}

/// A sentence of the source.
pub struct Rival<'a> {
    pub sentence: usize,
    /// For each term of the claim, its likeness to the nearest of this sentence's.
    pub likeness: Vec<f32>,
    /// The same, with some credit for what the sentences before it have: "It took three years" leans on them.
    pub in_context: Vec<f32>,
    matches: OnceCell<[Vec<Match<'a>>; 2]>,
}

/// A term, with its likeness to the nearest in the other sentence, and that one.
pub struct Match<'a> {
    pub term: Term<'a>,
    pub likeness: f32,
    pub other: TokenView<'a>,
}

impl Match<'_> {
    /// Nouns name a subject, and the other words say something of it.
    pub fn is_predicate(&self) -> bool {
        !self.term.token.tag().is_noun()
    }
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
                    Rival { sentence, likeness: likeness.collect(), in_context: Vec::new(), matches: OnceCell::new() }
                };
                sentences.sort_unstable();
                let mut rivals: Vec<Rival> = sentences.into_iter().map(rival).collect();
                for place in 0..rivals.len() {
                    let (before, [rival, ..]) = rivals.split_at_mut(place) else { continue };
                    rival.in_context = rival.likeness.clone();
                    if let Some(before) = before.last().filter(|before| before.sentence + 1 == rival.sentence) {
                        for (own, earlier) in rival.in_context.iter_mut().zip(&before.in_context) {
                            *own = own.max(CARRIED * earlier);
                        }
                    }
                }
                let direction = direction(probes.iter().map(|probe| (&probe.term, probe.term.weight)));
                let claim = Self { pair, sentence, rivals, probes, chances: Vec::new(), direction };
                visit(&Self { chances: attribute(&claim), ..claim });
            }
        }
    }

    /// The sentence at a place among the rivals.
    pub fn source(&self, place: usize) -> SentenceView<'a> {
        self.pair.source.sentence(self.rivals[place].sentence)
    }

    /// Those of the claim's terms, and those of a rival's.
    pub fn matches(&self, place: usize) -> &[Vec<Match<'a>>; 2] {
        let Rival { sentence, matches, .. } = &self.rivals[place];
        matches.get_or_init(|| {
            let unmatched = |term: Term<'a>| Match { term, likeness: 0.0, other: term.token };
            let mut own: Vec<_> = self.probes.iter().map(|probe| unmatched(probe.term)).collect();
            let mut theirs: Vec<_> = self.pair.source_terms(*sentence).iter().copied().map(unmatched).collect();
            for (probe, own) in self.probes.iter().zip(&mut own) {
                for theirs in &mut theirs {
                    let likeness = probe.likeness(&theirs.term);
                    if likeness > own.likeness {
                        (own.likeness, own.other) = (likeness, theirs.term.token);
                    }
                    if likeness > theirs.likeness {
                        (theirs.likeness, theirs.other) = (likeness, own.term.token);
                    }
                }
            }
            [own, theirs]
        })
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
