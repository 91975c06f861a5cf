//! `models/senses.bin`, which the `senses` trainer writes.

use anyhow::Result;
use easygist::internals::hash;
use easygist::internals::meaning::weights::{MEASURES, SLOTS};
use easygist::internals::model_file::{Format, Reader, Writer, leak};

const FORMAT: Format = Format { kind: b"sens", version: 1 };

pub struct Learned {
    pub measures: Vec<f32>,
    pub slots: Vec<i8>,
    /// The sorted hashes of WordNet's phrases and rare words that are common enough to pack.
    pub attested: Vec<u32>,
}

impl Learned {
    pub fn untrained(attested: Vec<u32>) -> Self {
        Self { measures: vec![0.0; MEASURES], slots: vec![0; SLOTS], attested }
    }

    pub fn attested_hash(phrase: &str) -> u32 {
        hash::word(phrase) as u32
    }

    pub fn read() -> Result<Self> {
        let mut reader = Reader::new(leak(&crate::read("models/senses.bin")?), FORMAT);
        Ok(Self {
            measures: reader.slice().to_vec(),
            slots: reader.slice().to_vec(),
            attested: reader.slice().to_vec(),
        })
    }

    pub fn file(&self) -> &'static [u8] {
        Writer::new(FORMAT).slice(&self.measures).slice(&self.slots).slice(&self.attested).finish()
    }
}
