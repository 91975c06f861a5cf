//! The project's own, model-labelled senses in recent prose. SemCor dates from 1961 and knows only WordNet's senses.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::meaning::{Context, Contexts, Unit};
use easygist::{Analysis, Dictionary};
use easygist_train::Data;
use easygist_train::data::{Corpora, byte_offsets};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Record {
    id: String,
    /// The code point at which a word starts, and its right senses: each a WordNet key, or else its meaning.
    words: Vec<(usize, Vec<String>)>,
}

pub struct Text {
    text: String,
    labels: BTreeMap<u32, Vec<String>>,
}

pub fn read(data: &Data) -> Result<Vec<Text>> {
    let mut corpora = Corpora::new(data);
    let read = |line: &str| {
        let Record { id, words } = serde_json::from_str(line)?;
        let text = corpora.text(&id)?;
        let bytes = byte_offsets(&text);
        Ok(Text { labels: words.into_iter().map(|(start, right)| (bytes[start] as u32, right)).collect(), text })
    };
    include_str!("../../../labels/senses.jsonl").lines().map(read).collect()
}

impl Text {
    /// Visits each labelled word or phrase, with the test of whether a sense is right for it.
    pub fn visit(&self, dictionary: &Dictionary, mut visit: impl FnMut(&Context, &Unit, &dyn Fn(usize) -> bool)) {
        let analysis = Analysis::new(vec![self.text.as_str().into()]).expect("the corpora are in English");
        let (text, mut contexts) = (analysis.text(), Contexts::default());
        for (index, sentence) in text.sentences.iter().enumerate() {
            if self.labels.range(sentence.span.start..sentence.span.end).next().is_none() {
                continue;
            }
            let context = contexts.of(dictionary, text.sentence(index));
            for unit in context.units(None) {
                if let Some(labels) = self.labels.get(&context.tokens[unit.place.tokens.start].span.start) {
                    visit(&context, &unit, &|sense| labels.iter().any(|label| dictionary.is_named(sense, label)));
                }
            }
        }
    }
}
