//! Measures of agreement between predictions and labels, as `f32` or `f64`.

/// NaN when there are no values.
pub fn mean<T: Into<f64>>(values: impl IntoIterator<Item = T>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value.into(), count + 1.0));
    sum / count
}

pub fn mean_squared_error<T: Copy + Into<f64>>(predicted: &[T], wanted: &[T]) -> f64 {
    mean(pairs(predicted, wanted).map(|(x, y)| (x - y) * (x - y)))
}

/// Pearson's r. NaN when either side is constant.
pub fn pearson<T: Copy + Into<f64>>(predicted: &[T], wanted: &[T]) -> f64 {
    let covariance = |xs: &[T], ys: &[T]| {
        let (mean_x, mean_y) = (mean(xs.iter().copied()), mean(ys.iter().copied()));
        mean(pairs(xs, ys).map(|(x, y)| (x - mean_x) * (y - mean_y)))
    };
    covariance(predicted, wanted) / (covariance(predicted, predicted) * covariance(wanted, wanted)).sqrt()
}

/// The chance that an item which holds has a higher score than one which does not.
pub fn area_under_curve(mut scored: Vec<(f32, bool)>) -> f64 {
    scored.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut below, mut wins) = (0.0, 0.0);
    scored.iter().for_each(|&(_, holds)| if holds { wins += below } else { below += 1.0 });
    wins / (below * (scored.len() as f64 - below))
}

fn pairs<T: Copy + Into<f64>>(xs: &[T], ys: &[T]) -> impl Iterator<Item = (f64, f64)> {
    assert_eq!(xs.len(), ys.len(), "each prediction needs a label");
    xs.iter().zip(ys).map(|(&x, &y)| (x.into(), y.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_match_a_worked_example() {
        let (predicted, wanted) = ([1.0f32, 2.0, 3.0], [1.0, 3.0, 2.0]);
        assert!((pearson(&predicted, &wanted) - 0.5).abs() < 1e-12);
        assert!((mean_squared_error(&predicted, &wanted) - 2.0 / 3.0).abs() < 1e-12);
    }
}
