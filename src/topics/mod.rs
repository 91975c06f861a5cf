//! Hierarchical topics: the hLDA sampler, the outline that tidies its trees, and the words that name a topic.

mod bags;
mod labels;
mod outline;
mod sampler;
mod tree;

pub use bags::*;
pub use labels::{Candidates, HEADINGS_FORMAT, Headings, Label, Labeller};
pub use outline::Outliner;
pub use sampler::*;
pub use tree::Branch;
