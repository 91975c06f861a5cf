//! How much each sentence matters, by one of four methods.

pub mod hybhsum;
