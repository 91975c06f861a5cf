//! Sentences and texts that people have given a CEFR level.

use crate::Data;
use anyhow::Result;
use easygist::lexicon::Lexicon;
use easygist::text::Corpus;
use regex::Regex;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Rated {
    pub text: String,
    /// From 1 (A1) to 6 (C2).
    pub cefr: f32,
}

/// Each item of `easiness/NAME`, read as a text of its own, with its level.
pub fn sentences(data: &Data, name: &str, lexicon: Lexicon) -> Result<Vec<(Corpus, f32)>> {
    // CEFR-SP is tokenized: "cake , tea ."
    let loose = Regex::new(r" ([,.;:!?%)]|'s\b|n't\b)|([($]) ")?;
    let read = |Rated { text, cefr }| Ok((corpus(&loose.replace_all(&text, "$1$2"), lexicon)?, cefr));
    data.records(&format!("easiness/{name}"))?.into_iter().map(read).collect()
}

/// A text as read with no check of its language.
pub fn corpus(text: &str, lexicon: Lexicon) -> Result<Corpus> {
    let mut corpus = Corpus::empty(lexicon, text.len());
    corpus.append(text.into())?;
    Ok(corpus)
}
