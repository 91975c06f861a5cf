//! Easier adjectives, adverbs and links, which must suit their place and any word of degree before them.

use super::Swap;
use super::frames::{is_in, may_be_selected, nominal_takes};
use crate::annotate::{Relation, Stretch, Tag, TokenView};
use crate::text::Class;

/// These take no word of degree: "very huge".
const ABSOLUTE: &str = "huge,terrible,amazing,excellent,wonderful,perfect,tiny,horrible,essential,endless,freezing,\
    first,only,main,whole,extra,final,best,better,worse,earlier,later,many,enough,complete,total,required,dead,\
    continuing,great,ridiculous,single,possible,located,leading,top,major";
/// These are compared with "more" and "most".
const LONG: &str = "difficult,important,dangerous,expensive,complicated,careful,common,famous,serious,useful,helpful,\
    harmful,powerful,successful,suitable,attractive,unusual,hopeful,advanced,traditional,reliable,comfortable,violent,\
    beautiful,interesting,convincing,practical,basic,creative,honest,damaging,skilled,respected,varied,similar,likely,\
    profitable,exact,worried,direct,relevant,natural,modern,positive,negative,noticeable,obvious,extreme,reasonable";
/// And these with endings.
const SHORT: [[&str; 3]; 14] = [
    ["rich", "richer", "richest"],
    ["strong", "stronger", "strongest"],
    ["strict", "stricter", "strictest"],
    ["clear", "clearer", "clearest"],
    ["simple", "simpler", "simplest"],
    ["strange", "stranger", "strangest"],
    ["large", "larger", "largest"],
    ["small", "smaller", "smallest"],
    ["fast", "faster", "fastest"],
    ["deep", "deeper", "deepest"],
    ["weak", "weaker", "weakest"],
    ["lucky", "luckier", "luckiest"],
    ["fair", "fairer", "fairest"],
    ["healthy", "healthier", "healthiest"],
];

/// The word of degree before some words, if there is one.
fn degree(words: Stretch) -> Option<TokenView> {
    words.first()?.previous().filter(|before| {
        before.is_among("more most less least as so too how")
            || before.tag().is_adverb() && !before.is_among("not n't also still often now sometimes usually always")
    })
}

/// With the words that it replaces, which may take in "more" or "most".
pub fn adjective(Swap { mut old, head, easier, has_preposition, is_inflected }: Swap) -> Option<(Stretch, String)> {
    let (before, next) = (head.previous(), old.last()?.next()?);
    let follows = |test: &dyn Fn(TokenView) -> bool| before.is_some_and(test);
    let is_predicate = head.child(Relation::Copula).is_some();
    let is_attribute = !is_predicate && !next.is_in(Class::PUNCTUATION);
    let follows_adjective = follows(&|before| before.tag().is_adjective());
    let in_series = next.is_among(", and or") || follows(&|before| before.is_among("and or ,")) || follows_adjective;
    let fits_place = !easier.contains(' ') || easier.starts_with("very ") && !in_series || is_predicate;
    let is_determined = |word: TokenView| {
        word.previous()
            .is_some_and(|before| before.is("the") || matches!(before.tag(), Tag::PossessivePronoun | Tag::Possessive))
    };
    // "The only road", but not "the road is only" or "becoming only king".
    let has_its_noun = match easier {
        "first" | "only" | "main" => is_determined(head) && is_attribute,
        "whole" => is_attribute && (is_determined(head) || follows(&|before| before.is("an"))),
        "earlier" | "later" | "extra" | "sea" | "city" | "church" | "family" | "farming" | "cooking" | "back" => {
            is_attribute && !in_series
        }
        "many" => is_attribute && !follows_adjective,
        "enough" => is_predicate || is_attribute && !follows_adjective && !follows(&|own| own.tag() == Tag::Determiner),
        "afraid" | "very afraid" | "aware" | "ill" | "hurt" | "stuck" | "located" => is_predicate,
        _ => true,
    };
    let keeps_complement = has_preposition
        || !may_be_selected(next)
        || nominal_takes(easier, next)
        || next.is("of") && is_in("afraid,very afraid,aware,typical,jealous,tired,very critical", easier)
        || next.is("that") && is_in("clear,obvious,possible,likely,unlikely,hopeful,lucky,essential,worried", easier)
        || next.is("than") && degree(old).is_some();
    let new = match degree(old) {
        None => easier,
        Some(word) if word.is_among("more most") && !is_in(LONG, easier) => {
            // In "more affluent people", it may be the people that there are more of.
            let is_degree = (is_predicate && word.is("more") || is_determined(word)) && !next.is_among(", and or");
            old.start = word.index;
            SHORT.iter().find(|forms| forms[0] == easier && is_degree)?[1 + usize::from(word.is("most"))]
        }
        Some(word) => {
            let suits_any = word.is_among(
                "more most less least as so too how very extremely particularly especially \
                 quite fairly relatively increasingly rather equally really",
            );
            (suits_any && !easier.contains(' ') && !is_in(ABSOLUTE, easier)).then_some(easier)?
        }
    };
    // "Not vital" is more than "not very important".
    let keeps_strength = !easier.contains(' ') || !head.before().has(Class::NEGATION);
    let is_adjective =
        is_predicate || matches!(head.relation(), Relation::Adjective | Relation::OpenComplement | Relation::Conjunct);
    // Before two nouns it is often part of a term: "a deceased donor list".
    let is_in_term = is_attribute && next.tag().is_noun() && next.relation() == Relation::Compound;
    (!is_inflected && is_adjective && !is_in_term && keeps_strength && has_its_noun && fits_place && keeps_complement)
        .then(|| (old, new.to_owned()))
}

pub fn adverb(Swap { old, head, easier, has_preposition: drops_comma, .. }: Swap) -> Option<String> {
    let next = old.last()?.next()?;
    let stands_apart = next.is_among(", .");
    let is_adverb = old.words() > 1 || head.tag().is_adverb();
    let fits_place = match easier {
        _ if drops_comma => head.index == 0,
        // "Roughly equal" is not "about equal" to a learner, and "roughly cut" is something else.
        "about" => matches!(next.tag(), Tag::Number | Tag::Currency) || next.is_among("half"),
        "only" => next.is_in(Class::PREPOSITION),
        "a little" => next.tag().is_adjective() && head.previous().is_some_and(|before| before.tag().is_verb()),
        "also" => head.index == 0 && next.is(",") || old.words() == 1 && !stands_apart,
        "now" => {
            head.index > 0
                && !head.previous()?.is_in(Class::ARTICLE)
                && !next.sentence.whole().any(&|token| token.tag() == Tag::Past)
        }
        _ => stands_apart || !easier.contains(' '),
    };
    // "In part of the town" has no adverb.
    let is_cut_short = old.words() > 1 && (next.is("of") || next.is("to") && old.last()?.tag().is_noun());
    let keeps_degree = degree(old).is_none_or(|word| {
        word.is_among("more most very so") && is_in("quickly,carefully,clearly,easily,seriously,widely", easier)
    });
    // "A commonly held belief" is a set phrase.
    let is_in_noun_phrase = next.tag() == Tag::Participle && next.relation() == Relation::Adjective;
    (is_adverb && fits_place && keeps_degree && !is_cut_short && !is_in_noun_phrase && !next.is_among("and or"))
        .then(|| easier.to_owned())
}

/// A preposition or a conjunction.
pub fn link(Swap { old, head, easier, .. }: Swap) -> Option<String> {
    let (before, next) = (head.previous(), old.last()?.next()?);
    // "The delay was due to rain", "it is due to open", "the days following" and "called upon" need their own words.
    let is_bound = next.is_in(Class::PUNCTUATION)
        || before.is_some_and(|before| before.is_in(Class::ARTICLE) || before.is_among("and or"))
        || easier == "because of"
            && (next.tag() == Tag::Verb
                || head
                    .before()
                    .tokens()
                    .rfind(|token| !token.tag().is_adverb())
                    .is_some_and(|verb| verb.lemma() == "be"))
        || old.words() == 1 && head.tag().is_verb() && head.relation() != Relation::Case;
    (!is_bound).then(|| easier.to_owned())
}
