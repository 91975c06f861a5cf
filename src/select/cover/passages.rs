//! The run of sentences that must be taken whole for one of them to make sense.

use crate::select::{Form, Pool};
use std::ops::Range;

pub const LONGEST_PASSAGE: usize = 3;

/// By sentence, the passage that it needs; `None` if that is too long, or has something that is no statement.
pub fn passages(pool: &Pool) -> Vec<Option<Range<usize>>> {
    let sentences = &pool.corpus.sentences;
    let mut forms = vec![None; sentences.len()];
    pool.sentences.iter().for_each(|&sentence| forms[sentence] = Some(Form::of(pool.corpus, sentence)));
    // Nothing comes before a lone text's first sentence, whatever it points at.
    if let (1, Some(first)) = (pool.corpus.sources.len(), pool.corpus.prose().next()) {
        forms[first].iter_mut().for_each(|form| form.needs_previous = false);
    }
    let passage = |sentence: usize| {
        let form = |other: usize| {
            forms.get(other).copied().flatten().filter(|_| sentences[other].document == sentences[sentence].document)
        };
        let start = (0..LONGEST_PASSAGE)
            .map(|back| sentence.wrapping_sub(back))
            .find(|&first| form(first).is_none_or(|form| !form.needs_previous))?;
        form(start)?;
        let last = (sentence..start + LONGEST_PASSAGE).find(|&last| form(last).is_none_or(|form| !form.needs_next))?;
        (start..=last)
            .all(|member| form(member).is_some_and(|form| form.is_statement && form.has_usual_length))
            .then_some(start..last + 1)
    };
    (0..sentences.len()).map(passage).collect()
}
