//! Summaries: a method's scores, then its selection, then the result.

use super::rewording::{OwnWordings, edits_in_summary};
use super::signposts::{Signposts, signposts};
use super::{Analysis, Grade, Method, Sentence, SummarizeOptions};
use crate::annotate::Annotated;
use crate::check::points;
use crate::easiness::{Grader, to_easiness};
use crate::error::{Error, ErrorCode, Result};
use crate::lexicon::{Learner, Level};
use crate::meaning::Dictionary;
use crate::rewrite::Rewriter;
use crate::salience::coverage::{Coverage, Focus, ScoredWords, Statistics};
use crate::salience::hybhsum::HybHSum;
use crate::salience::key_points::{Judge, KeyPoints};
use crate::salience::{Query, TfIdf, answers, emphasis, eusum, scale_to_one};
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
    #[serde(flatten)]
    pub signposts: Signposts,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    /// The sentences with spaces between them, or a line break after one that has no final punctuation.
    pub text: String,
    /// In reading order; for a question, the best answer first.
    pub sentences: Vec<ChosenSentence>,
    /// Of the summary as a text, from 1 (very hard) to 5 (very easy); null for an empty one.
    pub easiness: Option<f32>,
    pub level: Option<Level>,
    /// Whether the text speaks of what the query asks; null without a query. If not, this is the ordinary summary.
    pub answered: Option<bool>,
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
    /// The description of a subject, or an empty query.
    query: Query,
    informativeness: Vec<f32>,
    emphasis: Option<Vec<f32>>,
    rule: Rule,
}

/// How a method chooses.
enum Rule {
    Cover { coverage: Coverage, key_points: KeyPoints, alone: Vec<f32> },
    Penalize,
    Skip { threshold: f32 },
}

impl Scores {
    /// Only the default method has them.
    fn stem_chances(&self) -> &[f32] {
        match &self.rule {
            Rule::Cover { coverage, .. } => &coverage.stem_chances,
            _ => &[],
        }
    }

    fn choose(&self, pool: &Pool, salience: &Salience, reader: Reader) -> Vec<usize> {
        let redundancy = match &self.rule {
            Rule::Cover { coverage, key_points, alone } => {
                return select::cover(
                    pool,
                    select::Scores { coverage, key_points, alone, emphasis: self.emphasis.as_deref() },
                    reader,
                );
            }
            Rule::Penalize => Redundancy::Penalty { degrees: salience.degrees(pool.corpus) },
            &Rule::Skip { threshold } => Redundancy::Skip { threshold },
        };
        let mut combined = vec![0.0; self.informativeness.len()];
        for &sentence in pool.sentences.iter().filter(|_| reader.easiness > 0.0) {
            combined[sentence] = to_easiness(reader.grader.difficulty(pool.corpus.sentence(sentence)));
        }
        scale_to_one(&mut combined);
        combined
            .iter_mut()
            .zip(&self.informativeness)
            .for_each(|(ease, information)| *ease = information + reader.easiness * *ease);
        select::ranked(pool, &combined, redundancy)
    }
}

/// A summary's sentences in its order, before they are put into words.
struct Selection<'a> {
    text: &'a Annotated,
    chosen: Vec<usize>,
    informativeness: &'a [f32],
    answered: Option<bool>,
    rewriter: Option<&'a Rewriter<'a>>,
    learner: &'a Learner,
}

impl Selection<'_> {
    fn describe(self, grader: &mut Grader, own: &OwnWordings) -> Summary {
        let (mut sentences, mut grades) = (Vec::new(), Vec::new());
        for (&index, signposts) in self.chosen.iter().zip(signposts(self.text, &self.chosen)) {
            let edits = self.rewriter.map(|rewriter| {
                own.edits(self.text.sentence(index)).unwrap_or_else(|| edits_in_summary(rewriter, index, &sentences))
            });
            let (sentence, graded) = Sentence::new(self.text.sentence(index), edits, grader, self.learner);
            sentences.push(ChosenSentence { sentence, signposts, informativeness: self.informativeness[index] });
            grades.push(graded);
        }
        let (grade, mut text) = (Grade::of(grader, &grades), String::new());
        sentences.iter().for_each(|chosen| text.extend([separator(&text), &chosen.sentence.text]));
        Summary {
            text,
            sentences,
            easiness: grade.map(|grade| grade.easiness),
            level: grade.map(|grade| grade.level),
            answered: self.answered,
        }
    }
}

/// What goes between a text and its next sentence. List items without a full stop would run together on one line.
pub(super) fn separator(text: &str) -> &'static str {
    text.chars().next_back().map_or("", |last| if last.is_alphanumeric() { "\n" } else { " " })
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
    /// For [`SummarizeOptions::simplify`], call [`Self::summarize_with`].
    pub fn summarize(&mut self, options: &SummarizeOptions) -> Result<Summary> {
        self.summarize_with(None, options)
    }

    /// The same, with the dictionary that easier words come from.
    pub fn summarize_with(&mut self, dictionary: Option<&Dictionary>, options: &SummarizeOptions) -> Result<Summary> {
        let mut summary =
            Summary { text: String::new(), sentences: Vec::new(), easiness: None, level: None, answered: None };
        let own = OwnWordings::new(&self.text, &options.rewordings)?;
        self.select(dictionary, options, &mut |selection, grader| summary = selection.describe(grader, &own))?;
        Ok(summary)
    }

    /// The sentences of [`Self::summarize`] in its order, each with its informativeness.
    pub fn choose(&mut self, options: &SummarizeOptions) -> Result<Vec<(usize, f32)>> {
        let mut chosen = Vec::new();
        self.select(None, options, &mut |selection, _| {
            chosen.extend(selection.chosen.iter().map(|&sentence| (sentence, selection.informativeness[sentence])));
        })?;
        Ok(chosen)
    }

    fn select(
        &mut self,
        dictionary: Option<&Dictionary>,
        options: &SummarizeOptions,
        take: &mut dyn FnMut(Selection, &mut Grader),
    ) -> Result<()> {
        options.check()?;
        let no_dictionary = || Error::new(ErrorCode::NotLoaded, "simplify needs the dictionary: call `summarize_with`");
        let dictionary = options.simplify.then(|| dictionary.ok_or_else(no_dictionary)).transpose()?;
        let kept = options.kept(&self.text)?;
        let sentences = options.candidates(&self.text, &kept)?;
        let asked = options.query.as_deref().filter(|query| !query.trim().is_empty());
        let query = Query::new(asked.unwrap_or_default(), &self.text);
        let scores = self.take_scores(options.method, if query.is_question { Query::default() } else { query.clone() });
        let Self { text: corpus, salience, grader, contexts, .. } = self;
        let learner = &Learner::new(options.level, &options.known);
        let (vectors, informativeness) = (salience.vectors(corpus), &scores.informativeness);
        let rewriting = dictionary.map(|dictionary| {
            // What a question asks for may be in any aside.
            let stem_chances = if asked.is_some() { &[] } else { scores.stem_chances() };
            Rewriter::new(corpus, dictionary, std::mem::take(contexts), learner, Some(stem_chances))
        });
        let rewriter = rewriting.as_ref();
        let (budget, may_stop_early) = (options.budget(corpus, &sentences), options.lengths_given() == 0);
        let pool = Pool { corpus, vectors, rewriter, budget, may_stop_early, sentences, kept };
        let answers = (query.is_question && asked.is_some()).then(|| answers(corpus, vectors, &query)).flatten();
        let mut chosen = answers.map_or_else(Vec::new, |answers| select::answer(&pool, &answers, informativeness));
        let answered = asked.map(|_| !chosen.is_empty() || scores.emphasis.is_some());
        if chosen.is_empty() {
            let mut choose = |pool: &Pool| {
                let reader = Reader { grader, learner, easiness: options.easiness };
                pool.choose(informativeness, |pool| scores.choose(pool, salience, reader))
            };
            chosen = if scores.emphasis.is_some() { choose(&pool) } else { pool.choose_by_subject(&mut choose) };
        }
        take(Selection { text: corpus, chosen, informativeness, answered, rewriter, learner }, grader);
        if let Some(rewriter) = rewriting {
            *contexts = rewriter.into_contexts();
        }
        self.salience.scores = Some(scores);
        Ok(())
    }

    /// The points that a learner's summary should make, the most important first.
    pub(super) fn main_points(&mut self) -> Vec<usize> {
        let summary = self.summarize(&SummarizeOptions::default());
        let chosen = summary.iter().flat_map(|own| &own.sentences).map(|own| own.sentence.index as usize);
        let summary = select::in_order(&chosen.collect::<Vec<_>>());
        let scores = self.take_scores(Method::Coverage, Query::default());
        let Rule::Cover { key_points, .. } = &scores.rule else { unreachable!("the default method covers") };
        let points = points::choose(&self.text, self.salience.vectors(&self.text), &key_points.roles, &summary);
        self.salience.scores = Some(scores);
        points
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
        let relevance = query.relevance(vectors);
        let (mut informativeness, rule) = match method {
            Method::Coverage => {
                let focus = relevance.as_deref().map(|relevance| Focus { query: &query, relevance });
                let statistics = Statistics::new(corpus, vectors, salience.degrees(corpus), focus);
                let words = ScoredWords::new(corpus, statistics, models.coverage);
                let (sentences, key_points) = {
                    let mut judge = Judge::new(corpus, vectors, models.key_points);
                    let visit = |sentence, features: &_, logits| judge.judge(sentence, features, logits);
                    (words.sentence_logits(corpus, visit), judge.found)
                };
                let coverage = Coverage::finish(corpus, words, sentences);
                let alone = select::worth_alone(corpus, &coverage);
                let density = |(index, sentence): (usize, &crate::text::Sentence)| {
                    alone[index] / (sentence.words + 10) as f32 * (0.5 + key_points.roles[index].point)
                };
                (
                    corpus.sentences.iter().enumerate().map(density).collect(),
                    Rule::Cover { coverage, key_points, alone },
                )
            }
            Method::Centroid => (eusum::centroid(corpus, vectors), Rule::Penalize),
            Method::Hybhsum => {
                let model = HybHSum::read(models.hybhsum);
                (model.score(corpus), Rule::Skip { threshold: model.overlap_threshold })
            }
            Method::Graph => (eusum::graph(corpus, vectors, salience.degrees(corpus)), Rule::Penalize),
        };
        // The default method has learned what a broad query means; the others are told.
        let emphasis = relevance
            .map(|relevance| emphasis(&relevance, vectors, if method == Method::Coverage { 0.0 } else { 0.4 }));
        informativeness.iter_mut().zip(emphasis.iter().flatten()).for_each(|(score, factor)| *score *= factor);
        scale_to_one(&mut informativeness);
        Scores { method, query, informativeness, emphasis, rule }
    }
}
