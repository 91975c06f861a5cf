//! Markdown's inline marks: emphasis, code, links, images and escapes. They are skipped, and their words are kept
//! unless they are struck out.

use super::Tokenizer;
use crate::text::spelling::is_space;
use std::ops::Range;

/// How far to look for a closing mark, so that many unclosed ones take linear time.
const REACH: usize = 1000;

fn find_near(text: &str, byte: u8) -> Option<usize> {
    memchr::memchr(byte, &text.as_bytes()[..text.len().min(REACH)])
}

/// Where `](address)` stands in a text that starts just after a link's `[`.
fn link_tail(text: &str) -> Option<Range<usize>> {
    let close = find_near(text, b']')?;
    let target = text[close..].strip_prefix("](")?;
    let mut length = find_near(target, b')')?;
    if target[..length].contains('(') && target[length + 1..].starts_with(')') {
        length += 1;
    }
    let address = target[..length].split(is_space).next()?;
    let is_file = address.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_lowercase));
    (is_file || address.contains(['/', '#', ':'])).then_some(close..close + length + 3)
}

/// The length of the words that are struck out in a text that starts just after a `~~`.
fn struck_length(text: &str) -> Option<usize> {
    let close = find_near(text, b'~').filter(|&close| close > 0 && text[close..].starts_with("~~"))?;
    (!text.starts_with(is_space) && !text[..close].ends_with(is_space)).then_some(close)
}

impl Tokenizer<'_> {
    pub(super) fn skip_markdown(&mut self, first: char) -> bool {
        // A closing mark can be passed as part of another token.
        while self.block.hidden.pop_if(|hidden| hidden.start < self.at).is_some() {}
        if let Some(hidden) = self.block.hidden.pop_if(|hidden| hidden.start == self.at) {
            self.at = hidden.end;
            return true;
        }
        let rest = self.rest();
        let skipped = match first {
            '!' => rest.strip_prefix("![").and_then(link_tail).map(|tail| 2 + tail.end),
            '[' => link_tail(&rest[1..]).map(|tail| self.hide_later(1, tail)),
            '~' => rest.strip_prefix("~~").and_then(struck_length).map(|length| length + 4),
            '*' | '_' | '`' => self.emphasis(first),
            '\\' if rest[1..].starts_with(['*', '_', '#', '.', '-', '[', ']', '!', '$']) => Some(1),
            _ => None,
        };
        self.at += skipped.unwrap_or(0);
        skipped.is_some()
    }

    /// The length of the opening run of `mark`, if the same run closes it.
    fn emphasis(&mut self, mark: char) -> Option<usize> {
        let inner = ["***", "**", "*", "__", "_", "`"]
            .iter()
            .filter(|run| run.starts_with(mark))
            .find_map(|run| self.rest().strip_prefix(run))?;
        let run = &self.rest()[..self.rest().len() - inner.len()];
        if inner.starts_with(|c| is_space(c) || c == mark)
            || self.text[..self.at].ends_with(|c: char| c.is_alphanumeric() || c == mark)
        {
            return None;
        }
        let near = &inner.as_bytes()[..inner.len().min(REACH)];
        let close = memchr::memchr_iter(mark as u8, near).take(8).find(|&at| {
            inner[at..]
                .strip_prefix(run)
                .is_some_and(|after| !after.starts_with(|c: char| c.is_alphanumeric() || c == mark))
                && !inner[..at].ends_with(|c| is_space(c) || c == '`')
        })?;
        Some(self.hide_later(run.len(), close..close + run.len()))
    }

    /// Notes the closing mark that stands at `closing` after an opening one of this length.
    fn hide_later(&mut self, opening: usize, closing: Range<usize>) -> usize {
        let inner = self.at + opening;
        self.block.hidden.push(inner + closing.start..inner + closing.end);
        opening
    }
}
