//! Sets one sentence of the summary against one point, to tell saying it from only using its words.

use super::likeness::{Claim, Match, Rival};
use super::terms::direction;
use crate::annotate::{Relation, TokenView};
use libm::logf;

pub const SIGNS: usize = 10;

/// How much of some terms the other sentence has, drawn towards 0 where they are few.
fn found(side: &[Match], test: &dyn Fn(&Match) -> bool) -> f32 {
    let terms = || side.iter().filter(|one| test(one));
    terms().map(|one| one.likeness * one.term.importance()).sum::<f32>()
        / (0.5 + terms().map(|one| one.term.importance()).sum::<f32>())
}

/// At most two steps apart in their tree.
pub fn are_linked(one: TokenView, other: TokenView) -> bool {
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

pub fn signs(claim: &Claim, place: usize) -> [f32; SIGNS] {
    let ([own, theirs], point) = (claim.matches(place), claim.rivals[place].sentence);
    let is_reworded = |one: &&Match| one.likeness < 1.0;
    // In a paraphrase, what is left of each sentence without the shared words still means much the same.
    let [own_rest, their_rest] =
        [own, theirs].map(|side| direction(side.iter().filter(is_reworded).map(|one| (&one.term, one.term.weight))));
    let middle = claim.pair.source.sentence(point).tokens().len() / 2;
    let [early, late] = [true, false].map(|is_early| found(theirs, &|one| (one.term.token.index < middle) == is_early));
    let head = claim.sentence.main_clause();
    [
        found(own, &|_| true),
        found(own, &|one| one.is_predicate()),
        found(theirs, &|one| one.is_predicate()),
        f32::from(head.word().stop || head.child(Relation::Copula).is_some()),
        logf(1.0 + shared_links(own)),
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

/// How much of a claim the sentence has that has most of it, and how much more that is than the point has.
pub fn elsewhere(claim: &Claim, point: &Rival) -> (f32, f32) {
    let share = |rival: &Rival| rival.likeness.iter().sum::<f32>() / rival.likeness.len() as f32;
    let best = claim.rivals.iter().map(share).fold(0.0, f32::max);
    (best, best - share(point))
}

/// Whether another sentence has most of the claim, and the point has clearly less.
pub fn is_of_another((best, lead): (f32, f32)) -> bool {
    best >= 0.7 && lead > 0.35 || best >= 0.9 && lead > 0.2
}
