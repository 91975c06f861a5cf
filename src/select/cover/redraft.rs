//! Improves on the greedy draft, by what only a whole summary shows: its opening, its antecedents and its fit.

use super::Search;
use super::objective::LONGEST_CHECKED;
use crate::select::overlap::SAME_FACT;
use crate::select::queue::Queue;
use crate::select::{Budget, Fitness};

/// How many of a text's first sentences are tried as the opening, beside the best ones.
const EARLY_SENTENCES: usize = 8;
/// Redrafts choose among so many passages, and two more for each sentence of the first draft.
const SHORTLIST: usize = 16;
/// How many of the best openings, and of the best passages, each start a draft.
const OPENINGS: usize = 2;
const STARTS: usize = 3;
const NEW_PASSAGES: usize = 3;
/// In a summary this short, a further sentence must be nearly as good as the first.
const VERY_SHORT_WORDS: f32 = 34.0;

impl Search<'_> {
    /// Leaves the best of several drafts in place of the first.
    pub(super) fn redraft(&mut self, everything: Queue) {
        let first_draft = self.objective.draft.sentences.clone();
        let mut rest = everything.clone();
        let shortlist: Vec<usize> = std::iter::from_fn(|| rest.pop()).take(SHORTLIST + 2 * first_draft.len()).collect();
        let early = self.pool.sentences.iter().take(EARLY_SENTENCES).filter(|sentence| !shortlist.contains(sentence));
        let openers = early.chain(&shortlist).filter(|&&sentence| self.passages[sentence].is_some());
        let mut openers: Queue = openers.map(|&sentence| (self.objective.opening_merit(sentence), sentence)).collect();
        // Redrafting is quadratic in a summary's sentences, so a long one is only given a good opening.
        if first_draft.len() > LONGEST_CHECKED {
            let opening = self.whole_passage(openers.pop());
            if !self.start_from(&opening) && !self.pool.kept.is_empty() {
                self.objective.restart(&[]);
            }
            return self.fill(everything, Fitness::Good, None);
        }

        if let Budget::Words(words) = self.pool.budget {
            // One weak sentence spoils a summary of two, but not one of ten.
            let shortness = VERY_SHORT_WORDS / words as f32;
            let usual_gain = self.objective.restart(&first_draft) / self.size().words.max(1) as f32;
            self.word_price = usual_gain.max(0.0) * (shortness * shortness.sqrt()).min(0.8);
        }
        // A count of sentences has no gaps to fill, and gains nothing from the wider search.
        let is_counted = matches!(self.pool.budget, Budget::Sentences(_));
        let (new_passages, openings, starts) = if is_counted { (0, 1, 1) } else { (NEW_PASSAGES, OPENINGS, STARTS) };
        self.examinations_left = new_passages;
        self.consider(first_draft);
        let queue = self.queue(&shortlist, Fitness::Good);
        for start in std::iter::from_fn(|| openers.pop()).take(openings).chain(shortlist.iter().copied().take(starts)) {
            // A draft from a sentence that the best one has would be much the same.
            if !self.best.contains(&start) {
                self.try_draft(&self.whole_passage(Some(start)), &queue, None);
            }
        }
        for sentence in self.best.clone().into_iter().chain(self.objective.main_point) {
            self.bring_antecedent(sentence, &queue);
        }
        for dropped in self.best.clone() {
            let does_without =
                |&sentence: &usize| self.passages[sentence].as_ref().is_none_or(|passage| !passage.contains(&dropped));
            let kept: Vec<usize> = self.best.iter().copied().filter(does_without).collect();
            if kept.len() < self.best.len() {
                self.try_draft(&kept, &queue, Some(dropped));
            }
        }

        self.examinations_left = usize::MAX;
        self.try_draft(&self.best.clone(), &everything, None);
        self.objective.restart(&self.best);
    }

    /// Tries a draft that has a sentence with the earlier one that it most likely rests on.
    fn bring_antecedent(&mut self, sentence: usize, queue: &Queue) {
        let mut kept = self.whole_passage(Some(sentence));
        let Some(&first) = kept.first() else { return };
        let cohesion = &mut self.objective.cohesion;
        if cohesion.stranded(first, self.best.iter().copied()) < 0.25 {
            return;
        }
        let antecedents = cohesion.antecedents(first).filter(|&other| self.passages[other].is_some());
        let likeliest = antecedents.map(|other| (cohesion.supply(first, other), other)).collect::<Queue>().pop();
        kept.extend(self.whole_passage(likeliest).into_iter().filter(|&other| other < first));
        self.try_draft(&kept, queue, None);
    }

    fn whole_passage(&self, sentence: Option<usize>) -> Vec<usize> {
        sentence.and_then(|sentence| self.passages[sentence].clone()).into_iter().flatten().collect()
    }

    /// Makes these sentences the draft, and says whether they fit and repeat none that the caller keeps.
    fn start_from(&mut self, sentences: &[usize]) -> bool {
        self.objective.restart(sentences);
        let (pool, overlap) = (self.pool, &mut self.overlap);
        let is_new = |&sentence: &usize| pool.keeps(sentence) || overlap.greatest(sentence, &pool.kept) <= SAME_FACT;
        (pool.kept.is_empty() || sentences.iter().all(is_new)) && pool.budget.holds(self.size())
    }

    fn try_draft(&mut self, kept: &[usize], queue: &Queue, barred: Option<usize>) {
        if self.start_from(kept) {
            self.fill(queue.clone(), Fitness::Good, barred);
            self.consider(self.objective.draft.sentences.clone());
        }
    }

    fn consider(&mut self, sentences: Vec<usize>) {
        let (value, size) = (self.objective.value(&sentences), self.size());
        let value = match self.pool.budget {
            Budget::Words(_) => value - self.word_price * size.words as f32,
            Budget::Sentences(_) if sentences.len() < self.best.len() => return,
            Budget::Sentences(_) => self.priority(value, size),
        };
        let is_fuller = matches!(self.pool.budget, Budget::Sentences(_)) && sentences.len() > self.best.len();
        if is_fuller || value > self.best_value && !sentences.is_empty() {
            (self.best, self.best_value) = (sentences, value);
        }
    }
}
