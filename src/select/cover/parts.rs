//! The parts of a text, each of which a summary should draw on.

use crate::select::{Pool, Size};

/// A text without sections is cut into parts of about this many words.
const WORDS_IN_PART: u32 = 700;

/// The pool's sentences in runs: its sections, joined until a summary of so many sentences could serve them all.
pub fn parts<'a>(pool: &'a Pool, summary_sentences: u32) -> Vec<&'a [usize]> {
    let (corpus, sentences) = (pool.corpus, &pool.sentences[..]);
    let mut headings = vec![None; corpus.sentences.len()];
    corpus.with_headings().for_each(|(sentence, heading)| headings[sentence] = heading);
    let mut sections = sentences.chunk_by(|&a, &b| headings[a] == headings[b]);
    let count = (Size::of(corpus, sentences.iter().copied()).words / WORDS_IN_PART).min(summary_sentences / 2).max(1);
    if sections.clone().count() <= count as usize {
        return sentences.chunks(sentences.len().div_ceil(count as usize)).collect();
    }
    let (smallest, mut rest, mut parts) =
        (sentences.len() / (2 * summary_sentences.max(1) as usize), sentences, Vec::new());
    while !rest.is_empty() {
        let mut length = 0;
        while let Some(section) = (length <= smallest).then(|| sections.next()).flatten() {
            length += section.len();
        }
        parts.extend(rest.split_off(..length));
    }
    parts
}
