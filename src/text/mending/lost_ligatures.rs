//! A PDF may give a space for a ligature, or nothing at all: "informa on", "signicant".

use super::look_up;
use crate::lexicon::{Entry, Lexicon};
use crate::text::{Edit, Span};
use memchr::memmem;

/// The commonest pair of a font's set, the bytes within which English is sure to have it, and the set.
const SETS: [(&str, usize, &[&str]); 2] =
    [("fi", 5000, &["fi", "ff", "fl", "ffi"]), ("ti", 1500, &["ti", "tt", "ft", "tf", "tti"])];
/// A misspelling or two may be mended by chance, so it takes this many different words.
const FEWEST_WORDS: usize = 3;
/// A font's fault runs through the whole text, so those show within this many bytes.
const OPENING: usize = 20_000;
/// It also explains more than one in so many of the words that no dictionary has.
const SCRAPS_TO_A_MEND: usize = 20;
/// How much commoner, on the Zipf scale, a word must be than a scrap of it that the lexicon happens to know.
const CLEAR_LEAD: f32 = 1.0;

pub fn restore(text: &str, lexicon: Lexicon, edits: &mut Vec<Edit>) {
    let is_missing = |&(pair, within, _): &(&str, usize, _)| {
        memmem::find_iter(text.as_bytes(), pair).nth(text.len() / within).is_none()
    };
    let ligatures: Vec<&str> = SETS.into_iter().filter(is_missing).flat_map(|(.., set)| set).copied().collect();
    if ligatures.is_empty() {
        return;
    }
    let best = |head: &str, tail: &str, least: f32| {
        let words = ligatures.iter().map(|&ligature| (look_up(lexicon, &[head, ligature, tail]), ligature));
        let likely = words.filter(|(word, _)| word.is_dictionary_word() && word.zipf() > least);
        likely.map(|(word, ligature)| (word.zipf(), ligature)).max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let least = |entry: Entry| entry.zipf().max(1.5) + CLEAR_LEAD;
    let is_scrap = |word: &str| {
        let entry = look_up(lexicon, &[word]);
        let is_word = entry.is_dictionary_word() && (word.len() > 3 || entry.zipf() >= 4.0);
        (!is_word).then_some(entry)
    };

    let (mut found, mut mended, mut scraps) = (Vec::new(), Vec::new(), 0);
    let mut words = words(text).peekable();
    while let Some((start, word)) = words.next() {
        if start > OPENING && (mended.len() < FEWEST_WORDS || SCRAPS_TO_A_MEND * found.len() < scraps) {
            return;
        }
        let (end, scrap) = (start + word.len(), is_scrap(word));
        scraps += usize::from(scrap.is_some() && word.len() > 2);
        let next = words.peek().filter(|&&(at, _)| at == end + 1 && text[end..].starts_with(' '));
        let joined = next.and_then(|&(_, next)| scrap.or_else(|| is_scrap(next)).and(best(word, next, 2.5)));
        if let Some((_, ligature)) = joined {
            found.push(Edit::new(Span::new(end, end + 1), ligature));
            words.next();
        } else if let Some(scrap) = scrap.filter(|_| word.len() > 2) {
            // An abbreviation or a name has a capital where a word that lost its start has none.
            let places = usize::from(word.starts_with(char::is_uppercase))..word.len();
            let ways = places.filter_map(|at| Some((best(&word[..at], &word[at..], least(scrap))?, at)));
            let Some(((_, ligature), at)) = ways.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) else { continue };
            found.push(Edit::new(Span::new(start + at, start + at + 1), [ligature, &word[at..=at]].concat()));
        } else {
            continue;
        }
        if mended.len() < FEWEST_WORDS && !mended.contains(&word) {
            mended.push(word);
        }
    }
    if mended.len() == FEWEST_WORDS {
        edits.extend(found);
    }
}

/// The words of plain letters, with their places.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_plain = |word: &&str| {
        (1..super::LONGEST_WORD / 2).contains(&word.len())
            && word.starts_with(|first: char| first.is_ascii_alphabetic())
            && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
    };
    text.split(super::parts_words).filter(is_plain).map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
