//! How well each sentence answers the reader's query.

use super::{TfIdf, scale_to_one};
use crate::text::{Corpus, StemId, Vocabulary, words_in};

/// A query with so many content words describes a subject.
const BROAD_QUERY: f32 = 8.0;

/// The stems of a query's content words that the corpus has, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub stems: Vec<StemId>,
    /// Its content words, found or not.
    length: usize,
}

impl Query {
    pub fn new(text: &str, corpus: &Corpus) -> Self {
        let mut own = Vocabulary::new(corpus.vocabulary.lexicon, 0);
        words_in(text, &mut own);
        let mut is_new = vec![true; own.stem_count()];
        let content = own.words().iter().filter(|word| !word.stop && std::mem::take(&mut is_new[word.stem as usize]));
        let found: Vec<_> = content.map(|word| corpus.vocabulary.find_stem(own.stem_hash(word.stem))).collect();
        Self { length: found.len(), stems: found.into_iter().flatten().collect() }
    }

    /// For each sentence, the idf of the query's stems that it has, over the best sentence's.
    pub fn relevance(&self, vectors: &TfIdf) -> Vec<f32> {
        let mut wanted = vectors.zeros();
        self.stems.iter().for_each(|&stem| wanted[stem as usize] = vectors.idf[stem as usize]);
        let matched = |sentence| vectors.row(sentence).iter().map(|&(stem, _)| wanted[stem as usize]).sum();
        let mut relevance: Vec<f32> = (0..vectors.rows()).map(matched).collect();
        scale_to_one(&mut relevance);
        relevance
    }

    /// A factor from 0 to 1 for each sentence's worth. The fewer sentences a query touches, the more it rules: one
    /// that touches most of them only names the text's subject, and rules by `least_rule` alone.
    pub fn emphasis(&self, vectors: &TfIdf, least_rule: f32) -> Option<Vec<f32>> {
        let relevance = (!self.stems.is_empty()).then(|| self.relevance(vectors))?;
        let touched =
            relevance.iter().filter(|&&relevance| relevance > 0.0).count() as f32 / vectors.filled_rows as f32;
        // A few words ask for just those words, and all of them.
        let breadth = (self.length as f32 / BROAD_QUERY).min(1.0);
        let relevance = relevance.iter().map(|relevance| relevance * (breadth + (1.0 - breadth) * relevance));
        let spread = (8.0 * touched * breadth * breadth).min(1.0);
        let floor = (breadth * spread * spread).clamp(0.05, 1.0 - least_rule);
        (touched > 0.0).then(|| relevance.map(|relevance| floor + (1.0 - floor) * relevance).collect())
    }
}
