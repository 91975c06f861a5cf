//! The noun phrases of a sentence that might head a topic, and their wording as headings.

use crate::annotate::{SentenceView, Tag, TokenView};
use crate::hash::mix;
use crate::text::{Class, Shape, Span, WordKind};
use crate::topics::is_topical;
use std::ops::Range;

const LONGEST_PHRASE: usize = 6;

pub struct Phrase<'a> {
    pub sentence: SentenceView<'a>,
    pub tokens: Range<usize>,
}

/// Whether it joins two noun phrases into one.
pub fn is_link(token: TokenView) -> bool {
    token.is_in(Class::PREPOSITION) || token.is("and") || token.tag() == Tag::Possessive
}

impl<'a> Phrase<'a> {
    pub fn all_tokens(&self) -> impl DoubleEndedIterator<Item = TokenView<'a>> + Clone + use<'a> {
        self.sentence.tokens_in(self.tokens.clone())
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = TokenView<'a>> + Clone + use<'a> {
        self.all_tokens().filter(|token| is_topical(token.word()))
    }

    pub fn span(&self) -> Span {
        let [first, last] =
            [self.tokens.start, self.tokens.end - 1].map(|place| self.sentence.token(place).token().span);
        Span { start: first.start, end: last.end }
    }

    /// The same for all phrases of these stems.
    pub fn key(&self) -> u64 {
        self.words().fold(1, |key, token| mix(key, token.word().stem.into()))
    }

    /// "United" of "Manchester United", or "the founding" of "the founding of the republic".
    pub fn is_part_of_more(&self) -> bool {
        let modifies =
            |token: TokenView| token.tag().is_noun() || token.tag().is_adjective() || token.tag() == Tag::Number;
        self.sentence.token(self.tokens.start).previous().is_some_and(modifies)
            || self.sentence.get(self.tokens.end).is_some_and(|next| next.is("of"))
    }

    /// Whether the text gives it a determiner, without which "old king" would be no English.
    pub fn takes_article(&self) -> bool {
        let mut before = self.sentence.tokens_in(0..self.tokens.start).rev();
        let determiner =
            before.find(|token| !(token.tag().is_adjective() || token.tag().is_common_noun() || token.is("-")));
        let head = self.all_tokens().take_while(|&token| !is_link(token) || token.tag() == Tag::Possessive).last();
        determiner.zip(head).is_some_and(|(determiner, head)| match head.tag() {
            Tag::Noun if self.sentence.token(self.tokens.start).is_name() => determiner.is_in(Class::ARTICLE),
            Tag::Noun => matches!(determiner.tag(), Tag::Determiner | Tag::PossessivePronoun | Tag::Possessive),
            _ => determiner.is("the") && head.is_name(),
        })
    }

    /// Only names keep their capitals.
    pub fn wording(&self) -> String {
        let (text, mut wording) = (self.sentence.text, String::from(if self.takes_article() { "the" } else { "" }));
        for token in self.all_tokens() {
            let is_spaced = token.has(Shape::SPACED) || token.index == self.tokens.start;
            wording.extend((is_spaced && !wording.is_empty()).then_some(' '));
            let written = text.written(token.token(), text.sentences[self.sentence.index].document);
            let is_plain = token.has(Shape::RESPELLED) || token.has(Shape::CAPITAL) && !token.is_name();
            wording.push_str(if is_plain { token.key() } else { written });
        }
        wording
    }
}

/// Each run of modifiers that ends in a noun, its shorter ends, and such runs joined by a preposition, "and" or a possessive ending.
pub fn phrases_of(sentence: SentenceView) -> Vec<Range<usize>> {
    let is_noun = |token: TokenView| {
        token.tag().is_noun()
            && token.word().kind == WordKind::Word
            && is_topical(token.word())
            && !token.is_in(Class::CALENDAR)
            && token.word().length > 1
    };
    let is_joined = |token: TokenView| {
        !token.has(Shape::SPACED) || token.next().is_some_and(|next| next.is("-") && !next.has(Shape::SPACED))
    };
    let is_hyphenated = |token: TokenView| {
        is_joined(token)
            && (token.is("-")
                || token.word().kind == WordKind::Word
                    && [token.previous(), token.next()].into_iter().flatten().any(|other| other.is("-")))
    };
    let modifies = |token: TokenView| {
        is_noun(token) || token.tag() == Tag::Adjective && !token.word().stop || is_hyphenated(token)
    };
    let (mut phrases, mut earlier): (Vec<Range<usize>>, Option<Range<usize>>) = (Vec::new(), None);
    for head in sentence
        .tokens()
        .filter(|&token| is_noun(token) && !token.next().is_some_and(|next| is_noun(next) || next.is("-")))
    {
        let run =
            sentence.tokens_in(0..head.index).rev().take(LONGEST_PHRASE).take_while(|&token| modifies(token)).count();
        let whole = head.index - run..head.index + 1;
        let may_start = |token: &TokenView| {
            let splits_name =
                token.is_name() && token.index > whole.start && token.previous().is_some_and(TokenView::is_name);
            !splits_name && !token.is("-") && !token.previous().is_some_and(|before| before.is("-"))
        };
        phrases.extend(sentence.tokens_in(whole.clone()).filter(may_start).map(|token| token.index..whole.end));
        if let Some(before) = earlier.replace(whole.clone()) {
            let mut between = sentence.tokens_in(before.end.min(whole.start)..whole.start);
            let is_linked = between.next().is_some_and(|link| is_link(link)) && between.all(|token| token.is("the"));
            phrases.extend(is_linked.then_some(before.start..whole.end));
        }
    }
    phrases.retain(|phrase| phrase.len() <= LONGEST_PHRASE);
    phrases
}
