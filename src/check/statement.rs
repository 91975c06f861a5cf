//! Sets one sentence of the summary against one point, to tell saying it from only using its words.

use super::likeness::{Claim, Rival};
use super::terms::{Term, direction};
use crate::annotate::{Relation, TokenView};
use libm::logf;

pub const SIGNS: usize = 9;

/// A term, with its likeness to the nearest in the other sentence, and that one.
struct Match<'a> {
    term: Term<'a>,
    likeness: f32,
    other: TokenView<'a>,
}

impl Match<'_> {
    /// Nouns name a subject, and the other words say something of it.
    fn is_predicate(&self) -> bool {
        !self.term.token.tag().is_noun()
    }
}

/// Those of the claim, and those of the point.
fn matches<'a>(claim: &Claim<'a, '_>, point: usize) -> [Vec<Match<'a>>; 2] {
    let unmatched = |term: Term<'a>| Match { term, likeness: 0.0, other: term.token };
    let mut own: Vec<_> = claim.probes.iter().map(|probe| unmatched(probe.term)).collect();
    let mut theirs: Vec<_> = claim.pair.source_terms(point).iter().copied().map(unmatched).collect();
    for (probe, own) in claim.probes.iter().zip(&mut own) {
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
}

/// How much of some terms the other sentence has, drawn towards 0 where they are few.
fn found(side: &[Match], test: &dyn Fn(&Match) -> bool) -> f32 {
    let terms = || side.iter().filter(|one| test(one));
    terms().map(|one| one.likeness * one.term.importance()).sum::<f32>()
        / (0.5 + terms().map(|one| one.term.importance()).sum::<f32>())
}

/// At most two steps apart in their tree.
fn are_linked(one: TokenView, other: TokenView) -> bool {
    let head = |token: TokenView| token.head().map(|head| head.index);
    let is_under = |low: TokenView, high: TokenView| {
        head(low) == Some(high.index) || low.head().and_then(head) == Some(high.index)
    };
    one.index != other.index && (is_under(one, other) || is_under(other, one) || head(one) == head(other))
}

/// How many pairs of words, not both nouns, are linked in both sentences.
fn shared_links(own: &[Match]) -> f32 {
    let mut links = 0.0;
    for (place, one) in own.iter().enumerate().filter(|(_, one)| one.likeness > 0.0) {
        for two in own[place + 1..].iter().filter(|two| one.is_predicate() || two.is_predicate()) {
            if are_linked(one.term.token, two.term.token) && are_linked(one.other, two.other) {
                links += (one.likeness * two.likeness).sqrt();
            }
        }
    }
    links
}

pub fn signs(claim: &Claim, point: usize) -> [f32; SIGNS] {
    let [own, theirs] = matches(claim, point);
    let is_reworded = |one: &&Match| one.likeness < 1.0;
    // In a paraphrase, what is left of each sentence without the shared words still means much the same.
    let [own_rest, their_rest] =
        [&own, &theirs].map(|side| direction(side.iter().filter(is_reworded).map(|one| (&one.term, one.term.weight))));
    let middle = claim.pair.source.sentence(point).tokens().len() / 2;
    let [early, late] =
        [true, false].map(|is_early| found(&theirs, &|one| (one.term.token.index < middle) == is_early));
    let head = claim.sentence.main_clause();
    [
        found(&own, &|_| true),
        found(&own, &|one| one.is_predicate()),
        f32::from(head.word().stop || head.child(Relation::Copula).is_some()),
        logf(1.0 + shared_links(&own)),
        logf(1.0 + theirs.iter().filter(is_reworded).map(|one| one.likeness * one.term.weight).sum::<f32>()),
        logf(own.len() as f32),
        own_rest.dot(&their_rest),
        early.min(late),
        own.iter().map(|one| (1.0 - one.likeness) * one.term.weight).sum::<f32>() / 5.0,
    ]
}

/// Whether the two give amounts of one sort, and none of the claim's is the point's.
pub fn has_other_amount(claim: &Claim, point: usize) -> bool {
    let (own, theirs) = (claim.sentence.quantities(), claim.pair.source.sentence(point).quantities());
    let pairs = || own.iter().flat_map(|&own| theirs.iter().map(move |&theirs| (own, theirs)));
    pairs().any(|(own, theirs)| own.unit == theirs.unit) && !pairs().any(|(own, theirs)| own.restates(theirs))
}

/// Whether another sentence has nearly all of the claim, and the point has clearly less.
pub fn is_of_another(claim: &Claim, point: &Rival) -> bool {
    let share = |rival: &Rival| rival.likeness.iter().sum::<f32>() / rival.likeness.len() as f32;
    let best = claim.rivals.iter().map(share).fold(0.0, f32::max);
    best >= 0.8 && share(point) < 0.5 || best >= 0.9 && share(point) < best - 0.2
}
