//! Fits the model of whether a point is made, and sets where it is sure.

use crate::cases::{Case, Summary};
use crate::retellings::Retold;
use anyhow::Result;
use easygist::Dictionary;
use easygist::internals::annotate::TokenView;
use easygist::internals::check::Draft;
use easygist::internals::check::model::{MadeScale, MissedScale, Model};
use easygist::internals::check::points::{Evidence, FEATURES};
use easygist_train::linear::{dot, logistic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const RIDGE: f64 = 1.0;
/// Of the points that tuning summaries make, so many are credited.
const CREDITED: f32 = 0.75;

/// Of the points that are certain in the project's own summaries, so many may not have been made.
const UNTRUE: f32 = 0.05;

/// Talk about the text's subject that says nothing of it: another text's summary with some of this one's common nouns.
pub fn vague(case: &Case, other: &str, sentences: usize, random: &mut Xoshiro256PlusPlus) -> Result<String> {
    let (text, index) = (case.source.text(), &case.source.tracing.index);
    let is_common = |token: &TokenView| index.sentences_with(index.families[token.token().word as usize]).len() >= 3;
    let nouns: Vec<_> =
        text.views().flat_map(|view| view.tokens()).filter(|token| token.tag().is_noun()).filter(is_common).collect();
    let draft = Draft::read(other, text)?.text;
    let words = draft.views().take(sentences).flat_map(|view| view.tokens()).map(|token| {
        let swapped = nouns.choose(random).filter(|_| token.tag().is_noun() && random.random_bool(0.6));
        let token = swapped.unwrap_or(&token);
        token.sentence.text.written(token.token(), 0).to_owned()
    });
    Ok(words.collect::<Vec<_>>().join(" "))
}

/// What a summary is to a point.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Of the corpus, and of the project's own labels.
    Learner,
    Own,
    /// Of the project's own labels, to a sentence that the check shows but that is not labelled as a point.
    Aside,
    /// The first sentence of one of those, as it stands while the learner is still typing.
    Opening,
    MadeUp,
    Vague,
    Retold,
    Contrary,
}

/// With whether the point is made.
pub type Row = (Evidence, bool, Kind);

/// The learners all write paraphrase. So that the model also knows short, copied and stray summaries, each text gets
/// some: a few of its points as they stand, a few of its filler, another text's, and a vague one.
fn rows(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<Vec<Row>> {
    let (mut rows, mut random) = (Vec::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (number, case @ Case { source, .. }) in cases.iter().enumerate() {
        let (stated, others): (Vec<usize>, Vec<usize>) =
            source.text().prose().partition(|&sentence| source.point_of[sentence].is_some());
        let asides = source.tracing.main_points.iter().filter(|point| others.contains(point));
        let points: Vec<usize> = stated.iter().chain(asides).copied().collect();
        let mut add = |summary: &Summary, kind: Kind| -> Result<()> {
            for (&point, evidence) in points.iter().zip(source.examine(&summary.text, &points, dictionary, model)?.0) {
                let kind = if kind == Kind::Own && source.point_of[point].is_none() { Kind::Aside } else { kind };
                rows.extend(source.is_said(summary, point).map(|is_said| (evidence, is_said, kind)));
            }
            Ok(())
        };
        for summary in &case.summaries {
            add(summary, if summary.says.is_some() { Kind::Own } else { Kind::Learner })?;
        }
        for (text, says) in case.summaries.iter().filter_map(|summary| summary.opening.clone()) {
            let points = source.record.points.iter().enumerate();
            let covers = points.filter(|(_, point)| point.iter().any(|one| says.contains(one))).map(|point| point.0);
            add(&Summary { text, covers: covers.collect(), says: Some(says), opening: None }, Kind::Opening)?;
        }
        let other = |step: usize| &cases[(number + step) % cases.len()].summaries[0].text;
        let stray = |text| Summary { text, covers: Vec::new(), says: None, opening: None };
        add(&stray(other(1).clone()), Kind::MadeUp)?;
        add(&stray(vague(case, other(2), 2 + number % 3, &mut random)?), Kind::Vague)?;
        for (sentences, count) in [(&stated, 1), (&stated, 3), (&others, 3)] {
            let mut copied: Vec<usize> = sentences.sample(&mut random, count).copied().collect();
            copied.sort_unstable();
            let text = copied.iter().map(|&sentence| source.text().shown(sentence)).collect::<Vec<_>>().join(" ");
            let covers = copied.iter().filter_map(|&sentence| source.point_of[sentence]).collect();
            let says = Some(copied.iter().flat_map(|&sentence| &source.labelled[sentence]).copied().collect());
            add(&Summary { text, covers, says, opening: None }, Kind::MadeUp)?;
        }
    }
    Ok(rows)
}

/// A point that the check shows.
pub struct Shown {
    pub evidence: Evidence,
    /// As [`crate::cases::Source`] tells them.
    pub is_made: Option<bool>,
    pub is_said: Option<bool>,
}

/// By summary.
pub fn shown(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<Vec<Vec<Shown>>> {
    let of_summary = |Case { source, .. }: &Case, summary: &Summary| {
        let points = &source.tracing.main_points;
        let evidence = source.examine(&summary.text, points, dictionary, model)?.0.into_iter().zip(points);
        let shown = |(evidence, &point)| Shown {
            evidence,
            is_made: source.is_made(summary, point),
            is_said: source.is_said(summary, point),
        };
        Ok(evidence.map(shown).collect())
    };
    cases.iter().flat_map(|case| case.summaries.iter().map(move |summary| of_summary(case, summary))).collect()
}

/// Each text gets three summaries, so that each of its retold points is said in one, passed by in one and denied in one.
pub fn retold_rows(texts: &[Retold], dictionary: &Dictionary, model: &Model) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (Retold { source, retellings }, turn) in texts.iter().flat_map(|text| [(text, 0), (text, 1), (text, 2)]) {
        let versions = retellings.iter().zip(turn..).map(|(one, turn)| match turn % 3 {
            0 => (one.says.as_str(), true, Kind::Retold),
            1 => (one.beside.as_str(), false, Kind::Retold),
            _ => (one.against.as_str(), false, Kind::Contrary),
        });
        let summary = versions.clone().map(|version| version.0).collect::<Vec<_>>().join(" ");
        for (retelling, (_, is_made, kind)) in retellings.iter().zip(versions) {
            let Some(sentence) = source.point_of.iter().position(|&point| point == Some(retelling.point)) else {
                continue;
            };
            rows.push((source.examine(&summary, &[sentence], Some(dictionary), model)?.0[0], is_made, kind));
        }
    }
    Ok(rows)
}

/// The project's own summaries make fewer points than the corpus's, so they get a bias of their own, which is dropped.
fn weights(rows: &[Row], weight: impl Fn(&Row) -> f32) -> [f32; FEATURES] {
    let widened = |row @ (evidence, is_made, kind): &Row| {
        let is_own = f32::from(matches!(kind, Kind::Own | Kind::Aside));
        (std::array::from_fn(|place| *evidence.features.get(place).unwrap_or(&is_own)), *is_made, weight(row))
    };
    let rows: Vec<([f32; FEATURES + 1], _, _)> = rows.iter().map(widened).filter(|row| row.2 > 0.0).collect();
    let [weights @ .., _] = logistic(&rows, RIDGE);
    weights
}

/// Of scores in order, each with whether its verdict would be wrong, the last before which at most a share are wrong.
fn reach(scores: Vec<(f32, bool)>, share: f32) -> Option<f32> {
    let (mut wrong, mut last) = (0.0, None);
    for (count, (score, is_wrong)) in (0u16..).zip(scores) {
        if wrong <= share * f32::from(count) {
            last = Some(score);
        }
        wrong += f32::from(is_wrong);
    }
    last
}

/// "Missed" reaches as far as it can while at most the share `unfair` of those verdicts are of points that were made.
pub fn fit_missed(
    training: &[&Case],
    tuning: &[&Case],
    dictionary: Option<&Dictionary>,
    model: &Model,
    unfair: f32,
) -> Result<MissedScale> {
    let weights = weights(&rows(training, dictionary, model)?, |row| match row.2 {
        Kind::Learner => 1.0,
        Kind::Own => 0.04,
        Kind::MadeUp => 0.01,
        _ => 0.0,
    });
    let points = shown(tuning, dictionary, model)?.into_iter().flatten();
    let mut odds: Vec<_> =
        points.map(|point| (dot(&weights, &point.evidence.features), point.is_made == Some(true))).collect();
    odds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let missed_below = reach(odds, unfair).unwrap_or(f32::MIN);
    Ok(MissedScale { weights, missed_below })
}

pub fn fit_made(
    training: &[&Case],
    retold: &[Retold],
    tuning: &[&Case],
    dictionary: &Dictionary,
    model: &Model,
) -> Result<MadeScale> {
    let mut rows = rows(training, Some(dictionary), model)?;
    rows.extend(retold_rows(retold, dictionary, model)?);
    let weights = weights(&rows, |(evidence, _, kind)| match kind {
        _ if !evidence.is_stated => 0.0,
        Kind::Learner | Kind::Retold => 1.0,
        Kind::Aside => 0.6,
        Kind::Own => 0.4,
        Kind::Opening => 0.25,
        Kind::Contrary => 0.3,
        Kind::Vague => 0.35,
        Kind::MadeUp => 0.1,
    });
    let scale = MadeScale { weights, made_above: 0.0, certain_above: 0.0 };
    let own = rows.iter().filter(|row| matches!(row.2, Kind::Own | Kind::Aside));
    let mut chances: Vec<_> = own.map(|(evidence, is_said, _)| (evidence.credit(&scale), !is_said)).collect();
    chances.sort_by(|a, b| b.0.total_cmp(&a.0));
    let certain_above = reach(chances, UNTRUE).unwrap_or(1.0);
    let points = shown(tuning, Some(dictionary), model)?.into_iter().flatten();
    let made = points.filter(|point| point.is_made == Some(true));
    let mut credits: Vec<f32> = made.map(|point| point.evidence.credit(&scale)).collect();
    credits.sort_by(|a, b| b.total_cmp(a));
    Ok(MadeScale { made_above: credits[(CREDITED * credits.len() as f32) as usize], certain_above, weights })
}
