//! How a dependency tree is built: the arc-eager system, with the repairs of Honnibal and Johnson (2015).
//!
//! There is a stack of words that may still get dependents, and the next word. A sentence takes about two moves for
//! each word, and every sequence of allowed moves ends in one projective tree.

use crate::annotate::Relation;

/// In place of a token's index.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The next word goes on the stack, and waits for its head.
    Shift,
    /// The top word is complete, and leaves the stack.
    Reduce,
    /// The top word becomes a dependent of the next, even if it had a head, and leaves the stack.
    Left,
    /// The next word becomes a dependent of the top one, and goes on the stack.
    Right,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Shift, Self::Reduce, Self::Left, Self::Right];

    pub fn bit(self) -> u64 {
        1 << self as u8
    }
}

/// A word with its arcs so far.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub head: u32,
    /// `Root` while it has no head.
    pub relation: Relation,
    /// Its outermost dependents on each side.
    pub left: u32,
    pub right: u32,
    /// The next dependent of its head, going inwards.
    pub inner: u32,
    /// The preposition or the conjunction that introduces it.
    pub marker: u32,
    /// The relations of its dependents, as bits.
    pub dependents: u64,
}

impl Item {
    pub const BARE: Self = Self {
        head: NONE,
        relation: Relation::Root,
        left: NONE,
        right: NONE,
        inner: NONE,
        marker: NONE,
        dependents: 0,
    };
}

/// A parse in progress.
pub struct State {
    pub items: Vec<Item>,
    pub stack: Vec<u32>,
    pub next: u32,
    /// The first word after `next` that has not been read.
    pub unread: u32,
}

impl State {
    pub fn new(tokens: usize) -> Self {
        Self { items: vec![Item::BARE; tokens], stack: Vec::with_capacity(16), next: 0, unread: 1 }
    }

    /// The word so far below the top of the stack.
    #[inline]
    pub fn stacked(&self, depth: usize) -> u32 {
        self.stack.get(self.stack.len().wrapping_sub(depth + 1)).copied().unwrap_or(NONE)
    }

    #[inline]
    pub fn item(&self, token: u32) -> &Item {
        self.items.get(token as usize).unwrap_or(&Item::BARE)
    }

    /// Makes the moves that leave no choice, and gives those that are then allowed, as bits; none once the tree is whole.
    #[inline]
    pub fn choices(&mut self) -> u64 {
        let end = self.items.len() as u32;
        if self.stack.is_empty() {
            self.push_next();
        }
        if self.next >= end {
            while self.item(self.stacked(0)).head != NONE {
                self.stack.pop();
            }
            // A word that never found a head is offered again.
            match self.stack[..] {
                [_, .., last] => (self.next, _) = (last, self.stack.pop()),
                _ => return 0,
            }
        }
        let shift = if self.unread < end { Move::Shift.bit() } else { 0 };
        let reduce = if self.item(self.stacked(0)).head != NONE { Move::Reduce.bit() } else { 0 };
        shift | reduce | Move::Left.bit() | Move::Right.bit()
    }

    /// `relation` labels the arc of a move that makes one.
    #[inline]
    pub fn apply(&mut self, chosen: Move, relation: Relation) {
        let (top, next) = (self.stacked(0), self.next);
        match chosen {
            Move::Shift => self.push_next(),
            Move::Reduce => _ = self.stack.pop(),
            Move::Left => {
                let old = *self.item(top);
                if let Some(old_head) = self.items.get_mut(old.head as usize) {
                    old_head.right = old.inner;
                    old_head.dependents &= !(1 << old.relation as u8);
                }
                self.attach(top, next, relation);
                self.stack.pop();
            }
            Move::Right => {
                self.attach(next, top, relation);
                self.push_next();
            }
        }
    }

    fn push_next(&mut self) {
        self.stack.push(self.next);
        (self.next, self.unread) = (self.unread, self.unread + 1);
    }

    fn attach(&mut self, dependent: u32, head: u32, relation: Relation) {
        let item = &mut self.items[head as usize];
        let inner = std::mem::replace(if dependent < head { &mut item.left } else { &mut item.right }, dependent);
        item.dependents |= 1 << relation as u8;
        if matches!(relation, Relation::Case | Relation::Marker) {
            item.marker = dependent;
        }
        let item = &mut self.items[dependent as usize];
        (item.head, item.relation, item.inner) = (head, relation, inner);
    }
}
