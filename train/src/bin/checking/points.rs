//! Fits the model of whether a point is made, and sets where it is sure.

use crate::cases::Case;
use anyhow::Result;
use easygist::Dictionary;
use easygist::internals::Inspect;
use easygist::internals::annotate::TokenView;
use easygist::internals::check::Draft;
use easygist::internals::check::model::{Model, PointScale};
use easygist::internals::check::points::{Evidence, FEATURES};
use easygist_train::linear::{dot, logistic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const RIDGE: f64 = 4.0;
/// What a row of each [`Kind`] counts for in the two models.
const LENIENT: [f32; 3] = [1.0, 0.02, 0.0];
const WARY: [f32; 3] = [1.0, 0.05, 0.25];
/// Of the points that tuning summaries make, so many are credited.
const CREDITED: f32 = 0.735;

/// Talk about the text's subject that says nothing of it: another text's summary with some of this one's common nouns.
pub fn vague(case: &Case, other: &str, sentences: usize, random: &mut Xoshiro256PlusPlus) -> Result<String> {
    let (text, index) = (case.source.text(), &case.tracing.index);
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

#[derive(Clone, Copy)]
enum Kind {
    Learner,
    MadeUp,
    Vague,
}

type Row = ([f32; FEATURES], bool, Kind);

/// The learners all write 35 to 70 words of paraphrase. So that the model also knows short, copied and stray
/// summaries, each text gets some: a few of its points as they stand, a few of its filler, another text's, and vague ones.
fn rows(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<Vec<Row>> {
    let (mut rows, mut random) = (Vec::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (number, case) in cases.iter().enumerate() {
        let (stated, others): (Vec<usize>, Vec<usize>) =
            case.source.text().prose().partition(|&sentence| case.point_of[sentence].is_some());
        let mut add = |summary: &str, covers: &[usize], kind: Kind| -> Result<()> {
            for (&sentence, evidence) in stated.iter().zip(case.examine(summary, &stated, dictionary, model)?.0) {
                let is_made = case.point_of[sentence].is_some_and(|point| covers.contains(&point));
                rows.push((evidence.features, is_made, kind));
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
            let covers: Vec<usize> = copied.iter().filter_map(|&sentence| case.point_of[sentence]).collect();
            add(&shown.join(" "), &covers, Kind::MadeUp)?;
        }
    }
    Ok(rows)
}

/// The points that the check shows for each case, with whether the learner makes each.
pub fn shown(
    cases: &[&Case],
    dictionary: Option<&Dictionary>,
    model: &Model,
) -> Result<Vec<Vec<(Evidence, Option<bool>)>>> {
    let of_case = |case: &&Case| {
        let points = &case.tracing.main_points;
        let evidence = case.examine(&case.labels.learner, points, dictionary, model)?.0;
        Ok(evidence.into_iter().zip(points.iter().map(|&sentence| case.is_made(sentence))).collect())
    };
    cases.iter().map(of_case).collect()
}

/// "Missed" reaches as far as it can while at most the share `unfair` of those verdicts are of points that were made.
pub fn fit(
    training: &[&Case],
    tuning: &[&Case],
    dictionary: Option<&Dictionary>,
    model: &Model,
    unfair: f32,
) -> Result<PointScale> {
    let rows = rows(training, dictionary, model)?;
    let [lenient, wary] = [LENIENT, WARY].map(|weights| {
        let weighted = rows.iter().map(|&(features, is_made, kind)| (features, is_made, weights[kind as usize]));
        logistic(&weighted.collect::<Vec<_>>(), RIDGE)
    });
    let points: Vec<_> = shown(tuning, dictionary, model)?.into_iter().flatten().collect();

    let made = || points.iter().filter(|point| point.1 == Some(true));
    let mut odds: Vec<f32> =
        made().filter(|point| point.0.is_stated).map(|point| dot(&wary, &point.0.features)).collect();
    odds.sort_by(|a, b| b.total_cmp(a));
    let made_above = odds[((CREDITED * made().count() as f32) as usize).min(odds.len() - 1)];

    let mut odds: Vec<_> =
        points.iter().map(|(evidence, is_made)| (dot(&lenient, &evidence.features), *is_made)).collect();
    odds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut wrong, mut missed_below) = (0.0, f32::MIN);
    for (count, (odds, is_made)) in (0u16..).zip(odds) {
        if wrong <= unfair * f32::from(count) {
            missed_below = odds;
        }
        wrong += f32::from(is_made == Some(true));
    }
    Ok(PointScale { lenient, missed_below, wary, made_above })
}
