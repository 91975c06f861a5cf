//! A linear model that sets four kinds of junk against prose.

use crate::model_file::{Format, Reader};
use crate::regress::hashed::{Sums, Table};
use crate::text::Junk;

/// Its sections are those of a [`Table`], with an output for each of [`KINDS`].
pub const FORMAT: Format = Format { kind: b"junk", version: 2 };
/// `Code` stands for tables and formulas too.
pub const KINDS: [Junk; 4] = [Junk::Caption, Junk::Boilerplate, Junk::Reference, Junk::Code];
/// Stored weights count in this fraction of a log-odds unit.
pub const STEPS: f32 = 6.0;

pub struct Model(pub Table);

impl Model {
    pub fn read(file: &'static [u8]) -> Self {
        Self(Table::read(&mut Reader::new(file, FORMAT)))
    }

    /// One feature's weight for one kind.
    pub fn weight(&self, feature: u64, kind: Junk) -> f32 {
        let mut sums = Sums::default();
        self.0.add(feature, &mut sums);
        KINDS.iter().position(|&own| own == kind).map_or(0.0, |index| sums[index] as f32 / STEPS)
    }
}

/// What the model makes of a sentence or a block.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The likeliest kind of junk.
    pub kind: Junk,
    /// The log-odds of that kind against prose.
    pub odds: f32,
}

impl Verdict {
    pub const PROSE: Self = Self { kind: Junk::Boilerplate, odds: f32::NEG_INFINITY };

    pub fn new(wording: Sums, wording_scale: f32, shape: Sums) -> Self {
        let mut best = Self::PROSE;
        for (index, kind) in KINDS.into_iter().enumerate() {
            let odds = (wording[index] as f32 * wording_scale + shape[index] as f32) / STEPS;
            if odds > best.odds {
                best = Self { kind, odds };
            }
        }
        best
    }
}
