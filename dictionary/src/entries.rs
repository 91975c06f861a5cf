//! Reads `entries/*.tsv`. README.md explains the columns.

use anyhow::{Context, Result, ensure};
use easygist::{Language, Level, PartOfSpeech};
use serde::Deserialize;

const COLUMNS: [&str; 10] =
    ["lemma", "part_of_speech", "level", "keys", "meaning", "hint", "easier", "cues", "rude", "share"];

/// One sense of a word or phrase.
#[derive(Clone, Debug, Deserialize)]
pub struct Entry {
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    pub level: Level,
    pub keys: String,
    pub meaning: String,
    pub hint: String,
    pub easier: String,
    pub cues: String,
    pub rude: String,
    pub share: Option<u8>,
    /// In the order of [`Language::ALL`].
    pub translations: [String; Language::ALL.len()],
    /// Its file and line.
    #[serde(skip)]
    pub place: String,
}

/// The entries of one file.
pub fn parse(name: &str, text: &str) -> Result<Vec<Entry>> {
    let mut table = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(text.as_bytes());
    let columns: Vec<&str> = COLUMNS.into_iter().chain(Language::ALL.map(Language::code)).collect();
    ensure!(table.headers()? == columns, "{name} must start with the header {}", columns.join(" "));
    let read = |row: csv::Result<csv::StringRecord>| {
        let row = row?;
        let place = format!("{name}:{}", row.position().map_or(0, csv::Position::line));
        Ok(Entry { place, ..row.deserialize(None)? })
    };
    table.records().map(read).collect::<Result<_>>().with_context(|| name.to_owned())
}

/// Every entry, in the order of the files.
pub fn read_entries() -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for name in ('a'..='z').map(|letter| format!("dictionary/entries/{letter}.tsv")) {
        entries.extend(parse(&name, &crate::read_text(&name)?)?);
    }
    Ok(entries)
}
