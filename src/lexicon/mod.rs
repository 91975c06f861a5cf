//! What is known of a word before any text is read: its lemma, frequency, level and list membership.
//!
//! The table holds no words. A perfect hash gives each form a slot, a fingerprint tells it from the forms that the
//! table lacks, and a lemma is an edit to the form's ending.

mod entry;
mod learner;
mod level;
pub mod perfect_hash;
mod stem;

pub use entry::{Entry, Readings};
pub use learner::Learner;
pub use level::Level;
pub use stem::StemRule;

use crate::model_file::{Format, Reader};

/// Sections: the pilots and fingerprints (`u16`); the four bytes of each [`Entry`] and its [`StemRule`], one section
/// for each, which compresses best; the palette of [`Readings`] (`u16`); and the [`Edit`]s.
pub const FORMAT: Format = Format { kind: b"lexi", version: 2 };

/// Turns a form into its lemma: how many bytes to cut from its end, then the letters to add, padded with zeros.
pub type Edit = [u8; 8];

#[derive(Clone, Copy)]
pub struct Lexicon {
    pilots: &'static [u16],
    fingerprints: &'static [u16],
    columns: [&'static [u8]; 5],
    readings: &'static [u16],
    edits: &'static [Edit],
}

impl Lexicon {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self {
            pilots: reader.slice(),
            fingerprints: reader.slice(),
            columns: std::array::from_fn(|_| reader.slice()),
            readings: reader.slice(),
            edits: reader.slice(),
        }
    }

    /// The entry for `hash::word` of a word's key.
    #[inline(never)]
    pub fn get(&self, hash: u64) -> Entry {
        self.look_up(hash).0
    }

    #[inline(always)]
    pub fn look_up(&self, hash: u64) -> (Entry, StemRule) {
        let pilot = self.pilots[perfect_hash::bucket(hash, self.pilots.len())];
        let slot = perfect_hash::slot(hash, pilot, self.fingerprints.len());
        if self.fingerprints[slot] != perfect_hash::fingerprint(hash) {
            return Default::default();
        }
        let [frequency, ease, class, edit, stem] = self.columns;
        (Entry::from_bytes([frequency[slot], ease[slot], class[slot], edit[slot]]), StemRule(stem[slot]))
    }

    /// What dictionaries say the form can be.
    pub fn readings(&self, entry: Entry) -> Readings {
        Readings::from_bits_retain(self.readings[usize::from(entry.class())])
    }

    /// Whether the form is most often a noun or a name. One that no dictionary has usually is.
    pub fn is_mostly_noun(&self, entry: Entry) -> bool {
        self.readings(entry).is_empty() || self.readings(entry).contains(Readings::MOSTLY_NOUN) || entry.is_name()
    }

    /// For a regular inflection that is too rare for the table, the dictionary word that it is made from.
    pub fn regular_root(&self, key: &str) -> Option<(String, Entry)> {
        const ENDINGS: [(&str, &str); 8] =
            [("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")];
        ENDINGS
            .iter()
            .find_map(|(ending, replacement)| {
                let stem = key.strip_suffix(ending).filter(|stem| (3..32).contains(&stem.len()) && stem.is_ascii())?;
                let single = &stem[..stem.len() - 1];
                let undoubled =
                    (ending.len() > 1 && single.ends_with(&stem[single.len()..])).then(|| single.to_owned());
                let roots = [[stem, replacement].concat()].into_iter().chain(undoubled);
                roots
                    .map(|root| (self.get(crate::hash::word(&root)), root))
                    .find(|(entry, _)| entry.is_dictionary_word())
            })
            .map(|(entry, root)| (root, entry))
    }

    /// The word of which `key` is an inflection ("mouse" for "mice", "find" for "found"), or else `key` itself.
    pub fn lemma(&self, key: &str) -> String {
        let [cut, ending @ ..] = self.edits[usize::from(self.get(crate::hash::word(key)).edit())];
        let Some(root) = key.len().checked_sub(cut.into()).and_then(|length| key.get(..length)) else {
            return key.to_owned();
        };
        let mut lemma = root.to_owned();
        lemma.extend(ending.iter().take_while(|&&letter| letter != 0).map(|&letter| char::from(letter)));
        lemma
    }
}
