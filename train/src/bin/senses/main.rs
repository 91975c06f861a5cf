//! Trains the choice of a sense and the test of a phrase, and writes models/senses.bin.

mod attested;
mod examples;
mod fit;
mod priors;
mod recent;
mod score;
mod texts;

use anyhow::Result;
use clap::Parser;
use easygist::Dictionary;
use easygist_dictionary::{Learned, Packer, WordNet, read_entries};
use easygist_train::{Data, write_model};
use examples::{Examples, Source};

/// One document in this many is held out.
const HELD_OUT: usize = 12;
const RECENT_HELD_OUT: usize = 8;

fn main() -> Result<()> {
    let data = Data::parse();
    let (entries, wordnet) = (read_entries()?, WordNet::read()?);
    let untrained = Learned::untrained(attested::hashes(&data, &wordnet)?);
    let packer = Packer::new(&entries, &wordnet, &untrained.attested);
    let mut dictionary = Dictionary::read(&packer.english(&untrained)?)?;

    let (mut examples, mut held_out) = (Examples::default(), Vec::new());
    for (place, text) in texts::read(&data, "semcor.train")?.into_iter().enumerate() {
        if place % HELD_OUT == 0 {
            held_out.push(text);
        } else {
            text.without_own_counts(&mut dictionary, |dictionary| examples.add_senses(dictionary, &text));
        }
    }
    for (name, source) in [("streusle.train", Source::Streusle), ("parseme-en.train", Source::Parseme)] {
        for text in texts::read(&data, name)? {
            examples.add_expressions(&dictionary, &text, source);
        }
    }
    let mut recent_held_out = Vec::new();
    for (place, text) in recent::read(&data, recent::RANDOM)?.enumerate() {
        if place % RECENT_HELD_OUT == 0 {
            recent_held_out.push(text?);
        } else {
            examples.add_recent(&dictionary, &text?, false);
        }
    }
    for text in recent::read(&data, recent::DOUBTFUL)? {
        examples.add_recent(&dictionary, &text?, true);
    }
    println!("{} words and {} phrases to learn from", examples.words.len(), examples.phrases.len());
    let learned = fit::fit(examples, &priors::read()?, untrained.attested.clone());
    write_model("senses", learned.file())?;

    let mut dictionary = Dictionary::read(&packer.english(&learned)?)?;
    score::recent(&dictionary, &recent_held_out);
    score::senses("SemCor, held out", &mut dictionary, &held_out, true);
    score::senses("SemEval-2007", &mut dictionary, &texts::read(&data, "wsd-semeval2007.dev")?, false);
    for name in ["streusle.dev", "parseme-en.train"] {
        score::phrases(name, &dictionary, &texts::read(&data, name)?);
    }
    Ok(())
}
