//! The dependency parser: a classifier picks each move, and the relation of each arc.

pub mod features;
pub mod transitions;

use super::Relation;
use super::classifier::{Hidden, Output};
use super::clues::{Clues, Index};
use super::tagger::Tagged;
use crate::model_file::{Format, Reader};
use transitions::{Item, Move, State};

/// Sections: the [`Index`] of clusters; the [`Hidden`] layer; its [`Output`]s for moves, for the relations of
/// [`Move::Left`] and for those of [`Move::Right`]. It reads the tagger's word numbers, so the two are trained together.
pub const FORMAT: Format = Format { kind: b"pars", version: 2 };
/// Hidden units, in sixteens.
pub const WIDTH: usize = 6;
/// The relations that an arc may have, as bits.
pub const ARC_RELATIONS: u64 = !(1 << Relation::Root as u8);

#[derive(Clone, Copy)]
pub struct Parser {
    clusters: Index,
    hidden: Hidden<WIDTH>,
    moves: Output<1>,
    relations: [Output<{ Relation::ALL.len() / 4 }>; 2],
}

impl Parser {
    pub fn read(file: &'static [u8]) -> Self {
        let reader = &mut Reader::new(file, FORMAT);
        let (clusters, hidden, moves) = (Index(reader.slice()), Hidden::read(reader), Output::read(reader));
        Self { clusters, hidden, moves, relations: [Output::read(reader), Output::read(reader)] }
    }

    /// The arcs of one sentence, which has at least one token. Time is linear in their number.
    pub fn parse(&self, clues: &[Clues], tags: &[Tagged]) -> Vec<Item> {
        let (input, mut state) = (features::Input::new(self.clusters, clues, tags), State::new(tags.len()));
        while let allowed @ 1.. = state.choices() {
            let units = self.hidden.units(&input.features(&state));
            let chosen = Move::ALL[self.moves.rank_four(&units).best(allowed)];
            let relation = match chosen {
                Move::Shift | Move::Reduce => 0,
                _ => self.relations[usize::from(chosen == Move::Right)].rank(&units).best(ARC_RELATIONS),
            };
            state.apply(chosen, Relation::ALL[relation]);
        }
        state.items
    }
}
