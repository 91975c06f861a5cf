//! Trains the default method's networks, one after the other.

mod labels;

use anyhow::{Result, ensure};
use clap::Parser;
use easygist::internals::model_file::Writer;
use easygist::internals::salience::coverage::{COMMITTEE, FORMAT};
use easygist_train::network::{Examples, Label, Settings, train};
use easygist_train::{Data, benchmarks, write_model};
use labels::Labelled;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use std::path::PathBuf;

/// Each corpus with its share of the loss.
const CORPORA: &str = "duc2001-multi-train=1.5,duc2002-multi=1.5,duc2003=3,duc2006=6,tac2009=3,tac2010=3,\
    duc2001-single-train=3,duc2002-single=6,cnn-train=17,wikipedia-train=8,scisummnet-train=3,scitldr-train=0.5,\
    squality-train=1,openstax.train=3";

/// At 0 every term counts the same, so that long texts rule; at 1 every text does.
const LENGTH_DISCOUNT: f32 = 0.6;
/// A term's chance of being an example is its weight times this.
const SAMPLING_RATE: f32 = 150.0;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Corpora in summaries/, each as NAME or NAME=WEIGHT
    #[arg(long, value_delimiter = ',', default_value = CORPORA)]
    corpora: Vec<String>,
    /// Leave out the records that `evaluate --tuning` measures
    #[arg(long)]
    tuning: bool,
    /// The most records to take from one corpus
    #[arg(long, default_value_t = 13_500)]
    records: usize,
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// Write the model here, not to models/
    #[arg(long)]
    output: Option<PathBuf>,
}

struct Text {
    labelled: Labelled,
    weight: f32,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let texts = read_texts(&arguments)?;
    let mut writer = Writer::new(FORMAT);
    let mut stage = |name: &str, seed: u64, examples: &(dyn Fn(&Text, &mut Sampler) + Sync)| {
        let of_text = |(number, text): (usize, &Text)| {
            let mut sampler = Sampler {
                text,
                random: Xoshiro256PlusPlus::seed_from_u64(number as u64),
                examples: Examples::default(),
            };
            examples(text, &mut sampler);
            sampler.examples
        };
        let all: Vec<Examples> = texts.par_iter().enumerate().map(of_text).collect();
        let trained = train(
            all.into_iter().fold(Examples::default(), Examples::joined),
            &Settings { epochs: arguments.epochs, decay: 0.03, dropout: 0.0, seed },
        );
        eprintln!("{name}: loss {:.5}", trained.loss);
        trained.write(&mut writer);
        trained.runnable()
    };
    let word_network = stage("words", 0, &|text, sampler| {
        let Labelled { corpus, statistics, .. } = &text.labelled;
        let count = statistics.stems().count();
        for stem in statistics.stems() {
            sampler.offer(text.labelled.uses((stem as u32, None)), count, || statistics.word_features(corpus, stem));
        }
    });
    let sentence_examples = |text: &Text, sampler: &mut Sampler| {
        let Labelled { corpus, statistics, .. } = &text.labelled;
        let (targets, count) = (text.labelled.sentence_targets(), corpus.prose().count());
        statistics.visit_sentences(corpus, &statistics.word_logits(corpus, &word_network), |sentence, features| {
            sampler.add(
                features,
                targets[sentence],
                corpus.sentences[sentence].words.min(40) as f32 / (count as f32).powf(LENGTH_DISCOUNT),
            );
        });
    };
    let committee: [_; COMMITTEE] = std::array::from_fn(|seed| stage("sentences", seed as u64, &sentence_examples));
    let pair_network = stage("pairs", 0, &|text, sampler| {
        let Labelled { corpus, statistics, .. } = &text.labelled;
        let words = statistics.word_logits(corpus, &word_network);
        let pairs = statistics.tally_pairs(
            corpus,
            &words,
            &statistics.sentence_logits(corpus, &words, &committee, |_, _, _| {}),
        );
        for pair in &pairs.tallies {
            let uses = text.labelled.uses((pair.stems[0], Some(pair.stems[1])));
            sampler.offer(uses, pairs.tallies.len(), || statistics.pair_features(corpus, &words, pair));
        }
    });
    stage("review", 0, &|text, sampler| {
        let Labelled { corpus, statistics, .. } = &text.labelled;
        let words = statistics.word_logits(corpus, &word_network);
        let pairs = statistics.tally_pairs(
            corpus,
            &words,
            &statistics.sentence_logits(corpus, &words, &committee, |_, _, _| {}),
        );
        let chances = statistics.pair_chances(corpus, &words, &pairs, &pair_network);
        let count = statistics.stems().count();
        statistics.visit_reviews(corpus, &words, &pairs, &chances, 0.0, |stem, features| {
            sampler.offer(text.labelled.uses((stem as u32, None)), count, || *features);
        });
    });
    let file = writer.finish();
    match arguments.output {
        Some(path) => Ok(std::fs::write(path, file)?),
        None => write_model("coverage", file),
    }
}

fn read_texts(arguments: &Arguments) -> Result<Vec<Text>> {
    let held_out = arguments.data.held_out()?;
    let mut texts = Vec::new();
    for corpus in &arguments.corpora {
        let (name, weight) = corpus.split_once('=').unwrap_or((corpus, "1"));
        let mut records = arguments.data.first_summaries(name, arguments.records)?;
        if arguments.tuning {
            records.truncate(benchmarks::tuning_start(name, records.len()));
        }
        // Titles and queries come and go, so that the model does well both with them and without.
        let read = |(index, record)| {
            let with_query = Labelled::new(record, index % 3 == 0, true).ok();
            with_query.into_iter().chain(record.query().and_then(|_| Labelled::new(record, false, false).ok()))
        };
        let labelled: Vec<Labelled> = held_out.filter(records).par_iter().enumerate().flat_map_iter(read).collect();
        let weight = weight.parse::<f32>()? / labelled.len() as f32;
        eprintln!("{name}: {} texts", labelled.len());
        texts.extend(
            labelled
                .into_iter()
                .filter(|labelled| labelled.summary_words > 0.0)
                .map(|labelled| Text { labelled, weight }),
        );
    }
    ensure!(!texts.is_empty(), "no corpus has a text to train on");
    Ok(texts)
}

/// Collects one text's examples.
struct Sampler<'a> {
    text: &'a Text,
    random: Xoshiro256PlusPlus,
    examples: Examples,
}

impl Sampler<'_> {
    fn add(&mut self, features: &[f32], targets: [f32; 4], weight: f32) {
        // How long a corpus's summaries are is no property of its texts, so it is not left for the network to guess.
        let offset = (self.text.labelled.summary_words / 100.0).ln();
        self.examples.push(features, Label { targets, weight: weight * self.text.weight, offset });
    }

    /// Takes one of `count` terms with a chance that follows its weight, and more often if a summary has it.
    fn offer<const WIDTH: usize>(&mut self, targets: [f32; 4], count: usize, features: impl FnOnce() -> [f32; WIDTH]) {
        let weight = (400.0 / count as f32).powf(LENGTH_DISCOUNT);
        let chance = (SAMPLING_RATE * weight * self.text.weight * if targets[0] > 0.0 { 4.0 } else { 1.0 }).min(1.0);
        if self.random.random::<f32>() < chance {
            self.add(&features(), targets, weight / chance);
        }
    }
}
