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
            [gap..gap + after[gap..].bytes().take(super::LONGEST_WORD).take_while(u8::is_ascii_alphabetic).count()];
        // The words after a large letter are often set in capitals, and a word with one capital starts afresh.
        let is_shouted = head.range().len() == 1 && !tail.contains(char::is_lowercase);
        if gap == 0 || tail.is_empty() || !is_shouted && tail.contains(char::is_uppercase) {
            return;
        }
        let written = &text[head.range()];
        let [whole, first, rest] = [&[written, tail][..], &[written], &[tail]].map(|parts| look_up(lexicon, parts));
        let is_one_word = match (written.len(), after[..gap].contains('\n')) {
            // "A⏎long time" has two words, and "A⏎fter" has one.
            (1, true) => {
                !"AIO".contains(written) && !is_shouted || !rest.is_dictionary_word() || whole.zipf() > rest.zipf()
            }
            // The first letters also mark the answers of a quiz.
            (1, false) if "ABCDEIO".contains(written) => {
                !rest.is_dictionary_word() && tail.len() > 1 && whole.zipf() > rest.zipf() + 1.0
            }
            (1, false) => tail.len() > 1 && (!rest.is_dictionary_word() || whole.zipf() > rest.zipf().min(6.0)),
            _ => written.len() < 4 || !first.is_dictionary_word(),
        };
        if whole.is_dictionary_word() && is_one_word {
            edits.push(Edit::new(Span { start: head.end, end: head.end + gap as u32 }, ""));
        }
    };
    let bytes = text.as_bytes();
    for start in memchr::memchr_iter(b'\n', bytes).map(|at| at + 1).chain([0]) {
        let start =
            start + ["“", "\""].iter().find(|&quote| text[start..].starts_with(quote)).map_or(0, |quote| quote.len());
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
