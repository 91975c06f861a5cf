//! The easiest wording that WordNet has for a sense.

use crate::{WordNet, words};
use easygist::PartOfSpeech;
use easygist::internals::meaning::affixes::MAX_HINT_WORDS;

pub fn without_brackets(text: &str) -> String {
    let mut depth = 0;
    let is_outside = |&character: &char| {
        depth += i32::from(character == '(');
        let outside = depth == 0;
        depth -= i32::from(character == ')' && depth > 0);
        outside
    };
    text.chars().filter(is_outside).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A gloss often says the same in several ways. A noun's later parts only add facts.
pub fn meaning(wordnet: &WordNet, word: &str, synset: usize) -> String {
    let synset = &wordnet.synsets[synset];
    let plain = without_brackets(&synset.definition);
    let parts = plain.split(';').map(|part| part.trim_matches([' ', ',', ':'])).filter(|part| !part.is_empty());
    let is_remark = |part: &str| {
        ["used ", "often ", "usually ", "especially ", "as ", "e.g", "also ", "-"]
            .iter()
            .any(|start| part.starts_with(start))
    };
    let wordings = parts
        .enumerate()
        .filter(|&(place, part)| place == 0 || synset.part_of_speech != PartOfSpeech::Noun && !is_remark(part));
    let cost = |&(_, part): &(usize, &str)| (words::mentions(part, word), words::hard(part).len());
    let easiest = wordings.min_by_key(cost).map_or(&*synset.definition, |(_, part)| part);
    let easiest = ["of or relating to ", "of or pertaining to ", "relating to "]
        .iter()
        .find_map(|start| easiest.strip_prefix(start))
        .filter(|rest| !rest.starts_with("or "))
        .map_or_else(|| easiest.to_owned(), |rest| format!("connected with {rest}"));
    let needs_to = synset.part_of_speech == PartOfSpeech::Verb && !easiest.starts_with("to ");
    [if needs_to { "to " } else { "" }, &easiest].concat()
}

/// An easy word of a synset, whose commonest use that synset is.
fn easy_name<'a>(wordnet: &'a WordNet, synset: usize, except: &str) -> Option<&'a str> {
    let is_usual = |word: &str| {
        let senses = wordnet.senses(word);
        let commonest = senses.iter().min_by_key(|sense| (std::cmp::Reverse(sense.count), sense.number));
        commonest.is_some_and(|sense| sense.synset == synset) && !word.contains(' ')
    };
    let names = wordnet.synsets[synset].words.iter().map(String::as_str);
    names.into_iter().find(|&word| word != except && word.len() > 2 && is_usual(word) && words::hard(word).is_empty())
}

/// An easy synonym, a short easy meaning, or what kind of thing it is.
pub fn hint(wordnet: &WordNet, word: &str, synset: usize, meaning: &str) -> String {
    let bare = ["to ", "a ", "an ", "the "].iter().find_map(|start| meaning.strip_prefix(start)).unwrap_or(meaning);
    let is_short =
        bare.split(' ').count() <= MAX_HINT_WORDS && words::hard(bare).is_empty() && !words::mentions(bare, word);
    let kind = || {
        let parents = std::iter::successors(Some(synset), |&child| wordnet.related(child, &["@"]).next());
        let name = parents.skip(1).take(2).find_map(|parent| easy_name(wordnet, parent, word))?;
        (wordnet.synsets[synset].part_of_speech == PartOfSpeech::Noun).then(|| format!("kind of {name}"))
    };
    easy_name(wordnet, synset, word).or(is_short.then_some(bare)).map(str::to_owned).or_else(kind).unwrap_or_default()
}
