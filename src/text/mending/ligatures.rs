//! A font draws "ti" or "ff" as one shape, and a PDF may give any character for it: "staDon", "e↵orts".

use super::{look_up, parts_words, word_around};
use crate::lexicon::Lexicon;
use crate::text::spelling::{is_blank, is_latin};
use crate::text::{Edit, Span};

const LIGATURES: [&str; 10] = ["ti", "fi", "ff", "fl", "ffi", "ft", "tt", "tf", "tti", "ffl"];
/// A font has only so many ligatures.
const MOST_GLYPHS: usize = 64;
/// A shorter word may be mended by chance, so it needs another word's support.
const SURE_LENGTH: usize = 8;

/// A character, and how many words each ligature in its place would mend.
struct Glyph {
    character: char,
    votes: [u32; LIGATURES.len()],
    /// The first word that it mended, and whether it has mended a different or a long one.
    first: Span,
    is_sure: bool,
}

impl Glyph {
    fn usual(&self) -> &'static str {
        LIGATURES[(0..LIGATURES.len()).rev().max_by_key(|&index| self.votes[index]).unwrap_or(0)]
    }
}

/// A character that no ordinary text has inside a word.
fn is_stray(character: char) -> bool {
    character.is_control() || matches!(character, '↵' | '\u{fffd}' | '\u{e000}'..='\u{f8ff}' | 'ƀ'..='Ƽ' | 'Þ' | 'ß')
}

fn odd_characters(word: &str) -> impl Iterator<Item = (usize, char)> {
    word.char_indices().filter(|&(at, character)| {
        is_stray(character)
            || character.is_uppercase() && at > 0
            || !is_latin(character) && !is_blank(character) && at > 0 && !word[at..].chars().all(|c| !is_latin(c))
    })
}

pub fn restore(text: &str, suspects: &[Span], lexicon: Lexicon) -> Vec<Edit> {
    // How common the word is with a ligature for that character, if that makes a likelier word of it.
    let frequency = |word: &str, character: char, ligature: &str| {
        let skipped =
            usize::from(word.starts_with(character) && character.is_ascii_uppercase() && word[1..].contains(character));
        let mended = look_up(lexicon, &[&word[..skipped], &word[skipped..].replace(character, ligature)]);
        let own = mended.is_dictionary_word().then(|| look_up(lexicon, &[word]))?;
        (!own.is_dictionary_word() && mended.zipf() > own.zipf() + 1.0).then_some(mended.zipf())
    };
    let only_glyph = |word: &str| {
        let (_, first) = odd_characters(word).next()?;
        (word.chars().count() > 1 && odd_characters(word).all(|(_, other)| other == first)).then_some(first)
    };

    let mut glyphs: Vec<Glyph> = Vec::new();
    for &span in suspects {
        let word = &text[span.range()];
        let Some(character) = only_glyph(word) else { continue };
        let votes = LIGATURES.map(|ligature| u32::from(frequency(word, character, ligature).is_some()));
        if !votes.contains(&1) {
            continue;
        }
        let is_sure = is_stray(character) && word.len() > 4 || word.len() >= SURE_LENGTH;
        if let Some(glyph) = glyphs.iter_mut().find(|glyph| glyph.character == character) {
            glyph.votes.iter_mut().zip(votes).for_each(|(sum, vote)| *sum += vote);
            glyph.is_sure |= is_sure || word.len() > 3 && !word.eq_ignore_ascii_case(&text[glyph.first.range()]);
        } else if glyphs.len() < MOST_GLYPHS {
            glyphs.push(Glyph { character, votes, first: span, is_sure });
        }
    }
    if !glyphs.iter().any(|glyph| glyph.is_sure) {
        return Vec::new();
    }

    // A word may also start with a glyph, where a capital is no surprise: "Dme".
    let find = |character: char| glyphs.iter().find(|glyph| glyph.character == character);
    let starts_word = |&(at, character): &(usize, char)| {
        character.is_ascii()
            && find(character).is_some_and(|glyph| glyph.is_sure)
            && text[..at].chars().next_back().is_none_or(parts_words)
    };
    let openings = text.char_indices().filter(starts_word).filter_map(|(at, _)| word_around(text, at));
    let mut edits = Vec::new();
    for span in suspects.iter().copied().chain(openings) {
        let word = &text[span.range()];
        let mut places: Vec<(usize, char)> = odd_characters(word).collect();
        if places.is_empty() && word.len() > 2 {
            places.extend(word.char_indices().next());
        }
        let usual: Option<Vec<&'static str>> =
            places.iter().map(|&(_, character)| find(character).map(Glyph::usual)).collect();
        let Some(mut ligatures) = usual.filter(|ligatures| !ligatures.is_empty()) else { continue };
        let character = places[0].1;
        if places.iter().any(|&(_, other)| other != character) {
            let mut mended = word.to_owned();
            for (&(at, character), ligature) in places.iter().zip(&ligatures).rev() {
                mended.replace_range(at..at + character.len_utf8(), ligature);
            }
            if !look_up(lexicon, &[&mended]).is_dictionary_word() {
                continue;
            }
        } else if !character.is_ascii_graphic() || frequency(word, character, ligatures[0]).is_none() {
            // One stray character may stand for every ligature of a font.
            let scored =
                LIGATURES.iter().filter_map(|&ligature| Some((frequency(word, character, ligature)?, ligature)));
            let best = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| places[0].0 > 0 || is_stray(character));
            let Some((_, best)) = best else { continue };
            ligatures.fill(best);
        }
        let start = span.start as usize;
        let edit = |(&(at, character), ligature): (&(usize, char), &'static str)| {
            Edit::new(Span::new(start + at, start + at + character.len_utf8()), ligature)
        };
        edits.extend(places.iter().zip(ligatures).map(edit));
    }
    edits
}
