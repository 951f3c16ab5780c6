//! Links, for the app and the embed page.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::values::object;
use crate::widget::{LinkError, Scene};

/// `attributes` is a plain object of strings.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(puzzle: String, attributes: &Object) -> String {
    let pair = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    Scene { puzzle, attributes: Object::entries(attributes).iter().filter_map(pair).collect() }
        .to_fragment()
}

/// The scene, or the name of what is wrong with the fragment.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> JsValue {
    match Scene::from_fragment(fragment) {
        Ok(Scene { puzzle, attributes }) => {
            let fields: Vec<_> = attributes.iter().map(|(name, v)| (&name[..], v.into())).collect();
            object(&[("puzzle", puzzle.into()), ("attributes", object(&fields))])
        }
        Err(LinkError::Damaged) => "damaged".into(),
        Err(LinkError::Newer) => "newer".into(),
    }
}
