//! Points of the project's own texts, each with three model-written sentences that have many of its words.

use crate::cases::Source;
use anyhow::{Context, Result};
use easygist_train::Data;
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

pub fn read(data: &Data) -> Result<Vec<Retold>> {
    let (records, mut texts) = (data.key_points_for_training()?, Vec::<Retold>::new());
    for line in include_str!("../../../labels/retellings.jsonl").lines() {
        let retelling: Retelling = serde_json::from_str(line)?;
        match texts.last_mut().filter(|text| text.source.record.id == retelling.id) {
            Some(text) => text.retellings.push(retelling),
            None => {
                let record = records.iter().find(|record| record.id == retelling.id);
                let source = Source::new(record.with_context(|| format!("no text is {}", retelling.id))?.clone())?;
                texts.push(Retold { source, retellings: vec![retelling] });
            }
        }
    }
    Ok(texts)
}
