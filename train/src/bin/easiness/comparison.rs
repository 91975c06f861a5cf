//! The table that sets the shipped model beside Flesch-Kincaid and EUSUM's support vector regression.

use crate::curves;
use crate::rated::{Features, Item};
use easygist::internals::easiness::features::OF_WORDS;
use easygist_train::linear::{LeastSquares, dot};
use easygist_train::statistics::mean;
use easygist_train::svr::{self, Agreement, Grid, Problem};
use ndarray::Array2;

const FOLDS: usize = 10;
const GRID: Grid =
    Grid { costs: &[0.1, 0.3, 1.0, 3.0, 10.0], gammas: &[0.03, 0.1, 0.3, 1.0], epsilon: 0.1, folds: FOLDS };

type Predictor = Box<dyn Fn(&[&[f32]]) -> Vec<f32>>;
type View = fn(&Features) -> &[f32];
/// Gives a model of all the rows, and its cross-validated agreement with them.
type Learner = fn(&[&[f32]], &[f32]) -> (Predictor, Option<Agreement>);

const SHIPPED: [(&str, View, Learner); 2] = [
    ("Shipped, words alone", |features| &features.shipped[..OF_WORDS], rising_curves),
    ("Shipped", |features| &features.shipped, rising_curves),
];
const OTHERS: [(&str, View, Learner); 5] = [
    ("Flesch-Kincaid", |features| &features.flesch_kincaid, straight_line),
    ("EUSUM, surface only", |features| &features.eusum[..4], support_vectors),
    ("EUSUM, parse only", |features| &features.eusum[4..], support_vectors),
    ("EUSUM, all eight", |features| &features.eusum, support_vectors),
    ("SVR on the shipped features", |features| &features.shipped, support_vectors_on_levels),
];

/// Prints mean squared error and Pearson's r, by cross-validation and then on each of the sets.
pub fn print(training: &[Item], sets: &[(String, Vec<Item>)], with_others: bool) {
    let names: Vec<&str> = sets.iter().map(|(name, _)| name.as_str()).collect();
    println!("| MSE / r | {FOLDS}-fold | {} |\n|{}", names.join(" | "), " --- |".repeat(2 + sets.len()));
    let targets = |items: &[Item]| items.iter().map(|item| item.cefr).collect::<Vec<_>>();
    for (name, view, learn) in OTHERS.iter().filter(|_| with_others).chain(&SHIPPED) {
        let rows: Vec<_> = training.iter().map(|item| view(&item.sentences[0])).collect();
        let (predictor, validated) = learn(&rows, &targets(training));
        let predict = |item: &Item| mean(predictor(&item.sentences.iter().map(view).collect::<Vec<_>>())) as f32;
        let scored = sets
            .iter()
            .map(|(_, items)| Agreement::between(&items.iter().map(predict).collect::<Vec<_>>(), &targets(items)));
        let cells = [validated].into_iter().chain(scored.map(Some)).map(|cell| {
            cell.map(|cell| format!("{:.3} / {:.3}", cell.mean_squared_error, cell.pearson)).unwrap_or_default()
        });
        println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

fn matrix(rows: &[&[f32]]) -> Array2<f32> {
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(row, column)| rows[row][column])
}

fn support_vectors(rows: &[&[f32]], targets: &[f32]) -> (Predictor, Option<Agreement>) {
    let problem = Problem::new(matrix(rows).view(), targets);
    let best = problem.search(&GRID, || {}).remove(0);
    eprintln!("the grid search chose {:?}", best.settings);
    let model = problem.fit(best.settings);
    (Box::new(move |rows| svr::predict(&model, matrix(rows).view())), Some(best.agreement))
}

fn straight_line(rows: &[&[f32]], targets: &[f32]) -> (Predictor, Option<Agreement>) {
    let without = |fold: Option<usize>| {
        let mut problem = LeastSquares::new(2);
        for row in (0..rows.len()).filter(|row| Some(row % FOLDS) != fold) {
            problem.add(&[1.0, rows[row][0]], targets[row], 1.0);
        }
        problem.solve(0.0, |_| false)
    };
    let (folds, all): (Vec<_>, _) = ((0..FOLDS).map(Some).map(without).collect(), without(None));
    let predictions: Vec<_> = (0..rows.len()).map(|row| dot(&[1.0, rows[row][0]], &folds[row % FOLDS])).collect();
    let predictor = move |rows: &[&[f32]]| rows.iter().map(|row| dot(&[1.0, row[0]], &all)).collect();
    (Box::new(predictor), Some(Agreement::between(&predictions, targets)))
}

// The words' levels were corrected on the training sentences, so cross-validation would flatter models that use them.

fn support_vectors_on_levels(rows: &[&[f32]], targets: &[f32]) -> (Predictor, Option<Agreement>) {
    (support_vectors(rows, targets).0, None)
}

fn rising_curves(rows: &[&[f32]], targets: &[f32]) -> (Predictor, Option<Agreement>) {
    let curves = curves::fit(rows, targets);
    (Box::new(move |rows| rows.iter().map(|row| curves.difficulty(row)).collect()), None)
}
