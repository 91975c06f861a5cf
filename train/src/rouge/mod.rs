//! ROUGE-1, -2 and -SU4 (Lin 2004), as ROUGE-1.5.5 gives them with stemming, stop words kept, and counts pooled over
//! the references.

mod stem;

use easygist::internals::hash::{self, Interner};
use std::cell::RefCell;
use std::collections::HashMap;

/// The most words that may stand between the two of a skip-bigram.
const MAX_SKIP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    F1,
    /// Recall, with the summary and each reference cut to this many words, as DUC scores it.
    RecallAt(usize),
}

/// Percentages.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores {
    pub rouge1: f64,
    pub rouge2: f64,
    pub su4: f64,
}

impl Scores {
    /// A corpus's scores, from those of its records.
    pub fn mean(scores: &[Self]) -> Self {
        let mean = |field: fn(&Self) -> f64| crate::statistics::mean(scores.iter().map(field));
        Self { rouge1: mean(|each| each.rouge1), rouge2: mean(|each| each.rouge2), su4: mean(|each| each.su4) }
    }
}

impl std::fmt::Display for Scores {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.2} / {:.2} / {:.2}", self.rouge1, self.rouge2, self.su4)
    }
}

/// One record's references, counted once so that many summaries can be scored against them.
pub struct References {
    measure: Measure,
    unigrams: Counts,
    bigrams: Counts,
    skip_bigrams: Counts,
}

impl References {
    pub fn new(references: &[impl AsRef<str>], measure: Measure) -> Self {
        let texts: Vec<_> = references.iter().map(|text| measure.stems(text.as_ref())).collect();
        let count = |grams: fn(&[u64]) -> Vec<u64>| Counts::new(texts.iter().map(|stems| grams(stems)));
        Self { measure, unigrams: count(<[u64]>::to_vec), bigrams: count(bigrams), skip_bigrams: count(skip_bigrams) }
    }

    pub fn score(&self, summary: &str) -> Scores {
        self.score_stems(&self.measure.stems(summary))
    }

    /// Scores the result of [`stems`], which the caller has already cut to any word limit.
    pub fn score_stems(&self, stems: &[u64]) -> Scores {
        Scores {
            rouge1: self.unigrams.score(stems, self.measure),
            rouge2: self.bigrams.score(&bigrams(stems), self.measure),
            su4: self.skip_bigrams.score(&skip_bigrams(stems), self.measure),
        }
    }
}

impl Measure {
    fn stems(self, text: &str) -> Vec<u64> {
        let limit = if let Self::RecallAt(words) = self { words } else { usize::MAX };
        text.split_ascii_whitespace().take(limit).flat_map(each_stem).collect()
    }
}

/// The hashed stems of a text, as ROUGE sees it: runs of ASCII letters and digits, in lower case.
pub fn stems(text: &str) -> Vec<u64> {
    each_stem(text).collect()
}

fn each_stem(text: &str) -> impl Iterator<Item = u64> {
    thread_local!(static KNOWN: RefCell<HashMap<u64, u64>> = RefCell::default());
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(|word| {
        let work_out = || hash::word(&stem::stem(&word.to_ascii_lowercase()));
        KNOWN.with_borrow_mut(|known| *known.entry(hash::word(word)).or_insert_with(work_out))
    })
}

fn bigrams(stems: &[u64]) -> Vec<u64> {
    stems.windows(2).map(|pair| hash::mix(pair[0], pair[1])).collect()
}

/// With unigrams, of which ROUGE-1.5.5 leaves out the last.
fn skip_bigrams(stems: &[u64]) -> Vec<u64> {
    let mut grams = Vec::with_capacity((MAX_SKIP + 2) * stems.len());
    for (index, &first) in stems.iter().enumerate().take(stems.len().saturating_sub(1)) {
        grams.push(first);
        grams.extend(stems[index + 1..].iter().take(MAX_SKIP + 1).map(|&second| hash::mix(first, second)));
    }
    grams
}

/// The references' grams of one kind.
struct Counts {
    /// Keyed by a gram and which of its occurrences in a text is meant, so that matches are clipped.
    ids: Interner,
    /// For each id, the references that have that occurrence.
    holders: Vec<u32>,
    total: usize,
    references: usize,
}

impl Counts {
    fn new(references: impl Iterator<Item = Vec<u64>>) -> Self {
        let mut counts = Self { ids: Interner::with_capacity(0), holders: Vec::new(), total: 0, references: 0 };
        for grams in references {
            for occurrence in occurrences(&grams) {
                let (id, _) = counts.ids.intern(occurrence);
                counts.holders.resize(counts.ids.len(), 0);
                counts.holders[id as usize] += 1;
            }
            counts.total += grams.len();
            counts.references += 1;
        }
        counts
    }

    fn score(&self, grams: &[u64], measure: Measure) -> f64 {
        let hits: u32 =
            occurrences(grams).filter_map(|key| self.ids.get(key)).map(|id| self.holders[id as usize]).sum();
        let possible = match measure {
            Measure::RecallAt(_) => self.total as f64,
            Measure::F1 => (self.total + self.references * grams.len()) as f64 / 2.0,
        };
        if hits == 0 { 0.0 } else { 100.0 * f64::from(hits) / possible }
    }
}

/// Each gram, hashed with the number of times that it has been seen.
fn occurrences(grams: &[u64]) -> impl Iterator<Item = u64> {
    let (mut ids, mut seen) = (Interner::with_capacity(grams.len()), vec![0; grams.len()]);
    grams.iter().map(move |&gram| {
        let count = &mut seen[ids.intern(gram).0 as usize];
        *count += 1;
        hash::mix(gram, *count)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_are_stemmed_clipped_and_pooled() {
        let references = References::new(&["The cats took the fish.", "A cat ran."], Measure::F1);
        let scores = references.score("Cat, cat, take the fishes!");
        assert_eq!(scores.rouge1, 100.0 * 5.0 / 9.0);
        assert_eq!(scores.rouge2, 100.0 * 3.0 / 7.0);
    }

    #[test]
    fn recall_cuts_both_sides_at_white_space() {
        let references = References::new(&["a well-known red fox"], Measure::RecallAt(3));
        assert_eq!(references.score("red known fox a").rouge1, 50.0);
        assert_eq!(references.score(""), Scores::default());
    }
}
