//! "90 people died", where the text has 19.

use super::{Inquiry, Rule, Suspect, neighbourhood};
use crate::annotate::{Bound, Quantity, SentenceView, Unit};

/// "Aged 23" and "23 years old" differ in unit, but not in the number as it is written.
fn agree(own: Quantity, theirs: Quantity) -> bool {
    let is_bare = own.unit == Unit::Count || theirs.unit == Unit::Count;
    own.restates(theirs) && (own.unit == theirs.unit || is_bare)
        || is_bare && own.high / own.size == theirs.high / theirs.size
}

impl Inquiry<'_, '_, '_> {
    pub fn numbers(&self, suspects: &mut Vec<Suspect>) {
        let all = self.claim.sentence.quantities();
        for &own in &all {
            let anchors = self.anchors(own.tokens);
            let bears_out = |sentence: SentenceView| sentence.quantities().iter().any(|&theirs| agree(own, theirs));
            let support = anchors.share(&bears_out);
            for sentence in anchors.leading().filter(|&sentence| !bears_out(sentence)) {
                let is_near = neighbourhood(sentence, 2, 2).any(bears_out);
                for theirs in sentence.quantities() {
                    let is_bare =
                        |quantity: Quantity| quantity.unit == Unit::Count && quantity.counted().next().is_none();
                    let is_comparable = theirs.unit == own.unit
                        || (is_bare(own) || is_bare(theirs)) && own.unit != Unit::Year && theirs.unit != Unit::Year;
                    if !is_comparable || all.iter().any(|&other| agree(other, theirs)) {
                        continue;
                    }
                    let pairs = own.counted().flat_map(|one| theirs.counted().map(move |other| (one, other)));
                    let counts_alike = pairs.map(|(one, other)| self.likeness(one, other)).fold(0.0, f32::max);
                    let is_measured = own.unit == theirs.unit && own.unit != Unit::Count && own.size == theirs.size;
                    let is_rough = own.bound != Bound::Exactly && theirs.bound == Bound::Exactly;
                    let clues = [
                        counts_alike,
                        is_measured.into(),
                        is_near.into(),
                        is_rough.into(),
                        f32::from(own.unit != theirs.unit),
                        f32::from(own.unit == Unit::Year),
                        f32::from(support == 0.0),
                        f32::from(sentence.quantities().len() == 1),
                    ];
                    suspects.extend(self.suspect(Rule::Number, [own.tokens, theirs.tokens], &anchors, support, clues));
                }
            }
        }
    }
}
