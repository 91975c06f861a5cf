//! An extractive summarizer for English that scores how easy each sentence is for a non-native reader.

// Each module imports only from those above it.
pub mod error;

pub mod hash;

pub mod model_file;

pub mod regress;

pub mod lexicon;

pub mod text;

pub mod syntax;

pub mod easiness;

pub mod topics;

pub mod salience;

pub mod select;

pub mod decompose;

pub mod models;

pub mod analysis;

#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use analysis::*;
pub use error::{Error, ErrorCode, Result};
pub use lexicon::Level;
pub use text::{BlockKind, Document, MarkedBlock, SourceSpan, Span};
