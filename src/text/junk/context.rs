//! What a document's sentences look like, and which words it is about.

use super::profile::{Ending, Profile};
use crate::text::CoarseTag;
use crate::text::{Corpus, Token, Word, WordId, indices};
use std::hint::select_unpredictable;
use std::ops::Range;

/// A subject of a document is in at least this many sentences, or in half of a short one's, and in one of every so many.
const SUBJECT_SENTENCES: u32 = 4;
const SUBJECT_SPACING: u32 = 8;

/// The ordinary sentences of a document that have a stem.
#[derive(Clone, Copy)]
struct Spread {
    first: u32,
    last: u32,
    sentences: u32,
}

impl Spread {
    const NOWHERE: Self = Self { first: u32::MAX, last: 0, sentences: 0 };
}

/// What is known of a corpus's words, and of the sentences of one document at a time.
pub struct DocumentContext<'a> {
    pub corpus: &'a Corpus,
    pub(super) tags: Vec<CoarseTag>,
    pub(super) sentences: Range<usize>,
    /// Whether the document's writer ends sentences with a stop.
    pub(super) is_punctuated: bool,
    /// Whether they nearly always do.
    pub(super) is_careful: bool,
    /// The fewest sentences that a subject is in.
    subject_sentences: u32,
    spreads: Vec<Spread>,
    profiles: Vec<Profile>,
}

impl<'a> DocumentContext<'a> {
    pub fn new(corpus: &'a Corpus) -> Self {
        let vocabulary = &corpus.vocabulary;
        Self {
            corpus,
            tags: (0..vocabulary.words().len() as WordId).map(|id| CoarseTag::of(vocabulary, id)).collect(),
            sentences: 0..0,
            is_punctuated: false,
            is_careful: false,
            subject_sentences: 0,
            spreads: vec![Spread::NOWHERE; vocabulary.stem_count()],
            profiles: Vec::new(),
        }
    }

    /// Turns to a document. The other methods then answer for its sentences.
    pub fn turn_to(&mut self, document: usize) {
        let corpus = self.corpus;
        for word in self.sentences.clone().flat_map(|sentence| corpus.words_of(sentence)) {
            self.spreads[word.stem as usize] = Spread::NOWHERE;
        }
        self.sentences = indices(&corpus.sources[document].sentences);
        let length = self.sentences.len() as u32;
        self.subject_sentences = length.div_ceil(2).clamp(2, SUBJECT_SENTENCES).max(length.div_ceil(SUBJECT_SPACING));
        self.profiles = Vec::with_capacity(self.sentences.len());
        let (mut closed, mut open) = (0, 0);
        for sentence in self.sentences.clone() {
            let profile = Profile::new(corpus, &self.tags, sentence);
            if profile.is_ordinary() {
                closed += profile.tokens;
                self.note_stems(sentence);
            } else if profile.ending == Ending::Open && 4 * profile.function_words() > profile.tokens {
                open += profile.tokens;
            }
            self.profiles.push(profile);
        }
        (self.is_punctuated, self.is_careful) = (closed > open, closed / 6 > open);
    }

    fn note_stems(&mut self, sentence: usize) {
        let number = sentence as u32;
        for word in self.corpus.words_of(sentence) {
            let spread = &mut self.spreads[word.stem as usize];
            let is_first = spread.sentences == 0;
            spread.first = select_unpredictable(is_first, number, spread.first);
            spread.sentences += u32::from(is_first | (spread.last != number));
            spread.last = number;
        }
    }

    pub(super) fn profile(&self, sentence: usize) -> &Profile {
        &self.profiles[sentence - self.sentences.start]
    }

    /// Whether the document is about this word: it comes back often, and over half of the text or more.
    #[inline]
    pub(super) fn is_subject(&self, word: &Word) -> bool {
        let (spread, length) = (self.spreads[word.stem as usize], self.sentences.len() as u32);
        (spread.sentences >= self.subject_sentences) & (spread.last.wrapping_sub(spread.first) >= length / 2)
    }

    /// Of the content words of some sentences: how many the document's other sentences use, and how many there are.
    pub(super) fn overlap(&self, sentences: Range<usize>) -> (u32, u32) {
        let (mut shared, mut all) = (0, 0);
        for token in self.tokens(sentences.clone()) {
            let spread = self.spreads[self.corpus.word(token).stem as usize];
            let is_elsewhere = ((spread.first as usize) < sentences.start) | (spread.last as usize >= sentences.end);
            let is_content = self.tags[token.word as usize].is_content();
            shared += u32::from(is_content & is_elsewhere);
            all += u32::from(is_content);
        }
        (shared, all)
    }

    pub(super) fn tokens(&self, sentences: Range<usize>) -> &'a [Token] {
        let (first, last) = (&self.corpus.sentences[sentences.start], &self.corpus.sentences[sentences.end - 1]);
        &self.corpus.tokens[first.tokens.start as usize..last.tokens.end as usize]
    }
}
