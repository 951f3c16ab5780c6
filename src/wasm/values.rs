//! Conversions between Rust's values and JavaScript's.

use js_sys::Int32Array;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::island::note::Remark;
use crate::{Length, Note, Solution};

#[wasm_bindgen(typescript_custom_section)]
const JSON: &str = "/** A value as JSON text. */
export type Json<Value> = string & { readonly of: Value };";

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

/// A solution whose route crosses the boundary in one copy.
#[derive(Serialize, Tsify)]
pub(super) struct PackedSolution {
    /// The map with the route drawn on it.
    text: String,
    /// Rows and columns in turn.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    route: Int32Array,
    length: Length,
    notes: Vec<Remark>,
}

pub(super) fn solution(Solution { text, route, length }: Solution, notes: &[Note]) -> JsValue {
    let numbers: Vec<i32> = route.iter().flat_map(|cell| [cell.row, cell.column]).collect();
    let route = Int32Array::from(&numbers[..]);
    let notes = notes.iter().map(Remark::from).collect();
    to_js(&PackedSolution { text, route, length, notes })
}
