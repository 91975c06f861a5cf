//! The stages tied together.

mod decomposition;
mod outline;
mod reading;

pub use decomposition::*;
pub use outline::*;
pub use reading::*;
