//! Sequential minimal optimization, choosing each pair by its second-order gain.
//!
//! The dual: minimize `½ βᵀKβ - yᵀβ + epsilon Σ|β|` with `Σβ = 0` and each `|β|` within its row's bound.

use super::kernel::LANES;
use ndarray::Array2;
use wide::f32x16;

/// The solver stops when no pair's slopes differ by more than this share of the targets' range.
const TOLERANCE: f32 = 1e-3;
/// Large costs converge slowly, and are never the best by then.
const MOST_STEPS_PER_ROW: usize = 100;
/// Stands in for the curvature between identical rows.
const LEAST_CURVATURE: f32 = 1e-6;

pub struct Solver<'a> {
    kernel: &'a Array2<f32>,
    targets: &'a [f32],
    epsilon: f32,
    pub coefficients: Vec<f32>,
    /// `y - Kβ`, for held-out rows too.
    pub residuals: Vec<f32>,
    /// Added to a residual, the gain from raising that coefficient; minus infinity at its bound.
    rises: Vec<f32>,
    /// Added to a residual, the loss from lowering that coefficient; infinity at its bound.
    falls: Vec<f32>,
}

impl<'a> Solver<'a> {
    pub fn new(kernel: &'a Array2<f32>, targets: &'a [f32], epsilon: f32) -> Self {
        let mut residuals = targets.to_vec();
        residuals.resize(kernel.ncols(), 0.0);
        let (rises, falls) = (vec![f32::NEG_INFINITY; kernel.ncols()], vec![f32::INFINITY; kernel.ncols()]);
        Self { kernel, targets, epsilon, coefficients: vec![0.0; targets.len()], residuals, rises, falls }
    }

    /// Solves from the last solution, if it is within the new bounds, and returns the bias. A bound of zero holds a
    /// row out.
    pub fn solve(&mut self, bound: impl Fn(usize) -> f32) -> f32 {
        let rows = 0..self.targets.len();
        if rows.clone().any(|row| self.coefficients[row].abs() > bound(row)) {
            *self = Self::new(self.kernel, self.targets, self.epsilon);
        }
        rows.clone().for_each(|row| self.set(row, self.coefficients[row], bound(row)));
        let extreme = |pick: fn(f32, f32) -> f32| self.targets.iter().copied().reduce(pick).unwrap_or(0.0);
        let tolerance = TOLERANCE * (extreme(f32::max) - extreme(f32::min));

        for _ in 0..MOST_STEPS_PER_ROW * rows.len() {
            let (up, gain) = self.steepest_rise();
            let Some(down) = self.best_partner(up, gain, tolerance) else { break };
            let curvature = (2.0 - 2.0 * self.kernel[[up, down]]).max(LEAST_CURVATURE);
            // A step ends at zero, where the slope changes.
            let (raised, lowered) = (self.coefficients[up], self.coefficients[down]);
            let ceiling = if raised < 0.0 { 0.0 } else { bound(up) };
            let floor = if lowered > 0.0 { 0.0 } else { -bound(down) };
            let free_step = (gain - self.residuals[down] - self.falls[down]) / curvature;
            let step = free_step.min(ceiling - raised).min(lowered - floor);
            self.set(up, if step == ceiling - raised { ceiling } else { raised + step }, bound(up));
            self.set(down, if step == lowered - floor { floor } else { lowered - step }, bound(down));
            let changes = self.row(up).iter().zip(self.row(down));
            self.residuals.iter_mut().zip(changes).for_each(|(residual, (a, b))| *residual -= step * (a - b));
        }
        let (_, least_loss) = greatest(vectors(&self.residuals).zip(vectors(&self.falls)).map(|(r, fall)| -(r + fall)));
        (self.steepest_rise().1 - least_loss) / 2.0
    }

    fn set(&mut self, row: usize, coefficient: f32, bound: f32) {
        self.coefficients[row] = coefficient;
        let penalty = |away_from_zero: bool| if away_from_zero { self.epsilon } else { -self.epsilon };
        self.rises[row] = if coefficient >= bound { f32::NEG_INFINITY } else { -penalty(coefficient >= 0.0) };
        self.falls[row] = if coefficient <= -bound { f32::INFINITY } else { penalty(coefficient <= 0.0) };
    }

    fn steepest_rise(&self) -> (usize, f32) {
        greatest(vectors(&self.residuals).zip(vectors(&self.rises)).map(|(residual, rise)| residual + rise))
    }

    /// The row to lower while `up` rises, unless none is worth it.
    fn best_partner(&self, up: usize, gain: f32, tolerance: f32) -> Option<usize> {
        let losses = vectors(&self.residuals).zip(vectors(&self.falls)).map(|(residual, fall)| residual + fall);
        let (down, worth) = greatest(losses.zip(vectors(self.row(up))).map(|(loss, kernel)| {
            let slope = f32x16::splat(gain) - loss;
            let curvature = (f32x16::ONE - kernel).fast_max(f32x16::splat(LEAST_CURVATURE));
            slope.simd_gt(f32x16::splat(tolerance)) & (slope * slope / curvature)
        }));
        (worth > 0.0).then_some(down)
    }

    fn row(&self, row: usize) -> &'a [f32] {
        self.kernel.row(row).to_slice().expect("the kernel matrix is contiguous")
    }
}

fn vectors(values: &[f32]) -> impl Iterator<Item = f32x16> {
    values.as_chunks::<LANES>().0.iter().map(|&chunk| f32x16::from_array(chunk))
}

/// The place and value of the first maximum.
fn greatest(vectors: impl Iterator<Item = f32x16>) -> (usize, f32) {
    let mut best = (0, f32::NEG_INFINITY);
    for (index, vector) in vectors.enumerate() {
        if vector.simd_gt(f32x16::splat(best.1)).any() {
            for (lane, value) in vector.to_array().into_iter().enumerate() {
                if value > best.1 {
                    best = (index * LANES + lane, value);
                }
            }
        }
    }
    best
}
