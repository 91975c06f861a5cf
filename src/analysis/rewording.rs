//! Easier wording as callers see it.

use super::summary::join;
use super::{Analysis, ChosenSentence, Sentence};
use crate::annotate::SentenceView;
use crate::lexicon::Level;
use crate::meaning::Dictionary;
use crate::rewrite::{Naming, Rewriter};
use crate::text::Edit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct SimplifyOptions {
    /// The reader's level. Default "B1".
    pub level: Level,
    /// Lemmas that this reader knows, whatever their level. They are never replaced.
    pub known: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Simplified {
    /// The sentences with spaces between them, and an empty line between blocks.
    pub text: String,
    /// One for each of the input's. `start` and `end` are the original's, and `text` may be several sentences.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Array<Sentence & { edits: Edit[] }>"))]
    pub sentences: Vec<Sentence>,
}

impl Analysis {
    /// Every sentence in easier words. Nothing is left out.
    pub fn simplify(&mut self, dictionary: &Dictionary, options: &SimplifyOptions) -> Simplified {
        let Self { text, grader, .. } = self;
        let rewriter = Rewriter::new(text, dictionary, options.level, &options.known, None);
        let reword = |sentence: SentenceView| {
            Sentence::new(sentence, Some(rewriter.rewrite(sentence.index).edits(false)), grader, options.level).0
        };
        let sentences: Vec<Sentence> = text.views().map(reword).collect();
        let blocks = sentences.chunk_by(|one, next| one.block == next.block).map(|block| join(&mut block.iter()));
        Simplified { text: blocks.collect::<Vec<_>>().join("\n\n"), sentences }
    }
}

/// The edits of a summary's sentence, which names a person only if the `earlier` ones have not.
pub(super) fn edits_in_summary(rewriter: &Rewriter, sentence: usize, earlier: &[ChosenSentence]) -> Vec<Edit> {
    /// A name that came so many sentences ago is given again.
    const REMEMBERED: usize = 24;
    let rewrite = rewriter.get(sentence);
    let is_needed = |Naming { edit, antecedent }: &Naming| match antecedent {
        Some(antecedent) => earlier.last().is_none_or(|previous| previous.sentence.index as usize != *antecedent),
        None => !earlier.iter().rev().take(REMEMBERED).any(|chosen| chosen.sentence.text.contains(&*edit.text)),
    };
    rewrite.edits(rewrite.naming.as_ref().is_some_and(is_needed))
}
