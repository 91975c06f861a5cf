//! What one reader knows.

use super::Level;
use crate::hash::{self, Interner};

pub struct Learner {
    pub level: Level,
    /// The lemmas that they know, whatever their level.
    known: Option<Interner>,
}

impl Learner {
    pub fn new(level: Level, known: &[String]) -> Self {
        let intern = || {
            let mut hashes = Interner::with_capacity(known.len());
            for lemma in known {
                hashes.intern(hash::word(&lemma.trim().to_ascii_lowercase()));
            }
            hashes
        };
        Self { level, known: (!known.is_empty()).then(intern) }
    }

    /// The lemma is asked for only if there is a list to look in, since finding it may mean tagging a sentence.
    pub fn knows<Lemma: AsRef<str>>(&self, lemma: impl FnOnce() -> Lemma) -> bool {
        self.known.as_ref().is_some_and(|known| known.get(hash::word(lemma().as_ref())).is_some())
    }
}
