//! Fits the shipped model: least squares over ramps whose slopes may not be negative.

use easygist::internals::easiness::features::{LENGTH, SUBORDINATES, VOCABULARY};
use easygist::internals::easiness::model::{Curves, Ramp};
use easygist_train::linear::LeastSquares;
use easygist_train::statistics::mean;

/// A feature's curve may bend at these quantiles of its values.
const BENDS: [f32; 7] = [0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0];

const RIDGE: f64 = 10.0;

/// Slopes that are added to the fitted ones: the feature, the count from which it applies, and the slope.
const ADDED: [(usize, f32, f32); 4] = [
    // CEFR-SP's sentences have 5 to 30 words, too narrow a range to show what length does. This was tuned on the
    // development parts of CEFR-SP's textbook sentences and of ReadMe++.
    (LENGTH, 0.0, 0.15),
    // These are chosen, not fitted, to carry on where the data ends: a 70-word chain of plain clauses is C1.
    (LENGTH, 30.0, 1.5),
    (SUBORDINATES, 3.0, 0.7),
    // So that every harder word counts for something, even where the fitted curves are flat.
    (VOCABULARY, 0.0, 0.05),
];

pub fn fit(rows: &[&[f32]], targets: &[f32]) -> Curves<'static> {
    let ramp = |feature: usize, from, to, slope| Ramp { feature: feature as u32, from, to, slope };
    let mut ramps = Vec::new();
    for feature in 0..rows[0].len() {
        let mut values: Vec<f32> = rows.iter().map(|row| row[feature]).collect();
        values.sort_by(f32::total_cmp);
        let mut bends = BENDS.map(|quantile| values[(quantile * (values.len() - 1) as f32) as usize]).to_vec();
        bends.dedup();
        ramps.push(ramp(feature, 0.0, f32::MAX, 1.0));
        ramps.extend(bends.windows(2).map(|pair| ramp(feature, pair[0], pair[1], 1.0)));
    }
    let heights = |ramp: &Ramp| mean(rows.iter().map(|row| ramp.height(row))) as f32;
    let (centres, centre): (Vec<f32>, _) = (ramps.iter().map(heights).collect(), mean(targets.iter().copied()) as f32);
    let mut problem = LeastSquares::new(ramps.len());
    for (row, target) in rows.iter().zip(targets) {
        let centred: Vec<f32> = ramps.iter().zip(&centres).map(|(ramp, centre)| ramp.height(row) - centre).collect();
        problem.add(&centred, target - centre, 1.0);
    }
    let slopes = problem.solve(RIDGE, |_| true);
    ramps.iter_mut().zip(slopes).for_each(|(ramp, slope)| ramp.slope = slope);
    ramps.retain(|ramp| ramp.slope > 0.0);
    let added = ADDED.into_iter().filter(|&(feature, ..)| feature < rows[0].len());
    ramps.extend(added.map(|(feature, from, slope)| ramp(feature, libm::logf(1.0 + from), f32::MAX, slope)));
    Curves { bias: centre - ramps.iter().map(heights).sum::<f32>(), ramps: ramps.leak() }
}
