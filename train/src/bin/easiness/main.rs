//! Trains models/easiness.bin, and scores sentence levels, text levels and hard words.

mod comparison;
mod curves;
mod hard_words;
mod rated;
mod texts;

use anyhow::Result;
use clap::Parser;
use easygist::internals::easiness::model::{Calibration, FORMAT};
use easygist::internals::model_file::Writer;
use easygist::internals::models::Models;
use easygist_train::{Data, write_model};
use rated::Item;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Score on the test files and not the development ones, and write no model
    #[arg(long)]
    test: bool,
    /// Also train Flesch-Kincaid and EUSUM's regressions, with their grid search, for the table
    #[arg(long)]
    compare: bool,
}

fn main() -> Result<()> {
    let Arguments { data, test, compare } = Arguments::parse();
    let mut training = rated::read(&data, "cefr-sp-wiki.train")?;
    training.retain(|item| item.sentences.len() == 1);
    let mut models = Models::embedded();
    if !test {
        models.easiness = train(&data, &training)?;
        write_model("easiness", models.easiness)?;
    }
    let split = if test { "test" } else { "dev" };
    let names = [format!("cefr-sp-wiki.{split}"), format!("readme-en.{split}"), "cefr-sp-score.dev".to_owned()];
    let sets = names.into_iter().map(|name| rated::read(&data, &name).map(|items| (name, items)));
    comparison::print(&training, &sets.collect::<Result<Vec<_>>>()?, compare);
    hard_words::print(&data, models, split)?;
    texts::print(&data, models)
}

fn train(data: &Data, training: &[Item]) -> Result<&'static [u8]> {
    let targets: Vec<f32> = training.iter().map(|item| item.cefr).collect();
    let curves = curves::fit(&training.iter().map(|item| &item.sentences[0].shipped[..]).collect::<Vec<_>>(), &targets);
    let file = |calibration: Calibration| {
        Writer::new(FORMAT).value(curves.bias).slice(curves.ramps).value(calibration).finish()
    };
    let uncalibrated = Models { easiness: file(Calibration([1.0, 2.0, 3.0, 4.0, 5.0, 6.0])), ..Models::embedded() };
    Ok(file(texts::calibrate(data, uncalibrated)?))
}
