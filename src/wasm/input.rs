//! Reads what a caller gave as the text: a string, or an array of strings and documents.

use super::offsets::span_in_bytes;
use super::strings::{Indexed, Utf16Index, copy_in};
use super::values::{self, Fault, field, is_record};
use crate::text::check_size;
use crate::{BlockKind, Document, Error, ErrorCode, MAX_SUMMARY_CHARACTERS, MarkedBlock, Result};
use js_sys::{Array, JsString};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Even an empty document takes memory, and a slot in a table that engines limit.
const MAX_DOCUMENTS: u32 = 1_000_000;

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
/** One text, or several about one subject. */
export type Input = string | ReadonlyArray<string | Document>;
export interface Document {
    text: string;
    title?: string;
    /** The structure that HTML or DOCX already gave, in order. Without it, the structure is worked out from the text. */
    blocks?: readonly Block[];
}
"#;

/// A paragraph, heading or the like that the caller already knows of.
#[derive(Deserialize, Tsify)]
struct Block {
    start: u32,
    end: u32,
    kind: BlockKind,
}

/// A document that is still in JavaScript's memory.
struct Given {
    text: JsString,
    title: Option<JsString>,
    blocks: JsValue,
}

impl From<JsString> for Given {
    fn from(text: JsString) -> Self {
        Self { text, title: None, blocks: JsValue::UNDEFINED }
    }
}

impl Given {
    fn new(item: JsValue) -> std::result::Result<Self, Fault> {
        if item.is_string() {
            return Ok(item.unchecked_into::<JsString>().into());
        }
        if !is_record(&item) {
            return Err(Fault::expected("a string or an object with a text", &item));
        }
        let text = string(field(&item, "text")).map_err(|fault| fault.in_field("text"))?;
        let title = Some(field(&item, "title")).filter(|title| !title.is_undefined());
        let title = title.map(string).transpose().map_err(|fault| fault.in_field("title"))?;
        Ok(Self { text, title, blocks: field(&item, "blocks") })
    }

    fn characters(&self) -> usize {
        (self.text.length() + self.title.as_ref().map_or(0, JsString::length)) as usize
    }

    fn copy(self) -> std::result::Result<(Document, Utf16Index), Fault> {
        let (text, index) = copy_indexed(&self.text);
        let blocks = (!self.blocks.is_undefined()).then(|| mark_blocks(self.blocks, index.of(&text)));
        let blocks = blocks.transpose().map_err(|fault| fault.in_field("blocks"))?;
        Ok((Document { text, title: self.title.as_ref().map(copy_in), blocks }, index))
    }
}

fn string(value: JsValue) -> std::result::Result<JsString, Fault> {
    value.dyn_into().map_err(|value| Fault::expected("a string", &value))
}

fn copy_indexed(text: &JsString) -> (String, Utf16Index) {
    let copy = copy_in(text);
    let index = Utf16Index::new(&copy, text.length());
    (copy, index)
}

fn mark_blocks(blocks: JsValue, text: Indexed) -> std::result::Result<Vec<MarkedBlock>, Fault> {
    let mark = |(place, block): (u32, Block)| {
        let span = span_in_bytes(text, block.start, block.end).map_err(|fault| fault.in_item(place))?;
        Ok(MarkedBlock { span, kind: block.kind })
    };
    (0..).zip(values::read::<Vec<Block>>(blocks)?).map(mark).collect()
}

/// The documents, and the index of each one's offsets. Too large an input is refused before any of it is copied.
pub fn documents(input: JsValue) -> Result<(Vec<Document>, Vec<Utf16Index>)> {
    let refuse = |fault: Fault| fault.within("input").into_error(ErrorCode::BadInput);
    let items = match input.dyn_into::<Array>() {
        Ok(items) => items,
        Err(input) if input.is_string() => Array::of1(&input),
        Err(input) => return Err(refuse(Fault::expected("a string, or an array of strings and documents", &input))),
    };
    if items.length() > MAX_DOCUMENTS {
        let message = format!("the input has {} documents, and the limit is {MAX_DOCUMENTS}", items.length());
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let read = |place| Given::new(items.get(place)).map_err(|fault| refuse(fault.in_item(place)));
    let given = (0..items.length()).map(read).collect::<Result<Vec<_>>>()?;
    check_size(given.iter().map(Given::characters).fold(0, usize::saturating_add))?;
    (0..).zip(given).map(|(place, item)| item.copy().map_err(|fault| refuse(fault.in_item(place)))).collect()
}

/// The written summary that is traced or checked, and the index of its offsets.
pub fn summary(summary: JsValue) -> Result<(String, Utf16Index)> {
    let summary = string(summary).map_err(|fault| fault.within("summary").into_error(ErrorCode::BadInput))?;
    // This much is over the library's limit even if it is all surrogate pairs, so more need not be copied.
    Ok(copy_indexed(&summary.slice(0, 2 * (MAX_SUMMARY_CHARACTERS as u32 + 1))))
}

/// A word or phrase to look up. No more is copied than it takes to pass the library's limit.
pub fn word(word: JsValue) -> Result<String> {
    let word = string(word).map_err(|fault| fault.within("word").into_error(ErrorCode::BadInput))?;
    Ok(copy_in(&word.slice(0, 2 * (crate::analysis::MAX_TYPED_CHARACTERS as u32 + 1))))
}

/// Refuses too large a query before the options are copied.
pub fn check_query(options: &JsValue) -> Result<()> {
    let query = is_record(options).then(|| field(options, "query")).and_then(|query| query.dyn_into().ok());
    check_size(query.as_ref().map_or(0, JsString::length) as usize)
}

/// The number of a document or a sentence, or an offset.
pub fn place(name: &str, value: JsValue) -> Result<u32> {
    values::read(value).map_err(|fault| fault.within(name).into_error(ErrorCode::BadInput))
}
