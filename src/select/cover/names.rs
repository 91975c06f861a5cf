//! People whom the text introduces by full name and later calls by surname alone.

use crate::text::{Class, Corpus, Shape, Token, WordId, WordKind};

pub struct Names {
    /// By word, whether it is such a surname.
    is_surname: Vec<bool>,
}

/// Calls `visit` with the last word of each run of capitalized words, and with whether a given name is in the run.
fn for_each_name(corpus: &Corpus, sentence: usize, mut visit: impl FnMut(&Token, bool)) {
    let is_name = |token: &Token| {
        let word = corpus.word(token);
        token.shape.contains(Shape::CAPITAL)
            && word.kind == WordKind::Word
            && !word.stop
            && !word.class.intersects(Class::TITLE | Class::CALENDAR)
    };
    let tokens = corpus.tokens_of(sentence);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| is_name(token)) {
        if !tokens.get(index + 1).is_some_and(is_name) {
            let before = index.checked_sub(1).map(|before| &tokens[before]).filter(|before| is_name(before));
            // "Later Parata left": a sentence's first word has its capital anyway.
            let is_full = before
                .map(|before| corpus.word(before).entry)
                .is_some_and(|entry| index > 1 || entry.is_name() || !entry.is_dictionary_word());
            visit(token, is_full);
        }
    }
}

impl Names {
    pub fn new(corpus: &Corpus) -> Self {
        let words = corpus.vocabulary.words().len();
        let (mut is_seen, mut is_surname) = (vec![false; words], vec![false; words]);
        for sentence in corpus.prose() {
            for_each_name(corpus, sentence, |token, is_full| {
                let entry = corpus.word(token).entry;
                if !std::mem::replace(&mut is_seen[token.word as usize], true) {
                    is_surname[token.word as usize] = is_full && (entry.is_name() || !entry.is_dictionary_word());
                }
            });
        }
        Self { is_surname }
    }

    /// How many people these sentences, read in order, call by surname before they name them in full.
    pub fn strangers(&self, corpus: &Corpus, sentences: &[usize]) -> usize {
        let (mut met, mut strangers) = (Vec::<WordId>::new(), 0);
        for &sentence in sentences {
            for_each_name(corpus, sentence, |token, is_full| {
                if self.is_surname[token.word as usize] && !met.contains(&token.word) {
                    met.push(token.word);
                    strangers += usize::from(!is_full);
                }
            });
        }
        strangers
    }
}
