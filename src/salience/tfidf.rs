//! Prose sentences as unit tf-idf vectors over the stems of their content words.

use crate::text::{Corpus, StemId};

/// A sparse matrix with a row for each sentence. Junk has empty rows.
pub struct TfIdf {
    entries: Vec<(StemId, f32)>,
    row_ends: Vec<u32>,
    /// By stem; 0 for one that no row has.
    pub idf: Vec<f32>,
    /// The rows that are not empty.
    pub filled_rows: usize,
}

impl TfIdf {
    pub fn new(corpus: &Corpus) -> Self {
        let mut entries: Vec<(StemId, f32)> = Vec::with_capacity(corpus.tokens.len() / 2);
        let mut row_ends = Vec::with_capacity(corpus.sentences.len());
        // For each stem, the rows that have it and the end of its latest entry.
        let mut seen = vec![(0u32, 0u32); corpus.vocabulary.stem_count()];
        let mut filled_rows = 0;
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            let start = entries.len() as u32;
            for word in corpus.words_of(index).filter(|word| !word.stop && sentence.is_prose()) {
                let (rows, latest) = &mut seen[word.stem as usize];
                if *latest > start {
                    entries[*latest as usize - 1].1 += 1.0;
                } else {
                    entries.push((word.stem, 1.0));
                    (*rows, *latest) = (*rows + 1, entries.len() as u32);
                }
            }
            filled_rows += usize::from(entries.len() as u32 > start);
            row_ends.push(entries.len() as u32);
        }
        let idf_of = |rows: u32| if rows == 0 { 0.0 } else { 1.0 + libm::logf(filled_rows as f32 / rows as f32) };
        let rare = [0, 1, 2, 3].map(idf_of);
        let idf: Vec<f32> =
            seen.iter().map(|&(rows, _)| rare.get(rows as usize).copied().unwrap_or_else(|| idf_of(rows))).collect();
        let mut start = 0;
        for &end in &row_ends {
            let row = &mut entries[start..end as usize];
            row.iter_mut().for_each(|(stem, weight)| *weight *= idf[*stem as usize]);
            let scale = row.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt().recip();
            row.iter_mut().for_each(|(_, weight)| *weight *= scale);
            start = end as usize;
        }
        Self { entries, row_ends, idf, filled_rows }
    }

    pub fn rows(&self) -> usize {
        self.row_ends.len()
    }

    #[inline]
    pub fn row(&self, sentence: usize) -> &[(StemId, f32)] {
        let start = sentence.checked_sub(1).map_or(0, |previous| self.row_ends[previous]);
        &self.entries[start as usize..self.row_ends[sentence] as usize]
    }

    /// A dense vector of zeros, by stem.
    pub fn zeros(&self) -> Vec<f32> {
        vec![0.0; self.idf.len()]
    }

    #[inline]
    pub fn dot(&self, sentence: usize, dense: &[f32]) -> f32 {
        self.row(sentence).iter().map(|&(stem, weight)| weight * dense[stem as usize]).sum()
    }

    #[inline]
    pub fn add_row(&self, sentence: usize, factor: f32, dense: &mut [f32]) {
        self.row(sentence).iter().for_each(|&(stem, weight)| dense[stem as usize] += factor * weight);
    }

    /// Sets to zero what `add_row` touched.
    pub fn clear_row(&self, sentence: usize, dense: &mut [f32]) {
        self.row(sentence).iter().for_each(|&(stem, _)| dense[stem as usize] = 0.0);
    }

    /// For each sentence, the sum over all others of their weight times their cosine with it. The cosine matrix is
    /// X Xᵀ less its diagonal, so this is two sparse products and needs no square matrix.
    pub fn spread(&self, weight: impl Fn(usize) -> f32) -> Vec<f32> {
        let mut total = self.zeros();
        (0..self.rows()).for_each(|sentence| self.add_row(sentence, weight(sentence), &mut total));
        let from_others = |sentence: usize| {
            let own = weight(sentence);
            self.row(sentence).iter().map(|&(stem, x)| x * (total[stem as usize] - own * x)).sum::<f32>().max(0.0)
        };
        (0..self.rows()).map(from_others).collect()
    }
}
