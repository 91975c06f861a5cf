//! Trains `regress::network`'s networks: weighted cross-entropy on soft labels, by Adam.

use easygist::internals::model_file::{Format, Reader, Writer};
use easygist::internals::regress::network::{FIRST_HIDDEN, Network, OUTPUTS, SECOND_HIDDEN, VALUE_BITS, WEIGHT_BITS};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, Zip, concatenate, s};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::ops::Range;

const BATCH: usize = 256;
const LISTS_IN_BATCH: usize = 6;
/// What the ranking within a list counts for, beside each example's own labels.
const RANKING_WEIGHT: f32 = 3.0;
const LEARNING_RATE: f32 = 4e-3;
const FIRST_LEAK: f32 = 0.1;

pub struct Settings {
    pub epochs: usize,
    /// The fewer the examples, the more the weights must decay.
    pub decay: f32,
    /// Each feature is hidden this often, so that no single one decides.
    pub dropout: f64,
    pub seed: u64,
}

#[derive(Default)]
pub struct Examples {
    features: Vec<f32>,
    labels: Vec<Label>,
    lists: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub struct Label {
    /// Each from 0 to 1.
    pub targets: [f32; OUTPUTS],
    pub weight: f32,
    /// Added to the logits in training only, to account for what the network should not learn.
    pub offset: f32,
}

impl Examples {
    pub fn push(&mut self, features: &[f32], label: Label) {
        self.features.extend_from_slice(features);
        self.labels.push(label);
    }

    /// Makes a list of the examples since the last one. The first output then also learns to put one of each list's
    /// positive examples first.
    pub fn end_list(&mut self) {
        let list = self.lists.last().map_or(0, |list| list.end)..self.labels.len();
        self.lists.extend((!list.is_empty()).then_some(list));
    }

    pub fn joined(mut self, other: Self) -> Self {
        assert!(self.lists.is_empty() && other.lists.is_empty(), "lists are not joined");
        self.features.extend(other.features);
        self.labels.extend(other.labels);
        self
    }
}

pub struct Trained {
    /// A feature is standardized as (feature - mean) * scale.
    mean: Array1<f32>,
    scale: Array1<f32>,
    /// Each is a row of biases over a row of weights for each input.
    layers: [Array2<f32>; 3],
    pub loss: f32,
}

impl Trained {
    pub fn write(&self, writer: &mut Writer) {
        let (value_one, weight_one) = ((1 << VALUE_BITS) as f32, (1 << WEIGHT_BITS) as f32);
        let scales = &self.scale * value_one;
        writer.slice(&scales.to_vec()).slice(&(-&self.mean * &scales).to_vec());
        for layer in &self.layers {
            let biases: Vec<i32> =
                layer.row(0).iter().map(|bias| (bias * value_one * weight_one).round() as i32).collect();
            let mut weights = Vec::new();
            for pair in layer.slice(s![1.., ..]).axis_chunks_iter(Axis(0), 2) {
                weights.extend(pair.t().iter().map(|weight| (weight * weight_one).round() as i16));
            }
            writer.slice(&biases).slice(&weights);
        }
    }

    /// The network as it will run from a model file.
    pub fn runnable(&self) -> Network {
        let format = Format { kind: b"netw", version: 0 };
        let mut writer = Writer::new(format);
        self.write(&mut writer);
        Network::read(&mut Reader::new(writer.finish(), format))
    }
}

fn apply(layer: &Array2<f32>, inputs: ArrayView2<f32>) -> Array2<f32> {
    inputs.dot(&layer.slice(s![1.., ..])) + layer.row(0)
}

/// The gradient of minus the log of the share that a softmax gives to a list's positive examples.
fn ranking_errors(logits: ArrayView1<f32>, labels: &[Label]) -> Array1<f32> {
    let odds = logits.mapv(|logit| logit.clamp(-30.0, 30.0).exp());
    let wanted = &odds * Array1::from_iter(labels.iter().map(|label| label.targets[0]));
    if wanted.sum() > 0.0 { &odds / odds.sum() - &wanted / wanted.sum() } else { wanted }
}

pub fn train(examples: Examples, &Settings { epochs, decay, dropout, seed }: &Settings) -> Trained {
    let Examples { features, labels, lists } = examples;
    let width = features.len() / labels.len();
    let mut features = Array2::from_shape_vec((labels.len(), width), features).expect("rows of one width");
    let sample = features.slice(s![..;7, ..]).mapv(f64::from);
    let mean = sample.mean_axis(Axis(0)).expect("some examples").mapv(|mean| mean as f32);
    let scale: Array1<f32> =
        sample.std_axis(Axis(0), 0.0).mapv(|spread| if spread > 1e-6 { 1.0 / spread.max(0.1) as f32 } else { 0.0 });
    features -= &mean;
    features *= &scale;

    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut layers =
        [(width, FIRST_HIDDEN), (FIRST_HIDDEN, SECOND_HIDDEN), (SECOND_HIDDEN, OUTPUTS)].map(|(inputs, outputs)| {
            Array2::from_shape_simple_fn((inputs + 1, outputs), || {
                random.random_range(-1.0..1.0) * (2.0 / inputs as f32).sqrt()
            })
        });
    let mut moments = layers.clone().map(|layer| (&layer * 0.0, layer * 0.0));
    let mean_weight = labels.iter().map(|label| f64::from(label.weight)).sum::<f64>() as f32 / labels.len() as f32;
    let is_ranked = !lists.is_empty();
    let (mut order, in_batch) =
        if is_ranked { (lists, LISTS_IN_BATCH) } else { ((0..labels.len()).map(|row| row..row + 1).collect(), BATCH) };
    let (steps, mut step, mut loss) = (epochs * order.len().div_ceil(in_batch), 0, 0.0);
    for _ in 0..epochs {
        order.shuffle(&mut random);
        loss = 0.0;
        for lists in order.chunks(in_batch) {
            let batch: Vec<usize> = lists.iter().cloned().flatten().collect();
            let mut inputs = Array2::from_shape_vec(
                (batch.len(), width),
                batch.iter().flat_map(|&row| features.row(row).to_slice().expect("rows in order")).copied().collect(),
            )
            .expect("rows of one width");
            if dropout > 0.0 {
                inputs.mapv_inplace(
                    |input| if random.random_bool(dropout) { 0.0 } else { input / (1.0 - dropout as f32) },
                );
            }
            // Units leak at first, so that none of the few dies before it has found a use.
            let leak = FIRST_LEAK * (1.0 - 2.0 * step as f32 / steps as f32).max(0.0);
            let first = apply(&layers[0], inputs.view()).mapv_into(|unit| unit.max(leak * unit));
            let second = apply(&layers[1], first.view()).mapv_into(|unit| unit.max(leak * unit));
            let mut errors = apply(&layers[2], second.view());
            let mut ranking = Vec::new();
            for list in lists.iter().filter(|_| is_ranked) {
                let logits = errors.slice(s![ranking.len()..ranking.len() + list.len(), 0]);
                ranking.extend(ranking_errors(logits, &labels[list.clone()]));
            }
            for (mut logits, label) in errors.rows_mut().into_iter().zip(batch.iter().map(|&row| labels[row])) {
                let weight = label.weight / mean_weight;
                for (output, (logit, target)) in logits.iter_mut().zip(label.targets).enumerate() {
                    let chance = (1.0 / (1.0 + (-*logit - label.offset).exp())).clamp(1e-6, 1.0 - 1e-6);
                    if output == 0 {
                        loss -= f64::from(weight * (target * chance.ln() + (1.0 - target) * (1.0 - chance).ln()));
                    }
                    *logit = weight * (chance - target) / BATCH as f32;
                }
            }
            for (error, ranking) in errors.column_mut(0).iter_mut().zip(ranking) {
                *error += RANKING_WEIGHT * ranking / BATCH as f32;
            }
            step += 1;
            let rate = LEARNING_RATE
                * (step as f32 / (steps as f32 / 8.0).min(200.0)).min(1.0)
                * (1.0 - step as f32 / steps as f32);
            for (index, below) in [inputs, first, second].into_iter().enumerate().rev() {
                let gradient =
                    concatenate![Axis(0), errors.sum_axis(Axis(0)).insert_axis(Axis(0)), below.t().dot(&errors)];
                if index > 0 {
                    errors = errors.dot(&layers[index].slice(s![1.., ..]).t());
                    errors.zip_mut_with(&below, |error, &unit| *error *= if unit > 0.0 { 1.0 } else { leak });
                }
                let (means, squares) = &mut moments[index];
                Zip::from(&mut layers[index]).and(means).and(squares).and(&gradient).for_each(
                    |weight, mean, square, &gradient| {
                        // The tiny terms keep dead units out of the slow subnormal range.
                        *mean += 0.1 * (gradient + 1e-20 - *mean);
                        *square += 0.01 * (gradient * gradient + 1e-20 - *square);
                        *weight -= rate * (*mean / (square.sqrt() + 1e-8) + decay * *weight);
                    },
                );
            }
        }
    }

    Trained { mean, scale, layers, loss: (loss / labels.len() as f64) as f32 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use easygist::internals::regress::network::chances;

    #[test]
    fn a_list_is_pulled_towards_any_of_its_positive_examples() {
        let labels = [0.0, 1.0, 1.0].map(|target| Label { targets: [target; 4], weight: 1.0, offset: 0.0 });
        let errors = ranking_errors(ndarray::aview1(&[0.0, 0.0, 2.0]), &labels);
        assert!(errors[0] > 0.0 && errors[2] < errors[1] && errors[1] < 0.0, "{errors}");
        assert_eq!(ranking_errors(ndarray::aview1(&[1.0]), &labels[..1])[0], 0.0);
    }

    #[test]
    fn the_fixed_point_network_learns_what_no_line_can() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut example = || {
            let features: [f32; 8] = std::array::from_fn(|_| random.random_range(10.0..20.0));
            (features, (features[1] > 15.0) != (features[6] > 15.0))
        };
        let mut examples = Examples::default();
        for (features, differ) in std::iter::repeat_with(&mut example).take(4000) {
            examples.push(&features, Label { targets: [0.0, 0.5, differ.into(), 1.0], weight: 1.0, offset: 0.0 });
        }
        let network = train(examples, &Settings { epochs: 30, decay: 0.03, dropout: 0.0, seed: 1 }).runnable();
        let is_right =
            |(features, differ): &([f32; 8], bool)| (chances(network.predict(features)).to_array()[2] > 0.5) == *differ;
        assert!(std::iter::repeat_with(example).take(500).filter(is_right).count() > 460);
    }
}
