//! The part-of-speech tagger.

use super::Tag;
use super::classifier::{Classifier, rows};
use super::clues::{CLASSES, Clues, GISTS, Index, LONG_ENDINGS, LOOKS, SHORT_ENDINGS, WORDS};
use crate::model_file::{Format, Reader};

/// Sections: the [`Index`]; for each of its words, its only tag or `u8::MAX`; the [`Classifier`].
pub const FORMAT: Format = Format { kind: b"tags", version: 1 };
/// Hidden units, in sixteens.
pub const WIDTH: usize = 4;
/// Treebanks differ in their conventions, so the last feature says whose to follow. The shipped models follow 0.
pub const TREEBANKS: usize = 4;
const TAGS: usize = Tag::ALL.len();

#[derive(Clone, Copy)]
pub struct Tagger {
    pub index: Index,
    only_tags: &'static [u8],
    classifier: Classifier<WIDTH, { TAGS / 4 }>,
}

impl Tagger {
    pub fn read(file: &'static [u8]) -> Self {
        let mut reader = Reader::new(file, FORMAT);
        Self { index: Index(reader.slice()), only_tags: reader.slice(), classifier: Classifier::read(&mut reader) }
    }

    /// Replaces `tags` with those of one sentence.
    pub fn tag(&self, clues: &[Clues], tags: &mut Vec<Tag>) {
        tags.clear();
        for token in clues {
            let only = Tag::ALL.get(usize::from(self.only_tags[usize::from(token.word)]));
            tags.push(*only.unwrap_or_else(|| &Tag::ALL[self.classifier.best(&features(clues, tags), u64::MAX)]));
        }
    }
}

/// The rows for the token that follows those already tagged.
#[inline]
pub fn features(clues: &[Clues], tags: &[Tag]) -> [u16; 16] {
    let at = |offset: isize| clues.get(tags.len().wrapping_add_signed(offset)).copied().unwrap_or_default();
    let tag = |back: usize| (tags.get(tags.len().wrapping_sub(back)).map_or(TAGS, |&tag| tag as usize), TAGS + 1);
    let last_verb = tags.iter().rev().take(12).position(|tag| tag.is_verb()).map_or(7, |back| {
        let verb = tags[tags.len() - 1 - back];
        verb as usize - Tag::Verb as usize + if back < 3 { 8 } else { 0 }
    });
    let (before, token, next) = (at(-1), at(0), at(1));
    rows([
        (token.word.into(), WORDS),
        (token.long_ending.into(), LONG_ENDINGS),
        (token.short_ending.into(), SHORT_ENDINGS),
        (token.class.into(), CLASSES),
        (token.look.into(), LOOKS),
        tag(1),
        tag(2),
        (last_verb, 16),
        (before.gist.into(), GISTS),
        (at(-2).gist.into(), 128),
        (next.gist.into(), GISTS),
        (next.look.into(), LOOKS),
        (next.class.into(), 96),
        (at(2).gist.into(), GISTS),
        (before.look.into(), LOOKS),
        (0, TREEBANKS),
    ])
}
