//! One document while its sentences are being judged.

use super::context::DocumentContext;
use super::model::Verdict;
use crate::text::{Block, Corpus, Junk, indices};
use std::ops::Range;

/// Log-odds above which the model is sure of junk.
pub const CERTAIN: f32 = 2.0;
/// Log-odds above which a sentence that the model passed goes with the junk beside it.
pub const DOUBTFUL: f32 = -2.0;
/// The same, where there is other evidence too.
pub const POSSIBLE: f32 = -5.0;
/// The most words of a caption with its credit, or of a teaser.
pub const LONGEST_CAPTION: u32 = 60;
/// The sentences on each side that tell whether one stands inside the article.
const NEARBY: usize = 6;

/// Sentences are numbered as in the corpus, and blocks from the document's first.
pub struct Page<'a> {
    pub context: &'a DocumentContext<'a>,
    pub corpus: &'a Corpus,
    pub blocks: &'a [Block],
    first: usize,
    verdicts: Vec<Verdict>,
    marks: Vec<Option<Junk>>,
}

impl<'a> Page<'a> {
    /// `context` has been turned to `document`.
    pub fn new(context: &'a DocumentContext, document: usize) -> Self {
        let (corpus, source) = (context.corpus, &context.corpus.sources[document]);
        Self {
            context,
            corpus,
            blocks: &corpus.blocks[indices(&source.blocks)],
            first: source.sentences.start as usize,
            verdicts: vec![Verdict::PROSE; source.sentences.len()],
            marks: vec![None; source.sentences.len()],
        }
    }

    pub fn into_marks(self) -> Vec<Option<Junk>> {
        self.marks
    }

    pub fn sentences(&self) -> Range<usize> {
        self.first..self.first + self.marks.len()
    }

    pub fn verdict(&self, sentence: usize) -> Verdict {
        self.verdicts[sentence - self.first]
    }

    pub fn set_verdict(&mut self, sentence: usize, verdict: Verdict) {
        self.verdicts[sentence - self.first] = verdict;
    }

    pub fn junk(&self, sentence: usize) -> Option<Junk> {
        self.marks[sentence - self.first]
    }

    pub fn set_junk(&mut self, sentence: usize, junk: Option<Junk>) {
        self.marks[sentence - self.first] = junk;
    }

    /// Marks the sentences of a block that are still prose.
    pub fn mark(&mut self, block: &Block, kind: Junk) {
        for sentence in indices(&block.sentences) {
            self.marks[sentence - self.first].get_or_insert(kind);
        }
    }

    /// What a block's first sentence is, if none of its sentences is prose.
    pub fn block_junk(&self, block: &Block) -> Option<Junk> {
        let first = self.junk(block.sentences.start as usize);
        first.filter(|_| indices(&block.sentences).all(|sentence| self.junk(sentence).is_some()))
    }

    pub fn words(&self, block: &Block) -> u32 {
        self.corpus.sentences[indices(&block.sentences)].iter().map(|sentence| sentence.words).sum()
    }

    /// Whether these sentences have the article close by on both sides, and not just other notes.
    pub fn is_in_mid_article(&self, sentences: Range<usize>) -> bool {
        let is_article = |side: &mut dyn Iterator<Item = usize>| {
            side.take(NEARBY).filter(|&sentence| self.context.profile(sentence).is_plain()).count() > 1
        };
        is_article(&mut (self.first..sentences.start).rev()) && is_article(&mut (sentences.end..self.sentences().end))
    }

    /// Whether the rest of the text uses no more than half of a sentence's content words.
    pub fn is_off_topic(&self, sentence: usize) -> bool {
        let (shared, content) = self.context.overlap(sentence..sentence + 1);
        2 * shared <= content
    }

    /// Whether a sentence would pass for the description of a picture, given a credit beside it.
    pub fn may_describe(&self, sentence: usize) -> bool {
        let least = if self.context.profile(sentence).has_verb() { DOUBTFUL } else { POSSIBLE };
        self.verdict(sentence).kind == Junk::Caption && self.verdict(sentence).odds > least
    }

    /// Whether the model's doubts about a sentence are enough when it stands among junk.
    pub fn goes_with_junk(&self, sentence: usize) -> bool {
        let odds = self.verdict(sentence).odds;
        odds > DOUBTFUL || odds > POSSIBLE && self.is_off_topic(sentence)
    }
}
