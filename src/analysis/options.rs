//! What a caller can ask of a summary.

use super::Rewording;
use crate::error::{Error, Result};
use crate::lexicon::Level;
use crate::select::{Budget, Size, with_kept};
use crate::text::{self, Corpus, SourceSpan};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Covers the words and phrases that a person's summary would most likely have.
    #[default]
    Coverage,
    Hybhsum,
    Centroid,
    Graph,
}

/// At most one of `words`, `sentences` and `ratio`. With none, a length that suits the text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct SummarizeOptions {
    /// An upper limit on the summary's words, counted at white space.
    pub words: Option<u32>,
    /// Met exactly, unless the text has too few that are neither junk nor repeats.
    pub sentences: Option<u32>,
    /// An upper limit as a share of the input's words, above 0 and at most 1.
    pub ratio: Option<f64>,
    /// Default "coverage". "centroid" and "graph" are EUSUM's two.
    pub method: Method,
    /// 0 (content alone) to 1 (as easy as is useful). Default 0.3.
    pub easiness: f32,
    /// The reader's level. Default "B1".
    pub level: Level,
    /// What the reader wants to know.
    pub query: Option<String>,
    /// Choose only among the sentences that start in these spans, such as a topic's.
    pub focus: Option<Vec<SourceSpan>>,
    /// The sentences that start in these spans are always chosen, even past the length, and the rest around them.
    pub keep: Vec<SourceSpan>,
    /// The sentences that start in these spans are never chosen, unless `keep` has them too.
    pub drop: Vec<SourceSpan>,
    /// Default false. The sentences come in easier words, with `edits`, and lengths and levels are those of the new
    /// wording. It needs the dictionary.
    pub simplify: bool,
    /// With `simplify`: the caller's own wording of some sentences. The length is measured without them.
    pub rewordings: Vec<Rewording>,
    /// Lemmas that this reader knows, whatever their level. They are never hard, and never replaced.
    pub known: Vec<String>,
}

impl Default for SummarizeOptions {
    fn default() -> Self {
        let (method, level) = Default::default();
        Self {
            words: None,
            sentences: None,
            ratio: None,
            method,
            easiness: 0.3,
            level,
            query: None,
            focus: None,
            keep: Vec::new(),
            drop: Vec::new(),
            simplify: false,
            rewordings: Vec::new(),
            known: Vec::new(),
        }
    }
}

impl SummarizeOptions {
    pub fn check(&self) -> Result<()> {
        let faults = [
            (self.lengths_given() > 1, "give only one of words, sentences and ratio"),
            (self.words == Some(0), "words must be at least 1"),
            (self.sentences == Some(0), "sentences must be at least 1"),
            (!self.ratio.is_none_or(|ratio| ratio > 0.0 && ratio <= 1.0), "ratio must be above 0 and at most 1"),
            (!(0.0..=1.0).contains(&self.easiness), "easiness must be from 0 to 1"),
        ];
        match faults.iter().find(|(applies, _)| *applies) {
            Some((_, message)) => Err(Error::bad_option(*message)),
            None => text::check_size(self.query.as_ref().map_or(0, |query| query.chars().count())),
        }
    }

    pub(super) fn lengths_given(&self) -> usize {
        [self.words.is_some(), self.sentences.is_some(), self.ratio.is_some()].map(usize::from).iter().sum()
    }

    pub(super) fn kept(&self, corpus: &Corpus) -> Result<Vec<usize>> {
        starting_in(corpus, &self.keep, "keep")
    }

    /// The sentences that may be chosen: the prose in focus, or else whatever the text has, less what is dropped.
    pub(super) fn candidates(&self, corpus: &Corpus, kept: &[usize]) -> Result<Vec<usize>> {
        let mut candidates = match &self.focus {
            Some(focus) => prose_or_longest(corpus, starting_in(corpus, focus, "focus")?.into_iter()),
            None => prose_or_longest(corpus, 0..corpus.sentences.len()),
        };
        let dropped = starting_in(corpus, &self.drop, "drop")?;
        candidates.retain(|sentence| dropped.binary_search(sentence).is_err());
        Ok(with_kept(&candidates, kept))
    }

    pub(super) fn budget(&self, corpus: &Corpus, candidates: &[usize]) -> Budget {
        let share = |ratio: f64| (ratio * f64::from(Size::of(corpus, 0..corpus.sentences.len()).words)) as u32;
        let words = self.words.or(self.ratio.map(share)).map(Budget::Words);
        words
            .or(self.sentences.map(Budget::Sentences))
            .unwrap_or_else(|| Budget::suiting(Size::of(corpus, candidates.iter().copied())))
    }
}

/// The indexes that a caller has `listed`, in order and each once, or else all `count` of the input's.
pub(super) fn sentences_among(listed: Option<&[u32]>, count: usize) -> Result<Vec<usize>> {
    let Some(listed) = listed else { return Ok((0..count).collect()) };
    let mut wanted: Vec<usize> = listed.iter().map(|&index| index as usize).collect();
    wanted.sort_unstable();
    wanted.dedup();
    match wanted.last() {
        Some(&last) if last >= count => {
            Err(Error::bad_option(format!("options.sentences has {last}, but the input has {count} sentences")))
        }
        _ => Ok(wanted),
    }
}

/// The sentences that start in some spans, in order.
fn starting_in(corpus: &Corpus, spans: &[SourceSpan], option: &str) -> Result<Vec<usize>> {
    // Each span opens and closes a run of sentences.
    let mut steps = vec![0i32; corpus.sentences.len() + 1];
    for span in spans {
        let fits = |source: &text::Source| span.start <= span.end && span.end as usize <= source.text.len();
        if !corpus.sources.get(span.document as usize).is_some_and(fits) {
            return Err(Error::bad_option(format!("{option} has a span that is not in the input")));
        }
        let first_from =
            |offset| corpus.sentences.partition_point(|s| (s.document, s.span.start) < (span.document, offset));
        steps[first_from(span.start)] += 1;
        steps[first_from(span.end)] -= 1;
    }
    let depths = steps.iter().scan(0, |depth, step| {
        *depth += step;
        Some(*depth)
    });
    Ok(depths.enumerate().filter(|&(_, depth)| depth > 0).map(|(sentence, _)| sentence).collect())
}

fn prose_or_longest(corpus: &Corpus, sentences: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
    let mut prose: Vec<usize> = sentences.clone().filter(|&sentence| corpus.sentences[sentence].is_prose()).collect();
    if prose.is_empty() {
        prose.extend(sentences.min_by_key(|&sentence| std::cmp::Reverse(corpus.sentences[sentence].words)));
    }
    prose
}
