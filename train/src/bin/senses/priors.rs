//! What kind of phrase each verb's phrase is, and how often its words are meant literally. The labels are a model's.
//!
//! The corpora have most phrases seldom or never, so training learns what these labels are worth and adds that to each
//! phrase's own weight. The product never sees them.

use anyhow::Result;
use easygist::internals::hash;
use easygist::internals::meaning::phrases::own_slot;
use serde::Deserialize;

const LABELS: &str = include_str!("../../../labels/phrases.tsv");
/// The kinds, and then how idiomatic it is.
pub const FEATURES: usize = Kind::Collocation as usize + 2;

#[derive(Clone, Copy, PartialEq, PartialOrd, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// "Give up".
    Particle,
    /// "Eat up".
    Completion,
    /// "Walk out".
    Direction,
    /// "Take place".
    Idiom,
    /// "Run into".
    Preposition,
    /// "Belong to".
    Complement,
    /// "Take a walk".
    Light,
    /// "Shake hands".
    Collocation,
}

#[derive(Deserialize)]
pub struct Prior {
    pub phrase: String,
    kind: Kind,
    /// In how many of ten places where its words stand together they are not literal, from 0 to 9.
    idiomatic: u8,
}

impl Prior {
    pub fn slot(&self) -> usize {
        own_slot(hash::word(&self.phrase)) as usize
    }

    /// A phrase with no label has all at 0.
    pub fn features(&self) -> [f32; FEATURES] {
        let mut features = [0.0; FEATURES];
        features[self.kind as usize] = 1.0;
        features[FEATURES - 1] = (f32::from(self.idiomatic) - 5.0) / 2.0;
        features
    }

    /// Whether it is neither a verb with a particle nor an idiom.
    pub fn is_loose(&self) -> bool {
        self.kind >= Kind::Preposition
    }
}

pub fn read() -> Result<Vec<Prior>> {
    let table = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(LABELS.as_bytes());
    Ok(table.into_deserialize().collect::<Result<_, _>>()?)
}
