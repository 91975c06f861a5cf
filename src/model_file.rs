//! The container of every model: sections of plain numbers, read in place with no parsing.
//!
//! Layout, little-endian: a 16-byte header (`GIST`, a four-letter kind, a `u32` version, four zero bytes), then for each
//! section a 16-byte header (its length in bytes as a `u32`, then zeros) and its bytes, padded to a multiple of 16.

use bytemuck::Pod;

const MAGIC: &[u8; 4] = b"GIST";
const ALIGNMENT: usize = 16;

/// Gives embedded bytes the alignment that [`Reader`] needs.
#[repr(C, align(16))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

/// A model's kind and layout version. Raise the version whenever the layout or the features change.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub kind: &'static [u8; 4],
    pub version: u32,
}

impl Format {
    pub fn header(self) -> [u8; ALIGNMENT] {
        bytemuck::cast([*MAGIC, *self.kind, self.version.to_le_bytes(), [0; 4]])
    }
}

/// Hands out a model's sections in the order in which they were written.
pub struct Reader {
    rest: &'static [u8],
}

impl Reader {
    /// # Panics
    /// If the file is of another kind or version: models are part of the build, so that is a stale build.
    pub fn new(file: &'static [u8], format: Format) -> Self {
        match file.strip_prefix(&format.header()) {
            Some(rest) => Self { rest },
            None => panic!("the {} model is stale: retrain it", format.kind.escape_ascii()),
        }
    }

    pub fn slice<T: Pod>(&mut self) -> &'static [T] {
        let (header, body) = self.rest.split_at(ALIGNMENT);
        let length = bytemuck::pod_read_unaligned::<u32>(&header[..4]) as usize;
        self.rest = &body[length.next_multiple_of(ALIGNMENT)..];
        bytemuck::cast_slice(&body[..length])
    }

    pub fn value<T: Pod>(&mut self) -> T {
        self.slice()[0]
    }
}

/// Builds a model file, for trainers and tests.
pub struct Writer {
    file: Vec<u8>,
}

impl Writer {
    pub fn new(format: Format) -> Self {
        Self { file: format.header().to_vec() }
    }

    pub fn slice<T: Pod>(&mut self, values: &[T]) -> &mut Self {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        self.file.extend_from_slice(bytemuck::bytes_of(&[bytes.len() as u32, 0, 0, 0]));
        self.file.extend_from_slice(bytes);
        self.file.resize(self.file.len().next_multiple_of(ALIGNMENT), 0);
        self
    }

    pub fn value<T: Pod>(&mut self, value: T) -> &mut Self {
        self.slice(&[value])
    }

    /// The file, aligned and kept for the life of the process, as an embedded one is.
    pub fn finish(&self) -> &'static [u8] {
        leak(&self.file)
    }
}

/// An aligned copy of a model file that lives as long as the process.
pub fn leak(file: &[u8]) -> &'static [u8] {
    let storage = vec![0; file.len() + ALIGNMENT].leak();
    let start = storage.as_ptr().align_offset(ALIGNMENT);
    let aligned = &mut storage[start..start + file.len()];
    aligned.copy_from_slice(file);
    aligned
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { kind: b"test", version: 1 };

    #[test]
    fn sections_come_back_in_order() {
        let mut reader = Reader::new(Writer::new(FORMAT).slice(&[1u8, 2, 3]).value(0.5f32).finish(), FORMAT);
        assert_eq!(reader.slice::<u8>(), [1, 2, 3]);
        assert_eq!(reader.value::<f32>(), 0.5);
    }

    #[test]
    #[should_panic(expected = "stale")]
    fn another_version_is_refused() {
        Reader::new(Writer::new(FORMAT).finish(), Format { version: 2, ..FORMAT });
    }
}
