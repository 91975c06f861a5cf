//! Selection for a question: the best answers first, and nothing that is off the subject.

use super::overlap::{Overlap, SAME_FACT};
use super::queue::Queue;
use super::{Budget, Form, Pool};
use crate::salience::Answer;

/// Empty if no sentence of the pool answers. `informativeness` decides between like answers.
pub fn answer(pool: &Pool, answers: &[Answer], informativeness: &[f32]) -> Vec<usize> {
    let Pool { corpus, budget, vectors, .. } = *pool;
    // Where the length is left to us, what lacks the question's main word must not lead or pad.
    let off_subject_weight = if matches!(budget, Budget::Sentences(_)) { 1.0 } else { 0.55 };
    let merit = |sentence: usize| {
        let form = Form::of(corpus.sentence(sentence));
        answers[sentence].chance.sqrt()
            * (1.0 + 0.1 * informativeness[sentence])
            * if form.is_statement { 1.0 } else { 0.8 }
            * if answers[sentence].is_on_subject { 1.0 } else { off_subject_weight }
    };
    let candidates = pool.sentences.iter().copied().filter(|&sentence| answers[sentence].chance > 0.0);
    let mut queue: Queue = candidates.map(|sentence| (merit(sentence), sentence)).collect();
    let (mut chosen, mut size, mut overlap, mut best) = (Vec::new(), pool.kept_size(), Overlap::new(vectors), 0.0);
    let mut is_chosen = vec![false; answers.len()];
    // A count of sentences asks for that many, so weaker answers will do.
    let (on_subject, off_subject) = if matches!(budget, Budget::Sentences(_)) { (0.25, 0.5) } else { (0.45, f32::MAX) };
    while let Some(sentence) = queue.pop().filter(|_| chosen.is_empty() || !budget.is_spent(size)) {
        let least = best * if answers[sentence].is_on_subject { on_subject } else { off_subject };
        if is_chosen[sentence] || merit(sentence) < least || overlap.greatest(sentence, &chosen) > SAME_FACT {
            continue;
        }
        let previous = sentence.wrapping_sub(1);
        let leans = matches!(budget, Budget::Words(_))
            && Form::of(corpus.sentence(sentence)).needs_previous
            && pool.sentences.binary_search(&previous).is_ok_and(|_| !is_chosen[previous])
            && budget.holds(size.plus(pool.size([previous, sentence])));
        let passage = sentence - usize::from(leans)..sentence + 1;
        let grown = size.plus(pool.size(passage.clone().filter(|&member| !pool.keeps(member))));
        if budget.holds(grown) || chosen.is_empty() {
            is_chosen[passage.clone()].fill(true);
            chosen.extend(passage);
            (size, best) = (grown, merit(sentence).max(best));
        }
    }
    if !chosen.is_empty() {
        chosen.extend(&pool.kept);
        pool.kept.iter().for_each(|&sentence| is_chosen[sentence] = true);
    }
    in_runs(&chosen, is_chosen)
}

/// Neighbours keep the text's order, since one may lean on the other. Each run stands where its best sentence would.
fn in_runs(ranked: &[usize], mut is_waiting: Vec<bool>) -> Vec<usize> {
    let mut ordered = Vec::with_capacity(ranked.len());
    for &sentence in ranked {
        if is_waiting[sentence] {
            let start = is_waiting[..sentence].iter().rposition(|&waits| !waits).map_or(0, |gap| gap + 1);
            let end =
                is_waiting[sentence..].iter().position(|&waits| !waits).map_or(is_waiting.len(), |gap| sentence + gap);
            is_waiting[start..end].fill(false);
            ordered.extend(start..end);
        }
    }
    ordered
}
