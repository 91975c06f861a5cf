//! Reads text into a [`Corpus`] of blocks, sentences and words.

mod corpus;
mod document;
mod vocabulary;

pub use corpus::*;
pub use document::*;
pub use vocabulary::*;
