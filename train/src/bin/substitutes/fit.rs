//! Logistic regression on sparse features, by coordinate descent.

use crate::labels::{Example, Verdict};
use easygist::internals::meaning::fit_model::{SLOTS, STEPS};
use std::collections::BTreeMap;

const SWEEPS: usize = 25;
const RIDGE: f32 = 14.0;
/// This leaves the weights of weak features at nothing, which keeps the pack small.
const LASSO: f32 = 0.2;
/// A replacement that says something false counts as so many that only read badly.
const FALSE_WEIGHT: f32 = 5.0;

/// The weights by slot, as they are stored.
pub fn fit(examples: &[&Example]) -> Vec<i8> {
    let mut columns = BTreeMap::<usize, Vec<(usize, f32)>>::new();
    for (row, example) in examples.iter().enumerate() {
        example.features.iter().for_each(|&(slot, value)| columns.entry(slot).or_default().push((row, value)));
    }
    let (mut odds, mut stored) = (vec![0.0; examples.len()], vec![0; SLOTS]);
    let mut columns = Vec::from_iter(columns.into_iter().map(|(slot, rows)| (slot, rows, 0f32)));
    columns.sort_by_key(|(_, rows, _)| std::cmp::Reverse(rows.len()));
    for sweep in 0..=SWEEPS {
        // The last sweep rounds each weight in turn, rare features first, so that the others make up for it.
        if sweep == SWEEPS {
            columns.reverse();
        }
        for (_, rows, weight) in &mut columns {
            let (mut slope, mut curve) = (RIDGE * *weight, RIDGE);
            for &(row, value) in rows.iter() {
                let (chance, verdict) = (1.0 / (1.0 + libm::expf(-odds[row])), examples[row].verdict);
                let importance = if verdict == Verdict::False { FALSE_WEIGHT } else { 1.0 };
                slope += importance * value * (chance - f32::from(verdict == Verdict::Right));
                curve += importance * value * value * (chance * (1.0 - chance)).max(0.05);
            }
            let free = *weight - slope / curve;
            let new = free.signum() * (free.abs() - LASSO / curve).max(0.0);
            let new = if sweep == SWEEPS { (new * STEPS).round() / STEPS } else { new };
            rows.iter().for_each(|&(row, value)| odds[row] += (new - *weight) * value);
            *weight = new;
        }
    }
    columns.into_iter().for_each(|(slot, _, weight)| stored[slot] = (weight * STEPS).round() as i8);
    stored
}

pub fn score(example: &Example, stored: &[i8]) -> f32 {
    example.features.iter().map(|&(slot, value)| value * f32::from(stored[slot])).sum::<f32>() / STEPS
}
