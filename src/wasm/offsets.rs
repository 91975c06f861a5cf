//! Turns the byte offsets in results into UTF-16 ones, and those in arguments the other way.

use super::strings::{Indexed, Utf16Index};
use super::values::Fault;
use crate::text::Source;
use crate::*;

/// The texts that offsets point into.
#[derive(Clone, Copy)]
pub struct Texts<'a> {
    pub sources: &'a [Source],
    pub indices: &'a [Utf16Index],
}

impl<'a> Texts<'a> {
    pub fn get(self, document: u32) -> Option<Indexed<'a>> {
        Some(self.indices.get(document as usize)?.of(&self.sources[document as usize].text))
    }

    pub fn convert(self, document: u32, start: &mut u32, end: &mut u32) {
        if let Some(text) = self.get(document) {
            convert(text, start, end);
        }
    }

    pub fn document_of(self, sentence: u32) -> u32 {
        self.sources.partition_point(|source| source.sentences.end <= sentence) as u32
    }

    /// A span of no document is left for the library to refuse.
    pub fn spans_to_bytes(self, spans: &mut [SourceSpan]) -> std::result::Result<(), Fault> {
        for (place, span) in (0..).zip(spans) {
            let Some(text) = self.get(span.document) else { continue };
            let bytes = span_in_bytes(text, span.start, span.end).map_err(|fault| fault.in_item(place))?;
            (span.start, span.end) = (bytes.start, bytes.end);
        }
        Ok(())
    }
}

pub fn span_in_bytes(text: Indexed, start: u32, end: u32) -> std::result::Result<Span, Fault> {
    match (text.to_bytes(start), text.to_bytes(end)) {
        _ if end < start => Err(Fault::new(format!("ends at {end}, before its start at {start}"))),
        (Some(start), Some(end)) => Ok(Span { start, end }),
        _ => Err(Fault::new(format!("ends at {end}, past the end of its text"))),
    }
}

fn convert(text: Indexed, start: &mut u32, end: &mut u32) {
    (*start, *end) = (text.to_units(*start), text.to_units(*end));
}

/// A result that holds offsets into the input.
pub trait HasOffsets {
    fn convert(&mut self, texts: Texts);
}

impl HasOffsets for SourceSpan {
    fn convert(&mut self, texts: Texts) {
        texts.convert(self.document, &mut self.start, &mut self.end);
    }
}

impl HasOffsets for Sentence {
    fn convert(&mut self, texts: Texts) {
        texts.convert(self.document, &mut self.start, &mut self.end);
        for word in &mut self.hard_words {
            texts.convert(self.document, &mut word.start, &mut word.end);
        }
        for edit in self.edits.iter_mut().flatten() {
            texts.convert(self.document, &mut edit.start, &mut edit.end);
        }
        let mut units = 0;
        for piece in &mut self.pieces {
            texts.convert(self.document, &mut piece.start, &mut piece.end);
            let length = if piece.verbatim {
                piece.end - piece.start
            } else {
                self.text[piece.from as usize..piece.to as usize].encode_utf16().count() as u32
            };
            (piece.from, piece.to) = (units, units + length);
            units += length;
        }
    }
}

impl HasOffsets for Topic {
    fn convert(&mut self, texts: Texts) {
        self.sentences.iter_mut().chain(&mut self.best).for_each(|span| span.convert(texts));
        self.children.iter_mut().for_each(|child| child.convert(texts));
    }
}

impl HasOffsets for TracedSentence {
    fn convert(&mut self, texts: Texts) {
        self.phrases.iter_mut().flat_map(|phrase| &mut phrase.source).for_each(|span| span.convert(texts));
    }
}

impl HasOffsets for Decomposition {
    fn convert(&mut self, texts: Texts) {
        self.sentences.convert(texts);
        self.missed.convert(texts);
    }
}

impl HasOffsets for Feedback {
    fn convert(&mut self, texts: Texts) {
        self.points.iter_mut().for_each(|point| point.sentence.convert(texts));
        self.conflicts.iter_mut().for_each(|conflict| conflict.source.convert(texts));
        for sentence in &mut self.sentences {
            sentence.traced.convert(texts);
            sentence.frame.iter_mut().for_each(|frame| frame.convert(texts));
        }
    }
}

impl HasOffsets for Explanation {
    fn convert(&mut self, texts: Texts) {
        texts.convert(self.document, &mut self.start, &mut self.end);
        for part in self.parts.iter_mut().chain(&mut self.gap) {
            texts.convert(self.document, &mut part.start, &mut part.end);
        }
    }
}

impl HasOffsets for Option<WordCard> {
    fn convert(&mut self, texts: Texts) {
        self.iter_mut().for_each(|card| card.explanation.convert(texts));
    }
}

impl HasOffsets for WordToLearn {
    fn convert(&mut self, texts: Texts) {
        self.explanation.convert(texts);
    }
}

impl<Item: HasOffsets> HasOffsets for Vec<Item> {
    fn convert(&mut self, texts: Texts) {
        self.iter_mut().for_each(|item| item.convert(texts));
    }
}

/// Converts the offsets that point into the written summary.
pub fn convert_traced(sentence: &mut TracedSentence, summary: Indexed) {
    convert(summary, &mut sentence.start, &mut sentence.end);
    for phrase in &mut sentence.phrases {
        convert(summary, &mut phrase.start, &mut phrase.end);
    }
}

/// The same, for feedback.
pub fn convert_checked(feedback: &mut Feedback, summary: Indexed) {
    feedback.sentences.iter_mut().for_each(|sentence| convert_traced(&mut sentence.traced, summary));
    for Span { start, end } in feedback.points.iter_mut().flat_map(|point| &mut point.nearest) {
        convert(summary, start, end);
    }
    for Conflict { start, end, .. } in &mut feedback.conflicts {
        convert(summary, start, end);
    }
    for Respelling { start, end, .. } in &mut feedback.spelling {
        convert(summary, start, end);
    }
}
