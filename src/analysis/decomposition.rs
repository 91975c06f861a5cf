//! decomposition
