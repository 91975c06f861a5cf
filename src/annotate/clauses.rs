//! Clauses and phrases, read off a sentence's tree.

use super::{Relation, SentenceView, Tag, TokenView};
use crate::text::{BlockKind, Class};

/// How many phrases of each kind a constituency tree of the sentence would have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phrases {
    /// The Penn Treebank's SBAR: a subordinate clause with a tense or a conjunction.
    pub subordinate: u32,
    pub noun: u32,
    pub verb: u32,
    pub preposition: u32,
}

impl<'a> TokenView<'a> {
    pub fn subject(self) -> Option<Self> {
        self.children().find(|child| child.relation().is_subject())
    }

    /// The verb that carries the tense of the clause that this word heads, if it heads such a clause.
    pub fn finite_verb(self) -> Option<Self> {
        if self.relation().is_auxiliary() {
            return None;
        }
        let verb = self.children().find(|child| child.relation().is_auxiliary()).unwrap_or(self);
        // The tagger can take a present for an infinitive, and a past for a participle; the subject tells.
        let is_mistagged = || {
            matches!(verb.tag(), Tag::Verb | Tag::Participle)
                && self.subject().is_some()
                && self
                    .child(Relation::Marker)
                    .is_none_or(|marker| marker.tag() == Tag::Preposition && !marker.is("for"))
        };
        (verb.tag().is_finite() || is_mistagged()).then_some(verb)
    }

    /// Whether it heads a clause with a subject and a tense.
    pub fn heads_clause(self) -> bool {
        self.children().any(|child| child.relation().is_subject() || child.relation() == Relation::Expletive)
            && self.finite_verb().is_some()
    }

    /// Whether it heads an order: a bare verb with no subject.
    pub fn is_imperative(self) -> bool {
        let verb = self.children().find(|child| child.relation().is_auxiliary()).unwrap_or(self);
        verb.tag() == Tag::Verb && self.subject().is_none() && self.child(Relation::Marker).is_none()
    }

    /// If it is a verb of saying, the head of what was said: "works" in `she said it works` and in `it works, she said`.
    pub fn reported_speech(self) -> Option<Self> {
        if !self.is_in(Class::SPEECH) {
            return None;
        }
        self.child(Relation::ClausalComplement)
            .or_else(|| self.head().filter(|_| self.relation() == Relation::Parataxis))
    }

    fn heads_noun_phrase(self) -> bool {
        let tag = self.tag();
        let is_nominal =
            tag.is_noun() || matches!(tag, Tag::Pronoun | Tag::Existential | Tag::Number | Tag::Determiner);
        use Relation::*;
        is_nominal && !matches!(self.relation(), Compound | Flat | Title | Number | Determiner | Fixed)
    }
}

impl<'a> SentenceView<'a> {
    /// The heads of its clauses that have a subject and a tense, in order.
    pub fn clauses(self) -> impl Iterator<Item = TokenView<'a>> {
        self.tokens().filter(|token| token.heads_clause())
    }

    /// Whether it opens a list's item with an order, as the steps of a how-to do. This needs no parse.
    pub fn is_step(self) -> bool {
        let block = &self.text.blocks[self.text.sentences[self.index].block as usize];
        block.kind == BlockKind::Item
            && block.sentences.start as usize == self.index
            && self.token(0).tag() == Tag::Verb
    }

    /// The head of its main statement, which in `"It works," she said` is "works".
    pub fn main_clause(self) -> TokenView<'a> {
        let root = self.root();
        root.reported_speech().filter(|said| said.index < root.index).unwrap_or(root)
    }

    pub fn phrases(self) -> Phrases {
        let mut phrases = Phrases::default();
        for token in self.tokens() {
            let (tag, relation) = (token.tag(), token.relation());
            let is_marked = || token.child(Relation::Marker).is_some_and(|marker| marker.tag() != Tag::To);
            phrases.subordinate += u32::from(relation.subordinates() && (token.finite_verb().is_some() || is_marked()));
            phrases.verb += u32::from(tag.is_verb() && relation != Relation::Adjective || tag == Tag::To);
            phrases.preposition += u32::from(relation == Relation::Case && tag != Tag::Possessive);
            if token.heads_noun_phrase() {
                // What follows a noun makes a larger phrase around it.
                use Relation::*;
                let extends = |child: TokenView| {
                    matches!(child.relation(), NounModifier | NounClause | RelativeClause | Apposition)
                };
                phrases.noun += 1 + u32::from(token.children().any(extends));
            }
        }
        phrases
    }
}
