//! Gives a sentence of its own to the clause that a sentence opens with.

use super::{between, cut};
use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::rewrite::capital;
use crate::rewrite::check::{has_main_verb, is_clause, is_fact, reaches_back};
use crate::text::{Class, Edit};

/// "Although A, B" is "A. But B", "Because A, B" is "A. So B", and "After A, B" is "A. After that, B".
pub fn clause(sentence: SentenceView) -> Option<Vec<Edit>> {
    let first = sentence.token(0);
    let marker = if first.is("even") { first.next().filter(|next| next.is("though"))? } else { first };
    let link = match marker.key() {
        "although" | "though" | "while" => "But",
        "because" => "So",
        "after" => "After that,",
        _ => return None,
    };
    let (root, verb, opener) = (sentence.root(), marker.head()?, marker.next()?);
    let subject = root.child(Relation::Expletive).or(root.subject())?;
    let comma = *subject.before().pauses().first().filter(|comma| comma.is(","))?;
    let (left, right) = (marker.after().up_to(comma), comma.after());
    // The comma may be the clause's own, unless the subject or a phrase with none comes next.
    let ends_clause = comma.index + 1 == subject.span().start && right.up_to(subject).pauses().is_empty()
        || comma.next()?.is_in(Class::PREPOSITION)
            && comma.index + 1 >= verb.span().end
            && right.up_to(subject).tensed_verbs() == 0;
    let keeps_link = match marker.key() {
        // In the past, it is a time and no contrast.
        "while" => !left.any(&|token| token.tag() == Tag::Past) && verb.tag() != Tag::Gerund,
        "after" => {
            verb.is_past_event() && root.tag() == Tag::Past && root.is_action() && is_fact(left) && is_fact(right)
        }
        _ => true,
    };
    let is_linked = right.any(&|token| token.is_among("but yet however nevertheless nonetheless therefore so then"));
    let is_reported = subject.tag() == Tag::Pronoun && root.is_in(Class::SPEECH);
    let is_whole = is_clause(left) && left.words() >= 5 && has_main_verb(right) && !opener.is_among("of so");
    if !ends_clause
        || !keeps_link
        || is_linked
        || is_reported
        || !is_whole
        || looks_ahead(left, subject)
        || reaches_back(right)
    {
        return None;
    }
    let start = Edit { start: first.token().span.start, ..between(first, String::new(), opener) };
    Some([vec![start], Vec::from_iter(capital(opener)?), cut(comma.previous()?, link, comma.next()?)?].concat())
}

/// Whether a clause may have a pronoun for a subject that is yet to come: "Although he was ill, Lee came".
fn looks_ahead(clause: Stretch, subject: TokenView) -> bool {
    let pronouns = if subject.tag() == Tag::PluralNoun { "they their them" } else { "he she his her him it its" };
    subject.tag().is_noun() && clause.any(&|token| token.is_among(pronouns) && token.relation() != Relation::Expletive)
}
