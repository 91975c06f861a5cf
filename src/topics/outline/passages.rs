//! Cuts the prose into passages. A sentence has too few words to show its subject, so the outline sorts these instead.

use crate::text::{BlockKind, Corpus};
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
/// More headings in a row than this are the lines of a table or a list.
const MOST_STACKED_HEADINGS: usize = 3;
/// A heading does not reach the prose beyond more junk sentences in a row than this: it may be a line of that table.
const HEADING_REACH: usize = 6;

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
    for (index, heading) in with_headings(corpus) {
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

/// Each prose sentence, with the last heading before it in its document.
pub fn with_headings(corpus: &Corpus) -> impl Iterator<Item = (usize, Option<usize>)> {
    // `run` counts headings in a row, `junk` other junk in a row, and `prose` all the prose so far.
    let (mut heading, mut run, mut junk, mut prose) = (None, 0, 0, 0);
    corpus.sentences.iter().enumerate().filter_map(move |(index, sentence)| {
        heading = heading.filter(|&heading: &usize| corpus.sentences[heading].document == sentence.document);
        let ends_front_matter = junk > HEADING_REACH && prose < HEADING_REACH;
        run = if !sentence.is_prose() && corpus.kind_of(index) == BlockKind::Heading { run + 1 } else { 0 };
        junk = if sentence.is_prose() || run > 0 { 0 } else { junk + 1 };
        prose += usize::from(sentence.is_prose());
        if run > MOST_STACKED_HEADINGS || junk > HEADING_REACH || ends_front_matter {
            heading = None;
        } else if run > 0 {
            heading = Some(index);
        }
        sentence.is_prose().then_some((index, heading))
    })
}
