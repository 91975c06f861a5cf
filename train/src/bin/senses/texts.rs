//! The annotated corpora, typed out as running text, so that the product tags and lemmatizes for itself.

use anyhow::Result;
use easygist::{Analysis, Dictionary, Span};
use easygist_train::Data;
use serde::Deserialize;

/// Sentences that belong to no document are read this many at a time.
const SENTENCES: usize = 40;

#[derive(Deserialize)]
struct Record {
    doc: Option<String>,
    tokens: Vec<String>,
    #[serde(default)]
    senses: Vec<(usize, String, Vec<String>)>,
    #[serde(default)]
    expressions: Vec<Marked>,
}

#[derive(Deserialize)]
struct Marked {
    tokens: Vec<usize>,
    #[serde(default)]
    kind: String,
}

pub struct Expression {
    /// Where its words start.
    pub starts: Vec<u32>,
    pub kind: String,
}

#[derive(Default)]
pub struct Text {
    text: String,
    /// In order: a word or phrase, and the keys that people accepted for it.
    pub senses: Vec<(Span, Vec<String>)>,
    pub expressions: Vec<Expression>,
}

impl Text {
    fn push(&mut self, record: &Record) {
        let mut spans = Vec::new();
        for token in &record.tokens {
            let token = match token.as_str() {
                "``" | "''" => "\"",
                "-LRB-" => "(",
                "-RRB-" => ")",
                token => token,
            };
            let is_attached = token.starts_with([',', '.', ';', ':', '!', '?', '%', ')'])
                || ["'s", "'re", "'ve", "'ll", "'d", "'m", "n't"].contains(&token);
            self.text.extend((!is_attached && !spans.is_empty()).then_some(' '));
            spans.push(Span::new(self.text.len(), self.text.len() + token.len()));
            self.text.push_str(&token.replace('_', " "));
        }
        self.text.push_str("\n\n");
        // SemCor gives every name the sense of "person", "group" or "location".
        let is_word = |(token, lemma, _): &&(usize, String, _)| {
            !["person", "group", "location"].contains(&lemma.as_str())
                || !record.tokens[*token].starts_with(char::is_uppercase)
        };
        self.senses.extend(record.senses.iter().filter(is_word).map(|(token, _, keys)| (spans[*token], keys.clone())));
        self.expressions.extend(record.expressions.iter().map(|Marked { tokens, kind }| Expression {
            starts: tokens.iter().map(|&token| spans[token].start).collect(),
            kind: kind.clone(),
        }));
    }

    pub fn analysis(&self) -> Analysis {
        Analysis::new(vec![self.text.as_str().into()]).expect("the corpora are in English")
    }

    /// The keys of the word or phrase that starts at a byte, and where it ends.
    pub fn sense_at(&self, start: u32) -> Option<(u32, &[String])> {
        let (span, keys) = &self.senses[self.senses.binary_search_by_key(&start, |(span, _)| span.start).ok()?];
        Some((span.end, keys))
    }

    pub fn marks_every_word(&self) -> bool {
        self.senses.iter().take(50).any(|(_, keys)| keys.iter().any(|key| key.contains("%1")))
    }

    pub fn is_inside_phrase(&self, byte: u32) -> bool {
        let before = self.senses.partition_point(|(span, _)| span.start < byte);
        self.senses[..before].last().is_some_and(|(span, _)| span.end > byte)
    }

    /// WordNet's counts come from SemCor, so they would give its answers away.
    pub fn without_own_counts(&self, dictionary: &mut Dictionary, work: impl FnOnce(&Dictionary)) {
        let names = self.senses.iter().flat_map(|(_, keys)| keys);
        let lower = |name| Some((name, dictionary.change_count(name, |count| count.saturating_sub(1))?));
        let earlier: Vec<(&str, u16)> = names.map(String::as_str).filter_map(lower).collect();
        work(dictionary);
        for (name, count) in earlier.into_iter().rev() {
            dictionary.change_count(name, |_| count);
        }
    }
}

pub fn read(data: &Data, name: &str) -> Result<Vec<Text>> {
    let records: Vec<Record> = data.records(&format!("meaning/{name}"))?;
    let documents = records.chunk_by(|one, next| one.doc == next.doc);
    let parts =
        documents.flat_map(|document| document.chunks(if document[0].doc.is_some() { usize::MAX } else { SENTENCES }));
    let type_out = |records: &[Record]| {
        let mut text = Text::default();
        records.iter().for_each(|record| text.push(record));
        text
    };
    Ok(parts.map(type_out).collect())
}
