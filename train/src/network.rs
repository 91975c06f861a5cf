//! Trains `regress::network`'s networks: weighted cross-entropy on soft labels, by Adam.

use easygist::internals::model_file::{Format, Reader, Writer};
use easygist::internals::regress::network::{FIRST_HIDDEN, Network, OUTPUTS, SECOND_HIDDEN, VALUE_BITS, WEIGHT_BITS};
use ndarray::{Array1, Array2, ArrayView2, Axis, Zip, concatenate, s};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 4e-3;
const FIRST_LEAK: f32 = 0.1;

pub struct Settings {
    pub epochs: usize,
    /// The fewer the examples, the more the weights must decay.
    pub decay: f32,
    pub seed: u64,
}

#[derive(Default)]
pub struct Examples {
    features: Vec<f32>,
    labels: Vec<Label>,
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

    pub fn joined(mut self, other: Self) -> Self {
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

pub fn train(examples: Examples, &Settings { epochs, decay, seed }: &Settings) -> Trained {
    let Examples { features, labels } = examples;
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
    let mut order: Vec<usize> = (0..labels.len()).collect();
    let (steps, mut step, mut loss) = (epochs * labels.len().div_ceil(BATCH), 0, 0.0);
    for _ in 0..epochs {
        order.shuffle(&mut random);
        loss = 0.0;
        for batch in order.chunks(BATCH) {
            let inputs = Array2::from_shape_vec(
                (batch.len(), width),
                batch.iter().flat_map(|&row| features.row(row).to_slice().expect("rows in order")).copied().collect(),
            )
            .expect("rows of one width");
            // Units leak at first, so that none of the few dies before it has found a use.
            let leak = FIRST_LEAK * (1.0 - 2.0 * step as f32 / steps as f32).max(0.0);
            let first = apply(&layers[0], inputs.view()).mapv_into(|unit| unit.max(leak * unit));
            let second = apply(&layers[1], first.view()).mapv_into(|unit| unit.max(leak * unit));
            let mut errors = apply(&layers[2], second.view());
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
        let network = train(examples, &Settings { epochs: 30, decay: 0.03, seed: 1 }).runnable();
        let is_right =
            |(features, differ): &([f32; 8], bool)| (chances(network.predict(features)).to_array()[2] > 0.5) == *differ;
        assert!(std::iter::repeat_with(example).take(500).filter(is_right).count() > 460);
    }
}
