//! Edits to a stretch of the source, and the text that they leave, which remembers where each piece came from.

use super::Span;
use serde::Serialize;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EditKind {
    Delete,
    /// Ends one sentence and starts another.
    Split,
    Replace,
    /// Names what a pronoun or the like refers to.
    Name,
    /// Part of the caller's own wording.
    Own,
    /// Joins up a word that the source has broken or garbled. It is no rewording.
    Mend,
}

/// `text` stands in place of the source's span; a deletion has none, and an insertion has an empty span.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edit {
    pub start: u32,
    pub end: u32,
    pub text: Cow<'static, str>,
    pub kind: EditKind,
}

impl Edit {
    /// Into the order of the source. Each use of the library's sort adds some kilobytes to the module.
    pub(crate) fn sort(edits: &mut [Self]) {
        edits.sort_unstable_by_key(|edit| (edit.start, edit.end));
    }

    /// A replacement, or a deletion if there is no text.
    pub fn new(Span { start, end }: Span, text: impl Into<Cow<'static, str>>) -> Self {
        let text = text.into();
        Self { start, end, kind: if text.is_empty() { EditKind::Delete } else { EditKind::Replace }, text }
    }

    pub fn span(&self) -> Span {
        Span { start: self.start, end: self.end }
    }
}

/// A stretch of a sentence's `text`, `from` to `to`, and the span of the source that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Piece {
    pub from: u32,
    pub to: u32,
    pub start: u32,
    pub end: u32,
    /// It is a copy of its span, so places inside it match one to one. Any other piece matches only as a whole.
    pub verbatim: bool,
}

/// Text to show. Its pieces are never empty, cover it from end to end, and are in the source's order too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub text: String,
    pub pieces: Vec<Piece>,
}

impl Shown {
    /// Applies edits to a span of the source.
    ///
    /// # Panics
    /// Unless the edits are in order, disjoint, inside the span and between characters.
    pub fn new(source: &str, span: Span, edits: &[Edit]) -> Self {
        let mut shown = Self { text: String::with_capacity(span.range().len()), pieces: Vec::with_capacity(1) };
        let mut done = span.start;
        for edit in edits {
            shown.copy(source, Span { start: done, end: edit.start });
            shown.push(&edit.text, Span { start: edit.start, end: edit.end }, false);
            done = edit.end;
        }
        shown.copy(source, Span { start: done, end: span.end });
        shown
    }

    fn copy(&mut self, source: &str, span: Span) {
        self.push(&source[span.range()], span, true);
    }

    fn push(&mut self, text: &str, Span { start, end }: Span, verbatim: bool) {
        if !text.is_empty() {
            let from = self.text.len() as u32;
            self.text.push_str(text);
            self.pieces.push(Piece { from, to: self.text.len() as u32, start, end, verbatim });
        }
    }
}

/// Two ordered lists of edits as one. An edit of `under` keeps only what `over` leaves of its span, and its text goes
/// to the first such part. An insertion is lost only inside an edit of `over`.
pub(super) fn overlay(under: Vec<Edit>, over: &[Edit]) -> Vec<Edit> {
    let mut merged = Vec::with_capacity(under.len() + over.len());
    let mut over = over.iter().peekable();
    let mut covered = 0;
    for Edit { start, end, mut text, .. } in under {
        let mut keep = |merged: &mut Vec<Edit>, part: Span| {
            if part.start < part.end || part.start == part.end && start == end && !text.is_empty() {
                merged.push(Edit::new(part, std::mem::take(&mut text)));
            }
        };
        while let Some(edit) = over.next_if(|edit| edit.start < end) {
            keep(&mut merged, Span { start: start.max(covered), end: edit.start });
            merged.push(edit.clone());
            covered = edit.end;
        }
        keep(&mut merged, Span { start: start.max(covered), end });
    }
    merged.extend(over.cloned());
    merged
}
