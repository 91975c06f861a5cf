//! What a place in a sentence asks of the word that fills it. The trainer counts these for each easy word, and a
//! replacement is judged by whether the new word is known in such a place.

use crate::annotate::{Relation, Stretch, Tag, TokenView};
use crate::hash::{self, mix};
use crate::meaning::PartOfSpeech;
use crate::text::Class;

pub const FRAMES: usize = 4;
pub const PARTNERS: usize = 3;

const END: u64 = hash::word(".");
const NOUN_PHRASE: u64 = Tag::Noun as u64;

#[derive(Clone, Copy)]
pub struct Slot<'a> {
    /// In function words and tags: what follows, what comes before, the word's role, and what else it takes.
    pub frames: [u64; FRAMES],
    /// The content words that it goes with: after it, before it, and as its head.
    pub partners: [Option<TokenView<'a>>; PARTNERS],
}

/// The place of the word that takes a phrase's ending, from whether each of its words is a preposition.
pub fn head_place(are_links: &mut dyn Iterator<Item = bool>, part: PartOfSpeech) -> usize {
    let is_head_last = matches!(part, PartOfSpeech::Noun | PartOfSpeech::Adjective);
    are_links.skip(1).take_while(|is_link| is_head_last && !is_link).count()
}

pub fn head_of(words: Stretch, part: PartOfSpeech) -> Option<TokenView> {
    words.tokens().nth(head_place(&mut words.tokens().map(|token| token.is_in(Class::PREPOSITION)), part))
}

impl<'a> Slot<'a> {
    pub fn of(words: Stretch<'a>, head: TokenView<'a>, part: PartOfSpeech) -> Self {
        let (before, next) = (words.sentence.get(words.start.wrapping_sub(1)), words.sentence.get(words.end));
        let object = next.and_then(noun_opened_by);
        let is_passive = head.tag() == Tag::Participle
            && head.children().all(|child| child.relation() != Relation::Auxiliary)
            || head.child(Relation::PassiveAuxiliary).is_some();
        let subject = head.subject().or_else(|| head.head().filter(|_| head.relation() == Relation::NounClause));
        let (follows, also_takes) = match part {
            PartOfSpeech::Verb => {
                let has_clause = head.child(Relation::ClausalComplement).is_some() && object.is_some();
                let follows = match next.filter(|next| next.tag() == Tag::Pronoun) {
                    _ if has_clause => hash::word("that"),
                    Some(pronoun) => mix(1, pronoun.key().contains("sel").into()),
                    None => object.map_or_else(|| complement(next), |_| NOUN_PHRASE),
                };
                (mix(follows, is_passive.into()), object.map_or(0, |object| complement(object.next())))
            }
            PartOfSpeech::Noun => (complement(next), mix(determiner(head), head.tag().is_plural().into())),
            _ => (complement(next), head.head().map_or(0, |own| PartOfSpeech::from(own.tag()) as u64 + 1)),
        };
        let role = match head.child(Relation::Case) {
            Some(case) if part == PartOfSpeech::Noun => case.word().hash,
            _ if head.child(Relation::Copula).is_some() => 0,
            _ if part == PartOfSpeech::Verb => mix(verb_role(head), head.tag() as u64),
            _ => head.relation() as u64 + 1,
        };
        let is_content = |token: &TokenView| !token.word().stop && !token.is_name() && token.tag() < Tag::Pronoun;
        let after =
            object.or_else(|| next.filter(|next| next.is_in(Class::PREPOSITION))?.next().and_then(noun_opened_by));
        let earlier = before.filter(is_content).or(subject);
        let frames = [follows, preceding(before), role, also_takes];
        Self {
            frames: std::array::from_fn(|frame| mix(mix(frame as u64, part as u64), frames[frame])),
            partners: [after.or(next), earlier, head.head()].map(|partner| partner.filter(is_content)),
        }
    }
}

/// The last word of the simple noun phrase that a token opens.
fn noun_opened_by(first: TokenView) -> Option<TokenView> {
    if first.tag() == Tag::Pronoun {
        return Some(first);
    }
    let belongs = |token: &TokenView| {
        let (tag, opens) = (token.tag(), token.index == first.index);
        tag.is_noun()
            || tag.is_adjective()
            || token.relation() == Relation::Adjective
            || matches!(tag, Tag::Number | Tag::Currency | Tag::Possessive | Tag::Hyphen)
            || opens && matches!(tag, Tag::Determiner | Tag::Predeterminer | Tag::PossessivePronoun)
    };
    let phrase = first.sentence.tokens().skip(first.index).take_while(belongs);
    phrase.filter(|token| token.tag().is_noun() || matches!(token.tag(), Tag::Number | Tag::Determiner)).last()
}

/// A linking word, with the form of any verb after it, or else a kind of word.
fn complement(next: Option<TokenView>) -> u64 {
    let Some(next) = next.filter(|next| !next.tag().is_punctuation()) else { return END };
    match next.tag() {
        _ if next.is_in(Class::PREPOSITION) || next.is("that") || next.tag() == Tag::Particle => {
            let verb = next.next().map(TokenView::tag).filter(|tag| matches!(tag, Tag::Verb | Tag::Gerund));
            mix(next.word().hash, verb.map_or(0, |tag| tag as u64))
        }
        tag if tag.is_interrogative() || next.is_among("whether if") => Tag::WhPronoun as u64,
        tag if tag.is_finite() => END,
        tag if tag.is_noun() => NOUN_PHRASE,
        tag => tag as u64,
    }
}

fn preceding(before: Option<TokenView>) -> u64 {
    let Some(before) = before.filter(|before| !before.tag().is_punctuation()) else { return END };
    match before.tag() {
        _ if before.is_among("a an") => hash::word("a"),
        tag if before.word().stop && (tag.is_adverb() || tag.is_adjective() || tag == Tag::Determiner) => {
            before.word().hash
        }
        tag if tag.is_verb() => mix(2, before.is_in(Class::AUXILIARY).into()),
        tag if tag.is_noun() => NOUN_PHRASE,
        tag => tag as u64,
    }
}

/// Whether a noun is bare, is counted or is definite.
fn determiner(noun: TokenView) -> u64 {
    let kind = |child: TokenView| match child.relation() {
        Relation::Number => Some(1),
        Relation::Determiner if child.is_among("a an another each every") => Some(1),
        Relation::Determiner | Relation::Possessor => Some(2),
        _ => None,
    };
    noun.children().find_map(kind).unwrap_or(if noun.relation() == Relation::Compound { 3 } else { 0 })
}

/// Whether a verb describes a noun, has an auxiliary, has a subject, or has neither.
fn verb_role(verb: TokenView) -> u64 {
    match verb.relation() {
        Relation::Adjective | Relation::Compound => 1,
        _ if verb.children().any(|child| child.relation().is_auxiliary()) => 2,
        _ => 3 + u64::from(verb.subject().is_none()),
    }
}
