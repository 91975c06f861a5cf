//! How much of a sentence a chosen one has already said.

use crate::salience::TfIdf;

/// Past this share of shared content words, two sentences report the same thing.
pub const SAME_FACT: f32 = 0.7;

/// So many of the latest sentences are compared, which keeps a very long summary linear.
const COMPARED: usize = 256;

pub struct Overlap<'a> {
    vectors: &'a TfIdf,
    marks: Vec<f32>,
}

impl<'a> Overlap<'a> {
    pub fn new(vectors: &'a TfIdf) -> Self {
        Self { vectors, marks: vectors.zeros() }
    }

    /// The greatest share of content words that `sentence` has in common with one of `chosen`, over the shorter of the two.
    pub fn greatest(&mut self, sentence: usize, chosen: &[usize]) -> f32 {
        let length = self.vectors.row(sentence).len();
        self.vectors.add_row(sentence, 1.0, &mut self.marks);
        let share = |&other: &usize| {
            let row = self.vectors.row(other);
            let shared = row.iter().filter(|&&(stem, _)| self.marks[stem as usize] > 0.0).count();
            // Two short sentences share a word or two by chance.
            shared as f32 / length.min(row.len()).max(4) as f32
        };
        let greatest = chosen.iter().rev().take(COMPARED).map(share).fold(0.0, f32::max);
        self.vectors.clear_row(sentence, &mut self.marks);
        greatest
    }
}
