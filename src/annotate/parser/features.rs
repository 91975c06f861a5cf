//! What the parser sees when it picks a move.

use super::transitions::{NONE, State};
use crate::annotate::classifier::rows;
use crate::annotate::clues::{Clues, GIST_WORDS, Index};
use crate::annotate::tagger::Tagged;
use crate::annotate::{Relation, Tag};
use crate::hash;

pub const FEATURES: usize = 48;
/// Nouns, verbs and modifiers that behave alike share one of so many numbers. Zero is for words that have none.
pub const CLUSTERS: usize = 128;
const TAGS: usize = Tag::ALL.len() + 1;
const RELATIONS: usize = Relation::ALL.len();
const LEXEMES: usize = GIST_WORDS + CLUSTERS;
const LANDMARKS: usize = 9;
/// How far down the stack the parser looks for a verb or a like word.
const REACH: usize = 7;

/// What is known of a token before parsing.
#[derive(Clone, Copy)]
struct Column {
    tag: u8,
    rival: u8,
    family: u8,
    /// The word if it is very common, or else its cluster.
    lexeme: u16,
    look: u8,
    /// The last word of the first simple noun phrase, or the main verb, that starts at it or after its preposition.
    phrase_head: u32,
    /// The first three landmarks after it.
    ahead: [u8; 3],
    /// How many brackets and quotations are open before it, and how many commas have come.
    nesting: i8,
    commas: u8,
}

const BEYOND: Column = Column {
    tag: TAGS as u8 - 1,
    rival: TAGS as u8 - 1,
    family: 0,
    lexeme: 0,
    look: 0,
    phrase_head: NONE,
    ahead: [0; 3],
    nesting: 0,
    commas: 0,
};

/// 1 for nouns, 2 for verbs, 3 for adjectives, 4 for adverbs, 5 for names, 6 for numbers, and otherwise 0.
pub fn family(tag: Tag) -> u8 {
    match tag {
        _ if tag.is_common_noun() => 1,
        _ if tag.is_verb() => 2,
        _ if tag.is_adjective() => 3,
        _ if tag.is_adverb() => 4,
        _ if tag.is_noun() => 5,
        Tag::Number => 6,
        _ => 0,
    }
}

/// What a cluster is stored under.
pub fn cluster_key(clues: &Clues, tag: Tag) -> u64 {
    hash::mix(clues.stem, family(tag).into())
}

/// The tags that tell a clause from a list or an aside.
fn landmark(tag: Tag) -> u8 {
    match tag {
        _ if tag.is_finite() => 1,
        Tag::Comma => 2,
        Tag::Conjunction => 3,
        _ if tag.is_interrogative() => 4,
        Tag::Stop | Tag::Colon | Tag::CloseBracket => 5,
        Tag::Possessive => 6,
        _ if tag.is_verb() => 7,
        Tag::Pronoun | Tag::Existential => 8,
        _ => 0,
    }
}

pub struct Input(Vec<Column>);

impl Input {
    pub fn new(clusters: Index, clues: &[Clues], tags: &[Tagged]) -> Self {
        let (mut nesting, mut commas) = (0i8, 0u8);
        let column = |(clues, &Tagged { tag, rival }): (&Clues, &Tagged)| {
            let lexeme = match usize::from(clues.word) {
                1..GIST_WORDS => clues.word,
                _ => GIST_WORDS as u16 + clusters.number(cluster_key(clues, tag)),
            };
            let rival = rival.map_or(BEYOND.rival, |rival| rival as u8);
            nesting = nesting.wrapping_add(matches!(tag, Tag::OpenBracket | Tag::OpenQuote).into());
            let column = Column {
                tag: tag as u8,
                rival,
                family: family(tag),
                lexeme,
                look: clues.look,
                nesting,
                commas,
                ..BEYOND
            };
            nesting = nesting.wrapping_sub(matches!(tag, Tag::CloseBracket | Tag::CloseQuote).into());
            commas = commas.wrapping_add(matches!(tag, Tag::Comma | Tag::Colon).into());
            column
        };
        let mut columns: Vec<Column> = clues.iter().zip(tags).map(column).collect();
        let (mut ahead, mut after, mut phrase_head) = ([0; 3], Tag::Stop, NONE);
        for (index, (column, &Tagged { tag, .. })) in columns.iter_mut().zip(tags).enumerate().rev() {
            let goes_on = match tag {
                _ if tag.is_noun() => after.is_noun() || matches!(after, Tag::Hyphen | Tag::Possessive),
                _ if tag.is_verb() => after.is_verb() && after != Tag::Modal,
                Tag::Pronoun | Tag::Existential => false,
                Tag::Number | Tag::Determiner => !after.is_punctuation() && after != Tag::Preposition,
                _ if tag.is_adjective() => after.is_noun() || after.is_adjective() || after == Tag::Hyphen,
                _ => tag != Tag::Stop,
            };
            phrase_head = if goes_on { phrase_head } else { index as u32 };
            (column.ahead, column.phrase_head, after) = (ahead, phrase_head, tag);
            if let kind @ 1.. = landmark(tag) {
                ahead = [kind, ahead[0], ahead[1]];
            }
        }
        Self(columns)
    }

    #[inline]
    fn at(&self, token: u32) -> &Column {
        self.0.get(token as usize).unwrap_or(&BEYOND)
    }

    /// The rows for the next move.
    #[inline]
    pub fn features(&self, state: &State) -> [u16; FEATURES] {
        let ([top, second, third], next, unread) =
            ([0, 1, 2].map(|depth| state.stacked(depth)), state.next, state.unread);
        let (top_item, next_item) = (state.item(top), state.item(next));
        let tag = |token: u32| (self.at(token).tag.into(), TAGS);
        let rival = |token: u32| (self.at(token).rival.into(), TAGS);
        let lexeme = |token: u32| (self.at(token).lexeme.into(), LEXEMES);
        let function_word = |token: u32| (self.at(token).lexeme.into(), 128);
        let relation = |token: u32| (state.item(token).relation as usize, RELATIONS);
        let dependents = |token: u32| (kinds_of_dependent(state.item(token).dependents), 64);
        let ahead = self.at(next).ahead.map(usize::from);
        let coming = self.at(unread).phrase_head;
        let find = |test: &dyn Fn(u32) -> bool| state.stack.iter().rev().take(REACH).position(|&token| test(token));
        let is_predicate = |token| self.at(token).family == 2 || state.item(token).dependents & COPULA != 0;
        let predicate_depth = find(&is_predicate);
        let predicate = predicate_depth.map_or(NONE, |depth| state.stacked(depth));
        let twin = state.stack.iter().rev().skip(1).take(REACH).position(|&own| self.at(own).tag == self.at(next).tag);
        let waiting_depth = find(&|token| state.item(token).head == NONE);
        let waiting = waiting_depth.map_or(NONE, |depth| state.stacked(depth));
        let is_bottom = waiting_depth.is_some_and(|depth| depth + 1 == state.stack.len());
        let nesting = self.at(next).nesting.wrapping_sub(self.at(top).nesting).signum() + 1;
        let commas = self.at(next).commas.wrapping_sub(self.at(top).commas).min(2);
        rows([
            lexeme(top),
            lexeme(next),
            lexeme(unread),
            lexeme(second),
            function_word(top_item.marker),
            function_word(next_item.marker),
            function_word(unread + 1),
            function_word(next_item.left),
            tag(top),
            tag(second),
            tag(third),
            tag(next),
            tag(unread),
            tag(unread + 1),
            tag(unread + 2),
            tag(next.wrapping_sub(1)),
            tag(top.wrapping_sub(1)),
            tag(top_item.left),
            tag(top_item.right),
            tag(coming),
            tag(coming.saturating_add(1)),
            tag(predicate),
            tag(waiting),
            rival(top),
            rival(next),
            rival(unread),
            relation(top),
            relation(second),
            relation(top_item.left),
            relation(state.item(top_item.left).inner),
            relation(top_item.right),
            relation(next_item.left),
            relation(state.item(next_item.left).inner),
            relation(predicate),
            relation(state.item(waiting).left),
            dependents(top),
            dependents(next),
            dependents(predicate),
            (ahead[0] * LANDMARKS + ahead[1], LANDMARKS * LANDMARKS),
            (ahead[2], LANDMARKS),
            ((next - top).min(64).pow(2).ilog2() as usize, 13),
            (predicate_depth.unwrap_or(REACH), REACH + 1),
            (twin.unwrap_or(REACH), REACH + 1),
            (2 * waiting_depth.unwrap_or(REACH) + usize::from(is_bottom), 2 * REACH + 2),
            (3 * nesting as usize + usize::from(commas), 9),
            (self.at(top).look.into(), 64),
            (self.at(next).look.into(), 64),
            (usize::from(self.at(top).lexeme == self.at(next).lexeme) + 2 * usize::from(unread > next + 1), 4),
        ])
    }
}

const fn bits(relations: &[Relation]) -> u64 {
    match relations {
        [first, rest @ ..] => 1 << *first as u8 | bits(rest),
        [] => 0,
    }
}

const COPULA: u64 = bits(&[Relation::Copula]);

/// Six bits that say what a word has got.
#[inline]
fn kinds_of_dependent(dependents: u64) -> usize {
    use Relation::*;
    const KINDS: [u64; 6] = [
        bits(&[Subject, PassiveSubject, ClausalSubject, Expletive]),
        bits(&[Object, ClausalComplement, OpenComplement, Determiner, Possessor]),
        bits(&[Auxiliary, PassiveAuxiliary, Copula]),
        bits(&[Marker, Case]),
        bits(&[Coordinator]),
        bits(&[Conjunct, Apposition, Parataxis]),
    ];
    KINDS.iter().fold(0, |found, kind| 2 * found + usize::from(dependents & kind != 0))
}
