//! Word vectors at two bits a number, and sums of them.

use super::pack::{Runs, Sections};
use crate::error::Result;
use wide::f32x4;

pub const DIMENSIONS: usize = 96;
const BYTES: usize = DIMENSIONS / 4;
/// What the four codes stand for: the best such levels for a normal distribution (Max 1960).
const LEVELS: [f32; 4] = [-1.51, -0.453, 0.453, 1.51];

/// Four codes to a byte, the first in the lowest bits.
pub type Codes = [u8; BYTES];

static DECODED: [f32x4; 256] = {
    let (mut table, mut byte) = ([f32x4::ZERO; 256], 0);
    while byte < 256 {
        table[byte] =
            f32x4::from_array([LEVELS[byte & 3], LEVELS[byte >> 2 & 3], LEVELS[byte >> 4 & 3], LEVELS[byte >> 6]]);
        byte += 1;
    }
    table
};

/// A stored vector: its codes' levels times its scale.
#[derive(Clone, Copy)]
pub struct Packed {
    pub codes: Codes,
    pub scale: f32,
}

impl Packed {
    /// The same at length 1.
    pub fn direction(self) -> Self {
        let mut levels = Vector::default();
        levels.add_packed(Self { scale: 1.0, ..self }, 1.0);
        Self { scale: levels.inverse_length(), ..self }
    }

    /// Its dot product with each of several vectors.
    #[inline]
    pub fn dots<const COUNT: usize>(self, others: [&Vector; COUNT]) -> [f32; COUNT] {
        let mut sums = [f32x4::ZERO; COUNT];
        for (place, &code) in self.codes.iter().enumerate() {
            for (sum, other) in sums.iter_mut().zip(others) {
                *sum += DECODED[usize::from(code)] * other.0[place];
            }
        }
        sums.map(|sum| self.scale * total(sum))
    }
}

/// In a fixed order, so that every target gives the same sum.
#[inline]
fn total(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + b) + (c + d)
}

#[derive(Clone, Copy, Default)]
pub struct Vector([f32x4; BYTES]);

impl Vector {
    #[inline]
    pub fn add_packed(&mut self, packed: Packed, weight: f32) {
        let weight = f32x4::splat(weight * packed.scale);
        for (sum, &code) in self.0.iter_mut().zip(&packed.codes) {
            *sum += DECODED[usize::from(code)] * weight;
        }
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        for (sum, &lanes) in self.0.iter_mut().zip(&other.0) {
            *sum += lanes * weight;
        }
    }

    pub fn dot(&self, other: &Self) -> f32 {
        total(self.0.iter().zip(&other.0).fold(f32x4::ZERO, |sum, (&own, &other)| sum + own * other))
    }

    pub fn length(&self) -> f32 {
        self.dot(self).sqrt()
    }

    /// What to multiply it by to make its length 1; 0 if it has none.
    pub fn inverse_length(&self) -> f32 {
        let length = self.length();
        if length > 1e-3 { 1.0 / length } else { 0.0 }
    }

    /// The same at length 1, if it has any.
    pub fn direction(&self) -> Self {
        let mut direction = Self::default();
        direction.add(self, self.inverse_length());
        direction
    }

    /// Its nearest codes, and their scale.
    pub fn quantize(&self) -> (Codes, f32) {
        let scale = self.length() / (DIMENSIONS as f32).sqrt();
        let code = |number: f32| LEVELS.windows(2).filter(|pair| 2.0 * number > scale * (pair[0] + pair[1])).count();
        (
            self.0.map(|lanes| lanes.to_array().iter().rev().fold(0, |byte, &number| byte << 2 | code(number) as u8)),
            scale,
        )
    }
}

/// A column in which a row may have a vector. Sections: each row's scale, or 0; the codes of those that have one.
pub struct Vectors {
    scales: Vec<u8>,
    rows: Runs,
    codes: Vec<u8>,
}

impl Vectors {
    pub fn read(sections: &mut Sections, count: usize) -> Result<Self> {
        let scales = sections.bytes(count)?;
        let rows = Runs::new(scales.iter().map(|&scale| u32::from(scale > 0)));
        Ok(Self { codes: sections.bytes(rows.total() * BYTES)?, scales, rows })
    }

    #[inline]
    pub fn get(&self, row: usize) -> Option<Packed> {
        let codes = self.codes.as_chunks().0[self.rows.of(row)].first()?;
        Some(Packed { codes: *codes, scale: self.scales[row].into() })
    }
}
