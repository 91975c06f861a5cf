//! The run of sentences that must be taken whole for one of them to make sense.

use crate::select::{Form, Pool};
use std::ops::Range;

/// Of sentences that lean on each other, and of a list with its lead-in.
pub const LONGEST_PASSAGE: usize = 3;
const LONGEST_LIST: usize = 9;

/// By sentence, the passage that it needs; `None` if that is too long, or has something that is no statement.
pub fn passages(pool: &Pool) -> Vec<Option<Range<usize>>> {
    let (corpus, sentences) = (pool.corpus, &pool.corpus.sentences);
    let mut forms = vec![None; sentences.len()];
    pool.sentences.iter().for_each(|&sentence| forms[sentence] = Some(Form::of(corpus.sentence(sentence))));
    // Nothing comes before a lone text's first sentence, whatever it points at.
    if let (1, Some(first)) = (corpus.sources.len(), corpus.prose().next()) {
        forms[first].iter_mut().for_each(|form| form.needs_previous = false);
    }
    for &sentence in pool.sentences.iter().filter(|_| pool.rewriter.is_some()) {
        if pool.rewriter.is_some_and(|rewriter| rewriter.names_opening(sentence)) {
            forms[sentence].iter_mut().for_each(|form| form.needs_previous = false);
        }
    }
    // An interviewer's question comes with the start of its answer, and that with its question.
    for question in corpus.interview_questions() {
        if let Some([Some(question), Some(answer)]) = forms.get_mut(question..question + 2) {
            (question.is_statement, question.needs_next, answer.needs_previous) = (true, true, true);
        }
    }
    let passage = |sentence: usize| {
        let form = |other: usize| {
            forms.get(other).copied().flatten().filter(|_| sentences[other].document == sentences[sentence].document)
        };
        let mut earlier = (0..LONGEST_PASSAGE).map(|back| sentence.wrapping_sub(back));
        let start = earlier.find(|&first| form(first).is_none_or(|form| !form.needs_previous))?;
        form(start)?;
        let last = (sentence..start + LONGEST_PASSAGE).find(|&last| form(last).is_none_or(|form| !form.needs_next))?;
        let is_fit = |member| form(member).is_some_and(|form| form.is_statement && form.has_usual_length);
        (start..=last).all(is_fit).then_some(start..last + 1)
    };
    let mut passages: Vec<_> = (0..sentences.len()).map(passage).collect();

    // A lead-in comes with all its items, and so does an item that is no statement by itself.
    for &lead_in in &pool.sentences {
        let is_whole =
            |items: &Range<usize>| items.len() < LONGEST_LIST && items.clone().all(|item| forms[item].is_some());
        let stands = forms[lead_in].is_some_and(|form| !form.needs_previous);
        if let Some(items) = corpus.announced_items(lead_in).filter(|items| stands && is_whole(items)) {
            passages[lead_in..items.end].iter_mut().for_each(|passage| _ = passage.get_or_insert(lead_in..items.end));
        }
    }
    passages
}
