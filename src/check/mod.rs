//! Fair feedback on a learner's summary. See docs/checking.md.
//!
//! `draft` reads the summary, `likeness` sets each of its sentences against the source's, and `attribution` says which
//! of those each word retells. From that, `points` judges the main points, with `statement` for a close look at one,
//! and `conflicts` finds what disagrees. `wording` names copying, and `steps` puts the advice in order.

mod attribution;
pub mod conflicts;
mod draft;
mod likeness;
pub mod model;
pub mod points;
mod statement;
mod steps;
mod terms;
mod wording;

pub use conflicts::{Conflict, ConflictKind};
pub use draft::{Draft, Respelling};
pub use points::PointStatus;
pub use steps::{Findings, Step, StepKind};
pub use terms::Pair;
pub use wording::{CheckedSentence, Wording};

use likeness::Claim;
use model::Model;
use points::{Evidence, Tally};

/// What the summary has for each point, which is a sentence of the source, and where it disagrees with the source. The second needs the dictionary.
pub fn examine(pair: &Pair, points: &[usize], model: &Model) -> (Vec<Evidence>, Vec<Conflict>) {
    let (mut tally, mut conflicts) = (Tally::new(pair, points), Vec::new());
    Claim::for_each(pair, points, |claim| {
        let found = conflicts::find(claim, &model.conflicts);
        tally.add(claim, &found);
        conflicts.extend(found.conflicts);
    });
    (tally.finish(), conflicts)
}
