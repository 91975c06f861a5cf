//! Selection for the default method: the sentences that cover the most, read well together, and suit the reader.
//!
//! A lazy greedy pass fills the length. A short summary is then drafted again from other first sentences, and without
//! each of its sentences in turn, and the draft that is best as a whole is kept.

mod burden;
mod draft;
mod names;
mod passages;

pub use burden::Reader;
pub use draft::worth_alone;

use super::overlap::{Overlap, SAME_FACT};
use super::queue::Queue;
use super::{Budget, Form, Pool, Size};
use crate::salience::coverage::Coverage;
use draft::Draft;
use names::Names;
use passages::{LONGEST_PASSAGE, passages};
use std::ops::Range;

pub fn knob(name: &str, default: f32) -> f32 {
    static KNOBS: std::sync::LazyLock<Vec<(String, f32)>> = std::sync::LazyLock::new(|| {
        if cfg!(target_arch = "wasm32") {
            return Vec::new();
        }
        std::env::vars().filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?))).collect()
    });
    KNOBS.iter().find(|(key, _)| key == name).map_or(default, |(_, value)| *value)
}

/// Longer summaries gain little from redrafting, which is quadratic in their length.
const LONGEST_REDRAFTED: usize = 24;

/// Which sentences a greedy pass lets in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standard {
    /// Whole passages that repeat no fact.
    Coherent,
    /// Any statement, without its neighbours if need be.
    Statements,
    Anything,
}

struct Search<'a> {
    pool: &'a Pool<'a>,
    coverage: &'a Coverage,
    reader: Reader<'a>,
    draft: Draft<'a>,
    overlap: Overlap<'a>,
    names: Names,
    passages: Vec<Option<Range<usize>>>,
    /// By sentence, its worth alone, and what the query and the reader add to it or take from it.
    alone: &'a [f32],
    bonus: Vec<f32>,
    is_parsed: Vec<bool>,
    /// The worth of one word of a good summary: the unit of every bonus and penalty.
    unit: f32,
    /// What each word must gain, so that nothing is taken only because it fits.
    word_price: f32,
}

/// `alone` is [`worth_alone`], and `emphasis` the query's factor for each sentence.
pub fn cover(pool: &Pool, coverage: &Coverage, alone: &[f32], emphasis: Option<&[f32]>, reader: Reader) -> Vec<usize> {
    let (corpus, count) = (pool.corpus, pool.corpus.sentences.len());
    let mut search = Search {
        pool,
        coverage,
        reader,
        draft: Draft::new(corpus, coverage),
        overlap: Overlap::new(pool.vectors),
        names: Names::new(corpus),
        passages: passages(pool),
        alone,
        bonus: vec![0.0; count],
        is_parsed: vec![false; count],
        unit: 0.0,
word_price: f32::MIN,
    };
    search.set_bonuses(emphasis);
    let queue = search.queue(Standard::Coherent);
    search.fill(queue.clone(), Standard::Coherent, None);
    if search.draft.sentences.len() <= LONGEST_REDRAFTED {
        search.set_word_price(queue.clone());
search.redraft(&queue);
    }
    for standard in [Standard::Statements, Standard::Anything] {
        // A short summary that reads well is better than a longer one that does not.
        if search.draft.sentences.is_empty()
            || matches!(pool.budget, Budget::Sentences(_))
            || search.draft.size.words < 20
            || knob("RELAX", 0.0) > 0.0
        {
            if pool.budget.is_unmet(search.draft.size) {
                search.fill(search.queue(standard), standard, None);
            }
        }
    }
    search.draft.sentences
}

impl Search<'_> {
    fn words(&self, sentence: usize) -> f32 {
        self.pool.corpus.sentences[sentence].words as f32
    }

    fn set_bonuses(&mut self, emphasis: Option<&[f32]>) {
        let Pool { corpus, budget, ref sentences, .. } = *self.pool;
        if let Some(emphasis) = emphasis {
            let least = sentences.iter().map(|&sentence| emphasis[sentence]).fold(1.0, f32::min);
            sentences
                .iter()
                .for_each(|&sentence| self.bonus[sentence] = self.alone[sentence] * (emphasis[sentence] / least - 1.0));
        }
        let worth = |sentence: usize| self.alone[sentence] + self.bonus[sentence];
        let mut best: Queue =
            sentences.iter().map(|&sentence| (worth(sentence) / (self.words(sentence) + 5.0), sentence)).collect();
        let (mut size, mut total) = (Size::default(), 0.0);
        while let Some(sentence) = best.pop().filter(|_| budget.holds(size)) {
            (size, total) = (size.plus(Size::of(corpus, [sentence])), total + worth(sentence));
        }
        self.unit = total / size.words.max(1) as f32;
        
        if self.reader.easiness > 0.0 {
            let burdens: Vec<f32> =
                sentences.iter().map(|&sentence| self.reader.word_burden(corpus, sentence)).collect();
            // Against the text's usual burden, so that leaving the length unused gains nothing.
            let usual = burdens.iter().sum::<f32>() / Size::of(corpus, sentences.iter().copied()).words as f32;
            for (&sentence, burden) in sentences.iter().zip(burdens) {
                self.bonus[sentence] +=
                    self.unit * self.reader.price() * (knob("USUAL", 1.0) * usual * self.words(sentence) - burden);
            }
        }
    }

    /// Adds a sentence to the draft, and gives the gain. Only sentences that get this far are parsed.
    fn push(&mut self, sentence: usize) -> f32 {
        if self.reader.easiness > 0.0 && !std::mem::replace(&mut self.is_parsed[sentence], true) {
            self.bonus[sentence] -=
                self.unit * self.reader.price() * self.reader.syntax_burden(self.pool.corpus, sentence);
        }
        self.draft.push(sentence) + self.bonus[sentence]
    }

    fn passage(&self, sentence: usize, standard: Standard) -> Option<Range<usize>> {
        match standard {
            Standard::Coherent => self.passages[sentence].clone(),
            Standard::Statements if !Form::of(self.pool.corpus, sentence).is_statement => None,
            _ => Some(sentence..sentence + 1),
        }
    }

    /// Gain for length. Where sentences are counted, their words still cost something, or the longest would win.
    fn priority(&self, gain: f32, size: Size) -> f32 {
        let fixed_cost =
            if matches!(self.pool.budget, Budget::Words(_)) { knob("FIX", 3.0) } else { knob("SFIX", 12.0) };
        gain / (size.words as f32 + fixed_cost * size.sentences as f32)
    }

    fn first_priority(&self, passage: Range<usize>) -> f32 {
        let gain = passage.clone().map(|member| self.alone[member] + self.bonus[member]).sum();
        self.priority(gain, Size::of(self.pool.corpus, passage))
    }

    fn queue(&self, standard: Standard) -> Queue {
        let entry = |&sentence: &usize| Some((self.first_priority(self.passage(sentence, standard)?), sentence));
        self.pool.sentences.iter().filter_map(entry).collect()
    }

    /// Adds the best passage that fits, again and again, but none that has the sentence `barred`.
    fn fill(&mut self, mut queue: Queue, standard: Standard, barred: Option<usize>) {
        let budget = self.pool.budget;
        while !budget.is_spent(self.draft.size) && self.add_best(&mut queue, standard, barred, budget).is_some() {}
    }

    /// Adds the best passage that fits, and gives its gain for each word.
    fn add_best(&mut self, queue: &mut Queue, standard: Standard, barred: Option<usize>, budget: Budget) -> Option<f32> {
        let (corpus, before) = (self.pool.corpus, self.draft.sentences.len());
        loop {
            let sentence = queue.pop()?;
            let Some(passage) = self.passage(sentence, standard) else { continue };
            let size = Size::of(corpus, passage.clone().filter(|&member| !self.draft.has(member)));
            if size.sentences == 0 || !budget.holds(self.draft.size.plus(size)) || barred.is_some_and(|barred| passage.contains(&barred)) {
                continue;
            }
            let gain: f32 = passage.clone().map(|member| if self.draft.has(member) { 0.0 } else { self.push(member) }).sum();
            let priority = self.priority(gain, size);
            let is_filler = before > 0 && standard == Standard::Coherent && gain < self.word_price * size.words as f32;
            let (old, new) = self.draft.sentences.split_at(before);
            let repeats = |&member: &usize| standard != Standard::Anything && self.overlap.greatest(member, old) > SAME_FACT;
            if is_filler || queue.defers(priority, sentence) || new.iter().any(repeats) {
                self.draft.truncate(before);
                continue;
            }
            // The sentences that needed these now cost less.
            for follower in passage.end..(passage.end + LONGEST_PASSAGE - 1).min(corpus.sentences.len()) {
                if self.passages[follower].as_ref().is_some_and(|needed| needed.start < passage.end) {
                    queue.push(f32::MAX, follower);
                }
            }
            return Some(gain / size.words as f32);
        }
    }

    /// A share of what the best passage would gain that the draft has no room for.
    fn set_word_price(&mut self, mut queue: Queue) {
        if matches!(self.pool.budget, Budget::Words(_)) {
            let before = self.draft.sentences.len();
            let next_best = self.add_best(&mut queue, Standard::Coherent, None, Budget::Words(u32::MAX));
            self.word_price = knob("PRICE", 0.7) * next_best.unwrap_or(0.0);
            self.draft.truncate(before);
        }
    }

    fn redraft(&mut self, everything: &Queue) {
        let mut rest = everything.clone();
        let length = knob("SHORT", 24.0) as usize + 3 * self.draft.sentences.len();
        let shortlist: Vec<usize> = std::iter::from_fn(|| rest.pop()).take(length).collect();
        let entry = |&sentence: &usize| Some((self.first_priority(self.passages[sentence].clone()?), sentence));
        let queue: Queue = shortlist.iter().filter_map(entry).collect();
        let mut best = self.draft.sentences.clone();
        let mut best_value = self.value(&best);
        let mut try_from = |search: &mut Self, kept: &[usize], barred: Option<usize>, best: &mut Vec<usize>| {
            search.restart(kept);
            if !search.pool.budget.holds(search.draft.size) {
                return;
            }
            search.fill(queue.clone(), Standard::Coherent, barred);
            search.fill(everything.clone(), Standard::Coherent, barred);
            let sentences = search.draft.sentences.clone();
            let value = search.value(&sentences);
            if value > best_value {
                (*best, best_value) = (sentences, value);
            }
        };
        let mut openers: Queue = shortlist.iter().map(|&sentence| (self.opening_merit(sentence), sentence)).collect();
        let starts = shortlist
            .iter()
            .copied()
            .take(knob("STARTS", 6.0) as usize)
            .skip(1)
            .chain(std::iter::from_fn(|| openers.pop()).take(2));
        for start in starts {
            let passage: Vec<usize> = self.passages[start].clone().into_iter().flatten().collect();
            try_from(self, &passage, None, &mut best);
        }
        for _ in 0..knob("ROUNDS", 1.0) as usize {
            for dropped in best.clone() {
                let does_without = |&sentence: &usize| {
                    self.passages[sentence].as_ref().is_none_or(|passage| !passage.contains(&dropped))
                };
                let kept: Vec<usize> = best.iter().copied().filter(does_without).collect();
                if kept.len() < best.len() {
                    try_from(self, &kept, Some(dropped), &mut best);
                }
            }
        }
        self.restart(&best);
    }

    /// Makes these sentences the draft, and gives their gain.
    fn restart(&mut self, sentences: &[usize]) -> f32 {
        self.draft.truncate(0);
        sentences.iter().map(|&sentence| self.push(sentence)).sum()
    }

    /// The worth of a whole summary: what it covers, how it opens, and whether it introduces its people.
    fn value(&mut self, sentences: &[usize]) -> f32 {
        let corpus = self.pool.corpus;
        let gain = self.restart(sentences);
        let in_order = super::queue::in_order(sentences);
        let document = |sentence: usize| corpus.sentences[sentence].document;
        let runs = in_order.chunk_by(|&a, &b| document(a) == document(b));
        let opening = runs.map(|run| self.opening_merit(run[0])).fold(0.0, f32::max);
        let strangers = self.names.strangers(corpus, &in_order) as f32;
        let value = gain + self.unit * (knob("OPEN", 10.0) * opening - knob("STRANGE", 3.0) * strangers);
        match self.pool.budget {
            Budget::Words(_) => value - self.word_price * self.draft.size.words as f32,
            Budget::Sentences(count) => self.priority(value, Size { sentences: count, ..self.draft.size }),
        }
    }

    /// From 0 to 1, how well a sentence says what the text is about: it names the key words, in the writer's voice.
    fn opening_merit(&self, sentence: usize) -> f32 {
        let corpus = self.pool.corpus;
        let is_quotation = corpus.word(&corpus.tokens_of(sentence)[0]).is("“");
        let depth = sentence as u32 - corpus.sources[corpus.sentences[sentence].document as usize].sentences.start;
        let key_words: f32 = self
            .pool
            .vectors
            .row(sentence)
            .iter()
            .map(|&(stem, _)| self.coverage.stem_chances[stem as usize])
            .map(|chance| chance * chance)
            .sum();
        if is_quotation { 0.0 } else { key_words / (key_words + 1.0) * (0.5 + 0.5 / (1.0 + 0.3 * depth as f32)) }
    }
}
