//! A doubtful place of a claim: the source sentences that it may retell, and the features of a suspect in one of them.

use super::{ALIKE, Conflict, ConflictKind, FEATURES, Inquiry, MOST_TOKENS, Rule, SHARED, Suspect};
use super::{is_comparable, neighbourhood};
use crate::annotate::{SentenceView, Stretch, TokenView};
use crate::check::statement::are_linked;
use crate::check::terms::Probe;
use crate::select::Queue;
use crate::text::Class;
use libm::logf;

/// A sentence with less of the words around a doubtful place is not what they retell.
const LEAST_SHARE: f32 = 0.12;
/// Added to the weight of those words, so that one or two prove little.
const FEW_WORDS: f32 = 0.8;
/// So many of the likeliest sentences are searched for a suspect, and so many for a place that bears the claim out.
const MOST_ANCHORS: usize = 3;
const MOST_WITNESSES: usize = 8;
/// What a word counts for when it is in another clause than the one in question.
const OTHER_CLAUSE: f32 = 0.4;

/// The places of a source sentence that have what the claim has in the doubtful one.
pub type Agreeing<'a, 'd> = &'d dyn Fn(SentenceView<'a>) -> Vec<Stretch<'a>>;

pub struct Doubt<'a, 'b, 'c, 'd> {
    inquiry: &'d Inquiry<'a, 'b, 'c>,
    own: Stretch<'a>,
    agreeing: Agreeing<'a, 'd>,
    /// Rivals, the likeliest first, each with its share of the words around the place.
    anchors: Vec<(usize, f32)>,
}

/// The word of a place on which its others hang.
pub fn top(place: Stretch<'_>) -> TokenView<'_> {
    let top = place.find(&|token| token.head().is_none_or(|head| !place.holds(head.index)));
    top.unwrap_or(place.sentence.token(place.start))
}

impl<'a, 'b, 'c, 'd> Doubt<'a, 'b, 'c, 'd> {
    /// The words of `own` do not count in the search, unless the doubt is only whether they are denied.
    pub fn new(inquiry: &'d Inquiry<'a, 'b, 'c>, own: Stretch<'a>, counts: bool, agreeing: Agreeing<'a, 'd>) -> Self {
        let (claim, clause) = (inquiry.claim, own.sentence.token(own.start).clause());
        let weight = |Probe { term, .. }: &Probe| match term.token.index {
            index if own.holds(index) && !counts => 0.0,
            index => term.importance() * if clause.holds(index) { 1.0 } else { OTHER_CLAUSE },
        };
        let weights: Vec<f32> = claim.probes.iter().map(weight).collect();
        let total = weights.iter().sum::<f32>() + FEW_WORDS;
        let share = |place: usize| {
            claim.rivals[place].in_context.iter().zip(&weights).map(|(own, weight)| own * weight).sum::<f32>() / total
        };
        let mut best: Queue = (0..claim.rivals.len()).map(|place| (share(place), place)).collect();
        let is_short = |&place: &usize| claim.source(place).tokens().len() <= MOST_TOKENS;
        let anchors = std::iter::from_fn(|| best.pop()).filter(is_short).take(MOST_WITNESSES);
        Self { inquiry, own, agreeing, anchors: anchors.map(|place| (place, share(place))).collect() }
    }

    pub fn leading(&self) -> Vec<SentenceView<'a>> {
        let is_near = |anchor: &&(usize, f32)| anchor.1 >= LEAST_SHARE.max(0.6 * self.anchors[0].1);
        let leading = self.anchors.iter().take(MOST_ANCHORS).filter(is_near);
        leading.map(|anchor| self.inquiry.claim.source(anchor.0)).filter(|&sentence| is_comparable(sentence)).collect()
    }

    /// `theirs` is in one of the leading sentences.
    pub fn suspect(&self, rule: Rule, theirs: Stretch<'a>, clues: &[f32]) -> Option<Suspect> {
        let (claim, own, sentence) = (self.inquiry.claim, self.own, theirs.sentence);
        let &(place, share) = self.anchors.iter().find(|anchor| claim.source(anchor.0).index == sentence.index)?;
        let matches = claim.matches(place);
        let (own_top, their_top) = (top(own), top(theirs));
        let kind = match rule {
            Rule::Number => ConflictKind::Number,
            Rule::Name => ConflictKind::Name,
            Rule::AddedNot | Rule::DroppedNot => ConflictKind::Negation,
            Rule::Opposite => ConflictKind::Opposite,
        };

        // By side: how much of its clause the other sentence has, and how much of the place itself.
        let (mut in_clause, mut in_place) = ([0.0; 2], [0f32; 2]);
        for (side, doubtful) in [own, theirs].into_iter().enumerate() {
            let (clause, mut all) = (doubtful.sentence.token(doubtful.start).clause(), FEW_WORDS);
            for one in &matches[side] {
                if doubtful.holds(one.term.token.index) {
                    in_place[side] = in_place[side].max(one.likeness);
                } else if clause.holds(one.term.token.index) {
                    in_clause[side] += one.term.importance() * one.likeness;
                    all += one.term.importance();
                }
            }
            in_clause[side] /= all;
        }
        let [mut shared, mut found, mut loose, mut linked, mut in_order, mut retold, mut around] = [0.0; 7];
        for (term, one) in matches[0].iter().enumerate() {
            let (token, is_beside) = (one.term.token, !own.holds(one.term.token.index));
            shared += f32::from(one.likeness >= ALIKE && (is_beside || kind == ConflictKind::Negation));
            found += one.likeness * one.term.importance();
            loose += 1.0 - one.likeness;
            retold += claim.chances[term][place];
            let neighbours = claim.rivals.iter().filter(|rival| rival.sentence.abs_diff(sentence.index) <= 1);
            around += neighbours.fold(0.0, |best, rival| rival.likeness[term].max(best));
            if is_beside && one.likeness > 0.0 {
                linked += one.likeness * f32::from(are_linked(token, own_top) && are_linked(one.other, their_top));
                let keeps_side = (token.index < own.start) == (one.other.index < theirs.start);
                let distance = token.index.abs_diff(own.start) + one.other.index.abs_diff(theirs.start);
                in_order += one.likeness * f32::from(keeps_side) * 8.0 / (6 + distance) as f32;
            }
        }
        // One shared word aligns nothing.
        if found < 0.5 {
            return None;
        }

        let (mut other_share, mut support, mut support_fit) = (0f32, 0f32, 0f32);
        for &(witness, its_share) in &self.anchors {
            other_share = other_share.max(its_share * f32::from(witness != place));
            for agreeing in (self.agreeing)(claim.source(witness)) {
                support = support.max(its_share);
                support_fit = support_fit.max(self.surroundings(agreeing));
            }
        }
        let bears_out = |sentence| !(self.agreeing)(sentence).is_empty();
        let (terms, fit) = (claim.probes.len() as f32, self.surroundings(theirs));
        let heads = own_top.head().zip(their_top.head());
        let uses = claim.pair.index.sentences_with(claim.pair.family(own_top)).len();
        let unsupported = (1.0 - support / share).max(0.0);
        let mut features = [0.0; FEATURES];
        features[..SHARED].copy_from_slice(&[
            1.0,
            share,
            share - other_share,
            (support / share).min(1.2),
            logf(0.5 + found),
            self.frame(theirs),
            // A sentence that sums up much is not about any one place.
            loose.min(12.0),
            fit,
            in_clause[0],
            in_clause[1],
            retold / terms,
            claim.cosine(sentence.index),
            around / (terms + 1.0),
            logf(matches[1].len() as f32 + 4.0),
            in_place[0],
            in_place[1],
            linked.min(3.0),
            in_order.min(4.0),
            heads.map_or(0.0, |(one, other)| self.inquiry.likeness(one, other)),
            f32::from(own_top.relation() == their_top.relation()),
            support_fit,
            bears_out(sentence).into(),
            neighbourhood(sentence, 2, 1).any(bears_out).into(),
            logf(1.0 + uses.min(12) as f32),
            self.inquiry.likeness(own_top, their_top),
            shared.min(8.0),
            logf(terms),
            f32::from(own_top.tag() == their_top.tag()),
            f32::from(uses == 0),
            logf(share),
            2.0 * share * unsupported,
            fit * unsupported,
            (fit - support_fit).max(0.0),
            2.0 * in_clause[0] * (1.0 - in_place[1]),
            2.0 * in_clause[0] * in_clause[1],
        ]);
        features[SHARED..][..clues.len()].copy_from_slice(clues);
        Some(Suspect { conflict: Conflict::new(kind, own, theirs), rule, features })
    }

    /// On how many of their two sides the two places have the same word, articles aside.
    fn frame(&self, theirs: Stretch) -> f32 {
        let sides = |place: Stretch| {
            let before = place.sentence.tokens_in(0..place.start).rfind(|token| !token.is_in(Class::ARTICLE));
            [before, place.sentence.get(place.end)]
                .map(|token| token.map(|token| self.inquiry.claim.pair.family(token)))
        };
        sides(self.own).iter().zip(sides(theirs)).map(|(own, theirs)| f32::from(*own == theirs)).sum()
    }

    /// How far the content words beside the two places agree, from 0 up; the nearest count most.
    fn surroundings(&self, theirs: Stretch<'a>) -> f32 {
        let beside = |place: Stretch<'a>| {
            let is_content = |token: &TokenView| !token.word().stop;
            let before = place.sentence.tokens_in(0..place.start).rev().filter(is_content).take(3);
            before.zip(1u8..).chain(place.sentence.tokens().skip(place.end).filter(is_content).take(3).zip(1..))
        };
        let best = |(token, distance): (TokenView<'a>, u8)| {
            let near = |(other, far): (TokenView<'a>, u8)| {
                2.0 * self.inquiry.likeness(token, other) / f32::from(distance + far)
            };
            beside(theirs).map(near).fold(0.0, f32::max)
        };
        beside(self.own).map(best).sum::<f32>().min(2.5)
    }
}
