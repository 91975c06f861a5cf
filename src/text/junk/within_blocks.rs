//! Judges the sentences of one block. A credit has its description, and a reference its title: these read as prose,
//! and are known by the sentences beside them.

use super::features::SHORT_BLOCK;
use super::model::{Model, Sums, Verdict};
use super::page::{CERTAIN, LONGEST_CAPTION, POSSIBLE, Page};
use crate::text::{Block, BlockKind, Junk, Shape, Token, indices};
use std::ops::Range;

/// The most sentences of a caption with its credit.
const CAPTION_SENTENCES: usize = 4;
/// In a long paragraph the model is spared the plain statements, except a short one that may have been tacked on.
const LONGEST_NOTICE: u32 = 20;

impl Page<'_> {
    pub fn judge_block(&mut self, block: &Block, model: &Model) {
        let (survey, sentences) = (self.survey, indices(&block.sentences));
        match block.kind {
            BlockKind::Caption => return self.mark(block, Junk::Caption),
            BlockKind::Code => return self.mark(block, Junk::Code),
            BlockKind::Other => {
                return self.mark(block, self.corpus.sentences[sentences.start].junk.unwrap_or(Junk::Debris));
            }
            BlockKind::Paragraph | BlockKind::Heading | BlockKind::Item => {}
        }
        let verdict = |sentences: Range<usize>, wording: Sums| {
            let mut shape = Sums::default();
            survey.shape(sentences.clone(), |feature| model.add(feature, &mut shape));
            Verdict::new(wording, survey.wording_scale(sentences), shape)
        };
        let mut block_wording = Sums::default();
        let is_short = self.words(block) <= SHORT_BLOCK;
        for sentence in sentences.clone() {
            let is_inner = sentence > sentences.start && sentence + 1 < sentences.end;
            if !is_short
                && survey.profile(sentence).is_plain()
                && (is_inner || self.corpus.sentences[sentence].words > LONGEST_NOTICE)
            {
                continue;
            }
            let mut wording = Sums::default();
            survey.wording(sentence, |feature| model.add(feature, &mut wording));
            block_wording.iter_mut().zip(wording).for_each(|(sum, more)| *sum += more);
            self.set_verdict(sentence, verdict(sentence..sentence + 1, wording));
            self.set_junk(sentence, self.own_junk(sentence, block.kind));
        }
        if sentences.len() > 1 {
            if is_short && self.blocks.len() > 1 {
                self.spread_through(block, verdict(sentences.clone(), block_wording));
            }
            self.fill_gaps(sentences);
        }
    }

    /// What a sentence is, whatever stands beside it.
    fn own_junk(&self, sentence: usize, kind: BlockKind) -> Option<Junk> {
        let (verdict, profile) = (self.verdict(sentence), self.survey.profile(sentence));
        if profile.words() == 0 {
            Some(self.name(sentence, Junk::Code))
        } else if kind == BlockKind::Heading {
            // A title may well be made of the words of a notice.
            Some(if verdict.odds > CERTAIN { self.name(sentence, verdict.kind) } else { Junk::Heading })
        } else if verdict.odds > CERTAIN {
            Some(self.name(sentence, verdict.kind))
        } else if profile.may_be_foreign() && self.corpus.language_evidence(sentence).is_foreign() {
            Some(Junk::Foreign)
        } else {
            (verdict.odds > 0.0).then(|| self.name(sentence, verdict.kind))
        }
    }

    /// Tells code from tables and formulas, which the model takes together.
    fn name(&self, sentence: usize, kind: Junk) -> Junk {
        let is_syntax = |token: &Token| {
            let word = self.corpus.word(token);
            let is_call = word.is("(") && !token.shape.contains(Shape::SPACED);
            is_call || ["{", "}", ";", "=", "[", "]", "<"].iter().any(|key| word.is(key))
        };
        if kind == Junk::Code && !self.corpus.tokens_of(sentence).iter().any(is_syntax) { Junk::Debris } else { kind }
    }

    fn is_credit(&self, sentence: usize) -> bool {
        self.junk(sentence) == Some(Junk::Caption) && self.verdict(sentence).odds > CERTAIN
    }

    /// Marks the rest of a short block that is junk as a whole, or that a credit opens or closes.
    fn spread_through(&mut self, block: &Block, whole: Verdict) {
        let sentences = indices(&block.sentences);
        let has_credit = self.is_credit(sentences.start) || self.is_credit(sentences.end - 1);
        let is_caption = has_credit && sentences.len() <= CAPTION_SENTENCES && self.words(block) <= LONGEST_CAPTION;
        let is_mostly_junk = || {
            let marked = sentences.clone().filter(|&sentence| self.junk(sentence).is_some());
            2 * marked.map(|sentence| self.corpus.sentences[sentence].words).sum::<u32>() >= self.words(block)
        };
        if !(is_caption || whole.odds > 0.0 || whole.odds > POSSIBLE && is_mostly_junk()) {
            return;
        }
        let kind = if is_caption { Junk::Caption } else { whole.kind };
        // A notice, though, may be tacked on to a real paragraph.
        let goes_whole = is_caption || whole.odds > 0.0 && matches!(kind, Junk::Caption | Junk::Reference);
        for sentence in sentences {
            if goes_whole || self.junk(sentence).is_none() && self.goes_with_junk(sentence) {
                self.set_junk(sentence, Some(self.name(sentence, kind)));
            }
        }
    }

    /// For junk that has run together with other lines: marks the description before a credit, and a sentence between
    /// two of one kind, such as a title in a run of references.
    fn fill_gaps(&mut self, sentences: Range<usize>) {
        for sentence in sentences.start..sentences.end - 1 {
            let Some(next) = self.junk(sentence + 1).filter(|_| self.junk(sentence).is_none()) else { continue };
            let verdict = self.verdict(sentence);
            let is_description =
                self.is_credit(sentence + 1) && verdict.kind == Junk::Caption && verdict.odds > POSSIBLE;
            let is_between =
                sentence > sentences.start && self.junk(sentence - 1) == Some(next) && next != Junk::Foreign;
            if is_description || is_between && (next == Junk::Reference || self.goes_with_junk(sentence)) {
                self.set_junk(sentence, Some(next));
            }
        }
    }
}
