//! Corrects the words' difficulties by the levels that people gave to whole sentences.
//!
//! Each round linearizes a sentence model around the present difficulties, and explains its errors by a ridge
//! regression on the words' features, which carries over to unseen words, and on a small term for each word.

use crate::forms::Form;
use crate::levels::{Grade, Grades};
use crate::table;
use anyhow::Result;
use easygist::internals::annotate::{Annotated, Category};
use easygist::internals::easiness::features;
use easygist::internals::lexicon::{Entry, Lexicon};
use easygist::internals::models::Models;
use easygist_train::linear::{LeastSquares, dot};
use easygist_train::{Data, cefr};
use std::collections::BTreeMap;

const ROUNDS: usize = 3;
/// How much of each round's correction is taken.
const DAMPING: f32 = 0.7;
/// The ridge penalties on the features' weights and on a word's own term, tuned on CEFR-SP's development part.
const FEATURE_RIDGE: f64 = 20.0;
const WORD_RIDGE: f32 = 0.8;

struct Linearized<'a> {
    error: f32,
    /// How fast the prediction rises with the difficulty of each word's family.
    slopes: Vec<(&'a str, f32)>,
}

pub fn correct<'a>(data: &Data, forms: &[&Form<'a>], grades: &mut Grades<'a>) -> Result<()> {
    let first: BTreeMap<_, _> = grades.iter().map(|(&family, grade)| (family, grade.difficulty)).collect();
    let families: BTreeMap<_, _> = forms.iter().map(|form| (form.key, form.family)).collect();
    for _ in 0..ROUNDS {
        let mut sentences = linearize(data, Lexicon::read(table::pack(forms, grades)?), &families)?;
        for Linearized { error, slopes } in &mut sentences {
            *error +=
                slopes.iter().map(|(family, slope)| slope * (grades[family].difficulty - first[family])).sum::<f32>();
        }
        let (weights, own) = explain(&sentences, grades);
        for (family, Grade { difficulty, features, .. }) in grades.iter_mut() {
            let corrected = first[family] + dot(features, &weights) + own.get(family).unwrap_or(&0.0);
            *difficulty += DAMPING * (corrected - *difficulty);
        }
    }
    Ok(())
}

fn linearize<'a>(data: &Data, lexicon: Lexicon, families: &BTreeMap<&str, &'a str>) -> Result<Vec<Linearized<'a>>> {
    let mut sentences = cefr::sentences(data, "cefr-sp-wiki.train", lexicon)?;
    sentences.retain(|(corpus, _)| corpus.sentences.len() == 1);
    let annotate = |(corpus, cefr)| (Annotated::new(corpus, Models::embedded()), cefr);
    let sentences: Vec<_> = sentences.into_iter().map(annotate).collect();
    let row =
        |corpus: &Annotated, categories: &[Category]| [&[1.0][..], &features::of_words(corpus, 0, categories)].concat();
    let mut problem = LeastSquares::new(1 + features::OF_WORDS);
    for (corpus, cefr) in &sentences {
        problem.add(&row(corpus, corpus.sentence(0).categories()), *cefr, 1.0);
    }
    let weights = problem.solve(3.0, |column| column > 0);
    let mut linearized = Vec::new();
    for (corpus, cefr) in &sentences {
        let (categories, mut slopes) = (corpus.sentence(0).categories().to_vec(), Vec::new());
        for (index, token) in corpus.tokens.iter().enumerate() {
            if let (Category::Word(entry), Some(&family)) =
                (categories[index], families.get(corpus.vocabulary.key(token.word)))
            {
                let [easier, harder] = [-0.25, 0.25].map(|change| {
                    let bytes = table::measures(entry.zipf(), entry.difficulty() + change, entry.is_cet4());
                    let mut changed = categories.clone();
                    changed[index] = Category::Word(Entry::from_bytes(bytes));
                    dot(&row(corpus, &changed), &weights)
                });
                slopes.push((family, 2.0 * (harder - easier)));
            }
        }
        linearized.push(Linearized { error: cefr - dot(&row(corpus, &categories), &weights), slopes });
    }
    Ok(linearized)
}

/// The features' weights and the words' own terms, fitted in turns.
fn explain<'a>(sentences: &[Linearized<'a>], grades: &Grades) -> (Vec<f32>, BTreeMap<&'a str, f32>) {
    let columns = grades.values().next().map_or(0, |grade| grade.features.len());
    let mut rows = vec![vec![0.0; columns]; sentences.len()];
    let mut uses = BTreeMap::<&str, BTreeMap<usize, f32>>::new();
    for (index, sentence) in sentences.iter().enumerate() {
        for &(family, slope) in &sentence.slopes {
            rows[index].iter_mut().zip(&grades[family].features).for_each(|(sum, feature)| *sum += slope * feature);
            *uses.entry(family).or_default().entry(index).or_default() += slope;
        }
    }
    let (mut weights, mut own) = (vec![0.0; columns], BTreeMap::new());
    let mut errors: Vec<f32> = sentences.iter().map(|sentence| sentence.error).collect();
    for _ in 0..5 {
        let mut problem = LeastSquares::new(columns);
        for (row, error) in rows.iter().zip(&mut errors) {
            *error += dot(row, &weights);
            problem.add(row, *error, 1.0);
        }
        weights = problem.solve(FEATURE_RIDGE, |_| false);
        rows.iter().zip(&mut errors).for_each(|(row, error)| *error -= dot(row, &weights));
        for (&family, uses) in &uses {
            let term = own.entry(family).or_insert(0.0);
            let pull: f32 = uses.iter().map(|(&sentence, slope)| slope * errors[sentence]).sum();
            let step =
                (pull - WORD_RIDGE * *term) / (uses.values().map(|slope| slope * slope).sum::<f32>() + WORD_RIDGE);
            *term += step;
            uses.iter().for_each(|(&sentence, slope)| errors[sentence] -= slope * step);
        }
    }
    (weights, own)
}
