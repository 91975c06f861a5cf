//! Splits between clauses, keeping the link.

use super::{between, cut};
use crate::annotate::{Annotated, Relation, SentenceView, Stretch, Tag, TokenView};
use crate::rewrite::capital;
use crate::rewrite::check::{has_main_verb, has_scope, is_clause, is_plural_verb, reaches_back};
use crate::rewrite::subject::{of_main_clause, simple_head};
use crate::text::{Class, Edit};

/// In words. With no comma, a shorter clause belongs with the next.
const FEWEST_BEFORE_AND: usize = 6;

/// Whether what comes before a cut is in brackets that close after it.
fn is_in_brackets(token: TokenView) -> bool {
    token.before().count(&|own| own.is_among("( [")) > token.before().count(&|own| own.is_among(") ]"))
}

/// Whether a clause has its own verb of saying, so that no earlier one reaches into it.
fn has_own_source(clause: Stretch) -> bool {
    clause.find(&|token| token.has_tense()).is_some_and(|verb| {
        verb.is_in(Class::SPEECH) || verb.is_among("warned noted insisted stressed admitted acknowledged")
    })
}

/// Whether a simple noun phrase opens it, and a verb that is surely one follows at once.
fn opens_plain_clause(stretch: Stretch) -> bool {
    let verb = stretch.find(&|token| token.has_tense()).filter(|verb| verb.is_in(Class::AUXILIARY));
    verb.is_some_and(|verb| {
        let subject = stretch.up_to(verb);
        simple_head(subject).is_some() || subject.words() == 1 && subject.any(&|token| token.tag() == Tag::Existential)
    })
}

/// At a semicolon, or at a colon or a lone dash before a plain clause.
pub fn at_mark(mark: TokenView) -> Option<Vec<Edit>> {
    let (left, right) = (mark.before(), mark.after());
    let is_rival =
        |pause: &TokenView| pause.is(";") || pause.is(":") && pause.index < mark.index || pause.is("—") && mark.is("—");
    let is_list = left.pauses().iter().chain(&right.pauses()).any(is_rival);
    let first = right.first().filter(|first| !mark.is(",") && !is_list && !first.is_among("or nor for though"))?;
    // What a colon announces may be a saying, a rule or a list, which is not the writer's own statement.
    let follows_noun = mark.is(":") && left.last().is_some_and(|last| last.tag().is_noun());
    let is_plain = || {
        (first.tag() == Tag::Pronoun || opens_plain_clause(right) || follows_noun && !first.is_among("a an"))
            && !right.has_quotation()
            && !left.last().is_some_and(|last| last.tag().is_verb() || last.word().stop)
            && !left.any(&|token| {
                token.is_among("following follows idea theory belief view myth argument message question")
            })
            && !has_scope(left)
    };
    if !mark.is(";") && !is_plain() {
        return None;
    }
    let next = if first.is("and") { first.next()? } else { first };
    let is_safe =
        has_main_verb(left) && is_clause(right) && !reaches_back(right) && !left.has(Class::SPEECH | Class::REPORTING);
    cut(mark.previous()?, "", next).filter(|_| is_safe)
}

/// "Although A, B" is "A. But B", and "Because A, B" is "A. So B".
pub fn after_opening_clause(sentence: SentenceView) -> Option<Vec<Edit>> {
    let first = sentence.token(0);
    let marker = if first.is("even") { first.next().filter(|next| next.is("though"))? } else { first };
    let link = if marker.is_among("although though while") { "But" } else { marker.is("because").then_some("So")? };
    let main_subject = sentence.root().subject()?;
    let pauses = sentence.whole().pauses();
    let comma = *pauses.first().filter(|comma| comma.is(",") && comma.index + 1 == main_subject.span().start)?;
    let (left, right, opener) = (marker.after().up_to(comma), comma.after(), marker.next()?);
    // "Although he was ill, Lee came" would have the pronoun before its name.
    let looks_ahead = left.any(&|token| token.is_in(Class::PERSONAL) || token.is_among("it its"))
        && main_subject.tag() != Tag::Pronoun;
    // In the past, "while" is a time and no contrast.
    let is_past_time = marker.is("while") && left.any(&|token| token.tag() == Tag::Past || token.tag() == Tag::Gerund);
    let is_linked = right.any(&|token| token.is_among("but yet however nevertheless nonetheless therefore so"));
    if !is_clause(left)
        || !is_clause(right)
        || looks_ahead
        || is_linked
        || is_past_time
        || reaches_back(right)
        || main_subject.tag() == Tag::Pronoun && sentence.root().is_in(Class::SPEECH)
        || opener.is_among("of so")
        || left.words() < 5
    {
        return None;
    }
    let start = Edit { start: first.token().span.start, ..between(first, String::new(), opener) };
    Some([vec![start], Vec::from_iter(capital(opener)?), cut(comma.previous()?, link, comma.next()?)?].concat())
}

pub fn at_conjunction(joint: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let before = joint.previous()?;
    let has_pause = before.is_among(", —");
    let last = if has_pause { before.previous()? } else { before };
    let (left, right, next) = (joint.sentence.stretch(0..last.index + 1), joint.after(), joint.next()?);
    let in_aside = left.count(&|token| token.is("—")) % 2 == 1 || before.is("—") && right.any(&|token| token.is("—"));
    let is_paired = left.any(&|token| {
        token.is_among("either neither both whether : ;")
            || token.is("only") && token.previous().is_some_and(|not| not.is_in(Class::NEGATION))
    });
    // "A, B" is what a cut would leave of "A, B, and C".
    let ends_series = left.pauses().iter().any(|pause| {
        let rest = pause.after().up_to(joint);
        let is_linked = |first: TokenView| {
            first.is_in(Class::COORDINATOR | Class::INTERROGATIVE) || first.relation() == Relation::Marker
        };
        has_main_verb(pause.before()) && is_clause(rest) && !rest.first().is_some_and(is_linked)
    });
    if is_in_brackets(joint)
        || ends_series
        || in_aside
        || is_paired
        || right.any(&|token| token.is(";"))
        || next.is_in(Class::PUNCTUATION)
        || !has_main_verb(left)
        || reaches_back(right)
    {
        return None;
    }
    if has_scope(left) && (!has_own_source(right) || left.has(Class::CONDITIONAL))
        || left.first()?.opens_subordinate_clause()
    {
        return None;
    }
    let head = joint.head().filter(|head| head.index > joint.index)?;
    let is_at_top = head.head().is_some_and(|parent| parent.relation() == Relation::Root);
    let is_simple = left.tensed_verbs() == 1;
    let opens_with_verb = right.find(&|token| !token.tag().is_adverb()).is_some_and(TokenView::has_tense);
    let link = match joint.key() {
        "and" if has_pause && (is_simple || is_at_top && !left.any(&|token| token.opens_subordinate_clause())) => "",
        "and" if is_simple && left.words() >= FEWEST_BEFORE_AND && (next.tag() == Tag::Pronoun || opens_with_verb) => {
            ""
        }
        "and" if is_simple && is_at_top && left.words() >= FEWEST_BEFORE_AND && opens_plain_clause(right) => "",
        // In "all but a few", it is no conjunction.
        "but" | "yet" if is_simple && (has_pause || !last.word().stop) || has_pause && is_at_top => "But",
        "although" | "though" if has_pause && is_at_top && !left.any(&|token| token.is("but")) => "However,",
        "whereas" if is_simple => "But",
        "while"
            if has_pause
                && is_at_top
                && !left.has(Class::NEGATION)
                && !left.any(&|token| token.is("would"))
                // "While he was in London" gives a time.
                && !right.any(&|token| token.is_among("had was were") && token.relation() != Relation::PassiveAuxiliary) =>
        {
            "Meanwhile,"
        }
        // "So they could" gives a purpose, and "so did" or "so much" is no link at all.
        "so" if has_pause
            && (is_simple || is_at_top)
            && !right.any(&|token| token.is_among("can could might may would") || token.is("that"))
            && !next.tag().is_adjective()
            && !next.tag().is_adverb() =>
        {
            "So"
        }
        "after"
            if is_simple
                && is_at_top
                && joint.opens_subordinate_clause()
                && head.relation() == Relation::AdverbialClause =>
        {
            return occasion(left, joint);
        }
        "because" if is_simple && is_at_top && !next.is("of") => return reason(left, right),
        _ => return None,
    };
    let subject_follows =
        head.subject().or(head.child(Relation::Expletive)).is_some_and(|subject| subject.index > joint.index);
    if subject_follows && is_clause(right) {
        // In "A, B, and C were", the comma belongs to a list.
        let may_be_list = joint.is("and")
            && next.tag() != Tag::Pronoun
            && left.pauses().last().is_some_and(|comma| comma.after().up_to(joint).tensed_verbs() == 0);
        let may_be_pair = !has_pause && last.is_name() && next.is_name();
        // In "and with Lee wrote a book", the noun is no subject.
        let may_be_object = next.is_in(Class::PREPOSITION) && right.pauses().is_empty();
        return cut(last, link, next).filter(|_| !may_be_list && !may_be_pair && !may_be_object);
    }
    let subject = shared_subject(left, right, source)
        .filter(|_| is_simple && is_at_top && joint.is_among("and but yet") && head.relation() == Relation::Conjunct)?;
    let keeps_capital = subject == "I"
        || !matches!(
            subject.split(' ').next()?,
            "He" | "She" | "It" | "They" | "We" | "You" | "The" | "This" | "His" | "Her" | "Its" | "Their" | "That"
        );
    let opening = match link {
        "" => subject,
        _ if keeps_capital && left.sentence.root().subject().is_some_and(|head| !head.is_name() && !head.is("i")) => {
            return None;
        }
        _ if keeps_capital => [link, " ", &subject].concat(),
        _ => [link, " ", &subject[..1].to_ascii_lowercase(), &subject[1..]].concat(),
    };
    cut(last, &opening, next)
}

/// "A because B" is "A. This is because B", unless A denies, doubts or limits something, which may take in the reason.
fn reason(left: Stretch, right: Stretch) -> Option<Vec<Edit>> {
    let (last, verb) = (left.last()?, left.find(&|token| token.has_tense())?);
    let is_plain = !left.has(Class::NEGATION | Class::HEDGE | Class::QUANTIFIER)
        && !left.any(&|token| token.tag() == Tag::Modal || token.tag() == Tag::To || token.is_in(Class::POINTER))
        && !last.tag().is_adverb()
        && !last.tag().is_verb()
        && !last.is_among("part and or but")
        && left.words() >= 8;
    let goes_on = right.any(&|token| token.is_among("because but and")) || !right.pauses().is_empty();
    let opening = if verb.tag() == Tag::Past { "This was because" } else { "This is because" };
    cut(last, opening, right.first()?).filter(|_| is_plain && !goes_on && is_clause(right))
}

/// "A after B" is "A. This happened after B", where A is one plain event.
fn occasion(left: Stretch, joint: TokenView) -> Option<Vec<Edit>> {
    let (root, last, right) = (left.sentence.root(), left.last()?, joint.after());
    let is_event = matches!(root.tag(), Tag::Past | Tag::Participle)
        && !root.word().stop
        && !root.is_among("remained seemed appeared looked felt stood known came come happened occurred began")
        && !left.any(&|token| token.is("had"));
    let has_other_verb = left.any(&|token| {
        token.tag() == Tag::Modal || token.index > root.index && (token.tag().is_verb() || token.tag() == Tag::To)
    });
    let is_plain = !left.has(Class::NEGATION | Class::HEDGE)
        && !left.any(&|token| token.is_among("as so such same how only always often usually sometimes"));
    let ends_in_noun = last.tag().is_noun() && !last.is_in(Class::TIME);
    let is_past =
        right.find(&|token| token.has_tense()).is_some_and(|verb| verb.tag() == Tag::Past && !verb.is_among("did had"));
    let is_safe = is_event
        && !has_other_verb
        && is_plain
        && ends_in_noun
        && is_past
        && left.words() >= 10
        && right.words() >= 8
        && is_clause(right);
    cut(last, "This happened", joint).filter(|_| {
        is_safe && !right.any(&|token| token.is(",") && token.next().is_some_and(|next| next.is_among("and but")))
    })
}

/// The subject for a second verb that has none of its own, if it surely shares the first verb's.
fn shared_subject(left: Stretch, right: Stretch, source: &Annotated) -> Option<String> {
    let root = left.sentence.root();
    let (subject, first_verb) = (root.subject()?, root.finite_verb()?);
    let verb = right
        .tokens()
        .find(|token| !token.tag().is_adverb() && !token.is("then"))
        .filter(|verb| verb.tag().is_finite())
        // A noun that is taken for a past has no ending to show for it.
        .filter(|verb| verb.tag() != Tag::Past || verb.lemma() != verb.key())?;
    let is_auxiliary = |verb: TokenView| verb.is_in(Class::AUXILIARY) && !verb.is_in(Class::SPEECH);
    // After "was arrested" or "will come", a bare form shares the auxiliary, and after "to go" it shares the "to".
    let is_free = is_auxiliary(verb) && !verb.is_among("have do")
        || verb.tag() == first_verb.tag()
            && (verb.tag() == Tag::ThirdPerson
                || first_verb.index == root.index
                    && left.count(&|token| token.tag().is_verb() && token.relation() != Relation::Adjective) == 1);
    let numbers = [first_verb, verb].map(is_plural_verb);
    let is_plural = subject.tag().is_plural() || subject.is_among("they we you i");
    let is_agreed = numbers.into_iter().flatten().all(|plural| plural == is_plural);
    // Two verbs may share an object, or an opening phrase that limits both.
    let has_object =
        !left.last()?.tag().is_verb() && !left.last()?.is_in(Class::PREPOSITION) && !left.last()?.tag().is_adverb();
    let is_long_enough = left.words() >= FEWEST_BEFORE_AND && right.words() >= 5;
    let is_series = first_verb.after().up_to(right.first()?).pauses().iter().any(|pause| pause.index < left.end);
    // "Not A but B" is one statement.
    let corrects = left.has(Class::NEGATION) && right.first()?.previous()?.is("but");
    if corrects || !is_free || !is_agreed || !has_object || !is_long_enough || is_series {
        return None;
    }
    of_main_clause(left.sentence, source)
}
