//! Trains HybHSum: targets from a topic model of each cluster with its summaries, a regression onto them, and the
//! overlap threshold. With a switch for one of the paper's comparisons it only reports, and writes no model.

mod evaluation;
mod flat_lda;
mod similarity;
mod targets;

use anyhow::Result;
use clap::Parser;
use easygist::Analysis;
use easygist::internals::Inspect;
use easygist::internals::model_file::Writer;
use easygist::internals::salience::hybhsum::{DMF, FORMAT, NMF, OF, Row, SLOTS, for_each_row};
use easygist_train::rouge::Scores;
use easygist_train::summaries::Record;
use easygist_train::svr::{Expansion, Grid, Problem};
use easygist_train::{Data, progress, write_model};
use evaluation::Benchmark;
use ndarray::{Array2, aview1};
use targets::Recipe;

/// The rest of DUC 2006 is for tuning.
const DUC2006_TRAINING: usize = 35;

/// Each corpus with the records to read, and the sentences to take from each record.
const TRAINING: [(&str, usize, usize); 6] = [
    ("duc2006", DUC2006_TRAINING, 200),
    ("duc2001-multi-train", usize::MAX, 25),
    ("duc2002-multi", usize::MAX, 25),
    ("duc2003", usize::MAX, 25),
    ("tac2009", usize::MAX, 25),
    ("duc2001-single-train", usize::MAX, 10),
];

const GRID: Grid = Grid { costs: &[0.1, 1.0, 10.0, 100.0], gammas: &[0.02, 0.05], epsilon: 0.1, folds: 3 };
const CENTRES: usize = 192;
const OVERLAP_THRESHOLDS: [f32; 5] = [0.3, 0.4, 0.5, 0.6, 0.7];

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    recipe: Recipe,
    /// Groups of features to switch off
    #[arg(long, value_enum, value_delimiter = ',')]
    without: Vec<Group>,
    /// Also report on DUC 2007, which is never tuned on
    #[arg(long)]
    test: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Group {
    Nmf,
    Dmf,
    Of,
    /// The bigrams' slots and frequency
    Bigrams,
}

impl Group {
    fn holds(self, feature: usize) -> bool {
        match self {
            Self::Nmf => NMF.contains(&feature),
            Self::Dmf => DMF.contains(&feature),
            Self::Of => OF.contains(&feature),
            Self::Bigrams => feature == OF.start + 1 || feature < OF.start && feature / SLOTS % 2 == 1,
        }
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let data = &arguments.data;
    let held_out = data.held_out()?;
    let mut training = Vec::new();
    for (corpus, count, _) in TRAINING {
        training.push(Benchmark { corpus, records: held_out.filter(data.first_summaries(corpus, count)?) });
    }
    let regression = fit(&gather(&training, &arguments)?);
    let model = tune_overlap(&regression, &training)?;
    Benchmark { corpus: "duc2006", records: data.summaries("duc2006")?.split_off(DUC2006_TRAINING) }.report(model)?;
    for corpus in ["tac2010", "cnn-val"].into_iter().chain(arguments.test.then_some("duc2007")) {
        Benchmark { corpus, records: data.summaries(corpus)? }.report(model)?;
    }

    if arguments.recipe == Recipe::SHIPPED && arguments.without.is_empty() {
        write_model("hybhsum", model)?;
    }
    Ok(())
}

/// Evenly spaced sentences of each record, with their features and targets.
fn gather(training: &[Benchmark], arguments: &Arguments) -> Result<Problem> {
    let by_corpus =
        training.iter().zip(TRAINING).map(|(each, (_, _, rows))| each.records.iter().map(move |record| (record, rows)));
    let records: Vec<(&Record, usize)> = by_corpus.flatten().collect();
    let (mut rows, mut targets, mut groups) = (Array2::zeros((0, OF.end)), Vec::new(), Vec::new());
    for (group, (record, wanted)) in progress("Targets", records.len()).wrap_iter(records.iter().enumerate()) {
        let corpus = Analysis::new(record.input())?.into_text();
        let all_targets = arguments.recipe.targets(&corpus, &record.references)?;
        let mut all_rows: Vec<Row> = Vec::new();
        for_each_row(&corpus, |_, row| all_rows.push(*row));
        let count = all_rows.len().min(*wanted);
        // Each record starts at another offset, so that first sentences get no more than their share.
        for sentence in (0..count).map(|step| (step * all_rows.len() / count + group) % all_rows.len()) {
            rows.push_row(aview1(&all_rows[sentence]))?;
            targets.push(all_targets[sentence]);
            groups.push(group);
        }
    }
    println!("{} sentences of {} clusters and articles", targets.len(), records.len());
    let is_on = |feature| !arguments.without.iter().any(|group| group.holds(feature));
    let emphases: Vec<f32> = (0..OF.end).map(|feature| if is_on(feature) { emphasis(feature) } else { 0.0 }).collect();
    Ok(Problem::new(rows.view(), &targets).grouped(groups).emphasized(&emphases))
}

/// A feature's weight in the kernel. Left equal, the eighty sparse slots drown the four other features.
fn emphasis(feature: usize) -> f32 {
    if OF.contains(&feature) { 4.0 } else { libm::powf(1.0 + (feature % SLOTS) as f32, -0.25) }
}

fn fit(problem: &Problem) -> Expansion {
    let bar = progress("Grid search", GRID.fits());
    let best = problem.search(&GRID, || bar.inc(1)).swap_remove(0);
    bar.finish_and_clear();
    let (settings, held_out) = (best.settings, best.agreement);
    println!(
        "C {}, gamma {}: cross-validated mean squared error {:.3}, r {:.3}",
        settings.cost, settings.gamma, held_out.mean_squared_error, held_out.pearson
    );
    let full = problem.fit(settings);
    let (small, agreement) = problem.reduce(&full, CENTRES);
    println!("{} support vectors reduced to {CENTRES} centres: r {:.4}", full.weights.len(), agreement.pearson);
    small
}

/// The model file with the threshold that gives the best sum of ROUGE-1 and ROUGE-2.
fn tune_overlap(regression: &Expansion, training: &[Benchmark]) -> Result<&'static [u8]> {
    let mut best = (f64::NEG_INFINITY, 0.0, &[][..]);
    for threshold in progress("Overlap threshold", OVERLAP_THRESHOLDS.len()).wrap_iter(OVERLAP_THRESHOLDS.into_iter()) {
        let mut writer = Writer::new(FORMAT);
        regression.write(writer.value(threshold));
        let model = writer.finish();
        let by_corpus: Vec<Scores> = training.iter().map(|corpus| corpus.score(model, true)).collect::<Result<_>>()?;
        let scores = Scores::mean(&by_corpus);
        let merit = scores.rouge1 + scores.rouge2;
        if merit > best.0 {
            best = (merit, threshold, model);
        }
    }
    println!("overlap threshold {}", best.1);
    Ok(best.2)
}
