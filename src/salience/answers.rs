//! How well each sentence answers a question: BM25 over its words, with what its heading and its neighbours add.

use super::query::Term;
use super::{Query, TfIdf};
use crate::annotate::Annotated;
use crate::text::{Class, Shape};

/// BM25's b.
const LENGTH_WEIGHT: f32 = 0.35;
/// What a term counts for when a sentence lacks it, but inherits it, has it next door, or within two sentences.
const INHERITED: f32 = 0.45;
const ADJACENT: f32 = 0.2;
const NEARBY: f32 = 0.15;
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
    for (place, term) in query.terms.iter().enumerate() {
        term.stems.iter().for_each(|&stem| by_stem[stem as usize] |= 1 << place);
    }
    let terms_of = |sentence: usize| text.words_of(sentence).fold(0, |terms, word| terms | by_stem[word.stem as usize]);
    let own: Vec<Terms> = (0..text.sentences.len()).map(terms_of).collect();
    let (prose, words) = text
        .prose()
        .fold((0.0, 0.0), |(count, words), index| (count + 1.0, words + text.sentences[index].words as f32));

    let holders = |place: usize| text.prose().filter(|&sentence| own[sentence] >> place & 1 == 1).count().max(1) as f32;
    let holders: Vec<f32> = (0..query.terms.len()).map(holders).collect();
    let idfs: Vec<f32> =
        holders.iter().map(|holders| libm::logf(1.0 + (prose - holders + 0.5).max(0.5) / (holders + 0.5))).collect();
    let sum = |values: &[f32], terms: Terms| {
        values.iter().enumerate().filter(|(place, _)| terms >> place & 1 == 1).map(|(_, value)| value).sum::<f32>()
    };
    let weight = |terms: Terms| sum(&idfs, terms);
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
        let (own, length) = (own[sentence], text.sentences[sentence].words as f32 * prose / words);
        let saturation = 2.2 / (1.0 + 1.2 * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * length));
        let score = saturation * weight(own)
            + INHERITED * weight(above & !own)
            + ADJACENT * weight((before | after) & !above & !own)
            + NEARBY * weight(around & !above & !own);
        if own | above != 0 && !vectors.row(sentence).is_empty() {
            answers[sentence] = Answer { score, is_on_subject: (own | above) & focus != 0 };
        }
        previous = if carries_on { before } else { 0 };
    }
    answers.iter().any(|answer| answer.score > 0.0).then_some(answers)
}
