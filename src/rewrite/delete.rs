//! Leaves out of a summary's sentence the asides that a person's summary would leave out.

use super::asides::{self, Aside, Kind};
use super::draft::{insert, touches};
use crate::annotate::{SentenceView, Stretch, Tag, TokenView};
use crate::text::{Class, Edit, EditKind, Shape, Span};

const FEWEST_DELETED: usize = 3;
const FEWEST_LEFT: usize = 8;

fn worth(token: TokenView, stem_chances: &[f32]) -> f32 {
    stem_chances.get(token.word().stem as usize).filter(|_| !token.word().stop).map_or(0.0, |&chance| chance)
}

fn total_worth(stretch: Stretch, stem_chances: &[f32]) -> f32 {
    stretch.tokens().map(|token| worth(token, stem_chances)).sum()
}

pub fn share_deleted(sentence: SentenceView, edits: &[Edit], stem_chances: &[f32]) -> f32 {
    let is_deleted = |token: &TokenView| {
        edits.chunks(1).any(|edit| edit[0].kind == EditKind::Delete && touches(edit, token.token().span))
    };
    let deleted: f32 = sentence.tokens().filter(is_deleted).map(|token| worth(token, stem_chances)).sum();
    deleted / total_worth(sentence.whole(), stem_chances).max(f32::MIN_POSITIVE)
}

/// In order. Each takes its marks and the space before it along.
pub fn deletions(sentence: SentenceView, stem_chances: &[f32]) -> Vec<Edit> {
    let whole = sentence.whole();
    let (all_worth, all_words) = (total_worth(whole, stem_chances), whole.words());
    let commas = [asides::before_verb(sentence), asides::at_end(sentence)].into_iter().flatten().filter_map(of_commas);
    let (mut edits, mut deleted) = (Vec::new(), 0);
    for phrase in commas
        .chain(between_dashes(sentence))
        .chain(sentence.tokens().filter_map(|token| in_brackets(token).or_else(|| day_of_saying(token))))
    {
        let (own_worth, words) =
            (total_worth(phrase, stem_chances), phrase.count(&|token| token.has(Shape::SPACED) && !token.is("—")));
        // Word for word, it is worth no more than the rest.
        let is_slight = own_worth * (all_words - words) as f32 <= (all_worth - own_worth) * words.max(1) as f32;
        let qualifies = phrase
            .has(Class::NEGATION | Class::HEDGE | Class::CONDITIONAL | Class::SPEECH | Class::REPORTING)
            || phrase.any(&|token| token.is_among("but though although least only except") || token.has(Shape::QUOTED));
        let span = Span { start: sentence.token(phrase.start - 1).token().span.end, ..phrase.span() };
        if is_slight
            && !qualifies
            && all_words >= deleted + words + FEWEST_LEFT
            && insert(&mut edits, Edit::new(span, ""))
        {
            deleted += words;
        }
    }
    if deleted < FEWEST_DELETED { Vec::new() } else { edits }
}

fn of_commas(aside: Aside) -> Option<Stretch> {
    let Aside { kind, comma, close, words } = aside;
    let is_final = close.is(".");
    let is_optional = match kind {
        // At the end of a sentence these may be the last item of a list, or the verb that a clause was waiting for.
        Kind::Apposition => {
            !is_final
                || asides::follows_speaker(aside)
                || words.first()?.is_among("a an")
                    && !words.any(&|token| token.is_among("and or"))
                    && comma.before().pauses().is_empty()
        }
        Kind::Participle => !is_final,
        Kind::Gerund => !words.first()?.is_among("depending excluding barring"),
        Kind::Relative | Kind::Age | Kind::Examples => true,
    };
    is_optional.then(|| comma.sentence.stretch(comma.index..close.index + usize::from(!is_final)))
}

fn between_dashes(sentence: SentenceView) -> Option<Stretch> {
    let mut dashes = sentence.whole().pauses().into_iter().filter(|pause| pause.is("—"));
    let (open, close, None) = (dashes.next()?, dashes.next()?, dashes.next()) else { return None };
    let (host, next) = (open.previous()?, close.next()?);
    // The words on both sides must run on with no comma, and the space between them must be the source's own.
    let runs_on = next.has_tense()
        || next.is_in(Class::PREPOSITION)
        || next.is("and")
        || next.tag().is_adverb()
        || next.is("that");
    let is_range = [[host, open.next()?], [close.previous()?, next]]
        .iter()
        .any(|ends| ends.iter().all(|end| end.tag() == Tag::Number));
    (host.tag().is_noun() && runs_on && !is_range && next.has(Shape::SPACED))
        .then(|| sentence.stretch(open.index..close.index + 1))
}

/// The day in "police said on Monday that".
fn day_of_saying(verb: TokenView) -> Option<Stretch> {
    let first = verb.next().filter(|_| verb.is_in(Class::SPEECH))?;
    let day = if first.is("on") { first.next()? } else { first };
    let goes_on = |next: TokenView| next.is_among("that . the") || next.tag() == Tag::Pronoun;
    (day.is_in(Class::CALENDAR) && day.key().ends_with("day") && goes_on(day.next()?))
        .then(|| verb.sentence.stretch(first.index..day.index + 1))
}

fn in_brackets(open: TokenView) -> Option<Stretch> {
    open.previous().filter(|host| open.is("(") && open.has(Shape::SPACED) && !host.is_in(Class::PUNCTUATION))?;
    let close = open.after().find(&|token| token.is(")") || token.is("(")).filter(|close| close.is(")"))?;
    let inside = open.after().up_to(close);
    // The text may go on with an abbreviation, and a letter or a figure may be a label or part of a formula.
    let is_label =
        inside.words() == 1 && inside.any(&|token| token.has(Shape::INNER_CAPITAL) || token.word().length <= 2);
    (!is_label && inside.words() > 0).then(|| open.sentence.stretch(open.index..close.index + 1))
}
