//! The dictionary, and the choice of the sense that a sentence uses. See docs/dictionary.md.

pub mod affixes;
mod context;
mod derivation;
pub mod dictionary;
pub mod fit_model;
mod forms;
pub mod headwords;
pub mod links;
mod pack;
pub mod phrases;
pub mod senses;
mod substitutes;
pub mod surroundings;
pub mod translations;
mod units;
pub mod vectors;
pub mod weights;

pub use context::{Context, Contexts};
pub use dictionary::{Dictionary, Key, MeaningSource, PartOfSpeech, Sense};
pub use forms::{Form, Reading};
pub use pack::SHORT_CODES;
pub use substitutes::Substitute;
pub use translations::{Language, Translations};
pub use units::{Place, Unit};
pub use vectors::Vector;

/// A key's vector has its scale stored in this many steps to the unit.
pub const KEY_SCALE_STEPS: f32 = 500.0;
