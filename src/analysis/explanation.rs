//! Word help as callers see it: what the words of a text mean, and what a typed word can mean.

use super::Analysis;
use super::options::sentences_among;
use crate::error::{Error, Result};
use crate::lexicon::{Learner, Level};
use crate::meaning::senses::Candidate;
use crate::meaning::{Context, Dictionary, Language, MeaningSource, PartOfSpeech, Place, Reading, Translations, Unit};
use crate::text::{Junk, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct ExplainOptions {
    /// The reader's level. Default "B1".
    pub level: Level,
    /// Lemmas that this reader knows, whatever their level. They are never hard.
    pub known: Vec<String>,
    /// Adds translations. The language must have been loaded.
    pub language: Option<Language>,
    /// Every word and phrase, not only the hard ones. Default false.
    pub all: bool,
    /// Only the sentences with these indexes, such as those on screen. Default all.
    pub sentences: Option<Vec<u32>>,
}

/// A word or phrase, as this sentence uses it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub document: u32,
    pub start: u32,
    pub end: u32,
    /// A span for each of its words: "put" and "off" in "put it off".
    pub parts: Vec<Span>,
    /// What stands between the halves of a parted phrase, with its spaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Span"))]
    pub gap: Option<Span>,
    /// A phrase's lemma has spaces: "put off".
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    /// Of this sense. Null for a name.
    pub level: Option<Level>,
    /// The likeliest WordNet 3.1 sense key, or null.
    pub sense: Option<String>,
    /// Up to five easy words, to show above the word.
    pub hint: Option<String>,
    /// A definition that a B1 reader can read.
    pub meaning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
    pub translation: Option<String>,
}

/// One of a word's meanings, apart from any text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    pub level: Level,
    pub sense: Option<String>,
    pub hint: Option<String>,
    pub meaning: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
    pub translation: Option<String>,
    /// Of the lemma: American, in IPA, with stress and without slashes. Where it is in doubt, two parted by ", ".
    pub pronunciation: Option<String>,
    /// Rude or offensive.
    pub rude: bool,
    pub source: MeaningSource,
}

/// Puts senses into words.
#[derive(Clone, Copy)]
pub(super) struct Wordsmith<'a> {
    dictionary: &'a Dictionary,
    translations: Option<&'a Translations>,
    /// An explanation has no pronunciation, and many are made at once.
    pronounces: bool,
}

impl<'a> Wordsmith<'a> {
    pub fn new(dictionary: &'a Dictionary, language: Option<Language>) -> Result<Self> {
        Ok(Self { dictionary, translations: dictionary.translations(language)?, pronounces: true })
    }

    /// `written` gives the word as the text has it. `None` for a name's sense.
    pub fn define(self, candidate: Candidate, written: impl Fn() -> String) -> Option<Definition> {
        let (dictionary, Candidate { reading: Reading { headword, affix, .. }, sense: id, key }) =
            (self.dictionary, candidate);
        let (sense, wording, word) = (dictionary.sense(id), dictionary.wording(id), dictionary.headword(headword));
        let hint = Some(wording.hint).filter(|hint| !hint.is_empty());
        let lemma = affix.map_or_else(|| word.to_owned(), |affix| affix.lemma(&written(), word));
        let (meaning, hint) = match affix.map(|affix| (affix, word)).or_else(|| dictionary.derivation(id)) {
            Some((affix, root)) => (
                affix.meaning(&lemma, root, wording.meaning),
                hint.or((sense.source != MeaningSource::WordNet).then_some(root)).and_then(|easy| affix.hint(easy)),
            ),
            None => (wording.meaning.to_owned(), hint.map(str::to_owned)),
        };
        // The rest is true of the headword, not of a word that is made from it.
        let is_own = affix.is_none();
        let own = |text: Option<&str>| text.filter(|_| is_own).map(str::to_owned);
        Some(Definition {
            lemma,
            part_of_speech: affix.map_or(sense.part_of_speech, |affix| affix.result),
            level: sense.level?,
            sense: dictionary.key_name(headword, key).filter(|_| is_own),
            hint,
            meaning,
            translation: own(self.translations.and_then(|translations| translations.of(dictionary, id))),
            pronunciation: own(self.pronounces.then(|| dictionary.pronunciation(headword, id)).flatten()),
            rude: sense.rude,
            source: if is_own { sense.source } else { MeaningSource::Root },
        })
    }

    /// A name gets none: "Rose" is no flower.
    pub fn define_unit(self, context: &Context, unit: &Unit) -> Option<Definition> {
        self.define(unit.level.and(unit.choice)?.candidate, || written(context, &unit.place))
    }

    /// `definition` is [`Self::define_unit`].
    pub fn explain(self, context: &Context, document: u32, unit: &Unit, definition: Option<Definition>) -> Explanation {
        let (Place { tokens, gap }, level) = (&unit.place, unit.level);
        let span = |token: usize| context.tokens[token].span;
        let mut parts: Vec<Span> = Vec::with_capacity(1);
        for word in unit.place.members().map(span) {
            match parts.last_mut().filter(|last| last.end == word.start) {
                Some(last) => last.end = word.end,
                None => parts.push(word),
            }
        }
        let bare = Explanation {
            document,
            start: span(tokens.start).start,
            end: span(tokens.end - 1).end,
            parts,
            gap: (!gap.is_empty()).then(|| Span { start: span(gap.start - 1).end, end: span(gap.end).start }),
            lemma: String::new(),
            part_of_speech: context.tags[tokens.start].into(),
            level,
            sense: None,
            hint: None,
            meaning: None,
            translation: None,
        };
        if let Some(Definition { lemma, part_of_speech, sense, hint, meaning, translation, .. }) = definition {
            return Explanation { lemma, part_of_speech, sense, hint, meaning: Some(meaning), translation, ..bare };
        }
        let chosen = unit.choice.map(|choice| choice.candidate);
        let lemma = match chosen {
            Some(candidate) if tokens.len() > 1 && level.is_none() => {
                self.dictionary.headword(candidate.reading.headword).to_owned()
            }
            _ if level.is_none() => written(context, &unit.place),
            _ => context.view.token(tokens.start).host().lemma(),
        };
        let sense = chosen.and_then(|candidate| self.dictionary.key_name(candidate.reading.headword, candidate.key));
        Explanation { lemma, sense, ..bare }
    }
}

/// In lower case.
pub(super) fn written(context: &Context, place: &Place) -> String {
    place.members().map(|member| context.key(member)).collect()
}

impl Analysis {
    /// The words and phrases that are hard for the reader, in order; with `all`, every word and phrase.
    pub fn explain(&mut self, dictionary: &Dictionary, options: &ExplainOptions) -> Result<Vec<Explanation>> {
        let mut explanations = Vec::new();
        self.visit_explanations(dictionary, options, &mut |_, _, explanation| explanations.push(explanation))?;
        Ok(explanations)
    }

    pub(super) fn visit_explanations(
        &mut self,
        dictionary: &Dictionary,
        options: &ExplainOptions,
        visit: &mut dyn FnMut(&Context, &Unit, Explanation),
    ) -> Result<()> {
        let wordsmith = Wordsmith { pronounces: false, ..Wordsmith::new(dictionary, options.language)? };
        let learner = Learner::new(options.level, &options.known);
        for sentence in sentences_among(options.sentences.as_deref(), self.text.sentences.len())? {
            let crate::text::Sentence { document, junk, .. } = self.text.sentences[sentence];
            if matches!(junk, Some(Junk::Code | Junk::Foreign)) {
                continue;
            }
            let context = &self.contexts.of(dictionary, self.text.sentence(sentence));
            for unit in context.units((!options.all).then_some(options.level)) {
                let explanation = wordsmith.explain(context, document, &unit, wordsmith.define_unit(context, &unit));
                if options.all || !learner.knows(|| &explanation.lemma) {
                    visit(context, &unit, explanation);
                }
            }
        }
        Ok(())
    }

    /// The sentence and the token of it that hold a byte of a document.
    pub(super) fn token_at(&self, document: u32, offset: u32) -> Result<Option<(usize, usize)>> {
        let corpus = &self.text;
        let source = corpus.sources.get(document as usize).ok_or_else(|| {
            Error::bad_input(format!("there is no document {document}: the input has {}", corpus.sources.len()))
        })?;
        let sentences = crate::text::indices(&source.sentences);
        let sentence =
            sentences.start + corpus.sentences[sentences.clone()].partition_point(|found| found.span.end <= offset);
        if sentence == sentences.end {
            return Ok(None);
        }
        let tokens = corpus.tokens_of(sentence);
        let token = tokens.partition_point(|token| token.span.end <= offset);
        Ok(tokens.get(token).filter(|token| token.span.start <= offset).map(|_| (sentence, token)))
    }
}
