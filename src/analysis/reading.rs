//! Easiness as callers see it: of sentences, of texts and of single words.

use super::Analysis;
use crate::annotate::{Category, SentenceView, TokenView};
use crate::easiness::reasons::reasons;
use crate::easiness::{Graded, Grader, difficulty_for, to_easiness};
use crate::error::{Error, Result};
use crate::lexicon::{Learner, Level};
use crate::meaning::PartOfSpeech;
use crate::rewrite::{removes, reread, with_mends};
use crate::text::{BlockKind, Corpus, Edit, Junk, Piece, Shown, Span, WordKind};
use serde::{Deserialize, Serialize};

/// A few milliseconds' work.
const TOKENS_PER_STEP: usize = 4000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct EasinessOptions {
    /// The reader's level, which decides the hard words and the reasons. Default "B1".
    pub level: Level,
    /// Lemmas that this reader knows, whatever their level. They are never hard.
    pub known: Vec<String>,
}

/// A word above the reader's level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HardWord {
    pub start: u32,
    pub end: u32,
    pub lemma: String,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sentence {
    pub document: u32,
    pub start: u32,
    pub end: u32,
    /// Its place among all the input's sentences.
    pub index: u32,
    /// The place of its paragraph, heading or item among all the input's blocks.
    pub block: u32,
    pub kind: BlockKind,
    /// False for what is never chosen for a summary, such as headings, captions and notices.
    pub prose: bool,
    /// Ready to read: white space collapsed, words broken across lines mended, citation marks left out.
    pub text: String,
    /// Where each stretch of `text` comes from, in order. A sentence that needed no tidying is one piece.
    pub pieces: Vec<Piece>,
    /// From 1 (very hard) to 5 (very easy): 5 - 0.8 * (CEFR - 1), with A1 = 1 and C2 = 6.
    pub easiness: f32,
    pub level: Level,
    /// Words above the reader's level. Names, numbers and addresses are never hard words.
    pub hard_words: Vec<HardWord>,
    /// Why it is hard for the reader: "3 hard words", "long: 41 words", "3 clauses".
    pub reasons: Vec<String>,
    /// Only where easier words were asked for: the changes that make `text` of the source, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub edits: Option<Vec<Edit>>,
}

/// Is given each sentence of a result as soon as it is made, with the text that it is from.
pub(crate) type TakeSentence<'a> = dyn FnMut(Sentence, &Corpus) + 'a;

/// How hard several sentences are as one text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub easiness: f32,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Easiness {
    /// Of the whole text, from 1 (very hard) to 5 (very easy); null for an empty one.
    pub easiness: Option<f32>,
    pub level: Option<Level>,
    /// Every sentence in order, headings and list items too.
    pub sentences: Vec<Sentence>,
}

/// The word at a place in the text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WordAt {
    pub start: u32,
    pub end: u32,
    /// As the caller wrote it.
    pub text: String,
    /// Its dictionary form, in lower case.
    pub lemma: String,
    /// Null for names, numbers and addresses.
    pub level: Option<Level>,
    pub part_of_speech: PartOfSpeech,
}

impl Grade {
    pub(super) fn of(grader: &Grader, sentences: &[Graded]) -> Option<Self> {
        let difficulty = grader.text_difficulty(sentences)?;
        Some(Self { easiness: to_easiness(difficulty), level: Level::nearest(difficulty) })
    }
}

impl Sentence {
    /// With any edits made, and graded as it then reads.
    pub(super) fn new(
        view: SentenceView,
        edits: Option<Vec<Edit>>,
        grader: &mut Grader,
        reader: &Learner,
    ) -> (Self, Graded) {
        let (corpus, found, made) = (view.text, &view.text.sentences[view.index], edits.as_deref().unwrap_or_default());
        let Shown { text, pieces } = corpus.edited(view.index, made);
        let wording = made.first().and_then(|_| reread(corpus, text.clone()));
        let (difficulty, parts) = match &wording {
            Some(wording) => (grader.difficulty_of_wording(wording), &wording.views().collect::<Vec<_>>()[..]),
            None => (grader.difficulty(view), &[view][..]),
        };
        let level = Level::nearest(difficulty);
        let is_english = !matches!(found.junk, Some(Junk::Code | Junk::Foreign));
        let hard_word = |token: TokenView| {
            let level = difficulty_for(reader, token)
                .map(Level::nearest)
                .filter(|&level| level > reader.level && is_english)?;
            let span @ Span { start, end } = view.span_of(token.spelling());
            (!removes(made, span)).then(|| HardWord { start, end, lemma: token.lemma(), level })
        };
        let hard_words = view.tokens().filter_map(hard_word).collect();
        let edits = edits.map(|edits| with_mends(view, &text, &pieces, edits));
        let sentence = Self {
            document: found.document,
            start: found.span.start,
            end: found.span.end,
            index: view.index as u32,
            block: found.block,
            kind: corpus.kind_of(view.index),
            prose: found.is_prose(),
            text,
            pieces,
            easiness: to_easiness(difficulty),
            level,
            hard_words,
            reasons: if is_english { reasons(parts, level, reader) } else { Vec::new() },
            edits,
        };
        (sentence, Graded { difficulty, words: parts.iter().map(|part| part.words()).sum() })
    }
}

impl Analysis {
    /// Every sentence with its easiness, and the level of the whole.
    pub fn score_easiness(&mut self, options: &EasinessOptions) -> Easiness {
        let mut sentences = Vec::with_capacity(self.text.sentences.len());
        let easiness = self.score_each(options, &mut |sentence, _| sentences.push(sentence));
        Easiness { sentences, ..easiness }
    }

    /// The same, but the sentences go to `take` and are not kept.
    pub(crate) fn score_each(&mut self, options: &EasinessOptions, take: &mut TakeSentence) -> Easiness {
        let prose: Vec<usize> = self.text.prose().collect();
        let grade = self.grade(&prose).or_else(|| self.grade(&(0..self.text.sentences.len()).collect::<Vec<_>>()));
        let learner = Learner::new(options.level, &options.known);
        for sentence in self.text.views() {
            take(Sentence::new(sentence, None, &mut self.grader, &learner).0, &self.text);
        }
        Easiness {
            easiness: grade.map(|grade| grade.easiness),
            level: grade.map(|grade| grade.level),
            sentences: Vec::new(),
        }
    }

    /// Does a little of [`Self::score_easiness`]'s work ahead of it, and returns the share that is done, up to 1.
    pub fn score_more(&mut self) -> f32 {
        self.grader.grade_ahead(&self.text, TOKENS_PER_STEP)
    }

    /// The calibrated grade of any sentences, such as a summary's; `None` for no sentences.
    pub fn grade(&mut self, sentences: &[usize]) -> Option<Grade> {
        let graded = self.grader.graded(&self.text, sentences);
        Grade::of(&self.grader, &graded)
    }

    /// One sentence, as a reader at that level meets it.
    pub fn describe(&mut self, sentence: usize, reader: Level) -> Sentence {
        Sentence::new(self.text.sentence(sentence), None, &mut self.grader, &Learner::new(reader, &[])).0
    }

    /// The spans of a sentence's words in its document. `sentence` is a [`Sentence::index`].
    pub fn words_in(&self, sentence: u32) -> Result<Vec<Span>> {
        let count = self.text.sentences.len();
        if sentence as usize >= count {
            return Err(Error::bad_input(format!("there is no sentence {sentence}: the input has {count}")));
        }
        Ok(self.text.word_spans(sentence as usize))
    }

    /// The word that holds a byte of a document; `None` on white space and punctuation, and past the end.
    pub fn word_at(&mut self, document: u32, offset: u32) -> Result<Option<WordAt>> {
        let Some((sentence, token)) = self.token_at(document, offset)? else { return Ok(None) };
        let (source, token) = (&self.text.sources[document as usize], self.text.sentence(sentence).token(token).host());
        if token.word().kind == WordKind::Mark {
            return Ok(None);
        }
        let (level, lemma, tokens) = match token.category() {
            Category::Name | Category::Figure => (None, token.key().to_owned(), token.index..token.index + 1),
            category => {
                (Some(category.difficulty().map_or(Level::A1, Level::nearest)), token.lemma(), token.spelling())
            }
        };
        let Span { start, end } = token.sentence.span_of(tokens);
        let text = source.text[start as usize..end as usize].to_owned();
        Ok(Some(WordAt { start, end, text, lemma, level, part_of_speech: token.tag().into() }))
    }
}
