//! What the model sees: a sentence's wording, and the shape of a sentence or block. Training shares it.

use super::context::DocumentContext;
use super::profile::Profile;
use crate::hash::{self, mix};
use crate::text::CoarseTag;
use crate::text::{BlockKind, Shape, Token};
use std::hint::select_unpredictable;
use std::ops::Range;

/// The model judges a block as a whole only up to this many words.
pub const SHORT_BLOCK: u32 = 80;
/// The tokens at each end of a sentence or block that count as its opening and its close.
const EDGE_TOKENS: usize = 3;

/// The feature of a word by itself, from its hash.
#[inline]
pub fn word_feature(word: u64) -> u64 {
    mix(1, word)
}

impl DocumentContext<'_> {
    /// Each word, each pair of words and each pair of their tags. A word that the document is about counts only by
    /// its tag, so "cookies" says nothing against a sentence of an article on cookies.
    #[inline]
    pub fn wording(&self, sentence: usize, mut emit: impl FnMut(u64)) {
        const EDGE: u64 = hash::word(" ");
        let (mut last_word, mut last_tag) = (EDGE, EDGE);
        for token in self.corpus.tokens_of(sentence) {
            let (word, tag) = self.word_and_tag(token);
            emit(word_feature(word));
            emit(mix(last_word, word));
            emit(mix(!last_tag, tag));
            (last_word, last_tag) = (word, tag);
        }
        emit(mix(last_word, EDGE));
        emit(mix(!last_tag, EDGE));
    }

    /// A token as a word, and as a tag with its capitals. A word of a closed tag is itself in both.
    #[inline(always)]
    fn word_and_tag(&self, token: &Token) -> (u64, u64) {
        let (word, tag) = (self.corpus.word(token), self.tags[token.word as usize]);
        let case = token.shape & (Shape::CAPITAL | Shape::INNER_CAPITAL);
        let general = (tag as u64 + 1) << 8 | u64::from(case.bits());
        let is_general = !tag.is_closed() & (tag.is_anonymous() | self.is_subject(word));
        (
            select_unpredictable(is_general, general, word.hash),
            select_unpredictable(tag.is_closed(), word.hash, general),
        )
    }

    /// What each feature of [`Self::wording`] counts for in these sentences, so that length alone proves nothing.
    pub fn wording_scale(&self, sentences: Range<usize>) -> f32 {
        1.0 / (self.tokens(sentences).len() as f32 + 4.0).sqrt()
    }

    /// The features of one sentence, or of a whole block, that count the same however long it is.
    pub fn shape(&self, sentences: Range<usize>, mut emit: impl FnMut(u64)) {
        let mut profile = Profile::default();
        sentences.clone().for_each(|sentence| profile.extend(self.profile(sentence)));
        let block = &self.corpus.blocks[self.corpus.sentences[sentences.start].block as usize];
        let (opens, closes) =
            (sentences.start == block.sentences.start as usize, sentences.end == block.sentences.end as usize);
        let place = u32::from(opens) + 2 * u32::from(closes);
        let expects_stop = u32::from(self.is_punctuated && block.kind == BlockKind::Paragraph);
        let length = profile.tokens.min(64).pow(2).ilog2();
        let eighths = |count: u32| (8 * count).div_ceil(profile.tokens);
        let verbs = 3 * profile.count(&[CoarseTag::Auxiliary]).min(1)
            + profile.count(&[CoarseTag::Past, CoarseTag::ThirdPerson, CoarseTag::Verb]).min(2);
        let (shared, content) = self.overlap(sentences.clone());
        let document_size = self.sentences.len().min(256).ilog2() / 2;
        let features = [
            (place, 0),
            (profile.ending as u32, 2 * place + expects_stop),
            (length, sentences.len().min(3) as u32),
            (eighths(profile.capitals), 0),
            (eighths(profile.function_words()), length / 4),
            (eighths(profile.count(&[CoarseTag::Year, CoarseTag::Number])), 0),
            (eighths(profile.count(&[CoarseTag::Symbol])), 0),
            (eighths(profile.count(&[CoarseTag::Unknown, CoarseTag::Letter, CoarseTag::Address])), 0),
            (eighths(profile.words()), 0),
            (verbs, length / 4),
            (
                profile.count(&[CoarseTag::Past]).min(1),
                2 * u32::from(profile.is_direct) + u32::from(profile.capitals > 1),
            ),
            ((4 * shared).div_ceil(content.max(1)), 2 * document_size + u32::from(content > 3)),
        ];
        // A label or a credit stands at one end, and says as much of a long line as of a short one.
        let tokens = self.tokens(sentences);
        let mut edges = [hash::word("^"), hash::word("$"), hash::word("$$")];
        for (first, last) in tokens.iter().zip(tokens.iter().rev()).take(EDGE_TOKENS) {
            let ((first_word, _), (last_word, last_tag)) = (self.word_and_tag(first), self.word_and_tag(last));
            for (edge, next) in edges.iter_mut().zip([first_word, last_word, last_tag]) {
                *edge = mix(*edge, next);
                emit(*edge);
            }
        }
        for (index, (value, setting)) in (2..).zip(features) {
            emit(mix(mix(index, value.into()), setting.into()));
        }
    }
}
