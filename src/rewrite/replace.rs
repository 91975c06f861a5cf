//! Puts the dictionary's easier word in a hard one's place, where the sense is sure and the grammar around it holds.

use super::draft::insert;
use super::{Rewriter, capitalized};
use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView, indefinite_article, inflect};
use crate::hash;
use crate::lexicon::Level;
use crate::meaning::{MeaningSource, PartOfSpeech, Unit};
use crate::text::{Class, Edit, Shape, Span};

/// How likely the sense must be.
const SURE: f32 = 0.85;
/// A text is about a noun or an adjective that it uses so often, and about a verb that it uses twice as often.
const TERM_USES: u8 = 3;

/// These open a phrase of time or place, which no verb or noun selects.
const FREE_PREPOSITIONS: &str =
    "after before during until since while when because if although though despite throughout across within near";
/// The easy verbs that take each kind of complement.
const BEFORE_INFINITIVE: &str = "try start begin continue want promise choose refuse decide hope plan";
const BEFORE_CLAUSE: &str = "say show claim think believe admit understand remember suggest expect guess argue explain promise announce find complain whisper shout reply";
const BEFORE_GERUND: &str =
    "start begin stop continue avoid consider imagine remember suggest hate love enjoy involve mean";
const BEFORE_OBJECT_AND_INFINITIVE: &str = "force encourage allow ask order persuade beg use";

/// And those that need none.
const INTRANSITIVE: &str = "stop change start begin end shout scream cry die disappear follow laugh smile leave eat shake walk \
    move live help agree argue decrease increase vary pass jump look fall rise";

/// Adds to `edits` each replacement that overlaps none of them.
pub fn replace(rewriter: &Rewriter, sentence: SentenceView, edits: &mut Vec<Edit>) {
    let units = rewriter.contexts.borrow_mut().of(rewriter.dictionary, sentence).units(Some(rewriter.learner.level));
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
    let (dictionary, lexicon) = (rewriter.dictionary, sentence.text.vocabulary.lexicon);
    let choice = unit.choice.filter(|choice| choice.probability >= SURE && unit.place.gap.is_empty())?;
    let (reading, sense) = (choice.candidate.reading, dictionary.sense(choice.candidate.sense));
    let easier = dictionary.wording(choice.candidate.sense).easier;
    let (easier, change) = easier
        .split_once(" [")
        .map_or((easier, None), |(word, change)| (word, change.trim_end_matches(']').split_once('>')));
    if easier.is_empty()
        || sense.source != MeaningSource::Entry
        || reading.affix.is_some()
        || rewriter.learner.knows(|| dictionary.headword(reading.headword))
    {
        return None;
    }
    let mut old = sentence.stretch(unit.place.tokens.clone());
    let part = sense.part_of_speech;
    let head = if part == PartOfSpeech::Noun { old.last()? } else { old.first()? };
    let is_easier = easier.split(' ').all(|word| {
        Level::nearest(lexicon.get(hash::word(word)).difficulty()) <= rewriter.learner.level.max(Level::A2)
    }) && (old.words() > 1
        || easier.split(' ').all(|word| lexicon.get(hash::word(word)).zipf() > head.word().entry.zipf()));
    let is_repeated =
        sentence.tokens().any(|token| !token.word().stop && easier.split(' ').any(|word| shares_root(token, word)));
    let term_uses = if part == PartOfSpeech::Verb { 2 * TERM_USES } else { TERM_USES };
    let is_term =
        part <= PartOfSpeech::Adjective && old.words() == 1 && rewriter.uses[head.word().stem as usize] >= term_uses;
    if !is_easier
        || is_repeated
        || is_term
        || !is_free(old)
        || part <= PartOfSpeech::Adjective && PartOfSpeech::from(head.tag()) != part && old.words() == 1
    {
        return None;
    }
    let mut ending = "";
    if let Some((from, to)) = change {
        old.end = old.last()?.next().filter(|next| next.is(from))?.index + 1;
        ending = to;
    }
    let new = match part {
        PartOfSpeech::Verb => verb(old, easier, change.is_some(), reading.is_inflected)?,
        PartOfSpeech::Noun => noun(old, head, easier, reading.is_inflected)?,
        PartOfSpeech::Adjective => fits_as_adjective(old, easier, change.is_some())
            .then(|| easier.to_owned())
            .filter(|_| !reading.is_inflected)?,
        PartOfSpeech::Adverb => fits_as_adverb(old, easier).then(|| easier.to_owned())?,
        PartOfSpeech::Other => easier.to_owned(),
    };
    with_article(old, [&new, " ", ending].concat().trim_end())
}

fn shares_root(token: TokenView, word: &str) -> bool {
    token.key().starts_with(word.trim_end_matches(['e', 'y'])) && (word.len() > 4 || token.lemma() == word)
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

/// Whether what follows a word may have been chosen by it, as "on" is by "depend".
fn may_be_selected(next: TokenView) -> bool {
    let is_link = next.is_in(Class::PREPOSITION)
        || matches!(next.tag(), Tag::Preposition | Tag::Particle | Tag::To)
        || next.tag().is_interrogative();
    let gives_time = next.is_among("in on at")
        && next.next().is_some_and(|object| {
            object.is_name() && next.is("in") || object.is_in(Class::CALENDAR) || object.tag() == Tag::Number
        });
    is_link && !next.is_among(FREE_PREPOSITIONS) && !gives_time
}

fn verb(old: Stretch, easier: &str, has_preposition: bool, is_inflected: bool) -> Option<String> {
    let (verb, next) = (old.first()?, old.last()?.next()?);
    let (lemma, rest) = easier.split_at(easier.find(' ').unwrap_or(easier.len()));
    let is_among = |verbs: &str| verbs.split(' ').any(|own| own == easier);
    let is_passive = verb.child(Relation::PassiveAuxiliary).is_some();
    let has_object = verb.child(Relation::Object).is_some() || old.words() > 1;
    let fits = if has_preposition {
        !next.is_in(Class::PUNCTUATION) && !is_passive
    } else if next.is("to") && next.next()?.tag() == Tag::Verb {
        is_among(if is_passive { BEFORE_OBJECT_AND_INFINITIVE } else { BEFORE_INFINITIVE })
    } else if next.is("that") || next.tag().is_interrogative() || verb.child(Relation::ClausalComplement).is_some() {
        is_among(BEFORE_CLAUSE) && !is_passive
    } else if easier == "say" {
        false
    } else if next.tag() == Tag::Gerund {
        is_among(BEFORE_GERUND)
    } else if verb.child(Relation::OpenComplement).is_some() {
        has_object && is_among(BEFORE_OBJECT_AND_INFINITIVE)
    } else if may_be_selected(next) {
        is_passive && next.is_among("by in")
    } else if !has_object && !is_passive {
        is_among(INTRANSITIVE) || !rest.is_empty() && matches!(lemma, "do" | "get" | "fall" | "rise" | "work")
    } else {
        // "Carry out it" is no English, and "deal with" needs its object.
        rest.is_empty()
            || next.tag() != Tag::Pronoun
                && !next.tag().is_adverb()
                && (has_object && !next.is_in(Class::PUNCTUATION) || is_passive)
    };
    let has_auxiliary = verb.children().any(|child| child.relation().is_auxiliary());
    let tag = match verb.tag() {
        // The tagger confuses the past with the participle, so the tree must bear it out.
        Tag::Past if has_auxiliary || verb.subject().is_none() => return None,
        Tag::Participle if !has_auxiliary && !next.is("by") => return None,
        Tag::Gerund if !has_object && !has_auxiliary => return None,
        tag => tag,
    };
    let is_modifier = matches!(verb.relation(), Relation::Adjective | Relation::Compound)
        || verb.previous().is_some_and(|before| before.is_in(Class::ARTICLE));
    let is_shared = next.is_among("and or")
        || verb.previous().is_some_and(|before| {
            before.is_among("and or") && before.previous().is_some_and(|other| other.tag().is_verb())
        });
    let has_voice = tag != Tag::Participle
        || !matches!(easier, "get" | "have" | "follow" | "allow")
        || !is_passive && has_auxiliary;
    let is_formed = tag.is_verb() && (matches!(tag, Tag::Verb | Tag::Present) != is_inflected);
    let form = inflect(verb.sentence.text.vocabulary.lexicon, lemma, tag)
        .filter(|_| fits && has_voice && is_formed && !is_modifier && !is_shared)?;
    Some(form + rest)
}

fn noun(old: Stretch, head: TokenView, easier: &str, is_inflected: bool) -> Option<String> {
    let (before, next) = (old.first()?.previous(), old.last()?.next()?);
    // Two nouns together are often one term.
    let is_compound = head.relation() == Relation::Compound
        || next.tag().is_noun()
        || before.is_some_and(|before| before.tag().is_noun());
    let has_complement = may_be_selected(next) && !next.is_among("of in who which") && head.index + 1 == old.end;
    let is_phrase =
        easier.contains(" of ") && (next.is("of") || before.is_some_and(|before| before.tag().is_adjective()));
    // So are two that "and" joins, and one that a rare adjective goes with: "fits and starts", "ulterior motives".
    let is_set_phrase = next.is_among("and or")
        || before.is_some_and(|before| {
            before.is_among("and or")
                || before.tag().is_adjective() && before.category().difficulty().map(Level::nearest) > Some(Level::B2)
        });
    if is_compound
        || is_set_phrase
        || has_complement
        || is_phrase
        || !head.tag().is_common_noun()
        || head.tag().is_plural() != is_inflected
    {
        return None;
    }
    let (nominal, rest) = easier.split_at(easier.find(" of ").unwrap_or(easier.len()));
    let (modifiers, lemma) = nominal.split_at(nominal.rfind(' ').map_or(0, |space| space + 1));
    Some([modifiers, &inflect(head.sentence.text.vocabulary.lexicon, lemma, head.tag())?, rest].concat())
}

/// Whether a word of degree comes before it, which not every word can follow: "more big", "very huge".
fn is_graded(words: Stretch) -> bool {
    words.first().and_then(TokenView::previous).is_some_and(|before| {
        before.is_among("more most less least as so too how")
            || before.tag().is_adverb() && !before.is_among("not n't also still often")
    })
}

fn fits_as_adjective(old: Stretch, easier: &str, has_preposition: bool) -> bool {
    let Some(next) = old.last().and_then(TokenView::next) else { return false };
    let is_predicate = old.first().is_some_and(|first| first.child(Relation::Copula).is_some());
    let in_series = next.is_among(", and or")
        || old
            .first()
            .and_then(TokenView::previous)
            .is_some_and(|before| before.is_among("and or ,") || before.tag().is_adjective());
    let fits_place = !easier.contains(' ') || easier.starts_with("very ") && !in_series || is_predicate;
    // "The only road", but not "the road is only" or "becoming only king".
    let is_determined = old.first().and_then(TokenView::previous).is_some_and(|before| {
        before.is_in(Class::ARTICLE) || matches!(before.tag(), Tag::PossessivePronoun | Tag::Possessive)
    });
    let has_its_noun = match easier {
        "first" | "only" | "main" | "whole" => is_determined && !is_predicate,
        "basic" | "earlier" | "later" | "extra" => !is_predicate && !next.is_in(Class::PUNCTUATION),
        "many" => {
            !is_predicate
                && !next.is_in(Class::PUNCTUATION)
                && !old.first().and_then(TokenView::previous).is_some_and(|before| before.tag().is_adjective())
        }
        _ => true,
    };
    !is_graded(old) && has_its_noun && fits_place && (has_preposition || !may_be_selected(next))
}

fn fits_as_adverb(old: Stretch, easier: &str) -> bool {
    let stands_apart = old.last().and_then(TokenView::next).is_some_and(|next| next.is_among(", ."));
    let is_adverb = old.words() > 1 || old.any(&|token| token.tag().is_adverb());
    let is_paired = old.last().and_then(TokenView::next).is_some_and(|next| next.is_among("and or"));
    // "Roughly equal" is not "about equal" to a learner, and "roughly cut" is something else.
    let has_its_number = easier != "about"
        || old.last().and_then(TokenView::next).is_some_and(|next| matches!(next.tag(), Tag::Number | Tag::Currency));
    is_adverb && has_its_number && !is_paired && !is_graded(old) && (stands_apart || !easier.contains(' '))
}
