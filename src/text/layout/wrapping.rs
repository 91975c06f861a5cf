//! Tells a line that was broken to fit a width from one that its writer ended.

use super::lines::Line;
use crate::text::Class;
use crate::text::spelling::{is_hyphen, is_space};

/// A shorter line is a label or a list entry more often than a narrow column.
const NARROWEST: u32 = 18;
const WIDEST: u32 = 200;

/// How a text is wrapped, if it is.
#[derive(Default)]
pub struct Wrapping {
    /// A line is full if the next line's first word would have taken it to this width or beyond.
    full: Option<u32>,
    /// Even the lines of one paragraph have blank lines between them.
    double_spaced: bool,
}

impl Wrapping {
    /// Learns the width from the breaks that fall plainly inside a sentence.
    pub fn of(lines: &[Line]) -> Self {
        let pairs = || lines.iter().zip(lines.iter().skip(1));
        let tight_pairs = pairs().filter(|(_, next)| !next.after_blank).count();
        let double_spaced = 10 * tight_pairs < lines.len();
        let (mut reaches, mut widest) = (Vec::new(), 0);
        for (line, next) in pairs().filter(|(_, next)| double_spaced || !next.after_blank) {
            if (NARROWEST..=WIDEST).contains(&line.width) && (runs_on(line, next) || stops_midway(line, next)) {
                reaches.push(reach(line, next));
                widest = widest.max(line.width);
            }
        }
        let breaks = if double_spaced { lines.len() } else { tight_pairs };
        if reaches.is_empty() || 5 * reaches.len() < breaks {
            return Self::default();
        }
        reaches.sort_unstable();
        // Proportional type has no exact width, so trust the shorter of the full lines.
        Self { full: Some(reaches[reaches.len() / 20].min(widest + 1)), double_spaced }
    }

    /// Whether `line` is so long that the next word had no room on it.
    pub fn is_full(&self, line: &Line, next: &Line) -> bool {
        self.full.is_some_and(|full| reach(line, next) >= full && line.width <= 2 * full)
    }

    /// Whether `next` goes on with the block of `line`, which may be that block's first.
    pub fn continues(&self, line: &Line, next: &Line, is_first: bool) -> bool {
        if next.after_blank && !self.double_spaced {
            // A page break can fall inside a sentence.
            return self.is_full(line, next) && !is_closed(line.text) && starts_small(next.text);
        }
        if runs_on(line, next) {
            return !next.after_blank && (line.width >= NARROWEST || leads_on(line.text)) || self.is_full(line, next);
        }
        let is_title = is_first && !is_closed(line.text) && starts_sentence(next.text);
        self.is_full(line, next) && !is_title
    }
}

fn first_word(text: &str) -> &str {
    text.split(is_space).next().unwrap_or(text)
}

fn reach(line: &Line, next: &Line) -> u32 {
    line.width + 1 + first_word(next.text).chars().count() as u32
}

/// Whether a line ends as a sentence or a lead-in does.
pub fn is_closed(text: &str) -> bool {
    let mut text = text;
    while let Some((before, _)) = text.strip_suffix(']').and_then(|open| open.rsplit_once('[')) {
        text = before.trim_end();
    }
    text.trim_end_matches(['"', '\'', '”', '’', ')', '*', '_']).ends_with(['.', '!', '?', '…', ':'])
}

fn starts_small(text: &str) -> bool {
    let word = first_word(text).trim_start_matches('(');
    word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase) && !word.contains("://")
}

/// "The", "In" and the like have a capital only at the start of a sentence.
fn starts_sentence(text: &str) -> bool {
    let word = first_word(text).trim_end_matches(',');
    word != "I" && word.starts_with(char::is_uppercase) && Class::of_written(word).contains(Class::FUNCTION)
}

/// Whether a line ends where no sentence can: in a comma, a broken word, "of" or "Dr.".
fn leads_on(text: &str) -> bool {
    let word = text.rsplit(is_space).next().unwrap_or(text);
    match word.strip_suffix('.') {
        Some(bare) => Class::of_written(bare).contains(Class::TITLE),
        None => {
            word.ends_with(|c| c == ',' || c == '\u{ad}' || is_hyphen(c) && word.starts_with(char::is_alphanumeric))
                || word.starts_with(char::is_lowercase) && Class::of_written(word).contains(Class::LEADS_ON)
        }
    }
}

fn runs_on(line: &Line, next: &Line) -> bool {
    let is_greeting = line.text.ends_with(',') && line.width < 2 * NARROWEST && !starts_small(next.text);
    leads_on(line.text) && !is_greeting || starts_small(next.text) && !is_closed(line.text)
}

/// A line of even length that holds the end of one sentence and only the start of another.
fn stops_midway(line: &Line, next: &Line) -> bool {
    !next.after_blank
        && next.width <= line.width + 15
        && !is_closed(line.text)
        && !starts_sentence(next.text)
        && line.text.split(". ").skip(1).any(starts_sentence)
}
