//! Cuts a traced sentence into phrases, and says which of them a teacher would call copied.

use super::align::TELLING_RUN;
use super::viterbi::Candidate;
use super::words::{Role, Text};
use crate::text::{SourceSpan, Span};
use serde::Serialize;
use std::ops::Range;

/// A run is copied from this many words, a whole name or number being one, if two are ordinary content words.
const COPIED_RUN: usize = 4;
/// The same, for a stretch that follows its source sentence but leaves words out.
const COPIED_CHAIN: usize = 5;

/// Words of the summary that stand together in the source, or that are all the writer's own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Phrase {
    /// In the summary.
    pub start: u32,
    pub end: u32,
    /// Null for the writer's own words.
    pub source: Option<SourceSpan>,
    /// Whether the wording was taken. A shared name, number or short term has a source but is not copied.
    pub copied: bool,
}

/// Placed words that follow one another in both texts.
pub struct Run<'a> {
    pub links: &'a [Candidate],
    pub copied: bool,
}

impl Run<'_> {
    pub fn words(&self) -> Range<usize> {
        self.links[0].word as usize..self.links[0].word as usize + self.links.len()
    }
}

/// The runs of the placed words of a sentence of `length` words. Function words that stand alone are the writer's own after all.
pub fn runs<'a>(source: Text, length: usize, links: &'a [Candidate]) -> Vec<Run<'a>> {
    let follows = |a: &Candidate, b: &Candidate| {
        a.word + 1 == b.word && a.place.sentence == b.place.sentence && a.place.position < b.place.position
    };
    let mut runs = Vec::new();
    for chain in links.chunk_by(follows) {
        let is_chain_copied = is_copied(source, chain, COPIED_CHAIN);
        for links in chain.chunk_by(Candidate::runs_on) {
            let is_all = links.len() == length && length >= COPIED_RUN;
            let copied = is_chain_copied || is_all || is_copied(source, links, COPIED_RUN) || is_telling(source, links);
            if copied || links.iter().any(|link| role(source, link) != Role::Function) {
                runs.push(Run { links, copied });
            }
        }
    }
    runs
}

/// Puts a sentence's lone details among its runs. They are never copied.
pub fn add_details<'a>(runs: &mut Vec<Run<'a>>, details: &'a [Candidate]) {
    let mut details = details.chunk_by(Candidate::runs_on).map(|links| Run { links, copied: false }).peekable();
    for run in std::mem::take(runs) {
        runs.extend(std::iter::from_fn(|| details.next_if(|detail| detail.words().start < run.words().start)));
        runs.push(run);
    }
    runs.extend(details);
}

fn role(source: Text, link: &Candidate) -> Role {
    source.role(link.place.sentence as usize, link.place.position as usize)
}

/// How many words the writer could have put otherwise, counting a whole name as one.
fn choices(source: Text, links: &[Candidate]) -> usize {
    let is_fixed = |index: usize| links.get(index).is_some_and(|link| role(source, link) == Role::Fixed);
    // "Bank of England" is one name.
    let is_in_name = |index: usize| {
        let is_joint = || role(source, &links[index]) == Role::Function && index > 0 && is_fixed(index - 1);
        is_fixed(index) || is_joint() && is_fixed(index + 1)
    };
    let counts = |&index: &usize| {
        index == 0
            || source.starts_word(links[index].place.position as usize) && !(is_in_name(index) && is_in_name(index - 1))
    };
    (0..links.len()).filter(counts).count()
}

fn is_copied(source: Text, links: &[Candidate], least: usize) -> bool {
    links.iter().filter(|link| role(source, link) == Role::Ordinary).count() >= 2 && choices(source, links) >= least
}

/// Whether a run is long, or a whole sentence, and so copied whatever its words.
fn is_telling(source: Text, links: &[Candidate]) -> bool {
    let sentence = links[0].place.sentence as usize;
    let is_whole =
        links.len() == source.words.of_sentence(sentence).len() && source.corpus.sentences[sentence].is_prose();
    is_whole || choices(source, links) >= TELLING_RUN
}

/// The phrases that cover `words` of the summary.
pub fn phrases(source: Text, summary: Text, words: Range<usize>, runs: &[Run]) -> Vec<Phrase> {
    let phrase = |words: Range<usize>, source, copied| {
        let Span { start, end } = summary.span(words.start, words.end - 1);
        Phrase { start, end, source, copied }
    };
    let own = |words: Range<usize>| (!words.is_empty()).then(|| phrase(words, None, false));
    let (mut phrases, mut done) = (Vec::new(), words.start);
    for run in runs {
        let first = run.links[0].place;
        let Span { start, end } = source.span(first.position as usize, first.position as usize + run.links.len() - 1);
        let document = source.corpus.sentences[first.sentence as usize].document;
        phrases.extend(own(done..run.words().start));
        phrases.push(phrase(run.words(), Some(SourceSpan { document, start, end }), run.copied));
        done = run.words().end;
    }
    phrases.extend(own(done..words.end));
    phrases
}
