//! What is known of a word before any text is read: its lemma, frequency, level and list membership.

use serde::{Deserialize, Serialize};

/// A CEFR level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Level {
    A1 = 1,
    A2,
    #[default]
    B1,
    B2,
    C1,
    C2,
}

/// One word form's row. The default is that of a word that the lexicon lacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    zipf: u8,
}

impl Entry {
    pub fn is_known(self) -> bool {
        self.zipf > 0
    }

    /// log10 of its occurrences in a billion words; 0 if unknown.
    pub fn zipf(self) -> f32 {
        f32::from(self.zipf) / 8.0
    }

    /// Known only as a name ("london"), not as an ordinary English word.
    pub fn is_name(self) -> bool {
        todo!()
    }
}

#[derive(Clone, Copy)]
pub struct Lexicon;

impl Lexicon {
    pub fn read(_file: &'static [u8]) -> Self {
        todo!()
    }

    /// The entry for `hash::word` of a word's key.
    pub fn get(&self, _hash: u64) -> Entry {
        todo!()
    }
}
