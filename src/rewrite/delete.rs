//! Leaves out of a summary's sentence the asides that a person's summary would leave out.

use super::asides::{self, Aside, Kind};
use super::capital;
use super::check::{has_main_verb, is_clause};
use super::draft::{insert, touches};
use crate::annotate::{Relation, SentenceView, Stretch, Tag, TokenView};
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

/// The edits that leave out every optional phrase which, word for word, is worth no more than the rest.
pub fn slight_deletions(sentence: SentenceView, stem_chances: &[f32]) -> Vec<Edit> {
    let whole = sentence.whole();
    let (all_worth, all_words) = (total_worth(whole, stem_chances), whole.words());
    let (mut edits, mut deleted) = (Vec::new(), 0);
    for phrase in optional_phrases(sentence) {
        let (own_worth, words) = (total_worth(phrase, stem_chances), words_of(phrase));
        let is_slight = own_worth * (all_words - words) as f32 <= (all_worth - own_worth) * words.max(1) as f32;
        let own = deletion(phrase).filter(|own| !own.iter().any(|edit| touches(&edits, edit.span())));
        if let Some(own) = own.filter(|_| is_slight && all_words >= deleted + words + FEWEST_LEFT) {
            own.into_iter().for_each(|edit| _ = insert(&mut edits, edit));
            deleted += words;
        }
    }
    if deleted < FEWEST_DELETED { Vec::new() } else { edits }
}

/// The edits for each phrase that the sentence could do without, whatever it is worth.
pub fn deletions(sentence: SentenceView) -> Vec<Vec<Edit>> {
    let is_worthwhile = |phrase: &Stretch| {
        (FEWEST_DELETED..=sentence.whole().words().saturating_sub(FEWEST_LEFT)).contains(&words_of(*phrase))
    };
    optional_phrases(sentence).into_iter().filter(is_worthwhile).filter_map(deletion).collect()
}

fn words_of(phrase: Stretch) -> usize {
    phrase.count(&|token| (token.has(Shape::SPACED) || token.index == 0) && !token.is("—"))
}

/// It takes the space before the phrase along, or at a sentence's start the one after it.
fn deletion(phrase: Stretch) -> Option<Vec<Edit>> {
    if let Some(before) = phrase.first()?.previous() {
        return Some(vec![Edit::new(Span { start: before.token().span.end, ..phrase.span() }, "")]);
    }
    let next = phrase.last()?.next()?;
    let deletion = Edit::new(Span { end: next.token().span.start, ..phrase.span() }, "");
    Some([deletion].into_iter().chain(capital(next)?).collect())
}

/// Each with its marks. None denies, doubts, limits or quotes anything, or says who holds it to be so.
fn optional_phrases(sentence: SentenceView) -> Vec<Stretch> {
    let commas = [asides::before_verb(sentence), asides::at_end(sentence)].into_iter().flatten().filter_map(of_commas);
    let qualifies = |phrase: &Stretch| {
        phrase.has(Class::NEGATION | Class::HEDGE | Class::CONDITIONAL | Class::SPEECH | Class::REPORTING)
            || phrase.any(&|token| {
                token.is_among("but though although least only except compared than") || token.has(Shape::QUOTED)
            })
    };
    commas
        .chain(asides::in_middle(sentence).filter_map(of_inner_commas))
        .chain([between_dashes(sentence), opening(sentence), closing(sentence)].into_iter().flatten())
        .chain(sentence.tokens().filter_map(|token| in_brackets(token).or_else(|| day_of_saying(token))))
        .filter(|phrase| !qualifies(phrase))
        .collect()
}

/// The circumstance that an event's report opens with: "Having lost twice,", "Amid the protests,".
fn opening(sentence: SentenceView) -> Option<Stretch> {
    let (first, root) = (sentence.token(0), sentence.root());
    let (subject, verb) = (root.subject()?, root.finite_verb()?);
    let comma =
        *sentence.whole().pauses().first().filter(|comma| comma.is(",") && comma.index + 1 == subject.span().start)?;
    let (phrase, rest) = (comma.before(), comma.after());
    // In the present, "Heated to 100C, water boils" sets a condition.
    let is_event = verb.tag() == Tag::Past || verb.is_among("has have") || root.is_in(Class::SPEECH);
    let is_circumstance = first.is_among("amid despite following after having speaking")
        || first.is("in") && first.next()?.is_among("a an") && root.is_in(Class::SPEECH);
    // The rest may point back into it.
    let leans_on_it = subject.tag() == Tag::Pronoun
        || rest.has(Class::PERSONAL | Class::CONTRASTING)
        || rest.any(&|token| token.is_among("it its this these those such there still"));
    (is_event && is_circumstance && !leans_on_it && phrase.tensed_verbs() == 0 && !rest.has(Class::NEGATION))
        .then(|| sentence.stretch(0..comma.index + 1))
}

/// The circumstance or the comment that a last comma or a lone dash adds: ", with prices rising", "— a move that ...".
fn closing(sentence: SentenceView) -> Option<Stretch> {
    let (whole, pauses) = (sentence.whole(), sentence.whole().pauses());
    let stop = whole.last().filter(|stop| stop.is(".") && !stop.has(Shape::QUOTED))?;
    let mut dashes = pauses.iter().filter(|pause| pause.is("—"));
    let mark = *dashes.next().filter(|_| dashes.next().is_none()).or(pauses.last())?;
    let (left, words) = (mark.before(), mark.after().up_to(stop));
    let (first, second) = (words.first()?, words.first()?.next()?);
    let is_phrase = words.tensed_verbs() == 0;
    let is_addition = first.is_among("with amid despite following especially particularly notably") && is_phrase
        || first.is("ahead") && second.is("of") && is_phrase && !left.any(&|token| token.tag() == Tag::Number)
        || first.is_among("as after")
            && first.relation() == Relation::Marker
            && is_clause(second.sentence.stretch(second.index..stop.index))
        || mark.is("—")
            && (first.is_among("which including")
                || first.is_among("a an") && !has_main_verb(words) && words.words() > 5);
    let ends_well =
        left.last().is_some_and(|last| !last.word().stop && !last.tag().is_verb() && !last.tag().is_punctuation());
    // After an earlier comma, this one may only close an aside.
    let closes_aside =
        left.pauses().last().is_some_and(|pause| !has_main_verb(pause.after().up_to(mark))) && mark.is(",");
    let goes_on = words.pauses().iter().any(|pause| pause.after().tensed_verbs() > 0);
    (mark.is_among(", —")
        && is_addition
        && ends_well
        && !closes_aside
        && !goes_on
        && has_main_verb(left)
        && !left.has(Class::NEGATION | Class::CONDITIONAL))
    .then(|| sentence.stretch(mark.index..stop.index))
}

/// The closing comma stays if what follows needs one of its own.
fn of_inner_commas(aside: Aside) -> Option<Stretch> {
    let Aside { kind, comma, close, words } = aside;
    let next = close.next()?;
    let needs_comma = next.is("but") || next.is("and") && kind == Kind::Relative && is_clause(next.after());
    let runs_on = next.is_among("to that") && kind != Kind::Examples && words.tensed_verbs() == 0
        || next.is_among("in on at for from with") && matches!(kind, Kind::Apposition | Kind::Age);
    let is_optional = matches!(kind, Kind::Relative | Kind::Age | Kind::Examples)
        || kind == Kind::Apposition && words.first()?.is_in(Class::ARTICLE);
    (is_optional && (needs_comma || runs_on))
        .then(|| comma.sentence.stretch(comma.index..close.index + usize::from(runs_on)))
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
        Kind::Gerund => !words.first()?.is_among("depending excluding barring using considering"),
        // In "some, such as Thai, tones", the last comma goes back to the sentence.
        Kind::Examples => {
            words.pauses().last().is_none_or(|last| last.after().up_to(close).any(&|token| token.is_among("and or")))
        }
        Kind::Relative | Kind::Age => true,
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
    // The second dash may also stand for the comma that closes an earlier aside.
    let is_in_aside = next.has_tense()
        && sentence.root().subject().is_none_or(|subject| !subject.after().up_to(open).pauses().is_empty());
    (host.tag().is_noun() && !is_in_aside && runs_on && !is_range && next.has(Shape::SPACED))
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
