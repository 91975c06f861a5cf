//! The boundary with JavaScript: it checks what callers give, and converts between UTF-16 and byte offsets.
//! js/ wraps [`Engine`] as the package's functions and its worker.

mod allocator;
mod dictionary;
mod input;
mod offsets;
mod sentences;
mod strings;
mod values;

use crate::analysis::Inspect;
use crate::*;
use js_sys::Reflect;
use offsets::{HasOffsets, Texts};
use sentences::Sentences;
use serde::Serialize;
use strings::Utf16Index;
use wasm_bindgen::prelude::*;

type Thrown<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// The clock of a window, a worker or Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        Reflect::set(&thrown, &"code".into(), &error.code.as_str().into()).ok();
        thrown.into()
    }
}

/// An [`Analysis`] as JavaScript calls it. Every argument is taken as any value, so that a wrong one is refused by
/// name, and nothing leaks when it is.
#[wasm_bindgen]
pub struct Engine {
    analysis: Analysis,
    indices: Vec<Utf16Index>,
    topic_run: Option<TopicRun>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue) -> Thrown<Self> {
        let (documents, indices) = input::documents(input)?;
        Ok(Self { analysis: Analysis::new(documents)?, indices, topic_run: None })
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summarize(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SummarizeOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        input::check_query(&options)?;
        let mut options: SummarizeOptions = values::options(options)?;
        let SummarizeOptions { focus, keep, drop, .. } = &mut options;
        let focus = focus.as_deref_mut().unwrap_or_default();
        for (name, spans) in [("options.focus", focus), ("options.keep", keep), ("options.drop", drop)] {
            self.spans_to_bytes(spans, name)?;
        }
        let mut summary = if options.simplify {
            dictionary::with_dictionary(|dictionary| self.analysis.summarize_with(Some(dictionary), &options))?
        } else {
            self.analysis.summarize(&options)?
        };
        let mut sentences = Sentences::new();
        summary.sentences.drain(..).for_each(|chosen| sentences.add_chosen(chosen, self.texts()));
        sentences.put_in(&summary)
    }

    #[wasm_bindgen(js_name = scoreEasiness, unchecked_return_type = "Easiness")]
    pub fn score_easiness(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "EasinessOptions | undefined")] options: JsValue,
    ) -> Thrown<JsValue> {
        let (options, mut sentences) = (values::options(options)?, Sentences::new());
        let easiness = self.analysis.score_each(&options, &mut |sentence, corpus| {
            sentences.add(sentence, Texts { sources: &corpus.sources, indices: &self.indices });
        });
        sentences.put_in(&easiness)
    }

    /// Works ahead of `scoreEasiness` for about so long, and gives the share that is done.
    #[wasm_bindgen(js_name = advanceEasiness)]
    pub fn advance_easiness(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "EasinessOptions | undefined")] options: JsValue,
        milliseconds: f64,
    ) -> Thrown<f32> {
        // A wrong option is refused before the work, not after it.
        values::options::<EasinessOptions>(options)?;
        Ok(step_for(milliseconds, &mut || self.analysis.score_more()))
    }

    /// Replaces any unfinished run.
    #[wasm_bindgen(js_name = startTopics)]
    pub fn start_topics(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TopicOptions | undefined")] options: JsValue,
    ) -> Thrown<()> {
        self.topic_run = None;
        self.topic_run = Some(self.analysis.start_topics(&values::options(options)?)?);
        Ok(())
    }

    /// Samples for about so long, and gives the share that is done.
    #[wasm_bindgen(js_name = advanceTopics)]
    pub fn advance_topics(&mut self, milliseconds: f64) -> f32 {
        self.topic_run.as_mut().map_or(1.0, |run| step_for(milliseconds, &mut || run.step()))
    }

    #[wasm_bindgen(js_name = finishTopics, unchecked_return_type = "Topic")]
    pub fn finish_topics(&mut self) -> Thrown<JsValue> {
        let run = self.topic_run.take().ok_or_else(|| JsError::new("no run of topics was started"))?;
        let root = self.analysis.finish_topics(run);
        self.hand_over(root)
    }

    #[wasm_bindgen(unchecked_return_type = "Decomposition")]
    pub fn decompose(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] summary: JsValue) -> Thrown<JsValue> {
        let (summary, index) = input::summary(summary)?;
        let mut decomposition = self.analysis.decompose(&summary)?;
        decomposition.sentences.iter_mut().for_each(|sentence| offsets::convert_traced(sentence, index.of(&summary)));
        self.hand_over(decomposition)
    }

    #[wasm_bindgen(js_name = wordAt, unchecked_return_type = "WordAt | null")]
    pub fn word_at(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] document: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] offset: JsValue,
    ) -> Thrown<JsValue> {
        let (document, byte) = self.place(document, offset)?;
        let mut word = self.analysis.word_at(document, byte)?;
        if let Some(word) = &mut word {
            self.texts().convert(document, &mut word.start, &mut word.end);
        }
        to_js(&word)
    }

    #[wasm_bindgen(js_name = wordsIn, unchecked_return_type = "Span[]")]
    pub fn words_in(&self, #[wasm_bindgen(unchecked_param_type = "number")] sentence: JsValue) -> Thrown<JsValue> {
        let sentence = input::place("sentence", sentence)?;
        let mut words = self.analysis.words_in(sentence)?;
        let texts = self.texts();
        let document = texts.document_of(sentence);
        words.iter_mut().for_each(|word| texts.convert(document, &mut word.start, &mut word.end));
        to_js(&words)
    }
}

impl Engine {
    fn texts(&self) -> Texts<'_> {
        Texts { sources: &self.analysis.text().sources, indices: &self.indices }
    }

    /// `name` is the option's.
    fn spans_to_bytes(&self, spans: &mut [SourceSpan], name: &str) -> Result<()> {
        self.texts().spans_to_bytes(spans).map_err(|fault| fault.within(name).into_error(ErrorCode::BadOption))
    }

    /// A document's number, and an offset in bytes.
    fn place(&self, document: JsValue, offset: JsValue) -> Result<(u32, u32)> {
        let (document, offset) = (input::place("document", document)?, input::place("offset", offset)?);
        Ok((document, self.texts().get(document).and_then(|text| text.to_bytes(offset)).unwrap_or(u32::MAX)))
    }

    fn hand_over(&self, mut result: impl HasOffsets + Serialize) -> Thrown<JsValue> {
        result.convert(self.texts());
        to_js(&result)
    }
}

fn to_js(result: &impl Serialize) -> Thrown<JsValue> {
    Ok(result.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Takes steps until the work is done or the time is up, and gives the share that is done.
fn step_for(milliseconds: f64, step: &mut dyn FnMut() -> f32) -> f32 {
    let now = || CLOCK.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    loop {
        let share = step();
        if share >= 1.0 || now() >= deadline {
            return share;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::values::field;
    use super::*;
    use wasm_bindgen_test::wasm_bindgen_test;

    fn engine(sentences: usize) -> Engine {
        let text: String = (0..sentences).map(|n| format!("The crew repaired {n} gates near the café. ")).collect();
        Engine::new(text.into()).unwrap()
    }

    fn json(value: JsValue) -> String {
        js_sys::JSON::stringify(&value).unwrap().into()
    }

    #[wasm_bindgen_test]
    fn a_slice_with_no_time_still_advances_and_the_result_is_the_same() {
        let mut sliced = engine(1000);
        let mut shares = vec![0.0];
        while shares.last() != Some(&1.0) {
            shares.push(sliced.advance_easiness(JsValue::UNDEFINED, 0.0).unwrap());
        }
        assert!(shares.len() > 2 && shares.is_sorted_by(|a, b| a < b), "{shares:?}");
        let [sliced, whole] = [sliced, engine(1000)].map(|mut engine| engine.score_easiness(JsValue::UNDEFINED));
        assert_eq!(json(sliced.unwrap()), json(whole.unwrap()));
    }

    #[wasm_bindgen_test]
    fn a_refused_start_leaves_no_earlier_run_to_finish() {
        let mut engine = engine(20);
        engine.start_topics(JsValue::UNDEFINED).unwrap();
        let refusal = engine.start_topics(JsValue::TRUE).unwrap_err();
        assert_eq!(field(&refusal, "code"), "bad-option");
        assert!(engine.finish_topics().is_err());
    }
}
