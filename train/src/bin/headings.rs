//! Trains models/headings.bin on topics whose fitting phrases are model-labelled.

use anyhow::Result;
use clap::Parser;
use easygist::Analysis;
use easygist::internals::Inspect;
use easygist::internals::model_file::Writer;
use easygist::internals::regress::network::Network;
use easygist::internals::topics::{Candidates, HEADINGS_FORMAT};
use easygist_train::data::Corpora;
use easygist_train::network::{self, Examples, Label};
use easygist_train::statistics::mean;
use easygist_train::{Data, write_model};
use serde::Deserialize;

/// For the report, a network is also trained without one text in so many.
const HELD_OUT: usize = 4;

#[derive(Deserialize)]
struct Labels {
    id: String,
    topics: Vec<Topic>,
}

/// In bytes.
#[derive(Deserialize)]
struct Topic {
    sentence_starts: Vec<u32>,
    /// The phrases that could head it, the best first.
    headings: Vec<(u32, u32)>,
}

/// A topic's phrases, each with its features and its place among the headings.
type Ranking = Vec<(Vec<f32>, Option<usize>)>;

fn fit<'a>(topics: impl Iterator<Item = &'a Ranking>) -> network::Trained {
    let mut examples = Examples::default();
    for phrases in topics {
        for (features, place) in phrases {
            let target = place.map_or(0.0, |place| if place == 0 { 1.0 } else { 0.7 });
            examples.push(features, Label { targets: [target, 0.0, 0.0, 0.0], weight: 1.0, offset: 0.0 });
        }
        examples.end_list();
    }
    network::train(examples, &network::Settings { epochs: 25, decay: 0.5, dropout: 0.1, seed: 1 })
}

fn first_fits(network: &Network, phrases: &Ranking) -> f32 {
    let merits = phrases.iter().map(|(features, place)| (network.predict(features).to_array()[0], place));
    merits.max_by(|a, b| a.0.total_cmp(&b.0)).is_some_and(|best| best.1.is_some()).into()
}

fn main() -> Result<()> {
    let data = Data::parse();
    let (mut corpora, mut training, mut held_out) = (Corpora::new(&data), Vec::new(), Vec::new());
    for (number, line) in include_str!("../../labels/headings.jsonl").lines().enumerate() {
        let Labels { id, topics } = serde_json::from_str(line)?;
        let text = Analysis::new(vec![corpora.text(&id)?.as_str().into()])?.into_text();
        for Topic { sentence_starts, headings } in topics {
            let is_member = |&sentence: &usize| sentence_starts.contains(&text.sentences[sentence].span.start);
            let (sentences, mut phrases) = (text.prose().filter(is_member).collect::<Vec<_>>(), Ranking::new());
            Candidates::new(&text).describe(&sentences, &mut |phrase, features| {
                let span = (phrase.span().start, phrase.span().end);
                phrases.push((features.to_vec(), headings.iter().position(|&heading| heading == span)));
            });
            if number.is_multiple_of(HELD_OUT) { &mut held_out } else { &mut training }.push(phrases);
        }
    }
    let network = fit(training.iter()).runnable();
    let [first, any] = [
        mean(held_out.iter().map(|phrases| first_fits(&network, phrases))),
        mean(held_out.iter().map(|phrases| f32::from(phrases.iter().any(|phrase| phrase.1.is_some())))),
    ];
    println!("of {} held-out topics, the first phrase fits {first:.2} and some phrase {any:.2}", held_out.len());
    let mut writer = Writer::new(HEADINGS_FORMAT);
    fit(training.iter().chain(&held_out)).write(&mut writer);
    write_model("headings", writer.finish())
}
