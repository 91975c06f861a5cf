//! Puts an easier word into the hard one's form, and mends the words before it.

use super::slot::{head_of, head_place};
use crate::annotate::{Relation, Stretch, Tag, TokenView, indefinite_article, inflect};
use crate::hash;
use crate::meaning::PartOfSpeech;
use crate::rewrite::capitalized;
use crate::text::{Class, Edit, Shape, Span};

/// In letters. So short an adjective takes an ending, and not "more".
const SHORT_WORD: usize = 5;

/// `None` if the new words have no such form, or the tag and the dictionary disagree about the old one's.
pub fn edit(mut old: Stretch, part: PartOfSpeech, is_inflected: bool, new: &str) -> Option<Edit> {
    let head = head_of(old, part)?;
    let (lexicon, mut words) = (old.sentence.text.vocabulary.lexicon, new.split(' ').collect::<Vec<_>>());
    let place =
        head_place(&mut words.iter().map(|word| Class::of(hash::word(word)).contains(Class::PREPOSITION)), part);
    let (lemma, mut tag) = (words[place], head.tag());
    let is_formed = match part {
        PartOfSpeech::Verb => tag.is_verb() && matches!(tag, Tag::Verb | Tag::Present) != is_inflected,
        PartOfSpeech::Noun => tag.is_common_noun() && (tag.is_plural() || !is_inflected),
        _ => !is_inflected || matches!(tag, Tag::Comparative | Tag::Superlative),
    };
    let form = match part {
        _ if !is_formed => return None,
        PartOfSpeech::Verb if lemma == "be" && head.lemma() == "be" => head.key().to_owned(),
        PartOfSpeech::Verb => inflect(lexicon, lemma, tag)?,
        // "Premises" may become "buildings", but "premise" may not.
        PartOfSpeech::Noun if lexicon.lemma(lemma) != lemma && lemma.ends_with('s') => {
            tag.is_plural().then(|| lemma.to_owned())?
        }
        PartOfSpeech::Noun if is_inflected => inflect(lexicon, lemma, tag)?,
        PartOfSpeech::Noun => (!tag.is_plural()).then(|| lemma.to_owned())?,
        PartOfSpeech::Adjective => {
            let degree = old.first()?.previous().filter(|before| before.is_among("more most"));
            tag = match degree {
                Some(degree) if degree.is("more") => Tag::Comparative,
                Some(_) => Tag::Superlative,
                None if is_inflected => tag,
                None => Tag::Adjective,
            };
            match (inflect(lexicon, lemma, tag).filter(|_| tag == Tag::Adjective || words.len() == 1), degree) {
                (Some(form), Some(degree)) => {
                    old.start = degree.index;
                    grades(degree, head).then_some(form)?
                }
                (Some(form), None) => form,
                // "More lucky" is wrong, however rare "luckier" is.
                (None, _) => (!is_inflected && words.len() == 1 && lemma.len() > SHORT_WORD && !lemma.ends_with('y'))
                    .then(|| lemma.to_owned())?,
            }
        }
        _ => lemma.to_owned(),
    };
    words[place] = &form;
    with_article(old, &words.join(" "))
}

/// In "more affluent people", it may be the people that there are more of.
fn grades(degree: TokenView, adjective: TokenView) -> bool {
    let is_determined =
        |word: TokenView| matches!(word.tag(), Tag::Determiner | Tag::PossessivePronoun | Tag::Possessive);
    let is_predicate = adjective.child(Relation::Copula).is_some() || adjective.relation() == Relation::OpenComplement;
    (is_predicate && degree.is("more") || degree.previous().is_some_and(is_determined))
        && !adjective.next().is_some_and(|next| next.is_among(", and or"))
}

/// The edit, which takes in an "a" or "an" that must change, and keeps a capital.
fn with_article(old: Stretch, new: &str) -> Option<Edit> {
    let (mut first, mut text) = (old.first()?, new.to_owned());
    if let Some(article) = first.previous().filter(|before| before.is_among("a an")) {
        let needed = indefinite_article(new);
        if new.starts_with("a ") {
            return None;
        } else if !article.is(needed) {
            (first, text) = (article, [needed, " ", new].concat());
        }
    }
    let text = if first.has(Shape::CAPITAL) { capitalized(&text) } else { text };
    Some(Edit::new(Span { start: first.token().span.start, ..old.span() }, text))
}
