//! Recognizes the headings of a text that does not mark them.

use super::{Block, BlockKind, Class, Corpus, Shape, WordKind, indices};

const LONGEST_HEADING: u32 = 14;
const LONGEST_TITLE: u32 = 24;
/// A longer run of short lines is a menu or a table.
const DEEPEST_HEADINGS: usize = 4;
const LEAST_PROSE: u32 = 40;

impl Corpus {
    /// Finds the headings among the `guessed` blocks of a document whose blocks are `first..`.
    pub(super) fn find_headings(&mut self, mut guessed: Vec<usize>, first: usize) {
        guessed.retain(|&block| self.looks_like_heading(block, first));
        // Notes, poems and chats have short open lines too, but no prose for them to head.
        let words = |blocks: &[Block]| {
            blocks
                .iter()
                .flat_map(|block| &self.sentences[indices(&block.sentences)])
                .map(|sentence| sentence.words)
                .sum::<u32>()
        };
        let in_headings: u32 = guessed.iter().map(|&block| words(&self.blocks[block..=block])).sum();
        let elsewhere = words(&self.blocks[first..]) - in_headings;
        if guessed.len() > 1 && elsewhere < LEAST_PROSE && in_headings > elsewhere {
            guessed.retain(|&block| block == first && words(&self.blocks[block..=block]) <= 3);
        }
        for run in guessed.chunk_by(|&a, &b| a + 1 == b) {
            // Lines that follow "He said:" are a list that lost its bullets.
            let lead_in = (run[0] > first).then(|| self.blocks[run[0]].sentences.start as usize - 1);
            let is_list = run.len() > 1
                && lead_in.is_some_and(|sentence| self.words_of(sentence).next_back().is_some_and(|word| word.is(":")));
            let kind = match run.len() {
                _ if is_list => BlockKind::Item,
                ..=DEEPEST_HEADINGS => BlockKind::Heading,
                _ => BlockKind::Other,
            };
            run.iter().for_each(|&block| self.blocks[block].kind = kind);
            // After a table or a list of contents, the last line heads the paragraph below.
            let last = run[run.len() - 1];
            if kind == BlockKind::Other && self.blocks[last + 1].sentences.len() > 1 {
                self.blocks[last].kind = BlockKind::Heading;
            }
        }
    }

    fn looks_like_heading(&self, block: usize, first: usize) -> bool {
        let sentences = indices(&self.blocks[block].sentences);
        let is_item =
            |block: usize| block >= first && self.blocks.get(block).is_some_and(|b| b.kind == BlockKind::Item);
        let is_listed = is_item(block) && (is_item(block + 1) || block > 0 && is_item(block - 1));
        let words = self.sentences[sentences.start].words;
        if sentences.len() > 1 || words > LONGEST_TITLE || is_listed || block + 1 == self.blocks.len() {
            return false;
        }
        let tokens = self.tokens_of(sentences.start);
        let Some(last) = self.words_of(sentences.start).rfind(|word| !word.class.contains(Class::CLOSER)) else {
            return false;
        };
        let content =
            || tokens.iter().filter(|token| self.word(token).kind == WordKind::Word && !self.word(token).stop);
        let is_title_case = content().count() > 1 && content().all(|token| token.shape.contains(Shape::CAPITAL));
        if tokens[0].shape.contains(Shape::QUOTED) && !is_title_case {
            return false;
        }
        if last.is("?") {
            // A question on a line of its own, answered at length below.
            return words <= LONGEST_HEADING && self.blocks[block + 1].sentences.len() > 1;
        }
        if block == first
            && is_title_case
            && content().count() > 3
            && content().all(|token| !token.shape.contains(Shape::INNER_CAPITAL))
            && last.is(".")
        {
            // A headline with a full stop, unless it is only a row of names.
            return content()
                .filter(|token| self.word(token).entry.is_dictionary_word() && !self.word(token).entry.is_name())
                .count()
                > 3;
        }
        let leads_on = last.class.contains(Class::LEADS_ON) && words > LONGEST_HEADING / 2;
        let is_open =
            !last.class.contains(Class::TERMINAL) && !leads_on && !last.is(":") && !last.is(",") && !last.is(";");
        let may_end_sentence = last.class.contains(Class::ABBREVIATION) && block != first;
        let has_capital = tokens.iter().any(|token| token.shape.contains(Shape::CAPITAL));
        is_open && (is_title_case || !may_end_sentence && has_capital && (words <= LONGEST_HEADING || block == first))
    }
}
