//! The figures for docs/evaluation.md.

use crate::cases::Case;
use crate::conflicts::of_change;
use crate::points::{Kind, retold_rows, shown, vague};
use crate::retellings::Retold;
use anyhow::Result;
use easygist::internals::check::model::Model;
use easygist::internals::check::points::Evidence;
use easygist::{Conflict, Dictionary, PointStatus};
use easygist_train::linear::dot;
use easygist_train::statistics::{area_under_curve, mean};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn percent(flags: impl Iterator<Item = bool>) -> String {
    let flags: Vec<u8> = flags.map(u8::from).collect();
    format!("{:.1}% of {}", 100.0 * mean(flags.iter().copied()), flags.len())
}

pub fn missed(cases: &[&Case], dictionary: Option<&Dictionary>, model: &Model) -> Result<()> {
    let (by_case, scale) = (shown(cases, dictionary, model)?, &model.missed[usize::from(dictionary.is_some())]);
    let all = || by_case.iter().flatten();
    let scored = all().filter_map(|point| Some((dot(&scale.weights, &point.evidence.features), point.is_made?)));
    println!("\n{} the dictionary", if dictionary.is_some() { "With" } else { "Without" });
    println!("area under the curve: {:.3}", area_under_curve(scored.collect()));
    let missed = all().filter(|point| point.evidence.is_missed(scale));
    println!("\"missed\" said of a made point: {}", percent(missed.map(|point| point.is_made == Some(true))));
    let helped = by_case
        .iter()
        .map(|own| own.iter().any(|point| point.is_made == Some(false) && point.evidence.is_missed(scale)));
    println!("learners told of a point that they left out: {}", percent(helped));
    Ok(())
}

fn credited<'a>(name: &str, points: impl Iterator<Item = &'a Evidence> + Clone, model: &Model) {
    let made = percent(points.clone().map(|point| point.status(model) == PointStatus::Made));
    println!("{name} credited: {made}; as certain: {}", percent(points.map(|point| point.is_certain(model))));
}

/// The cases' labels must say which sentences each summary has the message of.
pub fn said(cases: &[&Case], dictionary: &Dictionary, model: &Model) -> Result<()> {
    let points = shown(cases, Some(dictionary), model)?;
    let certain = points.iter().flatten().filter(|point| point.evidence.is_certain(model));
    println!("certain verdicts that are true: {}", percent(certain.map(|point| point.is_said == Some(true))));
    for (status, is_said) in [(PointStatus::Made, true), (PointStatus::Missed, false)] {
        let verdicts = points.iter().flatten().filter(|point| point.evidence.status(model) == status);
        println!(
            "{status:?} verdicts that are true: {}",
            percent(verdicts.map(|point| point.is_said == Some(is_said)))
        );
    }
    Ok(())
}

pub fn retold(texts: &[Retold], dictionary: &Dictionary, model: &Model) -> Result<()> {
    let rows = retold_rows(texts, dictionary, model)?;
    for (name, sort) in [
        ("paraphrases of a point", (true, Kind::Retold)),
        ("other sentences in its words", (false, Kind::Retold)),
        ("its contraries", (false, Kind::Contrary)),
    ] {
        credited(name, rows.iter().filter(|row| (row.1, row.2) == sort).map(|row| &row.0), model);
    }
    Ok(())
}

pub fn made(cases: &[&Case], dictionary: &Dictionary, model: &Model) -> Result<()> {
    let by_case = shown(cases, Some(dictionary), model)?;
    let all = || by_case.iter().flatten();
    println!("points shown that are labelled as points: {}", percent(all().map(|point| point.is_made.is_some())));
    let has_main =
        |case: &&Case| case.source.tracing.main_points.iter().any(|&one| case.source.point_of[one] == Some(0));
    println!("texts whose points include the main one: {}", percent(cases.iter().map(has_main)));
    let questions = all().map(|point| point.evidence.status(model) == PointStatus::Unsure);
    println!("verdicts that are questions: {}", percent(questions));
    for (name, is_made) in [("made points", true), ("left-out points", false)] {
        credited(name, all().filter(|point| point.is_made == Some(is_made)).map(|point| &point.evidence), model);
    }
    let (mut credits, random) = (Vec::new(), &mut Xoshiro256PlusPlus::seed_from_u64(2));
    for (case, other) in cases.iter().zip(cases.iter().cycle().skip(1)) {
        let summary = vague(case, &other.summaries[0].text, 3, random)?;
        let evidence = case.source.examine(&summary, &case.source.tracing.main_points, Some(dictionary), model)?.0;
        credits.push(evidence.iter().any(|evidence| evidence.status(model) == PointStatus::Made));
    }
    println!("vague summaries with a point credited: {}", percent(credits.into_iter()));
    Ok(())
}

/// With `lists`, also prints each false alarm and each wrong sentence that passes.
pub fn conflicts(cases: &[&Case], dictionary: &Dictionary, model: &Model, lists: bool) -> Result<()> {
    let flagged = |case: &Case, summary: &str, is_wrong: bool| -> Result<bool> {
        let conflicts = case.source.examine(summary, &[], Some(dictionary), model)?.1;
        if lists && is_wrong && conflicts.is_empty() {
            println!("passed: {summary}");
        }
        for &Conflict { start, end, kind, source, .. } in conflicts.iter().filter(|_| lists && !is_wrong) {
            let (text, own) = (case.source.text(), &summary[start as usize..end as usize]);
            let theirs = &case.source.record.text[source.start as usize..source.end as usize];
            let sentence = summary.split_inclusive(". ").find(|sentence| sentence.contains(own)).unwrap_or(summary);
            println!("alarm ({kind:?}): [{own}] {sentence}\n    [{theirs}] {}", text.shown(text.sentence_at(source)));
        }
        Ok(!conflicts.is_empty())
    };
    let (mut facts, mut summaries) = (Vec::new(), Vec::new());
    for case in cases {
        for fact in &case.facts {
            let is_suspected = !of_change(&case.source, fact, dictionary)?.is_empty();
            facts.push((
                &fact.change,
                flagged(case, &fact.wrong, true)?,
                flagged(case, &fact.right, false)?,
                is_suspected,
            ));
        }
        for summary in &case.summaries {
            summaries.push(flagged(case, &summary.text, false)?);
        }
    }
    println!("wrong sentences flagged: {}", percent(facts.iter().map(|fact| fact.1)));
    println!("right sentences flagged: {}", percent(facts.iter().map(|fact| fact.2)));
    println!("learners' summaries flagged: {}", percent(summaries.into_iter()));
    for change in ["number", "name", "negation", "opposite"] {
        let facts = || facts.iter().filter(|fact| fact.0 == change);
        let [flagged, suspected] = [percent(facts().map(|fact| fact.1)), percent(facts().map(|fact| fact.3))];
        println!("those with a wrong {change}: {flagged}; with a suspect in its place: {suspected}");
    }
    Ok(())
}
