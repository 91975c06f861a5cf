//! Weighs the evidence that a sentence or a whole input is in another language.

use super::spelling::is_latin;
use super::{BlockKind, Class, Corpus, Shape, Token, WordKind};

/// Points for and against English.
#[derive(Clone, Copy, Debug, Default)]
pub struct LanguageVotes {
    pub english: u32,
    /// From other languages' function words, letters and scripts.
    pub foreign: u32,
    /// Small-lettered words that the lexicon lacks, which may as well be jargon.
    pub unknown: u32,
}

/// So many unknown words are no longer a technical sentence's share.
const MANY_UNKNOWN: u32 = 6;

impl LanguageVotes {
    pub fn is_foreign(self) -> bool {
        let against =
            self.foreign + if self.foreign > 0 || self.unknown >= MANY_UNKNOWN { 2 * self.unknown } else { 0 };
        against >= 6 && 2 * against > 3 * self.english + 2
    }
}

impl Corpus {
    pub(super) fn language_votes(&self, sentence: usize) -> LanguageVotes {
        let tokens = self.tokens_of(sentence);
        let is_shouted =
            tokens.iter().all(|token| token.shape.contains(Shape::INNER_CAPITAL) || self.word(token).length == 1);
        let may_be_name = |token: &Token| {
            let word = self.word(token);
            !is_shouted && token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL)
                || word.entry.is_name() && !word.class.contains(Class::FOREIGN)
        };
        let is_particle = |token: &Token| self.word(token).class.contains(Class::NAME_PARTICLE);
        let (mut votes, mut in_brackets) = (LanguageVotes::default(), false);
        for (index, token) in tokens.iter().enumerate() {
            let word = self.word(token);
            let is_accented =
                || token.span.range().len() > usize::from(word.length) && !token.shape.contains(Shape::RESPELLED);
            if word.class.contains(Class::ONLY_ENGLISH) {
                votes.english += 9;
            } else if word.kind != WordKind::Word || in_brackets {
                // English puts a name's own spelling in brackets after it.
                in_brackets = word.is("(") && index > 0 || in_brackets && !word.is(")");
            } else if word.class.contains(Class::FOREIGN) {
                // "Ludwig van Beethoven", "Juan de la Cruz", "Los Angeles", "et al."
                let after = tokens[index + 1..].iter().take(2).find(|token| !is_particle(token));
                let before = tokens[..index].iter().rev().take(2).find(|token| !is_particle(token));
                let in_name = after.is_some_and(may_be_name)
                    && (index == 0 || is_particle(token) && before.is_some_and(may_be_name))
                    || after.is_some_and(|after| self.word(after).is("al."));
                votes.foreign += if in_name || may_be_name(token) && index > 0 { 0 } else { 4 };
            } else if word.stop || word.entry.is_dictionary_word() {
                // The shorter a word, the more languages have it.
                let counts = !(is_accented() || may_be_name(token) && index > 0);
                votes.english += u32::from(counts) * [0, 0, 0, 1, 3][usize::from(word.length).min(4)];
            } else if !self.vocabulary.key(token.word).starts_with(is_latin) {
                // A lone Greek letter is a symbol, and mathematical letters are English in fancy type.
                let is_neutral = self.vocabulary.key(token.word).starts_with(|c| {
                    matches!(c, '\u{1d400}'..='\u{1d7ff}') || matches!(c, 'α'..='ω') && word.length == 1
                });
                votes.foreign += if is_neutral { 0 } else { 3 * u32::from(word.length).min(2) };
            } else if !may_be_name(token) {
                votes.unknown += 1;
                votes.foreign += u32::from(is_accented());
            }
        }
        votes
    }

    /// Whether the input is mostly in another language. A bilingual one is not: its English part can be summarized.
    pub(super) fn is_foreign(&self) -> bool {
        let (mut english, mut foreign, mut undecided) = (0, 0, LanguageVotes::default());
        for sentence in (0..self.sentences.len()).filter(|&sentence| self.kind_of(sentence) != BlockKind::Code) {
            let (votes, tokens) = (self.language_votes(sentence), self.sentences[sentence].tokens.len());
            if votes.is_foreign() {
                foreign += tokens;
            } else if votes.english > votes.foreign + 2 * votes.unknown {
                english += tokens;
            } else {
                undecided.english += votes.english;
                undecided.foreign += votes.foreign;
                undecided.unknown += votes.unknown;
            }
            if 4 * english > self.tokens.len() {
                return false;
            }
        }
        foreign > 3 * english || english == 0 && undecided.is_foreign()
    }
}
