//! Measures what a reader gets from the default summary: the text's points, and the answer to a question.

use anyhow::Result;
use clap::Parser;
use easygist::{Analysis, Span, SummarizeOptions};
use easygist_train::Data;
use easygist_train::data::byte_offsets;
use easygist_train::key_points::Record;
use easygist_train::statistics::mean;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Measure on the test files, not on those for tuning
    #[arg(long)]
    test: bool,
    #[arg(long)]
    easiness: Option<f32>,
}

#[derive(Deserialize)]
struct Article {
    text: String,
    questions: Vec<Question>,
}

#[derive(Deserialize)]
struct Question {
    question: String,
    spans: Vec<(usize, usize)>,
}

fn spans(analysis: &mut Analysis, options: &SummarizeOptions) -> Result<(Vec<Span>, Option<bool>)> {
    let summary = analysis.summarize(options)?;
    Ok((
        summary.sentences.iter().map(|own| Span { start: own.sentence.start, end: own.sentence.end }).collect(),
        summary.answered,
    ))
}

fn main() -> Result<()> {
    let Arguments { data, test, easiness } = Arguments::parse();
    let mut base = SummarizeOptions::default();
    base.easiness = easiness.unwrap_or(base.easiness);
    let mut by_genre = BTreeMap::<String, Vec<(Record, Vec<usize>)>>::new();
    for record in if test { data.key_points("test")? } else { data.key_points_for_tuning()? } {
        let words = record.text.split_whitespace().count() as f32;
        let options =
            SummarizeOptions { words: Some((4.0 * words.sqrt()).min(words / 3.0).round() as u32), ..base.clone() };
        let chosen = record.covered(&spans(&mut Analysis::new(vec![record.text.as_str().into()])?, &options)?.0);
        for genre in ["All", &record.genre] {
            by_genre.entry(genre.to_owned()).or_default().push((record.clone(), chosen.clone()));
        }
    }
    println!("| Per cent | Texts | Main point | Points made | Filler | Cannot be followed |\n|{}", " --- |".repeat(6));
    by_genre
        .iter()
        .for_each(|(genre, summaries)| println!("| {genre} | {} | {} |", summaries.len(), scores(summaries)));
    questions(&data.records(if test { "questions/onestop-qa.test" } else { "questions/onestop-qa.dev" })?, base)
}

fn scores(summaries: &[(Record, Vec<usize>)]) -> String {
    let has = |chosen: &[usize], any_of: &[usize]| f32::from(any_of.iter().any(|own| chosen.contains(own)));
    let sentences =
        || summaries.iter().flat_map(|(record, chosen)| chosen.iter().map(move |own| (record, chosen, own)));
    let shares = [
        mean(summaries.iter().map(|(record, chosen)| has(chosen, &record.points[0]))),
        mean(summaries.iter().map(|(record, chosen)| mean(record.points.iter().map(|point| has(chosen, point))))),
        mean(sentences().map(|(record, _, own)| f32::from(record.filler.contains(own)))),
        mean(
            sentences()
                .map(|(record, chosen, own)| record.needs.get(own).map_or(0.0, |needs| 1.0 - has(chosen, needs))),
        ),
    ];
    shares.map(|share| format!("{:.1}", 100.0 * share)).join(" | ")
}

/// Each question is also put to the next article, which cannot answer it.
fn questions(articles: &[Article], base: SummarizeOptions) -> Result<()> {
    let mut analyses =
        articles.iter().map(|own| Analysis::new(vec![own.text.as_str().into()])).collect::<Result<Vec<_>, _>>()?;
    let mut outcomes = Vec::new();
    for (number, article) in articles.iter().enumerate() {
        let bytes = byte_offsets(&article.text);
        for Question { question, spans: wanted } in &article.questions {
            let options = SummarizeOptions { sentences: Some(2), query: Some(question.clone()), ..base.clone() };
            let (found, answered) = spans(&mut analyses[number], &options)?;
            let touches = |span: &Span| {
                wanted.iter().any(|&(start, end)| bytes[start] < span.end as usize && bytes[end] > span.start as usize)
            };
            let elsewhere = spans(&mut analyses[(number + 1) % articles.len()], &options)?.1;
            outcomes.push([found.iter().any(touches), answered == Some(false), elsewhere == Some(false)]);
        }
    }
    let [right, refused, refused_elsewhere] =
        [0, 1, 2].map(|kind| 100.0 * mean(outcomes.iter().map(|own| f32::from(own[kind]))));
    println!("{} questions: {right:.1}% answered in two sentences", outcomes.len());
    println!("said to have no answer: {refused:.1}% in their own article, {refused_elsewhere:.1}% in another");
    Ok(())
}
