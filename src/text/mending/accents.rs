//! A PDF draws an accent apart from its letter, and so gives it before or after: "caf´e", "prote´ge´".

use super::look_up;
use crate::lexicon::Lexicon;
use crate::text::{Edit, Span};

/// Each accent, with the letters that take it from the likeliest on, and what they become.
const ACCENTS: [(char, &str, &str); 9] = [
    ('´', "ıeaoiuEAOIU", "íéáóíúÉÁÓÍÚ"),
    ('`', "eaouE", "èàòùÈ"),
    ('¨', "ıuoaieUOA", "ïüöäïëÜÖÄ"),
    ('ˆ', "ıeoaiu", "îêôâîû"),
    ('˜', "naoN", "ñãõÑ"),
    ('¸', "csC", "çşÇ"),
    ('ˇ', "cszreCSZ", "čšžřěČŠŽ"),
    ('˚', "aA", "åÅ"),
    ('˝', "ou", "őű"),
];

pub fn attach(text: &str, suspects: &[Span], lexicon: Lexicon, edits: &mut Vec<Edit>) {
    let mut has_quotes = None;
    for span in suspects {
        let word = &text[span.range()];
        for (at, mark) in word.char_indices().filter(|&(_, mark)| !mark.is_ascii_alphabetic()) {
            let Some((_, plain, accented)) = ACCENTS.iter().find(|(accent, ..)| *accent == mark) else { continue };
            let (before, after) = (&word[..at], &word[at + mark.len_utf8()..]);
            // People also type these two for apostrophes and quotation marks.
            if matches!(mark, '´' | '`') {
                let is_clitic = matches!(
                    &*after.to_ascii_lowercase(),
                    "s" | "t" | "d" | "m" | "ll" | "re" | "ve" | "em" | "clock" | "am" | "all"
                );
                let is_quoted = word.starts_with(['´', '`']);
                let has_other = !is_quoted && word.matches(['´', '`']).count() > 1;
                let is_quote = after.is_empty()
                    && !has_other
                    && (mark == '`'
                        || is_quoted
                        || *has_quotes.get_or_insert_with(|| text.contains(" `") || text.contains(" ´")));
                let opens_word = mark == '´'
                    && after.len() > 3
                    && after.starts_with(['e', 'E'])
                    && !after.ends_with('´')
                    && !look_up(lexicon, &[after]).is_dictionary_word();
                if is_clitic
                    || is_quote
                    || if before.is_empty() { !opens_word } else { after.starts_with(char::is_uppercase) }
                    || before.len() == 1 && after.len() > 3 && "DOdl".contains(before) && !has_other
                {
                    continue;
                }
            }
            let rank = |letter: Option<char>| {
                Some((plain.chars().position(|other| Some(other) == letter)?, letter?.len_utf8()))
            };
            let (start, end) = (span.start as usize + at, span.start as usize + at + mark.len_utf8());
            let sides = [
                rank(before.chars().next_back()).map(|(rank, length)| (rank, Span::new(start - length, end))),
                rank(after.chars().next()).map(|(rank, length)| (rank, Span::new(start, end + length))),
            ];
            let Some((rank, span)) = sides.into_iter().flatten().min() else { continue };
            edits.extend(accented.split_inclusive(|_| true).nth(rank).map(|letter| Edit::new(span, letter)));
        }
    }
}
