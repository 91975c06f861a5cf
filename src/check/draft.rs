//! A learner's summary, read with its slips of spelling put right.

use crate::annotate::{Annotated, Tag, TokenView, inflect};
use crate::error::Result;
use crate::meaning::{Dictionary, Form};
use crate::text::{Class, Corpus, Shape, Span, WordId, mend_spelling};
use serde::Serialize;

/// A word of the summary that seems to be misspelt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Respelling {
    pub start: u32,
    pub end: u32,
    /// The word that it was read as.
    pub text: String,
}

pub struct Draft {
    pub text: Annotated,
    /// By sentence: it is one, and not a list of words.
    pub worded: Vec<bool>,
    /// By token, the word as it was written.
    written: Vec<WordId>,
}

impl Draft {
    pub fn read(summary: &str, source: &Annotated) -> Result<Self> {
        let mut corpus = Corpus::empty(source.vocabulary.lexicon, summary.len());
        corpus.append(summary.into())?;
        let written: Vec<WordId> = corpus.tokens.iter().map(|token| token.word).collect();
        mend_inflections(&mut corpus, source);
        mend_spelling(&mut corpus, &source.vocabulary);
        let text = Annotated::new(corpus, source.models);
        Ok(Self { worded: text.views().map(|sentence| sentence.is_worded()).collect(), text, written })
    }

    /// The repairs that are safe to show: none of a rare word that the dictionary has, or of what may be a name.
    pub fn respellings(&self, source: &Corpus, dictionary: &Dictionary) -> Vec<Respelling> {
        let vocabulary = &self.text.vocabulary;
        let tokens = self.text.views().flat_map(|sentence| sentence.tokens());
        let mended = tokens
            .zip(&self.written)
            .filter(|(token, written)| token.token().word != **written || lacks_apostrophe(*token));
        mended
            .filter_map(|(token, &written)| {
                let Span { start, end } = token.token().span;
                if lacks_apostrophe(token) {
                    let text = self.text.written(token.token(), 0);
                    return Some(Respelling { start, end, text: [text.strip_suffix('t')?, "'t"].concat() });
                }
                let form = Form::of_key(dictionary, vocabulary.lexicon, vocabulary.key(written));
                let may_be_name = token.has(Shape::INNER_CAPITAL) || token.has(Shape::CAPITAL) && token.index > 0;
                if form.readings().any(|reading| !reading.is_inflected)
                    || may_be_name && source.vocabulary.find(token.key()).is_none()
                {
                    return None;
                }
                let mut text = token.key().to_owned();
                if let Some(first) = text.get_mut(..1).filter(|_| token.has(Shape::CAPITAL)) {
                    first.make_ascii_uppercase();
                }
                Some(Respelling { start, end, text })
            })
            .collect()
    }
}

/// "Dont" and "cant".
fn lacks_apostrophe(token: TokenView) -> bool {
    token.is_in(Class::NEGATION) && token.key().ends_with("nt")
}

/// "Teached" and "womans" are one letter from other words, but stand for "taught" and "women".
fn mend_inflections(summary: &mut Corpus, source: &Corpus) {
    let Corpus { vocabulary, tokens, .. } = summary;
    for token in tokens {
        let (entry, key) = (vocabulary.word(token.word).entry, vocabulary.key(token.word));
        let tag = if key.ends_with("ed") { Tag::Past } else { Tag::PluralNoun };
        let is_slip = !entry.is_dictionary_word() && !entry.is_name() && source.vocabulary.find(key).is_none();
        // "Go" and "do" are too short for the lexicon to take them for roots.
        let short_root = || key.strip_suffix("ed").filter(|root| root.len() == 2).map(str::to_owned);
        let root = || vocabulary.lexicon.regular_root(key).map(|(root, _)| root).or_else(short_root);
        let root = (is_slip && !key.ends_with("ing")).then(root).flatten();
        if let Some(form) = root.and_then(|root| inflect(vocabulary.lexicon, &root, tag)) {
            token.word = vocabulary.intern_key(&form);
        }
    }
}
