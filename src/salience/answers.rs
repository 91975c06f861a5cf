//! How well each sentence answers a question: the idf of the words that they share, with what its heading and its neighbours add.

use super::query::{Term, Wanted};
use super::{Query, TfIdf};
use crate::annotate::{Annotated, SentenceView, Unit};
use crate::regress::network::squash;
use crate::text::{Class, Shape};

/// What a term counts for when a sentence lacks it, but has one of its family, inherits it, or has it within two
/// sentences or in its paragraph.
const KINDRED: f32 = 0.6;
const INHERITED: f32 = 0.45;
const NEARBY: f32 = 0.2;
const IN_PARAGRAPH: f32 = 0.2;
/// An answer often follows the sentence that raises its subject.
const JUST_BEFORE: f32 = 0.25;
/// What a sentence gains, beside the terms' idf, for each of the question's small words and pairs of words that it has,
/// and for holding the kind of thing that is asked for.
const SMALL_WORD: f32 = 1.6;
const PAIR: f32 = 0.7;
const RIGHT_KIND: f32 = 1.8;
/// For each doubling of its length: a short sentence that has the words seldom has the answer too.
const LENGTH: f32 = 0.8;
/// A text that has a smaller share of what a question is about does not answer it.
const LEAST_FOUND: f32 = 0.3;
/// A word in a larger share of the sentences is what the text is about.
const SUBJECT_SHARE: f32 = 0.25;

/// A set of a question's terms, of which it has few.
type Terms = u32;

#[derive(Clone, Copy, Default)]
pub struct Answer {
    pub score: f32,
    /// Whether it, or what it stands under, has the word that most narrows the question down.
    pub is_on_subject: bool,
}

/// By sentence; `None` if the text does not speak of what is asked.
pub fn answers(text: &Annotated, vectors: &TfIdf, query: &Query) -> Option<Vec<Answer>> {
    let mut by_stem: Vec<Terms> = vec![0; text.vocabulary.stem_count()];
    let mut by_family = by_stem.clone();
    for (place, term) in query.terms.iter().enumerate() {
        term.stems.iter().for_each(|&stem| by_stem[stem as usize] |= 1 << place);
        term.kin.iter().for_each(|&stem| by_family[stem as usize] |= 1 << place);
    }
    let terms_of = |sentence: usize| text.words_of(sentence).fold(0, |terms, word| terms | by_stem[word.stem as usize]);
    let own: Vec<Terms> = (0..text.sentences.len()).map(terms_of).collect();
    let prose = text.prose().count() as f32;

    let holders = |place: usize| text.prose().filter(|&sentence| own[sentence] >> place & 1 == 1).count().max(1) as f32;
    let holders: Vec<f32> = (0..query.terms.len()).map(holders).collect();
    let idfs: Vec<f32> =
        holders.iter().map(|holders| libm::logf(1.0 + (prose - holders + 0.5).max(0.5) / (holders + 0.5))).collect();
    let sum = |values: &[f32], terms: Terms| {
        values.iter().enumerate().filter(|(place, _)| terms >> place & 1 == 1).map(|(_, value)| value).sum::<f32>()
    };
    // A word that is rare in English too is less often matched by chance.
    let weigh = |(term, idf): (&Term, &f32)| idf * (0.75 + 0.2 * (6.0 - term.zipf).clamp(0.0, 3.0));
    let weights: Vec<f32> = query.terms.iter().zip(&idfs).map(weigh).collect();
    let weight = |terms: Terms| sum(&weights, terms);
    // What a question is about shows in its nouns, and in its words that are rare in English too.
    let stress = |(term, idf): (&Term, &f32)| {
        idf * (0.4 * (7.0 - term.zipf)).clamp(0.3, 1.2) * if term.is_noun { 1.0 } else { 0.7 }
    };
    let stresses: Vec<f32> = query.terms.iter().zip(&idfs).map(stress).collect();
    let stress = |terms: Terms| sum(&stresses, terms);
    let found = own.iter().fold(0, |all, terms| all | terms);
    let focus = (0..idfs.len()).map(|place| found & 1 << place).max_by(|&a, &b| stress(a).total_cmp(&stress(b)))?;
    // The words that it has may only name its subject, as any question about it would.
    let is_everywhere = |place: usize| found >> place & 1 == 0 || holders[place] > (SUBJECT_SHARE * prose).max(3.0);
    let least = if (0..idfs.len()).all(is_everywhere) { 0.5 } else { LEAST_FOUND };
    if stress(found) < least * stress(Terms::MAX) {
        return None;
    }

    let mut in_block: Vec<Terms> = vec![0; text.blocks.len()];
    text.prose().for_each(|sentence| in_block[text.sentences[sentence].block as usize] |= own[sentence]);
    let (mut answers, mut previous, mut named) = (vec![Answer::default(); own.len()], 0, 0);
    for (sentence, heading) in text.with_headings() {
        let is_near = |other: usize| {
            text.sentences
                .get(other)
                .is_some_and(|other| other.is_prose() && other.document == text.sentences[sentence].document)
        };
        let neighbour = |other: usize| if is_near(other) { own[other] } else { 0 };
        let (before, after) = (neighbour(sentence.wrapping_sub(1)), neighbour(sentence + 1));
        // A pronoun takes up the words of the sentence before, and an answer those of its question.
        let carries_on = text.sentence(sentence).opens_with_anaphor() || before != 0 && text.is_question(sentence - 1);
        let above = heading.filter(|&heading| !text.is_title(heading)).map_or(0, |heading| own[heading])
            | if carries_on { before | previous } else { 0 };
        // "She" and her quoted words stand for the one who was named last.
        let view = text.sentence(sentence);
        let speaker =
            if view.tokens().any(|token| token.is_in(Class::GENDERED) || token.has(Shape::QUOTED)) { named } else { 0 };
        if own[sentence] != 0 {
            let names = view.names().flat_map(|name| view.tokens_in(name));
            named = names.fold(speaker, |terms, token| terms | by_stem[token.word().stem as usize]);
        } else {
            named = speaker;
        }
        let above = above | speaker;
        let around = before | after | neighbour(sentence.wrapping_sub(2)) | neighbour(sentence + 2);
        let own = own[sentence];
        let kindred = text.words_of(sentence).fold(0, |terms, word| terms | by_family[word.stem as usize]) & !own;
        let score = weight(own)
            + KINDRED * weight(kindred)
            + INHERITED * weight(above & !own)
            + JUST_BEFORE * weight(before & !above)
            + IN_PARAGRAPH * weight(in_block[text.sentences[sentence].block as usize] & !own)
            + NEARBY * weight(around & !above & !own);
        if own | above | kindred != 0 && !vectors.row(sentence).is_empty() {
            answers[sentence] =
                Answer { score: score + likeness_of_wording(view, query), is_on_subject: (own | above) & focus != 0 };
        }
        previous = if carries_on { before } else { 0 };
    }
    answers.iter().any(|answer| answer.score > 0.0).then_some(answers)
}

/// What a sentence gains beyond its content words.
fn likeness_of_wording(sentence: SentenceView, query: &Query) -> f32 {
    let stems = || sentence.tokens().map(|token| token.word().stem);
    let small_words = query.small_words.iter().filter(|&&small| stems().any(|stem| stem == small)).count();
    let pairs = query.pairs.iter().filter(|&&pair| stems().zip(stems().skip(1)).any(|(a, b)| pair == [a, b])).count();
    let has = |classes: Class| sentence.tokens().any(|token| token.is_in(classes));
    let is_right_kind = query.wanted.is_some_and(|wanted| match wanted {
        Wanted::Amount => !sentence.quantities().is_empty(),
        Wanted::Time => {
            has(Class::CALENDAR | Class::TIME) || sentence.quantities().iter().any(|own| own.unit == Unit::Year)
        }
        Wanted::Reason => sentence.tokens().any(|token| token.is("because")),
        Wanted::Speech => has(Class::SPEECH | Class::REPORTING) || sentence.token(0).has(Shape::QUOTED),
    });
    LENGTH * squash(sentence.words().min(40) as f32 / 4.0)
        + SMALL_WORD * small_words as f32
        + PAIR * pairs as f32
        + RIGHT_KIND * f32::from(is_right_kind)
}
