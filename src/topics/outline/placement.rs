//! Gives the passages that were not sampled to the leaves whose words they share.

use super::Passage;
use crate::topics::{Bags, Path};

/// A leaf's word probabilities are mixed with this many times the whole sample's.
const BACKGROUND_WEIGHT: f32 = 2.0;
/// Log odds, for each word of a passage, in favour of the leaf of the passage before.
const INERTIA: f32 = 0.05;

/// A path for every passage, given those of the `sample`, which is in order.
pub fn place(passages: &[Passage], bags: &Bags, sample: &[usize], sample_paths: &[Path]) -> Vec<Path> {
    let mut leaves: Vec<Path> = Vec::new();
    for path in sample_paths {
        if !leaves.contains(path) {
            leaves.push(*path);
        }
    }
    let leaf_of = |path: &Path| leaves.iter().position(|leaf| leaf == path).unwrap_or(0);

    // By word: the leaves that have it, with first its count there and then its log odds.
    let mut evidence: Vec<Vec<(usize, f32)>> = vec![Vec::new(); bags.vocabulary()];
    let mut totals = vec![0.0; leaves.len()];
    for (&passage, leaf) in sample.iter().zip(sample_paths.iter().map(leaf_of)) {
        totals[leaf] += bags.get(passage).len() as f32;
        for &word in bags.get(passage) {
            let counts = &mut evidence[word as usize];
            match counts.iter_mut().find(|count| count.0 == leaf) {
                Some(count) => count.1 += 1.0,
                None => counts.push((leaf, 1.0)),
            }
        }
    }
    let total: f32 = totals.iter().sum();
    for counts in &mut evidence {
        let background = BACKGROUND_WEIGHT * counts.iter().map(|count| count.1).sum::<f32>() / total;
        counts.iter_mut().for_each(|(leaf, count)| *count = libm::logf(1.0 + *count / totals[*leaf] / background));
    }

    let mut sampled = sample.iter().zip(sample_paths).peekable();
    let mut leaf = 0;
    let place_one = |(index, passage): (usize, &Passage)| {
        if let Some((_, path)) = sampled.next_if(|(sampled, _)| **sampled == index) {
            leaf = leaf_of(path);
            return *path;
        }
        let mut odds = vec![0.0; leaves.len()];
        odds[leaf] = if passage.continues { INERTIA * bags.get(index).len() as f32 } else { 0.0 };
        bags.get(index).iter().flat_map(|&word| &evidence[word as usize]).for_each(|&(leaf, gain)| odds[leaf] += gain);
        leaf = (0..leaves.len()).fold(leaf, |best, other| if odds[other] > odds[best] { other } else { best });
        leaves[leaf]
    };
    passages.iter().enumerate().map(place_one).collect()
}
