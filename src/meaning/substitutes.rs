//! An entry's `easier` column: `do {study test}; carry out?`, `follow [with>]`. See dictionary/README.md.

use super::{Contexts, Dictionary, MeaningSource};
use crate::annotate::SentenceView;
use crate::hash::mix;
use crate::lexicon::Level;

/// Words that can stand in a sense's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitute<'a> {
    pub words: &'a str,
    /// Its question marks: none if it nearly always fits, one if it mostly does, and two if it often does.
    pub doubts: u8,
    /// Its tildes: none for an exact synonym, and one or two as more colour or precision is lost.
    pub looseness: u8,
    /// The word that must follow the hard one, and what becomes of it.
    pub change: Option<(&'a str, &'a str)>,
    /// If there are any, the hard word must go with one of these lemmas. Spaces part them.
    pub partners: &'a str,
}

impl<'a> Substitute<'a> {
    /// In order of preference; `None` for one that is written wrongly.
    pub fn all(column: &'a str) -> impl Iterator<Item = Option<Self>> {
        column.split_terminator(';').map(|one| Self::parse(one.trim()))
    }

    fn parse(text: &'a str) -> Option<Self> {
        let (text, partners) = match text.split_once('{') {
            Some((text, partners)) => (text, partners.strip_suffix('}')?),
            None => (text, ""),
        };
        let (words, change) = match text.trim_end().split_once('[') {
            Some((words, change)) => (words, Some(change.strip_suffix(']')?.split_once('>')?)),
            None => (text, None),
        };
        let mut words = words.trim_end();
        let [doubts, looseness] = ['?', '~'].map(|mark| {
            let marked = words;
            words = marked.trim_end_matches(mark);
            u8::try_from(marked.len() - words.len()).ok().filter(|&marks| marks <= 2)
        });
        let is_plain = !words.is_empty() && !words.contains(['}', ']', '>', '?', '~']);
        is_plain.then_some(Self { words, doubts: doubts?, looseness: looseness?, change, partners })
    }

    /// Its words, and any preposition that it brings.
    pub fn with_preposition(&self) -> String {
        [self.words, self.change.unwrap_or_default().1].join(" ").trim_end().to_owned()
    }
}

impl Contexts {
    /// For each token, whether it opens a word or unbroken phrase that has a sense above a level with an easier word.
    /// This is far quicker than choosing senses.
    pub fn may_have_substitute(&mut self, dictionary: &Dictionary, sentence: SentenceView, above: Level) -> Vec<bool> {
        let tokens = sentence.text.tokens_of(sentence.index);
        let forms = self.forms_for(dictionary, sentence.text, tokens);
        let has_one = |sense: usize| {
            let own = dictionary.senses[sense];
            own.source == MeaningSource::Entry
                && own.level > Some(above)
                && !dictionary.wording(sense).easier.is_empty()
        };
        let opens_one = |start: usize, mut path: u64| {
            let mut rest = sentence.tokens().skip(start + 1).filter(|token| !token.is("-"));
            loop {
                let node = dictionary.headwords.node(path);
                if node.headword.is_some_and(|headword| dictionary.senses_of(headword).any(has_one)) {
                    return true;
                }
                let Some(next) = rest.next().filter(|_| node.continues) else { return false };
                path = mix(path, next.word().hash);
            }
        };
        let paths = |start: usize| forms[tokens[start].word as usize].hashes.into_iter().filter(|&path| path != 0);
        (0..tokens.len()).map(|start| paths(start).any(|path| opens_one(start, path))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_has_choices_with_their_conditions() {
        let all: Vec<_> = Substitute::all("follow [with>] {rule law}; carry out~??").flatten().collect();
        let follow =
            Substitute { words: "follow", doubts: 0, looseness: 0, change: Some(("with", "")), partners: "rule law" };
        assert_eq!(
            all,
            [follow, Substitute { words: "carry out", doubts: 2, looseness: 1, change: None, partners: "" }]
        );
        assert_eq!(Substitute::all("").count(), 0);
        for wrong in ["follow [with]", "do {study", "{study}", "do study}", "do???", "?do", "do?~", "do~~~"] {
            assert_eq!(Substitute::all(wrong).collect::<Vec<_>>(), [None], "{wrong}");
        }
    }
}
