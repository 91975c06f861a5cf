//! Citation marks, which belong to a sentence's span but not to its words.

use super::Tokenizer;
use crate::text::spelling::is_space;
use crate::text::{Class, Shape, WordKind};

const LONGEST_CITATION: usize = 48;

fn is_superscript(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '†' | '‡')
}

/// "12" or "7, 9–11", but not a year or the interval "0, 1".
fn is_numbering(text: &str) -> bool {
    text.split([',', ';', '-', '–']).map(str::trim).all(|number| {
        matches!(number.len(), 1..=3) && !number.starts_with('0') && number.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// An encyclopedia's notes: "a", "note 2", "citation needed", "who?", and Markdown's "^1".
fn is_note(text: &str) -> bool {
    let (first, last) = text.rsplit_once(is_space).unwrap_or(("", text));
    text.starts_with('^')
        || text == "edit"
        || text == "update"
        || text.len() == 1 && text.starts_with(|c: char| c.is_ascii_lowercase())
        || matches!(first, "n" | "nb" | "note" | "Note" | "fn") && is_numbering(last)
        || text.starts_with(char::is_lowercase) && (matches!(last, "needed" | "verification") || text.ends_with('?'))
}

impl<'a> Tokenizer<'a> {
    pub(super) fn skip_citation(&mut self, first: char) -> bool {
        let Some(after) = self.after_citation(first) else { return false };
        self.at = self.text.len() - after.len();
        // "mould [7]." is shown as "mould.", and "fell.[1]It" as "fell. It".
        self.block.shape.set(Shape::SPACED, after.starts_with(char::is_alphanumeric));
        true
    }

    fn after_citation(&self, first: char) -> Option<&'a str> {
        let previous = self.previous().filter(|_| !self.block.in_brackets)?;
        if is_superscript(first) {
            // "km²" and "10³" are powers.
            let is_note = previous.kind == WordKind::Mark || previous.kind == WordKind::Word && previous.length > 3;
            return is_note.then(|| self.rest().trim_start_matches(is_superscript));
        }
        let open = self.rest().strip_prefix('[')?;
        let length = open.bytes().take(LONGEST_CITATION).position(|byte| byte == b']')?;
        let (inside, after) = (&open[..length], &open[length + 1..]);
        // "as shown in [3]" needs its mark, "x[1]" is an index, and "[t]he" is an editor's change.
        let is_needed = self.is_spaced() && (previous.class.contains(Class::LEADS_ON) || previous.is("see"))
            || previous.kind == WordKind::Word && previous.length == 1
            || after.starts_with(char::is_lowercase);
        if is_needed || !(is_numbering(inside) || is_note(inside)) {
            return None;
        }
        let pages = after.strip_prefix(':').map(|pages| pages.trim_start_matches(is_space));
        let pages = pages.filter(|pages| {
            pages.starts_with(|c: char| c.is_ascii_digit())
                && (previous.kind == WordKind::Mark || !after.starts_with(": "))
        });
        Some(pages.map_or(after, |pages| pages.trim_start_matches(|c: char| c.is_ascii_digit() || c == '–')))
    }

    /// A footnote's number loses its raised type in a paste: "in a storm.12 It was".
    pub(super) fn skip_footnote_number(&mut self) {
        let Some(after) = self.rest().strip_prefix('.').and_then(after_footnote_number) else { return };
        self.vocabulary.look_up_waiting();
        if self.previous().is_some_and(|word| word.entry.is_dictionary_word()) {
            self.push_mark(1, ".");
            self.at = self.text.len() - after.len();
        }
    }

    /// The same after a quotation that ends its sentence: "“a ruin.”4 Others".
    pub(super) fn skip_footnote_after_quote(&mut self) {
        let before = self.tokens[self.block.first_token..].iter().nth_back(1);
        if before.is_some_and(|token| self.vocabulary.word(token.word).class.contains(Class::TERMINAL)) {
            self.at = after_footnote_number(self.rest()).map_or(self.at, |after| self.text.len() - after.len());
        }
    }
}

/// What follows the footnote's number that `text` starts with, if a sentence ends there.
fn after_footnote_number(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ',' | '–'));
    let opens = |next: char| next.is_uppercase() || matches!(next, '“' | '"');
    let ends_sentence =
        after.is_empty() || after.starts_with(is_space) && after.trim_start_matches(is_space).starts_with(opens);
    (ends_sentence && is_numbering(&text[..text.len() - after.len()])).then_some(after)
}
