//! What is known of a text's words beyond their spelling: names, tags, lemmas, trees and anaphors. Each layer of a sentence is
//! made on first need and then kept, and the later stages ask here and nowhere else.
//!
//! The tagger and the parser read left to right, and each of their decisions is one pass through a small integer network.

mod anaphora;
mod categories;
pub mod classifier;
mod clauses;
pub mod clues;
mod events;
mod inflection;
mod lemmas;
pub mod parser;
mod people;
mod polarity;
mod quantities;
mod stretch;
pub mod tagger;
mod tags;
mod tree;
mod views;

pub use anaphora::{Anaphor, AnaphorKind, Antecedent};
pub use categories::Category;
pub use clauses::Phrases;
pub use inflection::{indefinite_article, inflect};
pub use people::Person;
pub use quantities::{Bound, Quantity, Unit};
pub use stretch::Stretch;
pub use tags::{Relation, Tag};
pub use tree::Tree;
pub use views::{SentenceView, TokenView};

use crate::models::Models;
use crate::text::Corpus;
use categories::Casing;
use parser::Parser;
use tagger::{Tagged, Tagger};

/// Trainers share a text among threads. The module has one thread, and a plain cell is smaller.
#[cfg(not(target_arch = "wasm32"))]
type Lazy<T> = std::sync::OnceLock<T>;
#[cfg(target_arch = "wasm32")]
type Lazy<T> = std::cell::OnceCell<T>;

/// A corpus with its annotations.
pub struct Annotated {
    corpus: Corpus,
    pub models: Models,
    /// By word, how the text writes it.
    casings: Lazy<Vec<Casing>>,
    /// By token, the first sentence that has its stem.
    introductions: Lazy<Vec<u32>>,
    /// By word.
    surnames: Lazy<Vec<people::Surname>>,
    /// By sentence. A summary asks about few of them.
    layers: Vec<Lazy<Box<Layers>>>,
}

#[derive(Default)]
struct Layers {
    categories: Lazy<Box<[Category]>>,
    tags: Lazy<Box<[Tagged]>>,
    tree: Lazy<Tree>,
    anaphors: Lazy<Box<[Anaphor]>>,
}

impl Annotated {
    pub fn new(corpus: Corpus, models: Models) -> Self {
        let layers = corpus.sentences.iter().map(|_| Lazy::new()).collect();
        Self { corpus, models, casings: Lazy::new(), surnames: Lazy::new(), introductions: Lazy::new(), layers }
    }

    pub fn into_corpus(self) -> Corpus {
        self.corpus
    }

    #[inline]
    pub fn sentence(&self, index: usize) -> SentenceView<'_> {
        SentenceView::new(self, index)
    }

    pub fn views(&self) -> impl Iterator<Item = SentenceView<'_>> + Clone {
        (0..self.sentences.len()).map(|index| self.sentence(index))
    }

    #[inline]
    fn layers(&self, sentence: usize) -> &Layers {
        self.layers[sentence].get_or_init(Box::default)
    }

    fn categories(&self, sentence: usize) -> &[Category] {
        self.layers(sentence).categories.get_or_init(|| categories::categorize(self.sentence(sentence)))
    }

    fn clues(&self, sentence: usize) -> Vec<clues::Clues> {
        Tagger::read(self.models.tagger).index.gather(&self.vocabulary, self.tokens_of(sentence))
    }

    fn tags(&self, sentence: usize) -> &[Tagged] {
        self.layers(sentence).tags.get_or_init(|| Tagger::read(self.models.tagger).tag(&self.clues(sentence)).into())
    }

    fn tree(&self, sentence: usize) -> &Tree {
        self.layers(sentence).tree.get_or_init(|| {
            let clues = self.clues(sentence);
            let tags = self.layers(sentence).tags.get_or_init(|| Tagger::read(self.models.tagger).tag(&clues).into());
            let items = Parser::read(self.models.parser).parse(&clues, tags);
            Tree::new(items.iter().map(|item| (item.head, item.relation)))
        })
    }
}

impl std::ops::Deref for Annotated {
    type Target = Corpus;

    #[inline]
    fn deref(&self) -> &Corpus {
        &self.corpus
    }
}
