//! Hands sentences to JavaScript one at a time, so that those of a long text never stand in both memories.
//! Explanations, of which there are as many, take the same quick way.

use super::offsets::{HasOffsets, Texts};
use super::{Thrown, to_js};
use crate::{ChosenSentence, Explanation, HardWord, Piece, Sentence};
use js_sys::{Array, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/sentences.js")]
extern "C" {
    #[wasm_bindgen(js_name = addSentence)]
    fn add_sentence(
        sentences: &Array,
        document: u32,
        start: u32,
        end: u32,
        index: u32,
        block: u32,
        kind: &JsValue,
        prose: bool,
        text: &str,
        easiness: f32,
        level: &JsValue,
    );
    #[wasm_bindgen(js_name = addPiece)]
    fn add_piece(sentences: &Array, from: u32, to: u32, start: u32, end: u32, verbatim: bool);
    #[wasm_bindgen(js_name = addHardWord)]
    fn add_hard_word(sentences: &Array, start: u32, end: u32, lemma: &str, level: &JsValue);
    #[wasm_bindgen(js_name = addReason)]
    fn add_reason(sentences: &Array, reason: &str);
    #[wasm_bindgen(js_name = addEdits)]
    fn add_edits(sentences: &Array, edits: &JsValue);
    #[wasm_bindgen(js_name = addChoice)]
    fn add_choice(sentences: &Array, informativeness: f32, signposts: &JsValue);
    #[wasm_bindgen(js_name = addExplanation)]
    fn add_explanation(
        explanations: &Array,
        document: u32,
        start: u32,
        end: u32,
        lemma: &str,
        part_of_speech: &JsValue,
        level: &JsValue,
        sense: Option<&str>,
        hint: Option<&str>,
        meaning: Option<&str>,
    );
    #[wasm_bindgen(js_name = addPart)]
    fn add_part(explanations: &Array, start: u32, end: u32);
    #[wasm_bindgen(js_name = addField)]
    fn add_field(explanations: &Array, name: &str, value: &JsValue);
}

/// The strings of an enum's variants, each made once.
struct Names<Variant>(Vec<(Variant, JsValue)>);

impl<Variant: PartialEq + Serialize> Names<Variant> {
    fn of(&mut self, variant: Variant) -> &JsValue {
        let place = self.0.iter().position(|(own, _)| *own == variant).unwrap_or_else(|| {
            let name = plain(&variant);
            self.0.push((variant, name));
            self.0.len() - 1
        });
        &self.0[place].1
    }
}

fn plain(value: &impl Serialize) -> JsValue {
    to_js(value).expect("JavaScript can hold any string and any 32-bit number")
}

pub struct Sentences {
    list: Array,
    kinds: Names<crate::BlockKind>,
    levels: Names<crate::Level>,
}

impl Sentences {
    pub fn new() -> Self {
        Self { list: Array::new(), kinds: Names(Vec::new()), levels: Names(Vec::new()) }
    }

    pub fn add(&mut self, mut sentence: Sentence, texts: Texts) {
        sentence.convert(texts);
        let Self { list, kinds, levels } = self;
        let Sentence {
            document,
            start,
            end,
            index,
            block,
            kind,
            prose,
            text,
            pieces,
            easiness,
            level,
            hard_words,
            reasons,
            edits,
        } = sentence;
        let (kind, level) = (kinds.of(kind), levels.of(level));
        add_sentence(list, document, start, end, index, block, kind, prose, &text, easiness, level);
        for Piece { from, to, start, end, verbatim } in pieces {
            add_piece(list, from, to, start, end, verbatim);
        }
        for HardWord { start, end, lemma, level } in hard_words {
            add_hard_word(list, start, end, &lemma, levels.of(level));
        }
        reasons.iter().for_each(|reason| add_reason(list, reason));
        edits.inspect(|edits| add_edits(list, &plain(edits)));
    }

    pub fn add_chosen(&mut self, chosen: ChosenSentence, texts: Texts) {
        let ChosenSentence { sentence, informativeness, signposts } = chosen;
        self.add(sentence, texts);
        add_choice(&self.list, informativeness, &plain(&signposts));
    }

    /// `result`, with these as its `sentences`.
    pub fn put_in(self, result: &impl Serialize) -> Thrown<JsValue> {
        let result = to_js(result)?;
        Reflect::set(&result, &"sentences".into(), &self.list)?;
        Ok(result)
    }
}

pub fn list_explanations(explanations: Vec<Explanation>) -> Array {
    let (list, mut classes, mut levels) = (Array::new(), Names(Vec::new()), Names(Vec::new()));
    for explanation in explanations {
        let Explanation {
            document,
            start,
            end,
            parts,
            gap,
            lemma,
            part_of_speech,
            level,
            sense,
            hint,
            meaning,
            translation,
        } = explanation;
        let (class, level) = (classes.of(part_of_speech), levels.of(level));
        add_explanation(
            &list,
            document,
            start,
            end,
            &lemma,
            class,
            level,
            sense.as_deref(),
            hint.as_deref(),
            meaning.as_deref(),
        );
        parts.iter().for_each(|part| add_part(&list, part.start, part.end));
        gap.inspect(|gap| add_field(&list, "gap", &plain(gap)));
        translation.inspect(|translation| add_field(&list, "translation", &translation.into()));
    }
    list
}
