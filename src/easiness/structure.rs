//! What a sentence's tree says of its grammar.

use crate::syntax::{Label, Tag, Tree};

/// Counts that make sense to a reader, kept for the reasons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Structure {
    /// Clauses that have a subject and a tense.
    pub clauses: u32,
    /// The words before the first verb of the main clause.
    pub words_before_verb: u32,
}

impl Structure {
    pub fn of(tree: &Tree) -> Self {
        // Phrases come innermost first, so of those that start at a token the last is the largest.
        let (mut clauses, mut predicate, mut main_verb) = (0, None, None);
        for phrase in &tree.constituents {
            if phrase.label == Label::VerbPhrase {
                predicate = Some(phrase.start);
            } else if phrase.label.is_clause() {
                let verb = predicate.take().filter(|&verb| verb >= phrase.start);
                let has_tense =
                    |verb: u32| tree.tags[verb as usize..phrase.end as usize].iter().take(2).any(|tag| tag.is_finite());
                if phrase.label != Label::Clause || verb.is_some_and(has_tense) {
                    clauses += 1;
                    main_verb = if phrase.start == 0 { verb.or(main_verb) } else { main_verb };
                }
            }
        }
        let before = &tree.tags[..main_verb.unwrap_or(0) as usize];
        let marks = before.iter().filter(|tag| tag.is_punctuation() || **tag == Tag::Possessive).count();
        // A hyphen joins two tokens into one word.
        let joints = before.iter().filter(|&&tag| tag == Tag::Hyphen).count();
        Self { clauses, words_before_verb: before.len().saturating_sub(marks + joints) as u32 }
    }
}
