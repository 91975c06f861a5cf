//! Snowball stems. Running the stemmer is the dearest step of reading, so the lexicon stores what it does to each form.

use crate::hash;
use frostem::{Algorithm, Stemmer};

/// No English word is longer, and the stemmer need not see what is.
const LONGEST_STEMMED: usize = 32;
const ENDINGS: [&str; 3] = ["", "e", "i"];

/// Zero if the stemmer must be asked. Otherwise the bytes to cut from a form, times four, plus one more than the place
/// in [`ENDINGS`] of what to add.
#[derive(Clone, Copy, Debug, Default)]
pub struct StemRule(pub u8);

impl StemRule {
    pub fn of(key: &str) -> Self {
        let stem = stem(key);
        let rule = |(ending, place): (&&str, u8)| {
            let cut = key.strip_prefix(stem.strip_suffix(ending)?)?.len();
            (key.len() <= LONGEST_STEMMED).then(|| Self(4 * cut as u8 + place))
        };
        ENDINGS.iter().zip(1..).find_map(rule).unwrap_or_default()
    }

    /// The `hash::word` of the stem of an ASCII key, whose own hash is `key_hash`.
    #[inline]
    pub fn hash(self, key: &str, key_hash: u64) -> u64 {
        // A word that the lexicon takes for another can be too short for its rule.
        let root = key.get(..key.len().wrapping_sub(usize::from(self.0 / 4)));
        match (root, self.0 % 4) {
            (Some(_), 1) if self.0 == 1 => key_hash,
            (Some(root), 1) => hash::word(root),
            (Some(root), place @ 2..) => hash::word(&[root, ENDINGS[usize::from(place) - 1]].concat()),
            _ => hash::word(&stem(key)),
        }
    }
}

#[inline(never)]
fn stem(key: &str) -> std::borrow::Cow<'_, str> {
    if (4..=LONGEST_STEMMED).contains(&key.len()) { Stemmer::new(Algorithm::English).stem(key) } else { key.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_rule_gives_the_stemmers_stem() {
        for (key, wanted) in [
            ("river", "river"),
            ("rivers", "river"),
            ("hoping", "hope"),
            ("cities", "citi"),
            ("city", "citi"),
            ("dying", "die"),
        ] {
            for rule in [StemRule::of(key), StemRule::default()] {
                assert_eq!(rule.hash(key, hash::word(key)), hash::word(wanted), "{key}");
            }
        }
    }
}
