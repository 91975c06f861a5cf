//! Splits a block into tokens. Plain ASCII words take a fast path; all else goes through the rules beside this file.

mod broken_words;
mod citations;
mod markdown;
mod marks;
mod words;

pub(super) use words::is_dotted_abbreviation;

use super::spelling::{is_invisible, is_latin, is_space, push_lowercase};
use super::{Shape, Span, Token, Vocabulary, Word, WordId};
use crate::hash::{self, Interner};
use std::ops::Range;

pub struct Tokenizer<'a> {
    document: &'a str,
    pub vocabulary: &'a mut Vocabulary,
    pub tokens: &'a mut Vec<Token>,
    /// The document up to the end of the block in hand.
    text: &'a str,
    at: usize,
    block: BlockState,
    /// How the document spells its words where no line break hides it. Made on first need.
    spellings: Option<Interner>,
    key: String,
}

#[derive(Default)]
struct BlockState {
    first_token: usize,
    /// `SPACED` and `QUOTED`, as the next token will have them.
    shape: Shape,
    in_double_quotes: bool,
    in_single_quotes: bool,
    in_brackets: bool,
    /// Markdown's closing marks that are still to come, innermost last.
    hidden: Vec<Range<usize>>,
}

const EACH_BYTE: u64 = u64::MAX / 255;

/// Whether a run of letters is a whole word, where something other than a space comes `after` it.
#[inline(never)]
fn is_whole(hash: u64, length: usize, after: &[u8]) -> bool {
    match after {
        [b',' | b'\n' | b'\r' | b')' | b'"' | b';' | b'?' | b'!' | b'[', ..] | [b':', b' ', ..] => true,
        [b'.', b' ' | b'\n' | b'\r' | b'[' | b'"', ..] => !words::may_be_abbreviation(hash, length),
        [b'-', next, ..] => next.is_ascii_alphanumeric(),
        _ => false,
    }
}

impl<'a> Tokenizer<'a> {
    pub fn new(document: &'a str, vocabulary: &'a mut Vocabulary, tokens: &'a mut Vec<Token>) -> Self {
        let block = BlockState::default();
        Self { document, vocabulary, tokens, text: document, at: 0, block, spellings: None, key: String::new() }
    }

    /// Appends the tokens of one block.
    pub fn read(&mut self, range: Range<usize>) {
        (self.text, self.at) = (&self.document[..range.end], range.start);
        self.block = BlockState { first_token: self.tokens.len(), shape: Shape::SPACED, ..BlockState::default() };
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if byte == b' ' {
                self.block.shape |= Shape::SPACED;
                self.at += 1;
            } else if byte == b',' {
                self.push_mark(1, ",");
            } else if matches!(self.text.as_bytes()[self.at..], [b'.'] | [b'.', b' ', b'A'..=b'Z', ..]) {
                self.push_mark(1, ".");
            } else if !(byte.is_ascii_alphabetic() && self.plain_word()) {
                self.anything_else();
            }
        }
        self.vocabulary.look_up_waiting();
    }

    /// Takes a run of ASCII letters, eight at a time, unless what follows may belong to it.
    #[inline]
    fn plain_word(&mut self) -> bool {
        let bytes = self.document.as_bytes();
        let (start, mut end, mut hash, mut inner_capitals) = (self.at, self.at, 0, 0);
        loop {
            let Some(&chunk) = bytes[end..].first_chunk() else { return false };
            let chunk = u64::from_le_bytes(chunk);
            let lower = chunk | (0x20 * EACH_BYTE);
            // A byte's top bit ends up set if it lies between 'a' and 'z'.
            let seven_bits = lower & (0x7f * EACH_BYTE);
            let letters = (seven_bits + 0x1f * EACH_BYTE) & !(seven_bits + 0x05 * EACH_BYTE) & !chunk;
            let length = (!letters & (0x80 * EACH_BYTE)).trailing_zeros() / 8;
            let kept = if length == 8 { u64::MAX } else { (1 << (8 * length)) - 1 };
            hash = hash::mix(hash, lower & kept);
            inner_capitals |= ((lower ^ chunk) & kept) >> if end == start { 8 } else { 0 };
            end += length as usize;
            if length < 8 {
                break;
            }
        }
        let is_spaced = bytes[end] == b' ';
        if !(is_spaced || is_whole(hash, end - start, &bytes[end..])) || end > self.text.len() {
            return false;
        }
        let word = self.vocabulary.intern(hash, true, &|keys| push_lowercase(keys, &bytes[start..end]));
        let mut shape = Shape::empty();
        shape.set(Shape::CAPITAL, bytes[start].is_ascii_uppercase());
        shape.set(Shape::INNER_CAPITAL, inner_capitals != 0);
        self.push(end, word, shape);
        // Most words are followed by a space, which then needs no turn of the main loop.
        self.block.shape.set(Shape::SPACED, is_spaced);
        self.at += usize::from(is_spaced);
        true
    }

    #[inline(never)]
    fn anything_else(&mut self) {
        let Some(first) = self.rest().chars().next() else { return };
        if is_latin(first) || first.is_ascii_digit() {
            self.word();
        } else if is_space(first) {
            let skipped = self.rest().trim_start_matches(is_space);
            let quote_signs =
                if first == '\n' || first == '\r' { skipped.trim_start_matches(['>', ' ']) } else { skipped };
            self.at = self.text.len() - quote_signs.len();
            self.block.shape |= Shape::SPACED;
        } else if is_invisible(first) {
            self.at += first.len_utf8();
        } else if !(self.skip_markdown(first) || self.skip_citation(first)) {
            self.mark(first);
        }
    }

    #[inline(always)]
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn is_spaced(&self) -> bool {
        self.block.shape.contains(Shape::SPACED)
    }

    /// The block's last token so far.
    fn previous(&self) -> Option<&Word> {
        self.tokens[self.block.first_token..].last().map(|token| self.vocabulary.word(token.word))
    }

    /// Adds the token that runs from here to `end`.
    #[inline]
    fn push(&mut self, end: usize, word: WordId, shape: Shape) {
        self.tokens.push(Token { span: Span::new(self.at, end), word, shape: shape | self.block.shape });
        self.block.shape -= Shape::SPACED;
        self.at = end;
    }
}
