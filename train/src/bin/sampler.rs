//! Runs the hLDA sampler on clusters with one word of each sentence held out, and prints its final states as JSON
//! Lines, which `train/likelihood.py` scores beside tomotopy's.

use anyhow::Result;
use clap::Parser;
use easygist::Analysis;
use easygist::internals::Inspect;
use easygist::internals::topics::{Bags, Priors, Sampler, topical_stems};
use easygist_train::Data;
use serde_json::json;

const CLUSTERS: usize = 10;
const DEPTH: usize = 3;
const ALPHA: f64 = 1.0;
const ETA: f64 = 0.1;
const GAMMA: f64 = 1.0;
const SWEEPS: u64 = 200;

fn main() -> Result<()> {
    for record in Data::parse().first_summaries("duc2006", CLUSTERS)? {
        let corpus = Analysis::new(record.input())?.into_text();
        let mut sentences: Vec<Vec<u32>> =
            corpus.prose().map(|index| topical_stems(&corpus, index).collect()).collect();
        sentences.retain(|words| words.len() > 1);
        let held_out: Vec<u32> =
            sentences.iter_mut().enumerate().map(|(n, words)| words.remove(n % words.len())).collect();

        // Bags number words in order of first appearance, and a held-out word that they lack cannot be predicted.
        let mut dense_ids = std::collections::HashMap::new();
        for &stem in sentences.iter().flatten() {
            let next = dense_ids.len();
            dense_ids.entry(stem).or_insert(next);
        }
        let priors = Priors { alpha: ALPHA, etas: vec![ETA; DEPTH], gamma: GAMMA };
        let mut sampler = Sampler::new(Bags::from_iter(sentences), &priors, 1);
        while sampler.advance(SWEEPS) < 1.0 {}
        let describe = |(bag, stem)| {
            let (words, levels, path) = (sampler.bags().get(bag), sampler.levels(bag), &sampler.paths()[bag][..DEPTH]);
            json!({ "words": words, "levels": levels, "path": path, "held_out": dense_ids.get(stem) })
        };
        let sentences: Vec<_> = held_out.iter().enumerate().map(describe).collect();
        let settings = json!({ "depth": DEPTH, "alpha": ALPHA, "eta": ETA, "gamma": GAMMA });
        println!("{}", json!({ "settings": settings, "sweeps": SWEEPS, "sentences": sentences }));
    }
    Ok(())
}
