//! The rules that every entry keeps.

use crate::{Entry, WordNet, words};
use easygist::internals::meaning::Substitute;
use easygist::internals::meaning::affixes::MAX_HINT_WORDS;
use easygist::{Language, Level, PartOfSpeech};

pub use crate::entries::parse;

const MAX_MEANING_WORDS: usize = 24;

/// Lower-case words, parted by single spaces or hyphens.
pub(crate) fn is_headword(text: &str) -> bool {
    let is_word = |word: &str| {
        word.starts_with(char::is_alphabetic) && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
    };
    text.split([' ', '-']).all(is_word)
}

fn is_in_script(language: Language, translation: &str) -> bool {
    let has = |letters: std::ops::RangeInclusive<char>| translation.chars().any(|letter| letters.contains(&letter));
    let is_abbreviation =
        !translation.is_empty() && translation.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'-'));
    is_abbreviation
        || match language {
            Language::Ar => has('\u{600}'..='\u{6ff}'),
            Language::Ru => has('\u{400}'..='\u{4ff}'),
            Language::Ja => has('\u{3040}'..='\u{9fff}'),
            Language::Ko => has('\u{ac00}'..='\u{d7af}'),
            Language::Zh => has('\u{4e00}'..='\u{9fff}'),
            _ => !translation.is_empty() && !has('\u{400}'..='\u{6ff}') && !has('\u{3040}'..='\u{d7af}'),
        }
}

fn faults_of(entry: &Entry, wordnet: &WordNet) -> Vec<String> {
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: &str| faults.extend((!holds).then(|| fault.to_owned()));
    let count = |text: &str| text.split_whitespace().count();
    require(is_headword(&entry.lemma), "the lemma must be lower-case words without accents");
    require((1..=MAX_MEANING_WORDS).contains(&count(&entry.meaning)), "the meaning must have 1 to 24 words");
    require(count(&entry.hint) <= MAX_HINT_WORDS, "the hint must have at most 5 words");
    require(!entry.hint.is_empty() || entry.level <= Level::A2, "a sense above A2 needs a hint");
    require(matches!(&*entry.rude, "" | "rude"), "the rude column must be empty or say rude");
    require(entry.share.is_none_or(|share| (1..=100).contains(&share)), "the share must be empty or from 1 to 100");

    let substitutes: Option<Vec<_>> = Substitute::all(&entry.easier).collect();
    require(substitutes.is_some(), "an easier word is written WORDS [old>new] {partners}");
    let easier = substitutes.iter().flatten().map(|substitute| ("easier word", substitute.words));
    require(easier.clone().all(|(_, words)| words != entry.lemma), "the easier word is the lemma");
    for (column, text) in [("meaning", &*entry.meaning), ("hint", &entry.hint)].into_iter().chain(easier) {
        let hard = words::hard(text);
        require(hard.is_empty(), &format!("the {column} has words above B1: {}", hard.join(", ")));
    }
    // A function word is best explained by an example of its use.
    let may_mention = entry.part_of_speech == PartOfSpeech::Other;
    require(may_mention || !words::mentions(&entry.meaning, &entry.lemma), "the meaning uses the lemma");
    require(!words::mentions(&entry.hint, &entry.lemma), "the hint uses the lemma");

    for key in entry.keys.split_whitespace() {
        require(wordnet.sense(&entry.lemma, key).is_some(), &format!("WordNet 3.1 has no key {key} for it"));
    }
    for (language, translation) in Language::ALL.into_iter().zip(&entry.translations) {
        require(is_in_script(language, translation), &format!("{} is empty or in another script", language.code()));
    }
    faults
}

/// A line for each fault, with its place.
pub fn faults(entries: &[Entry], wordnet: &WordNet) -> Vec<String> {
    let mut faults = Vec::new();
    for (row, entry) in entries.iter().enumerate() {
        let mut found = faults_of(entry, wordnet);
        if row > 0 && entries[row - 1].lemma > entry.lemma {
            found.push("it is out of alphabetical order".to_owned());
        }
        let mut earlier = entries[..row].iter().rev().take_while(|other| other.lemma == entry.lemma);
        if earlier.any(|other| other.meaning == entry.meaning) {
            found.push("an earlier row has the same meaning".to_owned());
        }
        faults.extend(found.iter().map(|fault| format!("{}: {}: {fault}", entry.place, entry.lemma)));
    }
    faults
}
