//! How British and American spellings differ.

/// British, then American.
const RESPELLINGS: [(&str, &str); 16] = [
    ("our", "or"),
    ("ise", "ize"),
    ("isa", "iza"),
    ("isi", "izi"),
    ("yse", "yze"),
    ("re", "er"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("ll", "l"),
    ("ae", "e"),
    ("oe", "e"),
    ("mme", "m"),
    ("oul", "ol"),
    ("sce", "ske"),
    ("ough", "ow"),
    ("ium", "um"),
];

fn respelled(word: &str, from: &str, to: &str) -> Vec<String> {
    word.match_indices(from).map(|(at, _)| [&word[..at], to, &word[at + from.len()..]].concat()).collect()
}

pub fn is_respelling(british: &str, american: &str) -> bool {
    RESPELLINGS.iter().any(|(from, to)| respelled(british, from, to).iter().any(|word| word == american))
}

/// British spellings that are regular enough to need no witness: "-ise", "-yse" and "-our" in a long word.
pub(crate) fn regular_british(american: &str) -> impl Iterator<Item = String> {
    let rules = RESPELLINGS[..5].iter().filter(move |_| american.len() > 6);
    rules.flat_map(move |(british, rule)| respelled(american, rule, british))
}
