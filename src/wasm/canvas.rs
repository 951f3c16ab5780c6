//! Puts a figure into the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element};

use crate::figure::shape::{Figure, Shape};

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");

/// Remembers the figure that it drew last, so as to change only what differs. Animations then run
/// on, and the pointer keeps its target.
#[derive(Default)]
pub(super) struct Canvas(Option<Figure>);

impl Canvas {
    pub(super) fn draw(&mut self, svg: &Element, figure: Figure) -> Result<(), JsValue> {
        let document = svg.owner_document().ok_or(JsValue::NULL)?;
        // A template may have put a new, empty `<svg>` in the place of the last one.
        let before = self.0.take().filter(|_| svg.first_element_child().is_some());
        if before.as_ref().is_none_or(|before| before.view_box != figure.view_box) {
            svg.set_attribute("viewBox", &figure.view_box)?;
        }
        update(
            &document,
            svg,
            before.as_ref().map_or(&[], |before| &before.shapes),
            &figure.shapes,
        )?;
        self.0 = Some(figure);
        Ok(())
    }
}

/// Changes the children of `parent` from `before` to `shapes`, and keeps each element that still fits.
fn update(
    document: &Document,
    parent: &Element,
    mut before: &[Shape],
    shapes: &[Shape],
) -> Result<(), JsValue> {
    let blank = Shape::default();
    // The element that was drawn for the first shape in `before`.
    let mut next = parent.first_element_child();
    for shape in shapes {
        let (element, old) = match (before.split_first(), next.clone()) {
            (Some((old, later)), Some(element))
                if old.tag == shape.tag && old.class == shape.class =>
            {
                before = later;
                next = element.next_element_sibling();
                (element, old)
            }
            _ => {
                let new = document.create_element_ns(SVG, shape.tag)?;
                new.set_attribute("class", shape.class)?;
                parent.insert_before(&new, next.as_deref())?;
                (new, &blank)
            }
        };
        for (name, value) in shape.attributes.iter().filter(|pair| !old.attributes.contains(pair)) {
            if *name == "style" {
                // A host's Content Security Policy may forbid the attribute, but not the property.
                js_sys::Reflect::set(&element, &JsValue::from_str(name), &value.into())?;
            } else {
                element.set_attribute(name, value)?;
            }
        }
        if shape.text != old.text {
            element.set_text_content(Some(&shape.text));
        }
        if shape.children != old.children {
            update(document, &element, &old.children, &shape.children)?;
        }
    }
    while let Some(unused) = next {
        next = unused.next_element_sibling();
        unused.remove();
    }
    Ok(())
}
