//! Help with one word: at a place in the text, typed in, or picked as worth learning.

use super::explanation::{Wordsmith, written};
use super::{Analysis, Definition, ExplainOptions, Explanation};
use crate::annotate::Annotated;
use crate::error::{Error, ErrorCode, Result};
use crate::hash::{self, Interner};
use crate::meaning::senses::Candidate;
use crate::meaning::{Context, Contexts, Dictionary, Language, MeaningSource, Place, Reading, phrases};
use crate::models::Models;
use crate::select::Queue;
use crate::text::{Corpus, WordKind};
use serde::{Deserialize, Serialize};

/// Longer than any headword.
pub const MAX_TYPED_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct LookupOptions {
    /// Adds translations. The language must have been loaded.
    pub language: Option<Language>,
}

/// All that is known of the word or phrase at a place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WordCard {
    #[serde(flatten)]
    pub explanation: Explanation,
    /// As the caller wrote it, with " … " for a phrase's gap.
    pub text: String,
    /// As in a `Definition`.
    pub pronunciation: Option<String>,
    pub rude: bool,
    /// Null where there is no meaning.
    pub source: Option<MeaningSource>,
    /// Its other meanings, those of the same part of speech first. For a phrase, also those of the word at the place.
    pub others: Vec<Definition>,
}

/// A hard word or phrase where the text first has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordToLearn {
    #[serde(flatten)]
    pub explanation: Explanation,
    /// How often it is hard in the text.
    pub count: u32,
}

/// Every sense of some readings, each once.
fn definitions(wordsmith: Wordsmith, context: &Context, readings: &[Reading], word: &str) -> Vec<Definition> {
    let (dictionary, mut found) = (context.dictionary, Vec::<Definition>::new());
    for &reading in readings {
        let senses = dictionary.senses_of(reading.headword);
        for sense in senses.filter(|&sense| reading.affix.is_none_or(|affix| affix.suits(&dictionary.sense(sense)))) {
            let definition = wordsmith
                .define(Candidate { reading, sense, key: dictionary.keys_of(sense).start }, || word.to_owned());
            found.extend(definition.filter(|new| found.iter().all(|old| old.meaning != new.meaning)));
        }
    }
    found
}

/// What was typed, read as a text of its own.
fn read_typed(typed: &str, models: Models) -> Result<Annotated> {
    if typed.chars().count() > MAX_TYPED_CHARACTERS {
        let message = format!("a word or phrase may have at most {MAX_TYPED_CHARACTERS} characters");
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let mut corpus = Corpus::empty(crate::lexicon::Lexicon::read(models.lexicon), typed.len());
    corpus.append(typed.trim_matches(|character: char| !character.is_alphanumeric()).into())?;
    Ok(Annotated::new(corpus, models))
}

/// The ways to read a whole sentence as one word or phrase.
fn readings_of_whole(context: &Context) -> Vec<Reading> {
    let whole = Place::of(0..context.tokens.len());
    let matches = phrases::matches(context, 0).into_iter().filter(|found| found.place.tokens == whole.tokens);
    let mut readings: Vec<Reading> = matches.map(|found| found.reading()).collect();
    readings.extend(context.dictionary.reading_of(&spelled(context)));
    match whole.tokens.len() {
        1 => readings.extend(context.readings_of(context.key(0))),
        2 if context.word(1).kind == WordKind::Clitic => {
            readings.extend(context.readings_of(&context.view.token(0).lemma()))
        }
        3 if context.is_joint(1) && readings.is_empty() => {
            readings = context.readings_of(&[context.key(0), context.key(2)].concat());
        }
        _ => {}
    }
    readings
}

/// A whole sentence as a headword would be written.
fn spelled(context: &Context) -> String {
    let spaced = |place: usize| place > 0 && context.tokens[place].shape.contains(crate::text::Shape::SPACED);
    (0..context.tokens.len()).flat_map(|place| [if spaced(place) { " " } else { "" }, context.key(place)]).collect()
}

impl Dictionary {
    /// The meanings of a word or phrase in any of its forms, the commonest first.
    pub fn look_up(&self, typed: &str, options: &LookupOptions) -> Result<Vec<Definition>> {
        let (wordsmith, text) = (Wordsmith::new(self, options.language)?, read_typed(typed, Models::embedded())?);
        if text.sentences.len() != 1 {
            return Ok(Vec::new());
        }
        let mut contexts = Contexts::default();
        let context = &contexts.of(self, text.sentence(0));
        Ok(definitions(wordsmith, context, &readings_of_whole(context), &spelled(context)))
    }
}

impl Analysis {
    /// The word or phrase that holds a byte of a document; `None` on white space, punctuation and numbers.
    pub fn explain_at(
        &mut self,
        dictionary: &Dictionary,
        document: u32,
        offset: u32,
        options: &LookupOptions,
    ) -> Result<Option<WordCard>> {
        let wordsmith = Wordsmith::new(dictionary, options.language)?;
        let Some((sentence, token)) = self.token_at(document, offset)? else { return Ok(None) };
        Ok(card_at(wordsmith, &self.contexts.of(dictionary, self.text.sentence(sentence)), document, token))
    }

    /// Each place where the text has a typed word or phrase, as it was typed or in another of its forms.
    pub fn find_word(
        &mut self,
        dictionary: &Dictionary,
        typed: &str,
        options: &LookupOptions,
    ) -> Result<Vec<Explanation>> {
        let wanted = read_typed(typed, self.text.models)?;
        let words: Vec<u64> = wanted.tokens.iter().map(|token| wanted.word(token).hash).collect();
        let lemmas: Vec<String> = dictionary.look_up(typed, options)?.into_iter().map(|found| found.lemma).collect();
        let mut found: Vec<Explanation> = Vec::new();
        let every_word = ExplainOptions { all: true, language: options.language, ..Default::default() };
        self.visit_explanations(dictionary, &every_word, &mut |context, unit, explanation| {
            let spells = |start| (start..).zip(&words).all(|(place, &word)| context.word_hash(place) == word);
            // A prefix may have no explanation of its own.
            let after_prefix = context
                .is_joint(unit.place.tokens.start.wrapping_sub(1))
                .then(|| unit.place.tokens.start.wrapping_sub(2));
            let prefix = after_prefix
                .filter(|&prefix| context.categories.get(prefix) == Some(&crate::annotate::Category::Other));
            if lemmas.contains(&explanation.lemma)
                || !words.is_empty() && unit.place.members().chain(prefix).any(spells)
            {
                found.push(explanation);
            }
        })?;
        Ok(found)
    }

    /// The reader's hard words that have a meaning and are not rude, each once, the most useful first: those that the
    /// text repeats, that are common in English, and that are nearest to the reader's level.
    pub fn words_to_learn(&mut self, dictionary: &Dictionary, options: &ExplainOptions) -> Result<Vec<WordToLearn>> {
        let (mut lemmas, mut words) = (Interner::with_capacity(0), Vec::<(WordToLearn, f32)>::new());
        self.visit_explanations(dictionary, options, &mut |context, unit, explanation| {
            let Some((choice, level)) = unit.choice.zip(unit.level) else { return };
            if explanation.meaning.is_none() || dictionary.sense(choice.candidate.sense).rude {
                return;
            }
            let (id, is_new) = lemmas.intern(hash::word(&explanation.lemma));
            if is_new {
                // A common word's frequency says nothing of its hard sense, or of a phrase that it is in.
                let zipf = unit.place.members().map(|member| context.word(member).entry.zipf()).fold(4.0, f32::min);
                let worth = zipf * choice.probability - f32::from(level as u8) / 2.0;
                words.push((WordToLearn { explanation, count: 0 }, worth));
            }
            words[id as usize].0.count += 1;
        })?;
        let merit = |(word, worth): &(WordToLearn, f32)| (1000.0 * (worth + libm::log2f(word.count as f32))).trunc();
        let mut best: Queue = words.iter().map(merit).zip(0..).collect();
        Ok(std::iter::from_fn(|| best.pop()).map(|place| words[place].0.clone()).collect())
    }
}

fn card_at(wordsmith: Wordsmith, context: &Context, document: u32, token: usize) -> Option<WordCard> {
    let units = context.units(None);
    let holding = |token: usize| units.iter().find(|unit| unit.place.members().any(|member| member == token));
    let unit = holding(token).or_else(|| holding(context.view.token(token).host().index))?;
    let definition = wordsmith.define_unit(context, unit);
    let explanation = wordsmith.explain(context, document, unit, definition.clone());

    let mut readings: Vec<Reading> = unit.choice.map(|choice| choice.candidate.reading).into_iter().collect();
    readings.extend(context.form(token).readings());
    let all = definitions(wordsmith, context, &readings, &written(context, &unit.place));
    let others = all.into_iter().filter(|other| Some(&other.meaning) != explanation.meaning.as_ref());
    let (mut others, rest): (Vec<_>, Vec<_>) =
        others.partition(|other| other.part_of_speech == explanation.part_of_speech);
    others.extend(rest);

    let source = &context.corpus.sources[document as usize].text;
    let between = |start: u32, end: u32| &source[start as usize..end as usize];
    let text = match explanation.gap {
        Some(gap) => [between(explanation.start, gap.start), between(gap.end, explanation.end)].join(" … "),
        None => between(explanation.start, explanation.end).to_owned(),
    };
    Some(WordCard {
        explanation,
        text,
        rude: definition.as_ref().is_some_and(|definition| definition.rude),
        source: definition.as_ref().map(|definition| definition.source),
        pronunciation: definition.and_then(|definition| definition.pronunciation),
        others,
    })
}
