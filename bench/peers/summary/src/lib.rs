use std::num::NonZero;
use std::sync::LazyLock;
use summary::{Language, Summarizer};
use wasm_bindgen::prelude::*;

static SUMMARIZER: LazyLock<Summarizer> = LazyLock::new(|| Summarizer::new(Language::English));
const SENTENCES: NonZero<u32> = NonZero::new(5).unwrap();

#[wasm_bindgen]
pub fn summarize(text: &str) -> String {
    SUMMARIZER.summarize_sentences(text, SENTENCES).concat()
}
