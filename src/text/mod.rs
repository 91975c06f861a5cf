//! Reads text into a [`Corpus`] of blocks, sentences and words.

mod boundaries;
mod classes;
mod coarse_tags;
mod corpus;
mod dateline;
mod document;
mod edit;
mod headings;
pub mod junk;
mod language;
mod layout;
mod mending;
mod read;
mod run_in_headings;
mod sections;
mod shown;
mod slips;
pub mod speech;
mod spelling;
mod tokens;
mod vocabulary;

pub use classes::Class;
pub use coarse_tags::CoarseTag;
pub use corpus::*;
pub use document::*;
pub use edit::{Edit, EditKind, Piece, Shown};
pub use read::{MAX_CHARACTERS, check_size, words_in};
pub use slips::{meant, mend_spelling};
pub use vocabulary::*;
