//! Trains the check of a learner's summary, and writes models/checking.bin.

mod cases;
mod conflicts;
mod learners;
mod points;
mod report;
mod retellings;

use anyhow::Result;
use bytemuck::Zeroable;
use cases::Case;
use clap::Parser;
use easygist::Dictionary;
use easygist::internals::check::model::{FORMAT, Model};
use easygist::internals::model_file::Writer;
use easygist::internals::models::Models;
use easygist_dictionary::{Learned, Packer, WordNet, read_entries};
use easygist_train::{Data, write_model};

/// The share of "missed" verdicts that may be unfair, without the dictionary and with it.
const UNFAIR: [f32; 2] = [0.072, 0.07];

/// So many texts of the project's own labels are kept for the report.
const OWN_HELD_OUT: usize = 48;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Measure the built-in model on the test texts; train nothing
    #[arg(long)]
    test: bool,
    /// Print each false alarm, and each wrong sentence that passes
    #[arg(long, conflicts_with = "test")]
    errors: bool,
}

fn main() -> Result<()> {
    let Arguments { data, test, errors } = Arguments::parse();
    let (entries, wordnet, learned) = (read_entries()?, WordNet::read()?, Learned::read()?);
    let dictionary = Dictionary::read(&Packer::new(&entries, &wordnet, &learned.attested).english(&learned)?)?;
    let splits: &[&str] = if test { &["test"] } else { &["train", "dev"] };
    let splits = splits.iter().map(|split| cases::read(&data, split)).collect::<Result<Vec<_>>>()?;
    let (mut training, mut held_out): (Vec<&Case>, Vec<&Case>) =
        splits[0].iter().partition(|case| !test && case.source.record.open);
    held_out.extend(splits[1..].iter().flatten());

    let records = data.key_points_for_training()?;
    let (all_own, all_retold) = (learners::read(&records)?, retellings::read(&records)?);
    let all_own: Vec<&Case> = all_own.iter().collect();
    let (own_held_out, own) = all_own.split_at(OWN_HELD_OUT);
    training.extend(own);
    let (retold, retold_held_out) = all_retold.split_at(all_retold.len() * 2 / 3);

    let dictionaries = [None, Some(&dictionary)];
    let mut model: Model = if test { Model::read(Models::embedded().checking) } else { Zeroable::zeroed() };
    if !test {
        model.conflicts = conflicts::fit(&training, &held_out, &dictionary)?;
        // These would drown the weak and contrary summaries that the other models must know.
        let paraphrases = learners::paraphrases(&records)?;
        let all: Vec<&Case> = training.iter().copied().chain(&paraphrases).collect();
        // The tuning texts alone have too few unfair verdicts to count.
        let counted: Vec<&Case> = held_out.iter().copied().chain(paraphrases.iter().step_by(2)).collect();
        for (place, unfair) in UNFAIR.into_iter().enumerate() {
            model.missed[place] = points::fit_missed(&all, &counted, dictionaries[place], &model, unfair)?;
        }
        model.made = points::fit_made(&training, retold, &held_out, &dictionary, &model)?;
        write_model("checking", Writer::new(FORMAT).value(model).finish())?;
    }
    for dictionary in dictionaries {
        report::missed(&held_out, dictionary, &model)?;
    }
    report::made(&held_out, &dictionary, &model)?;
    report::said(own_held_out, &dictionary, &model)?;
    report::retold(retold_held_out, &dictionary, &model)?;
    report::conflicts(&held_out, &dictionary, &model, errors)?;
    println!("\nOf the project's own labels");
    report::conflicts(own_held_out, &dictionary, &model, errors)
}
