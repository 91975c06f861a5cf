//! Summaries whose sources people have highlighted, and how well a trace agrees with them.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::decompose::{Comparison, SourceIndex, Trace};
use easygist::internals::text::{Corpus, mend_spelling};
use easygist::{Analysis, Span};
use easygist_train::Data;
use easygist_train::data::byte_offsets;
use regex::{Captures, Regex};
use serde::Deserialize;

#[derive(Deserialize)]
struct Record {
    documents: Vec<String>,
    summary: String,
    alignments: Vec<Alignment>,
}

#[derive(Deserialize)]
struct Alignment {
    document: usize,
    document_spans: Vec<[usize; 2]>,
}

pub struct Highlighted {
    source: Analysis,
    index: SourceIndex,
    draft: Corpus,
    /// The source's sentences, by document, and whether people highlighted any of each.
    units: Vec<(u32, Span, bool)>,
}

/// With `by_line`, the corpus has a sentence on each line, and those are the units that are scored.
pub fn read(data: &Data, name: &str, by_line: bool) -> Result<Vec<Highlighted>> {
    data.records(&format!("alignments/{name}"))?.into_iter().map(|record| Highlighted::new(record, by_line)).collect()
}

/// The same, with every `period`th long word of each summary swapped for one that no source has, as if by a synonym.
pub fn read_reworded(data: &Data, name: &str, by_line: bool, period: usize) -> Result<Vec<Highlighted>> {
    let long_word = Regex::new(r"\b[a-z]{5,}\b")?;
    let mut turns = (0..period).cycle();
    let reword = |mut record: Record| {
        let swap = |word: &Captures| if turns.next() == Some(0) { "synonym".to_owned() } else { word[0].to_owned() };
        record.summary = long_word.replace_all(&record.summary, swap).into_owned();
        Highlighted::new(record, by_line)
    };
    data.records(&format!("alignments/{name}"))?.into_iter().map(reword).collect()
}

impl Highlighted {
    fn new(record: Record, by_line: bool) -> Result<Self> {
        let prepare = |text: &str| if by_line { text.replace('\n', "\n\n") } else { text.to_owned() };
        let source = Analysis::new(record.documents.iter().map(|text| prepare(text).into()).collect())?;
        let mut units = Vec::new();
        for (number, text) in record.documents.iter().enumerate() {
            let offsets = byte_offsets(text);
            let place = |offset: usize| prepare(&text[..offsets[offset.min(offsets.len() - 1)]]).len();
            let alignments = record.alignments.iter().filter(|alignment| alignment.document == number);
            let marked = alignments.flat_map(|alignment| &alignment.document_spans);
            let marked: Vec<_> = marked.map(|&[start, end]| Span::new(place(start), place(end))).collect();
            let sentences = source.text().sentences.iter().filter(|sentence| sentence.document as usize == number);
            let spans = if by_line { lines(&prepare(text)) } else { sentences.map(|sentence| sentence.span).collect() };
            let is_marked = |span: Span| marked.iter().any(|&mark| overlap(mark, span));
            units.extend(spans.into_iter().map(|span| (number as u32, span, is_marked(span))));
        }
        let mut draft = Corpus::empty(source.text().vocabulary.lexicon, record.summary.len());
        draft.append(record.summary.as_str().into())?;
        mend_spelling(&mut draft, &source.text().vocabulary);
        Ok(Self { index: SourceIndex::new(source.text()), source, draft, units })
    }

    pub fn comparison(&self) -> Comparison<'_> {
        Comparison::new(self.source.text(), &self.index, &self.draft)
    }

    /// The F1, in percent, of the sentences that `trace` uses.
    pub fn f1(&self, trace: &Trace) -> f64 {
        let sources = trace.sentences.iter().flat_map(|sentence| &sentence.phrases).filter_map(|phrase| phrase.source);
        let sources: Vec<_> = sources.map(|from| (from.document, Span { start: from.start, end: from.end })).collect();
        let (mut both, mut either) = (0, 0);
        for &(document, unit, is_marked) in &self.units {
            let is_used = sources.iter().any(|&(own, span)| own == document && overlap(unit, span));
            both += u32::from(is_used && is_marked);
            either += u32::from(is_used) + u32::from(is_marked);
        }
        200.0 * f64::from(both) / f64::from(either.max(1))
    }
}

fn lines(text: &str) -> Vec<Span> {
    let mut start = 0;
    let span = |line: &str| {
        start += line.len() + 1;
        Span::new(start - line.len() - 1, start - 1)
    };
    text.split('\n').map(span).filter(|span| span.start < span.end).collect()
}

fn overlap(a: Span, b: Span) -> bool {
    a.start < b.end && b.start < a.end
}
