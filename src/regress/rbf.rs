//! Regression with a Gaussian kernel.
