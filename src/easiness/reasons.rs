//! Says why a sentence is hard, in words that a B1 reader understands.

use super::Structure;
use crate::lexicon::Level;

/// From how many a reader at each level, A1 to C2, is told of them.
const LONG: [u32; 6] = [12, 18, 25, 32, 40, 50];
const MANY_CLAUSES: [u32; 6] = [2, 2, 3, 4, 5, 6];
const LATE_VERB: [u32; 6] = [7, 10, 14, 18, 22, 26];

/// What is known of one sentence.
pub struct Evidence {
    pub level: Level,
    pub words: u32,
    /// Its words above the reader's level, and those just at it.
    pub hard_words: u32,
    pub borderline_words: u32,
    pub structure: Structure,
}

/// The reasons, words first. A sentence above the reader's level always has one.
pub fn reasons(evidence: &Evidence, reader: Level) -> Vec<String> {
    let Evidence { level, words, hard_words, borderline_words, structure } = *evidence;
    let at = reader as usize - 1;
    let mut reasons = Vec::new();
    let mut add = |applies: bool, before: &str, count: u32, after: &str| {
        if applies {
            reasons.push(format!("{before}{count} {after}{}", if count == 1 { "" } else { "s" }));
        }
    };
    let is_long = words >= LONG[at];
    // The grammar of a sentence below the reader's level is no obstacle.
    let has_clauses = level >= reader && structure.clauses >= MANY_CLAUSES[at];
    let is_late = level >= reader && structure.words_before_verb >= LATE_VERB[at];
    add(hard_words > 0, "", hard_words, "hard word");
    add(is_long, "long: ", words, "word");
    add(has_clauses, "", structure.clauses, "clause");
    add(is_late, "main verb after ", structure.words_before_verb, "word");
    let unexplained = level > reader && !(hard_words > 0 || is_long || has_clauses || is_late);
    add(unexplained && borderline_words > 0, "", borderline_words, "less common word");
    add(unexplained && borderline_words == 0, "quite long: ", words, "word");
    reasons
}
