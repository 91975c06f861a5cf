//! The packs that JavaScript has handed in, and the calls that need them.

use super::offsets::HasOffsets;
use super::sentences::list_explanations;
use super::{Engine, Sentences, Texts, Thrown, input, offsets, to_js, values};
use crate::*;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static DICTIONARY: RefCell<Option<Dictionary>> = const { RefCell::new(None) };
}

pub(super) fn with_dictionary<T>(work: impl FnOnce(&mut Dictionary) -> Result<T>) -> Result<T> {
    let not_loaded =
        || Error::new(ErrorCode::NotLoaded, "the dictionary is not loaded yet: call `await loadDictionary()` first");
    DICTIONARY.with_borrow_mut(|dictionary| work(dictionary.as_mut().ok_or_else(not_loaded)?))
}

/// Takes the English pack, or with a language that one's. A pack that is refused changes nothing.
#[wasm_bindgen(js_name = addPack)]
pub fn add_pack(pack: &[u8], #[wasm_bindgen(unchecked_param_type = "LookupOptions")] options: JsValue) -> Thrown<()> {
    match values::options::<LookupOptions>(options)?.language {
        Some(language) => with_dictionary(|dictionary| dictionary.add_translations(language, pack))?,
        None => DICTIONARY.set(Some(Dictionary::read(pack)?)),
    }
    Ok(())
}

#[wasm_bindgen(js_name = lookUp, unchecked_return_type = "Definition[]")]
pub fn look_up(
    #[wasm_bindgen(unchecked_param_type = "string")] word: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LookupOptions | undefined")] options: JsValue,
) -> Thrown<JsValue> {
    let (word, options) = (input::word(word)?, values::options(options)?);
    to_js(&with_dictionary(|dictionary| dictionary.look_up(&word, &options))?)
}

#[wasm_bindgen(js_name = compareTexts, unchecked_return_type = "Comparison[]")]
pub fn compare_texts(#[wasm_bindgen(unchecked_param_type = "string[]")] texts: JsValue) -> Thrown<JsValue> {
    let texts: Vec<String> =
        values::read(texts).map_err(|fault| fault.within("texts").into_error(ErrorCode::BadInput))?;
    to_js(&with_dictionary(|dictionary| dictionary.compare_texts(&texts))?)
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Explanation[]")]
    pub fn explain(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ExplainOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let options = values::options(options)?;
        let mut explanations = with_dictionary(|dictionary| self.analysis.explain(dictionary, &options))?;
        explanations.convert(self.texts());
        Ok(list_explanations(explanations).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Simplified")]
    pub fn simplify(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SimplifyOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let (options, mut sentences) = (values::options(options)?, Sentences::new());
        let simplified = with_dictionary(|dictionary| {
            self.analysis.simplify_each(dictionary, &options, &mut |sentence, corpus| {
                sentences.add(sentence, Texts { sources: &corpus.sources, indices: &self.indices });
            })
        })?;
        sentences.put_in(&simplified)
    }

    #[wasm_bindgen(js_name = checkSummary, unchecked_return_type = "Feedback")]
    pub fn check_summary(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] summary: JsValue,
        #[wasm_bindgen(unchecked_param_type = "CheckOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let ((summary, index), mut options) = (input::summary(summary)?, values::options::<CheckOptions>(options)?);
        self.spans_to_bytes(options.points.as_deref_mut().unwrap_or_default(), "options.points")?;
        let mut feedback = with_dictionary(|dictionary| self.analysis.check_summary(dictionary, &summary, &options))?;
        offsets::convert_checked(&mut feedback, index.of(&summary));
        self.hand_over(feedback)
    }

    #[wasm_bindgen(js_name = explainAt, unchecked_return_type = "WordCard | null")]
    pub fn explain_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] document: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
        #[wasm_bindgen(unchecked_param_type = "LookupOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let ((document, byte), options) = (self.place(document, offset)?, values::options(options)?);
        let card = with_dictionary(|dictionary| self.analysis.explain_at(dictionary, document, byte, &options))?;
        self.hand_over(card)
    }

    #[wasm_bindgen(js_name = findWord, unchecked_return_type = "Explanation[]")]
    pub fn find_word(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] word: JsValue,
        #[wasm_bindgen(unchecked_param_type = "LookupOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let (word, options) = (input::word(word)?, values::options(options)?);
        let places = with_dictionary(|dictionary| self.analysis.find_word(dictionary, &word, &options))?;
        self.hand_over(places)
    }

    #[wasm_bindgen(js_name = wordsToLearn, unchecked_return_type = "WordToLearn[]")]
    pub fn words_to_learn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ExplainOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let options = values::options(options)?;
        let words = with_dictionary(|dictionary| self.analysis.words_to_learn(dictionary, &options))?;
        self.hand_over(words)
    }
}
