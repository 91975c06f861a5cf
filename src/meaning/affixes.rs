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
pub static AFFIXES: [Affix; 96] = [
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
    affix("-ment", Verb, Noun, ["what happens when you ", ""]),
    affix("-ion", Verb, Noun, ["what happens when you ", ""]),
    affix("-or", Verb, Noun, ["someone or something that can ", ""]),
    affix("-ability", Verb, Noun, ["being possible to ", ""]),
    affix("-ization", Adjective, Noun, ["making something ", ""]),
    affix("-ize", Noun, Verb, ["make into or like ", ""]),
    affix("-ive", Verb, Adjective, ["able to ", ""]),
    affix("-ory", Verb, Adjective, ["able to ", ""]),
    affix("-al", Noun, Adjective, ["connected with ", ""]),
    affix("-ic", Noun, Adjective, ["connected with ", ""]),
    affix("-ary", Noun, Adjective, ["connected with ", ""]),
    affix("-ingly", Verb, Adverb, ["in a way that can ", ""]),
    affix("-ism", Noun, Noun, ["ideas based on ", ""]),
    affix("-ism", Adjective, Noun, ["ideas about being ", ""]),
    affix("-ist", Noun, Noun, ["someone interested in ", ""]),
    affix("-ist", Adjective, Noun, ["someone for what is ", ""]),
    affix("de-", Verb, Verb, ["do the opposite of ", ""]),
    affix("dis-", Verb, Verb, ["do the opposite of ", ""]),
    affix("co-", Verb, Verb, ["", " together"]),
    affix("out-", Verb, Verb, ["", " better than"]),
    affix("re-", Noun, Noun, ["new or repeated ", ""]),
    affix("mis-", Noun, Noun, ["wrong ", ""]),
    affix("over-", Noun, Noun, ["too much ", ""]),
    affix("sub-", Noun, Noun, ["smaller or lower ", ""]),
    affix("super-", Noun, Noun, ["very large or good ", ""]),
    affix("micro-", Noun, Noun, ["very small ", ""]),
    affix("cyber-", Noun, Noun, ["online ", ""]),
    affix("mini-", Noun, Noun, ["small ", ""]),
    affix("mid-", Noun, Noun, ["the middle of the ", ""]),
    affix("non-", Noun, Noun, ["what is no ", ""]),
    affix("neuro-", Noun, Noun, ["", " in the brain"]),
    affix("pro-", Noun, Adjective, ["supporting ", ""]),
    affix("multi-", Noun, Adjective, ["with more than one ", ""]),
    affix("multi-", Adjective, Adjective, ["", " in several ways"]),
    affix("hyper-", Adjective, Adjective, ["extremely ", ""]),
    affix("pseudo-", Adjective, Adjective, ["only seeming ", ""]),
    affix("sub-", Adjective, Adjective, ["below what is ", ""]),
    affix("inter-", Adjective, Adjective, ["between things that are ", ""]),
    affix("intra-", Adjective, Adjective, ["inside what is ", ""]),
    affix("pre-", Adjective, Adjective, ["before what is ", ""]),
    affix("post-", Adjective, Adjective, ["after what is ", ""]),
    affix("anti-", Adjective, Adjective, ["against what is ", ""]),
    affix("extra-", Adjective, Adjective, ["outside what is ", ""]),
    affix("-based", Noun, Adjective, ["using or found in ", ""]),
    affix("-long", Noun, Adjective, ["lasting a whole ", ""]),
    affix("-wide", Noun, Adjective, ["across the whole ", ""]),
    affix("-proof", Noun, Adjective, ["safe from ", ""]),
    affix("-free", Noun, Adjective, ["with no ", ""]),
    affix("-most", Adjective, Adjective, ["the most ", ""]),
    affix("-goer", Noun, Noun, ["someone at a ", ""]),
    affix("-hood", Noun, Noun, ["being a ", ""]),
    affix("-ful", Noun, Adjective, ["full of ", ""]),
    affix("-ous", Noun, Adjective, ["connected with ", ""]),
    affix("-ial", Noun, Adjective, ["connected with ", ""]),
    affix("-ical", Noun, Adjective, ["connected with ", ""]),
    affix("-y", Noun, Adjective, ["full of or like ", ""]),
    affix("-ish", Noun, Adjective, ["a little like ", ""]),
    affix("-ness", Noun, Noun, ["being like ", ""]),
    affix("-ible", Verb, Adjective, ["possible to ", ""]),
    affix("un-", Noun, Noun, ["the opposite of ", ""]),
    affix("un-", Adverb, Adverb, ["not ", ""]),
    affix("co-", Noun, Noun, ["shared or joint ", ""]),
    affix("counter-", Noun, Noun, ["opposite ", ""]),
    affix("bio-", Noun, Noun, ["", " of living things"]),
    affix("eco-", Noun, Noun, ["", " connected with nature"]),
    affix("neo-", Noun, Noun, ["new form of ", ""]),
    affix("proto-", Noun, Noun, ["earliest form of ", ""]),
    affix("mega-", Noun, Noun, ["very large ", ""]),
    affix("macro-", Noun, Noun, ["large ", ""]),
    affix("nano-", Noun, Noun, ["extremely small ", ""]),
    affix("neuro-", Adjective, Adjective, ["", " in the brain"]),
];

/// Any word, where it is the first half of a compound: the "tool" of "toolshed".
pub static FIRST_HALVES: [Affix; 2] = [affix("-", Noun, Noun, ["", ""]), affix("-", Adjective, Adjective, ["", ""])];

/// A shorter root is more often an accident.
const SHORTEST_ROOT: usize = 4;
pub const MAX_HINT_WORDS: usize = 5;
/// Happi-ly, basical-ly, capabil-ity, us-able, gent-ly, toler-able, embryologic-al, symbiot-ic.
const STEM_ENDINGS: [&str; 9] = [">", "i>y", "ical>ic", "bil>ble", ">e", ">le", ">ate", "ic>y", "t>sis"];

/// `change` is written "old>new".
pub fn replace_ending(word: &str, change: &str) -> Option<String> {
    let (old, new) = change.split_once('>')?;
    Some([word.strip_suffix(old)?, new].concat())
}

impl Affix {
    /// Whether a word with this affix can be explained by that sense of its root.
    pub fn suits(&self, sense: &Sense) -> bool {
        sense.part_of_speech == self.root && sense.level.is_some() && sense.source != MeaningSource::Root
    }

    pub fn is_prefix(&self) -> bool {
        self.written.ends_with('-')
    }

    fn is_first_half(&self) -> bool {
        self.written == "-"
    }

    /// The lemma of the word that it makes: `written`, without any inflection.
    pub fn lemma(&self, written: &str, root: &str) -> String {
        let letters = self.written.trim_matches('-');
        let lemma = match self.result {
            Verb if self.is_prefix() => Some([letters, root].concat()),
            Noun if self.is_prefix() => written.rfind(root).map(|start| [&written[..start], root].concat()),
            Noun | Verb => written.rfind(letters.trim_end_matches('e')).map(|end| [&written[..end], letters].concat()),
            _ => None,
        };
        lemma.unwrap_or_else(|| written.to_owned())
    }

    /// How the root may be spelled, if the word has this affix.
    pub fn roots(&self, word: &str) -> Vec<String> {
        let mut roots = Vec::new();
        if let Some(root) = self.written.strip_suffix('-').and_then(|prefix| word.strip_prefix(prefix)) {
            roots.push(root.trim_start_matches('-').to_owned());
        } else if let Some(stem) = self.written.strip_prefix('-').and_then(|suffix| word.strip_suffix(suffix)) {
            roots.extend(STEM_ENDINGS.iter().filter_map(|ending| replace_ending(stem.trim_end_matches('-'), ending)));
        }
        roots.retain(|root| root.len() >= SHORTEST_ROOT);
        roots
    }

    /// "not tidy (tidy: with everything in its place)", or "tool + shed (shed: a small building)"
    pub fn meaning(&self, lemma: &str, root: &str, root_meaning: &str) -> String {
        if let Some(first) = lemma.strip_suffix(root).filter(|_| self.is_first_half()) {
            return format!("{first} + {root} ({root}: {root_meaning})");
        }
        let ([before, after], to) = (self.frame, if self.result == Verb { "to " } else { "" });
        format!("{to}{before}{root}{after} ({root}: {root_meaning})")
    }

    /// `easy_root` is the root's hint, or the root itself if it needs none.
    pub fn hint(&self, easy_root: &str) -> Option<String> {
        let hint = [self.frame[0], easy_root, self.frame[1]].concat();
        let hint = match easy_root.strip_prefix("not ") {
            _ if (self.root, self.result) == (Adjective, Adverb) && !easy_root.contains(' ') => {
                let article =
                    if easy_root.starts_with(['a', 'e', 'i', 'o']) || easy_root.starts_with("un") { "an" } else { "a" };
                format!("in {article} {easy_root} way")
            }
            // Only some compounds are a kind of their second half.
            _ if self.is_first_half() => return None,
            // Two negatives would need untangling.
            Some(_) => return None,
            None => hint,
        };
        (hint.split(' ').count() <= MAX_HINT_WORDS).then_some(hint)
    }
}
