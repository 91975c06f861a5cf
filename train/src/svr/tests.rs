use super::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SETTINGS: Settings = Settings { cost: 3.0, gamma: 1.0, epsilon: 0.1 };

/// A curved surface with noise of variance 0.03, over features of unlike scales and a constant one.
fn surface(count: usize, seed: u64) -> (Array2<f32>, Vec<f32>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rows = Array2::from_shape_fn((count, 4), |(_, column)| {
        [2.0, 100.0, 1.0, 0.0][column] * random.random_range(-1.0..1f32)
    });
    let targets = rows.map_axis(Axis(1), |row| 5.0 + row[0].sin() * row[1] / 50.0 + random.random_range(-0.3..0.3));
    (rows, targets.to_vec())
}

#[test]
fn the_solution_meets_the_optimality_conditions() {
    let (rows, targets) = surface(301, 1);
    let problem = Problem::new(rows.view(), &targets);
    let model = problem.fit(SETTINGS);
    assert!(model.weights.sum().abs() < 1e-3);
    for (row, prediction) in predict(&model, rows.view()).into_iter().enumerate() {
        let centre = model.centres.rows().into_iter().position(|centre| centre == problem.rows.row(row));
        let (weight, error) = (centre.map_or(0.0, |centre| model.weights[centre]), targets[row] - prediction);
        let beyond_tube = if weight == 0.0 { error.abs() } else { error * weight.signum() } - SETTINGS.epsilon;
        assert!(weight.abs() <= SETTINGS.cost);
        assert!(weight == 0.0 || beyond_tube > -0.005, "row {row} is a support vector inside the tube");
        assert!(weight.abs() == SETTINGS.cost || beyond_tube < 0.005, "row {row} is outside the tube and not bound");
    }
}

#[test]
fn a_search_predicts_each_row_as_a_fit_without_its_fold_would() {
    let (rows, targets) = surface(300, 2);
    let problem = || Problem::new(rows.view(), &targets).grouped((0..300).map(|row| row / 100).collect());
    let grid = Grid { costs: &[0.01, 30.0, 3.0], gammas: &[0.01, 1.0], epsilon: 0.1, folds: 3 };
    let mut fits = 0;
    let trials = problem().search(&grid, || fits += 1);
    assert_eq!(fits, grid.fits());
    assert!(trials[0].agreement.mean_squared_error < 0.05 && trials[5].agreement.mean_squared_error > 0.3);

    let without_first = problem().weighted((0..300).map(|row| f32::from(row >= 100)).collect()).fit(SETTINGS);
    let trial = trials.iter().find(|trial| trial.settings == SETTINGS).unwrap();
    let agreement = Agreement::between(&predict(&without_first, rows.view())[..100], &trial.predictions[..100]);
    assert!(agreement.mean_squared_error < 1e-4, "{agreement:?}");
}

#[test]
fn a_reduced_model_follows_the_full_one_on_new_rows() {
    let (rows, targets) = surface(600, 3);
    let problem = Problem::new(rows.view(), &targets);
    let full = problem.fit(SETTINGS);
    let (small, on_training_rows) = problem.reduce(&full, 64);
    assert!(full.centres.nrows() > 300 && small.centres.nrows() == 64 && on_training_rows.pearson > 0.999);
    let (fresh, _) = surface(200, 4);
    let agreement = Agreement::between(&predict(&small, fresh.view()), &predict(&full, fresh.view()));
    assert!(agreement.mean_squared_error < 1e-3, "{agreement:?}");
}

#[test]
fn a_feature_without_emphasis_is_ignored() {
    let (mut rows, targets) = surface(100, 5);
    let model = Problem::new(rows.view(), &targets).emphasized(&[1.0, 1.0, 0.0, 1.0]).fit(SETTINGS);
    let before = predict(&model, rows.view());
    rows.column_mut(2).fill(9.0);
    assert_eq!(predict(&model, rows.view()), before);
}
