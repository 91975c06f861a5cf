//! The words that one reader knows, whatever their level.

/// Lemmas, ready to search.
pub struct Known(crate::hash::Interner);

impl Known {
    pub fn new(lemmas: &[String]) -> Self {
        let mut hashes = crate::hash::Interner::with_capacity(lemmas.len());
        for lemma in lemmas {
            hashes.intern(crate::hash::word(&lemma.trim().to_ascii_lowercase()));
        }
        Self(hashes)
    }

    pub fn has(&self, lemma: &str) -> bool {
        self.0.get(crate::hash::word(lemma)).is_some()
    }
}
