//! EUSUM's two measures of informativeness (Wan, Li and Xiao 2010).

use super::{TfIdf, scale_to_one};
use crate::text::{Corpus, indices};

const DAMPING: f32 = 0.85;
const TOLERANCE: f32 = 1e-4;
const MOST_ITERATIONS: usize = 60;

/// Closeness to the whole text, plus earliness, plus closeness to the document's first sentence.
pub fn centroid(corpus: &Corpus, vectors: &TfIdf) -> Vec<f32> {
    let mut dense = vectors.zeros();
    for word in corpus.prose().flat_map(|sentence| corpus.words_of(sentence)).filter(|word| !word.stop) {
        dense[word.stem as usize] += vectors.idf[word.stem as usize];
    }
    let mut scores: Vec<f32> = (0..vectors.rows()).map(|sentence| vectors.dot(sentence, &dense)).collect();
    scale_to_one(&mut scores);
    dense.fill(0.0);
    for source in &corpus.sources {
        let prose = indices(&source.sentences).filter(|&sentence| corpus.sentences[sentence].is_prose());
        let (Some(first), count) = (prose.clone().next(), prose.clone().count()) else { continue };
        vectors.add_row(first, 1.0, &mut dense);
        for (position, sentence) in prose.enumerate() {
            scores[sentence] += 1.0 - position as f32 / count as f32 + vectors.dot(sentence, &dense);
        }
        vectors.clear_row(first, &mut dense);
    }
    scores
}

/// PageRank over the sentences' cosines, whose row sums are `degrees`.
pub fn graph(corpus: &Corpus, vectors: &TfIdf, degrees: &[f32]) -> Vec<f32> {
    let base: Vec<f32> =
        corpus.sentences.iter().map(|sentence| if sentence.is_prose() { 1.0 - DAMPING } else { 0.0 }).collect();
    let mut scores: Vec<f32> = base.iter().map(|base| base / (1.0 - DAMPING)).collect();
    for _ in 0..MOST_ITERATIONS {
        let received =
            vectors.spread(|sentence| if degrees[sentence] > 0.0 { scores[sentence] / degrees[sentence] } else { 0.0 });
        let mut change = 0.0;
        for ((score, received), base) in scores.iter_mut().zip(received).zip(&base) {
            let next = DAMPING * received + base;
            change += (next - *score).abs();
            *score = next;
        }
        if change <= TOLERANCE * scores.len() as f32 {
            break;
        }
    }
    scores
}
