//! Makes true sentences wrong by rule, since few wrong ones are labelled.

use easygist::ConflictKind;
use easygist::internals::annotate::{Annotated, SentenceView, TokenView, Unit};
use easygist::internals::text::{Class, Span};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use std::ops::Range;

const OPPOSITES: &str = "more less,higher lower,high low,big small,bigger smaller,largest smallest,increased decreased,\
    increase decrease,rose fell,up down,before after,good bad,better worse,easy hard,strong weak,long short,\
    longer shorter,first last,won lost,new old,rich poor,many few,early late,cheap expensive,safe dangerous,\
    opened closed,similar different,fast slow,happy unhappy,possible impossible,accepted rejected,most least";

pub struct Wrong {
    pub text: String,
    pub kind: ConflictKind,
    /// The bytes of `text` that a conflict must touch.
    pub place: Range<usize>,
    /// A word that the source must have in that place, where it is known.
    pub original: Option<String>,
}

fn replaced(sentence: SentenceView, span: Span, with: &str, kind: ConflictKind) -> Wrong {
    let (text, whole) = (&sentence.text.sources[0].text, sentence.text.sentences[sentence.index].span.range());
    let (before, after) = (&text[whole.start..span.start as usize], &text[span.end as usize..whole.end]);
    let original = text[span.range()].split(' ').next_back().map(String::from);
    let text = [before, with, after].concat();
    Wrong {
        place: if kind == ConflictKind::Negation { 0..text.len() } else { before.len()..before.len() + with.len() },
        original: original.filter(|_| matches!(kind, ConflictKind::Name | ConflictKind::Number)),
        text,
        kind,
    }
}

fn opposite(token: TokenView) -> Option<&'static str> {
    let mut pairs = OPPOSITES.split(',').filter_map(|pair| pair.split_once(' '));
    pairs.find_map(|(one, other)| token.is(one).then_some(other).or(token.is(other).then_some(one)))
}

/// At most one of each kind.
pub fn spoil(sentence: SentenceView, source: &Annotated, random: &mut Xoshiro256PlusPlus) -> Vec<Wrong> {
    let mut wrong = Vec::new();
    let their_names: Vec<_> =
        source.views().flat_map(|view| view.names().map(move |name| view.span_of(name))).collect();
    if let Some((own, other)) = sentence.names().collect::<Vec<_>>().choose(random).zip(their_names.choose(random)) {
        let other = &source.sources[0].text[other.range()];
        if !other.split(' ').any(|word| sentence.text.shown(sentence.index).contains(word)) {
            wrong.push(replaced(sentence, sentence.span_of(own.clone()), other, ConflictKind::Name));
        }
    }
    if let Some(quantity) = sentence.quantities().choose(random) {
        let other = if quantity.unit == Unit::Year { "1874" } else { "37" };
        let number = quantity.tokens.find(&|token| !token.word().stop);
        wrong.extend(number.map(|number| replaced(sentence, number.token().span, other, ConflictKind::Number)));
    }
    let turned: Vec<_> = sentence.tokens().filter_map(|token| Some((token.token().span, opposite(token)?))).collect();
    wrong.extend(turned.choose(random).map(|&(span, other)| replaced(sentence, span, other, ConflictKind::Opposite)));
    if let Some(not) = sentence.whole().find(&|token| token.is_among("not never no n't")) {
        wrong.push(replaced(sentence, not.token().span, "", ConflictKind::Negation));
    } else if let Some(verb) = sentence.root().reported_speech().unwrap_or(sentence.root()).finite_verb() {
        let denied = if verb.is_in(Class::AUXILIARY) {
            [verb.key(), " not"].concat()
        } else {
            ["did not ", &verb.lemma()].concat()
        };
        wrong.push(replaced(sentence, verb.token().span, &denied, ConflictKind::Negation));
    }
    wrong
}
