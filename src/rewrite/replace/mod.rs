//! Puts the dictionary's easier word in a hard one's place, where the sense is sure and the grammar around it holds.

mod frames;
mod modifiers;
mod nouns;
mod verbs;

use super::draft::insert;
use super::{Rewriter, capitalized};
use crate::annotate::{Relation, SentenceView, Stretch, TokenView, indefinite_article};
use crate::hash;
use crate::lexicon::Level;
use crate::meaning::{MeaningSource, PartOfSpeech, Substitute, Unit};
use crate::text::{Edit, Shape, Span};

/// How likely the sense must be, and how likely if the word also has one of the partners that its entry names.
const SURE: f32 = 0.85;
const SURE_WITH_PARTNER: f32 = 0.4;
/// On the Zipf scale.
const NEARLY_AS_COMMON: f32 = 0.3;
/// A text is about a noun or an adjective that it uses so often, and about a verb that it uses twice as often.
const TERM_USES: u8 = 3;

/// Hard words, and the lemma that might take their place.
#[derive(Clone, Copy)]
struct Swap<'a> {
    /// With any preposition that the entry changes.
    old: Stretch<'a>,
    head: TokenView<'a>,
    easier: &'a str,
    has_preposition: bool,
    is_inflected: bool,
}

/// Adds to `edits` each replacement that overlaps none of them.
pub fn replace(rewriter: &Rewriter, sentence: SentenceView, edits: &mut Vec<Edit>) {
    let (mut contexts, level) = (rewriter.contexts.borrow_mut(), rewriter.learner.level);
    if !contexts.may_have_substitute(rewriter.dictionary, sentence, level) {
        return;
    }
    let units = contexts.of(rewriter.dictionary, sentence).units(Some(level));
    for unit in units {
        let Some(edit) = replacement(rewriter, sentence, &unit) else { continue };
        // A word that a split repeats must stay the same in both places, and two words must not become one.
        let has = |text: &str, word: &str| text.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        let (old, new) =
            (sentence.token(unit.place.tokens.end - 1).key(), edit.text.rsplit(' ').next().unwrap_or_default());
        if !edits.iter().any(|other| has(&other.text, old) || has(&other.text, new)) {
            insert(edits, edit);
        }
    }
}

fn replacement(rewriter: &Rewriter, sentence: SentenceView, unit: &Unit) -> Option<Edit> {
    let dictionary = rewriter.dictionary;
    let choice = unit.choice.filter(|_| unit.place.gap.is_empty())?;
    let (reading, sense) = (choice.candidate.reading, dictionary.sense(choice.candidate.sense));
    let (old, part) = (sentence.stretch(unit.place.tokens.clone()), sense.part_of_speech);
    let head = if part == PartOfSpeech::Noun { old.last()? } else { old.first()? };
    let is_content_word = part <= PartOfSpeech::Adjective && old.words() == 1;
    let term_uses = if part == PartOfSpeech::Verb { 2 * TERM_USES } else { TERM_USES };
    let is_echoed = || sentence.whole().count(&|token| token.word().stem == head.word().stem) > 1;
    let is_term = is_content_word && (rewriter.uses[head.word().stem as usize] >= term_uses || is_echoed());
    if sense.source != MeaningSource::Entry
        || reading.affix.is_some()
        || is_term
        || is_content_word && PartOfSpeech::from(head.tag()) != part
        || !is_free(old)
        || rewriter.learner.knows(|| dictionary.headword(reading.headword))
    {
        return None;
    }
    let edit = |Substitute { words: easier, change, partners }| {
        let is_sure = match partners {
            "" => choice.probability >= SURE,
            _ => choice.probability >= SURE_WITH_PARTNER && has_partner(head, partners),
        };
        let is_repeated = || sentence.tokens().any(|token| !token.word().stop && shares_root(token, easier));
        if !is_sure || !is_easier(easier, old, head, unit.level?, rewriter.learner.level) || is_repeated() {
            return None;
        }
        let mut swap =
            Swap { old, head, easier, has_preposition: change.is_some(), is_inflected: reading.is_inflected };
        let (from, to) = change.unwrap_or_default();
        if change.is_some() {
            swap.old.end = old.last()?.next().filter(|next| next.is(from))?.index + 1;
        }
        let (old, new) = match part {
            PartOfSpeech::Verb => (swap.old, verbs::wording(swap)?),
            PartOfSpeech::Noun => (swap.old, nouns::wording(swap)?),
            PartOfSpeech::Adjective => modifiers::adjective(swap)?,
            PartOfSpeech::Adverb => (swap.old, modifiers::adverb(swap)?),
            PartOfSpeech::Other => (swap.old, modifiers::link(swap)?),
        };
        with_article(old, [&new, " ", to].concat().trim_end())
    };
    Substitute::all(dictionary.wording(choice.candidate.sense).easier).flatten().find_map(edit)
}

/// Each new word is commoner than the old one, or shorter and nearly as common, and either at the reader's level or below the old one's.
fn is_easier(easier: &str, old: Stretch, head: TokenView, old_level: Level, reader: Level) -> bool {
    easier.split([' ', '-']).all(|word| {
        let entry = old.sentence.text.vocabulary.lexicon.get(hash::word(word));
        let level = Level::nearest(entry.difficulty());
        let allowance = if word.len() < head.key().len() { NEARLY_AS_COMMON } else { 0.0 };
        let is_common = old.words() > 1 || entry.zipf() + allowance > head.word().entry.zipf();
        (level <= reader || level < old_level) && is_common
    })
}

/// Whether its object is one of some lemmas or, if it has none, any word that the tree ties it to.
fn has_partner(word: TokenView, partners: &str) -> bool {
    let is_partner = |other: TokenView| other.is_among(partners) || other.has_lemma_among(partners);
    match word.child(Relation::Object) {
        Some(object) => is_partner(object),
        None => word.head().into_iter().chain(word.children()).any(is_partner),
    }
}

fn shares_root(token: TokenView, words: &str) -> bool {
    words.split(' ').any(|word| {
        token.key().starts_with(word.trim_end_matches(['e', 'y'])) && (word.len() > 4 || token.lemma() == word)
    })
}

/// Whether words are the writer's own, and no part of a quotation, a name or a hyphenated word.
fn is_free(words: Stretch) -> bool {
    let is_joined = |token: Option<TokenView>| token.is_some_and(|token| token.is_among("- / '") || token.is("'s"));
    let is_mentioned =
        words.first().and_then(TokenView::previous).is_some_and(|before| before.is_among("called termed term word ("));
    !words.any(&|token| {
        token.has(Shape::QUOTED | Shape::INNER_CAPITAL)
            || token.has(Shape::CAPITAL) && token.index > 0
            || token.is_name()
    }) && !is_joined(words.first().and_then(TokenView::previous))
        && !is_joined(words.last().and_then(TokenView::next))
        && !is_mentioned
}

/// The edit, which takes in an "a" or "an" that must change, and keeps a capital.
fn with_article(old: Stretch, new: &str) -> Option<Edit> {
    let (mut first, mut text) = (old.first()?, new.to_owned());
    if let Some(article) = first.previous().filter(|before| before.is_among("a an")) {
        let needed = indefinite_article(new);
        if new.starts_with("a ") {
            return None;
        } else if !article.is(needed) {
            (first, text) = (article, [needed, " ", new].concat());
        }
    }
    let text = if first.has(Shape::CAPITAL) { capitalized(&text) } else { text };
    Some(Edit::new(Span { start: first.token().span.start, ..old.span() }, text))
}
