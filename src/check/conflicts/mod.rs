//! Finds where a sentence of the summary disagrees with the one that it retells.
//!
//! Each rule finds the source sentence from the claim's other words, and names a suspect where that one has something
//! else in the same place. A logistic model then weighs how well the two are aligned, and whether another sentence
//! bears the claim out. A false alarm costs more than a miss.

mod doubt;
mod names;
mod numbers;
mod polarity;

use super::likeness::Claim;
use super::model::{ConflictScale, log_odds};
use super::terms::{Pair, Term};
use crate::annotate::{SentenceView, Stretch, TokenView};
use crate::meaning::links::Links;
use crate::select::Queue;
use crate::text::{Class, SourceSpan, Span};
use serde::Serialize;

/// The features of a suspect: those that every rule has, and then its own rule's clues.
pub const SHARED: usize = 35;
pub const FEATURES: usize = SHARED + 16;
pub const RULES: usize = 5;

/// So far below the log-odds of a conflict, a suspect still keeps a point from being credited.
const DOUBT: f32 = 0.5;
/// So far above them, it is pressing.
const PRESSING: f32 = 1.0;
/// Longer sentences are not compared: their trees are seldom right.
const MOST_TOKENS: usize = 100;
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
    /// It is likely enough to be the first thing that the learner looks at.
    #[serde(skip)]
    pub(crate) is_pressing: bool,
}

impl Conflict {
    fn new(kind: ConflictKind, own: Stretch, theirs: Stretch) -> Self {
        let (Span { start, end }, source) = (own.span(), theirs.span());
        let document = theirs.sentence.text.sentences[theirs.sentence.index].document;
        Self {
            start,
            end,
            kind,
            source: SourceSpan { document, start: source.start, end: source.end },
            is_pressing: true,
        }
    }
}

/// What a rule has found, before it is weighed.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub conflict: Conflict,
    pub rule: Rule,
    pub features: [f32; FEATURES],
}

impl Suspect {
    pub fn log_odds(&self, scale: &ConflictScale) -> f32 {
        log_odds(&scale.weights[self.rule as usize], &self.features)
    }
}

#[derive(Clone, Copy)]
pub enum Rule {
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
    let odds = suspects.iter().map(|suspect| suspect.log_odds(scale));
    let doubted = suspects.iter().zip(odds.clone()).filter(|&(_, odds)| odds > scale.flagged_above - DOUBT);
    let sources = doubted.map(|(suspect, _)| claim.pair.source.sentence_at(suspect.conflict.source)).collect();
    let mut likely: Queue = odds.zip(0..).filter(|&(odds, _)| odds > scale.flagged_above).collect();
    while let Some(suspect) = likely.pop().map(|place| &suspects[place]) {
        let conflict =
            Conflict { is_pressing: suspect.log_odds(scale) > scale.flagged_above + PRESSING, ..suspect.conflict };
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

    /// Of a token of the summary and one of the source.
    #[inline(never)]
    fn likeness(&self, own: TokenView<'a>, theirs: TokenView<'a>) -> f32 {
        let pair = self.claim.pair;
        let probe = self.claim.probes.iter().find(|probe| probe.term.token.index == own.index);
        match probe.zip(self.term(theirs)) {
            Some((probe, term)) => probe.likeness(term),
            None => f32::from(pair.family(own) == pair.family(theirs)),
        }
    }

    #[inline(never)]
    fn term(&self, theirs: TokenView) -> Option<&Term<'a>> {
        self.claim.pair.source_terms(theirs.sentence.index).iter().find(|term| term.token.index == theirs.index)
    }

    /// Whether a stretch of either text has a word of that token's family.
    #[inline(never)]
    fn has(&self, stretch: Stretch, token: TokenView) -> bool {
        let family = self.claim.pair.family(token);
        stretch.any(&|other| self.claim.pair.family(other) == family)
    }
}
