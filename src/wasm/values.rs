//! Reads JavaScript values into Rust types, and says in JavaScript's terms what is wrong with one and where.
//! `serde_wasm_bindgen`'s reader will not do, even under `serde_path_to_error` and `serde_ignored`: it never sees a
//! misspelled option, refuses `undefined` for one with a default, and speaks of `u32` and "unit value".

use crate::{Error, ErrorCode};
use js_sys::{Array, JsString, Object, Reflect};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use std::cell::RefCell;
use std::fmt;
use wasm_bindgen::prelude::*;

/// The one field for which `null` has a meaning. Anywhere else it is a wrong type.
const NULLABLE: &str = "seed";
const LARGEST_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> String;
}

/// Reads the options of a call. Keys whose value is `undefined` count as absent.
pub fn options<T: DeserializeOwned + Default>(options: JsValue) -> crate::Result<T> {
    if options.is_undefined() {
        return Ok(T::default());
    }
    T::deserialize(Value { js: options, closed: true, nullable: false })
        .map_err(|fault| fault.within("options").into_error(ErrorCode::BadOption))
}

/// Reads an argument or a part of one. Objects may have more keys than `T` has fields.
pub fn read<T: DeserializeOwned>(js: JsValue) -> Result<T, Fault> {
    T::deserialize(Value::from(js))
}

/// The value of a key, or `undefined`.
pub fn field(object: &JsValue, key: &'static str) -> JsValue {
    thread_local! {
        static KEYS: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    // Copying a key out takes longer than looking it up. A getter may call in again, so the list is not held.
    let key = KEYS.with_borrow_mut(|keys| {
        keys.iter().find(|(own, _)| std::ptr::eq(*own, key)).map(|(_, made)| made.clone()).unwrap_or_else(|| {
            let made = JsValue::from(key);
            keys.push((key, made.clone()));
            made
        })
    });
    Reflect::get(object, &key).unwrap_or_default()
}

pub fn is_record(value: &JsValue) -> bool {
    value.is_object() && !Array::is_array(value)
}

/// What is wrong with a value. Its path grows leftwards as the fault is handed up.
#[derive(Debug)]
pub struct Fault {
    path: String,
    problem: String,
}

impl Fault {
    pub fn new(problem: String) -> Self {
        Self { path: String::new(), problem }
    }

    pub fn expected(wanted: &str, found: &JsValue) -> Self {
        Self::new(format!("must be {wanted}, not {}", describe(found)))
    }

    pub fn within(mut self, path: &str) -> Self {
        self.path.insert_str(0, path);
        self
    }

    pub fn in_field(self, key: &str) -> Self {
        self.within(key).within(".")
    }

    pub fn in_item(self, index: u32) -> Self {
        self.within(&format!("[{index}]"))
    }

    pub fn into_error(self, code: ErrorCode) -> Error {
        Error::new(code, self.to_string())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.path, self.problem)
    }
}

impl std::error::Error for Fault {}

// Serde's own wording of the first two would link in Rust's float formatting.
impl de::Error for Fault {
    fn invalid_type(_: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::new(format!("must be {wanted}"))
    }

    fn invalid_value(found: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new("is missing".into()).in_field(key)
    }

    fn custom<T: fmt::Display>(problem: T) -> Self {
        Self::new(problem.to_string())
    }
}

/// A string that could be a name. A longer one is not worth copying.
fn short_string(value: &JsValue) -> Option<String> {
    value.dyn_ref::<JsString>().filter(|text| text.length() <= 40).map(String::from)
}

fn describe(value: &JsValue) -> String {
    match short_string(value) {
        Some(text) => format!("\"{text}\""),
        None if value.is_string() => "a long string".into(),
        None if Array::is_array(value) => "an array".into(),
        None if value.is_object() => "an object".into(),
        None if value.is_function() => "a function".into(),
        None if value.is_bigint() => "a BigInt".into(),
        None => stringify(value),
    }
}

fn quoted(names: &[&str]) -> String {
    format!("\"{}\"", names.join("\", \""))
}

struct Value {
    js: JsValue,
    /// Keys that the type lacks are refused.
    closed: bool,
    nullable: bool,
}

impl From<JsValue> for Value {
    fn from(js: JsValue) -> Self {
        Self { js, closed: false, nullable: false }
    }
}

impl Value {
    fn number(&self, largest: f64) -> Result<f64, Fault> {
        let number = self.js.as_f64().filter(|number| number.abs() <= largest);
        number.ok_or_else(|| Fault::expected("a finite number", &self.js))
    }

    fn count(&self, largest: f64) -> Result<u64, Fault> {
        match self.js.as_f64() {
            Some(number) if number > largest => Err(Fault::expected(&format!("at most {}", largest as u64), &self.js)),
            Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u64),
            Some(number) if number < 0.0 => Err(Fault::new(format!("cannot be negative: {}", describe(&self.js)))),
            _ => Err(Fault::expected("a whole number", &self.js)),
        }
    }

    fn variant(&self, names: &'static [&'static str]) -> Result<&'static str, Fault> {
        let given = short_string(&self.js);
        let name = names.iter().find(|&&name| given.as_deref() == Some(name));
        name.copied().ok_or_else(|| Fault::expected(&format!("one of {}", quoted(names)), &self.js))
    }

    /// The fields that are given.
    fn fields(&self, names: &'static [&'static str]) -> Result<Fields, Fault> {
        if !is_record(&self.js) {
            return Err(Fault::expected("an object", &self.js));
        }
        if self.closed {
            for key in Object::keys::<JsValue>(self.js.unchecked_ref()) {
                let is_given = || Reflect::get(&self.js, &key).is_ok_and(|value| !value.is_undefined());
                let key = stringify(&key);
                if !names.contains(&key.as_str()) && is_given() {
                    return Err(Fault::new(format!("is unknown: the options are {}", quoted(names))).in_field(&key));
                }
            }
        }
        let given = names.iter().map(|&name| (name, field(&self.js, name)));
        Ok(Fields(given.filter(|(_, value)| !value.is_undefined()).collect()))
    }
}

impl<'de> de::Deserializer<'de> for Value {
    type Error = Fault;

    /// For a type that takes a number or a list.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if Array::is_array(&self.js) {
            self.deserialize_seq(visitor)
        } else if self.js.as_f64().is_some() {
            self.deserialize_f64(visitor)
        } else {
            Err(Fault::expected(&(&visitor as &dyn de::Expected).to_string(), &self.js))
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.js.as_bool().ok_or_else(|| Fault::expected("true or false", &self.js))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.count(u32::MAX.into())? as u32)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.count(LARGEST_SAFE_INTEGER)?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_f32(self.number(f32::MAX.into())? as f32)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_f64(self.number(f64::MAX)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.js.as_string().ok_or_else(|| Fault::expected("a string", &self.js))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.nullable && self.js.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let array = self.js.dyn_into::<Array>().map_err(|js| Fault::expected("an array", &js))?;
        visitor.visit_seq(Items { indices: 0..array.length(), array })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(self.variant(names)?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct map
        identifier ignored_any
    }
}

struct Items {
    array: Array,
    indices: std::ops::Range<u32>,
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let Some(index) = self.indices.next() else { return Ok(None) };
        seed.deserialize(Value::from(self.array.get(index))).map(Some).map_err(|fault| fault.in_item(index))
    }
}

struct Fields(Vec<(&'static str, JsValue)>);

impl<'de> de::MapAccess<'de> for Fields {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        self.0.last().map(|(key, _)| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let (key, js) = self.0.pop().unwrap_or_default();
        seed.deserialize(Value { nullable: key == NULLABLE, ..js.into() }).map_err(|fault| fault.in_field(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wasm_bindgen_test::wasm_bindgen_test;

    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default)]
    struct Options {
        all: bool,
        known: Vec<String>,
    }

    #[wasm_bindgen_test]
    fn booleans_and_lists_of_strings_are_read_or_refused_by_name() {
        let read = |json| options::<Options>(js_sys::JSON::parse(json).unwrap()).map_err(|error| error.message);
        assert_eq!(read(r#"{"all": true, "known": ["bee"]}"#), Ok(Options { all: true, known: vec!["bee".into()] }));
        assert_eq!(read(r#"{"all": 1}"#).unwrap_err(), "options.all must be true or false, not 1");
        assert_eq!(read(r#"{"known": "bee"}"#).unwrap_err(), r#"options.known must be an array, not "bee""#);
        assert_eq!(read(r#"{"known": ["bee", null]}"#).unwrap_err(), "options.known[1] must be a string, not null");
    }
}
