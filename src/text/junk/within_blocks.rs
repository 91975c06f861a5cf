//! Judges the sentences of one block. A credit has its description, and a reference its title: these read as prose,
//! and are known by the sentences beside them.

use super::features::SHORT_BLOCK;
use super::model::{Model, Verdict};
use super::page::{CERTAIN, LONGEST_CAPTION, POSSIBLE, Page};
use super::profile::Ending;
use crate::hash;
use crate::regress::hashed::Sums;
use crate::text::{Block, BlockKind, Junk, Shape, Token, indices};
use std::ops::Range;

/// A text of no more sentences than this is too short to show what it is about.
const FEW_SENTENCES: usize = 5;
/// The most sentences of a caption with its credit.
const CAPTION_SENTENCES: usize = 4;
/// In a long paragraph the model is spared the plain statements, except a short one that may have been tacked on.
const LONGEST_NOTICE: u32 = 20;
/// The Zipf frequency from which letters after a number are a word, and not a unit as in "5Gb".
const COMMON_WORD: f32 = 5.0;

impl Page<'_> {
    pub fn judge_block(&mut self, block: &Block, model: &Model) {
        let (context, sentences) = (self.context, indices(&block.sentences));
        if let Some(kind) = self.known_junk(block) {
            return self.mark(block, kind);
        }
        let verdict = |sentences: Range<usize>, wording: Sums| {
            let mut shape = Sums::default();
            context.shape(sentences.clone(), |feature| model.0.add(feature, &mut shape));
            Verdict::new(wording, context.wording_scale(sentences), shape)
        };
        let mut block_wording = Sums::default();
        let is_short = self.words(block) <= SHORT_BLOCK;
        let is_long_paragraph = !is_short && matches!(block.kind, BlockKind::Paragraph | BlockKind::Item);
        for sentence in sentences.clone() {
            let is_inner = sentence > sentences.start && sentence + 1 < sentences.end;
            if is_long_paragraph
                && context.profile(sentence).is_plain()
                && (is_inner || self.corpus.sentences[sentence].words > LONGEST_NOTICE)
            {
                continue;
            }
            let mut wording = Sums::default();
            context.wording(sentence, |feature| model.0.add(feature, &mut wording));
            block_wording.iter_mut().zip(wording).for_each(|(sum, more)| *sum += more);
            self.set_verdict(sentence, verdict(sentence..sentence + 1, wording));
            self.set_junk(sentence, self.own_junk(sentence, block.kind));
        }
        if sentences.len() > 1 {
            // A translation says nothing against the sentence beside it.
            let is_foreign = |sentence| self.junk(sentence) == Some(Junk::Foreign);
            let is_translated = is_foreign(sentences.end - 1) && sentences.len() == 2;
            if is_short && self.blocks.len() > 1 && !is_translated {
                self.spread_through(block, verdict(sentences.clone(), block_wording));
            }
            self.fill_gaps(sentences);
        }
    }

    /// What a block is without the model. Reading has already marked a dateline, which is a block of its own.
    fn known_junk(&self, block: &Block) -> Option<Junk> {
        let first = block.sentences.start as usize;
        self.corpus.sentences[first].junk.or(match block.kind {
            BlockKind::Caption => Some(Junk::Caption),
            BlockKind::Code => Some(Junk::Code),
            BlockKind::Heading if self.corpus.opens_chapter(first) => Some(Junk::Heading),
            _ if self.opens_comment(first) => Some(Junk::Code),
            _ if self.is_note(block) => Some(Junk::Boilerplate),
            _ => self.opens_footnote(first).then_some(Junk::Reference),
        })
    }

    /// What a sentence is, whatever stands beside it.
    fn own_junk(&self, sentence: usize, kind: BlockKind) -> Option<Junk> {
        let (verdict, profile) = (self.verdict(sentence), self.context.profile(sentence));
        let least = self.least_odds(sentence);
        if verdict.odds > CERTAIN.max(least) && profile.words() > 0 {
            Some(self.name(sentence, verdict.kind))
        } else if kind == BlockKind::Heading {
            // A title may well be made of the words of a notice.
            Some(Junk::Heading)
        } else if kind == BlockKind::Other {
            Some(Junk::Debris)
        } else if profile.may_be_foreign()
            && (profile.is_gibberish() || self.corpus.language_votes(sentence).is_foreign())
        {
            Some(Junk::Foreign)
        } else if profile.is_tabular() {
            Some(self.name(sentence, Junk::Code))
        } else {
            (verdict.odds > least).then(|| self.name(sentence, verdict.kind))
        }
    }

    /// The log-odds that the model needs. Notes and chat have no full stops to show their sentences. A finished
    /// sentence has the benefit of the doubt in a list of steps, in a text too short to show its subject, and against
    /// being a caption with no credit. Notes on the author stand above or below an article, never inside it.
    fn least_odds(&self, sentence: usize) -> f32 {
        let profile = self.context.profile(sentence);
        if !self.context.is_punctuated && profile.ending == Ending::Open && profile.function_words() >= 2 {
            2.0 * CERTAIN
        } else if profile.ending != Ending::Closed || !profile.has_verb() && !profile.is_direct {
            0.0
        } else if self.sentences().len() <= FEW_SENTENCES && profile.is_ordinary() {
            2.0 * CERTAIN
        } else if self.verdict(sentence).kind == Junk::Boilerplate
            && self.presents_someone(sentence)
            && self.is_in_mid_article(sentence..sentence + 1)
        {
            f32::MAX
        } else if self.corpus.kind_of(sentence) == BlockKind::Item {
            CERTAIN
        } else if self.verdict(sentence).kind == Junk::Caption && profile.is_plain() {
            CERTAIN / 2.0
        } else {
            0.0
        }
    }

    fn opens_comment(&self, sentence: usize) -> bool {
        let text = &self.corpus.sources[self.corpus.sentences[sentence].document as usize].text;
        let text = &text[self.corpus.sentences[sentence].span.range()];
        ["// ", "/* ", "<!--", "#!/"].iter().any(|opener| text.starts_with(opener))
    }

    /// Whether a sentence opens with a footnote's link back, or its raised number joined to the first word: "12The".
    fn opens_footnote(&self, sentence: usize) -> bool {
        let first = self.corpus.written(&self.corpus.tokens_of(sentence)[0], self.corpus.sentences[sentence].document);
        if matches!(first, "^" | "↑") {
            return true;
        }
        let word = first.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_common =
            || self.corpus.vocabulary.lexicon.get(hash::word(&word.to_ascii_lowercase())).zipf() >= COMMON_WORD;
        word.len() < first.len() && matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]) && is_common()
    }

    /// Tells code from tables and formulas, which the model takes together.
    fn name(&self, sentence: usize, kind: Junk) -> Junk {
        let is_syntax = |token: &Token| {
            let word = self.corpus.word(token);
            let is_call = word.is("(") && !token.shape.contains(Shape::SPACED);
            is_call || word.is_any(&["{", "}", ";", "=", "[", "]", "<"])
        };
        if kind == Junk::Code && !self.corpus.tokens_of(sentence).iter().any(is_syntax) { Junk::Debris } else { kind }
    }

    fn is_credit(&self, sentence: usize) -> bool {
        self.junk(sentence) == Some(Junk::Caption) && self.verdict(sentence).odds > CERTAIN
    }

    /// Marks the rest of a short block that is junk as a whole, or that a credit opens or closes.
    fn spread_through(&mut self, block: &Block, whole: Verdict) {
        let sentences = indices(&block.sentences);
        let least = self.least_odds(sentences.end - 1);
        let has_credit = self.is_credit(sentences.start) || self.is_credit(sentences.end - 1);
        let is_caption = has_credit && sentences.len() <= CAPTION_SENTENCES && self.words(block) <= LONGEST_CAPTION;
        let is_mostly_junk = || {
            let marked = sentences.clone().filter(|&sentence| self.junk(sentence).is_some());
            2 * marked.map(|sentence| self.corpus.sentences[sentence].words).sum::<u32>() >= self.words(block)
        };
        if !(is_caption || whole.odds > least || whole.odds > POSSIBLE && is_mostly_junk()) {
            return;
        }
        let kind = if is_caption { Junk::Caption } else { whole.kind };
        // A notice, though, may be tacked on to a real paragraph.
        let goes_whole = is_caption || whole.odds > least && matches!(kind, Junk::Caption | Junk::Reference);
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
            let is_description = self.is_credit(sentence + 1) && self.may_describe(sentence);
            let is_between =
                sentence > sentences.start && self.junk(sentence - 1) == Some(next) && next != Junk::Foreign;
            if is_description || is_between && (next == Junk::Reference || self.goes_with_junk(sentence)) {
                self.set_junk(sentence, Some(next));
            }
        }
    }
}
