//! Puts a figure into the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element};

use crate::widget::{Figure, Shape};

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");

#[wasm_bindgen]
extern "C" {
    /// An element whose attributes stay in JavaScript. `web_sys` would copy a long path into wasm,
    /// one character at a time, only to compare it.
    type Attributes;

    #[wasm_bindgen(method, js_name = getAttribute)]
    fn get(this: &Attributes, name: &str) -> JsValue;
}

/// Changes only what differs, so that animations run on and the pointer keeps its target.
pub(super) fn draw(svg: &Element, figure: &Figure) -> Result<(), JsValue> {
    let document = svg.owner_document().ok_or(JsValue::NULL)?;
    set(svg, "viewBox", &figure.view_box)?;
    draw_children(&document, svg, &figure.shapes)
}

fn draw_children(document: &Document, parent: &Element, shapes: &[Shape]) -> Result<(), JsValue> {
    let mut next = parent.first_element_child();
    for shape in shapes {
        let is_same_kind =
            |old: &&Element| old.local_name() == shape.tag && has(old, "class", shape.class);
        let element = if let Some(old) = next.as_ref().filter(is_same_kind).cloned() {
            next = old.next_element_sibling();
            old
        } else {
            let new = document.create_element_ns(SVG, shape.tag)?;
            new.set_attribute("class", shape.class)?;
            parent.insert_before(&new, next.as_deref())?;
            new
        };
        for (name, value) in &shape.attributes {
            set(&element, name, value)?;
        }
        if shape.tag == "g" {
            draw_children(document, &element, &shape.children)?;
        } else if shape.tag == "text" && element.text_content().as_ref() != Some(&shape.text) {
            element.set_text_content(Some(&shape.text));
        }
    }
    while let Some(unused) = next {
        next = unused.next_element_sibling();
        unused.remove();
    }
    Ok(())
}

fn has(element: &Element, name: &str, value: &str) -> bool {
    element.unchecked_ref::<Attributes>().get(name) == JsValue::from_str(value)
}

fn set(element: &Element, name: &str, value: &str) -> Result<(), JsValue> {
    if has(element, name, value) {
        return Ok(());
    }
    element.set_attribute(name, value)
}
