//! Cuts the prose into passages. A sentence has too few words to show its subject, so the outline sorts these instead.

use crate::text::Corpus;
use crate::topics::{Bags, topical_stems};

/// A passage ends with the first paragraph that brings it to its size, in topical words: this share of the text's,
/// within these bounds.
const PASSAGES_IN_A_TEXT: usize = 250;
const SMALLEST: usize = 14;
const LARGEST: usize = 80;
/// A long paragraph is cut at this many topical words.
const LONGEST_PARAGRAPH: usize = 120;
/// Both sizes shrink until a short text has about this many passages.
const FEWEST_PASSAGES: usize = 16;
/// So many of a heading's words join each passage under it.
const HEADING_WORDS: usize = 5;

#[derive(Clone, Copy)]
pub struct Passage {
    pub sentences: usize,
    /// Counted at white space.
    pub words: u32,
    /// No heading or end of a document parts it from the one before.
    pub continues: bool,
}

/// The prose in passages, and for each a bag of its topical words and those of its heading.
pub fn passages(corpus: &Corpus) -> (Vec<Passage>, Bags) {
    let total: usize = corpus.prose().map(|sentence| topical_stems(corpus, sentence).count()).sum();
    let size = (total / PASSAGES_IN_A_TEXT).clamp(SMALLEST, LARGEST).min(total.div_ceil(FEWEST_PASSAGES));
    let longest = (total / FEWEST_PASSAGES).clamp(size, LONGEST_PARAGRAPH).max(SMALLEST);

    let (mut passages, mut bags) = (Vec::<Passage>::new(), Bags::default());
    let (mut bag, mut section, mut block) = (Vec::new(), None, 0);
    for (index, heading) in corpus.with_headings() {
        let sentence = &corpus.sentences[index];
        let continues = section.replace((sentence.document, heading)) == Some((sentence.document, heading));
        if !continues || bag.len() >= if sentence.block == block { longest } else { size } {
            if !passages.is_empty() {
                bags.push(bag.drain(..));
            }
            passages.push(Passage { sentences: 0, words: 0, continues });
            bag.extend(heading.into_iter().flat_map(|heading| topical_stems(corpus, heading)).take(HEADING_WORDS));
        }
        block = sentence.block;
        bag.extend(topical_stems(corpus, index));
        if let Some(passage) = passages.last_mut() {
            passage.sentences += 1;
            passage.words += sentence.words;
        }
    }
    if !passages.is_empty() {
        bags.push(bag);
    }
    (passages, bags)
}
