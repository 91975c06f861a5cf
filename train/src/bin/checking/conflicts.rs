//! Fits the model of whether a suspect is a conflict, and sets where it speaks.

use crate::cases::{Case, Fact, Source};
use anyhow::Result;
use bytemuck::Zeroable;
use easygist::internals::check::conflicts::{FEATURES, RULES, SHARED, Suspect, suspects};
use easygist::internals::check::model::ConflictScale;
use easygist::internals::check::{Draft, Pair};
use easygist::{ConflictKind, Dictionary};
use easygist_train::linear::logistic;

const RIDGE: f64 = 2.0;
/// The rules have a weight in common for each shared feature. Each may depart from it, but at this scale, which the ridge
/// makes dearer.
const DEPARTURE: f32 = 0.5;
const COLUMNS: usize = SHARED + RULES * FEATURES;
/// Of the right sentences and of the learners' whole summaries, at most these shares are flagged.
const FALSE_ALARMS: [f32; 2] = [0.032, 0.085];

fn suspects_in(source: &Source, summary: &str, dictionary: &Dictionary) -> Result<Vec<Suspect>> {
    let draft = Draft::read(summary, source.text())?;
    Ok(suspects(&Pair::new(source.text(), &source.tracing.index, &draft, Some(dictionary))))
}

/// The suspects of a wrong sentence that point at what was changed.
pub fn of_change(source: &Source, fact: &Fact, dictionary: &Dictionary) -> Result<Vec<Suspect>> {
    let Fact { right, wrong, change, sentence } = fact;
    let start = right.bytes().zip(wrong.bytes()).take_while(|(one, other)| one == other).count();
    let end = right.bytes().rev().zip(wrong.bytes().rev()).take_while(|(one, other)| one == other).count();
    let is_the_change = |Suspect { conflict, .. }: &Suspect| {
        let is_there = conflict.start as usize <= (wrong.len() - end).max(start) && conflict.end as usize >= start;
        let theirs = &source.labelled[source.text().sentence_at(conflict.source)];
        let has_source = sentence.is_none_or(|sentence| theirs.contains(&sentence));
        match (conflict.kind, change.as_str()) {
            (ConflictKind::Number, "number") | (ConflictKind::Opposite, "opposite" | "negation") => {
                is_there && has_source
            }
            // The right name may stand before its sentence, and a "not" that was dropped leaves no word to point at.
            (ConflictKind::Name, "name") => is_there,
            (ConflictKind::Negation, "opposite" | "negation") => has_source,
            _ => false,
        }
    };
    Ok(suspects_in(source, wrong, dictionary)?.into_iter().filter(is_the_change).collect())
}

/// The suspects of each right sentence, and those of each summary.
fn of_truths(cases: &[&Case], dictionary: &Dictionary) -> Result<[Vec<Vec<Suspect>>; 2]> {
    let [mut facts, mut summaries] = [Vec::new(), Vec::new()];
    for case in cases {
        for fact in &case.facts {
            facts.push(suspects_in(&case.source, &fact.right, dictionary)?);
        }
        for summary in &case.summaries {
            summaries.push(suspects_in(&case.source, &summary.text, dictionary)?);
        }
    }
    Ok([facts, summaries])
}

fn likeliest<'a>(suspects: &'a [Suspect], scale: &ConflictScale) -> Option<&'a Suspect> {
    suspects.iter().max_by(|a, b| a.log_odds(scale).total_cmp(&b.log_odds(scale)))
}

/// What a feature is multiplied by in its rule's own column.
fn own_scale(feature: usize) -> f32 {
    if (1..SHARED).contains(&feature) { DEPARTURE } else { 1.0 }
}

/// The check speaks for a place if its likeliest suspect is likely enough, so only that one is learned from.
fn refit(places: &[(&[Suspect], bool)], mut scale: ConflictScale) -> ConflictScale {
    let column = |rule: usize, feature: usize| SHARED + rule * FEATURES + feature;
    let row = |&(suspects, is_wrong): &(_, _)| {
        let (Suspect { rule, features, .. }, mut row) = (likeliest(suspects, &scale)?, [0.0; COLUMNS]);
        row[..SHARED].copy_from_slice(&features[..SHARED]);
        for (feature, value) in features.iter().enumerate() {
            row[column(*rule as usize, feature)] = value * own_scale(feature);
        }
        Some((row, is_wrong, 1.0))
    };
    let fitted = logistic(&places.iter().filter_map(row).collect::<Vec<_>>(), RIDGE);
    for (rule, weights) in scale.weights.iter_mut().enumerate() {
        *weights = std::array::from_fn(|feature| {
            fitted[..SHARED].get(feature).unwrap_or(&0.0) + fitted[column(rule, feature)] * own_scale(feature)
        });
    }
    scale
}

pub fn fit(training: &[&Case], tuning: &[&Case], dictionary: &Dictionary) -> Result<ConflictScale> {
    let (truths, tuning_truths) = (of_truths(training, dictionary)?, of_truths(tuning, dictionary)?);
    let facts =
        training.iter().flat_map(|case| case.facts.iter().map(|fact| of_change(&case.source, fact, dictionary)));
    let changes = facts.collect::<Result<Vec<_>>>()?;
    let by_place = truths.iter().flatten().flat_map(|all| all.chunk_by(|a, b| a.conflict.start == b.conflict.start));
    let places: Vec<_> =
        by_place.map(|place| (place, false)).chain(changes.iter().map(|place| (&place[..], true))).collect();
    let even = ConflictScale { weights: [[1.0; FEATURES]; RULES], ..Zeroable::zeroed() };
    let mut scale = (0..3).fold(even, |scale, _| refit(&places, scale));

    scale.flagged_above = f32::MIN;
    for ((trained, tuned), share) in truths.iter().zip(&tuning_truths).zip(FALSE_ALARMS) {
        let greatest = |all: &Vec<_>| likeliest(all, &scale).map_or(f32::MIN, |suspect| suspect.log_odds(&scale));
        let mut odds: Vec<f32> = trained.iter().chain(tuned).map(greatest).collect();
        odds.sort_by(|a, b| b.total_cmp(a));
        scale.flagged_above = scale.flagged_above.max(odds[(share * odds.len() as f32) as usize]);
    }
    Ok(scale)
}
