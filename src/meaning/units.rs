//! Cuts a sentence into the words and phrases that get a meaning each.

use super::derivation::derivations;
use super::phrases::{self, Match};
use super::senses::{Choice, Possibility, choose, possibilities};
use super::{Context, Form, MeaningSource, PartOfSpeech, Reading, Sense};
use crate::annotate::{Category, Relation, Tag};
use crate::lexicon::Level;
use crate::text::Shape;
use std::ops::Range;

/// How likely a phrase must be, and from where it is fully believed. The corpora mark only the least literal of the
/// phrases that help a learner.
const LIKELY_VERB: [f32; 2] = [0.14, 0.48];
const LIKELY_ENTRY: [f32; 2] = [0.12, 0.4];
const LIKELY_OTHER: [f32; 2] = [0.5, 1.0];

/// In tokens. Hardly any phrase has a content word further from its start.
const PHRASE_REACH: usize = 5;

/// The tokens of a word or phrase: a run, less any gap in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub tokens: Range<usize>,
    pub gap: Range<usize>,
}

impl Place {
    pub fn of(tokens: Range<usize>) -> Self {
        Self { tokens, gap: 0..0 }
    }

    pub fn members(&self) -> impl Iterator<Item = usize> + Clone {
        self.tokens.clone().filter(|token| !self.gap.contains(token))
    }
}

pub struct Unit {
    pub place: Place,
    /// `None` if the dictionary has nothing that fits.
    pub choice: Option<Choice>,
    /// `None` for a name.
    pub level: Option<Level>,
}

impl From<Tag> for PartOfSpeech {
    fn from(tag: Tag) -> Self {
        match tag {
            _ if tag.is_noun() => Self::Noun,
            _ if tag.is_verb() => Self::Verb,
            _ if tag.is_adjective() => Self::Adjective,
            _ if tag.is_adverb() => Self::Adverb,
            _ => Self::Other,
        }
    }
}

impl Context<'_> {
    /// The sentence's words and phrases in order, or only those above a level.
    pub fn units(&self, above: Option<Level>) -> Vec<Unit> {
        self.units_at(above, &|_| true)
    }

    /// The same, but it may leave out those that start at no wanted token.
    pub fn units_at(&self, above: Option<Level>, is_wanted: &dyn Fn(usize) -> bool) -> Vec<Unit> {
        let (mut units, mut is_taken) = (Vec::new(), vec![false; self.tokens.len()]);
        for start in 0..self.tokens.len() {
            let may_take_wanted = (start..self.tokens.len()).take(PHRASE_REACH).any(is_wanted);
            if is_taken[start] || !may_take_wanted || self.categories[start] == Category::Figure {
                continue;
            }
            let single = || is_wanted(start).then(|| self.single(start, above))?;
            let unit = self.phrase(start, &is_taken).or_else(|| self.closed_up(start)).or_else(single);
            let Some(unit) = unit else { continue };
            unit.place.members().for_each(|member| is_taken[member] = true);
            if above.is_none() || unit.level > above {
                units.push(unit);
            }
        }
        units
    }

    pub fn is_name(&self, place: &Place) -> bool {
        let is_name = |member: usize| self.categories[member] == Category::Name;
        place.members().any(is_name) && place.members().all(|member| is_name(member) || self.word(member).stop)
    }

    /// The level of its hardest word in the lexicon; `None` for a name.
    fn usual_level(&self, place: &Place) -> Option<Level> {
        if self.is_name(place) {
            return None;
        }
        let difficulties = place.members().filter_map(|member| self.categories[member].difficulty());
        Some(difficulties.map(Level::nearest).max().unwrap_or(Level::A1))
    }

    fn unit(&self, place: Place, possibilities: Vec<Possibility>, belief: f32) -> Unit {
        let choice = choose(self, &place, possibilities);
        let own = choice.filter(|choice| choice.candidate.reading.affix.is_none()).and_then(|choice| {
            let sense = self.dictionary.senses[choice.candidate.sense];
            Some((choice, sense.level.filter(|_| sense.source == MeaningSource::Entry || place.tokens.len() > 1)?))
        });
        // Nothing here tells a function word's senses apart well, and an opening "Frank" may be a name.
        let first = self.view.token(place.tokens.start);
        let is_unsure = first.word().stop || first.has(Shape::CAPITAL) && first.word().entry.is_name();
        let level = self.usual_level(&place).map(|usual| match own {
            Some((_, own)) if place.tokens.len() == 1 && is_unsure => own.min(usual),
            Some((choice, own)) => choice.level(own, usual, belief),
            None => usual,
        });
        Unit { place, choice, level }
    }

    /// The longest likely phrase that starts at a token.
    fn phrase(&self, start: usize, is_taken: &[bool]) -> Option<Unit> {
        let judge = |found: Match| {
            let id = found.sense(self).filter(|_| found.place.members().all(|member| !is_taken[member]))?;
            let sense = self.dictionary.senses[id];
            let is_as_written = found.is_compound(self) && self.dictionary.headword(found.headword).contains('-');
            let probability = if is_as_written { 1.0 } else { found.probability(self, id) };
            let [needed, enough] = match sense {
                Sense { source: MeaningSource::Entry, part_of_speech: PartOfSpeech::Verb, .. } => LIKELY_VERB,
                Sense { source: MeaningSource::Entry, .. } => LIKELY_ENTRY,
                _ => LIKELY_OTHER,
            };
            // With no noun after it, the "off" of "put the trip off until May" can only belong to the verb.
            let ends_clause = |next: &Tag| next.is_punctuation() || matches!(next, Tag::Preposition | Tag::Conjunction);
            let is_plainly_parted =
                !found.place.gap.is_empty() && self.tags.get(found.place.tokens.end).is_some_and(ends_clause);
            let belief = if is_plainly_parted { 1.0 } else { probability / enough };
            (probability >= needed && !found.ends_in_modifier(self, sense)).then_some((found, belief))
        };
        let rank = |(found, belief): &(Match, f32)| (found.place.members().count(), (1000.0 * belief) as u32);
        let (found, belief) = phrases::matches(self, start).into_iter().filter_map(judge).max_by_key(rank)?;
        Some(self.unit(found.place.clone(), self.phrase_senses(&found), belief.min(1.0)))
    }

    pub fn phrase_senses(&self, found: &Match) -> Vec<Possibility> {
        possibilities(self, [found.reading()], |_, sense| found.allows(self, sense))
    }

    /// Two hyphenated words that the dictionary has as one, or as a root with an affix: "e-mail", "non-toxic".
    fn closed_up(&self, start: usize) -> Option<Unit> {
        if !self.is_joint(start + 1) || self.is_joint(start + 3) {
            return None;
        }
        let readings = self.readings_of(&[self.key(start), self.key(start + 2)].concat());
        let senses = possibilities(self, readings, |_, sense| sense.level.is_some());
        (!senses.is_empty()).then(|| self.unit(Place::of(start..start + 3), senses, 1.0))
    }

    /// The headwords that a word may be a form of, or else those that it may be derived from.
    pub fn readings_of(&self, key: &str) -> Vec<Reading> {
        let lexicon = self.corpus.vocabulary.lexicon;
        let form = Form::of_key(self.dictionary, lexicon, key);
        if form.hardest.is_some() { form.readings().collect() } else { derivations(self.dictionary, lexicon, key) }
    }

    fn single(&self, token: usize, above: Option<Level>) -> Option<Unit> {
        let usual = match self.categories[token] {
            Category::Other | Category::Figure => return None,
            role => role.difficulty().map(Level::nearest),
        };
        let hardest = if self.word(token).stop {
            usual
        } else {
            usual.map(|usual| self.form(token).hardest.map_or(usual, |hardest| hardest.max(usual)))
        };
        let is_negated = self.word_hash(token + 1) == crate::hash::word("n't");
        if above.is_some() && hardest <= above {
            return is_negated.then(|| Unit { place: Place::of(token..token + 2), choice: None, level: usual });
        }
        let unit = self.unit(Place::of(token..token + 1), self.word_senses(token), 1.0);
        Some(Unit { place: Place::of(token..token + 1 + usize::from(is_negated)), ..unit })
    }

    /// The senses that a lone word may have here.
    pub fn word_senses(&self, token: usize) -> Vec<Possibility> {
        let (tag, is_name) = (self.tags[token], self.categories[token] == Category::Name);
        let (view, is_function_word) = (self.view.token(token), self.word(token).stop);
        let is_grammar = PartOfSpeech::from(tag) == PartOfSpeech::Other
            || tag == Tag::Modal
            || is_function_word
                && tag.is_verb()
                && matches!(view.relation(), Relation::Auxiliary | Relation::PassiveAuxiliary);
        let mut readings: Vec<Reading> = self.form(token).readings().collect();
        if is_function_word && tag.is_verb() {
            // "Is", "'ll" and the "wo" of "won't" are no other words' forms.
            let headword = self.dictionary.headwords.find(&view.lemma());
            let is_inflected = !matches!(tag, Tag::Verb | Tag::Present | Tag::Modal);
            readings = headword.map(|headword| Reading { headword, is_inflected, affix: None }).into_iter().collect();
        } else if self.form(token).hardest.is_none() && !is_name {
            readings = derivations(self.dictionary, self.corpus.vocabulary.lexicon, self.key(token));
        }
        let with = |allows: &dyn Fn(Sense) -> bool| {
            possibilities(self, readings.iter().copied(), |_, sense| {
                (is_name || sense.level.is_some()) && allows(sense)
            })
        };
        let is_other = |sense: Sense| sense.part_of_speech == PartOfSpeech::Other;
        // The "can" of "can go" is no tin.
        let suits_function_word = |sense: Sense| match tag {
            Tag::Modal => {
                sense.part_of_speech == PartOfSpeech::Verb
                    && sense.source == MeaningSource::Entry
                    && sense.level <= Some(Level::B1)
            }
            Tag::Determiner | Tag::Predeterminer => sense.part_of_speech == PartOfSpeech::Adjective,
            Tag::Particle => sense.part_of_speech == PartOfSpeech::Adverb,
            _ if tag.is_verb() && is_grammar => false,
            _ => {
                is_other(sense)
                    || !is_grammar
                    || sense.part_of_speech == PartOfSpeech::Adverb && sense.source == MeaningSource::Entry
            }
        };
        let likely = with(&|sense| is_other(sense) == is_grammar);
        if likely.is_empty() { with(&|sense| !is_function_word || suits_function_word(sense)) } else { likely }
    }
}
