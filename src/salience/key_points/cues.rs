//! A sentence's cue words: "found that", "the most", "for example". Only frequent words count as themselves, so the
//! model holds no other vocabulary.

use crate::hash::{self, mix};
use crate::text::{CoarseTag, Corpus, Shape, Token, WordId};
use std::hint::select_unpredictable;

/// The Zipf frequency from which a word may be a cue: about the 2,500 commonest.
pub const FREQUENT: f32 = 4.5;
const EDGE: u64 = hash::word(" ");
const NAME: u64 = hash::word(" name");

pub struct Cues<'a> {
    corpus: &'a Corpus,
    /// By word: its coarse tag, and the hash of the word if it is frequent, or else of the tag.
    words: Vec<(CoarseTag, u64)>,
}

impl<'a> Cues<'a> {
    pub fn new(corpus: &'a Corpus) -> Self {
        let vocabulary = &corpus.vocabulary;
        let cue = |id: WordId| {
            let (word, tag) = (vocabulary.word(id), CoarseTag::of(vocabulary, id));
            let is_frequent = word.entry.zipf() >= FREQUENT && tag > CoarseTag::Unknown;
            (tag, if tag.is_closed() || is_frequent { word.hash } else { mix(2, tag as u64) })
        };
        Self { corpus, words: (0..vocabulary.words().len() as WordId).map(cue).collect() }
    }

    #[inline]
    pub fn tag(&self, token: &Token) -> CoarseTag {
        self.words[token.word as usize].0
    }

    #[inline]
    fn cue(&self, index: usize, token: &Token) -> u64 {
        let (tag, cue) = self.words[token.word as usize];
        select_unpredictable((index > 0) & token.shape.contains(Shape::CAPITAL) & !tag.is_closed(), NAME, cue)
    }

    /// Each word and each pair of words.
    #[inline]
    pub fn wording(&self, sentence: usize, mut emit: impl FnMut(u64)) {
        let mut last = EDGE;
        for (index, token) in self.corpus.tokens_of(sentence).iter().enumerate() {
            let cue = self.cue(index, token);
            emit(mix(1, cue));
            emit(mix(last, cue));
            last = cue;
        }
    }

    /// What each feature of [`Self::wording`] counts for, so that length alone proves little.
    pub fn wording_scale(&self, sentence: usize) -> f32 {
        3.0 / (self.corpus.sentences[sentence].tokens.len() as f32 + 4.0).sqrt()
    }

    /// How the sentence opens and closes, and its length.
    pub fn frame(&self, sentence: usize, mut emit: impl FnMut(u64)) {
        let tokens = self.corpus.tokens_of(sentence);
        let (mut opening, mut shape, mut close) = (hash::word("^"), hash::word("^^"), hash::word("$"));
        for (index, token) in tokens.iter().enumerate().take(3) {
            let (cue, tag, last) = (self.cue(index, token), self.tag(token), tokens.len() - 1 - index);
            opening = mix(opening, cue);
            shape = mix(shape, if tag.is_closed() || cue == NAME { cue } else { tag as u64 });
            close = mix(close, self.cue(last, &tokens[last]));
            [opening, shape, close].into_iter().for_each(&mut emit);
        }
        emit(mix(3, tokens.len().min(64).pow(2).ilog2().into()));
    }
}
