//! What the training and evaluation commands in `bin/` share.
