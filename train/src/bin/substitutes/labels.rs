//! The project's own, model-labelled replacements, as examples with today's features.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::lexicon::Learner;
use easygist::internals::meaning::Contexts;
use easygist::internals::meaning::fit_model::{FitModel, slot};
use easygist::internals::rewrite::Rewriter;
use easygist::{Analysis, Dictionary, Level};
use easygist_train::Data;
use easygist_train::data::{Corpora, byte_offsets};
use rayon::prelude::*;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Verdict {
    #[serde(rename = "y")]
    Right,
    /// Ungrammatical or unidiomatic.
    #[serde(rename = "a")]
    Awkward,
    #[serde(rename = "f")]
    False,
}

#[derive(Deserialize)]
struct Record {
    id: String,
    /// The code point at which a hard word starts, and an easier word for it.
    words: Vec<(usize, String, Verdict)>,
}

pub struct Example {
    /// Slots with their values.
    pub features: Vec<(usize, f32)>,
    pub verdict: Verdict,
    /// The number of its text.
    pub text: usize,
}

pub fn examples(data: &Data, dictionary: &Dictionary, model: &FitModel) -> Result<Vec<Example>> {
    let mut corpora = Corpora::new(data);
    let read = |line: &str| {
        let record: Record = serde_json::from_str(line)?;
        Ok((corpora.text(&record.id)?, record))
    };
    let texts: Vec<_> = include_str!("../../../labels/substitutes.jsonl").lines().map(read).collect::<Result<_>>()?;
    let of_text =
        |(number, (text, record)): (usize, &(String, Record))| of_text(number, text, record, dictionary, model);
    Ok(texts.par_iter().enumerate().flat_map_iter(of_text).collect())
}

fn of_text(number: usize, source: &str, record: &Record, dictionary: &Dictionary, model: &FitModel) -> Vec<Example> {
    let bytes = byte_offsets(source);
    let verdicts: BTreeMap<(u32, &str), Verdict> =
        record.words.iter().map(|(start, easier, verdict)| ((bytes[*start] as u32, &**easier), *verdict)).collect();
    let analysis = Analysis::new(vec![source.into()]).expect("the corpora are in English");
    let (text, learner, mut examples) = (analysis.text(), Learner::new(Level::A2, &[]), Vec::new());
    let rewriter = Rewriter::new(text, dictionary, Contexts::default(), &learner, None);
    for sentence in text.prose() {
        let span = text.sentences[sentence].span;
        if verdicts.range((span.start, "")..(span.end, "")).next().is_none() {
            continue;
        }
        for proposal in rewriter.proposals(text.sentence(sentence)).iter().flatten() {
            let Some(&verdict) = verdicts.get(&(proposal.old.span().start, proposal.substitute.words)) else {
                continue;
            };
            let mut features = Vec::new();
            proposal.features(model, &mut |feature, value| features.push((slot(feature), value)));
            examples.push(Example { features, verdict, text: number });
        }
    }
    examples
}
