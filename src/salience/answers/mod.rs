//! The chance that each sentence answers a question, from the words that it and its surroundings share with it.

pub mod features;
mod terms;

use super::{Query, TfIdf};
use crate::annotate::Annotated;
use crate::model_file::{Format, Reader};
use crate::regress::network::{Network, chances};
use terms::Matches;

/// One section: the network, whose first output is used.
pub const FORMAT: Format = Format { kind: b"answ", version: 1 };
/// From this chance, a sentence is an answer even if the text lacks most of the question's words.
const LIKELY: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Answer {
    /// 0 if nothing ties it to the question.
    pub chance: f32,
    /// Whether it, or what it stands under, has the word that most narrows the question down.
    pub is_on_subject: bool,
}

/// By sentence; `None` if the text does not speak of what is asked.
pub fn answers(text: &Annotated, vectors: &TfIdf, query: &Query) -> Option<Vec<Answer>> {
    let network = Network::read(&mut Reader::new(text.models.answers, FORMAT));
    let (mut answers, mut best) = (vec![Answer::default(); text.sentences.len()], 0f32);
    let has_the_words = features::describe(text, vectors, query, &mut |sentence, features, is_on_subject| {
        let chance = chances(network.predict(features)).to_array()[0];
        (answers[sentence], best) = (Answer { chance, is_on_subject }, best.max(chance));
    });
    (best > if has_the_words { 0.0 } else { LIKELY }).then_some(answers)
}
