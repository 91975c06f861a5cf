//! Reads a word that the dictionary lacks: as a rare inflection, a root with an affix, or a compound.

use super::PartOfSpeech::{self, Adjective, Noun, Verb};
use super::affixes::{AFFIXES, Affix, FIRST_HALVES, replace_ending};
use super::{Dictionary, Form, MeaningSource, Reading, Sense};
use crate::hash;
use crate::lexicon::Lexicon;

/// Inflections, as "old>new". The lexicon lists them only for common words.
const ENDINGS: [(PartOfSpeech, &str); 3] = [
    (
        Noun,
        "s> ies>y es> es>is ae>a i>us a>um a>on ata>a ina>en ora>us ices>ex ives>ife lves>lf men>man people>person ren>",
    ),
    (Verb, "s> ed>e ed> ied>y ing>e ing> ised>ize ising>ize ise>ize cked>c tten>te ken>ke"),
    (Adjective, "ier>y iest>y er>e er> est>e est> ttest>t ggest>g ddest>d"),
];
/// No word is derived that has more letters.
const LONGEST_WORD: usize = 32;
/// A shorter lemma, or a rarer half of a compound, is more often an accident.
const SHORTEST_LEMMA: usize = 4;
const RAREST_HALF: f32 = 3.3;

/// What a word could be an inflection of.
fn lemmas(key: &str) -> impl Iterator<Item = (PartOfSpeech, String)> {
    let of_part = move |&(part, changes): &(PartOfSpeech, &'static str)| {
        changes.split(' ').filter_map(move |change| Some((part, replace_ending(key, change)?)))
    };
    ENDINGS.iter().flat_map(of_part).filter(|(_, lemma)| lemma.len() >= SHORTEST_LEMMA)
}

#[derive(Clone, Copy)]
struct Deriver<'a> {
    dictionary: &'a Dictionary,
    lexicon: Lexicon,
}

impl Deriver<'_> {
    fn has(self, reading: Reading, test: &dyn Fn(&Sense) -> bool) -> bool {
        let senses = &self.dictionary.senses[self.dictionary.senses_of(reading.headword)];
        senses.iter().any(|sense| sense.level.is_some() && test(sense))
    }

    fn inflected(self, key: &str) -> Option<Reading> {
        lemmas(key).find_map(|(part, lemma)| {
            let reading = Reading { is_inflected: true, ..self.dictionary.reading_of(&lemma)? };
            self.has(reading, &|sense| sense.part_of_speech == part).then_some(reading)
        })
    }

    /// "Stockmarket" and "manmade" are headwords with a space or a hyphen.
    fn opened(self, key: &str) -> Option<Reading> {
        halves(key).find_map(|(first, second)| {
            [" ", "-"].iter().find_map(|joint| self.dictionary.reading_of(&[first, joint, second].concat()))
        })
    }

    fn with_affix(self, affix: &'static Affix, root: &str) -> Option<Reading> {
        let fits = |&reading: &Reading| {
            (!reading.is_inflected || affix.root == Verb && affix.is_prefix())
                && self.has(reading, &|sense| affix.suits(sense))
        };
        let reading = Form::of_key(self.dictionary, self.lexicon, root).readings().find(fits)?;
        Some(Reading { affix: Some(affix), ..reading })
    }

    fn compound(self, key: &str) -> Option<Reading> {
        let is_common = |half: &str| {
            let entry = self.lexicon.get(hash::word(half));
            let is_written = |reading| self.has(reading, &|sense| sense.source == MeaningSource::Entry);
            entry.zipf() >= RAREST_HALF && !entry.is_name() && self.dictionary.reading_of(half).is_some_and(is_written)
        };
        let (_, second) = halves(key)
            .find(|(first, second)| second.len() >= SHORTEST_LEMMA && is_common(first) && is_common(second))?;
        FIRST_HALVES.iter().find_map(|affix| self.with_affix(affix, second))
    }

    /// `part` is what an inflection that was taken off shows it to be.
    fn derived(self, key: &str, part: Option<PartOfSpeech>) -> Vec<Reading> {
        let affixes = AFFIXES.iter().filter(|affix| part.is_none_or(|part| part == affix.result));
        affixes.filter_map(|affix| affix.roots(key).iter().find_map(|root| self.with_affix(affix, root))).collect()
    }
}

fn halves(key: &str) -> impl Iterator<Item = (&str, &str)> {
    (3..key.len().saturating_sub(2)).filter_map(|place| key.split_at_checked(place))
}

/// The headwords from which a word may be made. The surest way that finds any is taken.
pub fn derivations(dictionary: &Dictionary, lexicon: Lexicon, key: &str) -> Vec<Reading> {
    if key.len() > LONGEST_WORD {
        return Vec::new();
    }
    let deriver = Deriver { dictionary, lexicon };
    if let Some(reading) = deriver.inflected(key).or_else(|| deriver.opened(key)) {
        return vec![reading];
    }
    let mut readings = deriver.derived(key, None);
    let singular = key.strip_suffix('s').unwrap_or(key);
    for (part, lemma) in lemmas(key).filter(|(part, lemma)| *part == Verb || *part == Noun && lemma == singular) {
        if readings.is_empty() {
            readings = deriver.derived(&lemma, Some(part));
            readings.iter_mut().for_each(|reading| reading.is_inflected = true);
        }
    }
    if readings.is_empty() {
        let mut singulars = lemmas(key).filter(|(part, _)| *part == Noun && key.ends_with('s'));
        readings.extend(deriver.compound(key).or_else(|| singulars.find_map(|(_, lemma)| deriver.compound(&lemma))));
    }
    readings
}
