//! The stages tied together.

mod comparison;
mod decomposition;
mod explanation;
mod feedback;
mod lookup;
mod options;
mod outline;
mod reading;
mod rewording;
mod signposts;
mod summary;

pub use comparison::Comparison;
pub use decomposition::*;
pub use explanation::{Definition, ExplainOptions, Explanation};
pub use feedback::*;
pub use lookup::*;
pub use options::*;
pub use outline::*;
pub use reading::*;
pub use rewording::{Rewording, Simplified, SimplifyOptions};
pub use signposts::Signposts;
pub use summary::*;

use crate::annotate::Annotated;
use crate::easiness::Grader;
use crate::error::Result;
use crate::meaning::Contexts;
use crate::models::Models;
use crate::text::{Corpus, Document};

/// One input, read once. Each stage runs on first need and is kept, so asking again with other options is cheap.
pub struct Analysis {
    text: Annotated,
    grader: Grader,
    salience: Salience,
    tracing: Option<Tracing>,
    contexts: Contexts,
}

impl Analysis {
    /// Reads one text, or several about one subject.
    pub fn new(documents: Vec<Document>) -> Result<Self> {
        Self::with_models(documents, Models::embedded())
    }
}

/// What trainers and tests need of an [`Analysis`] beyond its interface.
pub trait Inspect: Sized {
    fn with_models(documents: Vec<Document>, models: Models) -> Result<Self> {
        let mut corpus = Corpus::read(documents, &models)?;
        corpus.mark_junk(models.junk);
        Ok(Self::of_corpus(corpus, models))
    }

    fn of_corpus(corpus: Corpus, models: Models) -> Self;
    fn text(&self) -> &Annotated;
    fn into_text(self) -> Annotated;
}

impl Inspect for Analysis {
    fn of_corpus(corpus: Corpus, models: Models) -> Self {
        let (text, grader) = (Annotated::new(corpus, models), Grader::new(models.easiness));
        Self { text, grader, salience: Salience::default(), tracing: None, contexts: Contexts::default() }
    }

    fn text(&self) -> &Annotated {
        &self.text
    }

    fn into_text(self) -> Annotated {
        self.text
    }
}
