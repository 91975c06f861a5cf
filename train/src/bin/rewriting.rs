//! Measures easier words: the level of summaries with and without them, and sentences drawn for a blind reading.

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use easygist::{Analysis, Dictionary, EasinessOptions, EditKind, Level, Sentence, SimplifyOptions, SummarizeOptions};
use easygist_train::Data;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::Deserialize;
use std::path::PathBuf;

/// The texts are dealt into this many folds, so that each reading can have texts that nobody has looked at.
const FOLDS: usize = 8;
const TEXTS_OF_A_GENRE: usize = 24;
/// A reading has so many sentences of each genre, up to half of them from summaries.
const ITEMS_OF_A_GENRE: usize = 60;
/// No text gives more of them than this, from its summary or from the whole.
const MOST_FROM_A_TEXT: usize = 4;
const KINDS: [EditKind; 4] = [EditKind::Split, EditKind::Replace, EditKind::Delete, EditKind::Name];

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// The English dictionary, as the build leaves it
    #[arg(long, default_value = "pkg/packs/en.pack")]
    pack: PathBuf,
    /// Which eighths of the texts to use, from 0
    #[arg(long, value_delimiter = ',', required = true)]
    folds: Vec<usize>,
    /// Take later texts, from the corpora that have more
    #[arg(long)]
    later: bool,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Prints the share of summaries that a B1 reader can read
    Levels,
    /// Prints 300 changed sentences for a judge
    Draw,
    /// Counts the judge's answers to the same draw, by kind of edit. A line is "NUMBER CORRECT TRUE EASIER", with y or n
    Count { verdicts: PathBuf },
}

type Genres = Vec<(&'static str, Vec<String>)>;

struct Item {
    /// The text just before it.
    context: String,
    original: String,
    rewritten: String,
    kinds: Vec<EditKind>,
}

fn genres(data: &Data, folds: &[usize], later: bool) -> Result<Genres> {
    #[derive(Deserialize)]
    struct Article {
        text: String,
        rank: u8,
    }
    let articles: Vec<Article> = data.records("easiness/onestop.docs")?;
    let mut genres: Genres =
        vec![("features", articles.into_iter().filter(|own| own.rank == 3).map(|own| own.text).collect())];
    let corpora = [
        ("news", "cnn-val"),
        ("encyclopedia", "wikipedia-train"),
        ("textbooks", "openstax.train"),
        ("stories", "shortstories"),
    ];
    for (genre, corpus) in corpora {
        let (records, count) = (data.first_summaries(corpus, 2 * FOLDS * TEXTS_OF_A_GENRE)?, FOLDS * TEXTS_OF_A_GENRE);
        let skipped = if later && records.len() == 2 * count { count } else { 0 };
        genres
            .push((genre, records.into_iter().skip(skipped).take(count).flat_map(|record| record.documents).collect()));
    }
    for (_, texts) in &mut genres {
        *texts = folds.iter().flat_map(|&fold| texts.iter().skip(fold).step_by(FOLDS)).cloned().collect();
    }
    Ok(genres)
}

fn analyses(texts: &[String]) -> impl Iterator<Item = Analysis> {
    texts.iter().filter_map(|text| Analysis::new(vec![text.as_str().into()]).ok())
}

fn levels(genres: &Genres, dictionary: &Dictionary) -> Result<()> {
    println!("| Genre | Texts | Verbatim | Easier words | Verbatim, `easiness: 1` | Easier words, `easiness: 1` |");
    let usual = SummarizeOptions::default().easiness;
    for (genre, texts) in genres {
        let (mut count, mut suiting) = (0, [0; 4]);
        for mut analysis in analyses(texts) {
            count += 1;
            for (sum, (easiness, simplify)) in
                suiting.iter_mut().zip([(usual, false), (usual, true), (1.0, false), (1.0, true)])
            {
                let options = SummarizeOptions { easiness, simplify, ..Default::default() };
                *sum += u32::from(analysis.summarize_with(Some(dictionary), &options)?.level <= Some(Level::B1));
            }
        }
        let shares = suiting.map(|sum| format!("{:.0}", 100.0 * f64::from(sum) / f64::from(count)));
        println!("| {genre} | {count} | {} |", shares.join(" | "));
    }
    Ok(())
}

fn draw(genres: &Genres, dictionary: &Dictionary) -> Result<Vec<Item>> {
    let (mut random, mut items) = (Xoshiro256PlusPlus::seed_from_u64(0), Vec::new());
    for (_, texts) in genres {
        let (mut of_summaries, mut of_wholes) = (Vec::new(), Vec::new());
        for mut analysis in analyses(texts) {
            let originals = analysis.score_easiness(&EasinessOptions::default()).sentences;
            let options = SummarizeOptions { simplify: true, ..Default::default() };
            let summary = analysis.summarize_with(Some(dictionary), &options)?.sentences;
            let summary = summary.into_iter().map(|chosen| chosen.sentence).collect();
            let whole = analysis.simplify(dictionary, &SimplifyOptions::default())?.sentences;
            for (pool, sentences) in [(&mut of_summaries, summary), (&mut of_wholes, whole)] {
                let mut found: Vec<Item> = sentences.iter().filter_map(|sentence| item(&originals, sentence)).collect();
                found.shuffle(&mut random);
                pool.extend(found.into_iter().take(MOST_FROM_A_TEXT));
            }
        }
        of_summaries.shuffle(&mut random);
        of_summaries.truncate(ITEMS_OF_A_GENRE / 2);
        of_wholes.shuffle(&mut random);
        of_wholes.retain(|own| of_summaries.iter().all(|other| other.original != own.original));
        items.extend(of_summaries.into_iter().chain(of_wholes).take(ITEMS_OF_A_GENRE));
    }
    items.shuffle(&mut random);
    Ok(items)
}

fn item(originals: &[Sentence], sentence: &Sentence) -> Option<Item> {
    let (index, edits) = (sentence.index as usize, sentence.edits.as_ref()?);
    edits.iter().find(|edit| edit.kind != EditKind::Mend)?;
    // The capital after a deleted opening parts nothing.
    let kinds = edits.iter().filter(|edit| edit.kind != EditKind::Split || edit.text.contains(' '));
    let context: Vec<&str> = originals[index.saturating_sub(2)..index].iter().map(|own| own.text.as_str()).collect();
    // A name may come from anywhere earlier.
    let introduction = edits
        .iter()
        .filter(|edit| edit.kind == EditKind::Name)
        .find_map(|edit| originals[..index.saturating_sub(2)].iter().find(|own| own.text.contains(&*edit.text)));
    Some(Item {
        context: introduction.map(|own| format!("{} … ", own.text)).unwrap_or_default() + &context.join(" "),
        original: originals[index].text.clone(),
        rewritten: sentence.text.clone(),
        kinds: kinds.map(|edit| edit.kind).collect(),
    })
}

fn count(items: &[Item], verdicts: &str) -> Result<()> {
    let mut answers = vec![None; items.len()];
    for line in verdicts.lines().filter(|line| !line.trim().is_empty()) {
        let mut fields = line.split_whitespace();
        let number = fields.next().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let place =
            number.and_then(|number| answers.get_mut(number)).with_context(|| format!("no such item: {line}"))?;
        *place = Some([(); 3].map(|()| fields.next().is_some_and(|answer| answer.eq_ignore_ascii_case("y"))));
    }
    let answers: Vec<[bool; 3]> = answers.into_iter().flatten().collect();
    ensure!(answers.len() == items.len(), "only {} of the {} items have a verdict", answers.len(), items.len());
    println!("| Edit | Sentences | Correct English | True | Easier |");
    for kind in KINDS.map(Some).into_iter().chain([None]) {
        let own = items.iter().zip(&answers).filter(|(item, _)| kind.is_none_or(|kind| item.kinds.contains(&kind)));
        let [correct, faithful, easier] =
            [0, 1, 2].map(|question| own.clone().filter(|(_, own)| own[question]).count());
        let name = kind.map_or("Any".to_owned(), |kind| format!("{kind:?}"));
        println!("| {name} | {} | {correct} | {faithful} | {easier} |", own.count());
    }
    Ok(())
}

fn main() -> Result<()> {
    let Arguments { data, pack, folds, later, task } = Arguments::parse();
    let (genres, dictionary) = (genres(&data, &folds, later)?, Dictionary::read(&std::fs::read(pack)?)?);
    match task {
        Task::Levels => levels(&genres, &dictionary),
        Task::Count { verdicts } => count(&draw(&genres, &dictionary)?, &std::fs::read_to_string(verdicts)?),
        Task::Draw => {
            for (number, Item { context, original, rewritten, .. }) in (1..).zip(draw(&genres, &dictionary)?) {
                println!("{number}.\nCONTEXT: {context}\nORIGINAL: {original}\nREWRITTEN: {rewritten}\n");
            }
            Ok(())
        }
    }
}
