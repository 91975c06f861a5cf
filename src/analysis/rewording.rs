//! Easier wording as callers see it.

use super::options::sentences_among;
use super::summary::join;
use super::{Analysis, ChosenSentence, Sentence};
use crate::error::Result;
use crate::lexicon::{Learner, Level};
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
    /// Lemmas that this reader knows, whatever their level. They are never hard, and never replaced.
    pub known: Vec<String>,
    /// Only the sentences with these indexes, such as those on screen. Default all.
    pub sentences: Option<Vec<u32>>,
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
    pub fn simplify(&mut self, dictionary: &Dictionary, options: &SimplifyOptions) -> Result<Simplified> {
        let Self { text, grader, contexts, .. } = self;
        let wanted = sentences_among(options.sentences.as_deref(), text.sentences.len())?;
        let learner = Learner::new(options.level, &options.known);
        let rewriter = Rewriter::new(text, dictionary, std::mem::take(contexts), &learner, None);
        let reword = |sentence: usize| {
            Sentence::new(text.sentence(sentence), Some(rewriter.rewrite(sentence).edits(false)), grader, &learner).0
        };
        let sentences: Vec<Sentence> = wanted.into_iter().map(reword).collect();
        *contexts = rewriter.into_contexts();
        let blocks = sentences.chunk_by(|one, next| one.block == next.block).map(|block| join(&mut block.iter()));
        Ok(Simplified { text: blocks.collect::<Vec<_>>().join("\n\n"), sentences })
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
