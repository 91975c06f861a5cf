//! A tree of sentences, built from the path of each.

use super::{MAX_DEPTH, Path};

/// In a path, this stands below a leaf.
pub const NO_NODE: u16 = u16::MAX;

pub struct Branch {
    /// All the sentences under it, in order.
    pub sentences: Vec<usize>,
    /// In the order in which the text mainly deals with them.
    pub children: Vec<Branch>,
}

impl Branch {
    /// `paths` has a path for each of `sentences`, of which the first `depth` nodes count.
    pub fn grow(sentences: &[usize], paths: &[Path], depth: usize) -> Self {
        Self::below(sentences.iter().copied().zip(paths).collect(), 1, depth.min(MAX_DEPTH))
    }

    fn below(members: Vec<(usize, &Path)>, level: usize, depth: usize) -> Self {
        let mut by_node: Vec<Vec<(usize, &Path)>> = Vec::new();
        for &(sentence, path) in members.iter().filter(|(_, path)| level < depth && path[level] != NO_NODE) {
            let node = usize::from(path[level]);
            by_node.resize_with(by_node.len().max(node + 1), Vec::new);
            by_node[node].push((sentence, path));
        }
        let middles = by_node.iter().zip(0..).filter_map(|(group, node)| Some((group.get(group.len() / 2)?.0, node)));
        let mut order: Vec<u64> = middles.map(|(middle, node): (usize, u64)| (middle as u64) << 16 | node).collect();
        order.sort_unstable();
        let child = |key: u64| Self::below(std::mem::take(&mut by_node[usize::from(key as u16)]), level + 1, depth);
        let children = order.into_iter().map(child).collect();
        Self { sentences: members.into_iter().map(|(sentence, _)| sentence).collect(), children }
    }
}
