//! Undoes what subtitles and PDFs do to a text. The mended copy is what is read, and its places are then moved back to
//! the caller's own.

mod accents;
mod asides;
mod ligatures;
mod line_numbers;
mod lost_ligatures;
mod split_words;
mod time_codes;
mod transcript;

use super::edit::overlay;
use super::{Edit, MarkedBlock, Sentence, Shape, Shown, Span, Token};
use crate::hash;
use crate::lexicon::{Entry, Lexicon};
use wide::u8x16;

pub struct Mended {
    /// In order and disjoint. Each one's text is white space, or falls within one token.
    pub edits: Vec<Edit>,
    pub copy: Shown,
    pub blocks: Vec<MarkedBlock>,
}

impl Mended {
    /// `None` for a text that needs no mending, as nearly all do. The blocks must be spans of it.
    pub fn of(text: &str, blocks: &[MarkedBlock], lexicon: Lexicon) -> Option<Self> {
        let cues = transcript::join_cues(text);
        // A formatted paste makes a block of each cue.
        let blocks = if cues.is_empty() { blocks } else { &[] };
        let mut edits = if cues.is_empty() && blocks.is_empty() { line_numbers::remove(text) } else { cues };
        if edits.is_empty() {
            edits = asides::remove(text);
        }
        let suspects = suspects(text);
        let mut in_words = ligatures::restore(text, &suspects, lexicon);
        accents::attach(text, &suspects, lexicon, &mut in_words);
        split_words::join(text, &suspects, lexicon, &mut in_words);
        lost_ligatures::restore(text, lexicon, &mut in_words);
        in_words.retain(|edit| {
            let next = edits.get(edits.partition_point(|other| other.end <= edit.start));
            let block = blocks.get(blocks.partition_point(|block| block.span.end <= edit.start));
            next.is_none_or(|other| edit.end <= other.start)
                && block.is_none_or(|&MarkedBlock { span, .. }| {
                    edit.end <= span.start || span.start <= edit.start && edit.end <= span.end
                })
        });
        Edit::sort(&mut in_words);
        in_words.dedup_by(|later, earlier| later.start < earlier.end);
        edits = overlay(edits, &in_words);
        if edits.is_empty() {
            return None;
        }
        let copy = Shown::new(text, Span::new(0, text.len()), &edits);
        let in_copy = |place: u32| match copy.pieces.get(copy.pieces.partition_point(|piece| piece.end <= place)) {
            Some(piece) if piece.verbatim => piece.from + place.saturating_sub(piece.start),
            Some(piece) => piece.from,
            None => copy.text.len() as u32,
        };
        let moved = |&MarkedBlock { span, kind }| MarkedBlock {
            span: Span { start: in_copy(span.start), end: in_copy(span.end) },
            kind,
        };
        let blocks = blocks.iter().map(moved).collect();
        Some(Self { edits, copy, blocks })
    }

    /// Moves what was read from the copy to its place in the caller's text.
    pub fn move_back(&self, tokens: &mut [Token], sentences: &mut [Sentence]) {
        for token in tokens {
            let is_verbatim;
            (token.span, is_verbatim) = self.in_source(token.span);
            token.shape.set(Shape::RESPELLED, token.shape.contains(Shape::RESPELLED) || !is_verbatim);
        }
        sentences.iter_mut().for_each(|sentence| sentence.span = self.in_source(sentence.span).0);
    }

    /// Also tells whether the span is untouched.
    fn in_source(&self, Span { start, end }: Span) -> (Span, bool) {
        let pieces = &self.copy.pieces;
        let [first, last] = [start, end - 1].map(|place| pieces[pieces.partition_point(|piece| piece.to <= place)]);
        let start = if first.verbatim { first.start + (start - first.from) } else { first.start };
        let end = if last.verbatim { last.start + (end - last.from) } else { last.end };
        (Span { start, end }, first.verbatim && first == last)
    }
}

/// A longer run of characters is an address or data.
const LONGEST_WORD: usize = 40;

/// The words that may be damaged: a small letter is next to a capital or a rare sign in them, or they end in "fi".
#[inline(never)]
fn suspects(text: &str) -> Vec<Span> {
    const CHUNK: usize = 16;
    let (bytes, mut words) = (text.as_bytes(), Vec::<Span>::new());
    for start in (0..bytes.len()).step_by(CHUNK) {
        let mut chunk = [b' '; CHUNK + 2];
        let mut places = suspect_places(bytes[start..].first_chunk().unwrap_or_else(|| {
            chunk[..bytes.len() - start].copy_from_slice(&bytes[start..]);
            &chunk
        }));
        while places != 0 {
            let at = start + places.trailing_zeros() as usize;
            if words.last().is_none_or(|word| word.end as usize <= at) {
                words.extend(word_around(text, at).map(|word| across_sign(text, word)));
            }
            places &= places - 1;
        }
    }
    words
}

/// A bit for each of sixteen bytes, judged with the two after it.
#[inline(always)]
fn suspect_places(bytes: &[u8; 18]) -> u32 {
    let from = |start: usize| bytemuck::pod_read_unaligned::<u8x16>(&bytes[start..start + 16]);
    let (first, second, third) = (from(0), from(1), from(2));
    let is = |bytes: u8x16, byte: u8| bytes.simd_eq(u8x16::splat(byte));
    let is_within =
        |bytes: u8x16, least: u8, most: u8| (bytes - u8x16::splat(least)).simd_le(u8x16::splat(most - least));
    let is_small = |bytes: u8x16| is_within(bytes, b'a', b'z');
    let is_gap = is(second, b' ') | is(second, b'\n') | is(second, b'\r');
    let is_odd = !(is_small(second) | is_gap | is_within(second, b',', b'.') | is(second, b'\''));
    // A bracket or a quotation mark after a word is ordinary, unless a word goes on after it.
    let is_sign = is(second, b')') | is(second, b'[') | is(second, b'"') | is_within(second, b':', b';');
    let is_suspect = is_small(first) & is_odd & (is_small(third) | !is_sign)
        | is_within(first, 0x80, 0xff) & (is_small(second) | is(first, 0xb4) | is(first, 0xac) & is(third, b' '))
        | is(first, b'f') & (is(second, b'i') | is(second, b'l')) & is(third, b' ');
    is_suspect.to_bitmask()
}

/// Whether a character stands between words, as opposed to a letter or what a damaged font gives for one.
fn parts_words(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && matches!(
            character,
            ' ' | '\t'
                | '\n'
                | '\r'
                | '\u{a0}'
                | ','
                | '.'
                | ';'
                | ':'
                | '?'
                | '!'
                | '-'
                | '/'
                | '*'
                | '_'
                | '–'
                | '—'
                | '…'
        ) | matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '"' | '\'' | '‘' | '’' | '“' | '”')
}

/// A damaged font may also give a sign that parts words elsewhere: "informa)on".
fn across_sign(text: &str, word: Span) -> Span {
    let rest = match text.as_bytes()[word.end as usize..] {
        [b'(' | b')' | b'*' | b'/' | b':' | b';' | b'<' | b'>' | b'?' | b'[' | b']' | b'_', b'a'..=b'z', ..] => {
            word_around(text, word.end as usize + 1)
        }
        _ => None,
    };
    Span { end: rest.map_or(word.end, |rest| rest.end), ..word }
}

/// The word that has the byte `at`.
fn word_around(text: &str, at: usize) -> Option<Span> {
    let at = text.floor_char_boundary(at);
    let (from, to) =
        (text.floor_char_boundary(at.saturating_sub(LONGEST_WORD)), text.floor_char_boundary(at + LONGEST_WORD));
    let start = from + text[from..at].trim_end_matches(|c| !parts_words(c)).len();
    let end = to - text[at..to].trim_start_matches(|c| !parts_words(c)).len();
    (at < end && end - start < LONGEST_WORD - 3).then(|| Span::new(start, end))
}

fn look_up(lexicon: Lexicon, parts: &[&str]) -> Entry {
    let mut key = String::with_capacity(LONGEST_WORD);
    parts.iter().for_each(|part| super::spelling::push_key(&mut key, part));
    lexicon.get(hash::word(&key))
}
