//! Lines, and the marks that open them.

use crate::text::spelling::is_blank;

/// A line that is not blank, without the white space and quotation signs (`>`) around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Characters from the margin to its end.
    pub width: u32,
    pub indent: u32,
    pub after_blank: bool,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The lines of `text`, which begins at `offset` in its document.
pub fn lines(text: &str, offset: usize) -> Vec<Line<'_>> {
    let bytes = text.as_bytes();
    let breaks = memchr::memchr3_iter(b'\n', b'\r', 0xe2, bytes).filter_map(|at| match bytes[at..] {
        [b'\n', ..] if at > 0 && bytes[at - 1] == b'\r' => None,
        [b'\r', b'\n', ..] => Some((at, at + 2)),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((at, at + 3)),
        [0xe2, ..] => None,
        _ => Some((at, at + 1)),
    });
    let (mut lines, mut start, mut after_blank) = (Vec::new(), 0, true);
    for (end, next) in breaks.chain([(text.len(), text.len())]) {
        let whole = text[start..end].trim_end_matches(|c| is_blank(c) && c != '\u{ad}');
        let body = whole.trim_start_matches(|c| is_blank(c) || c == '>');
        if !body.is_empty() {
            let (width, indent) = (whole.chars().count() as u32, whole.len() - body.len());
            lines.push(Line { text: body, start: offset + start + indent, width, indent: indent as u32, after_blank });
        }
        (start, after_blank) = (next, body.is_empty());
    }
    lines
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// Markdown's `#`.
    Heading,
    /// `•` and its kin, which mean nothing else.
    Bullet,
    /// `-`, `3.` or `b)`, which a line break can also leave at the start of a line.
    Enumerator,
    /// The start or end of fenced code.
    Fence,
    /// A line of dashes or the like.
    Rule,
    TableRow,
}

/// The mark that opens a line, and the bytes to skip for it.
pub fn opening(line: &str) -> Option<(Opening, usize)> {
    if line.as_bytes().first_chunk().is_some_and(|start: &[u8; 5]| start.iter().all(u8::is_ascii_alphabetic)) {
        return None;
    }
    if (line.starts_with("```") && !line[3..].contains([' ', '\''])) || line.starts_with("~~~") {
        return Some((Opening::Fence, line.len()));
    }
    if line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '=' | '*' | '_' | ' ')) {
        return Some((Opening::Rule, line.len()));
    }
    if line.starts_with('|') && line.ends_with('|') {
        return Some((Opening::TableRow, 0));
    }
    if let Some(bullet) = line.chars().next().filter(|c| "•◦▪▫‣⁃●○■□►▶✓✔·\u{f0b7}\u{f0a7}".contains(*c))
    {
        return Some((Opening::Bullet, bullet.len_utf8()));
    }
    // A newswire's dash, where it is no Markdown emphasis.
    if line.strip_prefix('_').is_some_and(|item| item.starts_with(char::is_uppercase) && !item.contains('_')) {
        return Some((Opening::Enumerator, 1));
    }
    let (mark, _) = line.split_once(is_blank)?;
    if mark.len() <= 6 && mark.bytes().all(|byte| byte == b'#') {
        return Some((Opening::Heading, mark.len()));
    }
    if matches!(mark, "-" | "*" | "+" | "–" | "--" | "_") {
        return Some((Opening::Enumerator, mark.len()));
    }
    let label = mark.strip_suffix(".)").or_else(|| mark.strip_suffix(['.', ')']))?;
    let label = label.strip_prefix('(').unwrap_or(label);
    let is_label = match label.as_bytes() {
        [] => false,
        // "A. Smith" is a name and "p. 4" a page.
        [letter] if letter.is_ascii_alphabetic() => mark.ends_with(')') || (b'a'..=b'h').contains(letter),
        b"ii" | b"iv" | b"vi" => true,
        digits => digits.len() <= 3 && digits.iter().all(u8::is_ascii_digit),
    };
    is_label.then_some((Opening::Enumerator, mark.len()))
}
