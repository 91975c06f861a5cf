//! An easier verb, in the hard one's form and with its complements.

use super::Swap;
use super::frames::{self, is_in, may_be_selected};
use crate::annotate::{Relation, Tag, TokenView, inflect};
use crate::text::{Class, Shape};

pub fn wording(swap: Swap) -> Option<String> {
    let Swap { old, head: verb, easier, is_inflected, .. } = swap;
    let next = old.last()?.next()?;
    let (lemma, rest) = easier.split_at(easier.find(' ').unwrap_or(easier.len()));
    // "Is known as" keeps its "is".
    if verb.lemma() == "be" && lemma == "be" {
        return Some([verb.key(), rest].concat())
            .filter(|_| verb.has(Shape::SPACED) && !next.is_in(Class::PUNCTUATION));
    }
    let has_auxiliary = verb.children().any(|child| child.relation().is_auxiliary());
    let is_passive =
        verb.child(Relation::PassiveAuxiliary).is_some() || verb.tag() == Tag::Participle && !has_auxiliary;
    let has_object = verb.child(Relation::Object).is_some();
    let tag = match verb.tag() {
        // The tagger confuses the past with the participle, so the tree must bear it out.
        Tag::Past if has_auxiliary || verb.subject().is_none() && !follows_past(verb) => return None,
        Tag::Participle if !has_auxiliary && !next.is("by") && !describes_noun(verb) => return None,
        Tag::Gerund if !has_object && !has_auxiliary && old.words() == 1 => return None,
        tag => tag,
    };
    let is_modifier = matches!(verb.relation(), Relation::Adjective | Relation::Compound)
        || verb.previous().is_some_and(|before| before.is_in(Class::ARTICLE));
    // Two verbs with one object may be near in meaning, and must take it in the same way.
    let is_shared = next.is_among("and or")
        || verb.previous().is_some_and(|before| {
            before.is_among("and or") && before.previous().is_some_and(|other| other.tag().is_verb())
        });
    let has_voice = !is_passive
        || !is_in("get,have,follow,allow,want,last,live,come,go,fall,rise,happen", lemma)
            && !is_in("look like,find out", easier);
    let is_formed = tag.is_verb() && (matches!(tag, Tag::Verb | Tag::Present) != is_inflected);
    let fits = has_voice && is_formed && !is_modifier && !is_shared && takes_complements(swap, is_passive)?;
    Some(inflect(verb.sentence.text.vocabulary.lexicon, lemma, tag).filter(|_| fits)? + rest)
}

/// The "left" of "he paid and left".
fn follows_past(verb: TokenView) -> bool {
    verb.relation() == Relation::Conjunct
        && verb.head().is_some_and(|first| first.tag() == Tag::Past && first.subject().is_some())
}

/// The "built" of "a house built in 1900".
fn describes_noun(verb: TokenView) -> bool {
    verb.relation() == Relation::NounClause
        && verb.child(Relation::Object).is_none()
        && verb.next().is_some_and(|next| next.is_in(Class::PREPOSITION))
}

fn takes_complements(Swap { old, head: verb, easier, has_preposition, .. }: Swap, is_passive: bool) -> Option<bool> {
    let next = old.last()?.next()?;
    let has_object = verb.child(Relation::Object).is_some();
    let is_phrasal = easier.contains(' ');
    let clause = next.after().find(&|token| token.is_in(Class::PUNCTUATION) && !token.is_among("- $ £ € %"));
    let clause = clause.map_or(next.after(), |end| next.after().up_to(end));
    // "Provide them with food" and "require them to pay" are not what "give" and "need" do.
    let has_second_complement = match easier {
        "give" => clause.any(&|token| token.is("with")) || next.is("with"),
        "need" => is_passive || clause.any(&|token| token.is_among("to of")),
        "call" | "consider" => clause.any(&|token| token.is("as")) || next.is("as"),
        "help" => clause.any(&|token| token.is("in") && token.next().is_some_and(|next| next.tag() == Tag::Gerund)),
        _ => verb.child(Relation::IndirectObject).is_some() && !is_in("tell,show,buy,send,teach,lend,earn", easier),
    };
    Some(if has_second_complement {
        false
    } else if has_preposition {
        !next.is_in(Class::PUNCTUATION) && !is_passive
    } else if next.is("to") && next.next()?.tag() == Tag::Verb {
        is_in(if is_passive { frames::OBJECT_AND_INFINITIVE } else { frames::INFINITIVE }, easier)
    } else if next.is("that") || next.tag().is_interrogative() || verb.child(Relation::ClausalComplement).is_some() {
        let takes_question = !next.tag().is_interrogative() && !next.is_among("if whether")
            || is_in("show,understand,remember,explain,find out,work out,reveal,decide,imagine,guess,predict", easier);
        is_in(frames::CLAUSE, easier) && !is_passive && takes_question
    } else if easier == "say" {
        false
    } else if next.tag() == Tag::Gerund {
        is_in(frames::GERUND, easier)
    } else if verb.child(Relation::OpenComplement).is_some() {
        let is_infinitive = verb.child(Relation::OpenComplement)?.child(Relation::Marker).is_some();
        match is_infinitive {
            true => has_object && is_in(frames::OBJECT_AND_INFINITIVE, easier),
            false => is_in(if has_object || is_passive { "make,call,consider" } else { "seem,stay" }, easier),
        }
    } else if is_passive {
        !may_be_selected(next) || next.is_among("by in on at") || next.is_among("to from for into") && !is_phrasal
    } else if has_object || ends_in_preposition(old.last()?) {
        // "Carry out it" is no English, and "deal with" needs its object.
        let takes_pronoun = easier.rsplit(' ').next().is_some_and(|last| is_in("with,for,of,to,at,like,about", last));
        !may_be_selected(next)
            && !is_in(frames::NO_OBJECT, easier)
            && (!is_phrasal
                || (next.tag() != Tag::Pronoun || takes_pronoun)
                    && !next.tag().is_adverb()
                    && !next.is_in(Class::PUNCTUATION))
    } else if may_be_selected(next) {
        frames::verb_takes(easier, next)
    } else {
        // A particle may hide the object from the tree.
        let opens_object = old.words() > 1 && (next.tag() == Tag::Determiner || next.tag().is_noun());
        opens_object || is_in(frames::NOTHING, easier)
    })
}

fn ends_in_preposition(last: TokenView) -> bool {
    last.relation() == Relation::Case
}
