//! Keeps test articles out of training. Copies in two corpora are never identical, so they are found by shared runs
//! of words.

use crate::summaries::Record;
use easygist::internals::hash::{self, Interner};

const RUN: usize = 8;
/// Only runs whose hash is a multiple of this are kept: the same ones in every text, in a fraction of the memory.
const SAMPLING: u64 = 4;
/// Separate reports of one event share quotations and set phrases, but not this share of their runs.
const COPY_SHARE: f64 = 0.2;

/// The runs of eight words in a set of texts.
pub struct HeldOut {
    runs: Interner,
}

impl Default for HeldOut {
    fn default() -> Self {
        Self { runs: Interner::with_capacity(0) }
    }
}

impl HeldOut {
    pub fn add(&mut self, text: &str) {
        for run in runs(text) {
            self.runs.intern(run);
        }
    }

    /// Whether the text is, in good part, a copy of what was added.
    pub fn overlaps(&self, text: &str) -> bool {
        let runs = runs(text);
        let shared = runs.iter().filter(|&&run| self.runs.get(run).is_some()).count();
        shared as f64 > COPY_SHARE * runs.len() as f64
    }

    /// The records none of whose documents overlaps.
    pub fn filter(&self, mut records: Vec<Record>) -> Vec<Record> {
        records.retain(|record| !record.documents.iter().any(|text| self.overlaps(text)));
        records
    }
}

fn runs(text: &str) -> Vec<u64> {
    let lowered = text.to_ascii_lowercase();
    let words = lowered.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let hashes: Vec<u64> = words.map(hash::word).collect();
    let runs = hashes.windows(RUN).map(|run| run.iter().fold(0, |state, &word| hash::mix(state, word)));
    runs.filter(|run| run % SAMPLING == 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_copy_overlaps_and_a_shared_quotation_does_not() {
        let words = |range: std::ops::Range<u32>| range.map(|n| format!("w{n} ")).collect::<String>();
        let mut held_out = HeldOut::default();
        held_out.add(&words(0..400));
        assert!(held_out.overlaps(&(words(0..150) + &words(170..400)).to_uppercase().replace(' ', ", ")));
        assert!(!held_out.overlaps(&(words(0..30) + &words(1000..1400))));
    }
}
