//! The people whom a text names in full, and the surnames by which it calls them afterwards.

use super::{Annotated, SentenceView, Tag, TokenView};
use crate::text::{Class, Shape, WordId};
use std::ops::Range;

/// How a text uses a word as the last of a name.
#[derive(Clone, Copy, Default)]
pub(super) struct Surname {
    /// The given name before it, with the sentence and the token where that first stands.
    given: Option<(WordId, u32, u32)>,
    /// It ends several names, or names something that is no person.
    is_ambiguous: bool,
    stands_alone: bool,
}

/// A person with a given name and a surname that nobody else in the text has.
#[derive(Clone)]
pub struct Person<'a> {
    /// Where the text first has both names.
    pub introduction: SentenceView<'a>,
    pub name: Range<usize>,
    /// The text itself calls them by the surname alone.
    pub goes_by_surname: bool,
}

fn surnames(text: &Annotated) -> Vec<Surname> {
    let mut surnames = vec![Surname::default(); text.vocabulary.words().len()];
    for sentence in text.prose().map(|sentence| text.sentence(sentence)) {
        for name in sentence.names() {
            let last = sentence.token(name.end - 1);
            let surname = &mut surnames[last.token().word as usize];
            let Some(before) = last.previous().filter(|_| name.len() > 1) else {
                let marks_place =
                    |before: TokenView| before.is_in(Class::NAME_PARTICLE) || before.is("in") || before.is("-");
                surname.is_ambiguous |= last.previous().is_some_and(marks_place);
                surname.stands_alone = true;
                continue;
            };
            if before.is_in(Class::TITLE) {
                continue;
            }
            let is_given_name = |token: TokenView| {
                token.is_name()
                    && token.word().entry.is_name()
                    && !token.has(Shape::INNER_CAPITAL)
                    && token.word().length > 1
            };
            let has_more = before.previous().is_some_and(|first| {
                first.is("-") || first.is("the") || is_given_name(first) && !first.is_in(Class::TITLE)
            });
            let (given, ..) =
                *surname.given.get_or_insert((before.token().word, sentence.index as u32, before.index as u32));
            let is_noun = last.word().entry.is_dictionary_word() && !last.word().entry.is_name();
            surname.is_ambiguous |= given != before.token().word || !is_given_name(before) || has_more || is_noun;
        }
    }
    surnames
}

impl Annotated {
    /// The only bearer of a surname.
    pub fn person(&self, surname: &str) -> Option<Person<'_>> {
        let found = self.surnames.get_or_init(|| surnames(self))[self.vocabulary.find(surname)? as usize];
        let (_, sentence, given) = found.given.filter(|_| !found.is_ambiguous)?;
        let (introduction, given) = (self.sentence(sentence as usize), given as usize);
        Some(Person { introduction, name: given..given + 2, goes_by_surname: found.stands_alone })
    }
}

impl TokenView<'_> {
    /// Whether it is a name that stands by itself, with no title, article or other name beside it.
    pub fn is_lone_name(self) -> bool {
        let joins = |other: Self| other.is_name() || other.is("-") || other.tag() == Tag::Determiner;
        self.is_name()
            && !self.previous().is_some_and(|before| joins(before) || before.is_in(Class::TITLE))
            && !self.next().is_some_and(|next| next.is_name() || next.is("-"))
    }
}
