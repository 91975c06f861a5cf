//! The input, read once into flat arrays. Later stages work on its ids and never on strings.

use super::{BlockKind, Edit, SourceSpan, Span, Vocabulary, Word, WordId};
use std::ops::Range;

bitflags::bitflags! {
    /// What a token's key leaves out.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Shape: u8 {
        /// White space, or the start of a block, comes before it.
        const SPACED = 1;
        /// Its first letter is a capital.
        const CAPITAL = 1 << 1;
        /// A later letter is a capital: "NASA", "iPhone", "McKay".
        const INNER_CAPITAL = 1 << 2;
        /// It stands inside a quotation.
        const QUOTED = 1 << 3;
        /// It is shown otherwise than it is written: a mended word, a ligature, a newswire's quotation mark.
        const RESPELLED = 1 << 4;
    }
}

/// A word, number, address or punctuation mark, split as treebanks split them: "well-known" is three tokens, "don't"
/// is "do" and "n't". Citation marks, list markers and Markdown's marks are not tokens. Only a full stop that was
/// added to speech has an empty span.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    pub word: WordId,
    pub shape: Shape,
}

/// Why a sentence is no part of the running prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Junk {
    Heading,
    /// A caption or a credit.
    Caption,
    Code,
    /// A byline, dateline, notice, menu or the like.
    Boilerplate,
    Reference,
    /// Table cells, formulas and lines without words.
    Debris,
    Foreign,
    /// It repeats an earlier sentence.
    Duplicate,
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub document: u32,
    pub block: u32,
    /// With its list marker and citation marks.
    pub span: Span,
    /// Never empty.
    pub tokens: Range<u32>,
    /// Words of its shown text, counted at white space.
    pub words: u32,
    pub junk: Option<Junk>,
}

impl Sentence {
    pub fn is_prose(&self) -> bool {
        self.junk.is_none()
    }

    pub fn source_span(&self) -> SourceSpan {
        SourceSpan { document: self.document, start: self.span.start, end: self.span.end }
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    /// Never empty.
    pub sentences: Range<u32>,
}

/// One document, as read.
#[derive(Clone, Debug)]
pub struct Source {
    pub text: String,
    /// What was put right before it was read, in order.
    pub mends: Vec<Edit>,
    /// The words of the title that the caller gave.
    pub title: Vec<WordId>,
    pub blocks: Range<u32>,
    pub sentences: Range<u32>,
}

#[derive(Clone)]
pub struct Corpus {
    pub sources: Vec<Source>,
    pub blocks: Vec<Block>,
    pub sentences: Vec<Sentence>,
    pub tokens: Vec<Token>,
    pub vocabulary: Vocabulary,
}

/// A stored range as one that indexes a slice.
pub fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Corpus {
    #[inline]
    pub fn tokens_of(&self, sentence: usize) -> &[Token] {
        &self.tokens[indices(&self.sentences[sentence].tokens)]
    }

    #[inline]
    pub fn word(&self, token: &Token) -> &Word {
        self.vocabulary.word(token.word)
    }

    /// The entries of a sentence's tokens.
    #[inline]
    pub fn words_of(&self, sentence: usize) -> impl DoubleEndedIterator<Item = &Word> + ExactSizeIterator + Clone {
        self.tokens_of(sentence).iter().map(|token| self.word(token))
    }

    /// The first sentence that ends after a span starts, or else the number of sentences.
    pub fn sentence_at(&self, span: SourceSpan) -> usize {
        self.sentences.partition_point(|own| (own.document, own.span.end) <= (span.document, span.start))
    }

    pub fn kind_of(&self, sentence: usize) -> BlockKind {
        self.blocks[self.sentences[sentence].block as usize].kind
    }

    /// The sentences that are not junk, in order.
    pub fn prose(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.sentences.len()).filter(|&sentence| self.sentences[sentence].is_prose())
    }
}
