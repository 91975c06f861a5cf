//! Says a subject again, at the start of a new sentence.

use super::capitalized;
use crate::annotate::{Annotated, Relation, SentenceView, Stretch, Tag, TokenView};
use crate::text::{Class, Shape};

/// A longer phrase is not repeated whole.
const LONGEST_REPEATED: usize = 4;

/// In letters. A longer one is likelier to be words that have lost their spaces.
const LONGEST_NAME: u8 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Referent {
    Person,
    Thing,
    Unknown,
}

/// The noun that a phrase ends in, if nothing follows its head: no preposition, clause or second noun phrase.
pub fn simple_head(phrase: Stretch) -> Option<TokenView> {
    let last = phrase.last().filter(|last| last.tag().is_noun() || last.is_name())?;
    let belongs = |token: TokenView| {
        let tag = token.tag();
        let opens = matches!(tag, Tag::Determiner | Tag::PossessivePronoun);
        let is_attributive = matches!(tag, Tag::Participle | Tag::Gerund) && token.index > phrase.start;
        !token.has(Shape::QUOTED)
            && (tag.is_noun()
                || tag.is_adjective()
                || token.is_name() && !token.word().stop
                || matches!(tag, Tag::Possessive | Tag::Hyphen | Tag::Number)
                || is_attributive && token.next().is_some_and(|next| next.tag().is_noun())
                || opens && token.index == phrase.start)
    };
    let has_date = phrase.any(&|token| token.is_in(Class::CALENDAR) || token.is_among("last today yesterday next"));
    (phrase.tokens().all(belongs) && !has_date).then_some(last)
}

/// The names that a phrase ends in.
pub fn final_name(phrase: Stretch) -> Option<Stretch> {
    let is_part = |token: &TokenView| {
        token.is_name() && !token.is_in(Class::CALENDAR)
            || token.is_in(Class::TITLE)
            || token.has(Shape::CAPITAL) && token.word().length <= 2 && !token.word().stop
    };
    let first = phrase.tokens().rev().take_while(is_part).last()?;
    let is_partial = first.previous().is_some_and(|before| {
        before.is_among("- & bin al ' ”")
            || before.is_in(Class::NAME_PARTICLE)
            || before.has(Shape::CAPITAL) && !before.word().stop
    });
    (!is_partial).then(|| phrase.sentence.stretch(first.index..phrase.end))
}

/// A person's surname where the text goes by it, and otherwise the name as it stands.
pub fn of_person(name: Stretch, source: &Annotated) -> Option<String> {
    let last = name.last()?;
    let goes_by_surname = source.person(last.key()).is_some_and(|person| person.goes_by_surname);
    let name = if goes_by_surname { name.sentence.stretch(last.index..name.end) } else { name };
    name.written().filter(|_| name.words() < LONGEST_REPEATED && last.word().length <= LONGEST_NAME)
}

/// [`restate`] for a sentence's own subject, if that stands right before its verb, where no other could be meant.
pub fn of_main_clause(sentence: SentenceView, source: &Annotated) -> Option<String> {
    let (subject, verb) = (sentence.root().subject()?, sentence.root().finite_verb()?);
    let phrase = subject.phrase();
    let is_adjacent =
        phrase.end <= verb.index && sentence.tokens_in(phrase.end..verb.index).all(|token| token.tag().is_adverb());
    let opens_clause = phrase
        .first()?
        .previous()
        .is_none_or(|before| before.is(",") || before.is_in(Class::CONNECTIVE) || subject.tag() == Tag::Pronoun);
    let is_clear = is_adjacent && opens_clause && phrase.pauses().is_empty() && !subject.is_in(Class::TIME);
    let again = restate(phrase, subject, Referent::Unknown, source).filter(|_| is_clear)?;
    // After another plural, "they" might mean that.
    let has_rival = again == "They"
        && subject.tag() == Tag::PluralNoun
        && subject.has(Shape::SPACED)
        && subject.child(Relation::Conjunct).is_none()
        && !subject.next()?.is("of")
        && verb.after().any(&|token| token.tag() == Tag::PluralNoun);
    Some(if has_rival { ["These ", subject.key()].concat() } else { again })
}

/// A link such as "But", if there is one, and the words that [`restate`] gave for a subject.
pub fn linked(link: &str, restated: &str, subject: TokenView) -> String {
    let keeps_capital = restated == "I" || subject.is_name() && !restated.starts_with("The ");
    let mut words = restated.to_owned();
    if !link.is_empty() {
        words.get_mut(..1).filter(|_| !keeps_capital).map(str::make_ascii_lowercase);
        words.insert_str(0, &[link, " "].concat());
    }
    words
}

/// The words that stand for a subject the second time, with a capital. `head` is the phrase's head.
pub fn restate(phrase: Stretch, head: TokenView, referent: Referent, source: &Annotated) -> Option<String> {
    let first = phrase.first()?;
    if phrase.has(Class::QUANTIFIER | Class::NEGATION) || phrase.has_quotation() || head.is_among("percent cent %") {
        return None;
    }
    if head.tag() == Tag::Pronoun {
        return (phrase.words() == 1 && head.is_among("i we you he she it they")).then(|| capitalized(head.key()));
    }
    let last = phrase.last()?;
    // However long the titles before it.
    let ends_in_person = head.is_name()
        && source.person(last.key()).is_some()
        && !phrase.any(&|token| token.is_among("and or , ( with for by from"))
        && head.index + 2 >= last.index;
    if ends_in_person {
        return of_person(phrase.sentence.stretch(last.index.saturating_sub(1).max(phrase.start)..phrase.end), source)
            .filter(|_| last.index == phrase.start || last.previous().is_some_and(TokenView::is_name));
    }
    let is_simple =
        simple_head(phrase).is_some_and(|last| last.index == head.index || last.is_name() && head.is_name());
    if is_simple && last.is_name() {
        return match final_name(phrase) {
            Some(name)
                if !first.is_in(Class::ARTICLE) || referent == Referent::Person && name.start > first.index + 1 =>
            {
                of_person(name, source).filter(|_| name.start == phrase.start || referent == Referent::Person)
            }
            _ => phrase
                .written()
                .filter(|_| first.is("the") && phrase.words() <= LONGEST_REPEATED)
                .map(|name| capitalized(&name)),
        };
    }
    if phrase.any(&|token| token.is_among("and or , (") || token.is_in(Class::SPEAKER)) || !head.tag().is_common_noun()
    {
        return None;
    }
    let is_indefinite = first.is_among("a an one");
    match referent {
        _ if head.tag() == Tag::PluralNoun => (head.index == 0 || !head.has(Shape::CAPITAL)).then(|| "They".into()),
        Referent::Thing if is_simple || !is_indefinite => Some("It".into()),
        _ if is_simple && !is_indefinite && phrase.words() < LONGEST_REPEATED => {
            phrase.written().map(|same| capitalized(&same))
        }
        _ if (is_indefinite || first.is("the"))
            && !phrase.any(&|token| token.tag() == Tag::Possessive)
            && !head.has(Shape::CAPITAL) =>
        {
            let nominal = phrase.sentence.stretch(phrase.start..head.index + 1);
            let nouns =
                nominal.tokens().rev().take_while(|token| token.tag().is_common_noun() && !token.is_name()).last()?;
            let nouns = phrase.sentence.stretch(nouns.index..nominal.end);
            // Without its "of", "the rest" or "a group" names nothing.
            let is_free =
                nouns.first()?.has(Shape::SPACED) && nouns.words() < LONGEST_REPEATED - 1 && !head.next()?.is("of");
            simple_head(nominal)?;
            Some(["The ", &nouns.written().filter(|_| is_free)?].concat())
        }
        _ => None,
    }
}
