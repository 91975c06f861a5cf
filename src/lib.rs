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
//! let scored = analysis.score_easiness(&EasinessOptions { level: Level::A2, ..Default::default() });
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
//! [`Analysis`] and the types that it takes and gives are the whole interface.

// Each module imports only from those above it.
mod error;

mod hash;

mod model_file;

mod models;

mod regress;

mod lexicon;

mod text;

mod annotate;

mod easiness;

mod meaning;

mod rewrite;

mod topics;

mod salience;

mod select;

mod decompose;

mod check;

mod analysis;

#[cfg(target_arch = "wasm32")]
mod wasm;

#[doc(hidden)]
pub mod internals;

pub use analysis::{
    Analysis, CheckOptions, CheckedPoint, ChosenSentence, Comparison, Decomposition, Definition, Easiness,
    EasinessOptions, Eta, ExplainOptions, Explanation, Feedback, Grade, HardWord, LookupOptions, MAX_POINTS,
    MAX_SUMMARY_CHARACTERS, Method, Rewording, Sentence, Signposts, Simplified, SimplifyOptions, SummarizeOptions,
    Summary, Topic, TopicOptions, TopicRun, WordAt, WordCard, WordToLearn,
};
pub use check::{CheckedSentence, Conflict, ConflictKind, PointStatus, Respelling, Step, StepKind, Wording};
pub use decompose::{Operation, Phrase, TracedSentence};
pub use error::{Error, ErrorCode, Result};
pub use lexicon::Level;
pub use meaning::{Dictionary, Language, MeaningSource, PartOfSpeech};
pub use text::{BlockKind, Document, Edit, EditKind, MarkedBlock, Piece, SourceSpan, Span};
