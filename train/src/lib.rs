//! What the training and evaluation commands in `bin/` share.

pub mod benchmarks;
pub mod cefr;
pub mod data;
pub mod hashed;
pub mod key_points;
pub mod linear;
pub mod network;
pub mod output;
pub mod overlap;
pub mod rouge;
pub mod statistics;
pub mod summaries;
pub mod svr;

pub use data::Data;
pub use output::{progress, write_model};
