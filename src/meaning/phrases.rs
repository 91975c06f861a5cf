//! Finds the dictionary's phrases in a sentence, and judges whether they are meant: "put it off", but not "put it off
//! the road".

use super::headwords::{POSSESSIVE, REFLEXIVE};
use super::weights::phrase_slot as slot;
use super::{Context, MeaningSource, PartOfSpeech, Place, Reading, Sense};
use crate::annotate::{Category, Relation, Tag};
use crate::hash::{self, mix};

/// The most tokens that may part a phrase.
const MAX_GAP: usize = 4;

/// Tokens that spell a headword.
#[derive(Clone)]
pub struct Match {
    pub place: Place,
    pub headword: u32,
    /// The last token that is an inflection of the headword's.
    inflected: Option<usize>,
}

impl Match {
    pub fn reading(&self) -> Reading {
        Reading { headword: self.headword, is_inflected: self.inflected.is_some(), affix: None }
    }

    /// Only a verb is parted or inflects its first word, and only a noun or a hyphenated verb inflects its last.
    pub fn allows(&self, context: &Context, sense: Sense) -> bool {
        let is_verb = sense.part_of_speech == PartOfSpeech::Verb;
        (is_verb || self.place.gap.is_empty())
            && (sense.level.is_some() || context.is_name(&self.place))
            && match self.inflected {
                None => true,
                Some(token) if is_verb => token == self.place.tokens.start || self.is_compound(context),
                Some(token) => {
                    sense.part_of_speech == PartOfSpeech::Noun
                        && !context.tags[token].is_finite()
                        && context.key(token).ends_with(['s', 'n', 'a'])
                }
            }
    }

    /// Whether hyphens make it one written word.
    pub fn is_compound(&self, context: &Context) -> bool {
        self.place.gap.is_empty() && self.place.tokens.clone().skip(1).step_by(2).all(|place| context.is_joint(place))
    }

    /// Whether an adverb's last word only describes the noun after it, as in "in short stories".
    pub fn ends_in_modifier(&self, context: &Context, sense: Sense) -> bool {
        let last = context.view.token(self.place.tokens.end - 1);
        sense.part_of_speech == PartOfSpeech::Adverb
            && !self.is_compound(context)
            && last.next().is_some_and(|next| next.tag().is_noun() || next.tag().is_adjective())
            && matches!(last.relation(), Relation::Adjective | Relation::Compound | Relation::Determiner)
    }

    /// Its commonest sense that fits its first word's tag, or else its commonest.
    pub fn sense(&self, context: &Context) -> Option<usize> {
        let dictionary = context.dictionary;
        let is_verb = context.tags[self.place.tokens.start].is_verb();
        let allowed = dictionary.senses_of(self.headword).filter(|&id| self.allows(context, dictionary.senses[id]));
        allowed.min_by_key(|&id| (dictionary.senses[id].part_of_speech == PartOfSpeech::Verb) != is_verb)
    }

    /// `sense` is [`Self::sense`].
    pub fn features(&self, context: &Context, sense: usize) -> [u32; 28] {
        let (dictionary, Place { tokens, gap }) = (context.dictionary, &self.place);
        let (first, last) = (tokens.start, tokens.end - 1);
        let keys = || dictionary.senses_of(self.headword).flat_map(|sense| &dictionary.keys[dictionary.keys_of(sense)]);
        let count: u32 = keys().map(|key| u32::from(key.count)).sum();
        let frames = keys().fold(0, |frames, key| frames | key.frames);
        let Sense { part_of_speech, level, source, .. } = dictionary.senses[sense];
        let part = part_of_speech as u64;
        let kind = part << 1 | u64::from(source == MeaningSource::Entry);
        let length = self.place.members().count().min(4) as u64;
        // How the phrase ends tells a phrasal verb from a prepositional one and from an idiom.
        let shape = (part << 3 | length) << 8 | context.tag_code(last);
        let is_parted = u64::from(!gap.is_empty());
        let phrase = hash::word(dictionary.headword(self.headword));
        let is_name = |place: usize| u64::from(context.categories[place] == Category::Name);
        let gap_ends =
            if gap.is_empty() { 0 } else { context.tag_code(gap.start) << 8 | context.tag_code(gap.end - 1) };
        // Parsing takes time, so only a verb's phrase asks for it.
        let [verb, end] = [first, last].map(|place| context.view.token(place));
        let (link, object, noun_kind) = if part_of_speech == PartOfSpeech::Verb {
            // The noun after a preposition tells "run into the house" from "run into trouble".
            let noun = end.head().filter(|_| end.relation() == Relation::Case).map(|noun| noun.index);
            let hangs_on_verb = end.head().is_some_and(|head| head.index == first);
            (
                ((end.relation() as u64 + 1) << 1) | u64::from(hangs_on_verb),
                verb.child(Relation::Object).map_or(0, |object| context.kind_of_thing(object.index)),
                noun.map_or(0, |noun| context.kind_of_thing(noun)),
            )
        } else {
            (0, 0, 0)
        };
        let has_object = u64::from(object > 0);
        let is_function_word = |&place: &usize| place < context.tokens.len() && context.word(place).stop;
        let next =
            Some(last + 1).filter(is_function_word).map_or(context.tag_code(last + 1), |next| context.word_hash(next));
        let field = dictionary.keys[dictionary.keys_of(sense).start].field;
        let senses = dictionary.senses_of(self.headword).len().min(4) as u64;
        let ending = if context.word(last).stop { context.word_hash(last) } else { 0 };
        [
            slot(20, kind, length),
            slot(21, kind, (count + 1).ilog2().min(5).into()),
            slot(22, kind, level.map_or(0, |level| level as u64)),
            slot(23, u64::from(level.is_none()), is_name(first) << 1 | is_name(last)),
            slot(24, part, context.tag_code(first)),
            slot(25, shape, gap.len() as u64),
            slot(26, shape << 1 | is_parted, context.tag_code(last + 1)),
            slot(27, part, gap_ends),
            slot(28, part << 1 | is_parted, ending),
            slot(29, part, context.tag_code(first.wrapping_sub(1))),
            slot(30, u64::from(frames & 3) << 1 | is_parted, context.tag_code(last + 1)),
            slot(34, link, is_parted),
            slot(35, link, kind << 3 | length),
            slot(36, u64::from(frames & 3) << 1 | has_object, link),
            slot(37, phrase, link),
            own_slot(phrase),
            slot(39, context.word_hash(last), link),
            slot(40, part, context.form(first).lemma()),
            slot(41, part << 3 | senses, level.map_or(0, |level| level as u64)),
            slot(42, part, noun_kind),
            slot(43, phrase, has_object),
            slot(44, context.word_hash(last), next),
            slot(45, context.word_hash(last), object),
            slot(46, context.form(first).lemma(), part << 1 | has_object),
            slot(47, field.into(), context.tag_code(last)),
            slot(31, phrase, is_parted),
            slot(32, phrase, context.tag_code(last + 1)),
            slot(33, u64::from(context.word(first).stop) << 1 | u64::from(ending == 0), part << 1 | is_parted),
        ]
    }

    /// How likely it is that the phrase is meant.
    pub fn probability(&self, context: &Context, sense: usize) -> f32 {
        1.0 / (1.0 + libm::expf(-context.dictionary.weights.of_slots(&self.features(context, sense))))
    }
}

/// The feature that every match of a phrase has, by the hash of its headword.
pub fn own_slot(phrase: u64) -> u32 {
    slot(38, phrase, 0)
}

/// Every phrase that starts at a token.
pub fn matches(context: &Context, start: usize) -> Vec<Match> {
    let (mut found, form) = (Vec::new(), context.form(start));
    if form.starts_phrase && !context.is_joint(start.wrapping_sub(1)) {
        for (which, &path) in form.hashes.iter().enumerate().filter(|&(_, &path)| path != 0) {
            let place = Place::of(start..start + 1);
            follow(context, path, Match { place, headword: 0, inflected: (which > 0).then_some(start) }, &mut found);
        }
    }
    found
}

/// Goes on from the tokens of `so_far`, which spell `path`.
fn follow(context: &Context, path: u64, so_far: Match, found: &mut Vec<Match>) {
    let (node, tokens) = (context.dictionary.headwords.node(path), &so_far.place.tokens);
    if let Some(headword) = node.headword.filter(|_| tokens.len() > 1 && !context.is_joint(tokens.end)) {
        found.push(Match { headword, ..so_far.clone() });
    }
    if !node.continues {
        return;
    }
    let mut step = |token: usize, gap: std::ops::Range<usize>| {
        let stand_in = match context.tags[token] {
            Tag::PossessivePronoun => hash::word(POSSESSIVE),
            Tag::Pronoun if ["self", "selves"].iter().any(|end| context.key(token).ends_with(end)) => {
                hash::word(REFLEXIVE)
            }
            _ => 0,
        };
        let (own, lemma) = (context.form(token).hashes[0], context.form(token).lemma());
        let lemma = if so_far.inflected.is_none() && lemma != own { lemma } else { 0 };
        for (word, inflected) in [(own, so_far.inflected), (stand_in, so_far.inflected), (lemma, Some(token))] {
            if word != 0 {
                let place = Place { tokens: tokens.start..token + 1, gap: gap.clone() };
                follow(context, mix(path, word), Match { place, headword: 0, inflected }, found);
            }
        }
    };
    if tokens.end < context.tokens.len() {
        step(tokens.end, so_far.place.gap.clone());
    }
    if context.is_joint(tokens.end) {
        // "Real-estate prices" has the headword "real estate".
        step(tokens.end + 1, so_far.place.gap.clone());
    } else if so_far.place.gap.is_empty() && context.tags[tokens.start].is_verb() {
        let fills_gap = |&token: &usize| can_part(context.tags[token]);
        for last in (tokens.end..context.tokens.len() - 1).take(MAX_GAP).take_while(fills_gap) {
            step(last + 1, tokens.end..last + 1);
        }
    }
}

/// An object or an adverb can part a phrase.
fn can_part(tag: Tag) -> bool {
    use Tag::*;
    tag.is_noun()
        || tag.is_adjective()
        || tag.is_adverb()
        || matches!(tag, Pronoun | PossessivePronoun | Determiner | Predeterminer | Number | Possessive | Currency)
}
