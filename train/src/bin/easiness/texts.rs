//! Calibrates the level of whole texts, and checks it.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::easiness::model::Calibration;
use easygist::internals::easiness::{Grader, mean_difficulty};
use easygist::internals::models::Models;
use easygist::{Analysis, EasinessOptions, Level};
use easygist_train::Data;
use easygist_train::cefr::Rated;
use easygist_train::statistics::pearson;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Version {
    doc: String,
    rank: usize,
    text: String,
}

/// The graded texts that are not copies of OneStopEnglish's or of the key points' test texts: every other one to calibrate on, and the rest.
fn graded(data: &Data) -> Result<[Vec<Rated>; 2]> {
    let mut held_out = data.held_out_key_points()?;
    data.records::<Version>("easiness/onestop.docs")?.iter().for_each(|version| held_out.add(&version.text));
    let mut halves = [Vec::new(), Vec::new()];
    let texts = data.records::<Rated>("easiness/cefr-texts.docs")?;
    for (index, text) in texts.into_iter().filter(|text| !held_out.overlaps(&text.text)).enumerate() {
        halves[index % 2].push(text);
    }
    Ok(halves)
}

pub fn calibrate(data: &Data, models: Models) -> Result<Calibration> {
    let mut means = [const { Vec::new() }; 6];
    for Rated { text, cefr } in &graded(data)?[0] {
        let text = Analysis::with_models(vec![text.as_str().into()], models)?.into_text();
        means[*cefr as usize - 1]
            .extend(mean_difficulty(&Grader::new(models.easiness).graded(&text, &text.prose().collect::<Vec<_>>())));
    }
    let medians = means.map(|mut means| {
        means.sort_by(f32::total_cmp);
        means[means.len() / 2]
    });
    anyhow::ensure!(medians.is_sorted_by(|a, b| a < b), "the levels' typical texts are out of order: {medians:?}");
    Ok(Calibration(medians))
}

pub fn print(data: &Data, models: Models) -> Result<()> {
    let grade = |text: &str| -> Result<(f32, Level)> {
        let scored = Analysis::with_models(vec![text.into()], models)?.score_easiness(&EasinessOptions::default());
        Ok((-scored.easiness.unwrap_or(0.0), scored.level.unwrap_or_default()))
    };
    let (mut confusion, mut found, mut wanted) = ([[0; 6]; 6], Vec::new(), Vec::new());
    for Rated { text, cefr } in &graded(data)?[1] {
        let (hardness, level) = grade(text)?;
        confusion[*cefr as usize - 1][level as usize - 1] += 1;
        found.push(hardness);
        wanted.push(*cefr);
    }
    let within = |levels: usize| {
        let near = (0..36).filter(|cell| usize::abs_diff(cell / 6, cell % 6) <= levels);
        100.0 * near.map(|cell| f64::from(confusion[cell / 6][cell % 6])).sum::<f64>() / found.len() as f64
    };
    println!(
        "{} graded texts: r = {:.3}, {:.1}% exact, {:.1}% within one level",
        found.len(),
        pearson(&found, &wanted),
        within(0),
        within(1)
    );
    for (level, row) in Level::ALL.iter().zip(confusion) {
        println!("  {level:?} texts came out at A1 to C2: {row:?}");
    }

    let (mut articles, mut levels) = (BTreeMap::<String, [f32; 3]>::new(), [[0; 6]; 3]);
    for Version { doc, rank, text } in data.records("easiness/onestop.docs")? {
        let (hardness, level) = grade(&text)?;
        articles.entry(doc).or_default()[rank - 1] = hardness;
        levels[rank - 1][level as usize - 1] += 1;
    }
    let ordered = articles.values().filter(|versions| versions.is_sorted_by(|a, b| a < b)).count();
    println!("OneStopEnglish: {ordered} of {} articles in order; levels by version {levels:?}", articles.len());
    Ok(())
}
