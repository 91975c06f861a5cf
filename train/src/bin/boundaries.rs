//! Measures sentence splitting against treebanks' boundaries.

use anyhow::Result;
use clap::Parser;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist::internals::text::Corpus;
use easygist_train::{Data, data::byte_offsets};
use regex::Regex;
use serde::Deserialize;

/// F1 of the sentence boundaries inside paragraphs, among those that follow final punctuation.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    #[arg(long, default_value = "dev")]
    split: String,
    /// Print each wrong or missed boundary.
    #[arg(long)]
    errors: bool,
}

#[derive(Deserialize)]
struct Paragraph {
    text: String,
    sentences: Vec<(usize, usize)>,
}

fn main() -> Result<()> {
    let Arguments { data, split, errors } = Arguments::parse();
    let punctuated = Regex::new(r"[.!?…]\W*(\[.*\])?$")?;
    let (mut right, mut wrong) = (0, 0);
    for treebank in ["gum-open", "ewt"] {
        for Paragraph { text, sentences } in data.records(&format!("syntax/{treebank}.boundaries.{split}"))? {
            let Some((_, inner @ [_, ..])) = sentences.split_last() else { continue };
            let offsets = byte_offsets(&text);
            let gold: Vec<_> =
                inner.iter().map(|&(a, b)| (offsets[b], punctuated.is_match(&text[offsets[a]..offsets[b]]))).collect();
            let mut corpus = Corpus::empty(Lexicon::read(Models::embedded().lexicon), text.len());
            corpus.append(text.as_str().into())?;
            let found: Vec<_> =
                corpus.sentences.iter().rev().skip(1).map(|sentence| sentence.span.end as usize).collect();
            let extra = found.iter().filter(|&&end| gold.iter().all(|&(at, _)| at != end)).map(|&end| ("extra", end));
            let (hits, misses): (Vec<_>, Vec<_>) =
                gold.iter().filter(|(_, counts)| *counts).map(|&(end, _)| end).partition(|end| found.contains(end));
            right += hits.len();
            for (fault, at) in extra.chain(misses.into_iter().map(|end| ("missed", end))) {
                wrong += 1;
                if errors {
                    let (from, to) =
                        (text.floor_char_boundary(at.saturating_sub(40)), text.floor_char_boundary(at + 30));
                    println!("{fault:6} {treebank:8} {}‖{}", &text[from..at], &text[at..to]);
                }
            }
        }
    }
    println!("F1 {:.2}: {right} right, {wrong} extra or missed", (200 * right) as f64 / (2 * right + wrong) as f64);
    Ok(())
}
