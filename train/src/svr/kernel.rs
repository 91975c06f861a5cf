//! Matrices of distances and of Gaussian kernel values.

use easygist::internals::regress::rbf::exp2;
use ndarray::{Array2, ArrayView2, Axis, s};
use std::f32::consts::LOG2_E;
use wide::f32x4;

/// The solver reads rows in vectors of this many values.
pub const LANES: usize = 16;

/// The squared distance from each row of `a` to each row of `b`.
pub fn squared_distances(a: ArrayView2<f32>, b: ArrayView2<f32>) -> Array2<f32> {
    let [a_norms, b_norms] = [a.view(), b.view()].map(|rows| rows.map_axis(Axis(1), |row| row.dot(&row)));
    let mut distances = Array2::zeros((a.nrows(), b.nrows()));
    ndarray::linalg::general_mat_mul(-2.0, &a, &b.t(), 0.0, &mut distances);
    for (mut row, a_norm) in distances.rows_mut().into_iter().zip(a_norms) {
        row.zip_mut_with(&b_norms, |distance, b_norm| *distance = (*distance + a_norm + b_norm).max(0.0));
    }
    distances
}

/// The kernel between each row of `a` and each row of `b`.
pub fn between(a: ArrayView2<f32>, b: ArrayView2<f32>, gamma: f32) -> Array2<f32> {
    let mut values = squared_distances(a, b);
    let kernel = |distances: f32x4| exp2(distances * (-gamma * LOG2_E)).to_array();
    let (vectors, rest) = values.as_slice_mut().expect("a new matrix is contiguous").as_chunks_mut();
    vectors.iter_mut().for_each(|vector| *vector = kernel(f32x4::from_array(*vector)));
    rest.iter_mut().for_each(|value| *value = kernel(f32x4::splat(*value))[0]);
    values
}

/// The kernel among `rows`, with spare columns up to a multiple of [`LANES`].
pub fn padded_gram(rows: ArrayView2<f32>, gamma: f32) -> Array2<f32> {
    let mut padded = Array2::zeros((rows.nrows().next_multiple_of(LANES), rows.ncols()));
    padded.slice_mut(s![..rows.nrows(), ..]).assign(&rows);
    between(rows, padded.view(), gamma)
}
