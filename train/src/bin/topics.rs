//! Measures how well the outline's topics agree with the sections of Wikipedia's articles, or prints a text's outline.

use anyhow::Result;
use clap::Parser;
use easygist::internals::Inspect;
use easygist::internals::text::{BlockKind, Corpus};
use easygist::{Analysis, Document, Topic, TopicOptions};
use easygist_train::statistics::mean;
use easygist_train::{Data, progress};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Articles with fewer sections are left out.
const FEWEST_SECTIONS: usize = 3;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    #[arg(long, default_value = "wikipedia-test")]
    corpus: String,
    /// Read no more articles than this
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    limit: usize,
    /// Print the outlines of these text files instead
    #[arg(long, num_args = 1..)]
    show: Vec<PathBuf>,
}

/// A group's number for each prose sentence.
type Partition = Vec<usize>;

const ROWS: [&str; 6] = [
    "outline",
    "outline, headings removed",
    "  its sentences shuffled",
    "  its paragraphs shuffled",
    "  equal runs of sentences",
    "sampler's tree, 200 sweeps",
];

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    for path in &arguments.show {
        let analysis = Analysis::new(vec![std::fs::read_to_string(path)?.into()])?;
        show(analysis.text(), &analysis.topics(&TopicOptions::default())?, 0);
    }
    if !arguments.show.is_empty() {
        return Ok(());
    }
    let records = arguments.data.first_summaries(&arguments.corpus, arguments.limit)?;
    let mut articles = Vec::new();
    for record in progress("Articles", records.len()).wrap_iter(records.iter()) {
        articles.extend(measure(record.input())?);
    }
    println!("{} articles: adjusted Rand index, normalized mutual information, leaves", articles.len());
    for (row, name) in ROWS.iter().enumerate() {
        let [rand, information, leaves] = [0, 1, 2].map(|column| mean(articles.iter().map(|rows| rows[row][column])));
        println!("{name:28} {rand:6.3} {information:6.3} {leaves:5.1}");
    }
    Ok(())
}

fn show(corpus: &Corpus, topic: &Topic, indent: usize) {
    let best = topic.best.map_or("", |best| &corpus.sources[0].text[best.start as usize..best.end as usize]);
    println!("{:indent$}{:3.0}% {}\n{:indent$}       {best}", "", 100.0 * topic.share, topic.words.join(", "), "");
    topic.children.iter().for_each(|child| show(corpus, child, indent + 4));
}

/// The agreement of each of [`ROWS`] with the article's sections.
fn measure(documents: Vec<Document>) -> Result<Option<[[f64; 3]; ROWS.len()]>> {
    let Ok(whole) = Analysis::new(documents) else { return Ok(None) };
    let corpus = whole.text();
    let headings: Vec<usize> =
        (0..corpus.sentences.len()).filter(|&s| corpus.kind_of(s) == BlockKind::Heading).collect();
    let section_at = |offset: u32| headings.partition_point(|&heading| corpus.sentences[heading].span.start < offset);
    let sections = |corpus: &Corpus| corpus.prose().map(|s| section_at(corpus.sentences[s].span.start)).collect();
    let whole_sections: Partition = sections(corpus);
    if sizes(&whole_sections).len() < FEWEST_SECTIONS {
        return Ok(None);
    }
    // Spaces keep every offset as it was.
    let mut text = corpus.sources[0].text.clone();
    for span in headings.iter().map(|&heading| corpus.sentences[heading].span.range()) {
        text.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    let bare = Analysis::new(vec![text.into()])?;
    let outline = leaves(&bare, None)?;

    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut by_sentence = outline.clone();
    by_sentence.shuffle(&mut random);
    let blocks: Vec<u32> = bare.text().prose().map(|sentence| bare.text().sentences[sentence].block).collect();
    let paragraphs: Vec<usize> = blocks.chunk_by(|a, b| a == b).map(<[u32]>::len).collect();
    let mut topics: Vec<usize> =
        (0..blocks.len()).filter(|&s| s == 0 || blocks[s] != blocks[s - 1]).map(|s| outline[s]).collect();
    topics.shuffle(&mut random);
    let by_paragraph = topics.into_iter().zip(paragraphs).flat_map(|(topic, length)| vec![topic; length]).collect();
    let count = sizes(&outline).len();
    let runs = (0..outline.len()).map(|sentence| sentence * count / outline.len()).collect();

    let bare_sections = sections(bare.text());
    let [outline, by_sentence, by_paragraph, runs, own] =
        [outline, by_sentence, by_paragraph, runs, leaves(&bare, Some(200))?]
            .map(|topics| agreement(&topics, &bare_sections));
    Ok(Some([agreement(&leaves(&whole, None)?, &whole_sections), outline, by_sentence, by_paragraph, runs, own]))
}

fn leaves(analysis: &Analysis, iterations: Option<u32>) -> Result<Partition> {
    let mut waiting = vec![analysis.topics(&TopicOptions { iterations, ..TopicOptions::default() })?];
    let mut by_span = BTreeMap::new();
    while let Some(topic) = waiting.pop() {
        let leaf = by_span.len();
        by_span.extend(topic.sentences.iter().map(|&span| (span, leaf)));
        waiting.extend(topic.children);
    }
    Ok(by_span.into_values().collect())
}

fn sizes<T: Ord>(members: impl IntoIterator<Item = T>) -> Vec<f64> {
    let mut counts = BTreeMap::new();
    members.into_iter().for_each(|group| *counts.entry(group).or_insert(0.0) += 1.0);
    counts.into_values().collect()
}

/// The adjusted Rand index, the mutual information over the mean entropy, and the number of topics.
fn agreement(topics: &Partition, sections: &Partition) -> [f64; 3] {
    let total = topics.len() as f64;
    let groups = [sizes(topics), sizes(sections), sizes(topics.iter().zip(sections))];
    let [a, b, both] = groups.each_ref().map(|sizes| sizes.iter().map(|size| size * (size - 1.0)).sum::<f64>());
    let by_chance = a * b / (total * (total - 1.0));
    let rand = (both - by_chance) / ((a + b) / 2.0 - by_chance);
    let [a, b, both] = groups.each_ref().map(|sizes| sizes.iter().map(|size| size * (total / size).ln()).sum::<f64>());
    [rand, 2.0 * (a + b - both) / (a + b), groups[0].len() as f64]
}
