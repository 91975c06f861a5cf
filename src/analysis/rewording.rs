//! Easier wording as callers see it.

use super::options::sentences_among;
use super::summary::separator;
use super::{Analysis, ChosenSentence, Sentence, TakeSentence};
use crate::annotate::{Annotated, SentenceView};
use crate::error::{Error, Result};
use crate::lexicon::{Learner, Level};
use crate::meaning::Dictionary;
use crate::rewrite::{Naming, Rewriter, edits_for};
use crate::text::{Edit, check_size};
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
    /// The caller's own wording of some sentences.
    pub rewordings: Vec<Rewording>,
}

/// Stands in place of easygist's easier wording of a sentence.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rewording {
    /// The sentence's `index`.
    pub sentence: u32,
    pub text: String,
}

/// By sentence, the last wording that the caller gave for it.
pub(super) struct OwnWordings<'a>(Vec<Option<&'a str>>);

impl<'a> OwnWordings<'a> {
    pub fn new(text: &Annotated, rewordings: &'a [Rewording]) -> Result<Self> {
        check_size(rewordings.iter().map(|own| own.text.chars().count()).sum())?;
        let mut wordings = vec![None; if rewordings.is_empty() { 0 } else { text.sentences.len() }];
        for (place, own) in rewordings.iter().enumerate() {
            let refusal =
                || Error::bad_option(format!("rewordings[{place}] needs a sentence of the input, and a text"));
            let slot = wordings.get_mut(own.sentence as usize).filter(|_| !own.text.trim().is_empty());
            *slot.ok_or_else(refusal)? = Some(own.text.as_str());
        }
        Ok(Self(wordings))
    }

    pub fn edits(&self, sentence: SentenceView) -> Option<Vec<Edit>> {
        Some(edits_for(sentence, (*self.0.get(sentence.index)?)?))
    }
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
        let mut sentences = Vec::new();
        let simplified = self.simplify_each(dictionary, options, &mut |sentence, _| sentences.push(sentence))?;
        Ok(Simplified { sentences, ..simplified })
    }

    /// The same, but the sentences go to `take` and are not kept.
    pub(crate) fn simplify_each(
        &mut self,
        dictionary: &Dictionary,
        options: &SimplifyOptions,
        take: &mut TakeSentence,
    ) -> Result<Simplified> {
        let Self { text, grader, contexts, .. } = self;
        let wanted = sentences_among(options.sentences.as_deref(), text.sentences.len())?;
        let learner = Learner::new(options.level, &options.known);
        let own = OwnWordings::new(text, &options.rewordings)?;
        let rewriter = Rewriter::new(text, dictionary, std::mem::take(contexts), &learner, None);
        let (mut joined, mut block) = (String::new(), None);
        for sentence in wanted {
            let edits = own.edits(text.sentence(sentence)).unwrap_or_else(|| rewriter.rewrite(sentence).edits(false));
            let (sentence, _) = Sentence::new(text.sentence(sentence), Some(edits), grader, &learner);
            let opens_block = block.replace(sentence.block).is_some_and(|last| last != sentence.block);
            joined.extend([if opens_block { "\n\n" } else { separator(&joined) }, &sentence.text]);
            take(sentence, text);
        }
        *contexts = rewriter.into_contexts();
        Ok(Simplified { text: joined, sentences: Vec::new() })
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
