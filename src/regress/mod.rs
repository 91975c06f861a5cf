//! Inference for the trained regressions.

pub mod network;
pub mod rbf;
