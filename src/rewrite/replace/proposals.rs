//! The easier words that might take a hard one's place.

use super::slot::{Slot, head_of};
use super::wording;
use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::hash;
use crate::lexicon::Level;
use crate::meaning::dictionary::Wording;
use crate::meaning::{MeaningSource, PartOfSpeech, Substitute, Unit};
use crate::rewrite::Rewriter;
use crate::text::{Class, Edit, Shape};

/// On the Zipf scale.
const NEARLY_AS_COMMON: f32 = 0.3;
/// Where the sense is less likely, one replacement in ten is false.
const SURE_SENSE: f32 = 0.8;
/// A text is about a noun that it uses so often, and about another word that it uses twice as often.
const TERM_USES: u8 = 3;

pub struct Proposal<'a> {
    pub edit: Edit,
    /// The dictionary's headword and meaning, and how likely that meaning is.
    pub hard: &'a str,
    pub meaning: &'a str,
    pub probability: f32,
    pub part: PartOfSpeech,
    pub substitute: Substitute<'a>,
    /// Its place among the sense's substitutes.
    pub rank: usize,
    /// How often the text has the hard word.
    pub uses: u8,
    /// With any preposition that the entry changes.
    pub old: Stretch<'a>,
    pub head: TokenView<'a>,
    pub slot: Slot<'a>,
}

impl<'a> Rewriter<'a> {
    /// Those for each hard word or phrase that has any.
    pub fn proposals(&self, sentence: SentenceView<'a>) -> Vec<Vec<Proposal<'a>>> {
        let (mut contexts, level) = (self.contexts.borrow_mut(), self.learner.level);
        let starts = contexts.may_have_substitute(self.dictionary, sentence, level);
        let is_wanted = |start: usize| {
            starts[start] && !sentence.token(start).has(Shape::QUOTED) && !sentence.token(start).is_name()
        };
        if !(0..starts.len()).any(is_wanted) {
            return Vec::new();
        }
        let units = contexts.of(self.dictionary, sentence).units_at(Some(level), &is_wanted);
        units.iter().filter_map(|unit| self.proposals_for(sentence, unit).filter(|own| !own.is_empty())).collect()
    }

    fn proposals_for(&self, sentence: SentenceView<'a>, unit: &Unit) -> Option<Vec<Proposal<'a>>> {
        let dictionary = self.dictionary;
        let choice = unit.choice.filter(|choice| unit.place.gap.is_empty() && choice.probability >= SURE_SENSE)?;
        let (reading, sense) = (choice.candidate.reading, choice.candidate.sense);
        let (words, part) = (sentence.stretch(unit.place.tokens.clone()), dictionary.sense(sense).part_of_speech);
        let (head, hard) = (head_of(words, part)?, dictionary.headword(reading.headword));
        let (Wording { meaning, easier, .. }, uses) = (dictionary.wording(sense), self.uses[head.word().stem as usize]);
        let is_content_word = part <= PartOfSpeech::Adjective && words.words() == 1;
        let term_uses = if part == PartOfSpeech::Noun { TERM_USES } else { 2 * TERM_USES };
        let is_echoed = || sentence.whole().count(&|token| token.word().stem == head.word().stem) > 1;
        let is_term = is_content_word && (uses >= term_uses || is_echoed());
        // "Commonly used tags" is as fixed as one word.
        let is_in_compound = part == PartOfSpeech::Adverb
            && head.head().is_some_and(|own| own.tag() == Tag::Participle && own.relation() == Relation::Adjective);
        if dictionary.sense(sense).source != MeaningSource::Entry
            || reading.affix.is_some()
            || is_term
            || is_in_compound
            || !is_free(words)
            || self.learner.knows(|| hard)
        {
            return None;
        }
        let propose = |(rank, substitute): (usize, Substitute<'a>)| {
            let Substitute { words: easier, change, partners, .. } = substitute;
            if !partners.is_empty() && !has_partner(head, partners)
                || !is_easier(easier, words, head, unit.level?, self.learner.level)
                || sentence
                    .tokens()
                    .any(|token| !token.word().stop && !words.holds(token.index) && shares_root(token, easier))
            {
                return None;
            }
            let mut old = words;
            if let Some((from, _)) = change {
                old.end = words.last()?.next().filter(|next| next.is(from))?.index + 1;
            }
            let edit = wording::edit(old, part, reading.is_inflected, &substitute.with_preposition())?;
            let (slot, probability) = (Slot::of(old, head, part), choice.probability);
            Some(Proposal { edit, hard, meaning, probability, part, substitute, rank, uses, old, head, slot })
        };
        Some(Substitute::all(easier).flatten().enumerate().filter_map(propose).collect())
    }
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
    let opens_title = |word: TokenView| word.is_in(Class::ARTICLE) && word.has(Shape::CAPITAL) && word.index > 0;
    let introduces = |before: TokenView| before.is_among("called termed term word (") || opens_title(before);
    let is_mentioned = words.first().and_then(TokenView::previous).is_some_and(introduces);
    !words.any(&|token| {
        token.has(Shape::QUOTED | Shape::INNER_CAPITAL)
            || token.has(Shape::CAPITAL) && token.index > 0
            || token.is_name()
    }) && !is_joined(words.first().and_then(TokenView::previous))
        && !is_joined(words.last().and_then(TokenView::next))
        && !is_mentioned
}
