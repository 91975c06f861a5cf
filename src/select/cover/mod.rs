//! Selection for the default method: the sentences that cover the most, read well together, and suit the reader.
//!
//! A lazy greedy pass fills the length. A short summary is then drafted again from other first sentences, and without
//! each of its sentences in turn, and the draft that is best as a whole is kept.

mod burden;
mod cohesion;
mod draft;
mod losses;
mod objective;
mod opening;
mod parts;
mod passages;
mod redraft;

pub use burden::Reader;
pub use draft::worth_alone;

use super::overlap::{Overlap, SAME_FACT};
use super::queue::Queue;
use super::{Budget, Fitness, Form, Pool, Size};
use crate::salience::coverage::Coverage;
use crate::salience::key_points::KeyPoints;
use objective::Objective;
use passages::{LONGEST_PASSAGE, passages};
use std::ops::Range;

struct Search<'a> {
    pool: &'a Pool<'a>,
    objective: Objective<'a>,
    overlap: Overlap<'a>,
    passages: Vec<Option<Range<usize>>>,
    /// What each word must gain, so that nothing is taken only because it fits.
    word_price: f32,
    /// Parsing is most of the work, so redrafts may look at only so many new passages.
    examinations_left: usize,
    best: Vec<usize>,
    best_value: f32,
}

/// What the default method knows of the sentences.
#[derive(Clone, Copy)]
pub struct Scores<'a> {
    pub coverage: &'a Coverage,
    pub key_points: &'a KeyPoints,
    /// By sentence: [`worth_alone`], and the factor of a described subject.
    pub alone: &'a [f32],
    pub emphasis: Option<&'a [f32]>,
}

pub fn cover(pool: &Pool, scores: Scores, reader: Reader) -> Vec<usize> {
    let mut search = Search {
        pool,
        objective: Objective::new(pool, scores, reader),
        overlap: Overlap::new(pool.vectors),
        passages: passages(pool),
        word_price: if matches!(pool.budget, Budget::Words(_)) { 0.0 } else { f32::MIN },
        examinations_left: usize::MAX,
        best: Vec::new(),
        best_value: f32::MIN,
    };
    // The main point is weighed in its new wording from the start, so that its old length does not rule it out.
    if let Some(main_point) = search.objective.main_point.filter(|_| pool.rewriter.is_some()) {
        search.objective.examine(main_point);
    }
    search.objective.restart(&[]);
    let queue = search.queue(&pool.sentences, Fitness::Good);
    search.fill(queue.clone(), Fitness::Good, None);
    search.redraft(queue);
    for standard in [Fitness::OddLength, Fitness::Dependent, Fitness::Fragment] {
        // A summary that is a little short but reads well is better than a full one that does not.
        let is_lacking = match pool.budget {
            Budget::Words(words) => search.size().words < words.div_ceil(4),
            Budget::Sentences(count) => search.size().sentences < count,
        };
        if is_lacking {
            search.fill(search.queue(&pool.sentences, standard), standard, None);
        }
    }
    search.objective.draft.sentences
}

impl Search<'_> {
    fn size(&self) -> Size {
        self.objective.draft.size
    }

    /// At the best standard a sentence comes with the neighbours that it needs; below it, alone.
    fn passage(&self, sentence: usize, standard: Fitness) -> Option<Range<usize>> {
        match standard {
            Fitness::Good => self.passages[sentence].clone(),
            _ => {
                (Form::of(self.pool.corpus.sentence(sentence)).fitness() <= standard).then_some(sentence..sentence + 1)
            }
        }
    }

    /// Gain for length. Where sentences are counted, their words still cost something, or the longest would win.
    fn priority(&self, gain: f32, size: Size) -> f32 {
        let fixed_cost = if matches!(self.pool.budget, Budget::Words(_)) { 6.0 } else { 20.0 };
        gain / (size.words as f32 + fixed_cost * size.sentences as f32)
    }

    fn queue(&self, sentences: &[usize], standard: Fitness) -> Queue {
        let entry = |&sentence: &usize| {
            let passage = self.passage(sentence, standard)?;
            let ceiling = passage.clone().map(|member| self.objective.ceiling(member)).sum();
            Some((self.priority(ceiling, self.pool.likely_size(passage)), sentence))
        };
        sentences.iter().filter_map(entry).collect()
    }

    /// Adds the best passage that fits, again and again, but none that has the sentence `barred`.
    fn fill(&mut self, mut queue: Queue, standard: Fitness, barred: Option<usize>) {
        while !self.pool.budget.is_spent(self.size()) && self.add_best(&mut queue, standard, barred) {}
    }

    /// Adds the best passage that fits, if there is one.
    fn add_best(&mut self, queue: &mut Queue, standard: Fitness, barred: Option<usize>) -> bool {
        let Pool { corpus, budget, .. } = *self.pool;
        let before = self.objective.draft.sentences.len();
        while let Some(sentence) = queue.pop() {
            let Some(passage) = self.passage(sentence, standard) else { continue };
            let missing = passage.clone().filter(|&member| !self.objective.draft.has(member));
            let size = self.pool.likely_size(missing.clone());
            let is_wanting = before == 0 || self.pool.may_stop_early && budget.is_unmet(self.size());
            let price =
                if !is_wanting && standard == Fitness::Good { self.word_price * size.words as f32 } else { f32::MIN };
            let is_barred = barred.is_some_and(|barred| passage.contains(&barred));
            let is_new = || passage.clone().any(|member| !self.objective.is_examined(member));
            if size.sentences == 0
                || self.examinations_left == 0 && is_new()
                || is_barred
                || !budget.holds(self.size().plus(size))
                || missing.map(|member| self.objective.ceiling(member)).sum::<f32>() < price
            {
                continue;
            }
            let gain: f32 = passage
                .clone()
                .map(|member| if self.objective.draft.has(member) { 0.0 } else { self.objective.push(member) })
                .sum();
            let priority = self.priority(gain, size);
            let (old, new) = self.objective.draft.sentences.split_at(before);
            let repeats =
                |&member: &usize| !budget.lets_repeat(standard) && self.overlap.greatest(member, old) > SAME_FACT;
            if gain < price || queue.defers(priority, sentence) || new.iter().any(repeats) {
                self.objective.draft.truncate(before);
                continue;
            }
            if passage.clone().filter(|&member| self.objective.examine(member)).count() > 0 {
                self.examinations_left = self.examinations_left.saturating_sub(1);
                self.objective.draft.truncate(before);
                queue.push(priority, sentence);
                continue;
            }
            // The sentences that needed these now cost less.
            for follower in passage.end..(passage.end + LONGEST_PASSAGE - 1).min(corpus.sentences.len()) {
                if self.passages[follower].as_ref().is_some_and(|needed| needed.start < passage.end) {
                    queue.push(f32::MAX, follower);
                }
            }
            return true;
        }
        false
    }
}
