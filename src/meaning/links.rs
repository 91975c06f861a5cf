//! Opposites, the words at either end of a scale, and names that may stand for one place or body.

use super::Form;
use super::pack::Sections;
use crate::error::Result;
use crate::hash;

#[derive(Clone, Copy)]
pub enum Link {
    /// Between lemmas: "rise" and "fall".
    Opposite,
    /// Between names, in lower case with spaces and no full stops: "us", "united states", "american" and "texas".
    Alias,
}

impl Link {
    /// How a pack stores a pair, in either order.
    pub fn hash(self, one: &str, other: &str) -> u32 {
        let (one, other) = (hash::word(one), hash::word(other));
        hash::mix(hash::mix(self as u64, one.min(other)), one.max(other)) as u32
    }
}

/// The ends of scales that a word stands at: for either end, a bit for each scale. "Huge" is at the top of size.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Poles([u128; 2]);

impl Poles {
    pub const MOST_SCALES: usize = u128::BITS as usize;

    /// How a pack stores a word's hash with an end, which is twice its scale's number, or one more.
    pub fn entry(word: u64, end: u8) -> u32 {
        (word as u32) << 8 | u32::from(end)
    }

    /// "Big" and "huge".
    pub fn agree(self, Self(other): Self) -> bool {
        self.0[0] & other[0] | self.0[1] & other[1] != 0
    }

    /// "High" and "small", or "happy" and "harmful": one stands only at the tops of its scales, and the other at the bottoms.
    pub fn lean_apart(self, other: Self) -> bool {
        let [own, other] = [self, other].map(|poles| poles.0.map(|end| end != 0));
        own[0] != own[1] && own == [other[1], other[0]]
    }

    /// "Big" and "tiny".
    pub fn clash(self, other @ Self([top, bottom]): Self) -> bool {
        self.agree(Self([bottom, top])) && !self.agree(other)
    }
}

/// Sections, for the pairs and then for the poles: their number, and their sorted hashes.
pub struct Links {
    pairs: Vec<u32>,
    poles: Vec<u32>,
}

impl Links {
    pub(super) fn read(sections: &mut Sections) -> Result<Self> {
        let mut hashes = || {
            let count: u32 = sections.numbers(1)?[0];
            sections.numbers(count as usize)
        };
        Ok(Self { pairs: hashes()?, poles: hashes()? })
    }

    pub fn has(&self, link: Link, one: &str, other: &str) -> bool {
        self.pairs.binary_search(&link.hash(one, other)).is_ok()
    }

    /// Those of a word and of its lemmas.
    pub fn poles(&self, form: &Form) -> Poles {
        let mut poles = Poles::default();
        for first in form.hashes.map(|word| Poles::entry(word, 0)) {
            let from = &self.poles[self.poles.partition_point(|&entry| entry < first)..];
            for end in from.iter().map(|entry| entry.wrapping_sub(first)).take_while(|&end| end < 256) {
                poles.0[end as usize % 2] |= 1 << (end / 2);
            }
        }
        poles
    }
}
