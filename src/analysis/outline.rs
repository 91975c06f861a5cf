//! The topics of a text, as a tidy outline or as the sampler's own tree.

use super::Analysis;
use crate::annotate::Annotated;
use crate::error::{Error, ErrorCode, Result};
use crate::select::{Fitness, Form, Size};
use crate::text::{Corpus, SourceSpan, StemId};
use crate::topics::{Bags, Branch, Headings, Label, Labeller, MAX_DEPTH, Outliner, PRIOR_RANGE, Priors, Sampler};
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

const DEPTH: u32 = 3;
/// From the root down; deeper levels repeat the last.
const ETAS: [f64; 3] = [2.0, 0.4, 0.2];
const MAX_ITERATIONS: u32 = 100_000;
/// The most that iterations times topical words may come to: a minute or so of sampling.
const MAX_WORD_VISITS: u64 = 1_000_000_000;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TopicOptions {
    /// Levels of the tree, the root included, from 2 to 8. Default 3, or the length of `eta`.
    pub depth: Option<u32>,
    /// Sweeps of the sampler. When given, the tree is the sampler's own, over every sentence, and is not tidied.
    pub iterations: Option<u32>,
    /// How evenly a sentence's words spread over the levels. Default 10.
    pub alpha: f64,
    /// How broad topics are: one number, or one for each level from the root down. Default 2, 0.4, then 0.2.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "number | number[]"))]
    pub eta: Option<Eta>,
    /// How readily a new topic opens. Default 0.1.
    pub gamma: f64,
    /// The same seed gives the same tree everywhere. Null draws a fresh one. Default 0.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "number | null"))]
    pub seed: Option<u64>,
}

impl Default for TopicOptions {
    fn default() -> Self {
        Self { depth: None, iterations: None, alpha: 10.0, eta: None, gamma: 0.1, seed: Some(0) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Eta {
    Everywhere(f64),
    ByLevel(Vec<f64>),
}

impl<'de> Deserialize<'de> for Eta {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(EtaVisitor)
    }
}

struct EtaVisitor;

impl<'de> Visitor<'de> for EtaVisitor {
    type Value = Eta;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a number or an array of numbers")
    }

    fn visit_f64<E>(self, eta: f64) -> std::result::Result<Eta, E> {
        Ok(Eta::Everywhere(eta))
    }

    fn visit_u64<E>(self, eta: u64) -> std::result::Result<Eta, E> {
        Ok(Eta::Everywhere(eta as f64))
    }

    fn visit_seq<Items: SeqAccess<'de>>(self, mut items: Items) -> std::result::Result<Eta, Items::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<std::result::Result<_, _>>().map(Eta::ByLevel)
    }
}

impl TopicOptions {
    fn priors(&self) -> Result<Priors> {
        let listed = if let Some(Eta::ByLevel(etas)) = &self.eta { Some(etas.len()) } else { None };
        let depth = self.depth.map(|depth| depth as usize).or(listed).unwrap_or(DEPTH as usize);
        let refuse_if = |applies: bool, message: &str| if applies { Err(Error::bad_option(message)) } else { Ok(()) };
        refuse_if(listed.is_some_and(|listed| !(2..=MAX_DEPTH).contains(&listed)), "eta must list 2 to 8 numbers")?;
        refuse_if(!(2..=MAX_DEPTH).contains(&depth), "depth must be from 2 to 8")?;
        refuse_if(listed.is_some_and(|listed| listed != depth), "eta must list one number for each level of depth")?;
        let is_reasonable = |iterations| (1..=MAX_ITERATIONS).contains(&iterations);
        refuse_if(!self.iterations.is_none_or(is_reasonable), "iterations must be from 1 to 100000")?;
        let etas = match &self.eta {
            None => (0..depth).map(|level| ETAS[level.min(ETAS.len() - 1)]).collect(),
            Some(Eta::Everywhere(eta)) => vec![*eta; depth],
            Some(Eta::ByLevel(etas)) => etas.clone(),
        };
        for (name, values) in [("alpha", &[self.alpha][..]), ("eta", &etas), ("gamma", &[self.gamma])] {
            if !values.iter().all(|value| PRIOR_RANGE.contains(value)) {
                return Err(Error::bad_option(format!("{name} must be from 0.000001 to 1000000")));
            }
        }
        Ok(Priors { alpha: self.alpha, etas, gamma: self.gamma })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Topic {
    /// A heading for it: the author's own, or one of its noun phrases. Empty if it has no noun.
    pub label: String,
    /// Up to five words or set phrases of the text that tell it from its siblings, the most telling first.
    pub words: Vec<String>,
    /// In order. Only leaves list sentences, and each prose sentence is in exactly one.
    pub sentences: Vec<SourceSpan>,
    pub children: Vec<Topic>,
    /// Of the prose's words, from 0 to 1.
    pub share: f32,
    /// The sentence that best stands for it; null for a text with no prose.
    pub best: Option<SourceSpan>,
}

/// A search for topics that advances in steps, so that its caller can report progress or give up.
pub struct TopicRun(Search);

enum Search {
    Outline(Box<Outliner>),
    Sampler { sampler: Box<Sampler>, sweeps: u64 },
}

impl TopicRun {
    /// Does a few milliseconds of work, and returns the share that is done: exactly 1 at the end.
    pub fn step(&mut self) -> f32 {
        match &mut self.0 {
            Search::Outline(outliner) => outliner.step(),
            Search::Sampler { sampler, sweeps } => sampler.advance(*sweeps),
        }
    }
}

impl Analysis {
    /// The root of the text's tree of topics.
    pub fn topics(&self, options: &TopicOptions) -> Result<Topic> {
        Ok(self.finish_topics(self.start_topics(options)?))
    }

    pub fn start_topics(&self, options: &TopicOptions) -> Result<TopicRun> {
        let priors = options.priors()?;
        let fresh_seed =
            || getrandom::u64().map_err(|_| Error::bad_option("seed is null, but there is no source of entropy"));
        let seed = options.seed.map_or_else(fresh_seed, Ok)?;
        let Some(sweeps) = options.iterations.map(u64::from) else {
            return Ok(TopicRun(Search::Outline(Box::new(Outliner::new(&self.text, priors, seed)))));
        };
        let bags = Bags::of_prose(&self.text);
        let most = MAX_WORD_VISITS / (bags.words().len() + bags.len()).max(1) as u64;
        if sweeps > most {
            return Err(Error::new(ErrorCode::TooLarge, format!("a text this long allows at most {most} iterations")));
        }
        Ok(TopicRun(Search::Sampler { sampler: Box::new(Sampler::new(bags, &priors, seed)), sweeps }))
    }

    /// Takes a run that this analysis started through any steps that are left.
    pub fn finish_topics(&self, mut run: TopicRun) -> Topic {
        while run.step() < 1.0 {}
        let corpus = &self.text;
        let prose: Vec<usize> = corpus.prose().collect();
        let root = match run.0 {
            Search::Outline(outliner) => outliner.finish(&prose),
            Search::Sampler { sampler, .. } => Branch::grow(&prose, sampler.paths(), sampler.depth()),
        };
        let fitness = (0..corpus.sentences.len()).map(|sentence| fitness_to_stand_alone(corpus, sentence)).collect();
        let total_words = words_in(corpus, &prose).max(1.0);
        Describer { corpus, labeller: Labeller::new(corpus), headings: Headings::new(corpus), fitness, total_words }
            .describe(&[root], &[], 0)
            .remove(0)
    }
}

struct Describer<'a> {
    corpus: &'a Corpus,
    labeller: Labeller<'a>,
    headings: Headings<'a>,
    fitness: Vec<f32>,
    total_words: f32,
}

impl Describer<'_> {
    /// `above` holds the stems in their ancestors' labels.
    fn describe(&mut self, siblings: &[Branch], above: &[StemId], depth: usize) -> Vec<Topic> {
        let corpus = self.corpus;
        let span = |sentence: usize| corpus.sentences[sentence].source_span();
        let labels = self.labeller.label(siblings, above);
        let describe = |(branch, label): (&Branch, Label)| {
            let best = self.labeller.best_sentence(branch, &label, |sentence| self.fitness[sentence]);
            // A subtopic shows another sentence, if it has one.
            if let Some(sentence) = best {
                self.fitness[sentence] = 0.0;
            }
            Topic {
                label: self.headings.label(branch, depth == 0),
                best: best.map(span),
                share: words_in(corpus, &branch.sentences) / self.total_words,
                sentences: branch.sentences.iter().copied().filter(|_| branch.children.is_empty()).map(span).collect(),
                children: self.describe(&branch.children, &[above, &label.stems].concat(), depth + 1),
                words: label.words,
            }
        };
        siblings.iter().zip(labels).map(describe).collect()
    }
}

fn words_in(corpus: &Corpus, sentences: &[usize]) -> f32 {
    Size::of(corpus, sentences.iter().copied()).words as f32
}

/// A topic is best shown by a whole statement that needs no other, and best of all by one that opens a paragraph.
fn fitness_to_stand_alone(corpus: &Annotated, sentence: usize) -> f32 {
    let opens_block = corpus.blocks[corpus.sentences[sentence].block as usize].sentences.start as usize == sentence;
    (if Form::of(corpus.sentence(sentence)).fitness() == Fitness::Good { 1.0 } else { 0.3 })
        * if opens_block { 1.3 } else { 1.0 }
}
