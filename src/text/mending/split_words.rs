//! Words that a PDF parts after a paragraph's large first letter ("W⏎inter") or after a ligature ("fi eld").

use super::look_up;
use crate::lexicon::Lexicon;
use crate::text::spelling::ligature;
use crate::text::{Edit, Span};

pub fn join(text: &str, suspects: &[Span], lexicon: Lexicon, edits: &mut Vec<Edit>) {
    let mut join_after = |head: Span| {
        let after = &text[head.end as usize..];
        let gap = after.bytes().take(4).take_while(u8::is_ascii_whitespace).count();
        let tail = &after
            [gap..gap + after[gap..].bytes().take(super::LONGEST_WORD).take_while(u8::is_ascii_lowercase).count()];
        if gap == 0 || tail.is_empty() {
            return;
        }
        let written = &text[head.range()];
        let [whole, first, rest] = [&[written, tail][..], &[written], &[tail]].map(|parts| look_up(lexicon, parts));
        let is_one_word = match (written.len(), after[..gap].contains('\n')) {
            // "A⏎long time" has two words, and "A⏎fter" has one.
            (1, true) => !"AIO".contains(written) || !rest.is_dictionary_word() || whole.zipf() > rest.zipf(),
            (1, false) => !"AIO".contains(written) && !rest.is_dictionary_word() && tail.len() > 1,
            _ => written.len() < 4 || !first.is_dictionary_word(),
        };
        if whole.is_dictionary_word() && is_one_word {
            edits.push(Edit::new(Span { start: head.end, end: head.end + gap as u32 }, ""));
        }
    };
    let bytes = text.as_bytes();
    for start in memchr::memchr_iter(b'\n', bytes).map(|at| at + 1).chain([0]) {
        if matches!(bytes[start..], [b'A'..=b'Z', b' ' | b'\r' | b'\n', ..]) {
            join_after(Span::new(start, start + 1));
        }
    }
    for &span in suspects {
        let word = &text[span.range()];
        let ends_in_ligature =
            word.ends_with("fi") || word.ends_with("fl") || word.ends_with(|c| ligature(c).is_some());
        if ends_in_ligature && !text[..span.start as usize].ends_with('-') {
            join_after(span);
        }
    }
}
