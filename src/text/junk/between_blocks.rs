//! Judges blocks by the document around them.

use super::page::{DOUBTFUL, LONGEST_CAPTION, POSSIBLE, Page};
use super::profile::Ending;
use crate::text::{Block, BlockKind, Junk, indices};

/// The most words of a headline, a link or a caption that has no full stop.
const LONGEST_LABEL: u32 = 40;
/// An entry of a list with fewer words than this says nothing by itself.
const SHORTEST_STATEMENT: u32 = 3;
/// The blocks on each side that tell whether one stands among a page's furniture.
const SURROUNDINGS: usize = 6;
/// Notices with this many times the words of the prose are what the text is about.
const MOSTLY: u32 = 3;

impl Page<'_> {
    /// Where sentences end in a stop, a line without one is a headline, a link or a caption, unless it is a statement
    /// in a list, which may have lost its bullets.
    pub fn mark_labels(&mut self) {
        let mut follows_lead_in = false;
        for (index, block) in self.blocks.iter().enumerate().filter(|_| self.survey.is_punctuated) {
            let profile = self.survey.profile(block.sentences.end as usize - 1);
            if profile.ending == Ending::Open && block.sentences.len() == 1 {
                // A few lines, typed or selected, may well stop short of the last full stop.
                let is_last_of_few = index + 1 == self.blocks.len() && index < SURROUNDINGS;
                let is_label = match self.words(block) {
                    ..SHORTEST_STATEMENT => true,
                    _ if follows_lead_in || block.kind == BlockKind::Item => profile.is_title_case(),
                    words => words <= LONGEST_LABEL && !(is_last_of_few && profile.has_verb()),
                };
                if is_label {
                    self.mark(block, Junk::Heading);
                }
            }
            follows_lead_in = profile.ending == Ending::LeadsOn || follows_lead_in && profile.ending == Ending::Open;
        }
    }

    /// Marks the description that stands on a line of its own, above or below a credit or after "Image caption:".
    pub fn mark_descriptions(&mut self) {
        let is_caption: Vec<_> =
            self.blocks.iter().map(|block| self.block_junk(block) == Some(Junk::Caption)).collect();
        for (index, block) in self.blocks.iter().enumerate().filter(|(_, block)| block.sentences.len() == 1) {
            let caption_before = index.checked_sub(1).filter(|&before| is_caption[before]);
            let is_announced = caption_before.is_some_and(|before| self.is_lead_in(&self.blocks[before]));
            let is_beside = caption_before.is_some() || is_caption.get(index + 1) == Some(&true);
            let sentence = block.sentences.start as usize;
            let (verdict, has_verb) = (self.verdict(sentence), self.survey.profile(sentence).has_verb());
            let is_likely = verdict.kind == Junk::Caption && verdict.odds > if has_verb { DOUBTFUL } else { POSSIBLE };
            if (is_announced || is_beside && is_likely) && self.words(block) <= LONGEST_CAPTION {
                self.mark(block, Junk::Caption);
            }
        }
    }

    fn is_lead_in(&self, block: &Block) -> bool {
        let ending = self.survey.profile(block.sentences.end as usize - 1).ending;
        ending == Ending::LeadsOn && self.words(block) <= SHORTEST_STATEMENT
    }

    /// Marks the short blocks that have junk nearly all around them, as teasers and the odd reference do.
    pub fn mark_furniture(&mut self) {
        let kinds: Vec<_> = self.blocks.iter().map(|block| self.block_junk(block)).collect();
        let is_furniture =
            |kind: &&Option<Junk>| !matches!(kind, None | Some(Junk::Code | Junk::Debris | Junk::Foreign));
        let is_crowded = |side: &[Option<Junk>]| 3 * side.iter().filter(is_furniture).count() >= 2 * side.len();
        let mut found = Vec::new();
        for (index, block) in self.blocks.iter().enumerate().skip(SURROUNDINGS) {
            let around = &kinds[index - SURROUNDINGS..kinds.len().min(index + 1 + SURROUNDINGS)];
            let (before, after) = (&around[..SURROUNDINGS], &around[SURROUNDINGS + 1..]);
            if kinds[index].is_some() || !is_crowded(before) || !is_crowded(after) {
                continue;
            }
            let mut sentences = indices(&block.sentences);
            let count = |kind| around.iter().filter(|&&other| other == Some(kind)).count();
            // Headings alone may be the outline of a terse text.
            let is_menu = count(Junk::Boilerplate) > 0 && self.words(block) <= LONGEST_CAPTION;
            if 2 * count(Junk::Reference) > around.len() {
                found.push((block, Junk::Reference));
            } else if is_menu && sentences.all(|sentence| self.is_stray(sentence)) {
                found.push((block, Junk::Boilerplate));
            }
        }
        // Furniture stands around a text, and is never most of it.
        if 2 * found.iter().map(|(block, _)| self.words(block)).sum::<u32>() < self.prose_words() {
            found.into_iter().for_each(|(block, kind)| self.mark(block, kind));
        }
    }

    fn is_stray(&self, sentence: usize) -> bool {
        self.verdict(sentence).odds > DOUBTFUL || self.is_off_topic(sentence)
    }

    /// Notes on the author and appeals gather at the foot of an article, so doubt is enough there.
    pub fn mark_sign_off(&mut self) {
        for block in self.blocks.iter().skip(SURROUNDINGS).rev().take(SURROUNDINGS) {
            let is_doubtful = |sentence| {
                let verdict = self.verdict(sentence);
                self.junk(sentence).is_some() || verdict.kind == Junk::Boilerplate && verdict.odds > DOUBTFUL
            };
            if !indices(&block.sentences).all(is_doubtful) {
                return;
            }
            self.mark(block, Junk::Boilerplate);
        }
    }

    /// A text that is nearly all notice, such as a privacy policy, is what its reader wants summarized.
    pub fn spare_the_subject(&mut self) {
        let is_notice = |&sentence: &usize| {
            self.junk(sentence) == Some(Junk::Boilerplate)
                && self.survey.profile(sentence).ending == Ending::Closed
                && self.corpus.kind_of(sentence) != BlockKind::Other
        };
        let notices: Vec<_> = self.sentences().filter(is_notice).collect();
        let words: u32 = notices.iter().map(|&sentence| self.corpus.sentences[sentence].words).sum();
        if words > MOSTLY * self.prose_words() {
            notices.into_iter().for_each(|sentence| self.set_junk(sentence, None));
        }
    }

    fn prose_words(&self) -> u32 {
        let sentences = self.sentences().filter(|&sentence| self.junk(sentence).is_none());
        sentences.map(|sentence| self.corpus.sentences[sentence].words).sum()
    }
}
