//! Handles on a sentence and on a token, through which a rule reads as its pattern:
//! `verb.child(Relation::Subject).is_some_and(|subject| subject.is_name())`.

use super::{Annotated, Category, Relation, Tag, Tree};
use crate::text::{Class, Shape, Span, Token, Word};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct SentenceView<'a> {
    pub text: &'a Annotated,
    /// Its place among the corpus's sentences.
    pub index: usize,
    tokens: &'a [Token],
}

#[derive(Clone, Copy)]
pub struct TokenView<'a> {
    pub sentence: SentenceView<'a>,
    /// Its place in its sentence.
    pub index: usize,
}

impl<'a> SentenceView<'a> {
    #[inline]
    pub(super) fn new(text: &'a Annotated, index: usize) -> Self {
        Self { text, index, tokens: text.tokens_of(index) }
    }

    /// Counted at white space.
    #[inline]
    pub fn words(self) -> u32 {
        self.text.sentences[self.index].words
    }

    #[inline]
    pub fn token(self, index: usize) -> TokenView<'a> {
        TokenView { sentence: self, index }
    }

    #[inline]
    pub fn get(self, index: usize) -> Option<TokenView<'a>> {
        (index < self.tokens.len()).then_some(self.token(index))
    }

    #[inline]
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = TokenView<'a>> + ExactSizeIterator + Clone {
        self.tokens_in(0..self.tokens.len())
    }

    #[inline]
    pub fn tokens_in(
        self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = TokenView<'a>> + ExactSizeIterator + Clone {
        range.map(move |index| self.token(index))
    }

    /// Where some of its tokens stand in their document.
    pub fn span_of(self, tokens: Range<usize>) -> Span {
        Span { start: self.tokens[tokens.start].span.start, end: self.tokens[tokens.end - 1].span.end }
    }

    /// One for each token. They need neither tags nor a tree.
    #[inline]
    pub fn categories(self) -> &'a [Category] {
        self.text.categories(self.index)
    }

    /// The runs of tokens that are names: "Toni Morrison", "NASA".
    pub fn names(self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let mut end = 0;
        self.categories().chunk_by(|&a, &b| a == Category::Name && b == a).filter_map(move |run| {
            end += run.len();
            (run[0] == Category::Name).then_some(end - run.len()..end)
        })
    }

    pub fn tree(self) -> &'a Tree {
        self.text.tree(self.index)
    }

    pub fn root(self) -> TokenView<'a> {
        self.token(self.tree().root())
    }
}

impl<'a> TokenView<'a> {
    #[inline]
    pub fn token(self) -> &'a Token {
        &self.sentence.tokens[self.index]
    }

    #[inline]
    pub fn word(self) -> &'a Word {
        self.sentence.text.word(self.token())
    }

    pub fn key(self) -> &'a str {
        self.sentence.text.vocabulary.key(self.token().word)
    }

    #[inline(always)]
    pub fn is(self, key: &str) -> bool {
        self.word().is(key)
    }

    /// Whether it is in any of these classes.
    #[inline]
    pub fn is_in(self, classes: Class) -> bool {
        self.word().class.intersects(classes)
    }

    /// Whether it has any of these shapes.
    #[inline]
    pub fn has(self, shapes: Shape) -> bool {
        self.token().shape.intersects(shapes)
    }

    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.sentence.get(self.index.wrapping_sub(1))
    }

    #[inline]
    pub fn next(self) -> Option<Self> {
        self.sentence.get(self.index + 1)
    }

    pub fn category(self) -> Category {
        self.sentence.categories()[self.index]
    }

    pub fn is_name(self) -> bool {
        self.category() == Category::Name
    }

    pub fn tag(self) -> Tag {
        self.sentence.text.tags(self.sentence.index)[self.index].tag
    }

    pub fn relation(self) -> Relation {
        self.sentence.tree().relation(self.index)
    }

    pub fn head(self) -> Option<Self> {
        self.sentence.tree().head(self.index).map(|head| self.sentence.token(head))
    }

    /// Its dependents, in the order of the text.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.sentence.tree().children(self.index).map(move |child| self.sentence.token(child))
    }

    /// Its first dependent in that relation.
    #[inline(never)]
    pub fn child(self, relation: Relation) -> Option<Self> {
        self.children().find(|child| child.relation() == relation)
    }

    /// The tokens of the phrase that it heads.
    pub fn span(self) -> Range<usize> {
        self.sentence.tree().span(self.index)
    }
}
