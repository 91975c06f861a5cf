//! Gives an aside a sentence of its own, with a subject and a verb.

use super::{between, cut};
use crate::annotate::{Annotated, Relation, Stretch, Tag, TokenView, inflect};
use crate::rewrite::asides::{Aside, Kind, follows_speaker};
use crate::rewrite::check::{agrees, has_scope, is_fact, is_plural_verb};
use crate::rewrite::subject::{Referent, final_name, of_main_clause, of_person, restate, simple_head};
use crate::text::{Class, Edit, Shape};

/// The verb of a relative clause whose pronoun is its subject.
fn relative_verb(clause: Stretch) -> Option<TokenView> {
    let verb = clause.tokens().skip(1).find(|token| !token.tag().is_adverb())?;
    (verb.has_tense() && verb.has(Shape::SPACED)).then_some(verb)
}

/// A description as the end of "Lee is ...". A post needs no article, but most nouns do.
fn is_predicate(description: Stretch) -> bool {
    let first = description.first();
    let is_post = first.is_some_and(|first| {
        first.tag() == Tag::Noun
            && first.is_among("director professor president head chairman chair author founder editor chief")
    });
    (is_post || first.is_some_and(|first| first.is_in(Class::ARTICLE)))
        && description.words() >= 4
        && !description.any(&|token| token.is_among("late then century") || token.is_date())
}

/// "Lee, who is 45, left" is "Lee is 45. Lee left".
pub fn before_verb(aside: Aside, source: &Annotated) -> Option<Vec<Edit>> {
    let Aside { kind, comma, words, close } = aside;
    let (subject, first) = (comma.before(), words.first()?);
    let (head, main_verb) = (simple_head(subject)?, close.after().find(&|token| token.has_tense())?);
    // "A man, who was 45, left" is not about a man's being 45.
    let is_known = !subject.first()?.is_among("a an") && !subject.any(&|token| token.tag() == Tag::Number);
    if !is_known
        || !agrees(head, main_verb)
        || words.words() < 5
        || words.tokens().skip(1).any(|token| token.is("who"))
        || !words.pauses().is_empty() && words.tensed_verbs() > 1
    {
        return None;
    }
    // After "has died" or "has resigned", the description may no longer hold.
    let is_now = main_verb.is_in(Class::SPEECH) || main_verb.tag() == Tag::ThirdPerson && !main_verb.is_among("has is");
    let (join, referent) = match kind {
        Kind::Relative if first.is_among("who which") && agrees(head, relative_verb(words)?) => {
            (between(head, " ".into(), first.next()?), if first.is("who") { Referent::Person } else { Referent::Thing })
        }
        Kind::Apposition
            if is_now && is_predicate(words) && !head.tag().is_plural() && is_plural_verb(main_verb) != Some(true) =>
        {
            (between(head, " is ".into(), first), Referent::Unknown)
        }
        _ => return None,
    };
    Some([vec![join], cut(close.previous()?, &restate(subject, head, referent, source)?, close.next()?)?].concat())
}

pub fn at_end(aside: Aside, source: &Annotated) -> Option<Vec<Edit>> {
    let Aside { kind, comma, words, .. } = aside;
    let (left, host, first) = (comma.before(), comma.previous()?, words.first()?);
    let second = first.next().filter(|_| words.words() >= 5)?;
    match kind {
        Kind::Apposition if follows_speaker(aside) && is_predicate(words) => {
            cut(host, &[&of_person(final_name(left)?, source)?, " is"].concat(), first)
        }
        Kind::Relative if first.is("who") => cut(host, &of_who(aside, source)?, second),
        // What follows may be part of what was said, or of what was only supposed.
        Kind::Relative if has_scope(left) || left.has(Class::NEGATION) => None,
        Kind::Relative if left.any(&|token| token.is(";")) || second.next()?.is("what") => None,
        Kind::Relative if first.is("which") => cut(host, &of_which(aside)?, second),
        Kind::Relative if first.is("where") && !second.after().any(&|token| token.is("where")) => {
            cut(host, "There,", second)
        }
        Kind::Examples if is_fact(left) && only_antecedent(left)?.last()?.tag() == Tag::PluralNoun => {
            let (opening, example) = match left.tokens().rfind(|token| token.has_tense())?.tag() {
                _ if first.is("such") => ("Examples include", second.next()?),
                Tag::Past => ("These included", second),
                _ => ("These include", second),
            };
            let is_thing = example.tag().is_noun() || example.tag().is_adjective() || example.is_in(Class::ARTICLE);
            cut(host, opening, example).filter(|_| is_thing)
        }
        Kind::Gerund => cut(host, &of_gerund(aside, source)?, second),
        _ => None,
    }
}

/// The longest simple noun phrase that a stretch ends in, if no noun before it could be meant instead.
fn only_antecedent(stretch: Stretch) -> Option<Stretch> {
    let ending = |first: TokenView| stretch.sentence.stretch(first.index..stretch.end);
    let is_phrase = |&first: &TokenView| simple_head(ending(first)).is_some() && !first.tag().is_verb();
    let last_tokens = stretch.sentence.stretch(stretch.end.saturating_sub(8).max(stretch.start)..stretch.end);
    let first = last_tokens.tokens().find(is_phrase)?;
    let governor = first.previous()?;
    let governor = if governor.is_in(Class::PREPOSITION) { governor.previous()? } else { governor };
    (governor.tag().is_verb()
        && !matches!(governor.tag(), Tag::Gerund)
        && !stretch.any(&|token| token.is_among("and or") && token.index + 8 > first.index))
    .then(|| ending(first))
}

fn of_who(aside: Aside, source: &Annotated) -> Option<String> {
    let (left, verb) = (aside.comma.before(), relative_verb(aside.words)?);
    if follows_speaker(aside) {
        return of_person(final_name(left)?, source);
    }
    if let Some(host) =
        left.last().filter(|host| host.tag() == Tag::PluralNoun && !host.is_name() && host.has(Shape::SPACED))
    {
        let is_clear = only_antecedent(left).is_some_and(|phrase| !phrase.has(Class::QUANTIFIER)) && agrees(host, verb);
        return (is_clear && is_fact(left)).then(|| ["These ", host.key()].concat());
    }
    let name = final_name(left).filter(|_| is_plural_verb(verb) != Some(true) && !has_scope(left))?;
    let is_person = source.person(name.last()?.key()).is_some();
    // "The son of Ann Lee, who" may mean either.
    let has_rival = left.tokens().rev().skip(name.tokens().len()).take(4).any(|token| token.is_among("of and or"));
    of_person(name, source).filter(|_| is_person && !has_rival)
}

fn of_which(aside: Aside) -> Option<String> {
    let (left, verb) = (aside.comma.before(), relative_verb(aside.words)?);
    let is_plural = is_plural_verb(verb);
    // "This" and "these" point back just as loosely as "which" does.
    if is_plural == Some(true) {
        // After a list, "which" may mean only the last item.
        let ends_list = left.tokens().rev().take(5).any(|token| token.is_among("and or"));
        return left.last().filter(|host| host.tag() == Tag::PluralNoun && !ends_list).map(|_| "These".into());
    }
    let predicate = verb.head().filter(|_| verb.relation().is_auxiliary()).unwrap_or(verb);
    // "Makes it easier" is a result, but "makes gains" is something that the noun does.
    let is_result = predicate.tells_result()
        && predicate.child(Relation::PassiveAuxiliary).is_none()
        && (!predicate.has_lemma_among("make increase reduce") || predicate.child(Relation::OpenComplement).is_some());
    // After a verb or an adjective, it can only mean the whole statement.
    let is_of_statement =
        is_plural == Some(false) && !left.last()?.tag().is_noun() && left.last()?.tag() < Tag::Pronoun;
    if is_of_statement || is_result && (is_plural == Some(false) || !left.last()?.tag().is_plural()) {
        return Some("This".into());
    }
    let phrase = only_antecedent(left)?;
    let head = phrase.last().filter(|&head| agrees(head, verb))?;
    // An opinion may be of the whole event: "she moved to Leeds, which was a surprise".
    let is_of_thing = predicate.child(Relation::PassiveAuxiliary).is_some()
        || predicate.is_among("has had contains includes runs owns lies consists");
    match head.tag() {
        _ if phrase.has(Class::QUANTIFIER) => None,
        _ if head.is_name() && is_of_thing => phrase
            .written()
            .filter(|_| {
                final_name(phrase).is_some_and(|name| {
                    name.start <= phrase.start + usize::from(phrase.first().is_some_and(|first| first.is("the")))
                })
            })
            .map(|name| crate::rewrite::capitalized(&name)),
        // After a preposition, an earlier noun may be meant.
        Tag::Noun
            if is_of_thing
                && phrase.first()?.previous()?.tag().is_verb()
                && !head.is_name()
                && head.has(Shape::SPACED)
                && phrase.has(Class::ARTICLE) =>
        {
            Some([if phrase.first()?.is("the") { "The " } else { "This " }, head.key()].concat())
        }
        Tag::Noun if verb.is_among("is was") && predicate.tag().is_noun() => Some("This".into()),
        _ => None,
    }
}

/// Whether a gerund tells what a person did next, or at the same time: "she joined the club, winning two cups".
fn is_own_deed(gerund: TokenView, left: Stretch) -> bool {
    let root = left.sentence.root();
    let is_person = root.subject().is_some_and(|subject| subject.is_among("he she they i we") || subject.is_name());
    let is_grammar = !gerund.is_action()
        || gerund.sets_terms()
        || gerund.tells_result()
        || gerund.is_among("ranging leaving giving hoping featuring marking");
    is_person
        && !is_grammar
        && root.tag() == Tag::Past
        && root.is_past_event()
        && is_fact(left)
        && gerund.head().is_some_and(|head| head.index == root.index)
        && gerund.child(Relation::Object).is_some()
        && !left.any(&|token| token.tag() == Tag::To)
}

fn of_gerund(aside: Aside, source: &Annotated) -> Option<String> {
    let (left, gerund, root) = (aside.comma.before(), aside.words.first()?, aside.comma.sentence.root());
    let (verb, subject, lemma) = (root.finite_verb()?, root.subject()?, gerund.lemma());
    let is_paired = aside.words.any(&|token| {
        token.is_among("and or but")
            && token.after().any(&|later| later.tag() == Tag::Gerund || later.key().ends_with("ing"))
    });
    let is_in_series = left.any(&|token| token.tag() == Tag::Gerund || token.tag() == Tag::Modal);
    if is_paired
        || !root.after().up_to(aside.comma).pauses().is_empty()
        || is_in_series
        || verb.index > aside.comma.index
        || left.tensed_verbs() > 1
        || left.has(Class::CONDITIONAL)
    {
        return None;
    }
    let is_perfect = verb.is_among("has have had") && verb.index != root.index;
    let lexicon = source.vocabulary.lexicon;
    let is_among = |verbs: &str| gerund.has_lemma_among(verbs);
    let (subject, tag) = if (gerund.gives_source() && !is_among("show find reveal confirm suggest") || is_among("cite"))
        && verb.tag() == Tag::Past
        && subject.relation() == Relation::Subject
        && root.tag().is_verb()
        && !root.tells_result()
    {
        (of_main_clause(root.sentence, source)?, Tag::Past)
    } else if gerund.tells_result()
        && !has_scope(left)
        && !left.has(Class::HEDGE)
        && !left.any(&|token| token.tag() == Tag::To)
    {
        // "Making it easier" is a result, but "making a speech" is something that the subject does.
        let is_own_act = lemma == "make"
            && !(gerund.next()?.is_among("it them him her")
                && gerund
                    .next()?
                    .next()
                    .is_some_and(|next| next.tag().is_adjective() || next.is_among("the one more less")))
            || lemma == "mean" && (left.last()?.is("”") || aside.words.tensed_verbs() == 0)
            || lemma == "lead" && !gerund.next()?.is("to")
            || lemma == "result" && !gerund.next()?.is("in")
            || is_among("suggest indicate")
                && (verb.tag() == Tag::Past || subject.is_name() || subject.tag() == Tag::Pronoun);
        (
            "This".to_owned(),
            (!is_own_act && !is_perfect).then_some(if verb.tag() == Tag::Past {
                Tag::Past
            } else {
                Tag::ThirdPerson
            })?,
        )
    } else if is_own_deed(gerund, left) {
        (of_main_clause(root.sentence, source)?, Tag::Past)
    } else {
        return None;
    };
    Some([&subject, " ", &inflect(lexicon, &lemma, tag)?].concat())
}
