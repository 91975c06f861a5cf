//! Epsilon-SVR with a Gaussian kernel: grid search, fitting, and reduction to a model small enough to ship.
//!
//! The solver is our own because a search shares one kernel matrix among all its folds and costs, and starts each cost
//! from the last one's solution. That matrix takes `4 · rows²` bytes.

mod kernel;
mod reduce;
mod solver;

pub use easygist::internals::regress::rbf::Expansion;

use crate::statistics::{mean_squared_error, pearson};
use easygist::internals::model_file::{Format, Reader, Writer};
use easygist::internals::regress::rbf::Rbf;
use ndarray::{Array1, Array2, ArrayView2, Axis};
use solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// C: the price of each unit of error beyond `epsilon`.
    pub cost: f32,
    /// The kernel is `exp(-gamma · mean squared difference of the standardized features)`, so 1 is the usual default.
    pub gamma: f32,
    pub epsilon: f32,
}

/// The settings to try. Costs are best in rising order.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    pub costs: &'a [f32],
    pub gammas: &'a [f32],
    pub epsilon: f32,
    pub folds: usize,
}

impl Grid<'_> {
    /// How many fits a search makes.
    pub fn fits(&self) -> usize {
        self.costs.len() * self.gammas.len() * self.folds
    }
}

/// How one point of a grid did on the rows that each fold held out.
#[derive(Clone, Debug)]
pub struct Trial {
    pub settings: Settings,
    pub agreement: Agreement,
    /// For every row, from the fold that did not see it.
    pub predictions: Vec<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Agreement {
    pub mean_squared_error: f64,
    pub pearson: f64,
}

impl Agreement {
    pub fn between(predictions: &[f32], targets: &[f32]) -> Self {
        Self { mean_squared_error: mean_squared_error(predictions, targets), pearson: pearson(predictions, targets) }
    }
}

/// Training rows, standardized.
pub struct Problem {
    rows: Array2<f32>,
    means: Array1<f32>,
    scales: Array1<f32>,
    targets: Vec<f32>,
    weights: Vec<f32>,
    groups: Vec<usize>,
}

impl Problem {
    /// # Panics
    /// Without rows, without a target for each, or with a number that is not finite.
    pub fn new(rows: ArrayView2<f32>, targets: &[f32]) -> Self {
        assert_eq!(rows.nrows(), targets.len(), "each row needs one target");
        assert!(rows.iter().chain(targets).all(|value| value.is_finite()), "a feature or a target is not finite");
        let means = rows.mean_axis(Axis(0)).expect("there are no rows to train on");
        let scales = rows.std_axis(Axis(0), 0.0).mapv(|deviation| if deviation > 0.0 { 1.0 / deviation } else { 0.0 });
        let (weights, groups) = (vec![1.0; targets.len()], (0..targets.len()).collect());
        Self { rows: (&rows - &means) * &scales, means, scales, targets: targets.to_vec(), weights, groups }
    }

    /// Multiplies each row's cost.
    pub fn weighted(self, weights: Vec<f32>) -> Self {
        assert_eq!(weights.len(), self.targets.len(), "each row needs one weight");
        Self { weights, ..self }
    }

    /// Keeps rows of one group in one fold: the group's number modulo the folds. Otherwise rows take turns.
    pub fn grouped(self, groups: Vec<usize>) -> Self {
        assert_eq!(groups.len(), self.targets.len(), "each row needs one group");
        Self { groups, ..self }
    }

    /// Multiplies each standardized feature, so that it counts for more or less in the kernel; 0 switches it off.
    pub fn emphasized(self, factors: &[f32]) -> Self {
        let factors = Array1::from(factors.to_vec());
        Self { rows: self.rows * &factors, scales: self.scales * &factors, ..self }
    }

    /// Cross-validates every point of the grid, calling `tick` after each fit. The least error comes first.
    pub fn search(&self, grid: &Grid, mut tick: impl FnMut()) -> Vec<Trial> {
        let mut trials = Vec::new();
        for &gamma in grid.gammas {
            let kernel = kernel::padded_gram(self.rows.view(), self.per_feature(gamma));
            let mut predictions = vec![vec![0.0; self.targets.len()]; grid.costs.len()];
            for fold in 0..grid.folds {
                let held_out = |row: usize| self.groups[row] % grid.folds == fold;
                let mut solver = Solver::new(&kernel, &self.targets, grid.epsilon);
                for (&cost, predictions) in grid.costs.iter().zip(&mut predictions) {
                    let bias = solver.solve(|row| if held_out(row) { 0.0 } else { cost * self.weights[row] });
                    for row in (0..self.targets.len()).filter(|&row| held_out(row)) {
                        predictions[row] = self.targets[row] - solver.residuals[row] + bias;
                    }
                    tick();
                }
            }
            trials.extend(grid.costs.iter().zip(predictions).map(|(&cost, predictions)| Trial {
                settings: Settings { cost, gamma, epsilon: grid.epsilon },
                agreement: Agreement::between(&predictions, &self.targets),
                predictions,
            }));
        }
        trials.sort_by(|a, b| a.agreement.mean_squared_error.total_cmp(&b.agreement.mean_squared_error));
        trials
    }

    /// The full model, whose centres are its support vectors.
    pub fn fit(&self, settings: Settings) -> Expansion {
        let gamma = self.per_feature(settings.gamma);
        let kernel = kernel::padded_gram(self.rows.view(), gamma);
        let mut solver = Solver::new(&kernel, &self.targets, settings.epsilon);
        let bias = solver.solve(|row| settings.cost * self.weights[row]);
        let support: Vec<usize> = (0..self.targets.len()).filter(|&row| solver.coefficients[row] != 0.0).collect();
        Expansion {
            bias,
            gamma,
            means: self.means.clone(),
            scales: self.scales.clone(),
            centres: self.rows.select(Axis(0), &support),
            weights: support.iter().map(|&row| solver.coefficients[row]).collect(),
        }
    }

    /// A model of at most `centres` centres that imitates `full`, and how well it does so on the training rows.
    /// Gzipped, it takes a little over a byte for each centre and feature. Multiples of 16 waste nothing.
    pub fn reduce(&self, full: &Expansion, centres: usize) -> (Expansion, Agreement) {
        reduce::imitate(full, self.rows.view(), centres)
    }

    fn per_feature(&self, gamma: f32) -> f32 {
        gamma / self.rows.ncols() as f32
    }
}

/// Predictions for rows that are not standardized, made by the code that ships.
pub fn predict(model: &Expansion, rows: ArrayView2<f32>) -> Vec<f32> {
    const FORMAT: Format = Format { kind: b"rbf ", version: 1 };
    let mut writer = Writer::new(FORMAT);
    model.write(&mut writer);
    let rbf = Rbf::read(&mut Reader::new(writer.finish(), FORMAT));
    rows.rows().into_iter().map(|row| rbf.predict(&row.to_vec())).collect()
}

#[cfg(test)]
mod tests;
