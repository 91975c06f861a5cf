//! Sentences and texts that people have given a CEFR level.

use crate::Data;
use anyhow::Result;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::text::Corpus;
use regex::Regex;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
pub struct Rated {
    pub text: String,
    /// From 1 (A1) to 6 (C2).
    pub cefr: f32,
}

/// Each item of `easiness/NAME`, read as a text of its own, with its level.
pub fn sentences(data: &Data, name: &str, lexicon: Lexicon) -> Result<Vec<(Corpus, f32)>> {
    let read = |Rated { text, cefr }| Ok((corpus(&typed(&text), lexicon)?, cefr));
    data.records(&format!("easiness/{name}"))?.into_iter().map(read).collect()
}

/// Tokenized text, "cake , tea .", as it would be typed.
pub fn typed(tokenized: &str) -> String {
    static LOOSE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r" ([,.;:!?%)]|''|'(?:s|re|ve|ll|d|m)\b|n't\b)|([($]|``) ").expect("a valid pattern")
    });
    LOOSE.replace_all(tokenized, "$1$2").into_owned()
}

/// A text as read with no check of its language.
pub fn corpus(text: &str, lexicon: Lexicon) -> Result<Corpus> {
    let mut corpus = Corpus::empty(lexicon, text.len());
    corpus.append(text.into())?;
    Ok(corpus)
}
