//! Words that are more than a run of letters: abbreviations, contractions, numbers and addresses.

use super::Tokenizer;
use crate::hash;
use crate::text::spelling::{self, is_accent, is_apostrophe, is_invisible, is_latin, is_space, ligature};
use crate::text::{Class, Shape, WordKind};

const ABBREVIATED: Class = Class::TITLE.union(Class::ABBREVIATION).union(Class::BEFORE_NUMBER).union(Class::IF_CAPITAL);

#[inline]
pub(super) fn may_be_abbreviation(hash: u64, length: usize) -> bool {
    length == 1 || Class::of(hash).intersects(ABBREVIATED)
}

/// "U.S", "e.g" or "Ph.D", without the last full stop.
pub fn is_dotted_abbreviation(word: &str) -> bool {
    word.contains('.')
        && word.split('.').all(|part| matches!(part.len(), 1 | 2) && part.bytes().all(|b| b.is_ascii_alphabetic()))
        && word.split('.').any(|part| part.len() == 1)
}

fn is_word_character(character: char) -> bool {
    is_latin(character) || character.is_ascii_digit() || is_accent(character)
}

/// The run of letters and digits that `text` starts with.
pub(super) fn leading_word(text: &str) -> &str {
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if text.as_bytes().get(plain).is_none_or(u8::is_ascii) {
        return &text[..plain];
    }
    &text[..text.find(|c| !is_word_character(c)).unwrap_or(text.len())]
}

/// The length of the clitic that `text` starts with, apostrophe included.
pub(super) fn clitic_length(text: &str) -> Option<usize> {
    let after = text.strip_prefix(is_apostrophe)?;
    let letters = leading_word(after);
    let is_clitic = ["s", "ll", "re", "ve", "d", "m"].iter().any(|clitic| letters.eq_ignore_ascii_case(clitic));
    is_clitic.then_some(text.len() - after.len() + letters.len())
}

/// The length of the address that `text` starts with, without the punctuation of the sentence around it.
fn address_length(text: &str) -> usize {
    let end = text.find(|c: char| !c.is_ascii_graphic() && !c.is_alphanumeric() || "<>\"[]`".contains(c));
    let address = &text[..end.unwrap_or(text.len())];
    let has_bracket = address.contains('(');
    address.trim_end_matches(|c| ".,;:!?'*_".contains(c) || c == ')' && !has_bracket).len()
}

impl Tokenizer<'_> {
    pub(super) fn word(&mut self) {
        let (start, mut end) = (self.at, self.at);
        loop {
            let part_start = end;
            end += leading_word(&self.text[end..]).len();
            let (part, after) = (&self.text[part_start..end], &self.text[end..]);
            let is_path =
                after.starts_with('/') && part.starts_with(is_latin) && self.text[..part_start].ends_with('.');
            let is_mail = after.strip_prefix('@').is_some_and(|host| host.starts_with(is_word_character));
            if is_path || is_mail || after.starts_with("://") {
                return self.address(end + address_length(after));
            }
            match self.joint_length(part, after).or_else(|| self.mended_break_length(part, after)) {
                Some(length) => end += length,
                None => break,
            }
        }
        let (written, after) = (&self.text[start..end], &self.text[end..]);
        let negation = after.strip_prefix(is_apostrophe).filter(|rest| leading_word(rest).eq_ignore_ascii_case("t"));
        if let Some(rest) = negation.filter(|_| written.len() > 1 && written.ends_with(['n', 'N'])) {
            self.push_written(end - 1);
            self.push_written(self.text.len() - rest.len() + 1);
        } else if after.starts_with('.')
            && !after.starts_with("...")
            && !self.text[..start].ends_with('°')
            && is_abbreviation(written, &after[1..])
        {
            self.push_written(end + 1);
        } else {
            self.push_written(end);
            self.skip_footnote_number();
        }
    }

    /// The length of what ties `part` to more of the same word in `after`.
    fn joint_length(&self, part: &str, after: &str) -> Option<usize> {
        let joint = after.chars().next()?;
        let next = leading_word(&after[joint.len_utf8()..]);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_joint = match joint {
            _ if next.is_empty() => false,
            '.' | ',' | ':' if part.ends_with(is_digit) && next.starts_with(is_digit) => true,
            '.' => !self.is_missing_space(part, next, &after[1 + next.len()..]),
            '_' => true,
            '&' => part.ends_with(char::is_uppercase) && next.starts_with(char::is_uppercase),
            _ if is_apostrophe(joint) => clitic_length(after).is_none() && !next.eq_ignore_ascii_case("t"),
            _ => is_invisible(joint),
        };
        is_joint.then_some(joint.len_utf8())
    }

    /// Whether the full stop in "part.next" is no part of a name such as "Node.js": "night.Drivers", "Mr.Smith".
    fn is_missing_space(&self, part: &str, next: &str, after: &str) -> bool {
        let mut characters = next.chars();
        let is_capitalized = characters.next().is_some_and(char::is_uppercase) && characters.all(char::is_lowercase);
        let is_address = after.starts_with(['@', '(', '_'])
            || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_word_character));
        let is_word =
            if next.len() == 1 { part.len() > 2 && matches!(next, "A" | "I") } else { part.len() + next.len() > 3 };
        let is_number = next.bytes().all(|byte| byte.is_ascii_digit()) && part.len() > 1;
        !is_address && (is_capitalized && is_word && !matches!(next, "Net" | "Com") || is_number)
    }

    /// An address takes in the words and hyphens that were read as its start: "first-name@example.org".
    fn address(&mut self, end: usize) {
        while !self.is_spaced() && self.previous().is_some_and(|word| word.kind != WordKind::Mark || word.is("-")) {
            let Some(token) = self
                .tokens
                .pop_if(|token| token.span.end as usize == self.at && token.span.end - token.span.start < 64)
            else {
                break;
            };
            self.at = token.span.start as usize;
            self.block.shape |= token.shape & Shape::SPACED;
        }
        self.push_written(end);
    }

    /// Adds the word that is written from here to `end`.
    pub(super) fn push_written(&mut self, end: usize) {
        let written = &self.text[self.at..end];
        let mut shape = Shape::empty();
        for (index, character) in written.char_indices().filter(|(_, own)| !matches!(own, 'a'..='z' | '0'..='9')) {
            if character.is_uppercase() {
                shape |= if index == 0 { Shape::CAPITAL } else { Shape::INNER_CAPITAL };
            } else if is_space(character) || is_invisible(character) || ligature(character).is_some() {
                shape |= Shape::RESPELLED;
            }
        }
        let hash = self.hash_of(&[written]);
        let word = self.vocabulary.intern(hash, false, &|keys| keys.push_str(&self.key));
        self.push(end, word, shape);
    }

    /// The hash of the key of these parts written as one word. The key is left in `self.key`.
    pub(super) fn hash_of(&mut self, parts: &[&str]) -> u64 {
        self.key.clear();
        parts.iter().for_each(|part| spelling::push_key(&mut self.key, part));
        hash::word(&self.key)
    }
}

/// Whether the full stop between `word` and `after` belongs to the word.
fn is_abbreviation(word: &str, after: &str) -> bool {
    let class = Class::of_written(word);
    let has_capital = word.starts_with(char::is_uppercase);
    let before_number = || {
        let next = leading_word(after.trim_start_matches(is_space));
        let is_roman = has_capital && next.len() > 1 && next.bytes().all(|byte| b"IVX".contains(&byte));
        is_roman || next.bytes().take(2).any(|byte| byte.is_ascii_digit())
    };
    class.intersects(Class::TITLE | Class::ABBREVIATION)
        || has_capital && word.chars().count() == 1
        || class.intersects(Class::IF_CAPITAL | Class::BEFORE_NUMBER)
            && (has_capital || !class.contains(Class::IF_CAPITAL))
            && (!class.contains(Class::BEFORE_NUMBER) || before_number())
        || is_dotted_abbreviation(word)
}
