//! `models/senses.bin`, which the `senses` trainer writes.

use anyhow::Result;
use easygist::internals::hash;
use easygist::internals::meaning::Vector;
use easygist::internals::meaning::vectors::{Codes, Packed};
use easygist::internals::meaning::weights::{MEASURES, SLOTS};
use easygist::internals::model_file::{Format, Reader, Writer, leak};
use std::collections::BTreeMap;

const FORMAT: Format = Format { kind: b"sens", version: 2 };

pub struct Learned {
    pub measures: Vec<f32>,
    pub slots: Vec<i8>,
    /// The sorted hashes of WordNet's phrases and rare words that are common enough to pack.
    pub attested: Vec<u32>,
    /// What training adds to the vectors of a sense's keys, by the sense's hash.
    pub shifts: BTreeMap<u64, (Codes, f32)>,
}

impl Learned {
    pub fn untrained(attested: Vec<u32>) -> Self {
        Self { measures: vec![0.0; MEASURES], slots: vec![0; SLOTS], attested, shifts: BTreeMap::new() }
    }

    pub fn attested_hash(phrase: &str) -> u32 {
        hash::word(phrase) as u32
    }

    pub fn read() -> Result<Self> {
        let mut reader = Reader::new(leak(&crate::read("models/senses.bin")?), FORMAT);
        let (measures, slots, attested) = (reader.slice().to_vec(), reader.slice().to_vec(), reader.slice().to_vec());
        let (senses, codes, scales) = (reader.slice::<u64>(), reader.slice::<Codes>(), reader.slice::<f32>());
        let shifts = senses.iter().copied().zip(codes.iter().copied().zip(scales.iter().copied())).collect();
        Ok(Self { measures, slots, attested, shifts })
    }

    pub fn file(&self) -> &'static [u8] {
        let senses: Vec<u64> = self.shifts.keys().copied().collect();
        let (codes, scales): (Vec<Codes>, Vec<f32>) = self.shifts.values().copied().unzip();
        Writer::new(FORMAT)
            .slice(&self.measures)
            .slice(&self.slots)
            .slice(&self.attested)
            .slice(&senses)
            .slice(&codes)
            .slice(&scales)
            .finish()
    }

    pub(crate) fn shift(&self, sense_hash: u64) -> Vector {
        let mut shift = Vector::default();
        self.shifts.get(&sense_hash).inspect(|&&(codes, scale)| shift.add_packed(Packed { codes, scale }, 1.0));
        shift
    }
}
