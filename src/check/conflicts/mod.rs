//! Finds where a sentence of the summary disagrees with the one that it retells.
//!
//! Each rule finds the source sentence from the claim's other words, and names a suspect where that one has something
//! else in the same place. A logistic model then weighs how well the two are aligned, and whether another sentence
//! bears the claim out. A false alarm costs more than a miss.

mod names;
mod numbers;
mod polarity;

use super::likeness::{Claim, Rival};
use super::model::{ConflictScale, log_odds};
use super::terms::{Pair, Probe, Term};
use crate::annotate::{SentenceView, Stretch, TokenView};
use crate::meaning::links::Links;
use crate::select::Queue;
use crate::text::{Class, SourceSpan, Span};
use serde::Serialize;

const SHARED: usize = 14;
const CLUES: usize = 9;
pub const FEATURES: usize = SHARED + 5 * CLUES;
/// The features that say which rule found a suspect.
pub const RULES: [usize; 5] = [SHARED, SHARED + CLUES, SHARED + 2 * CLUES, SHARED + 3 * CLUES, SHARED + 4 * CLUES];

/// A sentence with less of the words around a doubtful place is not what they retell.
const LEAST_SHARE: f32 = 0.2;
/// Added to the weight of those words, so that one or two prove little.
const FEW_WORDS: f32 = 0.8;
/// So many of the likeliest sentences are asked whether they bear a claim out.
const MOST_WITNESSES: usize = 12;
/// So far below the log-odds of a conflict, a suspect still keeps a point from being credited.
const DOUBT: f32 = 1.5;
/// Longer sentences are not compared: their trees are seldom right.
const MOST_TOKENS: usize = 100;
/// What a word counts for when it is in another clause than the one in question.
const OTHER_CLAUSE: f32 = 0.4;
/// From this likeness, two words may stand for each other.
const ALIKE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ConflictKind {
    Number,
    /// Another name, or the doer and the one done to in each other's places.
    Name,
    Negation,
    Opposite,
}

/// A place in the summary that seems to disagree with the source.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Conflict {
    pub start: u32,
    pub end: u32,
    pub kind: ConflictKind,
    /// The words that the source has in its place.
    pub source: SourceSpan,
}

impl Conflict {
    fn new(kind: ConflictKind, own: Stretch, theirs: Stretch) -> Self {
        let (Span { start, end }, source) = (own.span(), theirs.span());
        let document = theirs.sentence.text.sentences[theirs.sentence.index].document;
        Self { start, end, kind, source: SourceSpan { document, start: source.start, end: source.end } }
    }
}

/// What a rule has found, before it is weighed.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub conflict: Conflict,
    pub features: [f32; FEATURES],
}

/// Each has its own [`CLUES`] among the features, after those that all share.
#[derive(Clone, Copy)]
enum Rule {
    Number,
    Name,
    AddedNot,
    DroppedNot,
    Opposite,
}

/// What speaks against a claim.
#[derive(Default)]
pub struct Doubts {
    /// In order, and disjoint.
    pub conflicts: Vec<Conflict>,
    /// The source sentences that it may contradict, even where that is too unsure to say.
    pub sources: Vec<usize>,
}

pub fn find(claim: &Claim, scale: &ConflictScale) -> Doubts {
    let Some(inquiry) = Inquiry::new(claim) else { return Doubts::default() };
    let (suspects, mut conflicts) = (inquiry.suspects(), inquiry.swaps());
    let odds = suspects.iter().map(|suspect| log_odds(&scale.weights, &suspect.features));
    let doubted = suspects.iter().zip(odds.clone()).filter(|&(_, odds)| odds > scale.flagged_above - DOUBT);
    let sources = doubted.map(|(suspect, _)| claim.pair.source.sentence_at(suspect.conflict.source)).collect();
    let mut likely: Queue = odds.zip(0..).filter(|&(odds, _)| odds > scale.flagged_above).collect();
    while let Some(conflict) = likely.pop().map(|place| suspects[place].conflict) {
        let place = conflicts.partition_point(|other| other.end <= conflict.start);
        let is_apart = conflicts.get(place).is_none_or(|next| next.start >= conflict.end);
        if is_apart && conflicts.iter().all(|other| other.source != conflict.source) {
            conflicts.insert(place, conflict);
        }
    }
    Doubts { conflicts, sources }
}

/// Every suspect of a summary, for training.
pub fn suspects(pair: &Pair) -> Vec<Suspect> {
    let mut all = Vec::new();
    Claim::for_each(pair, &[], |claim| all.extend(Inquiry::new(claim).iter().flat_map(Inquiry::suspects)));
    all
}

fn is_comparable(sentence: SentenceView) -> bool {
    sentence.tokens().len() <= MOST_TOKENS && !sentence.whole().any(&|token| token.is("?"))
}

fn alone(token: TokenView) -> Stretch {
    token.sentence.stretch(token.index..token.index + 1)
}

struct Inquiry<'a, 'b, 'c> {
    claim: &'c Claim<'a, 'b>,
    links: &'a Links,
}

/// The source sentences that the words around a doubtful place may retell, the likeliest first. Each has its share of
/// those words, from 0 to 1.
struct Anchors<'a>(Vec<(SentenceView<'a>, f32)>);

impl<'a> Anchors<'a> {
    fn leading(&self) -> impl Iterator<Item = SentenceView<'a>> {
        let leading = self.0.iter().take(3).filter(|(_, share)| *share >= LEAST_SHARE.max(0.6 * self.0[0].1));
        leading.map(|&(sentence, _)| sentence).filter(|&sentence| is_comparable(sentence))
    }

    /// The share of the likeliest sentence that passes a test.
    fn share(&self, test: &dyn Fn(SentenceView<'a>) -> bool) -> f32 {
        self.0.iter().take(MOST_WITNESSES).find(|&&(sentence, _)| test(sentence)).map_or(0.0, |&(_, share)| share)
    }
}

/// A sentence, and so many before and after it.
fn neighbourhood(sentence: SentenceView<'_>, before: usize, after: usize) -> impl Iterator<Item = SentenceView<'_>> {
    let SentenceView { text, index, .. } = sentence;
    let all =
        (index.saturating_sub(before)..text.sentences.len().min(index + after + 1)).map(|index| text.sentence(index));
    all.filter(|sentence| sentence.tokens().len() <= MOST_TOKENS)
}

impl<'a, 'b, 'c> Inquiry<'a, 'b, 'c> {
    fn new(claim: &'c Claim<'a, 'b>) -> Option<Self> {
        let is_whole = claim.sentence.tokens().filter(|token| !token.word().stop).nth(claim.probes.len()).is_none();
        let links = &claim.pair.dictionary?.links;
        (is_whole && is_comparable(claim.sentence) && claim.is_worded()).then_some(Self { claim, links })
    }

    fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        // The text's own words can only go wrong by what they leave out.
        if self.is_copied() {
            self.dropped_nots(&mut suspects);
            return suspects;
        }
        for rule in [Self::numbers, Self::names, Self::added_nots, Self::dropped_nots, Self::opposites] {
            rule(self, &mut suspects);
        }
        suspects
    }

    /// Whether some sentence of the source has the claim's very words in a row.
    fn is_copied(&self) -> bool {
        let words = |sentence: SentenceView| -> Vec<u64> {
            sentence.tokens().filter(|token| !token.is_in(Class::PUNCTUATION)).map(|token| token.word().hash).collect()
        };
        let own = words(self.claim.sentence);
        let mut has_all = self.claim.rivals.iter().filter(|rival| rival.likeness.iter().all(|&like| like == 1.0));
        has_all.any(|rival| {
            words(self.claim.pair.source.sentence(rival.sentence)).windows(own.len().max(1)).any(|run| run == own)
        })
    }

    fn anchors(&self, doubtful: Stretch) -> Anchors<'a> {
        let clause = self.claim.sentence.token(doubtful.start).clause();
        let weight = |Probe { term, .. }: &Probe| match term.token.index {
            index if doubtful.holds(index) => 0.0,
            index => term.importance() * if clause.holds(index) { 1.0 } else { OTHER_CLAUSE },
        };
        let (weights, rivals) = (self.claim.probes.iter().map(weight).collect::<Vec<_>>(), &self.claim.rivals);
        let total = weights.iter().sum::<f32>() + FEW_WORDS;
        let share = |place: usize| {
            rivals[place].likeness.iter().zip(&weights).map(|(own, weight)| own * weight).sum::<f32>() / total
        };
        let mut best: Queue = (0..rivals.len()).map(|place| (share(place), place)).collect();
        let anchor = |place: usize| (self.claim.pair.source.sentence(rivals[place].sentence), share(place));
        Anchors(
            std::iter::from_fn(|| best.pop())
                .map(anchor)
                .filter(|(sentence, _)| sentence.tokens().len() <= MOST_TOKENS)
                .collect(),
        )
    }

    /// `support` is the share of the likeliest sentence that bears the claim out.
    fn suspect(
        &self,
        rule: Rule,
        [own, theirs]: [Stretch<'a>; 2],
        anchors: &Anchors<'a>,
        support: f32,
        clues: [f32; CLUES - 1],
    ) -> Option<Suspect> {
        let share = anchors.share(&|sentence| sentence.index == theirs.sentence.index);
        let clause = |place: Stretch<'a>| place.sentence.token(place.start).clause();
        let (own_clause, their_clause) = (clause(own), clause(theirs));
        let probes = || {
            self.claim
                .probes
                .iter()
                .filter(|probe| own_clause.holds(probe.term.token.index) && !own.holds(probe.term.token.index))
        };
        let terms = self.claim.pair.source_terms(theirs.sentence.index);
        let near =
            || terms.iter().filter(|term| their_clause.holds(term.token.index) && !theirs.holds(term.token.index));
        // How much of each clause the other has.
        let (mut found, mut all) = ([0.0; 2], [FEW_WORDS; 2]);
        for probe in probes() {
            found[0] += probe.term.importance() * near().fold(0.0, |best, term| probe.likeness(term).max(best));
            all[0] += probe.term.importance();
        }
        for term in near() {
            found[1] +=
                term.importance() * self.claim.probes.iter().fold(0.0, |best, probe| probe.likeness(term).max(best));
            all[1] += term.importance();
        }
        let place = self.claim.rivals.iter().position(|rival| rival.sentence == theirs.sentence.index)?;
        let retold = self.claim.chances.iter().map(|row| row[place]).sum::<f32>() / self.claim.probes.len() as f32;
        let is_around = |rival: &&Rival| rival.sentence.abs_diff(theirs.sentence.index) <= 1;
        let around = |term: usize| {
            self.claim.rivals.iter().filter(is_around).fold(0.0, |best, rival| rival.likeness[term].max(best))
        };
        let mut features = [0.0; FEATURES];
        features[..SHARED].copy_from_slice(&[
            1.0,
            share,
            share - anchors.share(&|sentence| sentence.index != theirs.sentence.index),
            (support / share).min(1.2),
            libm::logf(
                0.5 + self
                    .claim
                    .probes
                    .iter()
                    .map(|probe| probe.best_likeness(terms) * probe.term.importance())
                    .sum::<f32>(),
            ),
            self.frame(own, theirs),
            // A sentence that sums up much is not about any one place.
            self.claim.probes.iter().map(|probe| 1.0 - probe.best_likeness(terms)).sum::<f32>() / 5.0,
            self.surroundings(own, theirs).min(2.0),
            found[0] / all[0],
            found[1] / all[1],
            retold,
            self.claim.cosine(theirs.sentence.index),
            (0..self.claim.probes.len()).map(around).sum::<f32>() / (self.claim.probes.len() as f32 + 1.0),
            libm::logf(terms.len() as f32 + 4.0),
        ]);
        let start = SHARED + CLUES * rule as usize;
        features[start] = 1.0;
        features[start + 1..start + CLUES].copy_from_slice(&clues);
        let kind = match rule {
            Rule::Number => ConflictKind::Number,
            Rule::Name => ConflictKind::Name,
            Rule::AddedNot | Rule::DroppedNot => ConflictKind::Negation,
            Rule::Opposite => ConflictKind::Opposite,
        };
        // One shared word aligns nothing. What a "not" denies is one of the two, and so is a number's unit.
        let is_beside = |probe: &&Probe| {
            kind == ConflictKind::Negation
                || kind == ConflictKind::Number && probe.term.token.index > own.start
                || !own.holds(probe.term.token.index)
        };
        let shared = self.claim.probes.iter().filter(is_beside).filter(|probe| probe.best_likeness(terms) >= ALIKE);
        (shared.count() >= 2).then(|| Suspect { conflict: Conflict::new(kind, own, theirs), features })
    }

    /// Of a token of the summary and one of the source.
    fn likeness(&self, own: TokenView<'a>, theirs: TokenView<'a>) -> f32 {
        let pair = self.claim.pair;
        let probe = self.claim.probes.iter().find(|probe| probe.term.token.index == own.index);
        match probe.zip(self.term(theirs)) {
            Some((probe, term)) => probe.likeness(term),
            None => f32::from(pair.family(own) == pair.family(theirs)),
        }
    }

    fn term(&self, theirs: TokenView) -> Option<&Term<'a>> {
        self.claim.pair.source_terms(theirs.sentence.index).iter().find(|term| term.token.index == theirs.index)
    }

    /// Whether a stretch of either text has a word of that token's family.
    fn has(&self, stretch: Stretch, token: TokenView) -> bool {
        let family = self.claim.pair.family(token);
        stretch.any(&|other| self.claim.pair.family(other) == family)
    }

    /// On how many of their two sides two places have the same word, articles aside.
    fn frame(&self, own: Stretch, theirs: Stretch) -> f32 {
        let sides = |place: Stretch| {
            let before = place.sentence.tokens_in(0..place.start).rfind(|token| !token.is_in(Class::ARTICLE));
            [before, place.sentence.get(place.end)].map(|token| token.map(|token| self.claim.pair.family(token)))
        };
        sides(own).iter().zip(sides(theirs)).map(|(own, theirs)| f32::from(*own == theirs)).sum()
    }

    /// How far the content words beside two places agree, from 0 up; the nearest count most.
    fn surroundings(&self, own: Stretch<'a>, theirs: Stretch<'a>) -> f32 {
        let beside = |place: Stretch<'a>| {
            let is_content = |token: &TokenView| !token.word().stop;
            let before = place.sentence.tokens_in(0..place.start).rev().filter(is_content).take(3);
            before.zip(1u8..).chain(place.sentence.tokens().skip(place.end).filter(is_content).take(3).zip(1..))
        };
        let best = |(token, distance): (TokenView<'a>, u8)| {
            let near =
                |(other, far): (TokenView<'a>, u8)| 2.0 * self.likeness(token, other) / f32::from(distance + far);
            beside(theirs).map(near).fold(0.0, f32::max)
        };
        beside(own).map(best).sum()
    }
}
