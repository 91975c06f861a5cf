//! JavaScript's strings: copying one in, and converting between its UTF-16 offsets and Rust's byte offsets.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Copies a string in bulk, where wasm-bindgen would copy it a character at a time. A lone surrogate becomes U+FFFD,
/// which is one UTF-16 unit as well, so offsets hold.
pub fn copy_in(text: &JsString) -> String {
    let units = text.length();
    // English needs little more than a byte a unit, and no unit needs more than three.
    let mut bytes = vec![0; (units + units / 16 + 16) as usize];
    ENCODER.with(|encoder| {
        let first = encoder.encode_into(text, &mut bytes);
        let (read, mut written) = (first.read(), first.written());
        if read < units {
            bytes.resize(written + 3 * (units - read) as usize, 0);
            written += encoder.encode_into(&text.slice(read, units), &mut bytes[written..]).written();
        }
        bytes.truncate(written);
    });
    // SAFETY: `encodeInto` writes whole characters in UTF-8, and only what it wrote is kept.
    unsafe { String::from_utf8_unchecked(bytes) }
}

const STRIDE: usize = 64;

/// The UTF-16 offset of every 64th byte of a text, so that any offset converts in a short scan. Empty for ASCII.
pub struct Utf16Index(Vec<u32>);

/// The units of the character that this byte starts.
fn units_at(byte: u8) -> u8 {
    u8::from(byte & 0xC0 != 0x80) + u8::from(byte >= 0xF0)
}

/// For at most `STRIDE` bytes, whose sum fits the byte lanes that it is vectorized in.
fn units_in(bytes: &[u8]) -> u32 {
    bytes.iter().map(|&byte| units_at(byte)).sum::<u8>().into()
}

impl Utf16Index {
    pub fn new(text: &str, units: u32) -> Self {
        if text.len() == units as usize {
            return Self(Vec::new());
        }
        let mut offsets = Vec::with_capacity(text.len() / STRIDE + 1);
        let mut offset = 0;
        offsets.push(offset);
        for chunk in text.as_bytes().as_chunks::<STRIDE>().0 {
            offset += units_in(chunk);
            offsets.push(offset);
        }
        Self(offsets)
    }

    pub fn of<'a>(&'a self, text: &'a str) -> Indexed<'a> {
        Indexed { bytes: text.as_bytes(), offsets: &self.0 }
    }
}

/// A text with its index.
#[derive(Clone, Copy)]
pub struct Indexed<'a> {
    bytes: &'a [u8],
    offsets: &'a [u32],
}

impl Indexed<'_> {
    pub fn to_units(self, byte: u32) -> u32 {
        let chunk = byte as usize / STRIDE;
        match self.offsets.get(chunk) {
            Some(offset) => offset + units_in(&self.bytes[chunk * STRIDE..byte as usize]),
            None => byte,
        }
    }

    /// The start of the character that holds a unit, or `None` past the text's end.
    pub fn to_bytes(self, unit: u32) -> Option<u32> {
        if self.offsets.is_empty() {
            return (unit as usize <= self.bytes.len()).then_some(unit);
        }
        let chunk = self.offsets.partition_point(|&offset| offset <= unit) - 1;
        let mut offset = self.offsets[chunk];
        for (byte, &value) in self.bytes.iter().enumerate().skip(chunk * STRIDE) {
            offset += u32::from(units_at(value));
            if offset > unit {
                return Some(byte as u32);
            }
        }
        (offset == unit).then_some(self.bytes.len() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_bindgen_test::wasm_bindgen_test;

    /// Characters of every width, at every distance from the edge of a chunk.
    fn texts() -> impl Iterator<Item = String> {
        (0..2 * STRIDE).flat_map(|lead| ["", "é", "’", "😀", "é’😀 x"].map(|tail| "a".repeat(lead) + &tail.repeat(40)))
    }

    #[wasm_bindgen_test]
    fn strings_are_copied_whole() {
        for text in texts() {
            assert_eq!(copy_in(&text.as_str().into()), text);
        }
    }

    #[wasm_bindgen_test]
    fn a_lone_surrogate_becomes_one_replacement_character() {
        assert_eq!(copy_in(&JsString::from_char_code(&[0x61, 0xD83D, 0x62, 0xDE00])), "a\u{FFFD}b\u{FFFD}");
    }

    #[wasm_bindgen_test]
    fn every_offset_converts_both_ways() {
        for text in texts() {
            let units = text.encode_utf16().count() as u32;
            let index = Utf16Index::new(&text, units);
            let mut unit = 0;
            for (byte, character) in text.char_indices() {
                assert_eq!(index.of(&text).to_units(byte as u32), unit);
                for _ in 0..character.len_utf16() {
                    assert_eq!(index.of(&text).to_bytes(unit), Some(byte as u32));
                    unit += 1;
                }
            }
            assert_eq!(index.of(&text).to_units(text.len() as u32), units);
            assert_eq!(index.of(&text).to_bytes(units), Some(text.len() as u32));
            assert_eq!(index.of(&text).to_bytes(units + 1), None);
        }
    }
}
