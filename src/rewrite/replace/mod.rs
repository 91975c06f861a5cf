//! Puts the dictionary's easier word in a hard one's place, where a model is sure that it fits.

mod fit;
pub mod proposals;
pub mod slot;
mod wording;

use super::Rewriter;
use super::draft::insert;
use crate::annotate::SentenceView;
use crate::text::Edit;

/// The log-odds from which a replacement is made.
pub const LEAST_ODDS: f32 = 2.1;

/// Adds to `edits` each replacement that overlaps none of them.
pub fn replace<'a>(rewriter: &Rewriter<'a>, sentence: SentenceView<'a>, edits: &mut Vec<Edit>) {
    for proposals in rewriter.proposals(sentence) {
        let model = &rewriter.dictionary.fit_model;
        let judged = proposals.into_iter().map(|own| (model.odds(|emit| own.features(model, emit)), own));
        let sure = judged.filter(|(odds, _)| *odds >= LEAST_ODDS);
        let Some((_, proposal)) = sure.max_by(|one, other| one.0.total_cmp(&other.0)) else { continue };
        // A word that a split repeats must stay the same in both places, and two words must not become one.
        let has = |text: &str, word: &str| text.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        let (old, new) = (proposal.head.key(), proposal.edit.text.rsplit(' ').next().unwrap_or_default());
        if !edits.iter().any(|other| has(&other.text, old) || has(&other.text, new)) {
            insert(edits, proposal.edit);
        }
    }
}
