//! The numbers that a manuscript, a bill or a court transcript prints beside its lines.

use crate::text::layout::lines;
use crate::text::{Edit, Span};

const FEWEST_LINES: usize = 5;

struct Numbered {
    line: usize,
    value: u32,
    /// The number, with the space after it.
    span: Span,
    runs_on: bool,
}

pub fn remove(text: &str) -> Vec<Edit> {
    let bytes = text.as_bytes();
    let has_number =
        |&at: &usize| bytes[at + 1..].iter().take(8).find(|&&byte| byte != b' ').is_some_and(u8::is_ascii_digit);
    if memchr::memchr_iter(b'\n', bytes).filter(has_number).count() < FEWEST_LINES - 1 {
        return Vec::new();
    }
    let mut numbered = Vec::new();
    for (index, line) in lines(text, 0).iter().enumerate() {
        let (number, rest) = line.text.split_once([' ', '\t']).unwrap_or((line.text, ""));
        let (Ok(value @ ..10_000), rest) = (number.parse(), rest.trim_start()) else { continue };
        let span = Span::new(line.start, line.end() - rest.len());
        numbered.push(Numbered {
            line: index,
            value,
            span,
            runs_on: rest.starts_with(char::is_lowercase) && rest.split(' ').count() > 4,
        });
    }
    // A page's header may come between two lines. A list is counted too, but its items are short or start afresh.
    let runs = numbered.chunk_by(|a, b| b.value == a.value + 1 && b.line <= a.line + 3);
    let is_running = |run: &&[Numbered]| {
        run.len() >= FEWEST_LINES && 4 * run.iter().filter(|line| line.runs_on).count() >= run.len()
    };
    runs.filter(is_running).flatten().map(|line| Edit::new(line.span, "")).collect()
}
