//! A sentence's text, ready to read.

use super::edit::{Edit, Shown, overlay};
use super::spelling::{is_space, respelling};
use super::{Corpus, Shape, Span, Token, WordKind};

impl Corpus {
    /// A token as the caller wrote it.
    pub fn written(&self, token: &Token, document: u32) -> &str {
        &self.sources[document as usize].text[token.span.range()]
    }

    /// White space collapsed, broken words mended, and citation marks and Markdown's marks left out.
    pub fn shown(&self, sentence: usize) -> String {
        self.edited(sentence, &[]).text
    }

    /// The sentence with some edits made, and tidied wherever they leave it alone. They must suit [`Shown::new`].
    pub fn edited(&self, sentence: usize, edits: &[Edit]) -> Shown {
        let found = &self.sentences[sentence];
        Shown::new(&self.sources[found.document as usize].text, found.span, &overlay(self.tidying(sentence), edits))
    }

    /// The words that a reader can point at: "don't" is one, "well-known" is two, and punctuation is none.
    pub fn word_spans(&self, sentence: usize) -> Vec<Span> {
        let mut words: Vec<Span> = Vec::new();
        for token in self.tokens_of(sentence) {
            match (self.word(token).kind, words.last_mut()) {
                (WordKind::Mark, _) => {}
                (WordKind::Clitic, Some(host)) if host.end == token.span.start => host.end = token.span.end,
                _ => words.push(token.span),
            }
        }
        words
    }

    /// The edits that leave only the tokens, spelled as they are shown, with single spaces. A clean sentence has none.
    fn tidying(&self, sentence: usize) -> Vec<Edit> {
        let found = &self.sentences[sentence];
        let source = &self.sources[found.document as usize].text;
        let mut edits = Vec::new();
        let mut done = found.span.start;
        for (place, token) in self.tokens_of(sentence).iter().enumerate() {
            let spaced = place > 0 && token.shape.contains(Shape::SPACED);
            close_gap(source, Span { start: done, end: token.span.start }, spaced, &mut edits);
            if token.shape.contains(Shape::RESPELLED) {
                self.respell(token, &source[token.span.range()], &mut edits);
            }
            done = token.span.end;
        }
        close_gap(source, Span { start: done, end: found.span.end }, false, &mut edits);
        edits
    }

    fn respell(&self, token: &Token, written: &str, edits: &mut Vec<Edit>) {
        if self.word(token).kind == WordKind::Mark {
            let mark = match written {
                "_" => "—",
                "`" => "'",
                _ if written.contains(is_space) => "...",
                _ => "\"",
            };
            return edits.push(Edit::new(token.span, mark));
        }
        let start = token.span.start as usize;
        for (at, character) in written.char_indices() {
            let end = at + character.len_utf8();
            let letters = respelling(character, &written[end..]);
            edits.extend(letters.map(|letters| Edit::new(Span::new(start + at, start + end), letters)));
        }
    }
}

/// Leaves one space between two tokens, or nothing. A space of the source's own is kept, which makes fewer pieces.
#[inline]
fn close_gap(source: &str, gap: Span, spaced: bool, edits: &mut Vec<Edit>) {
    edits.push(match (spaced, &source.as_bytes()[gap.range()]) {
        (false, []) | (true, [b' ']) => return,
        (false, _) => Edit::new(gap, ""),
        (true, [b' ', ..]) => Edit::new(Span { start: gap.start + 1, ..gap }, ""),
        (true, [.., b' ']) => Edit::new(Span { end: gap.end - 1, ..gap }, ""),
        (true, _) => Edit::new(gap, " "),
    });
}
