//! Pairs of words that WordNet links: opposites, and names that may stand for one place or body.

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

/// Sections: their number, and their sorted hashes.
pub struct Links(Vec<u32>);

impl Links {
    pub(super) fn read(sections: &mut Sections) -> Result<Self> {
        let count: u32 = sections.numbers(1)?[0];
        Ok(Self(sections.numbers(count as usize)?))
    }

    pub fn has(&self, link: Link, one: &str, other: &str) -> bool {
        self.0.binary_search(&link.hash(one, other)).is_ok()
    }
}
