//! Traces a written summary back to its source.
