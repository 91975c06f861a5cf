//! Characters as people paste them, and the two clean forms of a word: its key and its shown text.

/// White space of any kind. Control characters count: they come from PDFs, between words.
#[inline]
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// Soft hyphens, zero-width characters, byte order marks and direction marks.
#[inline]
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[inline]
pub fn is_blank(character: char) -> bool {
    is_space(character) || is_invisible(character)
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

pub fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | 'ʼ' | '´')
}

pub fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2010}' | '\u{2011}')
}

pub fn is_emoji(character: char) -> bool {
    matches!(character, '☀'..='➿' | '🌀'..='\u{1faff}')
}

pub fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

#[inline]
pub fn is_latin(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | '\u{1e00}'..='\u{1eff}' | 'ﬀ'..='ﬆ')
}

pub fn ligature(character: char) -> Option<&'static str> {
    let index = u32::from(character).checked_sub('ﬀ'.into())?;
    ["ff", "fi", "fl", "ffi", "ffl", "st", "st"].get(index as usize).copied()
}

/// The letter under each accented one from U+00E0 to U+017F, or a space.
const UNACCENTED: &[u8; 160] = b"aaaaaa ceeeeiiii nooooo ouuuuy y\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkk llllllllllnnnnnn   oooooo  rrrrrrssssssss\
    ttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// In wasm, a copy of a few bytes costs more than pushing them.
pub fn push_lowercase(key: &mut String, ascii: &[u8]) {
    // SAFETY: the mask makes each byte ASCII.
    unsafe { key.as_mut_vec() }.extend(ascii.iter().map(|byte| byte.to_ascii_lowercase() & 0x7f));
}

/// Appends the key of a written word.
pub fn push_key(key: &mut String, written: &str) {
    if written.bytes().all(|byte| byte.is_ascii_graphic()) {
        return push_lowercase(key, written.as_bytes());
    }
    for_each_shown(written, |shown| {
        let lower = shown.to_lowercase().next().unwrap_or(shown);
        match UNACCENTED.get((lower as usize).wrapping_sub(0xe0)) {
            Some(&letter) if letter != b' ' => key.push(letter.into()),
            _ if is_apostrophe(lower) => key.push('\''),
            _ if is_accent(lower) => {}
            _ => key.push(lower),
        }
    });
}

/// What is shown for a character of a word, if not itself: a ligature's letters, and nothing for an invisible character
/// or the break that split the word.
pub fn respelling(character: char, rest: &str) -> Option<&'static str> {
    let is_hidden = is_blank(character) || is_hyphen(character) && rest.starts_with(is_space);
    ligature(character).or(is_hidden.then_some(""))
}

fn for_each_shown(written: &str, mut visit: impl FnMut(char)) {
    let mut characters = written.chars();
    while let Some(character) = characters.next() {
        match respelling(character, characters.as_str()) {
            Some(letters) => letters.chars().for_each(&mut visit),
            None => visit(character),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_lose_case_accents_ligatures_and_breaks() {
        for (written, wanted) in [
            ("Café", "cafe"),
            ("Cafe\u{301}", "cafe"),
            ("oﬃce", "office"),
            ("uni-\r\nversity", "university"),
            ("O’Brien", "o'brien"),
            ("Łódź", "lodz"),
            ("Māori", "maori"),
            ("Šťastný", "stastny"),
        ] {
            let mut key = String::new();
            push_key(&mut key, written);
            assert_eq!(key, wanted);
        }
    }
}
