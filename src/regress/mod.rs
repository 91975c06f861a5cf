//! Inference for the trained regressions.

pub mod hashed;
pub mod network;
pub mod rbf;
