//! Links, for the app and the embed page.

use wasm_bindgen::prelude::*;

use super::values::{field, list, to_js, word};
use crate::scene::Scene;
use crate::words::Word;

/// The values come as UTF-8, since the glue would copy a large map one character at a time.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "Tag")] tag: &str,
    #[wasm_bindgen(unchecked_param_type = "{ name: string, value: Uint8Array }[]")]
    attributes: &JsValue,
) -> String {
    let pair = |pair: &JsValue| {
        let value = field(pair, "value").unchecked_into::<js_sys::Uint8Array>().to_vec();
        Some((Word::named(&field(pair, "name").as_string()?)?, String::from_utf8(value).ok()?))
    };
    Scene { tag: word(tag), attributes: list(attributes, pair).unwrap_or_default() }.to_fragment()
}

#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Scene | LinkError")]
pub fn decode_link(fragment: &str) -> JsValue {
    Scene::from_fragment(fragment).map_or_else(|error| to_js(&error), |scene| to_js(&scene))
}
