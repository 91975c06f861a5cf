//! Which of WordNet's phrases and rare words are common enough to pack.

use anyhow::Result;
use easygist::internals::meaning::affixes::replace_ending;
use easygist_dictionary::{Learned, WordNet, ranked_words};
use easygist_train::Data;
use std::collections::{BTreeMap, BTreeSet, HashSet};

const CORPORA: [&str; 5] = ["wikipedia-train", "openstax.train", "scitldr-train", "scisummnet-train", "squality-train"];
const ENDINGS: [&str; 9] = [">", "s>", "ed>e", "ed>", "ing>e", "ing>", "ae>a", "i>us", "a>um"];
const LEAST_TEXTS: usize = 3;
const MOST_WORDS: usize = 4;

/// The sorted hashes of the phrases that several texts use, and of the rare words that any does or ECDICT ranks.
pub fn hashes(data: &Data, wordnet: &WordNet) -> Result<Vec<u32>> {
    let starts: HashSet<&str> = wordnet.words.keys().filter_map(|word| Some(word.split_once(' ')?.0)).collect();
    let phrases: HashSet<&str> = wordnet
        .words
        .keys()
        .map(String::as_str)
        .filter(|word| word.contains([' ', '-']) || easygist_dictionary::is_rare(word))
        .collect();
    let held_out = data.held_out_key_points()?;
    let mut texts = BTreeMap::<&str, usize>::new();
    for name in CORPORA {
        for record in held_out.filter(data.summaries(name)?) {
            let text = record.documents.join(" ").to_lowercase();
            let mut found = BTreeSet::new();
            for clause in text.split(['.', ',', ';', ':', '(', ')', '"', '\n']) {
                let words: Vec<&str> = clause.split_whitespace().collect();
                for first in 0..words.len() {
                    let longest = if starts.contains(words[first]) { MOST_WORDS } else { 1 };
                    for run in (first + 1..=words.len()).take(longest).map(|end| words[first..end].join(" ")) {
                        let lemmas = ENDINGS.iter().filter_map(|change| replace_ending(&run, change));
                        found.extend(lemmas.filter_map(|lemma| phrases.get(&*lemma)).next());
                    }
                }
            }
            found.into_iter().for_each(|phrase| *texts.entry(phrase).or_default() += 1);
        }
    }
    for word in ranked_words()?.iter().filter_map(|word| phrases.get(&**word)) {
        *texts.entry(word).or_default() += 1;
    }
    let common = texts.into_iter().filter(|&(phrase, texts)| texts >= LEAST_TEXTS || !phrase.contains([' ', '-']));
    Ok(common.map(|(phrase, _)| Learned::attested_hash(phrase)).collect::<BTreeSet<_>>().into_iter().collect())
}
