//! Assignments and hand-ins, for the teachers' page.

use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::round::Homework;
use crate::saved::hand_in;
use crate::widget::Class;

/// Takes a `Homework` as JSON.
#[wasm_bindgen(js_name = encodeHomework)]
pub fn encode_homework(json: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<Homework>(json)?.to_text())
}

#[wasm_bindgen(js_name = decodeHomework, unchecked_return_type = "Homework | null")]
pub fn decode_homework(text: &str) -> JsValue {
    to_js(&Homework::from_text(text))
}

#[wasm_bindgen(js_name = findCodes)]
pub fn find_codes(text: &str) -> Vec<String> {
    hand_in::find_codes(text)
}

#[wasm_bindgen(js_name = readClass, unchecked_return_type = "Class")]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no slice of strings")]
pub fn read_class(codes: Vec<String>) -> JsValue {
    to_js(&Class::of(&codes))
}
