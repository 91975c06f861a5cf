//! Turns the CMU Pronouncing Dictionary's ARPAbet into IPA.

use anyhow::Result;
use easygist::PartOfSpeech::{self, Noun, Verb};
use std::collections::HashMap;

const SOUNDS: &str = "AA ɑː AE æ AH ʌ AH0 ə AO ɔː AW aʊ AY aɪ EH e ER ɜːr ER0 ər EY eɪ IH ɪ IY iː IY0 i OW oʊ OY ɔɪ UH ʊ \
    UW uː UW0 u B b CH tʃ D d DH ð F f G ɡ HH h JH dʒ K k L l M m N n NG ŋ P p R r S s SH ʃ T t TH θ V v W w Y j Z z ZH ʒ";
/// Consonants can start a syllable if they start this many ordinary words.
const USUAL_ONSET: usize = 15;

type Phones = Vec<String>;

pub struct Pronunciations {
    words: HashMap<String, Vec<Phones>>,
    onsets: HashMap<Phones, usize>,
    symbols: HashMap<&'static str, &'static str>,
}

/// A vowel ends in its stress: 0 for none, 1 for the main one, 2 for a lesser one.
fn is_vowel(phone: &str) -> bool {
    phone.ends_with(['0', '1', '2'])
}

fn stressed_syllable(phones: &Phones) -> Option<usize> {
    phones.iter().filter(|phone| is_vowel(phone)).position(|vowel| vowel.ends_with('1'))
}

/// As the verb "estimate" does, and the noun does not.
fn ends_in_long_ate(phones: &Phones) -> bool {
    phones.ends_with(&["EY2".to_owned(), "T".to_owned()])
}

/// What makes two variants different words, such as the two "lead"s, and not only two accents.
fn identity(phones: &Phones) -> (Option<usize>, Option<String>, bool, Option<&String>) {
    let vowel = phones.iter().find(|phone| phone.ends_with('1')).map(|vowel| vowel.replace("AO", "AA"));
    (stressed_syllable(phones), vowel, ends_in_long_ate(phones), phones.last().filter(|last| !is_vowel(last)))
}

impl Pronunciations {
    pub fn read() -> Result<Self> {
        let (mut words, mut onsets) = (HashMap::<_, Vec<Phones>>::new(), HashMap::new());
        // The package is a script with a line like `"read(1)": "R IY1 D",` for each variant.
        for line in crate::read_text("node_modules/cmu-pronouncing-dictionary/index.js")?.lines() {
            let [_, word, _, phones, _] = line.split('"').collect::<Vec<_>>()[..] else { continue };
            let word = word.split('(').next().unwrap_or(word);
            let phones: Phones = phones.split(' ').take_while(|&phone| phone != "#").map(str::to_owned).collect();
            let entry = crate::words::entry(word);
            if entry.is_dictionary_word() && !entry.is_name() {
                *onsets.entry(phones.iter().take_while(|phone| !is_vowel(phone)).cloned().collect()).or_default() += 1;
            }
            words.entry(word.to_owned()).or_default().push(phones);
        }
        let sounds: Vec<&str> = SOUNDS.split_whitespace().collect();
        Ok(Self { words, onsets, symbols: sounds.chunks(2).map(|pair| (pair[0], pair[1])).collect() })
    }

    /// How a word sounds as one of its `parts` of speech. The source does not say which variant has which meaning.
    pub fn of(&self, word: &str, part: PartOfSpeech, parts: &[PartOfSpeech]) -> String {
        let mut variants: Vec<&Phones> = Vec::new();
        for phones in self.words.get(word).into_iter().flatten() {
            if variants.iter().all(|known| identity(known) != identity(phones)) {
                variants.push(phones);
            }
        }
        if let [first, second, ..] = variants[..] {
            let has_both = parts.contains(&Noun) && parts.contains(&Verb) && matches!(part, Noun | Verb);
            if ends_in_long_ate(first) != ends_in_long_ate(second) {
                variants = vec![if ends_in_long_ate(first) == (part == Verb) { first } else { second }];
            } else if has_both && stressed_syllable(first) != stressed_syllable(second) {
                // A record, but to record.
                variants = vec![if (stressed_syllable(first) > stressed_syllable(second)) == (part == Verb) {
                    first
                } else {
                    second
                }];
            }
        }
        variants.iter().take(2).map(|phones| self.ipa(phones)).collect::<Vec<_>>().join(", ")
    }

    fn ipa(&self, phones: &Phones) -> String {
        let vowels: Vec<usize> = (0..phones.len()).filter(|&place| is_vowel(&phones[place])).collect();
        let main = vowels.iter().rposition(|&vowel| phones[vowel].ends_with('1')).filter(|_| vowels.len() > 1);
        let mut marks = vec![""; phones.len()];
        for (syllable, &vowel) in vowels.iter().enumerate().filter(|&(syllable, _)| Some(syllable) <= main) {
            let can_start = |&start: &usize| {
                let is_usual = self.onsets.get(&phones[start..vowel]).is_some_and(|&words| words >= USUAL_ONSET);
                is_usual || start + 1 == vowel && phones[start] != "NG"
            };
            let start =
                if syllable == 0 { 0 } else { (vowels[syllable - 1] + 1..vowel).find(can_start).unwrap_or(vowel) };
            if !phones[vowel].ends_with('0') {
                marks[start] = if Some(syllable) == main { "ˈ" } else { "ˌ" };
            }
        }
        let symbol = |phone: &String| {
            let symbol = self.symbols.get(phone.as_str()).or(self.symbols.get(phone.trim_end_matches(['0', '1', '2'])));
            symbol.copied().unwrap_or_default()
        };
        let ipa: String = marks.into_iter().zip(phones).flat_map(|(mark, phone)| [mark, symbol(phone)]).collect();
        // The "r" of a weak "er" starts a stressed syllable after it, as in "arrive".
        "ɑæʌɔaeɜɪioʊu".chars().fold(ipa, |ipa, vowel| ipa.replace(&format!("ərˈ{vowel}"), &format!("əˈr{vowel}")))
    }
}
