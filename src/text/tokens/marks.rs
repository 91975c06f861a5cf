//! Punctuation in all its typings, symbols, emoji, and words in other scripts.

use super::Tokenizer;
use super::words::{clitic_length, leading_word};
use crate::text::spelling::{is_hyphen, is_line_break, is_space};
use crate::text::{Class, Shape, Token, WordKind};
use unicode_segmentation::UnicodeSegmentation;

/// After so many marks with no word, the rest of their run is one token.
const MOST_MARKS: usize = 32;

impl Tokenizer<'_> {
    pub(super) fn mark(&mut self, first: char) {
        let (rest, size) = (self.rest(), first.len_utf8());
        let run = |test: &dyn Fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
        let is_mark = |token: &&Token| self.vocabulary.word(token.word).kind == WordKind::Mark;
        let marks = self.tokens[self.block.first_token..].iter().rev().take(MOST_MARKS).take_while(is_mark).count();
        match first {
            _ if marks == MOST_MARKS && first.is_ascii_punctuation() => {
                self.push_mark(run(&|c| c.is_ascii_punctuation()), &rest[..1]);
            }
            '.' | '…' => self.dots(),
            '!' | '?' | '！' | '？' => {
                let length = run(&|c| matches!(c, '!' | '?' | '！' | '？'));
                self.push_mark(length, if rest[..length].contains(['?', '？']) { "?" } else { "!" });
            }
            '"' | '“' | '”' | '„' | '«' | '»' => self.double_quote(size),
            '`' | '\'' | '‘' | '’' if rest[size..].starts_with(first) => self.double_quote(2 * size),
            '`' | '\'' | '‘' | '’' | '´' | 'ʼ' => self.single_quote(size),
            '_' if self.is_spaced() && rest[1..].starts_with(is_space) => self.push_respelled(1, "—", true),
            '—' | '–' | '―' | '-' | '\u{2010}' | '\u{2011}' => {
                self.dash(run(&|c| matches!(c, '—' | '–' | '―') || is_hyphen(c)));
            }
            '@' | '#' if self.is_spaced() && rest[1..].starts_with(|c: char| c.is_ascii_alphabetic()) => {
                self.push_written(
                    self.at
                        + 1
                        + rest[1..].find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len() - 1),
                );
            }
            '[' | ']' | '(' | ')' => {
                self.block.in_brackets = first == '[' || self.block.in_brackets && first != ']';
                self.push_mark(1, &rest[..1]);
            }
            _ if first.is_ascii() => self.push_mark(run(&|c| c == first), &rest[..1]),
            _ => self.symbol_or_foreign_word(first),
        }
    }

    #[cold]
    #[inline(never)]
    fn symbol_or_foreign_word(&mut self, first: char) {
        let rest = self.rest();
        let segment = rest.split_word_bounds().next().unwrap_or(rest);
        let segment = segment.split(is_space).next().unwrap_or(segment);
        if first.is_alphanumeric() {
            self.push_written(self.at + segment.len())
        } else {
            self.push_mark(segment.len(), &rest[..first.len_utf8()])
        }
    }

    #[inline(always)]
    pub(super) fn push_mark(&mut self, length: usize, key: &str) {
        self.push_respelled(length, key, false);
    }

    #[inline]
    fn push_respelled(&mut self, length: usize, key: &str, respelled: bool) {
        let word = self.vocabulary.intern_whole(key);
        self.push(self.at + length, word, if respelled { Shape::RESPELLED } else { Shape::empty() });
    }

    /// A full stop, or an ellipsis with or without spaces in it.
    fn dots(&mut self) {
        let mut after = self.rest().trim_start_matches(['.', '…']);
        while let Some(next) = after.trim_start_matches(is_space).strip_prefix('.') {
            if next.starts_with(char::is_alphanumeric) {
                break;
            }
            after = next;
        }
        let length = self.rest().len() - after.len();
        if length == 1
            && self.is_spaced()
            && after.starts_with(char::is_alphanumeric)
            && !after.starts_with(char::is_uppercase)
        {
            // ".5" or ".com"
            return self.push_written(self.at + 1 + leading_word(after).len());
        }
        self.push_respelled(length, if length == 1 { "." } else { "..." }, self.rest()[..length].contains(is_space));
    }

    fn dash(&mut self, length: usize) {
        let (written, after) = self.rest().split_at(length);
        let was_spaced = self.is_spaced();
        let is_hyphen = written.chars().count() == 1
            && written.starts_with(is_hyphen)
            && !(was_spaced && after.starts_with(is_space));
        self.push_mark(length, if is_hyphen { "-" } else { "—" });
        // A line that breaks after "well-" has no space there.
        let next = after.trim_start_matches(is_space);
        let is_suspended = is_hyphen
            && matches!(leading_word(next), "and" | "or")
            && !next[leading_word(next).len()..].starts_with('-');
        if !was_spaced && after[..after.len() - next.len()].contains(is_line_break) && !is_suspended {
            self.at = self.text.len() - next.len();
        }
    }

    /// Whether the quotation mark here opens a quotation, judged by its place so that every style reads the same.
    fn opens(&self, length: usize, is_open: bool) -> bool {
        let after = &self.rest()[length..];
        let room_before = self.is_spaced() || self.previous().is_some_and(|word| word.is_any(&["(", "[", "“"]));
        let room_after = after.is_empty()
            || after.starts_with(|c| is_space(c) || matches!(c, ',' | ';' | ':' | ')' | '?' | '!' | '.'));
        let after_terminal = self.previous().is_some_and(|word| word.class.contains(Class::TERMINAL));
        if room_before != room_after {
            room_before
        } else {
            !is_open && (room_before || !after_terminal || after.starts_with(char::is_alphabetic))
        }
    }

    fn double_quote(&mut self, length: usize) {
        let opens = self.opens(length, self.block.in_double_quotes);
        self.block.in_double_quotes = opens;
        self.block.in_single_quotes &= opens;
        self.quote(length, opens, self.rest().starts_with(['`', '\'', '‘', '’']));
    }

    fn single_quote(&mut self, length: usize) {
        let follows_word =
            !self.is_spaced() && self.previous().is_some_and(|word| word.kind != WordKind::Mark || word.is(")"));
        if let Some(clitic) = clitic_length(self.rest()).filter(|_| follows_word) {
            return self.push_written(self.at + clitic);
        }
        let next = leading_word(&self.rest()[length..]);
        let is_elision = next.starts_with(|c: char| c.is_ascii_digit())
            || matches!(next, "em" | "n" | "til" | "cause" | "tis" | "s");
        let opens = !follows_word && self.opens(length, self.block.in_single_quotes);
        if is_elision || !opens && follows_word && !self.block.in_single_quotes {
            return self.push_mark(length, "'");
        }
        self.block.in_single_quotes = opens;
        self.quote(length, opens, self.rest().starts_with('`'));
    }

    fn quote(&mut self, length: usize, opens: bool, respelled: bool) {
        self.block.shape |= Shape::QUOTED;
        self.push_respelled(length, if opens { "“" } else { "”" }, respelled);
        self.block.shape.set(Shape::QUOTED, self.block.in_double_quotes || self.block.in_single_quotes);
        if !opens {
            self.skip_footnote_after_quote();
        }
    }
}
