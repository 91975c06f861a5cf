//! Trains models/substitutes.bin, which tells whether an easier word fits a sentence.

mod fit;
mod labels;
mod usage;

use anyhow::Result;
use clap::Parser;
use easygist::Dictionary;
use easygist::internals::rewrite::replace::LEAST_ODDS;
use easygist_dictionary::{Learned, Packer, WordNet, fit_model, read_entries};
use easygist_train::statistics::{area_under_curve, mean};
use easygist_train::{Data, write_model};
use fit::{fit, score};
use labels::{Example, Verdict};

const FOLDS: usize = 5;

fn main() -> Result<()> {
    let data = Data::parse();
    let (entries, wordnet, learned) = (read_entries()?, WordNet::read()?, Learned::read()?);
    let dictionary = Dictionary::read(&Packer::new(&entries, &wordnet, &learned.attested).english(&learned)?)?;
    let mut model = usage::measure(&data, &entries)?;
    let examples = labels::examples(&data, &dictionary, &model)?;
    report(&examples);
    model.weights = fit(&Vec::from_iter(&examples));
    write_model("substitutes", fit_model::file(&model))
}

/// By cross-validation over texts.
fn report(examples: &[Example]) {
    let mut scored = Vec::new();
    for fold in 0..FOLDS {
        let (held_out, rest): (Vec<&Example>, Vec<_>) = examples.iter().partition(|own| own.text % FOLDS == fold);
        let weights = fit(&rest);
        scored.extend(held_out.iter().map(|example| (score(example, &weights), example.verdict)));
    }
    let area = area_under_curve(scored.iter().map(|&(odds, verdict)| (odds, verdict == Verdict::Right)).collect());
    println!("{} labelled replacements; area under the ROC curve {area:.3}", scored.len());
    println!("| Least log-odds | Made, % | Of those: right, % | False, % |");
    for least in [f32::NEG_INFINITY, LEAST_ODDS - 0.4, LEAST_ODDS, LEAST_ODDS + 0.4] {
        let made = 100.0 * mean(scored.iter().map(|&(odds, _)| u8::from(odds >= least)));
        let [right, untrue] = [Verdict::Right, Verdict::False].map(|wanted| {
            100.0 * mean(scored.iter().filter(|(odds, _)| *odds >= least).map(|&(_, own)| u8::from(own == wanted)))
        });
        println!("| {least:.1} | {made:.0} | {right:.1} | {untrue:.1} |");
    }
}
