//! Selection for the methods that score each sentence alone: take the best, discount its like, repeat.

use super::Pool;
use super::form::{Fitness, Form};
use super::overlap::{Overlap, SAME_FACT};
use super::queue::Queue;

/// EUSUM's omega, and the size of the clusters that it was set on.
const OMEGA: f32 = 10.0;
const OMEGA_SENTENCES: f32 = 350.0;

/// Where scores nearly tie, each choice makes every rank stale. After so many choices, only so many ranks are renewed
/// for each, which keeps a very long summary linear.
const EXACT_CHOICES: usize = 50;
const MOST_DEFERRED: usize = 64;

#[derive(Clone, Copy)]
pub enum Redundancy<'a> {
    /// EUSUM: a choice lowers the others by their share of cosines with it. `degrees` are the cosines' row sums.
    Penalty { degrees: &'a [f32] },
    /// HybHSum: skip a sentence whose overlap with a chosen one passes the threshold.
    Skip { threshold: f32 },
}

pub fn ranked(pool: &Pool, scores: &[f32], redundancy: Redundancy) -> Vec<usize> {
    let Pool { corpus, vectors, budget, .. } = *pool;
    // A row of fewer cosines has larger shares.
    let omega = OMEGA * (vectors.filled_rows as f32 / OMEGA_SENTENCES).min(1.0);
    let rank = |sentence: usize, taken: &[f32]| match redundancy {
        Redundancy::Penalty { degrees } if degrees[sentence] > 0.0 => {
            scores[sentence] - omega * vectors.dot(sentence, taken) / degrees[sentence]
        }
        _ => scores[sentence],
    };
    let threshold = if let Redundancy::Skip { threshold } = redundancy { threshold } else { SAME_FACT };
    let (mut chosen, mut size, mut taken, mut overlap) =
        (pool.kept.clone(), pool.kept_size(), vectors.zeros(), Overlap::new(vectors));
    chosen.iter().for_each(|&sentence| vectors.add_row(sentence, scores[sentence], &mut taken));
    let (mut waiting, mut deferred) = (pool.sentences.clone(), 0);
    waiting.retain(|&sentence| !pool.keeps(sentence));
    for standard in [Fitness::Good, Fitness::OddLength, Fitness::Dependent, Fitness::Fragment] {
        let mut queue: Queue = waiting.drain(..).map(|sentence| (scores[sentence], sentence)).collect();
        while let Some(sentence) = queue.pop().filter(|_| !budget.is_spent(size)) {
            if !budget.holds(size.plus(pool.likely_size([sentence]))) {
                continue;
            }
            if (chosen.len() < EXACT_CHOICES || deferred < MOST_DEFERRED)
                && queue.defers(rank(sentence, &taken), sentence)
            {
                deferred += 1;
                continue;
            }
            deferred = 0;
            let grown = size.plus(pool.size([sentence]));
            if !budget.holds(grown) {
                continue;
            }
            let is_fit = Form::of(corpus.sentence(sentence)).fitness() <= standard;
            if budget.lets_repeat(standard) || is_fit && overlap.greatest(sentence, &chosen) <= threshold {
                vectors.add_row(sentence, scores[sentence], &mut taken);
                chosen.push(sentence);
                size = grown;
            } else {
                waiting.push(sentence);
            }
        }
        if !budget.is_unmet(size) {
            break;
        }
    }
    chosen
}
