//! Points of the project's own texts, each with three model-written sentences that have many of its words.

use crate::cases::Source;
use crate::learners::source;
use anyhow::Result;
use easygist_train::key_points::Record;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Retelling {
    /// Of the text.
    id: String,
    /// Its place among the text's labelled points.
    pub point: usize,
    pub says: String,
    /// It says something else, or next to nothing.
    pub beside: String,
    pub against: String,
}

pub struct Retold {
    pub source: Source,
    pub retellings: Vec<Retelling>,
}

pub fn read(records: &[Record]) -> Result<Vec<Retold>> {
    let mut texts = Vec::<Retold>::new();
    for line in include_str!("../../../labels/retellings.jsonl").lines() {
        let retelling: Retelling = serde_json::from_str(line)?;
        match texts.last_mut().filter(|text| text.source.record.id == retelling.id) {
            Some(text) => text.retellings.push(retelling),
            None => texts.push(Retold { source: source(records, &retelling.id)?, retellings: vec![retelling] }),
        }
    }
    Ok(texts)
}
