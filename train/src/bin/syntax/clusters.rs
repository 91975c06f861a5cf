//! Groups words by how they behave in trees, so that the parser knows which verbs take a clause and which nouns an "of".

use crate::parsing::Example;
use crate::tagging::{index_of, ranked};
use easygist::internals::annotate::Relation;
use easygist::internals::annotate::clues::{GIST_WORDS, Index};
use easygist::internals::annotate::parser::features::{CLUSTERS, cluster_key, family};
use easygist_train::linear::dot;
use std::collections::BTreeMap;

/// For nouns, verbs, adjectives, adverbs and names: how many words get a cluster, and how many clusters they share.
const FAMILIES: [(usize, usize); 5] = [(1500, 41), (1100, 56), (500, 16), (150, 10), (150, 4)];
const RELATIONS: usize = Relation::ALL.len();
/// A word's own relation, those of its dependents, and the prepositions and conjunctions that introduce either.
const BEHAVIOURS: usize = 2 * RELATIONS + 2 * GIST_WORDS;
const ROUNDS: usize = 20;

pub fn cluster(examples: &[Example]) -> Index {
    const { assert!(FAMILIES[0].1 + FAMILIES[1].1 + FAMILIES[2].1 + FAMILIES[3].1 + FAMILIES[4].1 < CLUSTERS) };
    let mut counts = vec![BTreeMap::<u64, u32>::new(); 7];
    let mut behaviours = BTreeMap::<u64, Vec<f32>>::new();
    for Example { clues, tags, sentence } in examples {
        let is_gist = |token: usize| (1..GIST_WORDS).contains(&clues[token].word.into());
        let key = |token: usize| (!is_gist(token)).then(|| cluster_key(&clues[token], tags[token].tag));
        let mut note = |token: Option<usize>, behaviour: usize| {
            if let Some(key) = token.and_then(key) {
                behaviours.entry(key).or_insert_with(|| vec![0.0; BEHAVIOURS])[behaviour] += 1.0;
            }
        };
        for (token, &relation) in sentence.relations.iter().enumerate() {
            key(token).inspect(|&key| *counts[usize::from(family(tags[token].tag))].entry(key).or_default() += 1);
            let head = sentence.head(token);
            note(Some(token), relation as usize);
            note(head, RELATIONS + relation as usize);
            if matches!(relation, Relation::Case | Relation::Marker) && is_gist(token) {
                let word = 2 * RELATIONS + usize::from(clues[token].word);
                note(head, word);
                note(head.and_then(|head| sentence.head(head)), GIST_WORDS + word);
            }
        }
    }
    let (mut numbers, mut first) = (Vec::new(), 1);
    for (counts, (words, clusters)) in counts.into_iter().skip(1).zip(FAMILIES) {
        let keys: Vec<u64> = ranked(counts).take(words).collect();
        let points: Vec<Vec<f32>> =
            keys.iter().map(|key| unit(behaviours[key].iter().map(|count| count.sqrt()))).collect();
        numbers.extend(
            keys.into_iter().zip(k_means(&points, clusters).into_iter().map(|cluster| (first + cluster) as u32)),
        );
        first += clusters;
    }
    index_of(numbers)
}

fn unit(values: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let length = values.clone().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    values.map(|value| value / length).collect()
}

/// Each point's cluster, by cosine. The first points, which are the commonest words, start the clusters.
fn k_means(points: &[Vec<f32>], clusters: usize) -> Vec<usize> {
    let (mut centres, mut nearest) = (points[..clusters].to_vec(), Vec::new());
    for _ in 0..ROUNDS {
        let closest = |point: &Vec<f32>| {
            let cosines = centres.iter().map(|centre| dot(point, centre)).enumerate();
            cosines.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(cluster, _)| cluster)
        };
        nearest = points.iter().map(closest).collect();
        let mut sums = vec![vec![0.0; BEHAVIOURS]; clusters];
        for (point, &cluster) in points.iter().zip(&nearest) {
            sums[cluster].iter_mut().zip(point).for_each(|(sum, value)| *sum += value);
        }
        centres = sums.iter().map(|sum| unit(sum.iter().copied())).collect();
    }
    nearest
}
