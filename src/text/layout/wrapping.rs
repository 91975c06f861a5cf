//! Tells a line that was broken to fit a width from one that its writer ended.

use super::lines::Line;
use crate::hash;
use crate::lexicon::Lexicon;
use crate::text::Class;
use crate::text::spelling::{is_hyphen, is_space, push_key};

/// A shorter line is a label or a list entry more often than a narrow column.
const NARROWEST: u32 = 18;
const SHORTEST_HEAD: u32 = 24;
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
    pub fn of(lines: &[Line], lexicon: Lexicon) -> Self {
        let pairs = || lines.iter().zip(lines.iter().skip(1));
        let tight_pairs = pairs().filter(|(_, next)| !next.after_blank).count();
        let double_spaced = 10 * tight_pairs < lines.len();
        let (mut reaches, mut widths, mut unexplained) = (Vec::new(), Vec::new(), 0);
        for (line, next) in pairs().filter(|(_, next)| double_spaced || !next.after_blank) {
            if (NARROWEST..=WIDEST).contains(&line.width) && (runs_on(line, next) || stops_midway(line, next, lexicon))
            {
                reaches.push(reach(line, next));
                widths.push(line.width);
            } else if !next.after_blank && !is_closed(line.text) {
                unexplained += 1;
            }
        }
        let breaks = if double_spaced { lines.len() } else { tight_pairs };
        if reaches.is_empty() || 5 * reaches.len() < breaks || reaches.len() < unexplained.min(3) {
            return Self::default();
        }
        reaches.sort_unstable();
        widths.sort_unstable();
        // Proportional type has no exact width, so trust the shorter of the full lines.
        Self { full: Some(reaches[reaches.len() / 20].min(widths[widths.len() * 9 / 10] + 1)), double_spaced }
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
        // A sentence that has already run over one line is given the benefit of the doubt.
        let is_nearly_full = !is_first
            && !is_closed(line.text)
            && !starts_sentence(next.text)
            && self.full.is_some_and(|full| 10 * reach(line, next) >= 9 * full);
        is_nearly_full || self.is_full(line, next) && !is_title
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
    word.starts_with(char::is_lowercase)
        && !word.contains(char::is_uppercase)
        && !word.contains("://")
        && !word.ends_with(':')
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

fn may_be_open_heading(text: &str) -> bool {
    let first = first_word(text);
    let asks = matches!(first, "What" | "Where" | "Who" | "How" | "Why" | "Which") && !text.contains([',', '.']);
    let words = text.split(is_space).count();
    asks && words <= 7 || words <= 3 && first.starts_with(char::is_uppercase) && first.ends_with("ing")
}

fn runs_on(line: &Line, next: &Line) -> bool {
    let is_greeting = line.text.ends_with(',') && line.width < 2 * NARROWEST && !starts_small(next.text);
    // "Signing in" and "What to look out for" end as no sentence can, but are whole headings.
    let is_heading =
        || !starts_small(next.text) && line.text.ends_with(char::is_alphabetic) && may_be_open_heading(line.text);
    leads_on(line.text) && !is_greeting && !is_heading() || starts_small(next.text) && !is_closed(line.text)
}

/// Lines of even length that break inside a name ("New⏎York"), before a short end of a sentence, or soon after the
/// start of a second one.
fn stops_midway(line: &Line, next: &Line, lexicon: Lexicon) -> bool {
    if next.after_blank || next.width > line.width + 15 || is_closed(line.text) || starts_sentence(next.text) {
        return false;
    }
    let mut words = line.text.rsplit(is_space);
    let (last, first) = (words.next().unwrap_or_default(), first_word(next.text).trim_end_matches([',', '.']));
    let mut key = String::new();
    push_key(&mut key, first);
    let entry = lexicon.get(hash::word(&key));
    let is_name = first.starts_with(char::is_uppercase)
        && first.chars().all(char::is_alphabetic)
        && (entry.is_name() || !entry.is_dictionary_word());
    // A headline has no small-lettered "the" or "was".
    let is_running_text =
        words.any(|word| word.starts_with(char::is_lowercase) && Class::of_written(word).contains(Class::FUNCTION));
    let splits_name = is_name && last != first && last.starts_with(char::is_uppercase);
    // A heading is seldom longer than the whole paragraph under it.
    let has_short_tail = next.width <= line.width
        && line.width >= SHORTEST_HEAD
        && !may_be_open_heading(line.text)
        && line.text.split(is_space).filter(|word| word.starts_with(char::is_lowercase)).count() > 3;
    (splits_name || has_short_tail) && is_running_text && next.text.contains(['.', '!', '?'])
        || line.text.split(". ").skip(1).any(|rest| starts_sentence(rest) || rest.contains(" the "))
}
