//! What a reader needs beside a summary's sentences, so that its jumps do not mislead.

use crate::text::{Corpus, Span};
use serde::Serialize;

/// A question is answered in at most so many paragraphs.
const LONGEST_ANSWER: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Signposts {
    /// Prose was left out between it and the sentence before it in the summary.
    pub after_gap: bool,
    /// Its section's heading, or the interviewer's question that it answers, where the summary enters that section.
    pub heading: Option<String>,
    /// Whose turn it is part of, where the summary leaves out the sentence that names them.
    pub speaker: Option<String>,
}

/// One for each of a summary's sentences, which are in its order.
pub fn signposts(corpus: &Corpus, summary: &[usize]) -> Vec<Signposts> {
    // By sentence: its place among the prose, and its heading.
    let mut places = vec![(0, None); corpus.sentences.len()];
    corpus
        .with_section_names()
        .into_iter()
        .zip(0..)
        .for_each(|((sentence, heading), place)| places[sentence] = (place, heading));
    let (questions, block) = (corpus.interview_questions(), |sentence: usize| corpus.sentences[sentence].block);
    let document = |sentence: usize| corpus.sentences[sentence].document;
    let under = |sentence: usize| {
        let question = questions[..questions.partition_point(|&question| question <= sentence)].last().copied();
        let question = question
            .filter(|&own| document(own) == document(sentence) && block(sentence) - block(own) <= LONGEST_ANSWER);
        question.max(places[sentence].1.filter(|&heading| !corpus.is_title(heading)))
    };
    let signposts = |(place, &sentence): (usize, &usize)| {
        let previous = place.checked_sub(1).map(|previous| summary[previous]);
        let is_new = |&heading: &usize| heading != sentence && previous.and_then(under) != Some(heading);
        let is_unnamed = previous.map(block) != Some(block(sentence))
            && corpus.blocks[block(sentence) as usize].sentences.start as usize != sentence;
        // A lone letter, as in "A:", names nobody.
        let speaker = corpus
            .speaker(sentence)
            .filter(|name| is_unnamed && name.iter().any(|token| corpus.word(token).length > 1));
        let written = |span: Span| {
            corpus.sources[document(sentence) as usize].text[span.range()]
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        Signposts {
            after_gap: previous.is_some_and(|previous| {
                document(previous) != document(sentence) || places[previous].0 + 1 != places[sentence].0
            }),
            heading: under(sentence).filter(is_new).map(|heading| corpus.heading_text(heading)),
            speaker: speaker
                .map(|name| written(Span { start: name[0].span.start, end: name[name.len() - 1].span.end })),
        }
    };
    summary.iter().enumerate().map(signposts).collect()
}
