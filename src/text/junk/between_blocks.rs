//! Judges blocks by the document around them.

use super::features::word_feature;
use super::model::Model;
use super::page::{DOUBTFUL, LONGEST_CAPTION, Page};
use super::profile::Ending;
use crate::text::{Block, BlockKind, Junk, Shape, Word, indices};

/// The most words of a headline, a link or a caption that has no full stop.
const LONGEST_LABEL: u32 = 40;
/// An entry of a list with fewer words than this says nothing by itself.
const SHORTEST_STATEMENT: u32 = 3;
/// The blocks on each side that tell whether one stands among a page's furniture.
const SURROUNDINGS: usize = 6;
/// Notices with this many times the words of the prose are what the text is about.
const MOSTLY: u32 = 3;
/// The weight from which a word is one of the marks of a notice.
const TELLTALE: f32 = 5.5;
/// Log-odds above which a sentence is a notice even in a text about notices.
const BLATANT: f32 = 8.0;

impl Page<'_> {
    /// Where sentences end in a stop, a line without one is a headline, a link or a caption, unless it is a statement
    /// in a list, which may have lost its bullets.
    pub fn mark_labels(&mut self) {
        let mut follows_lead_in = false;
        for (index, block) in self.blocks.iter().enumerate().filter(|_| self.context.is_punctuated) {
            let last = block.sentences.end as usize - 1;
            let (profile, words) = (self.context.profile(last), self.words(block));
            let is_listed = follows_lead_in || block.kind == BlockKind::Item;
            follows_lead_in = profile.ending == Ending::LeadsOn || follows_lead_in && profile.ending == Ending::Open;
            if profile.ending != Ending::Open {
                continue;
            }
            // A text, typed or selected, may well stop short of its last full stop.
            let is_last = index + 1 == self.blocks.len();
            if block.sentences.len() == 1 {
                let is_cut_short = is_last && index < SURROUNDINGS && profile.has_verb();
                let is_label =
                    if is_listed { profile.is_title_case() } else { words <= LONGEST_LABEL && !is_cut_short };
                if is_label || words < SHORTEST_STATEMENT {
                    self.mark(block, Junk::Heading);
                }
            } else if block.sentences.len() == 2 && words <= LONGEST_CAPTION && self.context.is_careful {
                // A paragraph may also run on into a formula or a listing.
                let runs_on = || {
                    self.corpus.words_of(last).next_back().is_some_and(|word| word.stop || word.length == 1)
                        || matches!(self.junk(last + 1), Some(Junk::Code | Junk::Debris))
                };
                if !(is_listed || is_last || index == 0 || runs_on()) {
                    self.mark(block, Junk::Caption);
                }
            }
        }
    }

    /// Marks a line of code that reads as words, "for book in library:", by the code that it leads on to.
    pub fn mark_code_openers(&mut self) {
        for pair in self.blocks.windows(2).rev().filter(|pair| pair[0].sentences.len() == 1) {
            let line = pair[0].sentences.start as usize;
            let is_small = !self.corpus.tokens_of(line).iter().any(|token| token.shape.contains(Shape::CAPITAL));
            let ends_in_colon = self.corpus.words_of(line).next_back().is_some_and(|word| word.is(":"));
            if ends_in_colon && is_small && self.context.is_punctuated && self.block_junk(&pair[1]) == Some(Junk::Code)
            {
                self.mark(&pair[0], Junk::Code);
            }
        }
    }

    /// Marks the description that stands on a line of its own, above or below a credit or after "Image caption:".
    pub fn mark_descriptions(&mut self) {
        let is_caption: Vec<_> =
            self.blocks.iter().map(|block| self.block_junk(block) == Some(Junk::Caption)).collect();
        for (index, block) in self.blocks.iter().enumerate().filter(|(_, block)| block.sentences.len() == 1) {
            let caption_before = index.checked_sub(1).filter(|&before| is_caption[before]);
            let is_announced = caption_before.is_some_and(|before| self.is_lead_in(&self.blocks[before]));
            let is_above = is_caption.get(index + 1) == Some(&true);
            let sentence = block.sentences.start as usize;
            // Below a picture's credit, the article usually goes on.
            let is_below = caption_before.is_some() && self.verdict(sentence).odds > DOUBTFUL;
            if (is_announced || (is_above || is_below) && self.may_describe(sentence))
                && self.words(block) <= LONGEST_CAPTION
            {
                self.mark(block, Junk::Caption);
            }
        }
    }

    fn is_lead_in(&self, block: &Block) -> bool {
        let ending = self.context.profile(block.sentences.end as usize - 1).ending;
        ending == Ending::LeadsOn && self.words(block) <= SHORTEST_STATEMENT
    }

    /// Marks the short blocks that have junk nearly all around them, as teasers and the odd reference do.
    pub fn mark_furniture(&mut self) {
        // Pictures, code, tables and lists belong to an article, and say nothing against the text among them.
        let furniture = |block: &Block| match self.block_junk(block) {
            Some(Junk::Heading) if block.kind != BlockKind::Item => Some(Junk::Heading),
            // A run of short lines is a menu unless it has a table's figures.
            Some(Junk::Debris) if self.is_wordy(block) => Some(Junk::Heading),
            kind => kind.filter(|kind| matches!(kind, Junk::Boilerplate | Junk::Reference)),
        };
        let kinds: Vec<_> = self.blocks.iter().map(furniture).collect();
        let is_crowded = |side: &[Option<Junk>]| 3 * side.iter().flatten().count() >= 2 * side.len();
        let mut found = Vec::new();
        for (index, block) in self.blocks.iter().enumerate().skip(SURROUNDINGS) {
            let around = &kinds[index - SURROUNDINGS..kinds.len().min(index + 1 + SURROUNDINGS)];
            let (before, after) = (&around[..SURROUNDINGS], &around[SURROUNDINGS + 1..]);
            if !is_crowded(before) || !is_crowded(after) || self.block_junk(block).is_some() {
                continue;
            }
            let count = |kind| around.iter().filter(|&&other| other == Some(kind)).count();
            // Headings alone may be the outline of a terse text.
            let is_menu = count(Junk::Boilerplate) > 0 && self.words(block) <= LONGEST_CAPTION;
            if 2 * count(Junk::Reference) > around.len() {
                found.push((block, Junk::Reference));
            } else if is_menu && indices(&block.sentences).all(|sentence| self.is_stray(sentence)) {
                found.push((block, Junk::Boilerplate));
            }
        }
        // Furniture stands around a text, and is never most of it.
        if 2 * found.iter().map(|(block, _)| self.words(block)).sum::<u32>() < self.prose_words() {
            found.into_iter().for_each(|(block, kind)| self.mark(block, kind));
        }
    }

    fn is_wordy(&self, block: &Block) -> bool {
        let profile = self.context.profile(block.sentences.start as usize);
        4 * profile.words() >= 3 * profile.tokens
    }

    fn is_stray(&self, sentence: usize) -> bool {
        self.verdict(sentence).odds > DOUBTFUL || self.is_off_topic(sentence)
    }

    /// Notes on the author and appeals gather at the foot of an article, so doubt is enough there.
    pub fn mark_sign_off(&mut self) {
        for block in self.blocks.iter().skip(SURROUNDINGS).rev().take(SURROUNDINGS) {
            let is_doubtful = |sentence| {
                let verdict = self.verdict(sentence);
                // A closing call to the reader is the article's own if it is on the article's subject.
                let is_conclusion = || self.context.profile(sentence).is_direct && !self.is_off_topic(sentence);
                self.junk(sentence).is_some()
                    || verdict.kind == Junk::Boilerplate && verdict.odds > DOUBTFUL && !is_conclusion()
            };
            if !indices(&block.sentences).all(is_doubtful) {
                return;
            }
            self.mark(block, Junk::Boilerplate);
        }
    }

    /// Unmarks notices that are what the text is about: all of them in a text that has little else, such as a privacy
    /// policy, and all but the plainest in a text on cookies, newsletters or the like.
    pub fn spare_the_subject(&mut self, model: &Model) {
        let is_notice = |&sentence: &usize| {
            self.junk(sentence) == Some(Junk::Boilerplate)
                && self.context.profile(sentence).ending == Ending::Closed
                && self.corpus.kind_of(sentence) != BlockKind::Other
        };
        let mut notices: Vec<_> = self.sentences().filter(is_notice).collect();
        let words: u32 = notices.iter().map(|&sentence| self.corpus.sentences[sentence].words).sum();
        if words <= MOSTLY * self.prose_words() {
            notices.retain(|&sentence| {
                self.context.profile(sentence).is_ordinary() && self.verdict(sentence).odds < BLATANT
            });
            if notices.is_empty() || !self.is_about_notices(model) {
                return;
            }
        }
        notices.into_iter().for_each(|sentence| self.set_junk(sentence, None));
    }

    /// Whether the prose has for a subject a word that by itself speaks of a notice.
    fn is_about_notices(&self, model: &Model) -> bool {
        let mut prose = self.sentences().filter(|&sentence| self.junk(sentence).is_none());
        let is_telltale = |word: &Word| {
            (self.context.is_subject(word) & !word.stop)
                && model.weight(word_feature(word.hash), Junk::Boilerplate) >= TELLTALE
        };
        prose.any(|sentence| self.corpus.words_of(sentence).any(is_telltale))
    }

    fn prose_words(&self) -> u32 {
        let sentences = self.sentences().filter(|&sentence| self.junk(sentence).is_none());
        sentences.map(|sentence| self.corpus.sentences[sentence].words).sum()
    }
}
