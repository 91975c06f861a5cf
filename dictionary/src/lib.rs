//! Checks the dictionary's entries, and packs them with WordNet, the pronunciations and the learned numbers.

mod assemble;
pub mod check;
mod ecdict;
mod entries;
pub mod fit_model;
mod glosses;
mod learned;
mod links;
mod pack;
mod pronunciation;
mod prose;
mod sense_vectors;
pub mod spelling;
mod wordnet;
mod words;

pub use assemble::is_rare;
pub use ecdict::ranked_words;
pub use entries::{Entry, read_entries};
pub use learned::Learned;
pub use pack::Packer;
pub use wordnet::WordNet;

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// A path from the project's root.
fn locate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> Result<Vec<u8>> {
    let advice = if path.starts_with("node_modules") { ": run `npm ci --ignore-scripts` first" } else { "" };
    std::fs::read(locate(path)).with_context(|| format!("cannot read {path}{advice}"))
}

fn read_text(path: &str) -> Result<String> {
    String::from_utf8(read(path)?).with_context(|| format!("{path} is not UTF-8"))
}
