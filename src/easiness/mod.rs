//! How hard words, sentences and texts are for a non-native reader. A *difficulty* runs from 1 (A1) to 6 (C2).

pub mod features;
pub mod model;
pub mod reasons;
mod structure;
pub mod words;

pub use structure::Structure;
pub use words::Role;

use crate::models::Models;
use crate::syntax::{Syntax, Tag};
use crate::text::{Corpus, indices};
use model::Model;
use words::Roles;

/// EUSUM's scale, from 1 (very hard) to 5 (very easy).
pub fn to_easiness(difficulty: f32) -> f32 {
    (5.0 - 0.8 * (difficulty - 1.0)).max(1.0)
}

/// What parsing a sentence gave.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub difficulty: f32,
    pub structure: Structure,
}

/// Scores the sentences of one corpus, each on first need.
#[derive(Clone)]
pub struct Reading {
    pub roles: Roles,
    model: Model,
    syntax: Syntax,
    scored: Vec<Option<Scored>>,
    /// By token, for the sentences that are scored.
    tags: Vec<Tag>,
    /// Every sentence before this one is scored.
    frontier: usize,
}

impl Reading {
    pub fn new(models: &Models) -> Self {
        Self {
            roles: Roles::default(),
            model: Model::read(models.easiness),
            syntax: Syntax::read(models.tagger, models.parser),
            scored: Vec::new(),
            tags: Vec::new(),
            frontier: 0,
        }
    }

    pub fn difficulty(&mut self, corpus: &Corpus, sentence: usize) -> f32 {
        self.score(corpus, sentence).difficulty
    }

    /// The difficulty of each token; `None` for names, numbers, addresses and marks.
    pub fn word_levels<'a>(
        &'a mut self,
        corpus: &Corpus,
        sentence: usize,
    ) -> impl Iterator<Item = Option<f32>> + use<'a> {
        self.roles.of(corpus, sentence).iter().map(|role| role.difficulty())
    }

    pub fn score(&mut self, corpus: &Corpus, sentence: usize) -> Scored {
        self.scored.resize(corpus.sentences.len(), None);
        *self.scored[sentence].get_or_insert_with(|| {
            let words = features::of_words(corpus, sentence, self.roles.of(corpus, sentence));
            let tree = self.syntax.parse(corpus, sentence);
            self.tags.resize(corpus.tokens.len(), Tag::Noun);
            self.tags[indices(&corpus.sentences[sentence].tokens)].copy_from_slice(&tree.tags);
            Scored {
                difficulty: self.model.whole.difficulty(&features::with_tree(words, tree)),
                structure: Structure::of(tree),
            }
        })
    }

    /// The part of speech of one of a sentence's tokens.
    pub fn tag(&mut self, corpus: &Corpus, sentence: usize, token: usize) -> Tag {
        self.score(corpus, sentence);
        self.tags[corpus.sentences[sentence].tokens.start as usize + token]
    }

    /// Scores the next sentences, to about this many tokens, and returns the share of the corpus that is done.
    pub fn score_ahead(&mut self, corpus: &Corpus, tokens: usize) -> f32 {
        let mut done = 0;
        while self.frontier < corpus.sentences.len() && done < tokens {
            self.score(corpus, self.frontier);
            done += corpus.sentences[self.frontier].tokens.len();
            self.frontier += 1;
        }
        // Rounding must not report the end early.
        corpus
            .sentences
            .get(self.frontier)
            .map_or(1.0, |next| (next.tokens.start as f32 / corpus.tokens.len() as f32).min(0.999))
    }

    /// The difficulty of sentences read as one text; `None` for no sentences.
    pub fn text_difficulty(&mut self, corpus: &Corpus, sentences: &[usize]) -> Option<f32> {
        let mean = self.mean_difficulty(corpus, sentences)?;
        Some(self.model.calibration.text_difficulty(mean, sentences.len()))
    }

    /// Each sentence counts by its length, as it does in the reader's time.
    pub fn mean_difficulty(&mut self, corpus: &Corpus, sentences: &[usize]) -> Option<f32> {
        let (mut sum, mut words) = (0.0, 0.0);
        for &sentence in sentences {
            let weight = f64::from(corpus.sentences[sentence].words.max(1));
            sum += weight * f64::from(self.difficulty(corpus, sentence));
            words += weight;
        }
        (words > 0.0).then(|| (sum / words) as f32)
    }
}
