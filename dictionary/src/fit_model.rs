//! `models/substitutes.bin`, which the `substitutes` trainer writes.

use anyhow::Result;
use easygist::internals::meaning::fit_model::FitModel;
use easygist::internals::model_file::{Format, Reader, Writer, leak};

const FORMAT: Format = Format { kind: b"subs", version: 1 };

pub fn read() -> Result<FitModel> {
    let mut reader = Reader::new(leak(&crate::read("models/substitutes.bin")?), FORMAT);
    Ok(FitModel {
        words: reader.slice().to_vec(),
        frames: reader.slice().to_vec(),
        columns: reader.slice().to_vec(),
        counts: reader.slice().to_vec(),
        partners: reader.slice().to_vec(),
        weights: reader.slice().to_vec(),
    })
}

/// In the order of the file and of the pack.
pub fn sections(model: &FitModel) -> [&[u8]; 6] {
    let FitModel { words, frames, columns, counts, partners, weights } = model;
    use bytemuck::cast_slice as bytes;
    [bytes(words), bytes(frames), columns, counts, partners, bytes(weights)]
}

pub fn file(model: &FitModel) -> &'static [u8] {
    sections(model).into_iter().fold(&mut Writer::new(FORMAT), Writer::slice).finish()
}
