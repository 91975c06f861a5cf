//! Names what a writer did to the source to make a sentence.

use super::phrases::Run;
use super::viterbi::Candidate;
use super::words::{Role, Text};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    /// One source sentence, whole and in order.
    Copy,
    /// One source sentence, with words left out.
    Reduction,
    /// Parts of several source sentences.
    Combination,
    /// Parts of a source sentence in another order.
    Transformation,
    /// Its source comes before that of the summary sentence before it.
    Reordering,
}

/// Follows a summary's sentences in turn.
#[derive(Default)]
pub struct Namer {
    /// The main source of the last sentence that had one.
    previous: Option<usize>,
}

impl Namer {
    /// The operations of a sentence of `length` words. There are none if the words are mostly the writer's own.
    pub fn operations(&mut self, source: Text, length: usize, runs: &[Run]) -> Vec<Operation> {
        let links: Vec<Candidate> = runs.iter().flat_map(|run| run.links).copied().collect();
        let copied: usize = runs.iter().filter(|run| run.copied).map(|run| run.links.len()).sum();
        // Half of the words, where one that is merely shared counts for two thirds of one that is copied.
        if links.is_empty() || 2 * (2 * links.len() + copied) < 3 * length {
            return Vec::new();
        }
        let sentences = super::sources_of(&links);
        let from = |sentence: u32| links.iter().filter(move |link| link.place.sentence == sentence);
        let is_content = |link: &&Candidate| {
            source.role(link.place.sentence as usize, link.place.position as usize) != Role::Function
        };
        let is_transformed =
            sentences.iter().any(|&sentence| !from(sentence).filter(is_content).map(|link| link.place).is_sorted());
        let mut operations = Vec::new();
        match sentences[..] {
            [only] if leaves_words_out(source, only as usize, &links, is_transformed) => {
                operations.push(Operation::Reduction)
            }
            [_] if !is_transformed => operations.push(Operation::Copy),
            [_] => {}
            _ => operations.push(Operation::Combination),
        }
        operations.extend(is_transformed.then_some(Operation::Transformation));

        // The sentences of a combination are set against the others' by the one that comes first.
        let first = sentences.iter().min().map(|&sentence| sentence as usize);
        if let (Some(previous), Some(first)) = (self.previous, first) {
            let document = |sentence: usize| source.corpus.sentences[sentence].document;
            operations
                .extend((first < previous && document(first) == document(previous)).then_some(Operation::Reordering));
        }
        self.previous = first;
        operations
    }
}

/// Moving a part often costs a function word or two, which is no shortening.
fn leaves_words_out(source: Text, sentence: usize, links: &[Candidate], is_transformed: bool) -> bool {
    let words = source.words.of_sentence(sentence);
    let mut is_used = vec![false; words.len()];
    links.iter().for_each(|link| is_used[link.place.position as usize - words.start] = true);
    words.zip(is_used).any(|(word, is_used)| !(is_used || is_transformed && source.entry(word).stop))
}
