//! What the network sees of a sentence and a question.

use super::Matches;
use super::terms::Terms;
use crate::annotate::{Annotated, SentenceView, Unit};
use crate::regress::network::squash;
use crate::salience::query::Wanted;
use crate::salience::{Query, TfIdf};
use crate::text::{Class, Shape};

pub const FEATURES: usize = 48;
/// The network has seen no text of more sentences, and no sentence of many more words.
const LONGEST_SEEN: usize = 60;

/// Calls `visit` with each sentence that has a term or has one near, its features, and whether it is on the question's
/// subject. Says whether the text has enough of the question's words.
pub fn describe(
    text: &Annotated,
    vectors: &TfIdf,
    query: &Query,
    visit: &mut dyn FnMut(usize, &[f32; FEATURES], bool),
) -> bool {
    let matches = Matches::new(text, query);
    let (Matches { by_stem, by_family, by_sentence, found, nouns, everywhere, .. }, focus) =
        (&matches, matches.focus());
    let mut in_block: Vec<Terms> = vec![0; text.blocks.len()];
    let mut best = 0.5f32;
    for sentence in text.prose() {
        in_block[text.sentences[sentence].block as usize] |= by_sentence[sentence];
        best = best.max(matches.weight(by_sentence[sentence]));
    }
    let (mut previous, mut named, mut seen) = (0, 0, 0);
    for (sentence, heading) in text.with_headings() {
        let (view, own, place) = (text.sentence(sentence), by_sentence[sentence], &text.sentences[sentence]);
        let neighbour = |step: isize| {
            let other = sentence.wrapping_add_signed(step);
            let is_near =
                text.sentences.get(other).is_some_and(|other| other.is_prose() && other.document == place.document);
            if is_near { by_sentence[other] } else { 0 }
        };
        let (before, after) = (neighbour(-1), neighbour(1));
        // A pronoun takes up the words of the sentence before, and an answer those of its question.
        let carries_on = view.opens_with_anaphor() || before != 0 && text.is_question(sentence - 1);
        // "She" and her quoted words stand for the one who was named last.
        let is_quoted = view.tokens().any(|token| token.has(Shape::QUOTED));
        let speaker = if is_quoted || view.whole().has(Class::GENDERED) { named } else { 0 };
        let names = (own != 0).then(|| view.names().flat_map(|name| view.tokens_in(name))).into_iter().flatten();
        let names = names.fold(0, |terms, token| terms | by_stem[token.word().stem as usize]);
        let above = heading.filter(|&heading| !text.is_title(heading)).map_or(0, |heading| by_sentence[heading])
            | if carries_on { before | previous } else { 0 }
            | speaker;
        let kindred = text.words_of(sentence).fold(0, |terms, word| terms | by_family[word.stem as usize]) & !own;
        let (held, block) = (own | above | kindred, in_block[place.block as usize]);
        if held | before != 0 && !vectors.row(sentence).is_empty() {
            let (earlier, later) = (neighbour(-2) | neighbour(-3), neighbour(2) | neighbour(3));
            let new =
                [above & !speaker, speaker, before & !above, after, block, earlier, later].map(|terms| terms & !own);
            let sets = [own, kindred, own & nouns, names, own & everywhere, own & !seen, own & !before, own & !after];
            let rivals = [before, after, found & !(held | before | after), found & !held];
            let mut features = [0.0; FEATURES];
            let (weights, rest) = features.split_at_mut(19);
            for (feature, &terms) in weights.iter_mut().zip(new.iter().chain(&sets).chain(&rivals)) {
                *feature = matches.weight(terms) / best;
            }
            let (shares, wording) = rest.split_at_mut(16);
            shares.copy_from_slice(&[
                squash(matches.weight(own)),
                squash(best),
                own.count_ones() as f32 / query.terms.len() as f32,
                own.count_ones().min(5) as f32,
                matches.weight(held) / matches.weight(Terms::MAX),
                matches.share_found(),
                squash(query.terms.len() as f32),
                (own & focus != 0).into(),
                (before & focus != 0).into(),
                carries_on.into(),
                is_quoted.into(),
                (sentence == text.blocks[place.block as usize].sentences.start as usize).into(),
                squash(sentence.min(LONGEST_SEEN) as f32),
                squash(view.words().min(LONGEST_SEEN as u32) as f32),
                text.is_question(sentence).into(),
                (before != 0 && text.is_question(sentence - 1)).into(),
            ]);
            wording.copy_from_slice(&likeness_of_wording(view, query, by_stem));
            visit(sentence, &features, (own | above) & focus != 0);
        }
        (previous, named, seen) = (if carries_on { before } else { 0 }, speaker | names, seen | own);
    }
    matches.are_enough()
}

/// What a sentence has for a question beyond its content words.
fn likeness_of_wording(sentence: SentenceView, query: &Query, by_stem: &[Terms]) -> [f32; 13] {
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
    let places = || sentence.tokens().filter(|token| by_stem[token.word().stem as usize] != 0).map(|token| token.index);
    let (first, last) = (places().next().unwrap_or(0), places().next_back().unwrap_or(0));
    let mut features = [0.0; 13];
    features[..5].copy_from_slice(&[
        small_words.min(3) as f32,
        pairs.min(4) as f32,
        squash(first.min(LONGEST_SEEN) as f32),
        squash((last - first).min(LONGEST_SEEN) as f32),
        // What follows the question's words may be the answer.
        squash((sentence.tokens().len() - last).min(LONGEST_SEEN) as f32),
    ]);
    if let Some(wanted) = query.wanted {
        features[5 + 2 * wanted as usize + usize::from(is_right_kind)] = 1.0;
    }
    features
}
