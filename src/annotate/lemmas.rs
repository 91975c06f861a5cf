//! Dictionary forms, and the words that several tokens spell: "can't", "e-mail".

use super::{Tag, TokenView};
use crate::hash;
use crate::lexicon::{Entry, Readings};
use crate::text::{Class, Shape};
use std::ops::Range;

impl TokenView<'_> {
    /// The lemma of an ordinary word, which follows its part of speech.
    pub fn lemma(self) -> String {
        if let Some(verb) = self.contracted_verb() {
            return verb.to_owned();
        }
        let (lexicon, tag, compound) = (&self.sentence.text.vocabulary.lexicon, self.tag(), self.closed_up());
        let (key, entry) = compound.as_ref().map_or((self.key(), self.word().entry), |(key, entry)| (key, *entry));
        let readings = lexicon.readings(entry);
        // "The building" and "to found" are lemmas already.
        let is_lemma = match tag {
            Tag::Noun | Tag::ProperNoun => readings.contains(Readings::NOUN) && !readings.contains(Readings::PLURAL),
            Tag::Verb | Tag::Present => readings.contains(Readings::VERB),
            Tag::Adjective => readings.contains(Readings::ADJECTIVE),
            Tag::Adverb => readings.contains(Readings::ADVERB),
            Tag::Preposition => true,
            _ => false,
        };
        // "Lives" and "leaves" are plurals of one word and verb forms of another.
        let verb = key.strip_suffix('s').filter(|root| tag == Tag::ThirdPerson && root.ends_with("ve"));
        match verb {
            Some(root) => root.to_owned(),
            None if is_lemma => key.to_owned(),
            None if entry.is_known() => lexicon.lemma(key),
            None => match (lexicon.regular_root(key), key.strip_suffix('s').filter(|_| tag == Tag::PluralNoun)) {
                (Some((root, _)), _) => root,
                (None, Some(singular)) => {
                    singular.strip_suffix("ie").map_or_else(|| singular.to_owned(), |root| [root, "y"].concat())
                }
                (None, None) => key.to_owned(),
            },
        }
    }

    /// The tokens that spell the word whose lemma this gives.
    pub fn spelling(self) -> Range<usize> {
        let end = self.index + 1 + usize::from(self.next().is_some_and(|next| next.is("n't")));
        self.index - if self.closed_up().is_some() { 2 } else { 0 }..end
    }

    /// The token that speaks for this one: the word after a prefix, or before "n't" or a possessive ending.
    pub fn host(self) -> Self {
        if let Some(prefix) = [self.previous(), Some(self)].into_iter().flatten().find(|token| token.is_prefix()) {
            self.sentence.token(prefix.index + 2)
        } else if self.is("n't") || self.is("'s") && self.tag() == Tag::Possessive {
            self.previous().unwrap_or(self)
        } else {
            self
        }
    }

    /// The verb that "n't" has respelled.
    pub(super) fn contracted_verb(self) -> Option<&'static str> {
        self.next().filter(|next| next.is("n't"))?;
        let respelled = [("ca", "can"), ("wo", "will"), ("sha", "shall"), ("ai", "be")];
        respelled.into_iter().find(|(written, _)| self.is(written)).map(|(_, verb)| verb)
    }

    /// Whether it is the "co" of "co-operate".
    pub(super) fn is_prefix(self) -> bool {
        let is_joined = |token: &Self| !token.has(Shape::SPACED);
        let hyphen = || self.next().filter(|next| next.is("-")).filter(is_joined);
        self.is_in(Class::PREFIX) && hyphen().and_then(Self::next).filter(is_joined).is_some()
    }

    /// The dictionary word that it makes with its prefix: "email" for the "mail" of "e-mail".
    pub(super) fn closed_up(self) -> Option<(String, Entry)> {
        let prefix = self.previous()?.previous().filter(|prefix| prefix.is_prefix())?;
        let key = [prefix.key(), self.key()].concat();
        let entry = self.sentence.text.vocabulary.lexicon.get(hash::word(&key));
        entry.is_dictionary_word().then_some((key, entry))
    }
}
