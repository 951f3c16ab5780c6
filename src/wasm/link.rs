//! Links, for the app and the embed page.

use serde_json::from_str;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::saved::{CourseWork, packing};
use crate::scene::Scene;

#[wasm_bindgen(js_name = packMap)]
pub fn pack_map(rows: &str) -> String {
    packing::pack_map(rows)
}

/// If the scene has a map, `packed_map` stands for it.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "Json<Scene>")] scene: &str,
    packed_map: &str,
) -> Result<String, JsError> {
    Ok(from_str::<Scene>(scene)?.to_fragment_with(packed_map))
}

#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Scene | LinkError")]
pub fn decode_link(fragment: &str) -> JsValue {
    Scene::from_fragment(fragment).map_or_else(|error| to_js(&error), |scene| to_js(&scene))
}

#[wasm_bindgen(js_name = encodeCourseWork)]
pub fn encode_course_work(
    #[wasm_bindgen(unchecked_param_type = "Json<CourseWork>")] work: &str,
) -> Result<String, JsError> {
    Ok(from_str::<CourseWork>(work)?.into_text())
}

#[wasm_bindgen(js_name = decodeCourseWork, unchecked_return_type = "CourseWork | null")]
pub fn decode_course_work(text: &str) -> JsValue {
    to_js(&CourseWork::from_text(text))
}
