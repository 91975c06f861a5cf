//! The circumstances that a statement opens or closes with. What is left must follow from the whole, whatever the
//! phrase belongs to.

use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::rewrite::asides::opens_gerund_clause;
use crate::rewrite::check::{has_main_verb, is_clause};
use crate::text::{Class, Shape};

/// "In a speech", "in a bid to".
const OCCASIONS: &str =
    "speech interview statement letter move blow step sign twist development bid attempt effort ceremony";

pub fn phrases(sentence: SentenceView) -> Vec<Stretch> {
    let mut found = Vec::from_iter(opening(sentence));
    if let Some(body) = body(sentence) {
        let closings = body.tokens().skip(6).filter(|&first| may_open_closing(first) && can_end_before(first, body));
        found.extend(closings.map(|first| sentence.stretch(first.index..body.end)));
        found.extend(body.tokens().skip(3).filter_map(|token| setting(token, body)));
    }
    found
}

/// The date or the place of an event, from its preposition: "They signed the deal at a hotel in Leeds".
fn setting<'a>(first: TokenView<'a>, body: Stretch) -> Option<Stretch<'a>> {
    let noun =
        Some(first).filter(|first| first.word().is_any(&["in", "on", "at"]) && !first.has(Shape::QUOTED))?.head()?;
    let (left, before) = (first.before(), first.previous()?);
    let words = first.sentence.stretch(first.index..noun.span().end.min(body.end));
    let verb = left.tokens().rfind(|token| token.tag().is_verb() && token.relation() != Relation::Adjective)?;
    let is_setting = noun.is_date() || first.is("at") && (noun.is_name() || words.words() > 3);
    let ends_clause =
        words.end == body.end || noun.is_date() && first.sentence.token(words.end).is_among("after when to with by");
    // A figure may hold only for that time or place, and so may a second verb.
    let is_plain = left.tensed_verbs() == 1
        && words.tensed_verbs() == 0
        && words.pauses().is_empty()
        && !left.any(&|token| token.tag() == Tag::Number && !token.is_date())
        && !left.has(Class::COORDINATOR);
    let is_free = noun.relation() == Relation::Oblique && noun.head()?.index == verb.index && before.tag().is_noun();
    (is_setting && ends_clause && is_free && is_plain && verb.is_past_event() && keeps_sense(left, false))
        .then_some(words)
}

/// "Having lost twice,", "Amid the protests,", "In a speech to nurses,".
fn opening(sentence: SentenceView) -> Option<Stretch> {
    sentence.whole().find(&|token| token.is(","))?;
    let (root, link) = (sentence.root(), Some(sentence.token(0)).filter(|first| first.is_among("but and yet")));
    let start = usize::from(link.is_some());
    let first = sentence.get(start + usize::from(sentence.get(start)?.is(",")))?;
    let (subject, verb, second) = (root.subject()?, root.finite_verb()?, first.next()?);
    let comma = sentence
        .get(subject.span().start.checked_sub(1)?)
        .filter(|comma| comma.is(",") && comma.index > second.index)?;
    let (phrase, rest) = (sentence.stretch(first.index..comma.index), comma.after());
    // In the simple present, "Heated to 100C, water boils" sets a condition.
    let is_ongoing = root.tag() == Tag::Gerund && verb.tag() != Tag::Modal;
    let is_event = root.is_past_event()
        || is_ongoing
        || (root.is_in(Class::SPEECH) || root.gives_source()) && verb.index == root.index;
    let names_occasion = first.is("in")
        && second.is_among("a an")
        && second.head().is_some_and(|noun| noun.is_among(OCCASIONS) || root.is_in(Class::SPEECH));
    let is_participle = matches!(first.tag(), Tag::Gerund | Tag::Participle) && !first.sets_terms();
    // Beside a figure, a comparison or another time, a time is part of what is said.
    let is_timeless = keeps_sense(rest, false)
        && !rest.any(&|token| token.tag() == Tag::Number || token.is_in(Class::TIME | Class::CALENDAR));
    let gives_time = first.is("after")
        || first.is("as")
            && first.opens_subordinate_clause()
            && first.head()?.is_action()
            && !first.head()?.gives_source()
            && is_clause(first.after().up_to(comma))
        || first.is_among("before during throughout") && is_timeless
        || phrase.any(&|token| {
            token.is_among("after before")
                && token.previous().is_some_and(|unit| unit.is_in(Class::TIME) && unit.index < first.index + 4)
        });
    let gives_date = first.is_among("in on")
        && phrase.last().is_some_and(TokenView::is_date)
        && phrase.words() <= 5
        && root.is_past_event()
        && root.child(Relation::Object).is_some()
        && is_timeless;
    let is_circumstance = gives_time
        || gives_date
        || first.is_among("despite following")
        || is_participle && first.relation() != Relation::Adjective;
    let is_one_thing = subject.is_name() || subject.child(Relation::Determiner).is_some_and(|own| own.is("the"));
    let is_setting = names_occasion
        || first.is("amid")
        || verb.tag() != Tag::Modal
            && (first.is("instead") && second.is("of")
                || first.is("along") && second.is("with")
                || first.is_among("like unlike") && is_one_thing
                || first.is("with")
                    && second.tag() == Tag::Number
                    && subject.is_name()
                    && verb.relation() == Relation::Copula)
        || is_participle && first.tag() == Tag::Participle && second.is("by") && is_one_thing;
    // The rest may point back into it, unless with a possessive that suits the subject.
    let own_possessives = if subject.tag().is_plural() { "their" } else { "its his her" };
    let points_back = |token: TokenView| {
        let is_pronoun = token.is_in(Class::PERSONAL) || token.is_among("it its");
        token.is_among("this these those such there still them")
            || is_pronoun && !token.is_among(own_possessives) && (!subject.is_name() || token.is("their"))
    };
    let leans_on_it = subject.is_among("he she it they this that these those")
        || rest.has(Class::CONTRASTING)
        || rest.any(&points_back)
        || !subject.is_name()
            && is_one_thing
            && !is_participle
            && phrase.any(&|token| token.is_name() && !token.is_date());
    // A comma of its own may close it, unless that is in a list, a date or a place's name.
    let is_alone =
        phrase.pauses().iter().all(|pause| pause.next().is_some_and(|next| next.is_name() || next.is_date()))
            && comma.after().up_to(subject).pauses().is_empty()
            && (phrase.tensed_verbs() == 0 || names_occasion || gives_time);
    ((is_event && is_circumstance || is_setting) && is_alone && !leans_on_it && !rest.has(Class::NEGATION))
        .then(|| sentence.stretch(start..comma.index + 1))
}

/// A statement without its full stop, and without a closing ", police said" or ", according to Lee".
fn body(sentence: SentenceView) -> Option<Stretch> {
    let whole = sentence.whole();
    let stop = whole.last().filter(|stop| stop.is(".") && !stop.has(Shape::QUOTED))?;
    let tells = |token: TokenView| token.is_in(Class::SPEECH | Class::REPORTING) && token.tag().is_finite();
    let opens_source = |comma: &TokenView| {
        let source = comma.after().up_to(stop);
        let is_plain = source.tensed_verbs() == 1
            && source.pauses().is_empty()
            && !source.any(&|token| token.is_in(Class::INTERROGATIVE | Class::COORDINATOR) || token.is("as"));
        comma.is(",")
            && (source
                .first()
                .is_some_and(|first| first.is("according") || tells(first) && has_main_verb(comma.before()))
                || is_plain && source.last().is_some_and(tells))
    };
    Some(whole.up_to(whole.pauses().into_iter().find(opens_source).unwrap_or(stop)))
}

/// A quick test, which needs no tags.
fn may_open_closing(first: TokenView) -> bool {
    first.word().is_any(&[
        ",",
        "—",
        ":",
        "and",
        "after",
        "during",
        "following",
        "amid",
        "as",
        "when",
        "while",
        "ahead",
        "because",
        "despite",
        "thanks",
        "in",
        "by",
        "such",
    ])
}

fn can_end_before(first: TokenView, body: Stretch) -> bool {
    let (left, has_pause) = (first.before(), first.is_among(", — :"));
    let words = first.sentence.stretch(first.index + usize::from(has_pause)..body.end);
    let is_optional = if has_pause { is_comment(first, words) } else { is_circumstance(left, words) };
    is_optional == Some(true) && !first.has(Shape::QUOTED) && is_complete(left) && keeps_sense(left, has_pause)
}

/// Whether a statement could end there, with no aside or bracket open.
fn is_complete(left: Stretch) -> bool {
    let Some(last) = left.last() else { return false };
    let count = |key: &str| left.count(&|token| token.is(key));
    let ends_well = last.tag().is_noun() && !last.word().stop && !last.is("part")
        || last.is_name()
        || last.is_among("% )")
        || last.tag() == Tag::Number;
    let in_aside = left.pauses().last().is_some_and(|pause| {
        let rest = pause.after().up_to(last);
        !(has_main_verb(rest) || rest.any(&|token| token.is_among("and or")) && has_main_verb(pause.before()))
    });
    let has_predicate = left.sentence.root().index < left.end
        || left.end + 1 < left.sentence.tokens().len() && left.sentence.root().is_in(Class::SPEECH | Class::REPORTING);
    ends_well && has_predicate && has_main_verb(left) && !in_aside && count("(") == count(")") && count("—") % 2 == 0
}

/// Whether what a statement says stays true with a detail less.
fn keeps_sense(left: Stretch, has_pause: bool) -> bool {
    !left.has(Class::NEGATION | Class::CONDITIONAL)
        && !left.any(&|token| token.is("first") || !has_pause && token.limits())
}

/// What a comma or a lone dash adds: ", with prices rising", ", where he died", "— a move that ...".
fn is_comment(mark: TokenView, words: Stretch) -> Option<bool> {
    let (left, first) = (mark.before(), words.first()?);
    let second = first.next()?;
    let opening = words.pauses().first().map_or(words, |&pause| words.up_to(pause));
    let is_phrase = opening.tensed_verbs() == 0;
    let is_relative =
        first.is_among("which who whose where") || first.is_in(Class::PREPOSITION) && second.is_among("which whom");
    // Where the only verb so far may be a noun, what looks like a participle may be the main verb.
    let has_sure_verb =
        left.any(&|token| matches!(token.tag(), Tag::Past | Tag::ThirdPerson) || token.is_in(Class::AUXILIARY));
    let is_participle =
        first.tag() == Tag::Participle && has_sure_verb && second.is_in(Class::PREPOSITION) && !first.is("based")
            || opens_gerund_clause(words) && !left.any(&|token| token.tag() == Tag::Gerund);
    // In "some, such as Thai, tones", the last comma goes back to the sentence.
    let ends_list = words
        .pauses()
        .last()
        .is_none_or(|last| last.after().up_to(words.last().unwrap_or(first)).has(Class::COORDINATOR));
    let gives_examples = (first.is_among("especially particularly notably including")
        || first.is("such") && second.is("as"))
        && ends_list;
    let describes_name = first.is_in(Class::ARTICLE)
        && left.last()?.is_name()
        && !left.last()?.is_in(Class::CALENDAR)
        && !words.has(Class::COORDINATOR)
        && opening.any(&|token| token.tag().is_common_noun() && !token.is_name())
        && !opening.has(Class::TIME)
        && left.pauses().last().is_none_or(|pause| has_main_verb(pause.after().up_to(mark)));
    // Unless a figure announces it, a list only gives instances.
    if mark.is(":") {
        let is_announced = left.any(&|token| token.tag() == Tag::Number || token.is_among("these following several"));
        return Some(
            left.last()?.tag() == Tag::PluralNoun
                && !is_announced
                && !has_main_verb(words)
                && words.has(Class::COORDINATOR),
        );
    }
    let describes_noun = first.is_among("a an")
        && left.last()?.tag() == Tag::Noun
        && first.head()?.relation() == Relation::Apposition
        && !words.has(Class::COORDINATOR)
        && !has_main_verb(words)
        && left.sentence.root().after().up_to(mark).pauses().is_empty();
    // After a comma and "and", the sentence itself may go on.
    let is_addition = is_relative
        && !words.pauses().first().is_some_and(|pause| pause.next().is_some_and(|next| next.is("and")))
        || describes_noun
        || is_phrase && (first.is("as") && second.is_among("well part") || first.is("worth"))
        || first.tag() == Tag::To
            && second.tag() == Tag::Verb
            && left.sentence.root().is_past_event()
            && left.sentence.root().after().up_to(mark).pauses().is_empty()
        || is_participle && !first.sets_terms()
        || is_phrase && first.is_among("with amid despite following")
        || is_phrase && gives_examples
        || is_phrase && describes_name
        || is_phrase && first.is("ahead") && second.is("of") && !left.any(&|token| token.tag() == Tag::Number)
        || first.is_among("as after while")
            && !words.any(&|token| token.is_among("other others"))
            && (!first.is("as")
                || words.any(&|token| token.tag() == Tag::Past)
                || left.sentence.root().is_past_action())
            && first.relation() == Relation::Marker
            && is_clause(first.after().up_to(words.last()?))
        || first.is("and") && is_second_statement(first, words)
        || mark.is("—")
            && first.is_in(Class::ARTICLE)
            && !has_main_verb(words)
            && words.words() > 5
            && !left.any(&|token| token.tag() == Tag::Number || token.is_among("thing problem this"));
    // After an aside, the sentence may go on to something that it needs: "put it, with care, in the box".
    let goes_on = words.pauses().iter().any(|pause| {
        pause.is_among("— ; :")
            || pause.next().is_some_and(|next| {
                next.has_tense() || next.tag() == Tag::Participle || next.is_in(Class::PREPOSITION) || next.is("that")
            })
    });
    Some(is_addition && !goes_on)
}

/// "And" before a clause or a verb that the tree sets beside another.
fn is_second_statement(and: TokenView, words: Stretch) -> bool {
    let Some(head) = and.head().filter(|head| head.index > and.index && head.relation() == Relation::Conjunct) else {
        return false;
    };
    let opens_with_verb =
        and.after().find(&|token| !token.tag().is_adverb()).is_some_and(|next| next.tag().is_finite());
    let rest = and.sentence.stretch(and.index + 1..words.end);
    let is_of_statement = head.head().is_some_and(|first| {
        matches!(first.relation(), Relation::Root | Relation::ClausalComplement) && first.finite_verb().is_some()
    });
    let is_last_of_list =
        and.before().pauses().iter().any(|pause| pause.index + 1 < and.index && has_main_verb(pause.before()));
    // "It happens when A and B" needs both.
    let is_in_condition = and.before().any(&|token| token.opens_subordinate_clause() && !token.is("that"));
    // With no comma, "and" may join two subjects: "as teams and drivers struggle".
    let is_clause_of_its_own =
        and.previous().is_some_and(|comma| comma.is(",")) || and.next().is_some_and(|next| next.tag() == Tag::Pronoun);
    is_of_statement
        && !is_last_of_list
        && !is_in_condition
        && (opens_with_verb || is_clause_of_its_own && head.heads_clause() && is_clause(rest))
}

/// A time, a cause or a purpose with no comma before it, which no verb needs.
fn is_circumstance(left: Stretch, words: Stretch) -> Option<bool> {
    let (first, last) = (words.first()?, left.last()?);
    let second = first.next()?;
    let opens = |one: &str, two: &str| first.is(one) && second.is(two);
    let is_time =
        first.is_among("after during following amid") && !last.is_in(Class::TIME) && last.tag() != Tag::Number
            || first.is_among("as when while")
                && first.opens_subordinate_clause()
                && is_clause(first.after().up_to(words.last()?))
            || opens("ahead", "of");
    let is_reason = first.is_among("because despite")
        || opens("thanks", "to")
        || opens("as", "part")
        || opens("in", "order")
        || opens("in", "the") && second.next()?.is("hope")
        || first.is("by") && second.tag() == Tag::Gerund
        || first.is("in") && second.is_among("a an") && second.head()?.is_among("bid attempt effort move");
    let is_example =
        opens("such", "as") && last.previous()?.tag().is_adjective() && words.tensed_verbs() == 0 && words.words() <= 9;
    // "The crisis following the war" says which crisis.
    if first.is("following") && last.children().any(|child| child.is("the")) {
        return None;
    }
    if first.is("and") {
        return Some(words.pauses().is_empty() && is_second_statement(first, words));
    } else if !is_time && !is_reason || !words.pauses().is_empty() {
        return Some(is_example);
    }
    // Of a habit, a plan or a measure, the time or the reason is part of what is said.
    let verb = left.tokens().rfind(|token| token.tag().is_verb())?;
    let is_planned = is_reason
        && verb.is_action()
        && verb.finite_verb().is_some_and(|tense| tense.is("will") || verb.tag() == Tag::Gerund);
    let is_event = (verb.is_past_event() || is_planned) && !left.any(&|token| token.is_among("would as"));
    let measures = |token: TokenView| token.tag() == Tag::Number || token.is_in(Class::TIME);
    Some(is_event && (is_reason || first.is_among("after as following amid") || !left.any(&measures)))
}
