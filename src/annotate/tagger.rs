//! The part-of-speech tagger.

use super::Tag;
use super::classifier::{Hidden, Output, rows};
use super::clues::{CLASSES, Clues, GISTS, Index, LONG_ENDINGS, LOOKS, SHORT_ENDINGS, WORDS};
use crate::model_file::{Format, Reader};

/// Sections: the [`Index`]; for each of its words, its only tag or `u8::MAX`; the [`Hidden`] layer and its [`Output`].
pub const FORMAT: Format = Format { kind: b"tags", version: 2 };
/// Hidden units, in sixteens.
pub const WIDTH: usize = 4;
pub const FEATURES: usize = 18;
const TAGS: usize = Tag::ALL.len();
/// A rival's odds are above about one to twelve.
const RIVAL_MARGIN: i32 = 2000;

/// A token's tag, with the next best where the choice was close, so that the parser can overrule it.
#[derive(Clone, Copy, Debug)]
pub struct Tagged {
    pub tag: Tag,
    pub rival: Option<Tag>,
}

#[derive(Clone, Copy)]
pub struct Tagger {
    pub index: Index,
    only_tags: &'static [u8],
    hidden: Hidden<WIDTH>,
    output: Output<{ TAGS / 4 }>,
}

impl Tagger {
    pub fn read(file: &'static [u8]) -> Self {
        let reader = &mut Reader::new(file, FORMAT);
        let (index, only_tags) = (Index(reader.slice()), reader.slice());
        Self { index, only_tags, hidden: Hidden::read(reader), output: Output::read(reader) }
    }

    /// The tags of one sentence.
    pub fn tag(&self, clues: &[Clues]) -> Vec<Tagged> {
        let mut tags = Vec::with_capacity(clues.len());
        for token in clues {
            let only = usize::from(self.only_tags[usize::from(token.word)]);
            let (best, rival) = if only < TAGS {
                (only, None)
            } else {
                self.output.rank(&self.hidden.units(&features(clues, &tags))).best_two(RIVAL_MARGIN)
            };
            tags.push(Tagged { tag: Tag::ALL[best], rival: rival.map(|rival| Tag::ALL[rival]) });
        }
        tags
    }
}

/// The rows for the token that follows those already tagged.
#[inline]
pub fn features(clues: &[Clues], tags: &[Tagged]) -> [u16; FEATURES] {
    let at = |offset: isize| clues.get(tags.len().wrapping_add_signed(offset)).copied().unwrap_or_default();
    let tag = |back: usize| (tags.get(tags.len().wrapping_sub(back)).map_or(TAGS, |own| own.tag as usize), TAGS + 1);
    let last_verb = tags.iter().rev().take(20).position(|own| own.tag.is_verb()).map_or(7, |back| {
        let verb = tags[tags.len() - 1 - back].tag;
        verb as usize - Tag::Verb as usize + if back < 3 { 8 } else { 0 }
    });
    // What came before the noun phrase or the adverbs in hand.
    let is_inside = |tag: Tag| tag.is_noun() || tag.is_adjective() || tag.is_adverb() || tag == Tag::Determiner;
    let governor = tags.iter().rev().take(8).find(|own| !is_inside(own.tag)).map_or(TAGS, |own| own.tag as usize);
    let (before, token, next) = (at(-1), at(0), at(1));
    rows([
        (token.word.into(), WORDS),
        (token.long_ending.into(), LONG_ENDINGS),
        (token.short_ending.into(), SHORT_ENDINGS),
        (token.class.into(), CLASSES),
        (token.look.into(), LOOKS),
        tag(1),
        tag(2),
        tag(3),
        (governor, TAGS + 1),
        (last_verb, 16),
        (before.gist.into(), GISTS),
        (at(-2).gist.into(), 128),
        (next.gist.into(), GISTS),
        (next.look.into(), LOOKS),
        (next.class.into(), 96),
        (at(2).gist.into(), GISTS),
        (at(3).gist.into(), 64),
        (before.look.into(), LOOKS),
    ])
}
