//! Turns a stem back into what the text calls it: its commonest form, in its usual case, with the rest of a set phrase.

use super::is_verbal;
use crate::annotate::Annotated;
use crate::text::{BlockKind, Shape, StemId, WordKind, indices};
use crate::topics::is_topical;
use crate::topics::outline::evenly_spaced;

/// So many uses of a stem are consulted.
const USES: usize = 24;
const LONGEST_PHRASE: usize = 3;
const MOST_HYPHENS: usize = 2;

/// A token, and the sentence that it is in.
#[derive(Clone, Copy)]
pub struct Use {
    pub sentence: usize,
    pub token: usize,
}

/// The tokens from `first` to `last`, of one sentence.
#[derive(Clone, Copy)]
struct Phrase {
    sentence: usize,
    first: usize,
    last: usize,
}

/// The wording for a stem with these uses, of which there is at least one, and the stems in that wording.
pub fn word_or_phrase(corpus: &Annotated, uses: &[Use]) -> (String, Vec<StemId>) {
    let mut phrases: Vec<Phrase> = evenly_spaced(uses.len(), USES).map(|place| compound(corpus, uses[place])).collect();
    // "Definitions" and "definitely" have one stem.
    let is_nominal = |phrase: &Phrase| !is_verbal(corpus, corpus.word(&corpus.tokens[phrase.last]));
    prefer(&mut phrases, &is_nominal);
    let stems = |phrase: &Phrase| corpus.tokens[phrase.first..=phrase.last].iter().map(|token| corpus.word(token).stem);
    let all = phrases.len();
    for _ in 1..LONGEST_PHRASE {
        let longer = phrases.iter().flat_map(|&phrase| [false, true].map(|forwards| extend(corpus, phrase, forwards)));
        let longer = commonest(longer.flatten().collect(), &|a, b| stems(a).eq(stems(b)));
        // A heading or a name is a set phrase even if it stands once.
        let is_set =
            longer.len() > 1 || longer.iter().any(|phrase| is_heading(corpus, phrase) || is_name(corpus, phrase));
        if !is_set || 3 * longer.len() < 2 * all {
            break;
        }
        phrases = longer;
    }
    // Case says nothing at the start of a sentence or in a heading.
    let is_cased = |phrase: &Phrase| {
        let is_full_name = phrase.last > phrase.first && is_name(corpus, phrase);
        is_full_name || !is_heading(corpus, phrase) && !opens_sentence(corpus, phrase)
    };
    prefer(&mut phrases, &is_cased);
    let forms = |phrase: &Phrase| {
        corpus.tokens[phrase.first..=phrase.last].iter().map(|token| (token.word, token.shape.contains(Shape::CAPITAL)))
    };
    let phrase = commonest(phrases, &|a, b| forms(a).eq(forms(b)))[0];
    (spell(corpus, phrase, is_cased(&phrase)), stems(&phrase).collect())
}

/// The hyphenated compound that a token is part of, or else the token alone.
fn compound(corpus: &Annotated, Use { sentence, token }: Use) -> Phrase {
    let within = indices(&corpus.sentences[sentence].tokens);
    let links = |hyphen: usize| {
        let Some([before, mark, after]) = corpus.tokens[..within.end].get(hyphen.wrapping_sub(1)..hyphen + 2) else {
            return false;
        };
        let is_word = |token| matches!(corpus.word(token).kind, WordKind::Word | WordKind::Number);
        let is_tight = !(mark.shape | after.shape).contains(Shape::SPACED);
        hyphen > within.start && is_tight && corpus.word(mark).is("-") && is_word(before) && is_word(after)
    };
    let before = (1..=MOST_HYPHENS).take_while(|step| token + 1 > 2 * step && links(token + 1 - 2 * step)).count();
    let after = (1..=MOST_HYPHENS).take_while(|step| links(token + 2 * step - 1)).count();
    Phrase { sentence, first: token - 2 * before, last: token + 2 * after }
}

/// The phrase with the word or compound next to it, if that is topical, and no verb unless it is part of a name.
fn extend(corpus: &Annotated, phrase: Phrase, forwards: bool) -> Option<Phrase> {
    let token = if forwards { phrase.last + 1 } else { phrase.first.checked_sub(1)? };
    let next = indices(&corpus.sentences[phrase.sentence].tokens).contains(&token).then(|| &corpus.tokens[token])?;
    let is_named = next.shape.contains(Shape::CAPITAL) && !is_heading(corpus, &phrase);
    let added = compound(corpus, Use { sentence: phrase.sentence, token });
    let longer = Phrase { first: phrase.first.min(added.first), last: phrase.last.max(added.last), ..phrase };
    (is_topical(corpus.word(next)) && (is_named || !is_verbal(corpus, corpus.word(next)))).then_some(longer)
}

/// Whether every word has a capital, outside a heading.
fn is_name(corpus: &Annotated, phrase: &Phrase) -> bool {
    let (sentence, start) = (corpus.sentence(phrase.sentence), corpus.sentences[phrase.sentence].tokens.start as usize);
    let mut tokens = sentence.tokens_in(phrase.first - start..phrase.last + 1 - start);
    !is_heading(corpus, phrase) && tokens.all(|token| token.is_name() || token.word().kind != WordKind::Word)
}

/// Keeps only the phrases that pass, if any does.
fn prefer(phrases: &mut Vec<Phrase>, passes: &dyn Fn(&Phrase) -> bool) {
    if phrases.iter().any(passes) {
        phrases.retain(passes);
    }
}

/// The largest group of phrases that are alike; of equals, the first.
fn commonest(mut phrases: Vec<Phrase>, are_alike: &dyn Fn(&Phrase, &Phrase) -> bool) -> Vec<Phrase> {
    let company = |phrase: &&Phrase| phrases.iter().filter(|other| are_alike(phrase, other)).count();
    if let Some(&winner) = phrases.iter().rev().max_by_key(company) {
        phrases.retain(|phrase| are_alike(&winner, phrase));
    }
    phrases
}

fn is_heading(corpus: &Annotated, phrase: &Phrase) -> bool {
    corpus.kind_of(phrase.sentence) == BlockKind::Heading
}

fn opens_sentence(corpus: &Annotated, phrase: &Phrase) -> bool {
    let before = &corpus.tokens[corpus.sentences[phrase.sentence].tokens.start as usize..phrase.first];
    before.iter().rev().all(|token| corpus.word(token).kind == WordKind::Mark)
}

/// As it is written; but where its capitals may be only those of its place, ordinary words lose them.
fn spell(corpus: &Annotated, phrase: Phrase, is_cased: bool) -> String {
    let tokens = &corpus.tokens[phrase.first..=phrase.last];
    let is_ordinary = tokens
        .iter()
        .map(|token| corpus.word(token))
        .all(|word| word.kind == WordKind::Mark || word.entry.is_dictionary_word() && !word.entry.is_name());
    let mut text = String::new();
    for token in tokens {
        if token.shape.contains(Shape::SPACED) && !text.is_empty() {
            text.push(' ');
        }
        let key = corpus.vocabulary.key(token.word);
        if !is_cased && is_ordinary || token.shape.contains(Shape::RESPELLED) {
            text.push_str(key);
        } else {
            text.push_str(corpus.written(token, corpus.sentences[phrase.sentence].document));
        }
    }
    text
}
