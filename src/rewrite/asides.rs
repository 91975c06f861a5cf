//! Finds what a sentence's commas set off from its main statement. The tags and marks decide; the tree only confirms.

use super::check::{has_main_verb, reaches_back};
use super::subject::final_name;
use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::text::{Class, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// ", who ...", ", which ...", ", where ...".
    Relative,
    /// ", a professor at Yale", after a name.
    Apposition,
    /// ", 45", after a name.
    Age,
    /// ", including ...", ", such as ...".
    Examples,
    /// ", leaving ...".
    Gerund,
    /// ", founded in 1990".
    Participle,
    /// ", with prices rising", ", as well as ...".
    Addition,
}

#[derive(Clone, Copy)]
pub struct Aside<'a> {
    pub kind: Kind,
    pub comma: TokenView<'a>,
    pub words: Stretch<'a>,
    /// The comma or the full stop after it.
    pub close: TokenView<'a>,
}

impl<'a> Aside<'a> {
    fn between(comma: TokenView<'a>, close: TokenView<'a>) -> Option<Self> {
        let words = comma.after().up_to(close);
        let (host, first) = (comma.previous()?, words.first()?);
        let second = first.next()?;
        let follows_name = host.is_name() && !host.is_in(Class::CALENDAR);
        let describes = first.is_in(Class::ARTICLE)
            || !first.has(Shape::CAPITAL)
                && (first.tag() == Tag::Noun || first.tag() == Tag::Adjective && !first.word().stop);
        let kind = match first.tag() {
            _ if first.is_among("who which whose") || first.is("where") && is_place(comma.before()) => Kind::Relative,
            _ if first.is("including") || first.is("such") && second.is("as") => Kind::Examples,
            _ if first.is("with") || first.is("as") && second.is("well") => Kind::Addition,
            Tag::Number if follows_name && words.tokens().len() == 1 && first.word().length <= 2 => Kind::Age,
            Tag::Gerund if opens_gerund_clause(words) => Kind::Gerund,
            Tag::Participle if second.tag() == Tag::Preposition => Kind::Participle,
            _ if follows_name && describes && has_noun_first(words) => Kind::Apposition,
            _ => return None,
        };
        let is_complete = match kind {
            Kind::Relative => words.tensed_verbs() > 0,
            _ => !has_main_verb(words),
        };
        (comma.is(",") && is_complete).then_some(Self { kind, comma, words, close })
    }
}

/// Whether an "-ing" word opens a clause, unlike those of ", shipping and trade" and ", filling station".
pub fn opens_gerund_clause(words: Stretch) -> bool {
    words.words() > 2
        && words.first().is_some_and(|first| {
            first.tag() == Tag::Gerund
                && first.has(Shape::SPACED)
                && !matches!(first.relation(), Relation::Adjective | Relation::Compound | Relation::Conjunct)
                && !first.next().is_some_and(|next| next.is_among(", and or"))
        })
}

/// Whether an aside describes the speaker in `"...," said Lee, a nurse`.
pub fn follows_speaker(aside: Aside) -> bool {
    final_name(aside.comma.before()).and_then(|name| name.first()?.previous()).is_some_and(|verb| {
        (verb.is_in(Class::SPEECH) || verb.is("explains"))
            && verb.previous().is_some_and(|before| before.is_among(", ”"))
    })
}

/// Whether a stretch ends in a named place: "in Leeds", "to the University of York".
fn is_place(stretch: Stretch) -> bool {
    let before = stretch.tokens().rev().find(|token| !token.is_name() && !token.is_among("the of ,"));
    stretch.last().is_some_and(TokenView::is_name) && before.is_some_and(|before| before.is_among("in at to"))
}

/// Whether a phrase is a noun phrase, unlike "responsible for sales" or "the year before".
fn has_noun_first(phrase: Stretch) -> bool {
    let ends = |token: TokenView| token.is_in(Class::PREPOSITION) || token.tag().is_interrogative();
    let nominal = phrase.find(&ends).map_or(phrase, |end| phrase.up_to(end));
    nominal.last().is_some_and(|head| head.tag().is_common_noun() && !head.is_in(Class::TIME))
}

/// The aside between a subject and its verb: "Lee, who is 45, left".
pub fn before_verb(sentence: SentenceView) -> Option<Aside> {
    let pauses = sentence.whole().pauses();
    let resumes = |pause: &&TokenView| {
        pause.is(",") && pause.after().tokens().find(|token| !token.tag().is_adverb()).is_some_and(TokenView::has_tense)
    };
    let mut closes = pauses.iter().filter(resumes);
    let (&close, None) = (closes.next()?, closes.next()) else { return None };
    let subject = sentence.root().subject().filter(|subject| subject.index < close.index);
    // An opening phrase may have a comma of its own.
    let comma = *pauses.iter().find(|pause| subject.is_none_or(|subject| pause.index > subject.index))?;
    let host = comma.previous().filter(|host| host.tag().is_noun() || host.is_name())?;
    // After "police said", a clause of its own begins.
    let awaits_verb = host.before().tokens().rfind(|token| token.has_tense()).is_none_or(|verb| {
        verb.is_in(Class::SPEECH)
            && verb.index + 1 < host.index + usize::from(host.is_name())
            && !verb.before().has_quotation()
    });
    let aside = Aside::between(comma, close).filter(|_| awaits_verb)?;
    // "Lee, a nurse, and her son, were" is a list.
    let is_plain = aside.words.pauses().iter().all(|pause| {
        pause.is(",") && (aside.kind == Kind::Examples || pause.next().is_some_and(|next| next.is_name()))
    });
    (is_plain && has_main_verb(close.after())).then_some(aside)
}

/// The asides between two commas that come after the main verb.
pub fn in_middle(sentence: SentenceView) -> impl Iterator<Item = Aside> {
    let pauses = sentence.whole().pauses();
    (1..pauses.len()).filter_map(move |place| {
        let (comma, close) = (pauses[place - 1], pauses[place]);
        let follows_noun = comma.previous()?.tag().is_noun();
        Aside::between(comma, close).filter(|_| close.is(",") && follows_noun && has_main_verb(comma.before()))
    })
}

/// The aside that runs from a comma to the full stop.
pub fn at_end(sentence: SentenceView) -> Option<Aside> {
    let (whole, pauses) = (sentence.whole(), sentence.whole().pauses());
    let stop = whole.last().filter(|stop| stop.is(".") && !stop.has(Shape::QUOTED))?;
    pauses.iter().find_map(|&comma| {
        let aside = Aside::between(comma, stop).filter(|_| has_main_verb(comma.before()))?;
        let in_list = |pause: &TokenView| {
            let is_in_name = [pause.previous(), pause.next()].into_iter().flatten().all(TokenView::is_name);
            pause.is(",")
                && pause.after().tensed_verbs() == 0
                && (aside.kind == Kind::Examples && is_item(*pause) || is_in_name)
        };
        (aside.words.pauses().iter().all(in_list) && !reaches_back(aside.words)).then_some(aside)
    })
}

/// Whether a comma goes on with a list of nouns, rather than going back to the sentence.
fn is_item(comma: TokenView) -> bool {
    let first = comma.after().tokens().find(|token| !token.is_among("and or the a an"));
    first.is_some_and(|first| !first.word().stop && (first.tag().is_noun() || first.tag() == Tag::Adjective))
}
