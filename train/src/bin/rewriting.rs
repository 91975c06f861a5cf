//! Draws rewritten sentences for a blind reading, and measures the level of summaries with and without rewriting.

use anyhow::Result;
use clap::Parser;
use easygist::{Analysis, Dictionary, EasinessOptions, Level, Sentence, SimplifyOptions, SummarizeOptions};
use easygist_train::Data;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::Deserialize;
use serde_json::json;
use std::path::PathBuf;

/// The texts are dealt into this many folds, so that each reading can have texts that nobody has looked at.
const FOLDS: usize = 8;
/// No text gives more of a sample's sentences than this in each mode.
const MOST_FROM_A_TEXT: usize = 4;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// The English dictionary, as the build leaves it
    #[arg(long, default_value = "pkg/packs/en.pack")]
    pack: PathBuf,
    /// Which eighth of the texts to use, from 0
    #[arg(long)]
    fold: usize,
    /// At most so many texts of each genre
    #[arg(long, default_value_t = 24)]
    texts: usize,
    /// How many changed sentences to draw. With 0, all are written, in the order of the texts
    #[arg(long, default_value_t = 300)]
    count: usize,
    /// Writes NAME.txt for the judge, and NAME.key.json with each sentence's edits
    #[arg(long, value_name = "NAME")]
    out: String,
}

struct Item {
    genre: &'static str,
    mode: &'static str,
    context: String,
    original: String,
    rewritten: String,
    edits: Vec<serde_json::Value>,
}

fn genres(data: &Data) -> Result<Vec<(&'static str, Vec<String>)>> {
    #[derive(Deserialize)]
    struct Article {
        text: String,
        rank: u8,
    }
    let articles: Vec<Article> = data.records("easiness/onestop.docs")?;
    let mut genres = vec![("features", articles.into_iter().filter(|own| own.rank == 3).map(|own| own.text).collect())];
    let corpora = [
        ("news", "cnn-val"),
        ("encyclopedia", "wikipedia-train"),
        ("textbooks", "openstax.train"),
        ("stories", "shortstories"),
    ];
    for (genre, corpus) in corpora {
        genres.push((
            genre,
            data.first_summaries(corpus, 512)?.into_iter().flat_map(|record| record.documents).collect(),
        ));
    }
    Ok(genres)
}

fn main() -> Result<()> {
    let Arguments { data, pack, fold, texts, count, out } = Arguments::parse();
    let dictionary = Dictionary::read(&std::fs::read(pack)?)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(fold as u64);
    let (genres, mut items) = (genres(&data)?, Vec::new());
    println!("| Genre | Texts | Sentences changed, % | Summaries at B1 or easier, % | With `simplify`, % |");
    for (genre, all) in &genres {
        let (mut modes, mut tally) = ([Vec::new(), Vec::new()], [0usize; 5]);
        for text in all.iter().skip(fold).step_by(FOLDS).take(texts) {
            let Ok(mut analysis) = Analysis::new(vec![text.as_str().into()]) else { continue };
            let originals = analysis.score_easiness(&EasinessOptions::default()).sentences;
            let [plain, easier] = [false, true].map(|simplify| {
                analysis.summarize_with(Some(&dictionary), &SummarizeOptions { simplify, ..Default::default() })
            });
            let (plain, easier) = (plain?, easier?);
            if std::env::var("DUMP").is_ok() {
                eprintln!("{}", json!({"g": genre, "plain": plain.text, "easy": easier.text}));
            }
            let whole = analysis.simplify(&dictionary, &SimplifyOptions::default())?.sentences;
            let summary = easier.sentences.into_iter().map(|chosen| chosen.sentence).collect();
            let mut found = [("simplify", whole), ("summarize", summary)].map(|(mode, sentences)| {
                sentences
                    .iter()
                    .filter_map(|sentence| item(genre, mode, text, &originals, sentence))
                    .collect::<Vec<_>>()
            });
            let suits = |level: Option<Level>| usize::from(level <= Some(Level::B1));
            let counts = [
                1,
                originals.iter().filter(|own| own.prose).count(),
                found[0].len(),
                suits(plain.level),
                suits(easier.level),
            ];
            tally.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            for (mode, found) in modes.iter_mut().zip(&mut found) {
                if count > 0 {
                    found.shuffle(&mut random);
                    found.truncate(MOST_FROM_A_TEXT);
                }
                mode.append(found);
            }
        }
        let [texts, sentences, changed, before, after] = tally;
        let percent = |part: usize, whole: usize| (100.0 * part as f64 / whole as f64).round();
        println!(
            "| {genre} | {texts} | {} | {} | {} |",
            percent(changed, sentences),
            percent(before, texts),
            percent(after, texts)
        );
        let [mut whole, mut summary] = modes;
        if count > 0 {
            whole.shuffle(&mut random);
            summary.shuffle(&mut random);
            summary.truncate(count / genres.len() / 2);
            whole.retain(|own| summary.iter().all(|other| other.original != own.original));
            whole.truncate(count / genres.len() - summary.len());
        }
        items.extend(whole.into_iter().chain(summary));
    }
    if count > 0 {
        items.shuffle(&mut random);
    }
    write(&out, &items)
}

fn item(
    genre: &'static str,
    mode: &'static str,
    text: &str,
    originals: &[Sentence],
    sentence: &Sentence,
) -> Option<Item> {
    let index = sentence.index as usize;
    let edits = sentence.edits.as_ref().filter(|edits| !edits.is_empty())?.iter();
    Some(Item {
        genre,
        mode,
        context: originals[..index].last().map_or_else(String::new, |previous| previous.text.clone()),
        original: originals[index].text.clone(),
        rewritten: sentence.text.clone(),
        edits: edits
            .map(|edit| json!({ "kind": edit.kind, "old": text[edit.span().range()], "new": edit.text }))
            .collect(),
    })
}

fn write(name: &str, items: &[Item]) -> Result<()> {
    let (mut sheet, mut key) = (String::new(), Vec::new());
    for (number, Item { genre, mode, context, original, rewritten, edits }) in (1..).zip(items) {
        sheet += &format!("{number}.\nCONTEXT: {context}\nORIGINAL: {original}\nREWRITTEN: {rewritten}\n\n");
        key.push(json!({ "number": number, "genre": genre, "mode": mode, "edits": edits }));
    }
    std::fs::write(format!("{name}.txt"), sheet)?;
    Ok(std::fs::write(format!("{name}.key.json"), serde_json::to_string_pretty(&key)?)?)
}
