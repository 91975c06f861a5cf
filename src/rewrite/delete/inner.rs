//! What marks set off inside a sentence, and the day of an event.

use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::rewrite::asides::{self, Aside, Kind};
use crate::rewrite::check::{agrees, is_clause};
use crate::text::{Class, Shape};

/// Each with its marks.
pub fn phrases(sentence: SentenceView) -> Vec<Stretch> {
    let mut found: Vec<_> = sentence.tokens().filter_map(|token| in_brackets(token).or_else(|| day(token))).collect();
    let pauses = sentence.whole().pauses();
    if pauses.is_empty() {
        return found;
    }
    found.extend(between_dashes(sentence));
    found.extend([asides::before_verb(sentence), asides::at_end(sentence)].into_iter().flatten().filter_map(of_commas));
    found.extend(asides::in_middle(sentence).filter_map(of_inner_commas));
    found.extend(pauses.into_iter().skip(1).filter_map(after_subject));
    found
}

/// A description between a subject and its verb, from the comma that closes it.
fn after_subject(close: TokenView) -> Option<Stretch> {
    let verb = close.after().find(&|token| !token.tag().is_adverb()).filter(|verb| verb.tag().is_finite())?;
    let predicate = verb.head().filter(|_| verb.relation().is_auxiliary()).unwrap_or(verb);
    let subject = predicate.subject().filter(|subject| subject.tag().is_noun() && agrees(*subject, verb))?;
    let comma = *subject.after().up_to(close).pauses().first()?;
    let (host, words) = (comma.previous()?, comma.after().up_to(close));
    let first = words.find(&|token| !token.is_among("already now also once formerly currently still"))?;
    // "Water, heated to 100C, boils" sets a condition.
    let is_one_thing = subject.is_name() || subject.child(Relation::Determiner).is_some_and(|own| own.is("the"));
    let describes = match first.tag() {
        _ if first.is_among("who which whose") => true,
        Tag::Participle => is_one_thing && !first.sets_terms(),
        Tag::Determiner => first.is_in(Class::ARTICLE) && (host.is_name() || !words.has(Class::COORDINATOR)),
        Tag::Adjective if is_one_thing && first.next()?.is_in(Class::PREPOSITION) => true,
        Tag::Noun | Tag::Adjective => host.is_name() && !first.has(Shape::CAPITAL) && !first.word().stop,
        Tag::Number => host.is_name() && (first.is("one") || words.words() == 1 && first.word().length <= 2),
        _ => first.is("from") && host.is_name() && first.next()?.is_name(),
    };
    // In "Lee, a nurse, and her son, were", not all of it describes Lee.
    let is_list = words.pauses().iter().any(|pause| pause.next().is_some_and(|next| next.is_in(Class::COORDINATOR)))
        || subject.child(Relation::Conjunct).is_some();
    let is_plain = subject.after().up_to(comma).tensed_verbs() == 0 && (host.tag().is_noun() || host.is_name());
    (comma.is(",") && close.is(",") && describes && is_plain && !is_list)
        .then(|| close.sentence.stretch(comma.index..close.index + 1))
}

/// The closing comma stays if what follows needs one of its own.
fn of_inner_commas(aside: Aside) -> Option<Stretch> {
    let Aside { kind, comma, close, words } = aside;
    let next = close.next()?;
    let needs_comma = match kind {
        // A verb with no subject may go on with the relative clause.
        Kind::Relative => next.is_among("and but") && is_clause(next.after()),
        _ => next.is("but") && next.after().tensed_verbs() > 0,
    };
    let runs_on = next.is_among("to that") && kind != Kind::Examples && words.tensed_verbs() == 0
        || next.is_among("in on at for from with") && matches!(kind, Kind::Apposition | Kind::Age);
    let is_optional = matches!(kind, Kind::Relative | Kind::Age | Kind::Examples | Kind::Addition)
        || matches!(kind, Kind::Participle | Kind::Gerund) && !words.first()?.sets_terms() && words.words() > 2
        || kind == Kind::Apposition && words.first()?.is_in(Class::ARTICLE);
    (is_optional && (needs_comma || runs_on))
        .then(|| comma.sentence.stretch(comma.index..close.index + usize::from(runs_on)))
}

fn of_commas(aside: Aside) -> Option<Stretch> {
    let Aside { kind, comma, close, words } = aside;
    let is_final = close.is(".");
    let is_optional = match kind {
        // At the end of a sentence these may be the last item of a list, or the verb that a clause was waiting for.
        Kind::Apposition => {
            !is_final
                || asides::follows_speaker(aside)
                || words.first()?.is_among("a an")
                    && !words.any(&|token| token.is_among("and or"))
                    && comma.before().pauses().is_empty()
        }
        Kind::Participle => !is_final,
        // "Lee, as well as his son, were" has a plural verb.
        Kind::Addition => !is_final && words.first()?.is("with") && comma.previous()?.is_name(),
        Kind::Gerund => {
            !words.first()?.sets_terms()
                && !comma.before().any(&|token| token.tag() == Tag::Gerund)
                && (!is_final || comma.sentence.root().after().up_to(comma).pauses().is_empty())
        }
        // In "some, such as Thai, tones", the last comma goes back to the sentence.
        Kind::Examples => {
            words.pauses().last().is_none_or(|last| last.after().up_to(close).any(&|token| token.is_among("and or")))
        }
        // After a comma and "and", the sentence itself may go on.
        Kind::Relative => !words.pauses().iter().any(|pause| pause.next().is_some_and(|next| next.is("and"))),
        Kind::Age => true,
    };
    is_optional.then(|| comma.sentence.stretch(comma.index..close.index + usize::from(!is_final)))
}

fn between_dashes(sentence: SentenceView) -> Option<Stretch> {
    let mut dashes = sentence.whole().pauses().into_iter().filter(|pause| pause.is("—"));
    let (open, close, None) = (dashes.next()?, dashes.next()?, dashes.next()) else { return None };
    let (host, next) = (open.previous()?, close.next()?);
    // The words on both sides must run on with no comma, and the space between them must be the source's own.
    let runs_on = next.has_tense()
        || next.is_in(Class::PREPOSITION)
        || next.is_among("and but")
        || next.tag().is_adverb()
        || next.is("that");
    let is_range = [[host, open.next()?], [close.previous()?, next]]
        .iter()
        .any(|ends| ends.iter().all(|end| end.tag() == Tag::Number));
    // The second dash may also stand for the comma that closes an earlier aside.
    let is_in_aside = next.has_tense()
        && sentence.root().subject().is_none_or(|subject| !subject.after().up_to(open).pauses().is_empty());
    // After a plural, a relative clause may say which ones are meant.
    let may_limit = host.tag() == Tag::PluralNoun && open.next()?.is_among("who which that");
    ((host.tag().is_noun() || host.is_name() || next.is_among("and but"))
        && !may_limit
        && !is_in_aside
        && runs_on
        && !is_range
        && next.has(Shape::SPACED))
    .then(|| sentence.stretch(open.index..close.index + 1))
}

/// The day in "police said Monday that" and "he died on Monday in Leeds", after a verb in the past.
fn day(day: TokenView) -> Option<Stretch> {
    let is_weekday = |token: TokenView| token.is_in(Class::CALENDAR) && token.key().ends_with("day");
    let on = Some(day).filter(|&day| is_weekday(day))?.previous()?;
    let (first, next) = (if on.is("on") { on } else { day }, day.next()?);
    let (before, left) = (first.previous()?, first.before());
    let verb = left.tokens().rfind(|token| token.tag().is_verb())?;
    let follows_event = before.is_in(Class::SPEECH)
        || on.is("on")
            && verb.tag() == Tag::Past
            && !verb.word().stop
            && (before.tag().is_noun() || before.index == verb.index)
            && !left.has(Class::NEGATION)
            && !left.any(&|token| token.tag() == Tag::Number || token.tag() == Tag::Superlative);
    let goes_on = next.is_among("that . the in") || next.tag() == Tag::Pronoun;
    (follows_event && goes_on && day.sentence.whole().count(&is_weekday) == 1)
        .then(|| day.sentence.stretch(first.index..day.index + 1))
}

fn in_brackets(open: TokenView) -> Option<Stretch> {
    open.previous().filter(|host| {
        open.is("(") && open.has(Shape::SPACED) && !host.is_in(Class::PUNCTUATION) && !host.word().stop
    })?;
    let close = open.after().find(&|token| token.is(")") || token.is("(")).filter(|close| close.is(")"))?;
    let inside = open.after().up_to(close);
    // The text may go on with an abbreviation, and a letter or a figure may be a label or part of a formula.
    let is_label =
        inside.words() == 1 && inside.any(&|token| token.has(Shape::INNER_CAPITAL) || token.word().length <= 2);
    // In a list, the brackets may stand for a comma.
    let parts_names = close.next().is_some_and(|next| next.is_name()) && open.previous()?.is_name();
    let first = inside.first()?;
    let limits = first.is_among("per and sometimes")
        || first.is("or") && (first.next()?.tag() == Tag::Verb || first.next()?.is("else"));
    (!is_label && !parts_names && !limits).then(|| open.sentence.stretch(open.index..close.index + 1))
}
