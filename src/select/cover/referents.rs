//! People and things that a sentence takes as known: a bare surname, or "The report" as its subject.

use crate::text::{Class, Corpus, Shape, StemId, Token, WordKind};

pub struct Referents {
    /// By stem, the first sentence of prose that has it.
    first_use: Vec<u32>,
    /// By stem, whether its first use as a name comes after a given name.
    is_surname: Vec<bool>,
}

/// Calls `visit` with the last word of each run of capitalized words, and with whether a given name is in the run.
fn for_each_name(corpus: &Corpus, sentence: usize, mut visit: impl FnMut(&Token, bool)) {
    let is_name = |token: &Token| {
        token.shape.contains(Shape::CAPITAL) && {
            let word = corpus.word(token);
            word.kind == WordKind::Word && !word.stop && !word.class.intersects(Class::TITLE | Class::CALENDAR)
        }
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

/// The word after an opening "The", unless more words say which one is meant: "The report of May", "The UN report".
fn definite_subject(corpus: &Corpus, sentence: usize) -> Option<StemId> {
    let [article, noun, after, ..] = corpus.tokens_of(sentence) else { return None };
    let is_plain =
        !corpus.word(noun).stop && !noun.shape.contains(Shape::CAPITAL) && corpus.word(noun).kind == WordKind::Word;
    let is_specified = corpus.word(after).is_any(&["of", "that", "for", "in", "between", "-"]);
    (corpus.word(article).is("the") && is_plain && !is_specified).then(|| corpus.word(noun).stem)
}

impl Referents {
    pub fn new(corpus: &Corpus) -> Self {
        let stems = corpus.vocabulary.stem_count();
        let (mut first_use, mut is_named, mut is_surname) =
            (vec![u32::MAX; stems], vec![false; stems], vec![false; stems]);
        for sentence in corpus.prose() {
            for word in corpus.words_of(sentence) {
                first_use[word.stem as usize] = first_use[word.stem as usize].min(sentence as u32);
            }
            for_each_name(corpus, sentence, |token, is_full| {
                let word = corpus.word(token);
                if !std::mem::replace(&mut is_named[word.stem as usize], true) {
                    is_surname[word.stem as usize] =
                        is_full && (word.entry.is_name() || !word.entry.is_dictionary_word());
                }
            });
        }
        Self { first_use, is_surname }
    }

    /// How many referents these sentences, read in order, take as known although only the full text introduced them.
    pub fn strangers(&self, corpus: &Corpus, sentences: &[usize]) -> usize {
        let (mut met, mut strangers) = (Vec::<StemId>::new(), 0);
        for (place, &sentence) in sentences.iter().enumerate() {
            for_each_name(corpus, sentence, |token, is_full| {
                let stem = corpus.word(token).stem;
                if self.is_surname[stem as usize] && !met.contains(&stem) {
                    met.push(stem);
                    strangers += usize::from(!is_full);
                }
            });
            let subject =
                definite_subject(corpus, sentence).filter(|&stem| (self.first_use[stem as usize] as usize) < sentence);
            let is_met =
                |stem| sentences[..place].iter().any(|&earlier| corpus.words_of(earlier).any(|word| word.stem == stem));
            strangers += usize::from(subject.is_some_and(|stem| !is_met(stem)));
        }
        strangers
    }
}
