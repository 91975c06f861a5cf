//! A sentence in the course of being cut. Each step is made on a fresh reading of the last, and mapped to the source.

use super::check;
use crate::annotate::{Annotated, SentenceView};
use crate::text::{BlockKind, Corpus, Document, Edit, MarkedBlock, Piece, Span};

pub struct Draft<'a> {
    original: SentenceView<'a>,
    /// To the source, in order.
    pub edits: Vec<Edit>,
    /// The text that the edits leave, if there are any, and where its pieces come from.
    pub parts: Option<Box<Annotated>>,
    pieces: Vec<Piece>,
}

/// Reads new wording as a paragraph of its own, with the models of the text that it comes from.
pub fn reread(source: &Annotated, text: String) -> Option<Box<Annotated>> {
    let mut corpus = Corpus::empty(source.vocabulary.lexicon, 2 * text.len());
    let paragraph = MarkedBlock { span: Span::new(0, text.len()), kind: BlockKind::Paragraph };
    corpus.append(Document { text, title: None, blocks: Some(vec![paragraph]) }).ok()?;
    (!corpus.sentences.is_empty()).then(|| Box::new(Annotated::new(corpus, source.models)))
}

pub fn touches(edits: &[Edit], span: Span) -> bool {
    edits.iter().any(|edit| edit.start < span.end && span.start < edit.end)
}

/// Adds an edit in its place, unless it overlaps one.
pub fn insert(edits: &mut Vec<Edit>, edit: Edit) -> bool {
    let is_free = !touches(edits, edit.span());
    if is_free {
        edits.insert(edits.partition_point(|other| other.start < edit.end), edit);
    }
    is_free
}

impl<'a> Draft<'a> {
    pub fn new(original: SentenceView<'a>) -> Self {
        Self { original, edits: Vec::new(), parts: None, pieces: Vec::new() }
    }

    pub fn sentences(&self) -> Vec<SentenceView<'_>> {
        self.parts.as_ref().map_or_else(|| vec![self.original], |parts| parts.views().collect())
    }

    /// Makes edits to [`Self::sentences`], if they leave whole sentences, so many more than before, and if all the
    /// edits to the source then `pass`.
    pub fn try_edits(&mut self, edits: &[Edit], more_sentences: usize, pass: &dyn Fn(&[Edit]) -> bool) -> bool {
        self.with_edits(edits, self.sentences().len() + more_sentences, pass).map(|draft| *self = draft).is_some()
    }

    fn with_edits(&self, new: &[Edit], sentences: usize, pass: &dyn Fn(&[Edit]) -> bool) -> Option<Self> {
        let (original, mut edits) = (self.original, self.edits.clone());
        new.first()?;
        for edit in new {
            // A subject that is said a third time reads worse than the long sentence.
            if edit.text.split(' ').count() > 3 && self.edits.iter().any(|earlier| earlier.text == edit.text) {
                return None;
            }
            let Span { start, end } = self.in_source(edit.span())?;
            insert(&mut edits, Edit { start, end, ..edit.clone() }).then_some(())?;
        }
        pass(&edits).then_some(())?;
        let shown = original.text.edited(original.index, &edits);
        let parts = reread(original.text, shown.text)?;
        let is_sound = parts.sentences.len() == sentences && parts.views().all(check::stands_alone);
        is_sound.then_some(Self { original, edits, parts: Some(parts), pieces: shown.pieces })
    }

    /// `None` if an end of the span lies in words that the source does not have.
    fn in_source(&self, span: Span) -> Option<Span> {
        if self.parts.is_none() {
            return Some(span);
        }
        let byte = |at: u32| {
            let piece = self.pieces.iter().find(|piece| piece.to > at).filter(|piece| piece.verbatim)?;
            Some(piece.start + at - piece.from)
        };
        Some(Span { start: byte(span.start)?, end: byte(span.end - 1)? + 1 })
    }
}
