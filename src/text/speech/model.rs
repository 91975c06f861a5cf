//! A small network that scores each place between two words as the end of a sentence.

use crate::model_file::{Format, Reader};
use crate::text::{Word, WordKind};

pub const FORMAT: Format = Format { kind: b"spch", version: 1 };
/// The words that it sees, half before the place and half after.
pub const WINDOW: usize = 12;
pub const DIMENSIONS: usize = 16;
pub const HIDDEN: usize = 48;
/// The rows for what is not a frequent word: the lexicon's classes, a number, a name, and the edge of the text.
pub const SHARED_ROWS: usize = 259;
pub const EDGE: u16 = 258;

/// A word's row of the embedding. `frequent` is sorted, and holds the low half of each hash.
pub fn row_of(word: &Word, frequent: &[u32]) -> u16 {
    match frequent.binary_search(&(word.hash as u32)) {
        Ok(place) => (SHARED_ROWS + place) as u16,
        Err(_) if word.kind == WordKind::Number => 256,
        Err(_) if word.entry.is_name() => 257,
        Err(_) => word.entry.class().into(),
    }
}

/// The rows around the place before word `next`.
pub fn window(rows: &[u16], next: usize) -> [u16; WINDOW] {
    std::array::from_fn(|offset| rows.get((next + offset).wrapping_sub(WINDOW / 2)).copied().unwrap_or(EDGE))
}

pub struct Model {
    pub frequent: &'static [u32],
    embedding: &'static [[i8; DIMENSIONS]],
    /// By place in the window, then by dimension.
    weights: &'static [[i8; HIDDEN]],
    /// What a product of the two above is worth.
    scale: f32,
    biases: &'static [f32],
    output: &'static [f32],
    output_bias: f32,
}

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self {
            frequent: reader.slice(),
            embedding: reader.slice().as_chunks().0,
            weights: reader.slice().as_chunks().0,
            scale: reader.value(),
            biases: reader.slice(),
            output: reader.slice(),
            output_bias: reader.value(),
        }
    }

    /// The log odds that a sentence ends before each word.
    pub fn odds(&self, rows: &[u16]) -> Vec<f32> {
        // A row's share of the hidden layer at each place is worked out once.
        let mut shares: Vec<Option<Box<[[i32; HIDDEN]; WINDOW]>>> = vec![None; self.embedding.len()];
        let score = |next| {
            let mut sums = [0; HIDDEN];
            for (place, row) in window(rows, next).into_iter().enumerate() {
                let share = shares[usize::from(row)].get_or_insert_with(|| self.shares(row));
                sums.iter_mut().zip(share[place]).for_each(|(sum, part)| *sum += part);
            }
            let units = sums.iter().zip(self.biases).map(|(&sum, bias)| (sum as f32 * self.scale + bias).max(0.0));
            self.output_bias + units.zip(self.output).map(|(unit, weight)| unit * weight).sum::<f32>()
        };
        (0..rows.len()).map(score).collect()
    }

    fn shares(&self, row: u16) -> Box<[[i32; HIDDEN]; WINDOW]> {
        let mut shares = Box::new([[0; HIDDEN]; WINDOW]);
        for (share, weights) in shares.iter_mut().zip(self.weights.chunks(DIMENSIONS)) {
            for (&value, weights) in self.embedding[usize::from(row)].iter().zip(weights) {
                share.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += i32::from(value) * i32::from(weight));
            }
        }
        shares
    }
}
