//! Says why a sentence is hard, in words that a B1 reader understands.

use super::difficulty_for;
use crate::annotate::{SentenceView, Tag};
use crate::lexicon::{Learner, Level};

/// From how many a reader at each level, A1 to C2, is told of them.
const LONG: [u32; 6] = [12, 18, 25, 32, 40, 50];
const MANY_CLAUSES: [u32; 6] = [2, 2, 3, 4, 5, 6];
const LATE_VERB: [u32; 6] = [7, 10, 14, 18, 22, 26];

/// The words before the verb of a sentence's main statement. A hyphen joins two tokens into one word.
fn words_before_verb(sentence: SentenceView) -> u32 {
    let before = sentence.tokens_in(0..sentence.main_clause().finite_verb().map_or(0, |verb| verb.index));
    let marks = before.clone().filter(|token| token.tag().is_punctuation() || token.tag() == Tag::Possessive).count();
    let joints = before.clone().filter(|token| token.tag() == Tag::Hyphen).count();
    before.len().saturating_sub(marks + joints) as u32
}

/// The reasons why a sentence of that `level` is hard, words first. One above the reader's level always has a reason.
/// Of a sentence that was split into `parts`, the longest speaks for its build.
pub fn reasons(parts: &[SentenceView], level: Level, learner: &Learner) -> Vec<String> {
    let reader = learner.level;
    let Some(&sentence) = parts.iter().max_by_key(|part| part.words()) else { return Vec::new() };
    let levels = parts
        .iter()
        .flat_map(|part| part.tokens())
        .filter_map(|token| difficulty_for(learner, token))
        .map(Level::nearest);
    let hard_words = levels.clone().filter(|&level| level > reader).count() as u32;
    let borderline_words = levels.filter(|&level| level == reader && level > Level::A1).count() as u32;
    let words = sentence.words();
    // The grammar of a sentence below the reader's level is no obstacle.
    let (clauses, before_verb) =
        if level >= reader { (sentence.clauses().count() as u32, words_before_verb(sentence)) } else { (0, 0) };
    let at = reader as usize - 1;
    let mut reasons = Vec::new();
    let mut add = |applies: bool, before: &str, count: u32, after: &str| {
        if applies {
            reasons.push(format!("{before}{count} {after}{}", if count == 1 { "" } else { "s" }));
        }
    };
    let is_long = words >= LONG[at];
    let has_clauses = clauses >= MANY_CLAUSES[at];
    let is_late = before_verb >= LATE_VERB[at];
    add(hard_words > 0, "", hard_words, "hard word");
    add(is_long, "long: ", words, "word");
    add(has_clauses, "", clauses, "clause");
    add(is_late, "main verb after ", before_verb, "word");
    let unexplained = level > reader && !(hard_words > 0 || is_long || has_clauses || is_late);
    add(unexplained && borderline_words > 0, "", borderline_words, "less common word");
    add(unexplained && borderline_words == 0, "quite long: ", words, "word");
    reasons
}
