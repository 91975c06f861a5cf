//! Fits the model of whether a point is made, and sets where it is sure.

use crate::cases::Case;
use crate::retellings::Retold;
use anyhow::Result;
use easygist::Dictionary;
use easygist::internals::annotate::TokenView;
use easygist::internals::check::Draft;
use easygist::internals::check::model::{MadeScale, MissedScale, Model};
use easygist::internals::check::points::Evidence;
use easygist_train::linear::{dot, logistic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const MISSED_RIDGE: f64 = 1.5;
const MADE_RIDGE: f64 = 0.5;
/// Of the points that tuning summaries make, so many are credited.
const CREDITED: f32 = 0.735;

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
    Learner,
    MadeUp,
    Vague,
    Retold,
    Contrary,
}

/// With whether the point is made.
pub type Row = (Evidence, bool, Kind);

/// The learners all write 35 to 70 words of paraphrase. So that the model also knows short, copied and stray
/// summaries, each text gets some: a few of its points as they stand, a few of its filler, another text's, and vague ones.
fn rows(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<Vec<Row>> {
    let (mut rows, mut random) = (Vec::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (number, case) in cases.iter().enumerate() {
        let (stated, others): (Vec<usize>, Vec<usize>) =
            case.source.text().prose().partition(|&sentence| case.source.point_of[sentence].is_some());
        let mut add = |summary: &str, covers: &[usize], kind: Kind| -> Result<()> {
            for (&sentence, evidence) in stated.iter().zip(case.source.examine(summary, &stated, dictionary, model)?.0)
            {
                let is_made = case.source.point_of[sentence].is_some_and(|point| covers.contains(&point));
                rows.push((evidence, is_made, kind));
            }
            Ok(())
        };
        add(&case.labels.learner, &case.labels.covers, Kind::Learner)?;
        add(&cases[(number + 1) % cases.len()].labels.learner, &[], Kind::MadeUp)?;
        for (step, sentences) in [(2, 2), (3, 4)] {
            let other = &cases[(number + step) % cases.len()].labels.learner;
            add(&vague(case, other, sentences, &mut random)?, &[], Kind::Vague)?;
        }
        for (sentences, count) in [(&stated, 1), (&stated, 3), (&others, 2)] {
            let copied: Vec<usize> = sentences.sample(&mut random, count).copied().collect();
            let shown: Vec<String> = copied.iter().map(|&sentence| case.source.text().shown(sentence)).collect();
            let covers: Vec<usize> = copied.iter().filter_map(|&sentence| case.source.point_of[sentence]).collect();
            add(&shown.join(" "), &covers, Kind::MadeUp)?;
        }
    }
    Ok(rows)
}

/// With whether the learner makes it, if it is labelled as a point.
type Shown = (Evidence, Option<bool>);

/// The points that the check shows for each case.
pub fn shown(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<Vec<Vec<Shown>>> {
    let of_case = |case: &&Case| {
        let points = &case.source.tracing.main_points;
        let evidence = case.source.examine(&case.labels.learner, points, dictionary, model)?.0;
        Ok(evidence.into_iter().zip(points.iter().map(|&sentence| case.is_made(sentence))).collect())
    };
    cases.iter().map(of_case).collect()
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

/// "Missed" reaches as far as it can while at most the share `unfair` of those verdicts are of points that were made.
pub fn fit_missed(
    training: &[&Case],
    tuning: &[&Case],
    dictionary: Option<&Dictionary>,
    model: &Model,
    unfair: f32,
) -> Result<MissedScale> {
    let weighted = rows(training, dictionary, model)?.into_iter().filter_map(|(evidence, is_made, kind)| match kind {
        Kind::Learner => Some((evidence.features, is_made, 1.0)),
        Kind::MadeUp => Some((evidence.features, is_made, 0.1)),
        _ => None,
    });
    let weights = logistic(&weighted.collect::<Vec<_>>(), MISSED_RIDGE);
    let points = shown(tuning, dictionary, model)?.into_iter().flatten();
    let mut odds: Vec<_> = points.map(|(evidence, is_made)| (dot(&weights, &evidence.features), is_made)).collect();
    odds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut wrong, mut missed_below) = (0.0, f32::MIN);
    for (count, (odds, is_made)) in (0u16..).zip(odds) {
        if wrong <= unfair * f32::from(count) {
            missed_below = odds;
        }
        wrong += f32::from(is_made == Some(true));
    }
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
    let weighted = rows.iter().filter(|row| row.0.is_stated).map(|&(evidence, is_made, kind)| {
        let weight = match kind {
            Kind::Learner => 1.0,
            Kind::Retold => 0.7,
            Kind::Vague => 0.25,
            Kind::Contrary => 0.2,
            Kind::MadeUp => 0.1,
        };
        (evidence.features, is_made, weight)
    });
    let scale = MadeScale { weights: logistic(&weighted.collect::<Vec<_>>(), MADE_RIDGE), made_above: 0.0 };
    let made = shown(tuning, Some(dictionary), model)?.into_iter().flatten().filter(|point| point.1 == Some(true));
    let mut credits: Vec<f32> = made.map(|point| point.0.credit(&scale)).collect();
    credits.sort_by(|a, b| b.total_cmp(a));
    Ok(MadeScale { made_above: credits[(CREDITED * credits.len() as f32) as usize], ..scale })
}
