//! Replaces a model's thousands of support vectors with a few k-means centres, weighted by least squares.

use super::{Agreement, Expansion, kernel};
use ndarray::{Array1, Array2, ArrayView2, Axis, s};

const K_MEANS_ROUNDS: usize = 12;
/// Centres lie on a grid of this many steps to a standard deviation, so that they compress well.
const GRID: f32 = 8.0;
/// Keeps the weights small enough that their sum loses nothing in 32 bits.
const RIDGE_PER_ROW: f64 = 1e-9;
const ROWS_AT_ONCE: usize = 1024;

pub fn imitate(full: &Expansion, rows: ArrayView2<f32>, centres: usize) -> (Expansion, Agreement) {
    let wanted: Vec<f32> = (rows.axis_chunks_iter(Axis(0), ROWS_AT_ONCE))
        .flat_map(|rows| kernel::between(rows, full.centres.view(), full.gamma).dot(&full.weights) + full.bias)
        .collect();
    let centres = k_means(rows, centres.min(rows.nrows())).mapv(|value| (value * GRID).round() / GRID + 0.0);
    let design = kernel::between(rows, centres.view(), full.gamma);

    // Centring both sides leaves the bias out of the ridge.
    let mut centred = design.mapv(f64::from);
    let column_means = centred.mean_axis(Axis(0)).expect("there are rows");
    centred -= &column_means;
    let targets = Array1::from_iter(wanted.iter().map(|&value| f64::from(value)));
    let normal =
        centred.t().dot(&centred) + Array2::<f64>::eye(centres.nrows()) * (RIDGE_PER_ROW * rows.nrows() as f64);
    let weights = solve_positive_definite(normal, centred.t().dot(&targets));
    let bias = (targets.sum() / targets.len() as f64 - column_means.dot(&weights)) as f32;

    let weights = weights.mapv(|weight| weight as f32);
    let agreement = Agreement::between(&(design.dot(&weights) + bias).to_vec(), &wanted);
    (Expansion { bias, centres, weights, ..full.clone() }, agreement)
}

fn k_means(rows: ArrayView2<f32>, count: usize) -> Array2<f32> {
    let evenly_spaced: Vec<usize> = (0..count).map(|centre| centre * rows.nrows() / count).collect();
    let mut centres = rows.select(Axis(0), &evenly_spaced);
    for _ in 0..K_MEANS_ROUNDS {
        let mut members = vec![Vec::new(); count];
        for (row, distances) in kernel::squared_distances(rows, centres.view()).rows().into_iter().enumerate() {
            let nearest = (0..count).min_by(|&a, &b| distances[a].total_cmp(&distances[b]));
            members[nearest.expect("there are centres")].push(row);
        }
        for (mut centre, members) in centres.rows_mut().into_iter().zip(members) {
            if let Some(mean) = rows.select(Axis(0), &members).mean_axis(Axis(0)) {
                centre.assign(&mean);
            }
        }
    }
    centres
}

/// Cholesky's method. The factor overwrites the matrix's lower triangle.
fn solve_positive_definite(mut matrix: Array2<f64>, mut vector: Array1<f64>) -> Array1<f64> {
    for row in 0..vector.len() {
        for column in 0..=row {
            let rest = matrix[[row, column]] - matrix.slice(s![row, ..column]).dot(&matrix.slice(s![column, ..column]));
            matrix[[row, column]] = if column == row { rest.sqrt() } else { rest / matrix[[column, column]] };
        }
        vector[row] = (vector[row] - matrix.slice(s![row, ..row]).dot(&vector.slice(s![..row]))) / matrix[[row, row]];
    }
    for row in (0..vector.len()).rev() {
        let later = matrix.slice(s![row + 1.., row]).dot(&vector.slice(s![row + 1..]));
        vector[row] = (vector[row] - later) / matrix[[row, row]];
    }
    vector
}
