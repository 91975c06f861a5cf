//! Gives a sentence of its own to the time, the cause, the purpose or the means that closes a statement.

use super::cut;
use crate::annotate::{Annotated, Relation, Stretch, Tag, TokenView};
use crate::rewrite::check::{has_main_verb, is_clause, is_fact, is_plural_verb, reaches_back};
use crate::rewrite::subject::of_main_clause;
use crate::text::{Class, Edit};

/// In words.
const SHORTEST_STATEMENT: usize = 8;
const SHORTEST_CIRCUMSTANCE: usize = 6;

pub const OPENERS: [&str; 12] =
    ["after", "before", "when", "as", "following", "despite", "amid", "because", "due", "thanks", "in", "by"];

pub fn closing(opener: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let (sentence, root) = (opener.sentence, opener.sentence.root());
    // ", five months after".
    let first = match opener.previous()?.is_in(Class::TIME) && opener.is_among("after before") {
        true => opener.before().pauses().pop().filter(|comma| comma.index + 6 > opener.index)?.next()?,
        false => opener,
    };
    let has_pause = first.previous()?.is_among(", —");
    let left = sentence.stretch(0..first.index - usize::from(has_pause));
    let (right, last) = (opener.after(), left.last()?);
    if left.words() < SHORTEST_STATEMENT || right.words() < SHORTEST_CIRCUMSTANCE || root.index >= left.end {
        return None;
    }
    // After "plans to" or "by doing", a time or a cause may belong to that verb. An aim is that of the whole.
    let since_root = sentence.stretch(root.index + 1..left.end);
    let is_aim = opener.is("in") || right.first()?.is("part");
    let is_rival = |token: TokenView| {
        token.tag().is_verb()
            && token.relation() != Relation::Adjective
            && (token.has_tense() || !is_aim && token.tag() != Tag::Participle)
    };
    let is_attached = (has_pause || !since_root.any(&is_rival) && since_root.pauses().is_empty())
        && !since_root.any(&|token| token.tag() == Tag::Modal)
        && !left.first()?.opens_subordinate_clause();
    // The statement may go on after it.
    let is_last = root.children().all(|child| child.index < opener.index || child.relation() != Relation::Conjunct)
        && right.pauses().iter().all(|pause| {
            pause.is(",")
                && !has_main_verb(pause.after())
                && !pause.next().is_some_and(|next| {
                    next.tag().is_verb() || next.next().is_some_and(|link| link.is_in(Class::PREPOSITION))
                })
        })
        && right.pauses().first().is_none_or(|pause| !pause.next().is_some_and(|next| next.is_in(Class::COORDINATOR)))
        && !reaches_back(right);
    // "Moments before" is one phrase.
    let ends_well = last.tag().is_noun() && !last.has_lemma_among("moment night")
        || last.is_name()
        || last.is_date()
        || last.is_among("% ) ”")
        || !is_aim && last.index == root.index && root.is_past_event();
    let is_limited =
        left.any(&|token| token.is_among("as so such same how only too enough first until") || token.refuses());
    if !is_attached
        || !is_last
        || !ends_well
        || is_limited
        || !is_fact(left)
        || has_pause && opener.is_among("when as") && !is_aim
    {
        return None;
    }
    let (opening, next) = match opener.key() {
        "by" => (means(opener, source)?, opener),
        "because" | "due" | "thanks" => (["This", be(root)?].join(" "), reason(opener, left)?),
        "as" if right.first()?.is("part")
            && root.is_action()
            && opener.sentence.get(opener.index + 3)?.is_among("a an") =>
        {
            (["This", be(root)?].join(" "), right.first()?)
        }
        "in" => (["The aim", be(root)?].join(" "), purpose(opener)?),
        _ => (occasion(opener, left)?.to_owned(), first),
    };
    cut(last, &opening, next)
}

/// In the tense of a statement, unless that is only a possibility or a duty.
fn be(root: TokenView) -> Option<&'static str> {
    let tense = root.finite_verb().filter(|tense| tense.tag() != Tag::Modal || tense.is("will"))?;
    Some(if tense.tag() == Tag::Past { "was" } else { "is" })
}

/// "A after B" is "A. This happened after B", where A is one event.
fn occasion(opener: TokenView, left: Stretch) -> Option<&'static str> {
    let root = opener.sentence.root();
    let (right, tense) = (opener.after(), root.finite_verb()?);
    let is_attached = opener.head()?.head()?.index == root.index;
    let is_event = root.is_past_action() && !tense.is("had");
    match right.find(&|token| token.has_tense()) {
        Some(verb) if opener.opens_subordinate_clause() => {
            // After "began in 1967" or "for years", the clause tells more of that time.
            let is_of_event = opener.is_among("after before")
                || root.is_past_event()
                    && root.tag() != Tag::Gerund
                    && opener.head()?.is_action()
                    && !left.any(&|token| token.is_in(Class::TIME) && opener.is("when") || token.is_among("from for"));
            let opening = match verb.tag() {
                Tag::Past if !verb.is("did") => "This happened",
                _ if opener.is("as") && verb.is_among("has have") && tense.tag() != Tag::Past => "This has happened",
                _ => return None,
            };
            (is_attached && is_event && is_of_event && is_clause(right)).then_some(opening)
        }
        // "After leaving" would lose its subject, and "before the court" is a place.
        _ => {
            let is_phrase = !opener.is_among("as when before")
                && right.tensed_verbs() == right.count(&|token| token.tag().is_interrogative())
                && !matches!(right.first()?.tag(), Tag::Gerund | Tag::Number);
            let is_preposition = opener.relation() == Relation::Case && is_attached
                || opener.is("following") && right.first()?.is_in(Class::ARTICLE) && opener.head()?.index == root.index;
            (is_event && is_phrase && is_preposition && !root.has_lemma_among("name model call"))
                .then_some("This happened")
        }
    }
}

/// "A because B" is "A. This is because B", unless A is only about some of a kind, which the reason may pick out.
fn reason<'a>(opener: TokenView<'a>, left: Stretch) -> Option<TokenView<'a>> {
    let right = opener.after();
    let is_phrase = right.first()?.is_among("of to") && right.first()?.next()?.tag() != Tag::Verb;
    let is_whole = if is_phrase { !has_main_verb(right) } else { opener.is("because") && is_clause(right) };
    let is_plain = !left.has(Class::QUANTIFIER) && !left.last()?.is("part") && !left.first()?.is_in(Class::POINTER);
    (is_whole
        && is_plain
        && !right.any(&|token| {
            token.is_among("because but") || token.is("and") && token.next().is_some_and(TokenView::has_tense)
        }))
    .then_some(opener)
}

/// The "to" of "A in order to B", which is "A. The aim was to B". A bare "to" as often gives a result.
fn purpose(opener: TokenView) -> Option<TokenView> {
    let to = opener.sentence.tokens().skip(opener.index).take(4).find(|token| token.tag() == Tag::To)?;
    let is_aim = to.previous()?.is_among("order bid attempt effort") && !opener.next()?.is("the");
    let has_second_aim = to.after().any(&|token| token.is("so"));
    (is_aim && opener.sentence.root().is_action() && !has_main_verb(to.after()) && !has_second_aim).then_some(to)
}

/// "They cut costs by closing shops" is "They cut costs. They did this by closing shops".
fn means(by: TokenView, source: &Annotated) -> Option<String> {
    let (root, gerund) = (by.sentence.root(), by.next()?);
    let tense = root.finite_verb().filter(|tense| tense.index == root.index || tense.is_among("can will"))?;
    let verb = match is_plural_verb(tense) {
        Some(is_plural) => ["does", "do"][usize::from(is_plural)],
        None if tense.tag() == Tag::Past => "did",
        None => &[tense.key(), " do"].concat(),
    };
    let is_means = gerund.tag() == Tag::Gerund && gerund.head()?.index == root.index && !has_main_verb(by.after());
    (is_means && root.is_action() && root.child(Relation::Object).is_some())
        .then_some([&of_main_clause(by.sentence, source)?, verb, "this"].join(" "))
}
