//! The folder of corpora, and readers for its two formats.

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;

/// The `--data DIR` argument: `#[command(flatten)]` it, or `Data::parse()` where a command takes nothing else.
#[derive(Clone, Debug, clap::Parser)]
#[command(about = None)]
pub struct Data {
    /// The folder of corpora, which train/corpora.tsv lists
    #[arg(long = "data", value_name = "DIR")]
    pub folder: PathBuf,
    /// Append the name of each corpus that is read to this file
    #[arg(long, value_name = "FILE")]
    log_reads: Option<PathBuf>,
}

impl Data {
    /// The records of `NAME.jsonl.gz`, as in `data.records("easiness/cefr-sp-wiki.train")`.
    pub fn records<T: DeserializeOwned>(&self, name: &str) -> Result<Vec<T>> {
        self.first_records(name, usize::MAX)
    }

    /// As [`Self::records`], but reads no further than `count` records.
    pub fn first_records<T: DeserializeOwned>(&self, name: &str, count: usize) -> Result<Vec<T>> {
        let lines = self.open(&format!("{name}.jsonl.gz"))?.lines().take(count).zip(1..);
        lines
            .map(|(line, number)| serde_json::from_str(&line?).with_context(|| format!("{name}, line {number}")))
            .collect()
    }

    /// The rows of `NAME.tsv.gz`, with fields matched to its header by name, as in `data.table("words/cefrj")`.
    pub fn table<T: DeserializeOwned>(&self, name: &str) -> Result<Vec<T>> {
        let file = self.open(&format!("{name}.tsv.gz"))?;
        let rows = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(file).into_deserialize();
        rows.collect::<Result<_, _>>().with_context(|| name.to_owned())
    }

    fn open(&self, name: &str) -> Result<impl BufRead + use<>> {
        if let Some(log) = &self.log_reads {
            File::options().create(true).append(true).open(log)?.write_all(format!("{name}\n").as_bytes())?;
        }
        let path = self.folder.join(name);
        let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(BufReader::new(MultiGzDecoder::new(file)))
    }
}

/// Finds the texts of the project's own labels, which hold none.
pub struct Corpora<'a> {
    data: &'a Data,
    read: BTreeMap<String, Vec<Value>>,
}

impl<'a> Corpora<'a> {
    pub fn new(data: &'a Data) -> Self {
        Self { data, read: BTreeMap::new() }
    }

    /// `id` names a corpus and a line of it, from 0: "easiness/onestop.docs#318".
    pub fn text(&mut self, id: &str) -> Result<String> {
        let (corpus, line) = id.split_once('#').with_context(|| format!("{id} names no corpus"))?;
        if !self.read.contains_key(corpus) {
            self.read.insert(corpus.to_owned(), self.data.records(corpus)?);
        }
        let record = &self.read[corpus][line.parse::<usize>()?];
        Ok(record["documents"][0].as_str().or(record["text"].as_str()).context("a record with no text")?.to_owned())
    }
}

/// The corpora count offsets in code points. This holds the byte offset of each, and then the text's length.
pub fn byte_offsets(text: &str) -> Vec<usize> {
    text.char_indices().map(|(offset, _)| offset).chain([text.len()]).collect()
}
