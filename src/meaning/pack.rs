//! The container of data that is loaded after start-up. Unlike a model, a pack comes from outside, so it is checked.
//!
//! Layout, little-endian: a model's 16-byte header, then for each section its length as a `u32` and a zlib stream,
//! which carries its own checksum. A section is a column of numbers or of lines of text.

use crate::error::{Error, ErrorCode, Result};
use crate::model_file::Format;
use bytemuck::Pod;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use std::ops::Range;

/// Several times the largest real section.
const MAX_SECTION_BYTES: usize = 32 << 20;

/// In a column of prose, so many words have a code of one byte. The others have two, the first from this value up.
pub const SHORT_CODES: usize = 96;

pub fn bad_pack(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::BadPack, message)
}

/// Hands out a pack's sections in the order in which they were written.
pub struct Sections<'a> {
    rest: &'a [u8],
    name: &'static str,
}

impl<'a> Sections<'a> {
    /// `name` is what errors call the pack.
    pub fn open(pack: &'a [u8], format: Format, name: &'static str) -> Result<Self> {
        let header = format.header();
        match pack.strip_prefix(&header) {
            Some(rest) => Ok(Self { rest, name }),
            None if pack.len() >= header.len() && pack.starts_with(&header[..8]) => {
                Err(bad_pack(format!("the {name} is for another version of easygist")))
            }
            None => Err(bad_pack(format!("the file is no {name} of easygist"))),
        }
    }

    fn damaged(&self) -> Error {
        bad_pack(format!("the {} is damaged or incomplete", self.name))
    }

    pub fn require(&self, is_sound: bool) -> Result<()> {
        if is_sound { Ok(()) } else { Err(self.damaged()) }
    }

    fn unpack(&mut self) -> Option<Vec<u8>> {
        let (length, rest) = self.rest.split_first_chunk()?;
        let (stream, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        self.rest = rest;
        decompress_to_vec_zlib_with_limit(stream, MAX_SECTION_BYTES).ok()
    }

    pub fn bytes(&mut self, count: usize) -> Result<Vec<u8>> {
        self.unpack().filter(|bytes| bytes.len() == count).ok_or_else(|| self.damaged())
    }

    pub fn numbers<T: Pod>(&mut self, count: usize) -> Result<Vec<T>> {
        Ok(bytemuck::pod_collect_to_vec(&self.bytes(count.saturating_mul(size_of::<T>()))?))
    }

    /// As many numbers as there are.
    pub fn column(&mut self) -> Result<Vec<u32>> {
        self.unpack().map(|bytes| bytemuck::pod_collect_to_vec(&bytes)).ok_or_else(|| self.damaged())
    }

    /// A column that says how many rows of another table each of `count` rows owns.
    pub fn runs(&mut self, count: usize) -> Result<Runs> {
        Ok(Runs::new(self.bytes(count)?.into_iter().map(u32::from)))
    }

    /// As many lines as there are, or exactly `count`.
    pub fn lines(&mut self, count: Option<usize>) -> Result<Lines> {
        let text = self.unpack().and_then(|bytes| String::from_utf8(bytes).ok());
        self.lines_of(text, count)
    }

    /// Lines that each start with a byte that says how much of the line before they repeat, counting from a space.
    pub fn sorted_lines(&mut self) -> Result<Lines> {
        let stored = self.lines(None)?;
        let (mut text, mut last) = (String::new(), 0..0);
        for line in (0..stored.rows()).map(|row| stored.get(row)) {
            let shared = line.bytes().next().map_or(usize::MAX, |count| count.wrapping_sub(b' ').into());
            self.require(line.is_char_boundary(1) && text[last.clone()].is_char_boundary(shared))?;
            self.require(text.len() < MAX_SECTION_BYTES)?;
            let start = text.len();
            text.extend_from_within(last.start..last.start + shared);
            text.push_str(&line[1..]);
            last = start..text.len();
            text.push('\n');
        }
        self.lines_of(Some(text), None)
    }

    /// Lines that are stored as a list of their words and a code for each use, which is a quarter smaller. An empty
    /// word ends a line.
    pub fn prose(&mut self, count: usize) -> Result<Lines> {
        let words = self.sorted_lines()?;
        let spell = |codes: Vec<u8>| {
            let (mut text, mut codes) = (String::with_capacity(3 * codes.len()), codes.into_iter().map(usize::from));
            while let Some(code) = codes.next() {
                let row = match code.checked_sub(SHORT_CODES) {
                    Some(page) => SHORT_CODES + (page << 8 | codes.next()?),
                    None => code,
                };
                let word = (row < words.rows() && text.len() < MAX_SECTION_BYTES).then(|| words.get(row))?;
                text.push_str(if word.is_empty() { "\n" } else { word });
            }
            Some(text)
        };
        let text = self.unpack().and_then(spell);
        self.lines_of(text, Some(count))
    }

    fn lines_of(&self, text: Option<String>, count: Option<usize>) -> Result<Lines> {
        let text = text.ok_or_else(|| self.damaged())?;
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end as u32 + 1);
        let runs = Runs([0].into_iter().chain(ends).collect());
        self.require(count.is_none_or(|count| count == runs.rows()))?;
        Ok(Lines { text, runs })
    }
}

/// Where each row's run starts, and where the last one ends.
pub struct Runs(Vec<u32>);

impl Runs {
    pub fn new(lengths: impl Iterator<Item = u32>) -> Self {
        let mut end = 0u32;
        let ends = lengths.map(|length| {
            end = end.saturating_add(length);
            end
        });
        Self([0].into_iter().chain(ends).collect())
    }

    #[inline]
    pub fn of(&self, row: usize) -> Range<usize> {
        self.0[row] as usize..self.0[row + 1] as usize
    }

    /// The row whose run holds a place.
    pub fn owner(&self, place: usize) -> usize {
        self.0.partition_point(|&start| start as usize <= place) - 1
    }

    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn total(&self) -> usize {
        self.0[self.rows()] as usize
    }
}

pub struct Lines {
    text: String,
    runs: Runs,
}

impl Lines {
    pub fn get(&self, row: usize) -> &str {
        let run = self.runs.of(row);
        &self.text[run.start..run.end - 1]
    }

    pub fn rows(&self) -> usize {
        self.runs.rows()
    }
}
