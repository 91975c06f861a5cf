//! "90 people died", where the text has 19.

use super::doubt::Doubt;
use super::{Inquiry, Rule, Suspect};
use crate::annotate::{Bound, Quantity, SentenceView, TokenView, Unit};
use crate::text::{Class, Shape};

/// "Aged 23" and "23 years old" differ in unit, but not in the number as it is written.
fn agree(own: Quantity, theirs: Quantity) -> bool {
    let is_bare = own.unit == Unit::Count || theirs.unit == Unit::Count;
    let is_bounded = matches!(own.bound, Bound::Above | Bound::Below);
    own.restates(theirs) && (own.unit == theirs.unit || is_bare && !is_bounded)
        || is_bare && own.high / own.size == theirs.high / theirs.size
}

/// The 24 of "March 24".
fn is_day(Quantity { tokens, unit, .. }: Quantity) -> bool {
    let beside = [tokens.first().and_then(TokenView::previous), tokens.last().and_then(TokenView::next)];
    unit != Unit::Year
        && beside.into_iter().flatten().any(|word| word.is_in(Class::CALENDAR) && word.has(Shape::CAPITAL))
}

impl<'a> Inquiry<'a, '_, '_> {
    pub fn numbers(&self, suspects: &mut Vec<Suspect>) {
        let all = self.claim.sentence.quantities();
        for &own in &all {
            let agreeing = |sentence: SentenceView<'a>| {
                let agreeing = sentence.quantities().into_iter().filter(|&theirs| agree(own, theirs));
                agreeing.map(|theirs| theirs.tokens).collect()
            };
            let doubt = Doubt::new(self, own.tokens, true, &agreeing);
            for amounts in doubt.leading().into_iter().map(SentenceView::quantities) {
                for &theirs in &amounts {
                    let is_bare =
                        |quantity: Quantity| quantity.unit == Unit::Count && quantity.counted().next().is_none();
                    let is_comparable = theirs.unit == own.unit
                        || (is_bare(own) || is_bare(theirs)) && own.unit != Unit::Year && theirs.unit != Unit::Year;
                    if !is_comparable || is_day(own) != is_day(theirs) || all.iter().any(|&other| agree(other, theirs))
                    {
                        continue;
                    }
                    let pairs = own.counted().flat_map(|one| theirs.counted().map(move |other| (one, other)));
                    let clues = [
                        pairs.map(|(one, other)| self.likeness(one, other)).fold(0.0, f32::max),
                        f32::from(own.unit == theirs.unit && own.unit != Unit::Count && own.size == theirs.size),
                        f32::from(own.bound != Bound::Exactly && theirs.bound == Bound::Exactly),
                        f32::from(own.unit != theirs.unit),
                        f32::from(own.unit == Unit::Year),
                        f32::from(amounts.len() == 1),
                        // A learner may count for themselves what the text lists.
                        f32::from(own.high <= 4.0),
                    ];
                    suspects.extend(doubt.suspect(Rule::Number, theirs.tokens, &clues));
                }
            }
        }
    }
}
