//! The stages, for this repository's trainers, fuzzers and tests. Nothing here is part of the crate's interface, and
//! any of it may change in any release.

macro_rules! expose {
    ($($stage:ident),*) => { $(pub mod $stage { pub use crate::$stage::*; })* };
}

expose!(
    annotate, check, decompose, easiness, hash, lexicon, meaning, model_file, models, regress, rewrite, salience,
    select, text, topics
);

pub use crate::analysis::{Inspect, Tracing};
