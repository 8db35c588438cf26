//! Keeps a figure under the pointer while the text above it changes.

use std::iter::successors;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// While this lives, all that stands before an element on the page keeps its height.
pub struct Hold(Vec<HtmlElement>);

impl Hold {
    pub fn new(element: &Element) -> Self {
        let around = successors(Some(element.clone()), |inner| {
            inner.parent_element().filter(|outer| outer.tag_name() != "BODY")
        });
        let before =
            around.flat_map(|one| successors(one.previous_element_sibling(), Element::previous_element_sibling));
        let held: Vec<HtmlElement> = before.filter_map(|one| one.dyn_into().ok()).collect();
        let heights: Vec<f64> = held.iter().map(|one| one.get_bounding_client_rect().height()).collect();
        for (one, height) in held.iter().zip(heights) {
            let _ = one.style().set_property("height", &format!("{height}px"));
            let _ = one.set_attribute("data-held", "");
        }
        Self(held)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        for one in &self.0 {
            let _ = one.style().remove_property("height");
            let _ = one.remove_attribute("data-held");
        }
    }
}
