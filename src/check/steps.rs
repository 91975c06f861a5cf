//! What the learner should do next, the most useful first.

use super::{CheckedSentence, Conflict, PointStatus, Wording};
use serde::Serialize;

/// A summary with more than this share of its text's words, and more than that many, is too long.
const LONGEST: (f32, u32) = (0.5, 60);
/// A point after these may be a detail, so adding it comes after asking about them.
const CHIEF_POINTS: usize = 2;
/// A summary with a slip of spelling in every so many words is full of them.
const WORDS_TO_A_SLIP: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    /// `item` is a sentence that is none.
    WriteSentences,
    /// `item` is a conflict.
    CheckFact,
    /// `item` is a sentence that is copied or patched.
    Reword,
    /// `item` is a point that is missed.
    AddPoint,
    /// `item` is a point that is unsure, or made but not certain.
    CheckPoint,
    /// `item` is the first word of `spelling`.
    FixSpelling,
    /// `item` is the longest sentence.
    Shorten,
    /// `item` is a sentence about the learner, not the text.
    LeaveOut,
    /// No point is made, and `item` is the most important.
    FindPoints,
    /// Several points are made, and the facts are for the learner to compare. `item` is 0.
    Proofread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Step {
    pub kind: StepKind,
    /// A place in the list that `kind` names.
    pub item: u32,
}

pub struct Findings<'a> {
    pub sentences: &'a [CheckedSentence],
    /// The words of each of those, and of the source.
    pub words: &'a [u32],
    pub source_words: u32,
    /// Each with its place in the result and whether it is certain, the most important first.
    pub points: &'a [(usize, PointStatus, bool)],
    /// The first sentence that is about the learner.
    pub personal: Option<usize>,
    pub conflicts: &'a [Conflict],
    pub slips: usize,
}

impl Findings<'_> {
    pub fn is_misspelt(&self) -> bool {
        WORDS_TO_A_SLIP * self.slips as u32 >= self.words.iter().sum()
    }

    /// Each point has a step unless it is certain, so that another follows when the learner ticks it.
    pub fn steps(&self) -> Vec<Step> {
        let total: u32 = self.words.iter().sum();
        // The longest of some sentences, and whether together they are much of the summary.
        let among = |test: &dyn Fn(Wording) -> bool| {
            let places = (0..self.sentences.len()).filter(|&place| test(self.sentences[place].wording));
            let words: u32 = places.clone().map(|place| self.words[place]).sum();
            (places.rev().max_by_key(|&place| self.words[place]), 3 * words >= total)
        };
        let (fragment, is_list) = among(&|wording| wording == Wording::NoSentence);
        let (copy, is_copy) =
            among(&|wording| matches!(wording, Wording::Verbatim | Wording::MostlyCopied | Wording::Patched));
        let is_long = total > LONGEST.1.max((LONGEST.0 * self.source_words as f32) as u32);
        let is_misspelt = self.is_misspelt();
        let slip = (self.slips > 0).then_some(0);

        let mut steps = Vec::new();
        let mut add = |kind, item: Option<usize>| steps.extend(item.map(|item| Step { kind, item: item as u32 }));
        add(StepKind::WriteSentences, fragment.filter(|_| is_list));
        let pressing = self.conflicts.iter().position(|conflict| conflict.is_pressing);
        add(StepKind::CheckFact, pressing);
        add(StepKind::Shorten, among(&|_| true).0.filter(|_| is_long));
        add(StepKind::Reword, copy.filter(|_| is_copy));
        add(StepKind::LeaveOut, self.personal);
        add(StepKind::FixSpelling, slip.filter(|_| is_misspelt));
        let made = self.points.iter().filter(|point| point.1 == PointStatus::Made).count();
        add(StepKind::FindPoints, self.points.first().filter(|_| made == 0).map(|point| point.0));
        let (chief, lesser) = self.points.split_at(self.points.len().min(CHIEF_POINTS));
        for &(place, status, _) in chief {
            add(StepKind::AddPoint, (status == PointStatus::Missed).then_some(place));
        }
        add(StepKind::Reword, copy.filter(|_| !is_copy));
        add(StepKind::FixSpelling, slip.filter(|_| !is_misspelt));
        add(StepKind::Proofread, (made >= CHIEF_POINTS).then_some(0));
        add(StepKind::CheckFact, (pressing.is_none() && !self.conflicts.is_empty()).then_some(0));
        for &(place, status, _) in chief {
            add(StepKind::CheckPoint, (status == PointStatus::Unsure).then_some(place));
        }
        for &(place, status, _) in lesser {
            let kind = if status == PointStatus::Missed { StepKind::AddPoint } else { StepKind::CheckPoint };
            add(kind, (status != PointStatus::Made).then_some(place));
        }
        for &(place, status, is_certain) in self.points {
            add(StepKind::CheckPoint, (status == PointStatus::Made && !is_certain).then_some(place));
        }
        steps
    }
}
