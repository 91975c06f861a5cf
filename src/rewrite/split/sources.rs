//! Splits a statement that is given as someone's, so that each part is still theirs.

use super::cut;
use crate::annotate::{Annotated, Relation, Tag, TokenView};
use crate::rewrite::check::{has_main_verb, is_clause, reaches_back, reports};
use crate::rewrite::subject::{linked, of_main_clause};
use crate::text::{Class, Edit};

/// "A, according to B" is "A. That is according to B", and "A, a new report warns" is "A. That is what ...".
pub fn closing(comma: TokenView) -> Option<Vec<Edit>> {
    let (left, right) = (comma.before(), comma.after());
    let first = right.first().filter(|_| comma.is(",") && right.words() >= 4)?;
    let verb = right.tokens().rfind(|token| token.tag().is_verb());
    let (opening, next) = if first.is("according") && !has_main_verb(right) {
        ("That is", first)
    } else if right.tensed_verbs() != 1 {
        return None;
    } else if first.has_lemma_among("say warn explain") && first.tag().is_finite() {
        ("That is according to", first.next().filter(|next| next.is_name() || next.is_in(Class::ARTICLE))?)
    } else {
        let verb = verb.filter(|verb| {
            verb.gives_source()
                && !verb.previous().is_some_and(|before| before.is("first"))
                && verb.child(Relation::PassiveAuxiliary).is_none()
        })?;
        let has_object = !verb.is("told") && !verb.next()?.is_among(". in on at") && !verb.next()?.is_date();
        let is_linked = first.is_in(Class::CONNECTIVE | Class::PREPOSITION) || first.opens_subordinate_clause();
        let is_plain = !has_object && !is_linked && !right.has(Class::NEGATION) && right.pauses().is_empty();
        ("That is what", Some(first).filter(|_| is_plain && is_clause(right))?)
    };
    let is_one = is_clause(left)
        && !left.first()?.opens_subordinate_clause()
        && !left
            .any(&|token| reports(token) || token.is_among("; : “") || token.is_in(Class::SPEAKER) && !token.is_name());
    let is_last = right.pauses().iter().all(|pause| pause.next().is_some_and(|next| next.is_in(Class::ARTICLE)));
    cut(left.last()?, opening, next).filter(|_| is_one && is_last && !right.has_quotation())
}

/// "Lee said that A and that B" is "Lee said that A. Lee also said that B".
pub fn second_statement(joint: TokenView, source: &Annotated) -> Option<Vec<Edit>> {
    let (root, before, next) = (joint.sentence.root(), joint.previous()?, joint.next()?);
    let (last, said) = (if before.is(",") { before.previous()? } else { before }, root.after().up_to(joint));
    let clause = if next.is("that") { next.after() } else { joint.after() };
    let head = joint.head().filter(|head| head.index > joint.index && head.heads_clause())?;
    let first_head = root.child(Relation::ClausalComplement).filter(|own| own.index < joint.index)?;
    // After a comma, and with no second "that", the writer may be speaking again.
    let is_theirs = next.is("that") && next.tag() == Tag::Preposition
        || !before.is(",") && head.head()?.index == first_head.index && !clause.any(&reports) && !last.is_name();
    let is_plain = joint.is_among("and but")
        && root.gives_source()
        && root.finite_verb()?.index == root.index
        && root.child(Relation::Object).or(root.child(Relation::IndirectObject)).is_none()
        && !root.has_lemma_among("tell admit acknowledge")
        && !root.before().has(Class::NEGATION | Class::HEDGE)
        && said.tensed_verbs() == 1
        && said.pauses().iter().all(|pause| pause.index == before.index)
        && !said.has(Class::CONDITIONAL)
        && said.words() >= 6;
    let subject = of_main_clause(joint.sentence, source)?;
    let opening = if joint.is("but") {
        linked("But", &subject, root.subject()?)
    } else {
        subject + if root.has_lemma_among("add") { "" } else { " also" }
    };
    cut(last, &[&opening, root.key(), "that"].join(" "), clause.first()?)
        .filter(|_| is_theirs && is_plain && is_clause(clause) && !reaches_back(clause) && clause.words() >= 6)
}
