//! What a sentence's tree says of its grammar.

use crate::syntax::{Label, Tag, Tree};

/// Counts that make sense to a reader, kept for the reasons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Structure {
    /// Clauses that have a subject and a tense.
    pub clauses: u32,
    /// The words before the verb of the clause that opens the sentence.
    pub words_before_verb: u32,
}

impl Structure {
    pub fn of(tree: &Tree) -> Self {
        let opening = tree.tags.iter().take_while(|tag| tag.is_punctuation()).count() as u32;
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
                    // Phrases come innermost first, so in `"It works," she said` this finds "works".
                    main_verb = main_verb.or(verb.filter(|_| phrase.start <= opening));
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
