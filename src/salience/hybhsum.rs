//! HybHSum.
