//! Model-written summaries and facts of open texts, each sentence with those of the text that it retells.

use crate::cases::{Case, Fact, Source, Summary};
use anyhow::{Context, Result};
use easygist_train::key_points::Record;
use serde::Deserialize;

#[derive(Deserialize)]
struct Labels {
    /// Of the text.
    id: String,
    summaries: Vec<Written>,
    facts: Vec<Changed>,
}

#[derive(Deserialize)]
struct Written {
    covers: Vec<usize>,
    /// Each with the sentences whose message it has, and those of which it only uses a part.
    sentences: Vec<(String, Vec<usize>, Vec<usize>)>,
}

#[derive(Deserialize)]
struct Changed {
    change: String,
    sentence: usize,
    /// "It took {five|fifty} tries": the right words, and the wrong ones.
    text: String,
}

fn version(text: &str, side: usize) -> String {
    let choose = |(part, place): (&'_ str, usize)| part.split('|').nth(side * (place % 2)).unwrap_or("").to_owned();
    let whole: String = text.split(['{', '}']).zip(0..).map(choose).collect();
    whole.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn source(records: &[Record], id: &str) -> Result<Source> {
    Source::new(records.iter().find(|record| record.id == id).with_context(|| format!("no text is {id}"))?.clone())
}

pub fn read(records: &[Record]) -> Result<Vec<Case>> {
    let summary = |Written { covers, sentences }| Summary {
        text: sentences.iter().map(|sentence| sentence.0.as_str()).collect::<Vec<_>>().join(" "),
        covers,
        opening: sentences.first().map(|(text, says, _)| (text.clone(), says.clone())),
        says: Some(sentences.into_iter().flat_map(|sentence| sentence.1).collect()),
    };
    let fact = |Changed { change, sentence, text }| Fact {
        right: version(&text, 0),
        wrong: version(&text, 1),
        change,
        sentence: Some(sentence),
    };
    let case = |line| {
        let Labels { id, summaries, facts } = serde_json::from_str(line)?;
        let (summaries, facts) = (summaries.into_iter().map(summary).collect(), facts.into_iter().map(fact).collect());
        Ok(Case { source: source(records, &id)?, summaries, facts })
    };
    include_str!("../../../labels/learners.jsonl").lines().map(case).collect()
}

/// Summaries in good faith, labelled as the corpus's are: only with the points that they make.
pub fn paraphrases(records: &[Record]) -> Result<Vec<Case>> {
    #[derive(Deserialize)]
    struct Labels {
        id: String,
        summaries: Vec<(String, Vec<usize>)>,
    }
    let case = |line| {
        let Labels { id, summaries } = serde_json::from_str(line)?;
        let summaries = summaries.into_iter().map(|(text, covers)| Summary { text, covers, says: None, opening: None });
        Ok(Case { source: source(records, &id)?, summaries: summaries.collect(), facts: Vec::new() })
    };
    include_str!("../../../labels/paraphrases.jsonl").lines().map(case).collect()
}
