//! Hierarchical topics.
