//! Summaries: a method's scores, then its selection, then the result.

use super::{Analysis, Method, Sentence, SummarizeOptions};
use crate::easiness::to_easiness;
use crate::error::Result;
use crate::lexicon::Level;
use crate::salience::coverage::{Coverage, Survey};
use crate::salience::hybhsum::HybHSum;
use crate::salience::{Query, TfIdf, eusum, scale_to_one};
use crate::select::{self, Pool, Reader, Redundancy};
use crate::text::Corpus;
use serde::Serialize;
use std::cell::OnceCell;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ChosenSentence {
    #[serde(flatten)]
    pub sentence: Sentence,
    /// From 0 to 1, where 1 is the input's most informative sentence.
    pub informativeness: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    /// The sentences with spaces between them, or a line break after one that has no final punctuation.
    pub text: String,
    /// In reading order.
    pub sentences: Vec<ChosenSentence>,
    /// Of the summary as a text, from 1 (very hard) to 5 (very easy); null for an empty one.
    pub easiness: Option<f32>,
    pub level: Option<Level>,
}

/// The stages that all methods share, and the scores of the last method and query.
#[derive(Default)]
pub(super) struct Salience {
    vectors: OnceCell<TfIdf>,
    /// Each sentence's summed cosine with the others.
    degrees: OnceCell<Vec<f32>>,
    scores: Option<Scores>,
}

struct Scores {
    method: Method,
    query: Query,
    informativeness: Vec<f32>,
    emphasis: Option<Vec<f32>>,
    rule: Rule,
}

/// How a method chooses.
enum Rule {
    Cover { coverage: Coverage, alone: Vec<f32> },
    Penalize,
    Skip { threshold: f32 },
}

impl Salience {
    fn vectors(&self, corpus: &Corpus) -> &TfIdf {
        self.vectors.get_or_init(|| TfIdf::new(corpus))
    }

    fn degrees(&self, corpus: &Corpus) -> &[f32] {
        self.degrees.get_or_init(|| self.vectors(corpus).spread(|_| 1.0))
    }
}

impl Analysis {
    /// The most important sentences, within a length, favouring those that the reader will understand.
    pub fn summarize(&mut self, options: &SummarizeOptions) -> Result<Summary> {
        let chosen = self.choose(options)?;
        let grade = self.grade(&chosen.iter().map(|&(sentence, _)| sentence).collect::<Vec<_>>());
        let describe = |(sentence, informativeness)| ChosenSentence {
            sentence: self.describe(sentence, options.level),
            informativeness,
        };
        let sentences: Vec<ChosenSentence> = chosen.into_iter().map(describe).collect();
        let mut text = String::new();
        for chosen in &sentences {
            // List items without a full stop would run together on one line.
            text.extend(text.chars().next_back().map(|last| if last.is_alphanumeric() { '\n' } else { ' ' }));
            text.push_str(&chosen.sentence.text);
        }
        Ok(Summary {
            text,
            sentences,
            easiness: grade.map(|grade| grade.easiness),
            level: grade.map(|grade| grade.level),
        })
    }

    /// The sentences of [`Self::summarize`] in reading order, each with its informativeness.
    pub fn choose(&mut self, options: &SummarizeOptions) -> Result<Vec<(usize, f32)>> {
        options.check()?;
        let sentences = options.candidates(&self.text)?;
        let scores =
            self.take_scores(options.method, Query::new(options.query.as_deref().unwrap_or_default(), &self.text));
        let Self { text: corpus, salience, grader, .. } = self;
        let pool =
            Pool { corpus, vectors: salience.vectors(corpus), budget: options.budget(corpus, &sentences), sentences };
        let Scores { informativeness, emphasis, rule, .. } = &scores;
        let chosen = pool.choose(informativeness, |pool| {
            let redundancy = match rule {
                Rule::Cover { coverage, alone } => {
                    let reader = Reader { grader, level: options.level, easiness: options.easiness };
                    return select::cover(pool, coverage, alone, emphasis.as_deref(), reader);
                }
                Rule::Penalize => Redundancy::Penalty { degrees: salience.degrees(corpus) },
                &Rule::Skip { threshold } => Redundancy::Skip { threshold },
            };
            let mut combined = vec![0.0; informativeness.len()];
            for &sentence in pool.sentences.iter().filter(|_| options.easiness > 0.0) {
                combined[sentence] = to_easiness(grader.difficulty(corpus.sentence(sentence)));
            }
            scale_to_one(&mut combined);
            combined
                .iter_mut()
                .zip(informativeness)
                .for_each(|(ease, information)| *ease = information + options.easiness * *ease);
            select::ranked(pool, &combined, redundancy)
        });
        let chosen = chosen.into_iter().map(|sentence| (sentence, informativeness[sentence])).collect();
        self.salience.scores = Some(scores);
        Ok(chosen)
    }

    /// By stem, the chance that a person's summary of about a hundred words has it.
    pub(super) fn stem_chances(&mut self) -> &[f32] {
        let scores = self.take_scores(Method::Coverage, Query::default());
        match &self.salience.scores.insert(scores).rule {
            Rule::Cover { coverage, .. } => &coverage.stem_chances,
            _ => &[],
        }
    }

    fn take_scores(&mut self, method: Method, query: Query) -> Scores {
        if let Some(scores) =
            self.salience.scores.take().filter(|scores| scores.method == method && scores.query == query)
        {
            return scores;
        }
        let Self { text: corpus, salience, .. } = self;
        let models = corpus.models;
        let vectors = salience.vectors(corpus);
        let (mut informativeness, rule) = match method {
            Method::Coverage => {
                let survey = Survey::new(corpus, vectors, salience.degrees(corpus), &query);
                let coverage = Coverage::new(corpus, &survey, models.coverage);
                let alone = select::worth_alone(corpus, &coverage);
                let density =
                    alone.iter().zip(&corpus.sentences).map(|(worth, sentence)| worth / (sentence.words + 10) as f32);
                (density.collect(), Rule::Cover { coverage, alone })
            }
            Method::Centroid => (eusum::centroid(corpus, vectors), Rule::Penalize),
            Method::Hybhsum => {
                let model = HybHSum::read(models.hybhsum);
                (model.score(corpus), Rule::Skip { threshold: model.overlap_threshold })
            }
            Method::Graph => (eusum::graph(corpus, vectors, salience.degrees(corpus)), Rule::Penalize),
        };
        // The default method has learned what a broad query means; the others are told.
        let emphasis = query.emphasis(vectors, if method == Method::Coverage { 0.0 } else { 0.4 });
        informativeness.iter_mut().zip(emphasis.iter().flatten()).for_each(|(score, factor)| *score *= factor);
        scale_to_one(&mut informativeness);
        Scores { method, query, informativeness, emphasis, rule }
    }
}
