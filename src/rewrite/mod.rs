//! Says a sentence more easily, by typed edits to the source. See docs/rewriting.md.
//!
//! No rule trusts the parser alone: the punctuation and the tags must agree with it, and what a cut leaves is parsed
//! again and must be whole sentences. In any doubt a rule proposes nothing.

mod asides;
mod check;
mod delete;
mod draft;
mod name;
mod own;
pub mod replace;
mod split;
mod subject;

pub use draft::{reread, with_mends};
pub use name::Naming;
pub use own::edits_for;

use crate::annotate::{Annotated, SentenceView, TokenView};
use crate::lexicon::{Learner, Level};
use crate::meaning::{Contexts, Dictionary};
use crate::text::{Edit, EditKind, Shape, Span};
use delete::Worth;
use draft::Draft;
use std::cell::{OnceCell, RefCell};

/// From how many words a sentence is worth shortening, for a reader at each level from A1.
const LONG: [u32; 6] = [10, 13, 18, 26, 34, 45];
/// A longer sentence is seldom parsed rightly.
const MOST_TOKENS: usize = 90;
const MOST_SPLITS: usize = 3;
/// For each split. Every try is a parse.
const MOST_TRIES: usize = 4;

/// One sentence in easier words.
pub struct Rewrite {
    /// In order, and without the naming.
    edits: Vec<Edit>,
    /// Only a summary that lacks the antecedent needs it.
    pub naming: Option<Naming>,
    /// With the naming.
    pub words: u32,
    /// By how many words the sentences that it leaves are still long for the reader.
    pub words_too_many: u32,
    /// The share of its worth to a summary that its deletions give up.
    pub share_deleted: f32,
    /// The sentences that its deletions and splits leave, if it has any.
    pub parts: Option<Box<Annotated>>,
}

impl Rewrite {
    pub fn edits(&self, with_naming: bool) -> Vec<Edit> {
        let mut edits = self.edits.clone();
        if let Some(naming) = self.naming.as_ref().filter(|_| with_naming) {
            draft::insert(&mut edits, naming.edit.clone());
        }
        edits
    }

    /// Whether the word at a span is no longer there.
    pub fn removes(&self, word: Span) -> bool {
        removes(&self.edits, word)
    }
}

/// Rewrites the sentences of one text for one reader.
pub struct Rewriter<'a> {
    text: &'a Annotated,
    dictionary: &'a Dictionary,
    contexts: RefCell<Contexts>,
    learner: &'a Learner,
    /// By stem, how often the text has it.
    uses: Vec<u8>,
    /// For a summary: by stem, the chance that a person's summary has it. Without these, nothing is deleted.
    stem_chances: Option<&'a [f32]>,
    rewrites: Vec<OnceCell<Rewrite>>,
}

impl<'a> Rewriter<'a> {
    pub fn new(
        text: &'a Annotated,
        dictionary: &'a Dictionary,
        contexts: Contexts,
        learner: &'a Learner,
        stem_chances: Option<&'a [f32]>,
    ) -> Self {
        let mut uses = vec![0u8; text.vocabulary.stem_count()];
        for stem in text.tokens.iter().map(|token| text.word(token).stem as usize) {
            uses[stem] = uses[stem].saturating_add(1);
        }
        let rewrites = text.sentences.iter().map(|_| OnceCell::new()).collect();
        Self { text, dictionary, contexts: RefCell::new(contexts), learner, uses, stem_chances, rewrites }
    }

    /// Gives back what it has worked out of the text, for the next call.
    pub fn into_contexts(self) -> Contexts {
        self.contexts.into_inner()
    }

    /// [`Self::rewrite`], made on first need and kept.
    pub fn get(&self, sentence: usize) -> &Rewrite {
        self.rewrites[sentence].get_or_init(|| self.rewrite(sentence))
    }

    /// What [`Self::get`] has already made.
    pub fn made(&self, sentence: usize) -> Option<&Rewrite> {
        self.rewrites[sentence].get()
    }

    /// Whether a sentence opens with a pronoun that a summary can replace with a name.
    pub fn names_opening(&self, sentence: usize) -> bool {
        name::pronoun(self.text.sentence(sentence)).is_some() && self.get(sentence).naming.is_some()
    }

    pub fn rewrite(&self, sentence: usize) -> Rewrite {
        let view = self.text.sentence(sentence);
        if !self.text.sentences[sentence].is_prose() || view.tokens().len() > MOST_TOKENS {
            return Rewrite {
                edits: Vec::new(),
                naming: None,
                words: view.words(),
                words_too_many: 0,
                share_deleted: 0.0,
                parts: None,
            };
        }
        let stem_chances = self.stem_chances.filter(|chances| !chances.is_empty());
        let worth = stem_chances.map(|chances| Worth::new(view, chances, self.learner));
        let draft = self.restructure(view, worth);
        let words_too_many = draft.sentences().iter().map(|part| words_too_many(*part, self.learner.level)).sum();
        let Draft { mut edits, parts, .. } = draft;
        replace::replace(self, view, &mut edits);
        let naming = self.stem_chances.and_then(|_| name::naming(view));
        let naming = naming.filter(|Naming { edit, .. }| !draft::touches(&edits, edit.span()));
        let share_deleted = worth.map_or(0.0, |worth| worth.share_deleted(&edits));
        let mut rewrite = Rewrite { edits, naming, words: view.words(), words_too_many, share_deleted, parts };
        let edits = rewrite.edits(true);
        if !edits.is_empty() {
            rewrite.words = self.text.edited(sentence, &edits).text.split(' ').count() as u32;
        }
        rewrite
    }

    fn restructure(&self, sentence: SentenceView<'a>, worth: Option<Worth>) -> Draft<'a> {
        let (mut draft, long) = (Draft::new(sentence), long_for(self.learner.level));
        let first = sentence.token(0);
        let starts_in_quotation = first.has(Shape::QUOTED) && !first.is("“");
        if sentence.words() < long || starts_in_quotation || !check::is_statement(sentence) {
            return draft;
        }
        if let Some(worth) = worth {
            draft.try_edits(&worth.deletions(sentence, u32::MAX, &[]), 0);
        }
        for _ in 0..MOST_SPLITS {
            let long_parts = draft.sentences().into_iter().filter(|part| part.words() >= long);
            let splits: Vec<_> = long_parts.flat_map(|part| split::splits(part, self.text)).collect();
            if !splits.iter().take(MOST_TRIES).any(|edits| draft.try_edits(edits, 1)) {
                break;
            }
        }
        // What is still too long gives up phrases that are worth more.
        let Some(worth) = worth else { return draft };
        for place in 0..draft.sentences().len() {
            let part = draft.sentences()[place];
            if part.words() > long {
                draft.try_edits(&worth.deletions(part, long, &draft.edits), 0);
            }
        }
        draft
    }
}

fn long_for(reader: Level) -> u32 {
    LONG[reader as usize - 1]
}

/// By how many words a sentence is long for a reader.
pub fn words_too_many(sentence: SentenceView, reader: Level) -> u32 {
    sentence.words().saturating_sub(long_for(reader))
}

/// Whether some edits delete or replace the word at a span. A split only gives a word a capital.
pub fn removes(edits: &[Edit], word: Span) -> bool {
    edits.chunks(1).any(|edit| edit[0].kind != EditKind::Split && draft::touches(edit, word))
}

/// The edit, if one is needed, that lets a word open a sentence; `None` for "iPhone" and "3", which cannot.
fn capital(word: TokenView) -> Option<Option<Edit>> {
    let written = word.sentence.stretch(word.index..word.index + 1).written()?;
    if word.has(Shape::CAPITAL) {
        return Some(None);
    }
    let takes_one = !word.has(Shape::INNER_CAPITAL) && written.starts_with(|letter: char| letter.is_ascii_lowercase());
    takes_one.then(|| Some(Edit { kind: EditKind::Split, ..Edit::new(word.token().span, capitalized(&written)) }))
}

fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}
