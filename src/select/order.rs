//! Puts a summary's sentences in reading order.

use super::Pool;
use super::queue::{Queue, in_order};

/// So many documents' next sentences compete for each place, which keeps the work linear.
const RIVALS: usize = 16;
const DEEPEST: usize = 50;

/// Each document keeps its own order. Several are merged into one account: it opens with the most telling sentence
/// that stands early in its document, and goes on with whatever is closest to the last thing said and least deep in
/// its own document.
pub fn reading_order(pool: &Pool, chosen: &[usize], informativeness: &[f32]) -> Vec<usize> {
    let Pool { corpus, vectors, .. } = *pool;
    let sorted = in_order(chosen);
    let document = |sentence: usize| corpus.sentences[sentence].document as usize;
    let mut later = sorted.chunk_by(|&a, &b| document(a) == document(b));
    let mut rivals: Vec<&[usize]> = later.by_ref().take(RIVALS).collect();
    if rivals.len() < 2 {
        return sorted;
    }
    let (mut ordered, mut last_said) = (Vec::<usize>::with_capacity(sorted.len()), vectors.zeros());
    while !rivals.is_empty() {
        let merit = |sentence: usize| {
            let earlier = corpus.sources[document(sentence)].sentences.start as usize..sentence;
            let depth =
                corpus.sentences[earlier].iter().rev().take(DEEPEST).filter(|earlier| earlier.is_prose()).count();
            // Sources are often given oldest first.
            let earliness =
                1.0 / (1.0 + 0.2 * depth as f32) - 0.3 * document(sentence) as f32 / corpus.sources.len() as f32;
            match ordered.last() {
                None => earliness + informativeness[sentence] + f32::from(depth == 0),
                // Neighbours stay together, since one may lean on the other.
                Some(&last) if last + 1 == sentence && document(last) == document(sentence) => f32::MAX,
                Some(&last) => {
                    earliness
                        + vectors.dot(sentence, &last_said)
                        + if document(last) == document(sentence) { 0.2 } else { 0.0 }
                }
            }
        };
        let best =
            rivals.iter().enumerate().map(|(rival, run)| (merit(run[0]), rival)).collect::<Queue>().pop().unwrap_or(0);
        let sentence = rivals[best][0];
        ordered.last().inspect(|&&last| vectors.clear_row(last, &mut last_said));
        vectors.add_row(sentence, 1.0, &mut last_said);
        ordered.push(sentence);
        rivals[best] = &rivals[best][1..];
        if rivals[best].is_empty() {
            rivals.remove(best);
            rivals.extend(later.next());
        }
    }
    ordered
}
