//! What the lexicon says of the words in a definition.

use easygist::Level;
use easygist::internals::hash;
use easygist::internals::lexicon::{Entry, Lexicon};
use easygist::internals::models::Models;
use std::sync::LazyLock;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::read(Models::embedded().lexicon));

pub fn entry(word: &str) -> Entry {
    LEXICON.get(hash::word(word))
}

/// The frequency of its commonest regular form: "hurtled" is commoner than "hurtle".
pub fn zipf(word: &str, part: easygist::PartOfSpeech) -> f32 {
    let stem = word.strip_suffix('e').unwrap_or(word);
    let forms = match part {
        easygist::PartOfSpeech::Noun => vec![format!("{word}s")],
        easygist::PartOfSpeech::Verb => vec![format!("{stem}ed"), format!("{stem}ing")],
        _ => Vec::new(),
    };
    let own = forms.iter().filter(|form| lemma(form) == word);
    own.map(|form| entry(form).zipf()).fold(entry(word).zipf(), f32::max)
}

pub fn lemma(word: &str) -> String {
    LEXICON.lemma(word)
}

/// A text's words, without names, single letters and contractions.
pub fn ordinary(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character: char| !character.is_alphabetic() && character != '\'');
    let stems = words.filter(|word| !word.ends_with("n't")).filter_map(|word| word.split('\'').next());
    stems.filter(|word| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_lowercase()))
}

fn level_of(word: &str) -> Level {
    Level::nearest(entry(word).difficulty())
}

/// That of its hardest word.
pub fn level(text: &str) -> Level {
    ordinary(text).map(level_of).max().unwrap_or(Level::A1)
}

/// The words above B1.
pub fn hard(text: &str) -> Vec<&str> {
    ordinary(text).filter(|word| level_of(word) > Level::B1).collect()
}

/// Whether a text has a word in any form, or a phrase.
pub fn mentions(text: &str, headword: &str) -> bool {
    if headword.contains([' ', '-']) {
        format!(" {} ", text.replace([',', '(', ')'], " ")).contains(&format!(" {headword} "))
    } else {
        ordinary(text).any(|word| word == headword || lemma(word) == headword)
    }
}
