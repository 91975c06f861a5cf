//! Trains models/answers.bin on model-written questions. The `points` command measures it.

use anyhow::{Context, Result};
use clap::Parser;
use easygist::internals::Inspect;
use easygist::internals::annotate::Annotated;
use easygist::internals::model_file::Writer;
use easygist::internals::salience::answers::{FORMAT, features::describe};
use easygist::internals::salience::{Query, TfIdf};
use easygist::{Analysis, Span};
use easygist_train::network::{self, Examples, Label};
use easygist_train::{Data, write_model};
use serde::Deserialize;

/// One question in so many is also put to another text, which cannot answer it.
const ASKED_ELSEWHERE: usize = 3;

#[derive(Deserialize)]
struct Labels {
    /// Of a text whose key points are labelled.
    id: String,
    /// Each with the labelled sentences that answer it.
    questions: Vec<(String, Vec<usize>)>,
}

fn add(examples: &mut Examples, text: &Annotated, question: &str, is_answer: &dyn Fn(Span) -> bool) {
    describe(text, &TfIdf::new(text), &Query::new(question, text), &mut |sentence, features, _| {
        let target = f32::from(is_answer(text.sentences[sentence].span));
        examples.push(features, Label { targets: [target, 0.0, 0.0, 0.0], weight: 1.0, offset: 0.0 });
    });
    examples.end_list();
}

fn main() -> Result<()> {
    let records = Data::parse().key_points_for_training()?;
    let (mut examples, mut other) = (Examples::default(), None);
    for line in include_str!("../../labels/questions.jsonl").lines() {
        let Labels { id, questions } = serde_json::from_str(line)?;
        let record = records.iter().find(|record| record.id == id).with_context(|| format!("no text is {id}"))?;
        let text = Analysis::new(vec![record.text.as_str().into()])?.into_text();
        for (number, (question, wanted)) in questions.iter().enumerate() {
            add(&mut examples, &text, question, &|span| record.covered(&[span]).iter().any(|own| wanted.contains(own)));
            if let Some(other) = other.as_ref().filter(|_| number.is_multiple_of(ASKED_ELSEWHERE)) {
                add(&mut examples, other, question, &|_| false);
            }
        }
        other = Some(text);
    }
    let mut writer = Writer::new(FORMAT);
    network::train(examples, &network::Settings { epochs: 20, decay: 0.7, dropout: 0.05, seed: 1 }).write(&mut writer);
    write_model("answers", writer.finish())
}
