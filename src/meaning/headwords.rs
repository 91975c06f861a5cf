//! Finds headwords by their hashes. A phrase is found a token at a time, as in a trie.

use super::pack::Lines;
use crate::hash::{self, Interner};

/// Stands in a phrase for any possessive.
pub const POSSESSIVE: &str = "one's";
/// Stands in a phrase for any reflexive pronoun.
pub const REFLEXIVE: &str = "oneself";

const FILTER_BYTES: usize = 1 << 17;

#[inline]
fn filter_place(path: u64) -> (usize, u8) {
    ((path >> 32) as usize % FILTER_BYTES, 1 << (path >> 61))
}

/// What a run of tokens is: a headword, the start of a longer one, both or neither.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub headword: Option<u32>,
    pub continues: bool,
}

pub struct Headwords {
    pub lines: Lines,
    ids: Interner,
    nodes: Vec<Node>,
    /// Most paths lead nowhere, and this small Bloom filter says so without a look into the large tables.
    filter: Vec<u8>,
}

/// A headword, split as a text is.
pub fn tokens(headword: &str) -> impl Iterator<Item = &str> {
    let pieces = headword.split(' ').flat_map(|word| word.split_inclusive('-'));
    let halves = pieces.flat_map(|piece| {
        let ending = ["-", "'s", "n't"].into_iter().find(|ending| piece != POSSESSIVE && piece.ends_with(ending));
        <[&str; 2]>::from(piece.split_at(piece.len() - ending.map_or(0, str::len)))
    });
    halves.filter(|token| !token.is_empty())
}

impl Headwords {
    pub fn new(lines: Lines) -> Self {
        let (mut ids, mut nodes) = (Interner::with_capacity(lines.rows()), Vec::<Node>::with_capacity(lines.rows()));
        for row in 0..lines.rows() {
            let mut last: Option<(u64, usize)> = None;
            for token in tokens(lines.get(row)).map(hash::word) {
                let path = last.map_or(token, |(path, node)| {
                    nodes[node].continues = true;
                    hash::mix(path, token)
                });
                last = Some((path, ids.intern(path).0 as usize));
                nodes.resize(ids.len(), Node::default());
            }
            if let Some((_, node)) = last {
                nodes[node].headword = Some(row as u32);
            }
        }
        let mut filter = vec![0; FILTER_BYTES];
        for (byte, bit) in (0..ids.len() as u32).map(|id| filter_place(ids.key(id))) {
            filter[byte] |= bit;
        }
        Self { lines, ids, nodes, filter }
    }

    /// `path` is a word's hash, or a shorter path mixed with the next token's hash.
    #[inline]
    pub fn node(&self, path: u64) -> Node {
        let (byte, bit) = filter_place(path);
        (self.filter[byte] & bit != 0)
            .then(|| self.ids.get(path))
            .flatten()
            .map_or_else(Node::default, |id| self.nodes[id as usize])
    }

    pub fn find(&self, headword: &str) -> Option<u32> {
        self.node(tokens(headword).map(hash::word).reduce(hash::mix)?).headword
    }
}
