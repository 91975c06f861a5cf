//! What a sentence must be before it is cut, and what each part must be afterwards.

use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::text::{Class, Shape};

/// It ends in a full stop, asks nothing, and closes every bracket and quotation that it opens.
pub fn is_statement(sentence: SentenceView) -> bool {
    let whole = sentence.whole();
    let count = |key: &str| whole.count(&|token| token.is(key));
    let ending = sentence.tokens().rfind(|token| !token.is("”"));
    ending.is_some_and(|ending| ending.is(".") || ending.is_in(Class::ABBREVIATION))
        && count("(") == count(")")
        && count("“") == count("”")
        && !whole.any(&|token| token.is_among("? ... = • |") && !token.has(Shape::QUOTED))
}

/// Whether a verb with a tense can have that word as its subject.
pub fn agrees(subject: TokenView, verb: TokenView) -> bool {
    let is_joined = subject.child(Relation::Conjunct).is_some();
    match is_plural_verb(verb) {
        Some(true) => subject.tag() != Tag::Noun && !subject.is_among("he she it this that") || is_joined,
        Some(false) => subject.tag() != Tag::PluralNoun && !subject.is_among("they we you these those"),
        None => true,
    }
}

/// `None` for a form that goes with any subject.
pub fn is_plural_verb(verb: TokenView) -> Option<bool> {
    match verb.tag() {
        Tag::ThirdPerson => Some(false),
        Tag::Present | Tag::Verb => Some(true),
        _ => verb.is_among("was were").then(|| verb.is("were")),
    }
}

/// Whether a stretch has a verb with a tense left over, when each subordinate clause has had one.
pub fn has_main_verb(stretch: Stretch) -> bool {
    stretch.tensed_verbs() > stretch.count(&|token| token.opens_subordinate_clause() && !token.has(Shape::QUOTED))
}

/// Whether a stretch opens with a subject and goes on to its verb.
pub fn is_clause(stretch: Stretch) -> bool {
    let Some(verb) = stretch.find(&|token| token.has_tense()) else { return false };
    let opening = stretch.up_to(verb);
    let is_subject = |token: TokenView| token.relation().is_subject() || token.relation() == Relation::Expletive;
    // "That is," opens no clause of its own.
    !verb.next().is_some_and(|next| next.is(",") && opening.last().is_some_and(|last| last.is("that")))
        && has_main_verb(stretch)
        && opening.any(&is_subject)
        && !opening.any(&|token| token.is_among("that who which whose") && token.tag() != Tag::Determiner)
}

/// Whether the tree and the tags both find one whole main clause in it.
pub fn stands_alone(sentence: SentenceView) -> bool {
    let (root, whole) = (sentence.root(), sentence.whole());
    let quotes_speech =
        whole.has_quotation() && whole.any(&|token| token.is_in(Class::SPEECH) && !token.has(Shape::QUOTED));
    // The parser can miss the subject of ", said Lee".
    let names_speaker =
        root.is_in(Class::SPEECH) && root.previous().is_some_and(|comma| comma.is(",")) && is_clause(root.before());
    let is_agreed = match (root.subject(), root.finite_verb()) {
        (Some(subject), Some(verb)) => subject.relation() == Relation::ClausalSubject || agrees(subject, verb),
        _ => true,
    };
    // "A, B" is what a cut leaves of "A, B, and C".
    let last_conjunct = root.children().filter(|child| child.relation() == Relation::Conjunct).last();
    let is_spliced = last_conjunct.is_some_and(|last| last.child(Relation::Coordinator).is_none());
    let last_word = sentence.tokens().rfind(|token| !token.tag().is_punctuation());
    let dangles =
        last_word.is_none_or(|last| last.is_in(Class::ARTICLE | Class::COORDINATOR) && !last.has(Shape::CAPITAL));
    // In "This is because A", the tree makes A the root.
    let is_subordinate = root.child(Relation::Marker).is_some_and(|marker| marker.before().tensed_verbs() == 0);
    (root.heads_clause() && is_agreed && !is_subordinate || quotes_speech || names_speaker)
        && has_main_verb(whole)
        && !is_spliced
        && !dangles
}

/// Whether a word gives something as said or believed, unlike those of "an estimated 500" and "a town called Ely".
pub fn reports(word: TokenView) -> bool {
    let is_description = word.previous().is_some_and(|before| before.is_in(Class::ARTICLE)) && !word.tag().is_noun()
        || word.is("called") && word.tag() == Tag::Participle;
    word.is_in(Class::SPEECH | Class::REPORTING) && !word.is_name() && !is_description
}

/// Whether a stretch says who holds something to be so, how surely, or on what condition. That may reach over a cut.
pub fn has_scope(stretch: Stretch) -> bool {
    stretch.has(Class::CONDITIONAL)
        || stretch.any(&|token| token.is_in(Class::HEDGE) && token.tag() != Tag::Modal)
        || stretch.any(&reports)
        || stretch.any(&|token| token.relation() == Relation::ClausalComplement && token.finite_verb().is_some())
        || stretch.any(&|token| token.is("that") && token.tag() == Tag::Preposition)
}

/// Whether a stretch is a statement that the writer makes plainly: not denied, doubted, supposed or given as another's.
pub fn is_fact(stretch: Stretch) -> bool {
    has_main_verb(stretch) && !has_scope(stretch) && !stretch.has(Class::NEGATION | Class::HEDGE)
}

/// Whether a stretch ends with, or holds, a source or a condition for all that comes before it: ", police said".
pub fn reaches_back(stretch: Stretch) -> bool {
    let later = |pause: &TokenView| stretch.sentence.stretch(pause.index..stretch.end);
    stretch.any(&|token| token.is("according"))
        || stretch
            .pauses()
            .first()
            .map(later)
            .is_some_and(|rest| rest.has(Class::SPEECH | Class::REPORTING | Class::CONDITIONAL))
        || stretch.tokens().rfind(|token| !token.tag().is_punctuation()).is_some_and(|last| {
            last.is_in(Class::SPEECH)
                || last.gives_source()
                || last.is("states") && !last.is_name() && !stretch.pauses().is_empty()
        })
}
