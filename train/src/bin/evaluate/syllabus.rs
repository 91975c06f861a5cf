//! Counts hard words by CEFR-J. That list also trained the lexicon's levels, which the summarizer steers by, so the count
//! is no independent check.

use anyhow::Result;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist::internals::text::{Corpus, Shape, Token, Vocabulary, WordKind, words_in};
use easygist_train::Data;
use serde::Deserialize;
use std::collections::HashSet;

/// Everyone knows a word this common, listed or not.
const EVERYDAY_ZIPF: f32 = 5.0;

/// The stems that CEFR-J lists up to B1.
pub struct Syllabus(HashSet<u64>);

#[derive(Deserialize)]
struct Row {
    headword: String,
    cefr: String,
}

impl Syllabus {
    pub fn read(data: &Data) -> Result<Self> {
        let mut vocabulary = Vocabulary::new(Lexicon::read(Models::embedded().lexicon), 0);
        for row in data.table::<Row>("words/cefrj")? {
            if row.cefr.as_str() <= "B1" && !row.headword.contains([' ', '-']) {
                words_in(&row.headword, &mut vocabulary);
            }
        }
        Ok(Self(vocabulary.words().iter().map(|word| vocabulary.stem_hash(word.stem)).collect()))
    }

    pub fn hard_words(&self, corpus: &Corpus, sentence: usize) -> usize {
        let is_hard = |token: &&Token| {
            let word = corpus.word(token);
            word.kind == WordKind::Word
                && word.length > 2
                && !token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL)
                && word.entry.zipf() < EVERYDAY_ZIPF
                && !self.0.contains(&corpus.vocabulary.stem_hash(word.stem))
        };
        corpus.tokens_of(sentence).iter().filter(is_hard).count()
    }
}
