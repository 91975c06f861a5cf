//! Writes lines of prose as a list of words and a code for each use.

use anyhow::Result;
use easygist::internals::meaning::SHORT_CODES;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// The words after these are listed in alphabetical order, which compresses better.
const COMMON_WORDS: usize = 1000;

/// Each run of small letters with the space after it, each other character, and then an empty word.
fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    let next = move || {
        let letters = rest.bytes().take_while(u8::is_ascii_lowercase).count();
        let length = match letters {
            0 => rest.chars().next()?.len_utf8(),
            _ => letters + usize::from(rest[letters..].starts_with(' ')),
        };
        let word;
        (word, rest) = rest.split_at(length);
        Some(word)
    };
    std::iter::from_fn(next).chain([""])
}

pub fn encode(lines: &[String]) -> Result<(Vec<&str>, Vec<u8>)> {
    let mut counts = BTreeMap::<&str, u32>::new();
    lines.iter().flat_map(|line| words_of(line)).for_each(|word| *counts.entry(word).or_default() += 1);
    let mut words: Vec<&str> = counts.keys().copied().collect();
    words.sort_by_cached_key(|word| Reverse(counts[word]));
    words.get_mut(COMMON_WORDS..).unwrap_or_default().sort_unstable();

    let (rows, mut codes) = (words.iter().copied().zip(0usize..).collect::<HashMap<_, _>>(), Vec::new());
    for row in lines.iter().flat_map(|line| words_of(line)).map(|word| rows[word]) {
        match row.checked_sub(SHORT_CODES) {
            Some(rest) => codes.extend([u8::try_from(SHORT_CODES + (rest >> 8))?, rest as u8]),
            None => codes.push(row as u8),
        }
    }
    Ok((words, codes))
}
