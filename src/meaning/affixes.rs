//! Regular ways of making a word from another, and how to explain the result by its root.

use super::PartOfSpeech::{self, Adjective, Adverb, Noun, Verb};
use super::{MeaningSource, Sense};

pub struct Affix {
    /// A prefix ends in a hyphen and a suffix starts with one.
    written: &'static str,
    pub root: PartOfSpeech,
    pub result: PartOfSpeech,
    /// What comes before and after the root in the meaning.
    frame: [&'static str; 2],
}

const fn affix(written: &'static str, root: PartOfSpeech, result: PartOfSpeech, frame: [&'static str; 2]) -> Affix {
    Affix { written, root, result, frame }
}

/// A pack refers to these by their places.
pub static AFFIXES: [Affix; 25] = [
    affix("-ly", Adjective, Adverb, ["in a way that is ", ""]),
    affix("-ness", Adjective, Noun, ["being ", ""]),
    affix("-ity", Adjective, Noun, ["being ", ""]),
    affix("-less", Noun, Adjective, ["with no ", ""]),
    affix("-like", Noun, Adjective, ["similar to ", ""]),
    affix("-able", Verb, Adjective, ["possible to ", ""]),
    affix("un-", Adjective, Adjective, ["not ", ""]),
    affix("non-", Adjective, Adjective, ["not ", ""]),
    affix("ultra-", Adjective, Adjective, ["extremely ", ""]),
    affix("semi-", Adjective, Adjective, ["partly ", ""]),
    affix("over-", Adjective, Adjective, ["too ", ""]),
    affix("anti-", Noun, Adjective, ["against ", ""]),
    affix("re-", Verb, Verb, ["", " again"]),
    affix("mis-", Verb, Verb, ["", " wrongly"]),
    affix("over-", Verb, Verb, ["", " too much"]),
    affix("pre-", Verb, Verb, ["", " before"]),
    affix("under-", Verb, Verb, ["", " too little"]),
    affix("un-", Verb, Adjective, ["that people do not ", ""]),
    affix("non-", Noun, Adjective, ["not about ", ""]),
    affix("post-", Noun, Adjective, ["after the ", ""]),
    affix("pre-", Noun, Adjective, ["before the ", ""]),
    affix("-ish", Adjective, Adjective, ["a little ", ""]),
    affix("-ize", Adjective, Verb, ["make something ", ""]),
    affix("-er", Verb, Noun, ["someone or something that can ", ""]),
    affix("-ation", Verb, Noun, ["what happens when you ", ""]),
];

/// A shorter root is more often an accident.
const SHORTEST_ROOT: usize = 4;
pub const MAX_HINT_WORDS: usize = 5;

impl Affix {
    /// Whether a word with this affix can be explained by that sense of its root.
    pub fn suits(&self, sense: &Sense) -> bool {
        sense.part_of_speech == self.root && sense.level.is_some() && sense.source != MeaningSource::Root
    }

    pub fn is_prefix(&self) -> bool {
        self.written.ends_with('-')
    }

    /// The lemma of the word that it makes: `written`, unless that is an inflected verb.
    pub fn lemma(&self, written: &str, root: &str) -> String {
        match self.written.strip_suffix('-').filter(|_| self.result == Verb) {
            Some(prefix) => [prefix, root].concat(),
            None => written.to_owned(),
        }
    }

    /// How the root may be spelled, if the word has this affix.
    pub fn roots(&self, word: &str) -> Vec<String> {
        let mut roots = Vec::new();
        if let Some(root) = self.written.strip_suffix('-').and_then(|prefix| word.strip_prefix(prefix)) {
            roots.push(root.trim_start_matches('-').to_owned());
        } else if let Some(stem) = self.written.strip_prefix('-').and_then(|suffix| word.strip_suffix(suffix)) {
            // Happi-ly, basical-ly, capabil-ity, gent-ly, us-able.
            for (ending, restored) in
                [("", ""), ("i", "y"), ("ical", "ic"), ("bil", "ble"), ("", "le"), ("", "e"), ("", "ate")]
            {
                roots.extend(stem.strip_suffix(ending).map(|start| [start, restored].concat()));
            }
        }
        roots.retain(|root| root.len() >= SHORTEST_ROOT);
        roots
    }

    /// "not tidy (tidy: with everything in its place)"
    pub fn meaning(&self, root: &str, root_meaning: &str) -> String {
        let ([before, after], to) = (self.frame, if self.result == Verb { "to " } else { "" });
        format!("{to}{before}{root}{after} ({root}: {root_meaning})")
    }

    /// `easy_root` is the root's hint, or the root itself if it needs none.
    pub fn hint(&self, easy_root: &str) -> Option<String> {
        let hint = [self.frame[0], easy_root, self.frame[1]].concat();
        let hint = match easy_root.strip_prefix("not ") {
            _ if self.result == Adverb && !easy_root.contains(' ') => {
                let article =
                    if easy_root.starts_with(['a', 'e', 'i', 'o']) || easy_root.starts_with("un") { "an" } else { "a" };
                format!("in {article} {easy_root} way")
            }
            // Two negatives would need untangling.
            Some(_) => return None,
            None => hint,
        };
        (hint.split(' ').count() <= MAX_HINT_WORDS).then_some(hint)
    }
}
