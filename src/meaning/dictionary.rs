//! The English pack: headwords, each with its senses, each with the WordNet keys that it covers.

use super::affixes::{AFFIXES, Affix};
use super::fit_model::FitModel;
use super::headwords::Headwords;
use super::links::Links;
use super::pack::{Lines, Runs, Sections};
use super::translations::Translations;
use super::vectors::Vectors;
use super::weights::Weights;
use crate::error::Result;
use crate::hash;
use crate::lexicon::Level;
use crate::model_file::Format;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The sections are in the order in which [`Dictionary::read`] takes them.
pub const FORMAT: Format = Format { kind: b"dict", version: 5 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Other,
}

impl PartOfSpeech {
    pub const ALL: [Self; 5] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb, Self::Other];
}

/// Where a meaning's wording comes from: the word's own entry, a synonym's or its root's, which are all
/// model-written, or WordNet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MeaningSource {
    Entry,
    Synonym,
    Root,
    WordNet,
}

impl MeaningSource {
    const ALL: [Self; 4] = [Self::Entry, Self::Synonym, Self::Root, Self::WordNet];
}

/// A sense as a learner tells it from the word's others.
#[derive(Clone, Copy)]
pub struct Sense {
    pub part_of_speech: PartOfSpeech,
    /// `None` for a name.
    pub level: Option<Level>,
    pub source: MeaningSource,
    pub rude: bool,
    /// For [`MeaningSource::Root`], the place in [`AFFIXES`] of what the word adds to its root.
    affix: u8,
    /// The per cent of its headword's uses that it has; 0 if that is not known.
    pub(super) share: u8,
}

/// One of WordNet's finer senses. A sense that WordNet lacks has one with no name.
#[derive(Clone, Copy)]
pub struct Key {
    /// Names it in the weights, whatever the entries are.
    pub hash: u64,
    /// How often WordNet's tagged texts have it.
    pub count: u16,
    /// WordNet's field of meaning (food, motion, cognition).
    pub field: u8,
    /// What may follow it, if it is a verb: a bit for each kind of complement.
    pub frames: u8,
}

/// The words that explain a sense. Any may be empty.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub meaning: &'a str,
    pub hint: &'a str,
    /// What can stand in the word's place, with any change of preposition: "follow [with>]".
    pub easier: &'a str,
}

/// The learner's dictionary, with any translations that were added to it.
pub struct Dictionary {
    /// Of the list of senses, which a language's pack must match.
    pub(super) fingerprint: u64,
    pub(super) headwords: Headwords,
    pub(super) word_vectors: Vectors,
    senses_of: Runs,
    pub(super) senses: Vec<Sense>,
    /// For each sense, how far back or forward the sense is whose wording it uses.
    lenders: Vec<i32>,
    wordings: Lines,
    /// Empty where it is that of the sense before.
    pronunciations: Lines,
    cues_of: Runs,
    cues: Vec<u16>,
    keys_of: Runs,
    pub(super) keys: Vec<Key>,
    key_names: Lines,
    pub(super) key_vectors: Vectors,
    pub(super) weights: Weights,
    pub(crate) links: Links,
    pub(crate) fit_model: FitModel,
    pub(super) translations: Vec<Translations>,
}

/// How a pack stores a word that is typical of a sense.
pub fn cue(word_hash: u64) -> u16 {
    (word_hash >> 24) as u16
}

/// `name` is a WordNet key, or the meaning of a sense that has none.
pub fn key_hash(headword_hash: u64, name: &str) -> u64 {
    hash::mix(headword_hash, hash::word(name))
}

impl Dictionary {
    /// Reads the bytes of `en.pack`.
    pub fn read(pack: &[u8]) -> Result<Self> {
        let sections = &mut Sections::open(pack, FORMAT, "dictionary")?;
        let fingerprint = sections.numbers(1)?[0];
        let headwords = sections.sorted_lines()?;
        let word_vectors = Vectors::read(sections, headwords.rows())?;
        let senses_of = sections.runs(headwords.rows())?;

        sections.require((0..headwords.rows()).all(|headword| !senses_of.of(headword).is_empty()))?;

        let count = senses_of.total();
        let senses = read_senses(sections, count)?;
        let lenders: Vec<i32> = sections.numbers(count)?;
        sections
            .require((0..).zip(&lenders).all(|(sense, &by)| (0..count as i64).contains(&(sense + i64::from(by)))))?;
        let (wordings, pronunciations) = (sections.prose(count)?, sections.lines(Some(count))?);
        let cues_of = sections.runs(count)?;
        let cues = sections.numbers(cues_of.total())?;
        let keys_of = sections.runs(count)?;
        sections.require((0..count).all(|sense| !keys_of.of(sense).is_empty()))?;

        let count = keys_of.total();
        let key_names = sections.lines(Some(count))?;
        let (counts, frames) = (sections.numbers(count)?, sections.bytes(count)?);
        let mut keys = Vec::with_capacity(count);
        for headword in 0..headwords.rows() {
            let word = hash::word(headwords.get(headword));
            let own = senses_of.of(headword).flat_map(|sense| keys_of.of(sense).map(move |key| (sense, key)));
            keys.extend(own.map(|(sense, key)| {
                let name = key_names.get(key);
                let field = name.get(2..4).and_then(|digits| digits.parse().ok()).unwrap_or(u8::MAX);
                // A sense that WordNet lacks is known by its meaning.
                let name =
                    if name.is_empty() { wordings.get(sense).split('\t').next().unwrap_or_default() } else { name };
                Key { hash: key_hash(word, name), count: counts[key], field, frames: frames[key] }
            }));
        }
        Ok(Self {
            key_vectors: Vectors::read(sections, count)?,
            weights: Weights::read(sections)?,
            links: Links::read(sections)?,
            fit_model: FitModel::read(sections)?,
            headwords: Headwords::new(headwords),
            translations: Vec::new(),
            fingerprint,
            word_vectors,
            senses_of,
            senses,
            lenders,
            wordings,
            pronunciations,
            cues_of,
            cues,
            keys_of,
            keys,
            key_names,
        })
    }

    #[doc(hidden)]
    pub fn headword(&self, headword: u32) -> &str {
        self.headwords.lines.get(headword as usize)
    }

    #[inline]
    pub(crate) fn senses_of(&self, headword: u32) -> Range<usize> {
        self.senses_of.of(headword as usize)
    }

    #[doc(hidden)]
    pub fn sense(&self, sense: usize) -> Sense {
        self.senses[sense]
    }

    #[inline]
    #[doc(hidden)]
    pub fn keys_of(&self, sense: usize) -> Range<usize> {
        self.keys_of.of(sense)
    }

    /// Names a sense in what is learned, whatever the other entries are.
    #[inline]
    #[doc(hidden)]
    pub fn sense_hash(&self, sense: usize) -> u64 {
        self.keys[self.keys_of(sense).start].hash
    }

    #[inline]
    pub(super) fn cues_of(&self, sense: usize) -> &[u16] {
        &self.cues[self.cues_of.of(sense)]
    }

    pub(super) fn lender(&self, sense: usize) -> usize {
        sense.wrapping_add_signed(self.lenders[sense] as isize)
    }

    pub(crate) fn wording(&self, sense: usize) -> Wording<'_> {
        let mut fields = self.wordings.get(self.lender(sense)).split('\t');
        let [meaning, hint, easier] = std::array::from_fn(|_| fields.next().unwrap_or_default());
        Wording { meaning, hint, easier }
    }

    /// For a sense that is explained by its root: the affix, and the root.
    pub(crate) fn derivation(&self, sense: usize) -> Option<(&'static Affix, &str)> {
        let Sense { source, affix, .. } = self.senses[sense];
        let root = || self.headwords.lines.get(self.senses_of.owner(self.lender(sense)));
        (source == MeaningSource::Root).then(|| (&AFFIXES[usize::from(affix)], root()))
    }

    pub(crate) fn pronunciation(&self, headword: u32, sense: usize) -> Option<&str> {
        let so_far = self.senses_of(headword).start..=sense;
        so_far.rev().map(|sense| self.pronunciations.get(sense)).find(|sounds| !sounds.is_empty())
    }

    /// As WordNet writes it: "put_off%2:42:00::".
    #[doc(hidden)]
    pub fn key_name(&self, headword: u32, key: usize) -> Option<String> {
        let name = self.key_names.get(key);
        (!name.is_empty()).then(|| [&self.headword(headword).replace(' ', "_"), "%", name].concat())
    }

    /// The senses that cover a WordNet key, each with the key's place.
    fn find_key(&self, name: &str) -> Vec<(usize, usize)> {
        let (word, name) = name.split_once('%').unwrap_or_default();
        let senses = self.headwords.find(&word.replace('_', " ")).map_or(0..0, |headword| self.senses_of(headword));
        let keys = senses.flat_map(|sense| self.keys_of(sense).map(move |key| (sense, key)));
        keys.filter(|&(_, key)| self.key_names.get(key) == name).collect()
    }

    /// Whether one sense covers both WordNet keys.
    #[doc(hidden)]
    pub fn share_a_sense(&self, one: &str, other: &str) -> bool {
        let others = self.find_key(other);
        self.find_key(one).iter().any(|(sense, _)| others.iter().any(|(other, _)| other == sense))
    }

    /// Whether a label names a sense: by one of its WordNet keys, or by its meaning.
    #[doc(hidden)]
    pub fn is_named(&self, sense: usize, label: &str) -> bool {
        self.wording(sense).meaning == label || self.find_key(label).iter().any(|&(named, _)| named == sense)
    }

    /// Training hides a text's own share of WordNet's counts while it learns from that text.
    #[doc(hidden)]
    pub fn change_count(&mut self, name: &str, change: impl Fn(u16) -> u16) -> Option<u16> {
        let keys = self.find_key(name);
        let earlier = self.keys[keys.first()?.1].count;
        keys.into_iter().for_each(|(_, key)| self.keys[key].count = change(earlier));
        Some(earlier)
    }
}

/// Columns: part of speech, level (0 for a name), source, whether it is rude, affix, and share.
fn read_senses(sections: &mut Sections, count: usize) -> Result<Vec<Sense>> {
    let mut column = |limit: usize| {
        let bytes = sections.bytes(count)?;
        sections.require(bytes.iter().all(|&byte| usize::from(byte) < limit)).map(|()| bytes)
    };
    let (parts, levels) = (column(PartOfSpeech::ALL.len())?, column(Level::ALL.len() + 1)?);
    let (sources, rude, affixes) = (column(MeaningSource::ALL.len())?, column(2)?, column(AFFIXES.len())?);
    let shares = column(101)?;
    let sense = |row: usize| Sense {
        part_of_speech: PartOfSpeech::ALL[usize::from(parts[row])],
        level: usize::from(levels[row]).checked_sub(1).map(|level| Level::ALL[level]),
        source: MeaningSource::ALL[usize::from(sources[row])],
        rude: rude[row] == 1,
        affix: affixes[row],
        share: shares[row],
    };
    Ok((0..count).map(sense).collect())
}
