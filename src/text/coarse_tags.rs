//! A rough part of speech for each distinct word. The tagger would be too slow for a step that every call takes.

use crate::lexicon::{Lexicon, Readings};
use crate::text::{Class, Vocabulary, Word, WordId, WordKind};
use std::hint::select_unpredictable;

/// The order matters: the methods below test ranges of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CoarseTag {
    Function,
    Auxiliary,
    /// "we", "you" and their kin.
    Speaker,
    Punctuation,
    /// A mark that prose rarely has.
    Symbol,
    Year,
    Number,
    Address,
    Letter,
    Name,
    Unknown,
    Past,
    ThirdPerson,
    Verb,
    Other,
}

impl CoarseTag {
    pub const COUNT: usize = Self::Other as usize + 1;

    pub fn of(vocabulary: &Vocabulary, id: WordId) -> Self {
        let word = vocabulary.word(id);
        let is_year = || matches!(vocabulary.key(id).as_bytes(), [b'1', b'8' | b'9', _, _] | [b'2', b'0', _, _]);
        match word.kind {
            WordKind::Word if !word.stop => Self::of_content(word, &vocabulary.lexicon),
            WordKind::Mark if word.class.contains(Class::PUNCTUATION) => Self::Punctuation,
            WordKind::Mark => Self::Symbol,
            WordKind::Number if is_year() => Self::Year,
            WordKind::Number => Self::Number,
            WordKind::Address => Self::Address,
            _ if word.class.contains(Class::AUXILIARY) => Self::Auxiliary,
            _ if word.class.contains(Class::SPEAKER) => Self::Speaker,
            _ => Self::Function,
        }
    }

    fn of_content(word: &Word, lexicon: &Lexicon) -> Self {
        let readings = lexicon.readings(word.entry);
        let is_but_not = |wanted: Readings, unwanted: Readings| readings & (wanted | unwanted) == wanted;
        // Later tests overrule earlier ones. Written so, it compiles without branches.
        let tests = [
            (is_but_not(Readings::MOSTLY_VERB, Readings::PRESENT_PARTICIPLE), Self::Verb),
            (is_but_not(Readings::THIRD_PERSON, Readings::MOSTLY_NOUN), Self::ThirdPerson),
            (readings.contains(Readings::PAST), Self::Past),
            (!word.entry.is_dictionary_word(), Self::Unknown),
            (word.entry.is_name(), Self::Name),
            (word.length <= 1 + u8::from(word.class.contains(Class::ABBREVIATION)), Self::Letter),
        ];
        tests.into_iter().fold(Self::Other, |tag, (holds, other)| select_unpredictable(holds, other, tag))
    }

    /// Whether the words of this tag are few enough to stand for themselves.
    pub fn is_closed(self) -> bool {
        self <= Self::Symbol
    }

    /// Whether it never matters which word of this tag it is.
    pub fn is_anonymous(self) -> bool {
        (Self::Year..=Self::Letter).contains(&self)
    }

    /// Whether it is made of letters and is no function word.
    pub fn is_content(self) -> bool {
        self >= Self::Letter
    }
}
