//! Conversions between Rust's values and JavaScript's.

use js_sys::{Array, Int32Array, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::model::plain;
use crate::words::Word;
use crate::{Note, Solution};

/// Bytes that JavaScript writes straight into wasm memory. Passing a `&str` instead would copy a
/// large map one character at a time.
#[wasm_bindgen]
pub struct Bytes(Vec<u8>);

impl Bytes {
    /// `TextEncoder` wrote them, so they are UTF-8.
    pub(super) fn text(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

#[wasm_bindgen]
impl Bytes {
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize) -> Self {
        Self(vec![0; length])
    }

    pub fn address(&mut self) -> usize {
        self.0.as_mut_ptr() as usize
    }
}

/// Plain data, with `null` for `None`.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// The type check of the caller makes sure that there is a word of this name.
pub(super) fn word<W: Word>(name: &str) -> W {
    W::named(name).unwrap_or(W::ALL[0])
}

/// `undefined` if there is none, or no object.
pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or_default()
}

pub(super) fn whole(value: &JsValue) -> Option<i32> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i32)
}

pub(super) fn list<T>(value: &JsValue, item: fn(&JsValue) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    for value in value.dyn_ref::<Array>()?.iter() {
        items.push(item(&value)?);
    }
    Some(items)
}

/// A solution whose route crosses the boundary in one copy.
#[derive(Serialize, Tsify)]
pub(super) struct PackedSolution {
    /// The map with the route drawn on it.
    text: String,
    /// Rows and columns in turn.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    route: Int32Array,
    length: plain::Length,
    notes: Vec<plain::Note>,
}

pub(super) fn solution(Solution { text, route, length }: Solution, notes: &[Note]) -> JsValue {
    let numbers: Vec<i32> = route.iter().flat_map(|cell| [cell.row, cell.column]).collect();
    let (route, notes) = (Int32Array::from(&numbers[..]), plain::notes(notes));
    to_js(&PackedSolution { text, route, length: length.into(), notes })
}
