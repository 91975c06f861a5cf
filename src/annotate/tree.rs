//! A dependency tree as one flat list, so that nothing that walks it recurses.

use super::Relation;
use super::parser::transitions::NONE;
use std::iter::successors;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Node {
    head: u32,
    first_child: u32,
    next_sibling: u32,
    /// The tokens of its subtree, which has no gaps.
    start: u32,
    end: u32,
    relation: Relation,
}

/// A projective tree over the tokens of a sentence.
pub struct Tree(Box<[Node]>);

fn known(token: u32) -> Option<usize> {
    (token != NONE).then_some(token as usize)
}

impl Tree {
    /// From each token's head, which is `u32::MAX` for the root, and its relation.
    pub fn new(arcs: impl Iterator<Item = (u32, Relation)>) -> Self {
        let leaf = |(start, (head, relation))| Node {
            head,
            first_child: NONE,
            next_sibling: NONE,
            start,
            end: start + 1,
            relation,
        };
        let mut nodes: Box<[Node]> = (0..).zip(arcs).map(leaf).collect();
        for token in (0..nodes.len()).rev() {
            let Node { head, end, .. } = nodes[token];
            let Some(head) = nodes.get_mut(head as usize) else { continue };
            head.end = head.end.max(end);
            nodes[token].next_sibling = std::mem::replace(&mut head.first_child, token as u32);
        }
        for token in 0..nodes.len() {
            let Node { head, start, .. } = nodes[token];
            if let Some(head) = nodes.get_mut(head as usize) {
                head.start = head.start.min(start);
            }
        }
        Self(nodes)
    }

    pub fn root(&self) -> usize {
        self.0.iter().position(|node| node.head == NONE).unwrap_or(0)
    }

    #[inline]
    pub fn head(&self, token: usize) -> Option<usize> {
        known(self.0[token].head)
    }

    #[inline]
    pub fn relation(&self, token: usize) -> Relation {
        self.0[token].relation
    }

    /// In the order of the text.
    #[inline]
    pub fn children(&self, token: usize) -> impl Iterator<Item = usize> + Clone {
        successors(known(self.0[token].first_child), |&child| known(self.0[child].next_sibling))
    }

    /// A token and all that depends on it.
    #[inline]
    pub fn span(&self, token: usize) -> Range<usize> {
        self.0[token].start as usize..self.0[token].end as usize
    }

    /// The most tokens on a path from the root down.
    pub fn depth(&self) -> u32 {
        let (mut open, mut deepest) = (Vec::new(), 0);
        open.push((self.root(), 1));
        while let Some((token, depth)) = open.pop() {
            deepest = deepest.max(depth);
            open.extend(self.children(token).map(|child| (child, depth + 1)));
        }
        deepest
    }
}
