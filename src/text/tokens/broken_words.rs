//! Decides whether a hyphen at the end of a line broke a word ("uni-versity") or belongs to it ("well-known").

use super::Tokenizer;
use super::words::leading_word;
use crate::hash::Interner;
use crate::text::spelling::{is_hyphen, is_latin, is_line_break, is_space};

/// "longterm" is written now and then, "within" all the time.
const USUAL_SPELLING_ZIPF: f32 = 3.2;

impl Tokenizer<'_> {
    /// The length of the hyphen and white space that `after` starts with, if `head` goes on beyond them.
    pub(super) fn mended_break_length(&mut self, head: &str, after: &str) -> Option<usize> {
        let gap = after.strip_prefix(|c| is_hyphen(c) || c == '\u{ad}')?;
        let rest = gap.trim_start_matches(is_space);
        let (gap, tail) = (&gap[..gap.len() - rest.len()], leading_word(rest));
        let same_case = tail.starts_with(char::is_lowercase)
            || !head.contains(char::is_lowercase) && !tail.contains(char::is_lowercase);
        let are_letters = !tail.is_empty() && head.chars().chain(tail.chars()).all(is_latin);
        let is_broken = !gap.is_empty()
            && are_letters
            && (after.starts_with('\u{ad}') || same_case && self.is_one_word(head, tail, gap.contains(is_line_break)));
        is_broken.then_some(after.len() - rest.len())
    }

    fn is_one_word(&mut self, head: &str, tail: &str, at_line_end: bool) -> bool {
        let lexicon = self.vocabulary.lexicon;
        let [joined, hyphenated] = [self.hash_of(&[head, tail]), self.hash_of(&[head, "-", tail])];
        let are_words = [head, tail].iter().all(|part| lexicon.get(self.hash_of(&[part])).is_dictionary_word());
        let entry = lexicon.get(joined);
        if !at_line_end {
            // Some programs turn the line break into a space.
            return entry.is_dictionary_word() && !are_words;
        }
        let spellings = self.spellings.take().unwrap_or_else(|| self.collect_spellings());
        let [seen_joined, seen_hyphenated] = [joined, hyphenated].map(|hash| spellings.get(hash).is_some());
        self.spellings = Some(spellings);
        if seen_joined != seen_hyphenated {
            return seen_joined;
        }
        let is_compound = are_words || matches!(tail, "and" | "or") || is_prefix(head) && tail.len() > 3;
        entry.is_dictionary_word() || entry.zipf() >= USUAL_SPELLING_ZIPF || !is_compound
    }

    /// Every word of the document, and every pair of words that a hyphen joins.
    fn collect_spellings(&mut self) -> Interner {
        let mut spellings = Interner::with_capacity(1024);
        for compound in self.document.split(|c| !is_latin(c) && !is_hyphen(c)) {
            let mut previous = "";
            for part in compound.split(is_hyphen) {
                spellings.intern(self.hash_of(&[part]));
                if !previous.is_empty() {
                    spellings.intern(self.hash_of(&[previous, "-", part]));
                }
                previous = part;
            }
        }
        spellings
    }
}

/// Prefixes that usually keep their hyphen in a new coinage.
fn is_prefix(head: &str) -> bool {
    ["non", "anti", "multi", "semi", "mid", "ex", "co", "pre"].iter().any(|prefix| head.eq_ignore_ascii_case(prefix))
}
