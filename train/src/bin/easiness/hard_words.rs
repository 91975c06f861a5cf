//! Compares the hard words with those that non-native readers marked in CWI 2018.

use anyhow::Result;
use easygist::Level;
use easygist::internals::annotate::Annotated;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist_train::data::byte_offsets;
use easygist_train::{Data, cefr};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Judgement {
    split: String,
    target: String,
    nonnative_hard: u32,
    start: i32,
    sentence: String,
}

/// Prints F1 for the lower-case single words that two or more of ten readers found hard.
pub fn print(data: &Data, models: Models, split: &str) -> Result<()> {
    let mut by_sentence = BTreeMap::<String, Vec<(usize, bool)>>::new();
    for row in data.table::<Judgement>("words/cwi2018")? {
        if row.split == split && row.start >= 0 && row.target.bytes().all(|letter| letter.is_ascii_lowercase()) {
            let start = byte_offsets(&row.sentence)[row.start as usize];
            by_sentence.entry(row.sentence).or_default().push((start, row.nonnative_hard >= 2));
        }
    }
    // Each word's difficulty, its frequency and whether it was hard.
    let mut words = Vec::new();
    for (text, judged) in by_sentence {
        let corpus = Annotated::new(cefr::corpus(&text, Lexicon::read(models.lexicon))?, models);
        let levels: Vec<_> = (0..corpus.sentences.len())
            .flat_map(|sentence| corpus.sentence(sentence).categories())
            .map(|category| category.difficulty())
            .collect();
        for (start, hard) in judged {
            let token = corpus.tokens.iter().position(|token| token.span.start as usize == start);
            let zipf = token.map_or(f32::MAX, |token| corpus.word(&corpus.tokens[token]).entry.zipf());
            words.push((token.and_then(|token| levels[token]).unwrap_or(1.0), zipf, hard));
        }
    }
    let f1 = |marks: &dyn Fn(f32, f32) -> bool| {
        let marked = words.iter().map(|&(difficulty, zipf, hard)| (marks(difficulty, zipf), hard));
        let (both, either) = marked.fold((0, 0), |(both, either), (marked, hard)| {
            (both + u32::from(marked && hard), either + u32::from(marked) + u32::from(hard))
        });
        200.0 * f64::from(both) / f64::from(either)
    };
    let by_level = [Level::A1, Level::A2, Level::B1, Level::B2]
        .map(|level| format!("{level:?} {:.1}", f1(&|difficulty, _| difficulty >= level.limit())));
    let by_frequency = (24..48u8).map(|eighths| f1(&|_, zipf| zipf < f32::from(eighths) / 8.0)).fold(0.0, f64::max);
    println!(
        "hard words, F1 on CWI {split} by reader: {}; best frequency threshold {by_frequency:.1}",
        by_level.join(", ")
    );
    Ok(())
}
