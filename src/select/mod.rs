//! Chooses sentences within a length.
