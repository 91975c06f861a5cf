//! The part-of-speech tagger and the constituency parser. Both read left to right and never go back, and each of their
//! decisions is one pass through a small integer network.

pub mod classifier;
pub mod clues;
pub mod parser;
pub mod tagger;
pub mod transitions;
mod tree;

pub use tree::{Constituent, Label, Tag, Tree};

use crate::text::Corpus;
use clues::Clues;
use parser::Parser;
use tagger::Tagger;

/// Both models, with the buffers that they reuse from one sentence to the next.
#[derive(Clone)]
pub struct Syntax {
    tagger: Tagger,
    parser: Parser,
    clues: Vec<Clues>,
    state: transitions::State,
}

impl Syntax {
    pub fn read(tagger: &'static [u8], parser: &'static [u8]) -> Self {
        Self {
            tagger: Tagger::read(tagger),
            parser: Parser::read(parser),
            clues: Vec::new(),
            state: Default::default(),
        }
    }

    /// The sentence's tree, over its tokens. Time is linear in their number.
    pub fn parse(&mut self, corpus: &Corpus, sentence: usize) -> &Tree {
        self.tagger.index.gather(&corpus.vocabulary, corpus.tokens_of(sentence), &mut self.clues);
        self.tagger.tag(&self.clues, &mut self.state.tree.tags);
        self.parser.parse(&self.clues, &mut self.state);
        &self.state.tree
    }
}
