//! Support vector regression.
