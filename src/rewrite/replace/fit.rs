//! What the model sees of a replacement: the pair of words, how sure the sense is, and whether the new word is known in
//! such a place.

use super::proposals::Proposal;
use crate::hash::{self, mix};
use crate::meaning::PartOfSpeech;
use crate::meaning::fit_model::{Emit, FitModel, word_key};

impl Proposal<'_> {
    pub fn features(&self, model: &FitModel, emit: Emit) {
        let Self { part, substitute, old, head, .. } = *self;
        let (easy, all) = (word_key(part, &substitute.with_preposition()), word_key(part, ""));
        let (hard, easier, part) = (hash::word(self.hard), u64::from(easy), part as u64);
        let mut add =
            |template: u64, first: u64, second: u64, value: f32| emit(mix(mix(mix(template, 0), first), second), value);
        let (uses, all_uses) = (model.uses(easy, None), model.uses(all, None));
        let is_tagged_so = PartOfSpeech::from(head.tag()) == self.part;
        let shape = [old.words() > 1, substitute.words.contains(' '), substitute.change.is_some(), is_tagged_so];
        add(1, part, shape.into_iter().fold(0, |bits, holds| bits << 1 | u64::from(holds)), 1.0);
        add(2, self.rank.min(2) as u64, substitute.partners.is_empty().into(), 1.0);
        add(3, substitute.doubts.into(), 0, 2.0);
        add(14, substitute.looseness.into(), 0, 2.0);
        add(4, hard, easier, 1.6);
        add(5, hard, hash::word(self.meaning), 1.0);
        add(6, easier, 0, 0.7);
        add(7, 0, 0, 3.0 * self.probability);
        add(8, (-libm::logf(1.001 - self.probability)) as u64, 0, 1.0);
        add(9, self.uses.min(3).into(), part, 1.0);
        add(10, (2.0 * head.word().entry.zipf()) as u64, 0, 1.0);
        add(11, uses as u64, 0, 1.0);
        add(12, part, head.relation() as u64, 1.0);
        add(13, part, head.tag() as u64, 1.0);

        let mut least = 0;
        for (place, frame) in (0..).zip(self.slot.frames) {
            // In binary logarithms: its uses in this frame, over those of a usual word that is as common.
            let (own, usual) = (model.uses(easy, Some(frame)), model.uses(all, Some(frame)) + uses - all_uses);
            let excess = (own - usual.max(0)).clamp(-6, 2);
            least = least.min(excess);
            add(20, frame, 0, 0.7);
            add(21, frame, easier, 0.6);
            add(22 + u64::from(excess > 0), place, part, 0.5 * excess as f32);
            add(24, mix(place, part), if own == 0 { 99 } else { (uses - own).min(10) as u64 }, 0.7);
        }
        add(25, least as u64, 0, 1.0);
        for (place, partner) in (0..).zip(self.slot.partners) {
            let Some(partner) = partner else { continue };
            let is_known = u64::from(model.goes_with(easy, &partner.lemma()));
            let expected = (uses as f32 + 3.3 * partner.word().entry.zipf()) / 2.5;
            add(30 + is_known, place, part, 1.0);
            add(32 + is_known, expected as u64, place, 1.0);
        }
    }
}
