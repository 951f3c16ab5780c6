//! Links, for the app and the embed page.

use wasm_bindgen::prelude::*;

use super::values::{list, to_js, word};
use crate::scene::Scene;
use crate::words::Word;

#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "Tag")] tag: &str,
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] attributes: &JsValue,
) -> String {
    let pair = |pair: &JsValue| {
        let [name, value] = <[String; 2]>::try_from(list(pair, JsValue::as_string)?).ok()?;
        Some((Word::named(&name)?, value))
    };
    Scene { tag: word(tag), attributes: list(attributes, pair).unwrap_or_default() }.to_fragment()
}

#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Scene | LinkError")]
pub fn decode_link(fragment: &str) -> JsValue {
    Scene::from_fragment(fragment).map_or_else(|error| to_js(&error), |scene| to_js(&scene))
}
