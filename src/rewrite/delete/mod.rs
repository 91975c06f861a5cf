//! Leaves out of a summary's sentence the phrases that a person's summary would leave out.

mod edges;
mod inner;

use super::capital;
use super::check::reports;
use super::draft::{insert, touches};
use crate::annotate::{Annotated, Relation, SentenceView, Stretch, TokenView};
use crate::easiness::difficulty_for;
use crate::lexicon::Learner;
use crate::text::{Class, Edit, EditKind, Shape, Span};

const FEWEST_DELETED: u32 = 2;
const FEWEST_LEFT: u32 = 8;
/// Every choice among them is weighed.
const MOST_PHRASES: usize = 8;
/// Of a sentence's worth to a summary.
const MOST_DELETED: f32 = 0.65;
/// What is gained, in words of the sentence's own worth, when a hard word goes, and when a word too many does.
const HARD_WORD: f32 = 0.5;
const EXTRA_WORD: f32 = 2.0;

/// What the words of one sentence are worth to a summary, in the source or in a rewording.
#[derive(Clone, Copy)]
pub struct Worth<'a> {
    original: SentenceView<'a>,
    /// By the source's stem, the chance that a person's summary has it.
    stem_chances: &'a [f32],
    learner: &'a Learner,
    total: f32,
}

/// What deleting some phrases would take away.
#[derive(Clone, Copy, Default)]
struct Loss {
    /// A bit for each token.
    tokens: u128,
    words: u32,
    hard_words: u32,
    share: f32,
}

impl<'a> Worth<'a> {
    pub fn new(original: SentenceView<'a>, stem_chances: &'a [f32], learner: &'a Learner) -> Self {
        let worth = Self { original, stem_chances, learner, total: 1.0 };
        Self {
            total: original.tokens().map(|token| worth.share_of(token)).sum::<f32>().max(f32::MIN_POSITIVE),
            ..worth
        }
    }

    fn share_of(&self, token: TokenView) -> f32 {
        let source: &Annotated = self.original.text;
        let word = source.vocabulary.find(token.key()).map(|word| &source.vocabulary.words()[word as usize]);
        word.filter(|word| !word.stop).map_or(0.0, |word| self.stem_chances[word.stem as usize] / self.total)
    }

    pub fn share_deleted(&self, edits: &[Edit]) -> f32 {
        let is_deleted = |token: &TokenView| {
            edits.chunks(1).any(|edit| edit[0].kind == EditKind::Delete && touches(edit, token.token().span))
        };
        self.original.tokens().filter(is_deleted).map(|token| self.share_of(token)).sum()
    }

    fn loss(&self, phrase: Stretch) -> Loss {
        let is_hard = |token| difficulty_for(self.learner, token).is_some_and(|own| own >= self.learner.level.limit());
        Loss {
            tokens: (1 << phrase.end) - (1 << phrase.start),
            words: phrase.count(&|token| (token.has(Shape::SPACED) || token.index == 0) && !token.is("—")) as u32,
            hard_words: phrase.tokens().filter(|&token| is_hard(token)).count() as u32,
            share: phrase.tokens().map(|token| self.share_of(token)).sum(),
        }
    }

    /// The edits that leave out the phrases of `part` which, word for word, are worth less than the rest. They count as
    /// worth less still for as long as it has more than `most_words`. `made` are the sentence's edits so far.
    pub fn deletions(&self, part: SentenceView, most_words: u32, made: &[Edit]) -> Vec<Edit> {
        let phrases = optional_phrases(part);
        if phrases.is_empty() {
            return Vec::new();
        }
        let losses: Vec<Loss> = phrases.iter().map(|&phrase| self.loss(phrase)).collect();
        let allowance = MOST_DELETED - self.share_deleted(made);
        let gain = |choice: &usize| {
            let mut chosen = losses.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
            let Loss { words, hard_words, share, .. } =
                chosen.try_fold(Loss::default(), |all, (_, own)| all.plus(own))?;
            let too_many = words.min(part.words().saturating_sub(most_words));
            let saved = words as f32 + HARD_WORD * hard_words as f32 + EXTRA_WORD * too_many as f32;
            let is_allowed = words >= FEWEST_DELETED && words + FEWEST_LEFT <= part.words() && share <= allowance;
            Some(saved - share * self.original.words() as f32).filter(|&gain| is_allowed && gain >= 0.0)
        };
        let choices = (1..1 << phrases.len()).filter_map(|choice| Some((gain(&choice)?, choice)));
        let best = choices.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, choice)| choice);
        let mut edits = Vec::new();
        for (_, &phrase) in phrases.iter().enumerate().filter(|(place, _)| best >> place & 1 == 1) {
            let own = deletion(phrase).filter(|own| !own.iter().any(|edit| touches(&edits, edit.span())));
            own.into_iter().flatten().for_each(|edit| _ = insert(&mut edits, edit));
        }
        edits
    }
}

impl Loss {
    /// `None` if the two share a token.
    fn plus(self, other: &Self) -> Option<Self> {
        (self.tokens & other.tokens == 0).then_some(Self {
            tokens: self.tokens | other.tokens,
            words: self.words + other.words,
            hard_words: self.hard_words + other.hard_words,
            share: self.share + other.share,
        })
    }
}

/// It takes the space before the phrase along, or at a sentence's start the one after it.
fn deletion(phrase: Stretch) -> Option<Vec<Edit>> {
    if let Some(before) = phrase.first()?.previous() {
        return Some(vec![Edit::new(Span { start: before.token().span.end, ..phrase.span() }, "")]);
    }
    let next = phrase.last()?.next()?;
    let deletion = Edit::new(Span { end: next.token().span.start, ..phrase.span() }, "");
    Some([deletion].into_iter().chain(capital(next)?).collect())
}

/// None denies, doubts, limits or quotes anything, or says who holds it to be so.
fn optional_phrases(sentence: SentenceView) -> Vec<Stretch> {
    let qualifies = |phrase: &Stretch| {
        // What a relative clause reports goes with it.
        let is_relative =
            phrase.tokens().take(3).any(|token| token.is_among("who which where")) && phrase.pauses().len() < 2;
        let gives_source =
            |token: TokenView| reports(token) && (!is_relative || token.is_among("said says say according"));
        phrase.has(Class::NEGATION | Class::HEDGE | Class::CONDITIONAL)
            || phrase.any(&gives_source)
            || phrase.any(&|token| {
                token.is_among("but though although however yet least only except exception apart compared than until seems seemed")
                    || token.has(Shape::QUOTED)
            })
    };
    // "The U.S. after ..." would end in two full stops.
    let ends_twice = |phrase: &Stretch| {
        let before = phrase.first().and_then(TokenView::previous);
        before.is_some_and(|before| before.key().ends_with('.')) && phrase.end + 1 >= sentence.tokens().len()
    };
    // With no other noun before it, a later "it" must stand for something in the phrase.
    let is_pointed_at = |phrase: &Stretch| {
        let is_thing = |token: TokenView| token.tag().is_common_noun() && !token.is_name();
        let mut outside = sentence.tokens().filter(|token| !phrase.holds(token.index));
        let first = outside.find(|&token| is_thing(token) || token.is_among("it its them"));
        phrase.any(&is_thing)
            && first.is_some_and(|first| {
                first.index >= phrase.end && !is_thing(first) && first.relation() != Relation::Subject
            })
    };
    // Without its own date, the rest would seem to happen at the other time.
    let corrects_time = |phrase: &Stretch| {
        let is_time = |token: TokenView| !phrase.holds(token.index) && token.is_in(Class::TIME | Class::CALENDAR);
        phrase.has(Class::CALENDAR) && sentence.whole().any(&is_time)
    };
    let introduces = |phrase: &Stretch| {
        let rest = sentence.stretch(phrase.end..sentence.tokens().len());
        phrase.any(&|name| {
            name.is_name() && !name.word().stop && rest.any(&|later| later.word().stem == name.word().stem)
        })
    };
    // A source that follows may be that of this clause alone.
    let has_source = |phrase: &Stretch| {
        phrase.tensed_verbs() > 0 && sentence.get(phrase.end + 1).is_some_and(|next| next.is("according"))
    };
    let is_needed = |phrase: &Stretch| {
        qualifies(phrase) || has_source(phrase) || introduces(phrase) || is_pointed_at(phrase) || corrects_time(phrase)
    };
    let mut phrases: Vec<Stretch> = Vec::new();
    for phrase in inner::phrases(sentence).into_iter().chain(edges::phrases(sentence)) {
        let is_known = phrases.iter().any(|other| (other.start, other.end) == (phrase.start, phrase.end));
        let fits_mask = phrase.end < u128::BITS as usize;
        if phrases.len() < MOST_PHRASES && fits_mask && !is_known && !is_needed(&phrase) && !ends_twice(&phrase) {
            phrases.push(phrase);
        }
    }
    phrases
}
