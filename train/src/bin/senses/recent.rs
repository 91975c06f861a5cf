//! The project's own, model-labelled senses in recent prose. SemCor dates from 1961 and knows only WordNet's senses.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::meaning::senses::Possibility;
use easygist::internals::meaning::{Context, Contexts, Place, Unit, phrases};
use easygist::{Analysis, Dictionary};
use easygist_train::Data;
use easygist_train::data::{Corpora, byte_offsets};
use serde::Deserialize;
use std::collections::BTreeMap;

/// Hard words drawn at random.
pub const RANDOM: &str = include_str!("../../../labels/senses.jsonl");
/// Uses of common hard words and phrases that an earlier model was unsure of.
pub const DOUBTFUL: &str = include_str!("../../../labels/doubts.jsonl");
const WRITTEN: &str = include_str!("../../../labels/written.jsonl");

/// How a sentence uses words that spell a phrase.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Use {
    Meant,
    Literal,
    Absent,
}

#[derive(Deserialize)]
struct Record {
    id: String,
    #[serde(default)]
    text: String,
    /// The code point at which a word starts, and its right senses: each a WordNet key, or else its meaning.
    #[serde(default)]
    words: Vec<(usize, Vec<String>)>,
    /// Where a phrase starts and ends.
    #[serde(default)]
    phrases: Vec<(usize, usize, Use)>,
}

pub struct Text {
    analysis: Analysis,
    words: BTreeMap<u32, Vec<String>>,
    phrases: BTreeMap<(u32, u32), Use>,
}

/// Reads one text at a time, since their analyses are large.
pub fn read<'a>(data: &'a Data, labels: &'a str) -> Result<impl Iterator<Item = Result<Text>> + 'a> {
    let written: Vec<Record> = WRITTEN.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let mut corpora = Corpora::new(data);
    Ok(labels.lines().map(move |line| {
        let Record { id, words, phrases, .. } = serde_json::from_str(line)?;
        let text =
            written.iter().find(|own| own.id == id).map_or_else(|| corpora.text(&id), |own| Ok(own.text.clone()))?;
        let bytes = byte_offsets(&text);
        let byte = |offset: usize| bytes[offset] as u32;
        Ok(Text {
            words: words.into_iter().map(|(start, right)| (byte(start), right)).collect(),
            phrases: phrases.into_iter().map(|(start, end, used)| ((byte(start), byte(end)), used)).collect(),
            analysis: Analysis::new(vec![text.into()])?,
        })
    }))
}

impl Text {
    /// Visits each token at which a label starts.
    fn visit(&self, dictionary: &Dictionary, mut visit: impl FnMut(&Context, usize)) {
        let (text, mut contexts) = (self.analysis.text(), Contexts::default());
        let starts = self.words.keys().copied().chain(self.phrases.keys().map(|&(start, _)| start));
        for start in starts.collect::<std::collections::BTreeSet<_>>() {
            let sentence = text.sentences.partition_point(|sentence| sentence.span.end <= start);
            if let Some(token) = text.tokens_of(sentence).iter().position(|token| token.span.start == start) {
                visit(&contexts.of(dictionary, text.sentence(sentence)), token);
            }
        }
    }

    fn is_right(&self, context: &Context, token: usize, sense: usize) -> bool {
        let mut labels = self.words.get(&context.tokens[token].span.start).into_iter().flatten();
        labels.any(|label| context.dictionary.is_named(sense, label))
    }

    /// Visits each labelled word or phrase, with the senses that it may have and the test of whether one is right.
    pub fn visit_words(
        &self,
        dictionary: &Dictionary,
        mut visit: impl FnMut(&Context, &Place, &[Possibility], &dyn Fn(usize) -> bool),
    ) {
        self.visit(dictionary, |context, token| {
            let is_right = |sense: usize| self.is_right(context, token, sense);
            let phrases = phrases::matches(context, token).into_iter();
            let mut readings = phrases
                .map(|found| (context.phrase_senses(&found), found.place))
                .chain([(context.word_senses(token), Place::of(token..token + 1))]);
            if let Some((senses, place)) = readings.find(|(senses, _)| senses.iter().any(|one| is_right(one.sense))) {
                visit(context, &place, &senses, &is_right);
            }
        });
    }

    pub fn visit_phrases(&self, dictionary: &Dictionary, mut visit: impl FnMut(&Context, &phrases::Match, Use)) {
        self.visit(dictionary, |context, token| {
            for found in phrases::matches(context, token) {
                let ends = (context.tokens[token].span.start, context.tokens[found.place.tokens.end - 1].span.end);
                self.phrases.get(&ends).inspect(|&&used| visit(context, &found, used));
            }
        });
    }

    /// Visits the product's reading of each labelled word, and whether it is right.
    pub fn visit_choices(&self, dictionary: &Dictionary, mut visit: impl FnMut(&Unit, bool)) {
        self.visit(dictionary, |context, token| {
            for unit in context.units(None).iter().filter(|unit| unit.place.tokens.start == token) {
                visit(unit, unit.choice.is_some_and(|choice| self.is_right(context, token, choice.candidate.sense)));
            }
        });
    }
}
