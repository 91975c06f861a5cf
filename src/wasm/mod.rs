//! The boundary with JavaScript.
