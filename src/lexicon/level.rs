//! The CEFR scale.

use serde::{Deserialize, Serialize};

/// A CEFR level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Level {
    A1 = 1,
    A2,
    #[default]
    B1,
    B2,
    C1,
    C2,
}

impl Level {
    pub const ALL: [Self; 6] = [Self::A1, Self::A2, Self::B1, Self::B2, Self::C1, Self::C2];

    /// The level nearest to a difficulty, which runs from 1 (A1) to 6 (C2).
    pub fn nearest(difficulty: f32) -> Self {
        Self::ALL[((difficulty - 0.5) as usize).min(5)]
    }

    /// The difficulty from which a word or a sentence is above this level. Nothing is above C2.
    pub fn limit(self) -> f32 {
        if self == Self::C2 { f32::INFINITY } else { f32::from(self as u8) + 0.5 }
    }
}
