//! A text as the tracer sees it: its words without punctuation, each with the family that its inflections share.

use crate::text::{Corpus, Shape, Span, Vocabulary, WordId, WordKind};
use std::ops::Range;

/// Dense over a source. A summary's word has the source's id, or [`UNSEEN`].
pub type Family = u32;
pub const UNSEEN: Family = Family::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Function,
    /// A name or a number, which a writer cannot put in other words.
    Fixed,
    Ordinary,
}

/// The words of a corpus, numbered through all its sentences.
pub struct Words {
    tokens: Vec<u32>,
    pub families: Vec<Family>,
    /// Each sentence's first word, and then the number of words.
    starts: Vec<u32>,
}

impl Words {
    /// `families` has an entry for each word of the vocabulary.
    pub fn new(corpus: &Corpus, families: &[Family]) -> Self {
        let mut words = Self { tokens: Vec::new(), families: Vec::new(), starts: vec![0] };
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            for (number, token) in sentence.tokens.clone().zip(corpus.tokens_of(index)) {
                if corpus.word(token).kind != WordKind::Mark {
                    words.tokens.push(number);
                    words.families.push(families[token.word as usize]);
                }
            }
            words.starts.push(words.tokens.len() as u32);
        }
        words
    }

    pub fn of_sentence(&self, sentence: usize) -> Range<usize> {
        self.starts[sentence] as usize..self.starts[sentence + 1] as usize
    }
}

/// A corpus with its [`Words`].
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub corpus: &'a Corpus,
    pub words: &'a Words,
}

impl<'a> Text<'a> {
    fn token(self, word: usize) -> &'a crate::text::Token {
        &self.corpus.tokens[self.words.tokens[word] as usize]
    }

    pub fn entry(self, word: usize) -> &'a crate::text::Word {
        self.corpus.word(self.token(word))
    }

    /// From the start of one word to the end of another.
    pub fn span(self, first: usize, last: usize) -> Span {
        Span { start: self.token(first).span.start, end: self.token(last).span.end }
    }

    /// Whether the word starts one as a reader counts them: "don't" and "well-known" are one each.
    pub fn starts_word(self, word: usize) -> bool {
        let since_last = word.checked_sub(1).map_or(0, |last| self.words.tokens[last] as usize + 1);
        let tokens = &self.corpus.tokens[since_last..=self.words.tokens[word] as usize];
        word == 0 || tokens.iter().any(|token| token.shape.contains(Shape::SPACED))
    }

    /// A capital marks a name, except at the start of `sentence`.
    pub fn role(self, sentence: usize, word: usize) -> Role {
        let (entry, within) = (self.entry(word), self.words.of_sentence(sentence));
        let has_capital = |word: usize| self.token(word).shape.contains(Shape::CAPITAL);
        let starts_name = || !entry.entry.is_dictionary_word() || word + 1 < within.end && has_capital(word + 1);
        if entry.stop {
            Role::Function
        } else if entry.kind != WordKind::Word || has_capital(word) && (word > within.start || starts_name()) {
            Role::Fixed
        } else {
            Role::Ordinary
        }
    }
}

/// For each word of a vocabulary, the hash of its plain form's stem: "built" and "building" have that of "build".
pub fn family_hashes(vocabulary: &Vocabulary) -> Vec<u64> {
    let mut forms = Vocabulary::new(vocabulary.lexicon, 0);
    let family = |id: WordId| {
        let form = plain_form(vocabulary, id);
        if form == vocabulary.key(id) {
            return vocabulary.stem_hash(vocabulary.word(id).stem);
        }
        let form = forms.intern_key(&form);
        forms.stem_hash(forms.word(form).stem)
    };
    (0..vocabulary.words().len() as WordId).map(family).collect()
}

/// A word's lemma, or one spelling for what has several: "24th" is "24", "1,650" is "1650" and "five" is "5".
fn plain_form(vocabulary: &Vocabulary, id: WordId) -> String {
    const NUMBERS: [&str; 11] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let key = vocabulary.key(id);
    if vocabulary.word(id).kind == WordKind::Number {
        let cardinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| key.strip_suffix(ending));
        cardinal.unwrap_or(key).replace(',', "")
    } else if let Some(index) = NUMBERS.iter().position(|&number| number == key) {
        (index + 2).to_string()
    } else {
        vocabulary.lexicon.lemma(key)
    }
}
