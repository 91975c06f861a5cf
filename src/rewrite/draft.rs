//! A sentence in the course of being cut. Each step is made on a fresh reading of the last, and mapped to the source.

use super::check;
use crate::annotate::{Annotated, SentenceView};
use crate::text::{BlockKind, Corpus, Document, Edit, EditKind, MarkedBlock, Piece, Shape, Span, WordKind};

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
    corpus.append_clean(Document { text, title: None, blocks: Some(vec![paragraph]) }).ok()?;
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

/// A sentence's edits, and one for each word that its shown `text` has mended, so that they account for every word.
pub fn with_mends(sentence: SentenceView, text: &str, pieces: &[Piece], edits: Vec<Edit>) -> Vec<Edit> {
    let mut mends = Vec::new();
    for token in sentence.tokens().filter(|token| token.has(Shape::RESPELLED) && token.word().kind != WordKind::Mark) {
        let span = token.token().span;
        let mut word = String::new();
        let later = &pieces[pieces.partition_point(|piece| piece.end <= span.start)..];
        for piece in later.iter().take_while(|piece| piece.start < span.end) {
            let (before, after) = (span.start.saturating_sub(piece.start), piece.end.saturating_sub(span.end));
            let (from, to) =
                if piece.verbatim { (piece.from + before, piece.to - after) } else { (piece.from, piece.to) };
            word.push_str(&text[from as usize..to as usize]);
        }
        if edits.get(edits.partition_point(|edit| edit.end <= span.start)).is_none_or(|next| span.end <= next.start) {
            mends.push(Edit { kind: EditKind::Mend, ..Edit::new(span, word) });
        }
    }
    if mends.is_empty() {
        return edits;
    }
    mends.extend(edits);
    Edit::sort(&mut mends);
    mends
}

impl<'a> Draft<'a> {
    pub fn new(original: SentenceView<'a>) -> Self {
        Self { original, edits: Vec::new(), parts: None, pieces: Vec::new() }
    }

    pub fn sentences(&self) -> Vec<SentenceView<'_>> {
        self.parts.as_ref().map_or_else(|| vec![self.original], |parts| parts.views().collect())
    }

    /// Makes edits to [`Self::sentences`], if they leave whole sentences, so many more than before.
    pub fn try_edits(&mut self, edits: &[Edit], more_sentences: usize) -> bool {
        self.with_edits(edits, self.sentences().len() + more_sentences).map(|draft| *self = draft).is_some()
    }

    fn with_edits(&self, new: &[Edit], sentences: usize) -> Option<Self> {
        let (original, mut edits) = (self.original, self.edits.clone());
        new.first()?;
        for edit in new {
            // A subject that is said a third time reads worse than the long sentence.
            if edit.text.split(' ').count() > 2 && self.edits.iter().any(|earlier| earlier.text == edit.text) {
                return None;
            }
            let Span { start, end } = self.in_source(edit.span())?;
            insert(&mut edits, Edit { start, end, ..edit.clone() }).then_some(())?;
        }
        let shown = original.text.edited(original.index, &edits);
        let parts = reread(original.text, shown.text)?;
        let before = self.sentences();
        // Where marks set a phrase off, it can go even from a sentence that the parser cannot follow.
        let is_whole = |part: SentenceView| {
            check::stands_alone(part)
                || sentences == before.len()
                    && check::has_main_verb(part.whole())
                    && !check::stands_alone(before[part.index])
        };
        let is_sound = parts.sentences.len() == sentences && parts.views().all(is_whole);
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
