//! Trains the model that finds the sentences of speech without punctuation, on texts whose punctuation is taken away.

use anyhow::Result;
use clap::Parser;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::model_file::Writer;
use easygist::internals::models::Models;
use easygist::internals::text::speech::model::{
    DIMENSIONS, FORMAT, HIDDEN, Model, SHARED_ROWS, WINDOW, row_of, window,
};
use easygist::internals::text::speech::{EAGERNESS, best_cuts};
use easygist::internals::text::{Corpus, Vocabulary, WordId, WordKind, words_in};
use easygist_train::{Data, progress, write_model};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use regex::Regex;
use serde::Deserialize;

type Random = rand::rngs::Xoshiro256PlusPlus;

const FREQUENT_WORDS: usize = 1300;
const EPOCHS: usize = 8;
const RATE: f32 = 0.02;
/// The treebanks are small, but they have the speech and the informal writing.
const TREEBANK_REPEATS: usize = 2;
/// Only this share of the places inside sentences is learned from in an epoch.
const INNER_SHARE: f64 = 0.3;

#[derive(Deserialize)]
struct Paragraph {
    text: String,
    sentences: Vec<(usize, usize)>,
}

#[derive(Deserialize)]
struct Tree {
    doc: String,
    tree: String,
}

/// Words with no marks between them.
#[derive(Default)]
struct Stream {
    words: Vec<WordId>,
    starts_sentence: Vec<bool>,
}

impl Stream {
    fn of(sentences: &[String], vocabulary: &mut Vocabulary) -> Self {
        let mut stream = Self::default();
        for sentence in sentences {
            let mut words = words_in(sentence, vocabulary);
            words.retain(|&word| vocabulary.word(word).kind != WordKind::Mark);
            stream.starts_sentence.extend((0..words.len()).map(|place| place == 0));
            stream.words.extend(words);
        }
        stream
    }

    fn rows(&self, vocabulary: &Vocabulary, frequent: &[u32]) -> Vec<u16> {
        self.words.iter().map(|&word| row_of(vocabulary.word(word), frequent)).collect()
    }
}

fn treebank(data: &Data, name: &str, split: &str) -> Result<Vec<String>> {
    let held_out = data.held_out_key_points()?;
    let mut sentences = Vec::new();
    if name == "masc" {
        let (leaf, clitic) = (Regex::new(r" ([^\s()]+)\)")?, Regex::new(r" (n't|'\w{1,2})\b|-[LR][RSC]B-")?);
        for Tree { doc, tree } in data.records(&format!("syntax/masc.trees.{split}"))? {
            let text: String = leaf.captures_iter(&tree).map(|found| format!(" {}", &found[1])).collect();
            sentences.extend((!doc.starts_with("wsj_0")).then(|| clitic.replace_all(&text, "$1").into_owned()));
        }
    } else {
        for Paragraph { text, sentences: spans } in data.records(&format!("syntax/{name}.boundaries.{split}"))? {
            let kept = spans.iter().filter(|_| !held_out.overlaps(&text));
            sentences.extend(kept.map(|&(start, end)| text.chars().take(end).skip(start).collect::<String>()));
        }
    }
    // Headings and signatures are not spoken.
    sentences.retain(|sentence| sentence.trim_end_matches(['"', '”', ')', '\'']).trim_end().ends_with(['.', '?', '!']));
    Ok(sentences)
}

fn prose(data: &Data, lexicon: Lexicon) -> Result<Vec<String>> {
    let (held_out, mut corpus) = (data.held_out_key_points()?, Corpus::empty(lexicon, 0));
    for name in ["squality-train", "openstax.train"] {
        for text in data.summaries(name)?.into_iter().flat_map(|record| record.documents) {
            if !held_out.overlaps(&text) {
                corpus.append(text.into())?;
            }
        }
    }
    let sentences = (0..corpus.sentences.len()).map(|sentence| corpus.shown(sentence));
    Ok(sentences
        .filter(|text| {
            !text.starts_with(char::is_lowercase) && text.trim_end_matches(['"', '”']).ends_with(['.', '?', '!'])
        })
        .collect())
}

struct Network {
    embedding: Vec<[f32; DIMENSIONS]>,
    weights: Vec<[f32; HIDDEN]>,
    biases: [f32; HIDDEN],
    output: [f32; HIDDEN],
    output_bias: f32,
}

impl Network {
    fn new(random: &mut Random) -> Self {
        let mut near_zero = |width: f32| random.random_range(-width..width);
        Self {
            embedding: (0..SHARED_ROWS + FREQUENT_WORDS).map(|_| std::array::from_fn(|_| near_zero(0.2))).collect(),
            weights: (0..WINDOW * DIMENSIONS).map(|_| std::array::from_fn(|_| near_zero(0.15))).collect(),
            biases: [0.0; HIDDEN],
            output: std::array::from_fn(|_| near_zero(0.3)),
            output_bias: 0.0,
        }
    }

    /// One step down the gradient of the logistic loss.
    fn learn(&mut self, rows: [u16; WINDOW], is_end: bool, rate: f32) {
        let mut hidden = self.biases;
        for (&row, weights) in rows.iter().zip(self.weights.chunks(DIMENSIONS)) {
            for (value, weights) in self.embedding[usize::from(row)].iter().zip(weights) {
                hidden.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let odds = self.output_bias + dot(&hidden, &self.output);
        let step = rate * (f32::from(u8::from(is_end)) - 1.0 / (1.0 + libm::expf(-odds)));
        let steps: [f32; HIDDEN] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { step * self.output[unit] } else { 0.0 });
        self.output_bias += step;
        for unit in 0..HIDDEN {
            self.output[unit] += step * hidden[unit];
            self.biases[unit] += steps[unit];
        }
        for (&row, weights) in rows.iter().zip(self.weights.chunks_mut(DIMENSIONS)) {
            for (value, weights) in self.embedding[usize::from(row)].iter_mut().zip(weights) {
                let change = dot(weights, &steps);
                weights.iter_mut().zip(steps).for_each(|(weight, step)| *weight += step * *value);
                *value += change;
            }
        }
    }

    fn file(&self, frequent: &[u32]) -> &'static [u8] {
        let ((embedding, first), (weights, second)) =
            (quantize(self.embedding.as_flattened()), quantize(self.weights.as_flattened()));
        let mut writer = Writer::new(FORMAT);
        writer.slice(frequent).slice(&embedding).slice(&weights).value(first * second).slice(&self.biases);
        // The places that were passed over made ends seem commoner than they are.
        writer.slice(&self.output).value(self.output_bias + libm::logf(INNER_SHARE as f32)).finish()
    }
}

/// Eight sums at a time, which the compiler can keep in one register.
fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
}

/// The values as bytes, and what one step is worth.
fn quantize(values: &[f32]) -> (Vec<i8>, f32) {
    let step = values.iter().fold(0.0, |most: f32, value| most.max(value.abs())) / 127.0;
    (values.iter().map(|value| (value / step).round() as i8).collect(), step)
}

fn main() -> Result<()> {
    let data = Data::parse();
    let lexicon = Lexicon::read(Models::embedded().lexicon);
    let mut vocabulary = Vocabulary::new(lexicon, 0);
    let names = ["masc", "gum-open", "ewt"];
    let mut sentences = prose(&data, lexicon)?;
    for name in names {
        sentences.extend(vec![treebank(&data, name, "train")?; TREEBANK_REPEATS].concat());
    }
    let stream = Stream::of(&sentences, &mut vocabulary);

    // A rare word that one textbook repeats says nothing about speech.
    let mut counts = vec![0u32; vocabulary.words().len()];
    stream.words.iter().for_each(|&word| counts[word as usize] += 1);
    let mut common: Vec<_> =
        vocabulary.words().iter().zip(counts).filter(|(word, _)| word.stop || word.entry.zipf() >= 4.5).collect();
    common.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut frequent: Vec<u32> = common.iter().take(FREQUENT_WORDS).map(|(word, _)| word.hash as u32).collect();
    frequent.sort_unstable();

    let (rows, mut random) = (stream.rows(&vocabulary, &frequent), Random::seed_from_u64(1));
    let mut network = Network::new(&mut random);
    for epoch in progress("speech", EPOCHS).wrap_iter(0..EPOCHS) {
        let mut places: Vec<usize> =
            (1..rows.len()).filter(|&place| stream.starts_sentence[place] || random.random_bool(INNER_SHARE)).collect();
        places.shuffle(&mut random);
        for (done, &place) in places.iter().enumerate() {
            let left = 1.0 - (epoch as f32 + done as f32 / places.len() as f32) / EPOCHS as f32;
            network.learn(window(&rows, place), stream.starts_sentence[place], RATE * left);
        }
    }
    let file = network.file(&frequent);
    write_model("speech", file)?;

    println!("{} words of training. F1 of sentence ends on the dev files, by eagerness:", rows.len());
    for name in names {
        let dev = Stream::of(&treebank(&data, name, "dev")?, &mut vocabulary);
        let odds = Model::read(file).odds(&dev.rows(&vocabulary, &frequent));
        let ends = dev.starts_sentence.iter().filter(|&&starts| starts).count();
        let scores = [EAGERNESS - 0.5, EAGERNESS, EAGERNESS + 0.5].map(|eagerness| {
            let cuts = best_cuts(&odds.iter().map(|odds| odds + eagerness).collect::<Vec<_>>());
            let right = cuts.iter().filter(|&&cut| dev.starts_sentence[cut]).count();
            format!("{eagerness}: {:.1}", 200.0 * right as f32 / (cuts.len() + ends) as f32)
        });
        println!("{name:9} {}", scores.join("   "));
    }
    Ok(())
}
