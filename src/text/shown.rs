//! A sentence's text, ready to read.

use super::spelling::{for_each_shown, is_space};
use super::{Corpus, Shape, Token, WordKind};

impl Corpus {
    /// A token as the caller wrote it.
    pub fn written(&self, token: &Token, document: u32) -> &str {
        &self.sources[document as usize].text[token.span.range()]
    }

    /// White space collapsed, broken words mended, and citation marks and Markdown's marks left out.
    pub fn shown(&self, sentence: usize) -> String {
        let document = self.sentences[sentence].document;
        let mut shown = String::with_capacity(self.sentences[sentence].span.range().len());
        for token in self.tokens_of(sentence) {
            if token.shape.contains(Shape::SPACED) && !shown.is_empty() {
                shown.push(' ');
            }
            let written = self.written(token, document);
            if !token.shape.contains(Shape::RESPELLED) {
                shown.push_str(written);
            } else if self.word(token).kind == WordKind::Mark {
                shown.push_str(match written {
                    "_" => "—",
                    "`" => "'",
                    _ if written.contains(is_space) => "...",
                    _ => "\"",
                });
            } else {
                for_each_shown(written, |character| shown.push(character));
            }
        }
        shown
    }
}
