//! Ridge regression from accumulated normal equations, with optional sign constraints.

/// Weighted least squares, gathered a row at a time.
#[derive(Clone)]
pub struct LeastSquares {
    gram: Vec<Vec<f64>>,
    moments: Vec<f64>,
}

impl LeastSquares {
    pub fn new(columns: usize) -> Self {
        Self { gram: vec![vec![0.0; columns]; columns], moments: vec![0.0; columns] }
    }

    pub fn add(&mut self, row: &[f32], target: f32, weight: f32) {
        for ((&value, products), moment) in row.iter().zip(&mut self.gram).zip(&mut self.moments) {
            if value != 0.0 {
                let scaled = f64::from(value * weight);
                *moment += scaled * f64::from(target);
                for (product, &other) in products.iter_mut().zip(row) {
                    *product += scaled * f64::from(other);
                }
            }
        }
    }

    /// The weights, by coordinate descent. Those of the columns that are `rising` are never negative.
    pub fn solve(&self, ridge: f64, rising: impl Fn(usize) -> bool) -> Vec<f32> {
        let mut weights = vec![0.0; self.moments.len()];
        let mut residuals = self.moments.clone();
        for _ in 0..20_000 {
            let mut largest_step = 0f64;
            for (column, products) in self.gram.iter().enumerate() {
                let free = (residuals[column] + products[column] * weights[column]) / (products[column] + ridge);
                let step = if rising(column) { free.max(0.0) } else { free } - weights[column];
                if step != 0.0 {
                    weights[column] += step;
                    residuals.iter_mut().zip(products).for_each(|(residual, product)| *residual -= step * product);
                    largest_step = largest_step.max(step.abs());
                }
            }
            if largest_step < 1e-6 {
                break;
            }
        }
        weights.into_iter().map(|weight| weight as f32).collect()
    }
}

pub fn dot(row: &[f32], weights: &[f32]) -> f32 {
    row.iter().zip(weights).map(|(value, weight)| value * weight).sum()
}

/// Logistic regression on rows of features, a label and a weight, by iteratively reweighted least squares.
pub fn logistic<const FEATURES: usize>(rows: &[([f32; FEATURES], bool, f32)], ridge: f64) -> [f32; FEATURES] {
    (0..8).fold([0.0; FEATURES], |weights, _| {
        let mut problem = LeastSquares::new(FEATURES);
        for (features, holds, weight) in rows {
            let odds = dot(features, &weights);
            let chance = 1.0 / (1.0 + libm::expf(-odds));
            let spread = (chance * (1.0 - chance)).max(1e-3);
            problem.add(features, odds + (f32::from(*holds) - chance) / spread, weight * spread);
        }
        problem.solve(ridge, |_| false).try_into().expect("a weight for each feature")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_recovered_unless_its_slope_is_forbidden() {
        let mut problem = LeastSquares::new(2);
        for x in [0.0, 1.0, 2.0] {
            problem.add(&[1.0, x], 5.0 - 2.0 * x, 1.0);
        }
        let rounded = |weights: Vec<f32>| weights.iter().map(|weight| (weight * 100.0).round()).collect::<Vec<_>>();
        assert_eq!(rounded(problem.solve(0.0, |_| false)), [500.0, -200.0]);
        assert_eq!(rounded(problem.solve(0.0, |column| column == 1)), [300.0, 0.0]);
    }
}
