//! Hierarchical topics: the hLDA sampler, and what turns its tree into an outline.

mod bags;
mod sampler;

pub use bags::*;
pub use sampler::*;
