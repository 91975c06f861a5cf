//! An extractive summarizer for English that scores how easy each sentence is for a non-native reader.
//!
//! Read a text once into an [`Analysis`], then ask it for summaries, levels, topics or the sources of a written summary.
//!
//! ```
//! use easygist::{Analysis, EasinessOptions, Level, SummarizeOptions};
//!
//! let text = "The town opened a new flood barrier on Monday. It protects 900 homes. Dr. Lee cut the ribbon.";
//! let mut analysis = Analysis::new(vec![text.into()])?;
//!
//! let summary = analysis.summarize(&SummarizeOptions { sentences: Some(1), ..Default::default() })?;
//! assert_eq!(summary.text, "The town opened a new flood barrier on Monday.");
//!
//! // Offsets are bytes of the caller's text.
//! let scored = analysis.score_easiness(&EasinessOptions { level: Level::A2 });
//! let hard = &scored.sentences[0].hard_words;
//! assert!(hard.iter().any(|word| &text[word.start as usize..word.end as usize] == "barrier"));
//! # Ok::<(), easygist::Error>(())
//! ```
//!
//! Several documents make one summary, and a refusal has a code:
//!
//! ```
//! use easygist::{Analysis, ErrorCode};
//!
//! let refusal = Analysis::new(vec!["Le train arrive demain.".into(), "Il est en retard.".into()]).err();
//! assert_eq!(refusal.map(|error| error.code), Some(ErrorCode::NotEnglish));
//! ```
//!
//! The items at the crate's root are its interface. The modules are the stages, public for the trainers.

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
pub use text::{BlockKind, Document, Edit, EditKind, MarkedBlock, Piece, SourceSpan, Span};
