//! A small feed-forward network.
