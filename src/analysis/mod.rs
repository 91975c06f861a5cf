//! The stages tied together.

mod decomposition;
mod options;
mod outline;
mod reading;
mod summary;

pub use decomposition::*;
pub use options::*;
pub use outline::*;
pub use reading::*;
pub use summary::*;

use crate::easiness::Reading;
use crate::error::Result;
use crate::lexicon::Lexicon;
use crate::models::Models;
use crate::text::{Corpus, Document};

/// One input, read once. Each stage runs on first need and is kept, so asking again with other options is cheap.
pub struct Analysis {
    pub corpus: Corpus,
    pub models: Models,
    pub reading: Reading,
    salience: Salience,
    tracing: Option<Tracing>,
}

impl Analysis {
    /// Reads one text, or several about one subject.
    pub fn new(documents: Vec<Document>) -> Result<Self> {
        Self::with_models(documents, Models::embedded())
    }

    pub fn with_models(documents: Vec<Document>, models: Models) -> Result<Self> {
        let mut corpus = Corpus::read(documents, Lexicon::read(models.lexicon))?;
        corpus.mark_junk(models.junk);
        Ok(Self::of_corpus(corpus, models))
    }

    fn of_corpus(corpus: Corpus, models: Models) -> Self {
        Self { corpus, models, reading: Reading::new(&models), salience: Salience::default(), tracing: None }
    }
}
