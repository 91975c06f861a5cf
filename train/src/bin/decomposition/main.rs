//! Tunes the tracer's weights on highlighted summaries, or reports on them.

mod highlights;
mod report;

use anyhow::Result;
use clap::Parser;
use easygist::internals::decompose::weights::{FORMAT, Weights};
use easygist::internals::decompose::{Costs, DetailWeights};
use easygist::internals::model_file::Writer;
use easygist_train::statistics::mean;
use easygist_train::{Data, progress, write_model};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GENERATIONS: usize = 24;
const POPULATION: usize = 48;
const PARENTS: usize = 16;
const PARAMETERS: usize = size_of::<Weights>() / size_of::<f32>();

type Point = [f32; PARAMETERS];

const START: Weights = Weights {
    costs: Costs { later_word: 0.3, earlier_word: 0.6, later_sentence: 1.3, earlier_sentence: 1.5, far: 1.8 },
    function_word: 0.4,
    content_word: 0.5,
    rarity: 0.8,
    fixed_word: 0.0,
    same_form: 0.1,
    earliness: 0.1,
    coverage: 3.0,
    least_gain: 3.5,
    details: DetailWeights {
        word: 1.2,
        fixed_word: 1.4,
        rarity: 0.4,
        adjacent: 1.0,
        earliness: 2.0,
        coverage: 2.0,
        least: 2.3,
    },
};

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Measure the built-in weights, and count the operations in people's summaries; tune nothing
    #[arg(long)]
    report: bool,
}

fn main() -> Result<()> {
    let Arguments { data, report } = Arguments::parse();
    if report {
        report::print_agreement(&data)?;
        return report::print_operations(&data);
    }
    // Learners and chatbots stray further from their source than these abstracts do, hence the second and third sets.
    let sets = [
        highlights::read(&data, "highlights-duc.dev", true)?,
        highlights::read_reworded(&data, "highlights-duc.dev", true, 2)?,
        highlights::read(&data, "spark-multinews", false)?,
    ];
    let sets = sets.each_ref().map(|set| set.iter().map(|case| (case, case.comparison())).collect::<Vec<_>>());
    let f1s = |weights: &Weights| {
        sets.each_ref().map(|set| mean(set.iter().map(|(case, comparison)| case.f1(&comparison.trace(weights)))))
    };
    let weights = search(|weights| mean(f1s(weights)));
    println!("{weights:#.2?}\nsource sentence F1 on each set, from {:.1?} to {:.1?}", f1s(&START), f1s(&weights));
    write_model("decomposition", Writer::new(FORMAT).value(weights).finish())
}

/// An evolution strategy. It ends on the mean of good points, which fits the few examples less closely than the best.
fn search(score: impl Fn(&Weights) -> f64) -> Weights {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut centre: Point = bytemuck::cast(START);
    for generation in progress("generations", GENERATIONS).wrap_iter(0..GENERATIONS) {
        let reach = 0.4 - 0.2 * generation as f32 / GENERATIONS as f32;
        let draw = |_| ordered(bytemuck::cast(centre.map(|value| value + random.random_range(-reach..reach))));
        let mut points: Vec<_> = (0..POPULATION).map(draw).map(|weights| (score(&weights), weights)).collect();
        points.sort_by(|a, b| b.0.total_cmp(&a.0));
        let parents = || points[..PARENTS].iter().map(|&(_, weights)| bytemuck::cast::<_, Point>(weights));
        centre = std::array::from_fn(|index| mean(parents().map(|point| point[index])) as f32);
    }
    bytemuck::cast(centre)
}

/// Keeps Jing's order of the steps, and a gain for a function word, without which a copied phrase would have holes.
fn ordered(mut weights: Weights) -> Weights {
    let Costs { later_word, earlier_word, later_sentence, earlier_sentence, far } = &mut weights.costs;
    let mut least = 0.05;
    for cost in [later_word, earlier_word, later_sentence, earlier_sentence, far] {
        *cost = cost.max(least);
        least = *cost;
    }
    weights.function_word = weights.function_word.max(weights.costs.later_word + 0.05);
    weights
}
