//! Trains the junk model, measures it on what it has not seen, or shows what it marks in a text.

mod fit;
mod pages;
mod templates;

use anyhow::Result;
use clap::Parser;
use easygist::internals::models::Models;
use easygist::internals::text::{BlockKind, Junk};
use easygist_train::{Data, progress, write_model};
use fit::Examples;
use pages::{Article, Genre, Typesetter};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use std::path::PathBuf;
use templates::{Template, Writer};

type Random = rand::rngs::Xoshiro256PlusPlus;

const PAGES_OF_EACH_GENRE: usize = 5000;
/// Ordinary prose is plentiful and mostly easy, so only this share of a page's is learned from.
const PROSE_SHARE: f64 = 0.4;
const PAGES_OF_EACH_HARD_ARTICLE: usize = 250;
/// One in this many templates, hard paragraphs and articles is held out for measuring.
const FOLDS: usize = 5;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Train without a fifth of the lines and articles, and measure on that fifth; write no model
    #[arg(long, value_name = "0-4", value_parser = clap::value_parser!(u8).range(0..FOLDS as i64))]
    hold_out: Option<u8>,
    /// With --hold-out, list each mistake
    #[arg(long)]
    mistakes: bool,
    /// Print the sentences of text files with what the built-in model makes of them; train nothing
    #[arg(long, value_name = "FILE", num_args = 1..)]
    show: Vec<PathBuf>,
}

/// What pages are made from.
struct Material {
    genres: Vec<Genre>,
    hard_articles: Vec<Article>,
    templates: Vec<Template>,
}

fn main() -> Result<()> {
    let Arguments { data, hold_out, mistakes, show } = Arguments::parse();
    if !show.is_empty() {
        return show.iter().try_for_each(show_marks);
    }
    let titles = data.summaries("scitldr-train")?.into_iter().filter_map(|record| record.title).collect();
    let mut material = Material {
        genres: pages::genres(&data)?,
        hard_articles: templates::hard_articles(),
        templates: templates::templates(),
    };
    let writer = Writer::new(titles, pages::names(&material.genres));
    let held_out = hold_out.map(|fold| material.split_off(fold.into()));
    let mut random = Random::seed_from_u64(1);
    let model = train(&material, &writer, &mut random);
    match held_out {
        Some(held_out) => measure(model, &held_out, &writer, mistakes, &mut random),
        None => write_model("junk", model)?,
    }
    Ok(())
}

impl Material {
    fn split_off(&mut self, fold: usize) -> Self {
        fn take<T>(all: &mut Vec<T>, fold: usize) -> Vec<T> {
            let mut folds = (0..FOLDS).cycle();
            all.extract_if(.., |_| folds.next() == Some(fold)).collect()
        }
        let take_genre = |genre: &mut Genre| Genre { name: genre.name, articles: take(&mut genre.articles, fold) };
        Self {
            genres: self.genres.iter_mut().map(take_genre).collect(),
            hard_articles: self.hard_articles.iter_mut().map(|article| take(article, fold)).collect(),
            templates: take(&mut self.templates, fold),
        }
    }
}

fn train(material: &Material, writer: &Writer, random: &mut Random) -> &'static [u8] {
    let decoys = material.hard_articles.concat();
    let templates: Vec<_> =
        material.templates.iter().flat_map(|&template| vec![template; template.frequency()]).collect();
    let typesetter = Typesetter { writer, templates: &templates, decoys: &decoys };
    let mut examples = Examples::new();
    for genre in progress("pages", material.genres.len()).wrap_iter(material.genres.iter()) {
        for _ in 0..PAGES_OF_EACH_GENRE {
            let article = genre.articles.choose(random).expect("a genre has articles");
            examples.add_page(&typesetter.page(article, 0.25, random), PROSE_SHARE, random);
        }
    }
    for article in &material.hard_articles {
        for _ in 0..PAGES_OF_EACH_HARD_ARTICLE {
            examples.add_page(&typesetter.page(article, 0.25, random), PROSE_SHARE, random);
        }
    }
    println!(
        "{} examples, from {} templates and {} hard paragraphs",
        examples.len(),
        material.templates.len(),
        decoys.len()
    );
    examples.fit(random)
}

fn measure(model: &'static [u8], held_out: &Material, writer: &Writer, list_mistakes: bool, random: &mut Random) {
    let marked = |text: &str| {
        let mut corpus = pages::read(text);
        corpus.mark_junk(model);
        corpus
    };
    let report = |what: &str, mistakes: &[String], all: usize| {
        println!("{what}: {} of {all}, {:.2}%", mistakes.len(), 100.0 * mistakes.len() as f64 / all as f64);
        mistakes.iter().filter(|_| list_mistakes).for_each(|mistake| println!("    {mistake}"));
    };

    // The held-out hard paragraphs are measured inside their whole articles.
    let hard = Genre { name: "hard paragraphs", articles: templates::hard_articles() };
    let unseen = held_out.hard_articles.concat();
    for genre in held_out.genres.iter().chain([&hard]) {
        let (mut alarms, mut all) = (Vec::new(), 0);
        for corpus in genre.articles.iter().map(|article| marked(&article.join("\n\n"))) {
            for (index, sentence) in corpus.sentences.iter().enumerate() {
                let shown = corpus.shown(index);
                let is_sentence = sentence.words >= 4 && shown.trim_end_matches(['"', '”']).ends_with(['.', '?', '!']);
                if is_sentence && (genre.name != hard.name || unseen.iter().any(|line| line.contains(&shown))) {
                    let is_alarm = |junk: &Junk| !matches!(junk, Junk::Duplicate | Junk::Heading);
                    alarms.extend(sentence.junk.filter(is_alarm).map(|junk| format!("{junk:?}: {shown}")));
                    all += 1;
                }
            }
        }
        report(&format!("sentences marked in {}", genre.name), &alarms, all);
    }

    let news = &held_out.genres[0].articles;
    for kind in easygist::internals::text::junk::model::KINDS {
        let templates: Vec<_> = held_out.templates.iter().copied().filter(|template| template.kind == kind).collect();
        let typesetter = Typesetter { writer, templates: &templates, decoys: &[] };
        let (mut misses, mut all) = (Vec::new(), 0);
        for page in news.iter().cycle().take(300).map(|article| typesetter.page(article, 0.1, random)) {
            let corpus = marked(&page.text);
            let is_left = |line: &std::ops::Range<usize>| {
                corpus.prose().any(|sentence| line.contains(&(corpus.sentences[sentence].span.start as usize)))
            };
            misses.extend(
                page.junk.iter().filter(|(line, _)| is_left(line)).map(|(line, _)| page.text[line.clone()].to_owned()),
            );
            all += page.junk.len();
        }
        misses.sort();
        report(&format!("unseen {kind:?} lines missed, wholly or in part"), &misses, all);
    }
}

fn show_marks(path: &PathBuf) -> Result<()> {
    let mut corpus = pages::read(&std::fs::read_to_string(path)?);
    corpus.mark_junk(Models::embedded().junk);
    for (index, sentence) in corpus.sentences.iter().enumerate() {
        let mark = match (sentence.junk, corpus.kind_of(index)) {
            (Some(junk), _) => format!("{junk:?}"),
            (None, BlockKind::Item) => "item".to_owned(),
            (None, _) => "prose".to_owned(),
        };
        println!("{}\t{mark}\t{}", sentence.block, corpus.shown(index));
    }
    Ok(())
}
