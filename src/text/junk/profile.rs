//! What one cheap pass over a sentence's tokens shows.

use crate::lexicon::Readings;
use crate::text::CoarseTag;
use crate::text::{Class, Corpus, Shape};

/// More than a sentence about a match or a market has.
const MANY_FIGURES: u32 = 14;

/// How a sentence ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Open,
    Closed,
    /// In a colon, a comma or the like, so that what follows goes on with it.
    LeadsOn,
}

/// Counts over the tokens of a sentence or a block.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    tags: [u32; CoarseTag::COUNT],
    pub tokens: u32,
    /// Content words with a capital, other than a sentence's first word.
    pub capitals: u32,
    pub ending: Ending,
    /// It speaks to the reader or for the publisher: it has "you" or "we", or opens with a bare verb.
    pub is_direct: bool,
}

impl Profile {
    /// `tags` has an entry for each word of the vocabulary.
    pub fn new(corpus: &Corpus, tags: &[CoarseTag], sentence: usize) -> Self {
        let tokens = corpus.tokens_of(sentence);
        let mut profile = Self { tokens: tokens.len() as u32, ..Self::default() };
        for (index, token) in tokens.iter().enumerate() {
            let tag = tags[token.word as usize];
            profile.tags[tag as usize] += 1;
            profile.capitals += u32::from(token.shape.contains(Shape::CAPITAL) & (index > 0) & !tag.is_closed());
        }
        let first = corpus.word(&tokens[0]);
        let readings = corpus.vocabulary.lexicon.readings(first.entry);
        let is_inflected = readings.intersects(Readings::THIRD_PERSON | Readings::PRESENT_PARTICIPLE);
        let is_bare_verb = readings.contains(Readings::VERB) && !is_inflected && !first.stop;
        profile.is_direct = is_bare_verb || profile.count(&[CoarseTag::Speaker]) > 0;
        let last = corpus.words_of(sentence).rfind(|word| !word.class.contains(Class::CLOSER) && !word.is("'"));
        profile.ending = match last {
            Some(word) if word.class.intersects(Class::TERMINAL | Class::ABBREVIATION) => Ending::Closed,
            Some(word) if word.is(":") || word.is(",") || word.is(";") || word.is("—") => Ending::LeadsOn,
            _ => Ending::Open,
        };
        profile
    }

    pub fn extend(&mut self, next: &Self) {
        self.tags.iter_mut().zip(next.tags).for_each(|(count, more)| *count += more);
        self.tokens += next.tokens;
        self.capitals += next.capitals;
        self.ending = next.ending;
        self.is_direct |= next.is_direct;
    }

    #[inline]
    pub fn count(&self, tags: &[CoarseTag]) -> u32 {
        tags.iter().map(|&tag| self.tags[tag as usize]).sum()
    }

    pub fn function_words(&self) -> u32 {
        self.count(&[CoarseTag::Function, CoarseTag::Auxiliary, CoarseTag::Speaker])
    }

    /// Tokens made of letters.
    pub fn words(&self) -> u32 {
        self.tokens
            - self.count(&[
                CoarseTag::Punctuation,
                CoarseTag::Symbol,
                CoarseTag::Year,
                CoarseTag::Number,
                CoarseTag::Address,
            ])
    }

    /// Whether its words are strange enough for the question of its language to arise.
    pub fn may_be_foreign(&self) -> bool {
        self.count(&[CoarseTag::Unknown, CoarseTag::Letter]) > 0 && 3 * self.function_words() < self.words()
    }

    /// Whether it is a mass of numbers, symbols and lone letters, with no "is" or "were" to make a statement of it.
    pub fn is_tabular(&self) -> bool {
        let figures = self.count(&[CoarseTag::Year, CoarseTag::Number, CoarseTag::Symbol, CoarseTag::Letter]);
        let is_mass = figures >= MANY_FIGURES && figures > self.words() - self.count(&[CoarseTag::Letter]);
        self.words() == 0 || is_mass && self.count(&[CoarseTag::Auxiliary]) == 0
    }

    /// Whether it has no function word, and small-lettered words that are mostly unknown, as filler text has.
    pub fn is_gibberish(&self) -> bool {
        let unknown = self.count(&[CoarseTag::Unknown]);
        self.function_words() == 0 && self.capitals == 0 && unknown >= 4 && 2 * unknown > self.words()
    }

    pub fn has_verb(&self) -> bool {
        self.count(&[CoarseTag::Auxiliary, CoarseTag::Past, CoarseTag::ThirdPerson, CoarseTag::Verb]) > 0
    }

    /// Whether every content word after the first has a capital, and nothing makes it a statement.
    pub fn is_title_case(&self) -> bool {
        let content_words = self.words() - self.function_words();
        self.capitals > 0 && self.capitals + 1 >= content_words && self.count(&[CoarseTag::Auxiliary]) == 0
    }

    /// Whether it looks like a sentence before its words are weighed.
    pub fn is_ordinary(&self) -> bool {
        self.ending == Ending::Closed && self.function_words() > 0 && 2 * self.capitals < self.words()
    }

    /// Whether it is a statement with nothing odd in its shape.
    pub fn is_plain(&self) -> bool {
        let is_odd =
            self.is_direct || self.count(&[CoarseTag::Symbol, CoarseTag::Address]) > 0 || self.may_be_foreign();
        self.is_ordinary() && self.has_verb() && !is_odd && 4 * self.function_words() >= self.tokens
    }
}
