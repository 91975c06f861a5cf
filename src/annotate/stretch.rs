//! A run of a sentence's tokens, for the rules that check a parse against the punctuation around it.
//!
//! Hundreds of rules call these, and seldom, so a copy in each would only make the module larger.

use super::{Relation, SentenceView, Tag, TokenView};
use crate::text::{Class, Shape, Span};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub sentence: SentenceView<'a>,
    pub start: usize,
    pub end: usize,
}

impl<'a> SentenceView<'a> {
    pub fn stretch(self, tokens: Range<usize>) -> Stretch<'a> {
        Stretch { sentence: self, start: tokens.start, end: tokens.end.max(tokens.start) }
    }

    pub fn whole(self) -> Stretch<'a> {
        self.stretch(0..self.tokens().len())
    }
}

fn is_listed(word: &str, list: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|own| own.first() == word.as_bytes().first() && own == word.as_bytes())
}

impl<'a> TokenView<'a> {
    /// All of its sentence that comes before it.
    pub fn before(self) -> Stretch<'a> {
        self.sentence.stretch(0..self.index)
    }

    pub fn after(self) -> Stretch<'a> {
        self.sentence.stretch(self.index + 1..self.sentence.tokens().len())
    }

    pub fn phrase(self) -> Stretch<'a> {
        self.sentence.stretch(self.span())
    }

    /// Whether its key is one of some that spaces part.
    #[inline(never)]
    pub fn is_among(self, keys: &str) -> bool {
        is_listed(self.key(), keys)
    }

    #[inline(never)]
    pub fn has_lemma_among(self, lemmas: &str) -> bool {
        is_listed(&self.lemma(), lemmas)
    }

    /// Whether the tag or the tree says that it carries a tense.
    pub fn has_tense(self) -> bool {
        let carries = |head: Self| head.finite_verb().is_some_and(|verb| verb.index == self.index);
        self.tag().is_finite() || self.tag().is_verb() && carries(self)
    }

    /// Whether it opens a clause that cannot stand alone.
    pub fn opens_subordinate_clause(self) -> bool {
        let is_relative = self.tag().is_interrogative() && !self.next().is_some_and(|next| next.is("to"));
        let is_marker = self.relation() == Relation::Marker
            && self.tag() != Tag::To
            && self.head().is_some_and(|head| head.finite_verb().is_some());
        is_relative || is_marker
    }
}

impl<'a> Stretch<'a> {
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = TokenView<'a>> + ExactSizeIterator + Clone {
        self.sentence.tokens_in(self.start..self.end)
    }

    pub fn first(self) -> Option<TokenView<'a>> {
        self.tokens().next()
    }

    pub fn last(self) -> Option<TokenView<'a>> {
        self.tokens().next_back()
    }

    pub fn holds(self, token: usize) -> bool {
        (self.start..self.end).contains(&token)
    }

    pub fn up_to(self, token: TokenView) -> Self {
        self.sentence.stretch(self.start..token.index)
    }

    /// Counted at white space.
    #[inline(never)]
    pub fn words(self) -> usize {
        self.tokens().filter(|token| token.index == self.start || token.has(Shape::SPACED)).count()
    }

    pub fn span(self) -> Span {
        self.sentence.span_of(self.start..self.end)
    }

    #[inline(never)]
    pub fn find(self, test: &dyn Fn(TokenView) -> bool) -> Option<TokenView<'a>> {
        self.tokens().find(|&token| test(token))
    }

    pub fn any(self, test: &dyn Fn(TokenView) -> bool) -> bool {
        self.find(test).is_some()
    }

    #[inline(never)]
    pub fn count(self, test: &dyn Fn(TokenView) -> bool) -> usize {
        self.tokens().filter(|&token| test(token)).count()
    }

    /// Whether it has a word of any of these classes, names aside.
    #[inline(never)]
    pub fn has(self, classes: Class) -> bool {
        self.any(&|token| token.is_in(classes) && !token.is_name())
    }

    pub fn has_quotation(self) -> bool {
        self.any(&|token| token.has(Shape::QUOTED))
    }

    /// How many verbs with a tense it has outside quotations.
    pub fn tensed_verbs(self) -> usize {
        self.count(&|token| token.has_tense() && !token.has(Shape::QUOTED))
    }

    /// Its commas, dashes, colons and semicolons, outside quotations and brackets.
    pub fn pauses(self) -> Vec<TokenView<'a>> {
        let mut depth = 0;
        let is_pause = |token: &TokenView| {
            depth += i32::from(token.is("(") || token.is("[")) - i32::from(token.is(")") || token.is("]"));
            depth == 0 && !token.has(Shape::QUOTED) && token.word().is_any(&[",", "—", ";", ":"])
        };
        self.tokens().filter(is_pause).collect()
    }

    /// As the source writes it, with single spaces; `None` if some of it is shown otherwise.
    pub fn written(self) -> Option<String> {
        let (text, mut written) = (self.sentence.text, String::new());
        for token in self.tokens() {
            written.extend((token.has(Shape::SPACED) && token.index > self.start).then_some(' '));
            written.push_str(text.written(token.token(), text.sentences[self.sentence.index].document));
        }
        (!self.any(&|token| token.has(Shape::RESPELLED))).then_some(written)
    }
}
