//! The times and the notes on sounds that stand inside the paragraphs of a transcript: "[00:01:12]", "(Laughter)".

use super::time_codes::{FEWEST_CODES, time};
use crate::text::{Edit, Span};

/// "(Music)" may well be a subject of study, and "[inaudible]" stands for words.
const SOUNDS: [&str; 9] =
    ["(laughter)", "[laughter]", "(laughs)", "[laughs]", "(applause)", "[applause]", "(cheers)", "[cheers]", "[music]"];

pub fn remove(text: &str) -> Vec<Edit> {
    let (mut sounds, mut times) = (Vec::new(), Vec::new());
    for at in memchr::memchr2_iter(b'(', b'[', text.as_bytes()) {
        let rest = &text[at..];
        let with_space = |length: usize| Span::new(at - usize::from(text[..at].ends_with(' ')), at + length);
        let is_here = |sound: &&str| rest.get(..sound.len()).is_some_and(|own| own.eq_ignore_ascii_case(sound));
        if let Some(sound) = SOUNDS.into_iter().find(is_here).filter(|sound| !rest[sound.len()..].starts_with('(')) {
            sounds.push(with_space(sound.len()));
        } else if let Some(time) = time(rest).filter(|time| time.is_bracketed) {
            times.push((time, with_space(rest.len() - time.rest.len())));
        }
    }
    // Chapters and verses count up too, but not from nought.
    let is_recording = times.len() >= FEWEST_CODES
        && times[0].0.starts_recording()
        && times.is_sorted_by_key(|(time, _)| time.seconds);
    sounds.extend(times.iter().filter(|_| is_recording).map(|&(_, span)| span));
    sounds.sort_unstable_by_key(|span| span.start);
    sounds.into_iter().map(|span| Edit::new(span, "")).collect()
}
