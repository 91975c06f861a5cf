//! Names whom an opening pronoun or a bare surname means, so that a summary's sentence stands alone.

use crate::annotate::{Person, Relation, SentenceView, Tag, TokenView};
use crate::text::{Class, Edit, EditKind, Shape};

pub struct Naming {
    pub edit: Edit,
    /// The sentence that a pronoun leans on; `None` for a surname, which any mention in full explains.
    pub antecedent: Option<usize>,
}

pub fn naming(sentence: SentenceView) -> Option<Naming> {
    let (token, person, antecedent) = match pronoun(sentence) {
        Some((person, antecedent)) => (sentence.token(0), person, Some(antecedent)),
        None => surname(sentence).map(|(token, person)| (token, person, None))?,
    };
    let name = person.introduction.stretch(person.name).written()?;
    Some(Naming { edit: Edit { kind: EditKind::Name, ..Edit::new(token.token().span, name) }, antecedent })
}

/// The person whom an opening "He" or "She" must mean: the subject of the sentence before, which has nobody else.
pub fn pronoun(sentence: SentenceView) -> Option<(Person, usize)> {
    let first = sentence.token(0);
    if !(first.is("he") || first.is("she")) || first.has(Shape::QUOTED) || !first.next()?.has(Shape::SPACED) {
        return None;
    }
    let previous = sentence.earlier_prose().next().filter(|previous| previous.index + 1 == sentence.index)?;
    let mut names = previous.names().map(|name| previous.token(name.end - 1)).filter(|last| !last.has(Shape::QUOTED));
    let surname = names.next()?;
    let person = sentence.text.person(surname.key())?;
    let is_place = |last: TokenView| {
        let before = last.before().tokens().rfind(|token| !token.is_name());
        last.is_in(Class::CALENDAR) || before.is_some_and(|before| before.is_among("in at the"))
    };
    let subject =
        previous.root().subject().filter(|subject| subject.is_name() && subject.span().contains(&surname.index))?;
    let could_be_another = |token: TokenView| {
        let is_participant = token.relation().is_subject()
            || matches!(token.relation(), Relation::Object | Relation::IndirectObject | Relation::Agent);
        let is_owned = token.child(Relation::Possessor).is_some();
        let is_other_sex = token.is_in(Class::GENDERED) && token.is_among("she her") != first.is("she");
        !token.has(Shape::QUOTED)
            && (token.tag() == Tag::Noun && (is_participant || is_owned) || is_other_sex || token.is("him"))
    };
    let is_alone =
        names.all(is_place) && !previous.whole().any(&could_be_another) && subject.child(Relation::Conjunct).is_none();
    let is_named_here = sentence.tokens().any(|token| token.word().stem == surname.word().stem);
    (is_alone && !is_named_here).then_some((person, previous.index))
}

/// A bare surname as the subject of a verb of saying, or with "he" or "she" after it, which no firm or town is.
fn surname(sentence: SentenceView) -> Option<(TokenView, Person)> {
    let root = sentence.root();
    let subject = root.subject().filter(|subject| subject.is_lone_name() && !subject.has(Shape::QUOTED))?;
    let is_human = root.is_in(Class::SPEECH) || subject.after().has(Class::GENDERED);
    let person =
        sentence.text.person(subject.key()).filter(|person| is_human && person.introduction.index < sentence.index)?;
    let is_first_mention = sentence.whole().count(&|token| token.word().stem == subject.word().stem) == 1;
    is_first_mention.then_some((subject, person))
}
