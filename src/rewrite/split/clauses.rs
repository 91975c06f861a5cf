//! Splits between clauses, keeping the link.

use super::cut;
use crate::annotate::{Annotated, Relation, Stretch, Tag, TokenView, inflect};
use crate::rewrite::check::{has_main_verb, has_scope, is_clause, is_plural_verb, reaches_back, reports};
use crate::rewrite::subject::{linked, of_main_clause, simple_head};
use crate::text::{Class, Edit};

/// In words. With no comma, a shorter clause belongs with the next.
const FEWEST_BEFORE_AND: usize = 6;

/// Whether what comes before a cut is in brackets that close after it.
fn is_in_brackets(token: TokenView) -> bool {
    token.before().count(&|own| own.is_among("( [")) > token.before().count(&|own| own.is_among(") ]"))
}

/// Whether a clause has its own verb of saying, so that no earlier one reaches into it.
fn has_own_source(clause: Stretch) -> bool {
    clause.find(&|token| token.has_tense()).is_some_and(|verb| verb.is_in(Class::SPEECH) || verb.gives_source())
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
    let first = right.first().filter(|first| {
        !mark.is(",") && !is_list && !first.is_among("or nor for though although while whereas e.g. i.e. something")
    })?;
    // What a colon announces may be a saying, a rule or a list, which is not the writer's own statement.
    let follows_noun =
        mark.is(":") && left.last().is_some_and(|last| last.tag().is_noun() && last.child(Relation::Number).is_none());
    let is_plain = || {
        (first.tag() == Tag::Pronoun || !first.is_among("a an") && (opens_plain_clause(right) || follows_noun))
            && !right.has_quotation()
            && !left.last().is_some_and(|last| last.tag().is_verb() || last.word().stop)
            && !left.any(&|token| {
                token.is_among(
                    "following follows idea theory belief view myth rumor rumors rumours argument message question",
                )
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

pub fn at_conjunction(joint: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let before = joint.previous()?;
    let has_pause = before.is_among(", —");
    let last = if has_pause { before.previous()? } else { before };
    // ", but, in 2015, it" needs no comma after "But".
    let link_end = joint.next().filter(|next| next.is(",") && joint.is("but")).unwrap_or(joint);
    let (left, right, next) = (joint.sentence.stretch(0..last.index + 1), link_end.after(), link_end.next()?);
    let in_aside = (joint.before().count(&|token| token.is("—")) % 2 == 1)
        && (!before.is("—") || right.any(&|token| token.is("—")));
    let is_paired = left.any(&|token| {
        token.is_among(": ;")
            || token.is("between") && !has_pause
            || token.is_among("either neither both whether") && !(has_pause && joint.is("but"))
            || token.is_among("only just merely") && token.previous().is_some_and(|not| not.is_in(Class::NEGATION))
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
    let opens_with_verb = right.find(&|token| !token.tag().is_adverb()).is_some_and(|own| own.tag().is_verb());
    // A hedge does not reach over ", but" to another subject, as a source or a condition may.
    let is_contrast = has_pause && joint.is("but") && !opens_with_verb;
    let is_in_scope = if is_contrast {
        left.any(&|token| {
            reports(token) && token.tag().is_verb() || token.is("that") && token.tag() == Tag::Preposition
        })
    } else {
        has_scope(left)
    };
    if is_in_scope && !has_own_source(right) || left.has(Class::CONDITIONAL) || left.first()?.opens_subordinate_clause()
    {
        return None;
    }
    let head = joint.head().filter(|head| head.index > joint.index)?;
    let is_at_top = head.head().is_some_and(|parent| parent.relation() == Relation::Root);
    let is_simple = left.tensed_verbs() == 1;
    let link = match joint.key() {
        "and" if has_pause && (is_simple || is_at_top && !left.any(&|token| token.opens_subordinate_clause())) => "",
        "and" if is_simple && left.words() >= FEWEST_BEFORE_AND && (next.tag() == Tag::Pronoun || opens_with_verb) => {
            ""
        }
        "and" if is_simple && is_at_top && left.words() >= FEWEST_BEFORE_AND && opens_plain_clause(right) => "",
        // In "all but a few", it is no conjunction.
        "but" | "yet" if is_simple && (has_pause || !last.word().stop) || has_pause && is_at_top => "But",
        "although" | "though" if has_pause && is_at_top && !left.any(&|token| token.is_among("but however")) => {
            "However,"
        }
        "whereas" if is_simple => "But",
        "while"
            if has_pause
                && is_at_top
                && !left.has(Class::NEGATION)
                && !left.any(&|token| token.is("would")) && !right.any(&|token| token.is("also"))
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
        _ => return None,
    };
    let subject_follows =
        head.subject().or(head.child(Relation::Expletive)).is_some_and(|subject| subject.index > joint.index);
    // Where the tree has lost the subject, the second reading must find it.
    let opens_with_noun = is_contrast
        && is_simple
        && !left.has(Class::NEGATION)
        && (next.is_in(Class::ARTICLE) || next.is_name())
        && has_main_verb(right);
    if subject_follows && is_clause(right) || opens_with_noun {
        // In "A, B, and C were", the comma belongs to a list.
        let may_be_list = joint.is("and")
            && next.tag() != Tag::Pronoun
            && left.pauses().last().is_some_and(|comma| comma.after().up_to(joint).tensed_verbs() == 0);
        let may_be_pair = !has_pause && last.is_name() && next.is_name();
        // In "and with Lee wrote a book", the noun is no subject.
        let may_be_object = next.is_in(Class::PREPOSITION) && right.pauses().is_empty();
        // In "A may be called B, and C called D", the second verb is a participle.
        let may_lack_auxiliary = head.tag() == Tag::Past
            && head.child(Relation::Object).is_none()
            && head.head()?.finite_verb().is_some_and(|verb| verb.tag() != Tag::Past)
            && joint.is("and");
        return cut(last, link, next).filter(|_| !may_lack_auxiliary && !may_be_list && !may_be_pair && !may_be_object);
    }
    let is_second_verb = is_at_top && joint.is_among("and but yet") && head.relation() == Relation::Conjunct;
    let subject = shared_subject(left, right, source).filter(|_| is_simple && is_second_verb)?;
    cut(last, &linked(link, &subject, left.sentence.root().subject()?), next)
}

/// The subject, and any auxiliary, for a second verb that has none of its own, if it surely shares the first verb's.
fn shared_subject(left: Stretch, right: Stretch, source: &Annotated) -> Option<String> {
    let root = left.sentence.root();
    let (subject, first_verb) = (root.subject()?, root.finite_verb()?);
    let verb = right.find(&|token| !token.tag().is_adverb() && !token.is("then"))?;
    let is_only_verb = !root
        .after()
        .up_to(right.first()?)
        .any(&|token| token.tag().is_verb() && token.relation() != Relation::Adjective);
    // After "will come" or "has come", a bare form shares the auxiliary. After "was taken" it may or may not.
    let is_participle =
        inflect(source.vocabulary.lexicon, &verb.lemma(), Tag::Participle).is_some_and(|form| form == verb.key());
    // With an object it is active, so it goes with no earlier participle.
    let is_active = verb.child(Relation::Object).is_some()
        && root.child(Relation::PassiveAuxiliary).is_none()
        && !left.any(&|token| token.index > root.index && token.is_among("have having"));
    let is_adjacent = first_verb.index + 1 == root.index;
    let shares_auxiliary = is_adjacent
        && match first_verb.tag() {
            Tag::Modal => is_only_verb && verb.tag() == Tag::Verb,
            _ => {
                (first_verb.is_among("has have") || first_verb.is("had") && verb.tag() == Tag::Participle)
                    && is_participle
                    && verb.tag().is_verb()
                    && !verb.is_in(Class::SPEECH)
                    && (is_only_verb || is_active)
            }
        };
    let is_free = match verb.tag() {
        _ if verb.is_in(Class::AUXILIARY) && !verb.is_among("have do said says") => !shares_auxiliary,
        // A noun that is taken for a past has no ending to show for it.
        Tag::Past if verb.lemma() == verb.key() => false,
        _ if shares_auxiliary => true,
        Tag::ThirdPerson => first_verb.tag() == Tag::ThirdPerson,
        Tag::Past if is_active || !is_participle => first_verb.tag() == Tag::Past && !left.has(Class::NEGATION),
        tag => tag == first_verb.tag() && first_verb.index == root.index && is_only_verb,
    };
    let numbers = [first_verb, if shares_auxiliary { first_verb } else { verb }].map(is_plural_verb);
    let is_plural =
        subject.tag().is_plural() || subject.child(Relation::Conjunct).is_some() || subject.is_among("they we you i");
    let is_agreed = numbers.into_iter().flatten().all(|plural| plural == is_plural);
    // Two verbs may share an object, or an opening phrase that limits both.
    let has_object =
        !left.last()?.tag().is_verb() && !left.last()?.is_in(Class::PREPOSITION) && !left.last()?.tag().is_adverb();
    let is_long_enough = left.words() >= FEWEST_BEFORE_AND && right.words() >= 5;
    let is_series = first_verb.after().up_to(right.first()?).pauses().iter().any(|pause| {
        pause.index < left.end
            && pause
                .after()
                .find(&|token| !token.tag().is_adverb())
                .is_some_and(|next| next.tag().is_verb() || verb.tag() != Tag::Past && next.tag() == Tag::Noun)
    });
    // In "cut demand and raise supply of oil", the last phrase belongs to both objects.
    let shares_phrase = left.last()?.index == root.index + 1 && right.any(&|token| token.is_among("of for"));
    // "Not A but B" is one statement.
    let corrects = left.has(Class::NEGATION) && right.first()?.previous()?.is("but");
    // "She told him and wrote that" has one statement for both verbs.
    let awaits_statement = reports(root) && root.child(Relation::ClausalComplement).is_none();
    if corrects
        || shares_phrase
        || awaits_statement
        || !is_free
        || !is_agreed
        || !has_object
        || !is_long_enough
        || is_series
    {
        return None;
    }
    let subject = of_main_clause(left.sentence, source)?;
    Some(if shares_auxiliary { [&subject, " ", first_verb.key()].concat() } else { subject })
}
