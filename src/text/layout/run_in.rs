//! Lists whose items run on in one line: "1. Open the box 2. Take the lamp", "• Open the box • Take the lamp".

use crate::text::Class;
use crate::text::spelling::is_space;

/// The marker of the item after the one marked `marker`.
pub fn successor(marker: &str) -> Option<String> {
    let label = marker.trim_matches(['(', ')', '.']);
    let next = match (label.parse::<u32>(), label.as_bytes()) {
        (Ok(number), _) => (number + 1).to_string(),
        (_, &[letter]) if letter.is_ascii_alphabetic() => char::from(letter + 1).to_string(),
        _ if marker == "•" => marker.to_owned(),
        _ => return None,
    };
    Some(marker.replace(label, &next))
}

/// Where `marker` starts another item in the text of one.
pub fn find_marker(text: &str, marker: &str) -> Option<usize> {
    text.match_indices(marker).map(|(at, _)| at).find(|&at| {
        let (before, after) = (&text[..at], &text[at + marker.len()..]);
        // "Set the dial to 2. Then wait."
        let leads_on = || {
            before
                .split(is_space)
                .rfind(|word| !word.is_empty())
                .is_none_or(|word| Class::of_written(word).contains(Class::LEADS_ON))
        };
        before.ends_with(is_space)
            && after.strip_prefix(is_space).is_some_and(|item| item.starts_with(char::is_uppercase))
            && !leads_on()
    })
}
