//! Chooses sentences within a length.

mod answer;
mod budget;
mod cover;
mod form;
mod order;
mod overlap;
mod queue;
mod ranked;
mod subjects;

pub use answer::answer;
pub use budget::{Budget, Size};
pub use cover::{Reader, Scores, cover, worth_alone};

pub use queue::{Queue, in_order};
pub use ranked::{Redundancy, ranked};

use crate::annotate::Annotated;
use crate::rewrite::Rewriter;
use crate::salience::TfIdf;
pub use form::{Fitness, Form};
use overlap::{Overlap, SAME_FACT};

/// The sentences to choose from, in order, and the room for them.
pub struct Pool<'a> {
    pub corpus: &'a Annotated,
    pub vectors: &'a TfIdf,
    pub sentences: Vec<usize>,
    /// Those of them that the caller has chosen already, in order.
    pub kept: Vec<usize>,
    pub budget: Budget,
    /// The length is ours and not the caller's, so half of it will do.
    pub may_stop_early: bool,
    /// If the summary is to be in easier words.
    pub rewriter: Option<&'a Rewriter<'a>>,
}

/// Both lists as one, in order, with no sentence twice.
pub fn with_kept(sentences: &[usize], kept: &[usize]) -> Vec<usize> {
    let mut all = queue::in_order(&[sentences, kept].concat());
    all.dedup();
    all
}

impl Pool<'_> {
    fn keeps(&self, sentence: usize) -> bool {
        self.kept.binary_search(&sentence).is_ok()
    }

    fn kept_size(&self) -> Size {
        self.size(self.kept.iter().copied())
    }

    /// What sentences take up in the wording that will be shown. This rewrites them.
    pub fn size(&self, sentences: impl IntoIterator<Item = usize>) -> Size {
        let rewrite = |&sentence: &usize| _ = self.rewriter.map(|rewriter| rewriter.get(sentence));
        self.likely_size(sentences.into_iter().inspect(rewrite))
    }

    /// The same, but a sentence that has not been rewritten yet counts as it stands.
    pub fn likely_size(&self, sentences: impl IntoIterator<Item = usize>) -> Size {
        let one = |sentence: usize| match self.rewriter.and_then(|rewriter| rewriter.made(sentence)) {
            Some(rewrite) => Size { words: rewrite.words, sentences: 1 },
            None => Size::of(self.corpus, [sentence]),
        };
        sentences.into_iter().map(one).fold(Size::default(), Size::plus)
    }

    pub fn is_one_document(&self) -> bool {
        let document = |sentence: Option<&usize>| sentence.map(|&sentence| self.corpus.sentences[sentence].document);
        document(self.sentences.first()) == document(self.sentences.last())
    }

    /// Runs a method's selection, unless everything fits. Where nothing fits, the best sentence stands alone.
    pub fn choose(&self, informativeness: &[f32], select: impl FnOnce(&Self) -> Vec<usize>) -> Vec<usize> {
        let all = || self.sentences.iter().copied();
        let is_roomy = self.budget.holds(self.likely_size(all())) && self.budget.holds(self.size(all()));
        let mut chosen = if is_roomy { self.all_but_retellings() } else { select(self) };
        if chosen.is_empty() {
            let merit = |sentence| {
                informativeness[sentence]
                    + f32::from(Form::of(self.corpus.sentence(sentence)).fitness() == Fitness::Good)
            };
            chosen.extend(
                self.sentences.iter().map(|&sentence| (merit(sentence), sentence)).collect::<queue::Queue>().pop(),
            );
        }
        order::reading_order(self, &chosen, informativeness)
    }

    /// Every sentence, but for those that an earlier document has already reported.
    fn all_but_retellings(&self) -> Vec<usize> {
        let document = |sentence: usize| self.corpus.sentences[sentence].document;
        let (mut kept, mut overlap) = (Vec::new(), Overlap::new(self.vectors));
        for own in self.sentences.chunk_by(|&a, &b| document(a) == document(b)) {
            let is_new = |&sentence: &usize| {
                self.keeps(sentence)
                    || self.budget.lets_repeat(Fitness::Fragment)
                    || overlap.greatest(sentence, &kept) <= SAME_FACT
            };
            let new: Vec<usize> = own.iter().copied().filter(is_new).collect();
            kept.extend(new);
        }
        kept
    }
}
