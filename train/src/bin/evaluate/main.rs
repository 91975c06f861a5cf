//! Measures summaries by ROUGE, and by how many of their words are hard.

mod baselines;
mod syllabus;

use anyhow::Result;
use clap::Parser;
use easygist::internals::Inspect;
use easygist::internals::model_file;
use easygist::internals::models::Models;
use easygist::internals::select::{Budget, Size};
use easygist::{Analysis, SummarizeOptions};
use easygist_train::rouge::Scores;
use easygist_train::summaries::Record;
use easygist_train::{Data, benchmarks};
use rayon::prelude::*;
use std::path::PathBuf;
use syllabus::Syllabus;

const TEST: [&str; 7] =
    ["duc2004", "duc2007", "duc2001-single-test", "cnn-test", "multinews-test", "wikipedia-test", "scisummnet-test"];
const TUNING: [&str; 9] = [
    "tac2010",
    "duc2003",
    "duc2006",
    "duc2002-single",
    "cnn-val",
    "wikipedia-train",
    "scisummnet-train",
    "squality-val",
    "gum-train",
];

/// Prints a Markdown table of ROUGE-1 / ROUGE-2, with a row for each method and easiness.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Measure on the records that are kept for tuning, not on the test corpora
    #[arg(long)]
    tuning: bool,
    #[arg(long, value_delimiter = ',')]
    corpora: Vec<String>,
    /// Any of lead, sumy, coverage, hybhsum, centroid and graph
    #[arg(long, value_delimiter = ',', default_value = "lead,centroid,graph,hybhsum,coverage")]
    methods: Vec<String>,
    /// Each value above 0 adds a row with the change in hard words (above B1) and in ROUGE-1
    #[arg(long, value_delimiter = ',')]
    easiness: Vec<f32>,
    /// Ask for so many sentences, not for each corpus's usual words
    #[arg(long)]
    sentences: Option<u32>,
    /// A model for coverage in place of the embedded one
    #[arg(long)]
    coverage: Option<PathBuf>,
    /// A Python that has sumy
    #[arg(long, default_value = "python3")]
    python: PathBuf,
}

struct Benchmark {
    name: String,
    records: Vec<Record>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut models = Models::embedded();
    if let Some(path) = &arguments.coverage {
        models.coverage = model_file::leak(&std::fs::read(path)?);
    }
    let syllabus = Syllabus::read(&arguments.data)?;
    let usual = if arguments.tuning { &TUNING[..] } else { &TEST[..] }.iter().map(|&name| name.to_owned());
    let names = if arguments.corpora.is_empty() { usual.collect() } else { arguments.corpora.clone() };
    let read = |name: &String| {
        let mut records = arguments.data.summaries(name)?;
        records.drain(..if arguments.tuning { benchmarks::tuning_start(name, records.len()) } else { 0 });
        Ok(Benchmark { name: name.clone(), records })
    };
    let benchmarks = names.par_iter().map(read).collect::<Result<Vec<_>>>()?;
    println!("| ROUGE-1 / -2 | {} | Mean |\n|{}", names.join(" | "), " --- |".repeat(names.len() + 2));
    for method in &arguments.methods {
        let row = |easiness: f32| {
            let measure = |benchmark| measure(benchmark, method, easiness, &arguments, models, &syllabus);
            benchmarks.iter().map(measure).collect::<Result<Vec<_>>>()
        };
        let plain = row(0.0)?;
        let mut scores: Vec<Scores> = plain.iter().map(|&(scores, _)| scores).collect();
        scores.push(Scores::mean(&scores));
        let cells: Vec<String> =
            scores.iter().map(|scores| format!("{:.2} / {:.2}", scores.rouge1, scores.rouge2)).collect();
        println!("| {method} | {} |", cells.join(" | "));
        for &easiness in &arguments.easiness {
            let cell = |((before, hard_before), (after, hard_after)): (&(Scores, f64), (Scores, f64))| {
                format!(
                    "{:.0}% fewer, {:.1}% kept",
                    100.0 * (1.0 - hard_after / hard_before),
                    100.0 * after.rouge1 / before.rouge1
                )
            };
            println!(
                "| at easiness {easiness} | {} | |",
                plain.iter().zip(row(easiness)?).map(cell).collect::<Vec<_>>().join(" | ")
            );
        }
    }
    Ok(())
}

/// Mean ROUGE, and the share of the summaries' words that are hard.
fn measure(
    benchmark: &Benchmark,
    method: &str,
    easiness: f32,
    arguments: &Arguments,
    models: Models,
    syllabus: &Syllabus,
) -> Result<(Scores, f64)> {
    let (Benchmark { name, records }, sentences) = (benchmark, arguments.sentences);
    let words = benchmarks::setting(name).0;
    let budget = sentences.map_or(Budget::Words(words), Budget::Sentences);
    let mut analyses = records
        .par_iter()
        .map(|record| Ok(Analysis::with_models(record.input(), models)?))
        .collect::<Result<Vec<_>>>()?;
    let chosen: Vec<Vec<usize>> = match method {
        "lead" => analyses.iter().map(|analysis| baselines::lead(analysis.text(), budget)).collect(),
        "sumy" => baselines::sumy(&analyses, budget, &arguments.python)?,
        _ => {
            let (method, words) = (serde_json::from_value(method.into())?, sentences.is_none().then_some(words));
            let choose = |(analysis, record): (&mut Analysis, &Record)| {
                let options = SummarizeOptions {
                    words,
                    sentences,
                    method,
                    easiness,
                    query: record.query(),
                    ..Default::default()
                };
                Ok(analysis.choose(&options)?.into_iter().map(|(sentence, _)| sentence).collect())
            };
            analyses.par_iter_mut().zip(records).map(choose).collect::<Result<_>>()?
        }
    };
    let (mut scores, mut hard, mut all) = (Vec::new(), 0, 0);
    for ((corpus, record), chosen) in analyses.iter().map(Analysis::text).zip(records).zip(chosen) {
        let text = chosen.iter().map(|&sentence| corpus.shown(sentence)).collect::<Vec<_>>().join(" ");
        scores.push(benchmarks::score(name, record, &text));
        hard += chosen.iter().map(|&sentence| syllabus.hard_words(corpus, sentence)).sum::<usize>();
        all += Size::of(corpus, chosen).words;
    }
    Ok((Scores::mean(&scores), hard as f64 / f64::from(all)))
}
