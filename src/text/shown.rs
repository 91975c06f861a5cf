//! A sentence's text, ready to read.

use super::edit::{Edit, Shown, overlay};
use super::spelling::{is_space, respelling};
use super::{Corpus, Shape, Source, Span, Token, WordKind};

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
                self.respell(token, &self.sources[found.document as usize], &mut edits);
            }
            done = token.span.end;
        }
        close_gap(source, Span { start: done, end: found.span.end }, false, &mut edits);
        edits
    }

    fn respell(&self, token: &Token, source: &Source, edits: &mut Vec<Edit>) {
        let written = &source.text[token.span.range()];
        let later = &source.mends[source.mends.partition_point(|mend| mend.end <= token.span.start)..];
        let mends = &later[..later.partition_point(|mend| mend.start < token.span.end)];
        if self.word(token).kind == WordKind::Mark {
            if written.is_empty() || !mends.is_empty() {
                return edits.push(Edit::new(token.span, self.vocabulary.key(token.word).to_owned()));
            }
            let mark = match written {
                "_" => "—",
                "`" => "'",
                _ if written.contains(is_space) => "...",
                _ => "\"",
            };
            return edits.push(Edit::new(token.span, mark));
        }
        let (start, mut own) = (token.span.start as usize, Vec::new());
        for (at, character) in written.char_indices() {
            let end = at + character.len_utf8();
            let span = Span::new(start + at, start + end);
            if let Some(letters) = respelling(character, &written[end..]) {
                own.push(Edit::new(span, letters));
            } else if at == 0 && character.is_lowercase() && token.shape.contains(Shape::CAPITAL) {
                own.push(Edit::new(span, character.to_uppercase().collect::<String>()));
            }
        }
        // A word that a cue or a line's number broke has no space in it.
        let closed = |mend: &Edit| Edit::new(Span { start: mend.start, end: mend.end }, mend.text.trim().to_owned());
        edits.extend(overlay(own, &mends.iter().map(closed).collect::<Vec<_>>()));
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
