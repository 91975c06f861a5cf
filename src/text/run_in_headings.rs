//! A heading that runs into its paragraph: "In General.—The Secretary shall", "Methods We asked 40 people".

use super::boundaries::Passage;
use super::{Class, Shape, WordKind};
use crate::lexicon::Readings;

const LONGEST: usize = 14;
const LONGEST_UNMARKED: usize = 6;
const LONGEST_LABEL: usize = 5;
const SHORTEST_BODY: usize = 4;
/// How far into the paragraph the words of its heading must come again.
const ECHO: usize = 25;

impl Passage<'_> {
    /// The number of tokens in the heading that a paragraph starts with. `has_speakers` says that in its document a
    /// label names who speaks, and `has_small_letters` that the document is not all in capitals.
    pub fn heading_length(&self, has_speakers: bool, has_small_letters: bool) -> Option<usize> {
        if !self.has(0, Shape::CAPITAL) || self.has(0, Shape::QUOTED) {
            return None;
        }
        let has_body = |length: &usize| self.tokens.len() >= length + SHORTEST_BODY;
        let marked = || {
            self.dashed_heading()
                .or_else(|| self.titled_heading().filter(|_| !has_speakers || self.label_length().is_none()))
                .filter(has_body)
        };
        marked()
            .or_else(|| self.shouted_heading().filter(|_| has_small_letters))
            .or_else(|| self.unmarked_heading().filter(has_body))
    }

    /// The tokens of a label such as "Ann Lee:" or "Q:", colon included.
    pub fn label_length(&self) -> Option<usize> {
        let words = (0..LONGEST_LABEL).take_while(|&index| self.has(index, Shape::CAPITAL)).count();
        (words > 0 && self.is(words, |word| word.is(":"))).then_some(words + 1)
    }

    /// As laws write it, with a full stop and a dash.
    fn dashed_heading(&self) -> Option<usize> {
        let stop = (1..LONGEST).find(|&index| self.is_in(index, Class::TERMINAL))?;
        (self.is(stop + 1, |word| word.is("—")) && !self.has(stop + 1, Shape::SPACED)).then_some(stop + 2)
    }

    /// "SEC. 2. DEFINITIONS."
    fn shouted_heading(&self) -> Option<usize> {
        let is_word = |index: usize| self.is(index, |word| word.kind == WordKind::Word && word.length > 1);
        let run = (0..self.tokens.len().min(2 * LONGEST))
            .take_while(|&index| !is_word(index) || self.has(index, Shape::INNER_CAPITAL));
        let stop = run.filter(|&index| self.is(index, |word| word.is("."))).last()?;
        (0..stop).any(|index| self.is_ordinary(index) && self.is(index, |word| word.length > 4)).then_some(stop + 1)
    }

    fn is_ordinary(&self, index: usize) -> bool {
        self.is(index, |word| {
            word.entry.is_dictionary_word()
                && !word.entry.is_name()
                && !word.class.intersects(Class::CALENDAR | Class::TITLE)
        })
    }

    /// How many tokens are ordinary words in Title Case, up to the last noun among them.
    fn title_length(&self) -> usize {
        let is_titled = |index: usize| match self.has(index, Shape::CAPITAL) {
            true => {
                self.is_ordinary(index) && !self.has(index, Shape::INNER_CAPITAL) && !self.is(index, |word| word.stop)
            }
            false => self.is_in(index, Class::MINOR),
        };
        let is_noun = |index: usize| {
            self.is(index, |word| {
                self.vocabulary.lexicon.readings(word.entry).intersects(Readings::NOUN | Readings::PLURAL)
            })
        };
        let run = (0..LONGEST_UNMARKED).take_while(|&index| is_titled(index)).count();
        if run > 0 && self.has(run - 1, Shape::CAPITAL) && is_noun(run - 1) { run } else { 0 }
    }

    /// "Burden of Proof. In any dispute", "Results: We found".
    fn titled_heading(&self) -> Option<usize> {
        let title = self.title_length();
        let is_marked = self.is(title, |word| title > 0 && word.is(":") || title > 1 && word.is("."));
        (is_marked && self.has(title + 1, Shape::CAPITAL)).then_some(title + 1)
    }

    /// With no mark at all, a heading shows by the capital of the "The" after it, or by its words coming again.
    fn unmarked_heading(&self) -> Option<usize> {
        let title = self.title_length();
        let opens_sentence = self.starts_sentence(title)
            && self.is(title, |word| word.length > 1)
            && self
                .is_in(title, Class::ARTICLE | Class::PREPOSITION | Class::SPEAKER | Class::PERSONAL | Class::POINTER)
            && !self.has(title + 1, Shape::CAPITAL | Shape::INNER_CAPITAL);
        let comes_again = |index: usize| {
            let stem = self.word(index).map(|word| word.stem);
            (title..title + ECHO)
                .any(|later| !self.has(later, Shape::CAPITAL) && self.word(later).map(|word| word.stem) == stem)
        };
        let is_echoed = || {
            title > 1
                && self.has(title, Shape::CAPITAL)
                && (0..title).all(|index| self.is_in(index, Class::MINOR) || comes_again(index))
        };
        (title > 0 && (opens_sentence || is_echoed())).then_some(title)
    }
}
