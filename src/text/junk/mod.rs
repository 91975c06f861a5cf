//! Finds the sentences that are no part of the running prose, and so must never be chosen.
//!
//! A linear model ([`model`], over `features`) judges each sentence and each short block by itself. Its verdicts
//! are weighed against their neighbours, `within_blocks` and then `between_blocks`, and `duplicates` marks what is left
//! that is said twice.

mod between_blocks;
mod context;
mod duplicates;
mod features;
mod matter;
pub mod model;
mod notes;
mod page;
mod profile;
mod within_blocks;

pub use context::DocumentContext;
pub use features::SHORT_BLOCK;

use super::{BlockKind, Corpus, Junk, indices};
use model::Model;
use page::Page;

impl Corpus {
    /// Sets [`Sentence::junk`](super::Sentence::junk), and corrects the kind of a block that is a caption, code or
    /// other junk throughout.
    pub fn mark_junk(&mut self, model: &'static [u8]) {
        let model = Model::read(model);
        let mut context = DocumentContext::new(self);
        let mut junk = Vec::with_capacity(self.sentences.len());
        for document in 0..self.sources.len() {
            context.turn_to(document);
            let mut page = Page::new(&context, document);
            page.blocks.iter().for_each(|block| page.judge_block(block, &model));
            page.mark_labels();
            page.mark_code_openers();
            page.mark_descriptions();
            page.mark_furniture();
            page.mark_sign_off();
            page.spare_the_subject(&model);
            junk.extend(page.into_marks());
        }
        for (sentence, junk) in self.sentences.iter_mut().zip(junk) {
            sentence.junk = junk;
        }
        (0..self.sources.len()).for_each(|document| self.mark_matter(document));
        self.correct_block_kinds();
        self.mark_duplicates();
    }

    fn correct_block_kinds(&mut self) {
        for block in &mut self.blocks {
            let sentences = &self.sentences[indices(&block.sentences)];
            let is_guess = matches!(block.kind, BlockKind::Paragraph | BlockKind::Heading);
            if is_guess && sentences.iter().all(|sentence| sentence.junk == sentences[0].junk) {
                block.kind = match sentences[0].junk {
                    Some(Junk::Caption) => BlockKind::Caption,
                    Some(Junk::Code) => BlockKind::Code,
                    Some(Junk::Boilerplate | Junk::Reference | Junk::Debris) => BlockKind::Other,
                    _ => block.kind,
                };
            }
        }
    }
}
