//! Turns the model's verdicts into marks. Junk keeps company: a credit has its description, a reference has its title,
//! and a page's menus have teasers among them.

use super::features::{Ending, SHORT_BLOCK, Survey};
use super::model::{Model, Sums, Verdict};
use crate::text::{Block, BlockKind, Class, Corpus, Junk, Shape, indices};
use std::ops::Range;

/// Log-odds above which a sentence that the model passed goes with the junk beside it.
const DOUBTFUL: f32 = -2.0;
/// The same, for one that also has little in common with the text.
const POSSIBLE: f32 = -5.0;
/// The most words of a caption with its credit, or of a teaser.
const LONGEST_CAPTION: u32 = 60;
/// The most words of a headline or a link.
const LONGEST_LABEL: u32 = 24;
/// The blocks on each side that tell whether one stands among a page's furniture.
const SURROUNDINGS: usize = 6;

/// The junk of each sentence of a document, which `survey` has been turned to.
pub fn judge_document(survey: &Survey, model: &Model, document: usize) -> Vec<Option<Junk>> {
    let corpus = survey.corpus;
    let source = &corpus.sources[document];
    let mut page = Page {
        survey,
        corpus,
        blocks: &corpus.blocks[indices(&source.blocks)],
        first: source.sentences.start as usize,
        verdicts: Vec::with_capacity(source.sentences.len()),
        junk: Vec::with_capacity(source.sentences.len()),
    };
    for block in page.blocks {
        page.judge_block(block, model);
    }
    page.mark_labels();
    page.mark_descriptions();
    page.mark_furniture();
    page.spare_the_subject();
    page.junk
}

/// One document. Sentences are numbered as in the corpus, and blocks from the document's first.
struct Page<'a> {
    survey: &'a Survey<'a>,
    corpus: &'a Corpus,
    blocks: &'a [Block],
    first: usize,
    verdicts: Vec<Verdict>,
    junk: Vec<Option<Junk>>,
}

impl Page<'_> {
    fn judge_block(&mut self, block: &Block, model: &Model) {
        let (survey, sentences) = (self.survey, indices(&block.sentences));
        let known = match block.kind {
            BlockKind::Caption => Some(Junk::Caption),
            BlockKind::Code => Some(Junk::Code),
            BlockKind::Other => Some(self.corpus.sentences[sentences.start].junk.unwrap_or(Junk::Debris)),
            _ => None,
        };
        if known.is_some() {
            self.verdicts.extend(sentences.clone().map(|_| Verdict::PROSE));
            self.junk.extend(sentences.map(|_| known));
            return;
        }
        let verdict = |sentences: Range<usize>, wording: Sums| {
            let mut shape = Sums::default();
            survey.shape(sentences.clone(), |feature| model.add(feature, &mut shape));
            Verdict::new(wording, survey.wording_scale(sentences), shape)
        };
        let mut block_wording = Sums::default();
        for sentence in sentences.clone() {
            let mut wording = Sums::default();
            survey.wording(sentence, |feature| model.add(feature, &mut wording));
            block_wording.iter_mut().zip(wording).for_each(|(sum, more)| *sum += more);
            self.verdicts.push(verdict(sentence..sentence + 1, wording));
            self.junk.push(self.own_junk(sentence, block.kind));
        }
        if sentences.len() > 1 {
            if self.blocks.len() > 1 && self.words(block) <= SHORT_BLOCK {
                self.spread_through(block, verdict(sentences.clone(), block_wording));
            }
            self.fill_gaps(sentences);
        }
    }

    /// What a sentence is, whatever stands beside it.
    fn own_junk(&self, sentence: usize, kind: BlockKind) -> Option<Junk> {
        let (verdict, profile) = (self.verdict(sentence), self.survey.profile(sentence));
        if profile.words() == 0 && verdict.kind != Junk::Code {
            Some(Junk::Debris)
        } else if kind == BlockKind::Heading {
            // A title may well be made of the words of a notice.
            Some(if verdict.odds > -DOUBTFUL { self.name(sentence, verdict.kind) } else { Junk::Heading })
        } else if profile.may_be_foreign() && verdict.odds < -POSSIBLE && self.is_foreign(sentence) {
            Some(Junk::Foreign)
        } else {
            (verdict.odds > 0.0 || profile.words() == 0).then(|| self.name(sentence, verdict.kind))
        }
    }

    fn is_foreign(&self, sentence: usize) -> bool {
        self.corpus.language_evidence(sentence).is_foreign()
    }

    /// Tells code from tables and formulas, which the model takes together.
    fn name(&self, sentence: usize, kind: Junk) -> Junk {
        let tokens = self.corpus.tokens_of(sentence);
        let is_syntax = |index: usize| {
            let word = self.corpus.word(&tokens[index]);
            let is_call = word.is("(") && !tokens[index].shape.contains(Shape::SPACED);
            is_call || ["{", "}", ";", "=", "[", "]", "<"].iter().any(|key| word.is(key))
        };
        if kind == Junk::Code && !(0..tokens.len()).any(is_syntax) { Junk::Debris } else { kind }
    }

    /// Marks the rest of a short block that is junk as a whole, or that a credit opens or closes.
    fn spread_through(&mut self, block: &Block, whole: Verdict) {
        let sentences = indices(&block.sentences);
        let has_credit =
            [sentences.start, sentences.end - 1].iter().any(|&edge| self.junk(edge) == Some(Junk::Caption));
        let is_caption = has_credit && sentences.len() <= 4 && self.words(block) <= LONGEST_CAPTION;
        if whole.odds <= 0.0 && !is_caption {
            return;
        }
        let kind = if is_caption { Junk::Caption } else { whole.kind };
        for sentence in sentences {
            // A notice may be tacked on to a real paragraph. A description or a title reads as prose in any case.
            if matches!(kind, Junk::Caption | Junk::Reference) || self.goes_with_junk(sentence) {
                self.junk[sentence - self.first] = Some(self.name(sentence, kind));
            }
        }
    }

    /// Marks a sentence between two of one kind of junk in the same block, such as a title in a run of references.
    fn fill_gaps(&mut self, sentences: Range<usize>) {
        for sentence in sentences.start + 1..sentences.end - 1 {
            let before = self.junk(sentence - 1);
            if self.junk(sentence).is_none() && before.is_some() && before == self.junk(sentence + 1) {
                let goes =
                    before == Some(Junk::Reference) || before != Some(Junk::Foreign) && self.goes_with_junk(sentence);
                self.junk[sentence - self.first] = before.filter(|_| goes);
            }
        }
    }

    /// Where sentences end in a stop, a line without one is a headline, a link or a caption, unless it is an entry in
    /// a list that has lost its bullets.
    fn mark_labels(&mut self) {
        let mut is_listed = false;
        for block in self.blocks.iter().filter(|_| self.survey.is_punctuated) {
            let last = block.sentences.end as usize - 1;
            let ending = self.survey.profile(last).ending;
            let is_bare = ending == Ending::Open && block.kind == BlockKind::Paragraph && block.sentences.len() == 1;
            if is_bare && !is_listed && self.words(block) <= LONGEST_LABEL && !self.is_quotation(last) {
                self.mark(block, Junk::Heading);
            }
            is_listed = ending == Ending::LeadsOn || is_listed && ending == Ending::Open;
        }
    }

    fn is_quotation(&self, sentence: usize) -> bool {
        self.corpus
            .tokens_of(sentence)
            .iter()
            .all(|token| token.shape.contains(Shape::QUOTED) || self.corpus.word(token).class.contains(Class::CLOSER))
    }

    /// Marks the description that stands on a line of its own, above or below a credit or a label.
    fn mark_descriptions(&mut self) {
        let is_caption: Vec<_> =
            self.blocks.iter().map(|block| self.block_junk(block) == Some(Junk::Caption)).collect();
        for (index, block) in self.blocks.iter().enumerate().filter(|(_, block)| block.sentences.len() == 1) {
            let (sentence, before) = (block.sentences.start as usize, index.checked_sub(1));
            let is_announced = before.is_some_and(|before| is_caption[before] && self.leads_on(&self.blocks[before]));
            let is_beside = before.is_some_and(|before| is_caption[before]) || is_caption.get(index + 1) == Some(&true);
            let verdict = self.verdict(sentence);
            let is_likely = verdict.kind == Junk::Caption && verdict.odds > DOUBTFUL;
            if (is_announced || is_beside && is_likely) && self.words(block) <= LONGEST_CAPTION {
                self.mark(block, Junk::Caption);
            }
        }
    }

    fn leads_on(&self, block: &Block) -> bool {
        self.words(block) <= 3 && self.survey.profile(block.sentences.end as usize - 1).ending == Ending::LeadsOn
    }

    /// Marks a short block that has junk nearly all around it, as teasers and the odd reference do.
    fn mark_furniture(&mut self) {
        let is_furniture =
            |block| !matches!(self.block_junk(block), None | Some(Junk::Code | Junk::Debris | Junk::Foreign));
        let furniture: Vec<bool> = self.blocks.iter().map(is_furniture).collect();
        let is_crowded = |side: &[bool]| 3 * side.iter().filter(|&&junk| junk).count() >= 2 * side.len();
        for (index, block) in self.blocks.iter().enumerate().skip(SURROUNDINGS) {
            let after = &furniture[index + 1..furniture.len().min(index + 1 + SURROUNDINGS)];
            let is_surrounded = is_crowded(&furniture[index - SURROUNDINGS..index]) && is_crowded(after);
            if is_surrounded && !furniture[index] && self.words(block) <= LONGEST_CAPTION {
                let among_references = self.block_junk(&self.blocks[index - 1]) == Some(Junk::Reference);
                let is_cited = indices(&block.sentences).any(|sentence| self.junk(sentence) == Some(Junk::Reference));
                if among_references && is_cited {
                    self.mark(block, Junk::Reference);
                } else if indices(&block.sentences).all(|sentence| self.goes_with_junk(sentence)) {
                    self.mark(block, Junk::Boilerplate);
                }
            }
        }
    }

    /// A text that is nearly all notice, such as a privacy policy, is what its reader wants summarized.
    fn spare_the_subject(&mut self) {
        let sentences = self.first..self.first + self.junk.len();
        let is_notice = |page: &Self, sentence: usize| {
            let is_sentence = page.survey.profile(sentence).ending == Ending::Closed;
            is_sentence
                && page.junk(sentence) == Some(Junk::Boilerplate)
                && page.corpus.kind_of(sentence) != BlockKind::Other
        };
        let (mut prose, mut notices) = (0, 0);
        for sentence in sentences.clone() {
            let words = self.corpus.sentences[sentence].words;
            prose += if self.junk(sentence).is_none() { words } else { 0 };
            notices += if is_notice(self, sentence) { words } else { 0 };
        }
        for sentence in sentences.filter(|_| notices > 3 * prose) {
            if is_notice(self, sentence) {
                self.junk[sentence - self.first] = None;
            }
        }
    }

    /// Whether the model's doubts about a sentence are enough when it stands among junk.
    fn goes_with_junk(&self, sentence: usize) -> bool {
        let odds = self.verdict(sentence).odds;
        let is_off_topic = || {
            let (shared, content) = self.survey.overlap(sentence..sentence + 1);
            2 * shared <= content
        };
        odds > DOUBTFUL || odds > POSSIBLE && is_off_topic()
    }

    /// Marks the sentences of a block that are still prose.
    fn mark(&mut self, block: &Block, kind: Junk) {
        for sentence in indices(&block.sentences) {
            self.junk[sentence - self.first].get_or_insert(kind);
        }
    }

    fn verdict(&self, sentence: usize) -> Verdict {
        self.verdicts[sentence - self.first]
    }

    fn junk(&self, sentence: usize) -> Option<Junk> {
        self.junk[sentence - self.first]
    }

    /// What a block's first sentence is, if none of its sentences is prose.
    fn block_junk(&self, block: &Block) -> Option<Junk> {
        let first = self.junk(block.sentences.start as usize);
        first.filter(|_| indices(&block.sentences).all(|sentence| self.junk(sentence).is_some()))
    }

    fn words(&self, block: &Block) -> u32 {
        self.corpus.sentences[indices(&block.sentences)].iter().map(|sentence| sentence.words).sum()
    }
}
