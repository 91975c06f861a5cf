//! How much each sentence matters, by one of four methods.

pub mod answers;
pub mod coverage;
pub mod eusum;
pub mod hybhsum;
pub mod key_points;
mod query;
mod tfidf;

pub use answers::{Answer, answers};
pub use query::{Query, emphasis};
pub use tfidf::TfIdf;

/// Divides scores that are not negative by the greatest.
pub fn scale_to_one(scores: &mut [f32]) {
    let greatest = scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    scores.iter_mut().for_each(|score| *score /= greatest);
}
