//! Joins passages into a binary tree by Ward's method, and cuts that into topics of a readable size.

use super::Passage;
use crate::topics::tree::NO_NODE;
use crate::topics::{MAX_DEPTH, Path};
use ndarray::Array2;

/// How much of each neighbour's vector a passage takes on: a writer stays with a subject for a while.
const NEIGHBOURS_SHARE: f32 = 0.5;
const SMOOTHING_ROUNDS: usize = 3;
/// A topic of fewer words than this has no subtopics.
const FEWEST_WORDS_TO_DIVIDE: f32 = 700.0;
/// A group that is looser than this, and has two sizeable halves, is divided even beyond the number of topics wanted,
/// up to nearly twice as many.
const MIXED_DENSITY: f32 = 0.65;
const SIZEABLE_WORDS: f32 = 200.0;
/// No topic has fewer sentences.
const FEWEST_SENTENCES: usize = 2;

struct Group {
    passages: Vec<usize>,
    sentences: usize,
    words: f32,
    /// The mean cosine among its passages.
    density: f32,
    join: Option<Join>,
}

#[derive(Clone, Copy)]
struct Join {
    halves: [usize; 2],
    /// The rise in variance.
    cost: f32,
}

/// A path for each passage. `scale` is the text's words for each word in these passages.
pub fn group(passages: &[Passage], affinities: Array2<f32>, depth: usize, scale: f32) -> Vec<Path> {
    let groups = join(passages, smooth(passages, affinities), scale);
    let mut paths = vec![[NO_NODE; MAX_DEPTH]; passages.len()];
    let mut parents = Vec::from_iter(groups.len().checked_sub(1));
    let mut assign = |passage: usize, level: usize, node: usize| paths[passage][level] = node as u16;
    for level in 1..depth {
        let is_divided = |&&parent: &&usize| level == 1 || groups[parent].words >= FEWEST_WORDS_TO_DIVIDE;
        parents = parents.iter().filter(is_divided).flat_map(|&parent| divide(&groups, parent, level)).collect();
        for (node, &group) in parents.iter().enumerate() {
            groups[group].passages.iter().for_each(|&passage| assign(passage, level, node));
        }
    }
    paths
}

/// How many topics suit so many words: for the whole text 3 at 300 words, 6 at 3,000 and 10 from 25,000.
fn topics_for(words: f32, level: usize) -> usize {
    let doublings = libm::log2f(words);
    (if level == 1 { (1.1 * doublings - 6.0).clamp(2.0, 10.0) } else { (0.8 * doublings - 5.2).clamp(2.0, 5.0) })
        as usize
}

/// The children of a group, found by undoing its costliest joins. It has none, or at least two.
fn divide(groups: &[Group], parent: usize, level: usize) -> Vec<usize> {
    let whole = groups[parent].words;
    let wanted = topics_for(whole, level);
    let mut children = vec![parent];
    while children.len() < 2 * wanted - 1 {
        let mut best = None;
        for (place, &child) in children.iter().enumerate() {
            let Some(Join { halves, cost }) = groups[child].join else { continue };
            // A topic that has most of the words goes first, however well it holds together.
            let urgency = (groups[child].words > whole / 2.0, cost);
            let is_mixed = groups[child].density < MIXED_DENSITY
                && halves.iter().all(|&half| groups[half].words >= SIZEABLE_WORDS);
            if (children.len() < wanted || is_mixed || urgency.0 && level == 1)
                && halves.iter().all(|&half| groups[half].sentences >= FEWEST_SENTENCES)
                && best.is_none_or(|(most, _, _)| urgency > most)
            {
                best = Some((urgency, place, halves));
            }
        }
        let Some((_, place, [first, second])) = best else { break };
        children[place] = first;
        children.push(second);
    }
    if children.len() > 1 { children } else { Vec::new() }
}

/// Mixes each passage's vector with its neighbours', and gives the squared distances between their directions.
fn smooth(passages: &[Passage], mut affinities: Array2<f32>) -> Array2<f32> {
    // Each pass mixes the rows and transposes, so two passes make one round.
    for _ in 0..2 * SMOOTHING_ROUNDS {
        affinities = Array2::from_shape_fn(affinities.dim(), |(row, column)| {
            let link = |later: usize| passages.get(later).is_some_and(|passage| later > 0 && passage.continues);
            let before = if link(column) { affinities[[column - 1, row]] } else { 0.0 };
            let after = if link(column + 1) { affinities[[column + 1, row]] } else { 0.0 };
            affinities[[column, row]] + NEIGHBOURS_SHARE * (before + after)
        });
    }
    Array2::from_shape_fn(affinities.dim(), |(row, column)| {
        2.0 - 2.0 * affinities[[row, column]] / (affinities[[row, row]] * affinities[[column, column]]).sqrt().max(1.0)
    })
}

/// Every group that Ward's method forms: first the passages alone, and last all of them.
fn join(passages: &[Passage], distances: Array2<f32>, scale: f32) -> Vec<Group> {
    let alone = |(index, passage): (usize, &Passage)| Group {
        passages: vec![index],
        sentences: passage.sentences,
        words: passage.words as f32 * scale,
        density: 1.0,
        join: None,
    };
    let mut groups: Vec<Group> = passages.iter().enumerate().map(alone).collect();
    let mut costs = Array2::from_shape_fn(distances.dim(), |(a, b)| {
        distances[[a, b]] * groups[a].words * groups[b].words / (groups[a].words + groups[b].words)
    });
    // The rows of `costs` that are in use, each with its group.
    let mut open: Vec<(usize, usize)> = (0..passages.len()).map(|passage| (passage, passage)).collect();
    while open.len() > 1 {
        // Groups too small to be topics are joined first, so that they never keep a larger one from being divided.
        let is_small = |place: usize| groups[open[place].1].sentences < FEWEST_SENTENCES;
        let (mut cheapest, mut pair) = ((true, f32::INFINITY), (1, 0));
        for (later, &(row, _)) in open.iter().enumerate() {
            for (earlier, &(column, _)) in open[..later].iter().enumerate() {
                let key = (!is_small(later) && !is_small(earlier), costs[[row, column]]);
                if key < cheapest {
                    (cheapest, pair) = (key, (later, earlier));
                }
            }
        }
        let ((gone, second), (kept, first)) = (open.remove(pair.0), open[pair.1]);
        let (a, b, cost) = (&groups[first], &groups[second], cheapest.1);
        for &(row, other) in open.iter().filter(|&&(row, _)| row != kept) {
            // Lance and Williams's update.
            let words = groups[other].words;
            let sum = (a.words + words) * costs[[kept, row]] + (b.words + words) * costs[[gone, row]] - words * cost;
            costs[[kept, row]] = sum / (a.words + b.words + words);
            costs[[row, kept]] = costs[[kept, row]];
        }
        open[pair.1].1 = groups.len();
        groups.push(Group {
            passages: [&a.passages[..], &b.passages[..]].concat(),
            sentences: a.sentences + b.sentences,
            words: a.words + b.words,
            density: (a.words * a.density + b.words * b.density - cost) / (a.words + b.words),
            join: Some(Join { halves: [first, second], cost }),
        });
    }
    groups
}
