//! Weighs the evidence that a sentence or a whole input is in another language.

use super::spelling::is_latin;
use super::{BlockKind, Class, Corpus, Shape, Token, WordKind};

/// Points for and against English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    pub english: u32,
    /// From other languages' function words, letters and scripts.
    pub foreign: u32,
    /// Small-lettered words that the lexicon lacks, which may as well be jargon.
    pub unknown: u32,
}

/// So many unknown words are no longer a technical sentence's share.
const MANY_UNKNOWN: u32 = 6;

impl Evidence {
    pub fn is_foreign(self) -> bool {
        let against =
            self.foreign + if self.foreign > 0 || self.unknown >= MANY_UNKNOWN { 2 * self.unknown } else { 0 };
        against >= 6 && 2 * against > 3 * self.english + 2
    }
}

impl Corpus {
    pub fn language_evidence(&self, sentence: usize) -> Evidence {
        let tokens = self.tokens_of(sentence);
        let has_capital = |token: &Token| token.shape.intersects(Shape::CAPITAL | Shape::INNER_CAPITAL);
        let is_shouted =
            tokens.iter().all(|token| token.shape.contains(Shape::INNER_CAPITAL) || self.word(token).length == 1);
        let mut evidence = Evidence::default();
        for (index, token) in tokens.iter().enumerate() {
            let word = self.word(token);
            let may_be_name = has_capital(token) && !is_shouted;
            if word.class.contains(Class::ONLY_ENGLISH) {
                evidence.english += 6;
            } else if word.kind != WordKind::Word {
                continue;
            } else if word.class.contains(Class::FOREIGN) {
                // "Ludwig van Beethoven", "Los Angeles"
                let before_name = !is_shouted && tokens.get(index + 1).is_some_and(has_capital);
                let in_name = before_name
                    && (index == 0
                        || has_capital(&tokens[index - 1])
                        || self.word(&tokens[index - 1]).class.contains(Class::FOREIGN));
                evidence.foreign += if in_name || may_be_name && index > 0 { 0 } else { 4 };
            } else if word.stop || word.entry.is_dictionary_word() {
                evidence.english += if word.length > 3 { 3 } else { 1 };
            } else if !self.vocabulary.key(token.word).starts_with(is_latin) {
                // A lone Greek letter is a symbol.
                let is_symbol =
                    word.length == 1 && self.vocabulary.key(token.word).starts_with(|c| matches!(c, 'α'..='ω'));
                evidence.foreign += if is_symbol { 0 } else { 2 + u32::from(word.length > 1) };
            } else if !may_be_name {
                evidence.unknown += 1;
                evidence.foreign += u32::from(
                    token.span.range().len() > usize::from(word.length) && !token.shape.contains(Shape::RESPELLED),
                );
            }
        }
        evidence
    }

    /// Whether the input is mostly in another language. A bilingual one is not: its English part can be summarized.
    pub(super) fn is_foreign(&self) -> bool {
        let (mut english, mut foreign, mut undecided) = (0, 0, Evidence::default());
        for sentence in (0..self.sentences.len()).filter(|&sentence| self.kind_of(sentence) != BlockKind::Code) {
            let (evidence, tokens) = (self.language_evidence(sentence), self.sentences[sentence].tokens.len());
            if evidence.is_foreign() {
                foreign += tokens;
            } else if evidence.english > evidence.foreign + 2 * evidence.unknown {
                english += tokens;
            } else {
                undecided.english += evidence.english;
                undecided.foreign += evidence.foreign;
                undecided.unknown += evidence.unknown;
            }
            if 4 * english > self.tokens.len() {
                return false;
            }
        }
        foreign > 3 * english || english == 0 && undecided.is_foreign()
    }
}
