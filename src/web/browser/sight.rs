//! Keeps what the reader is typing in still, and brings the answer to an action into sight.

use super::document;
use crate::web::html::Node;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Scrolls as little as it takes to show the whole element.
pub fn bring_into_sight(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A refusal that has appeared since the last call, if there is one.
pub fn new_refusal() -> Option<Element> {
    let unmarked = || document().query_selector("main [role=alert]:not([data-old])");
    let first = unmarked().ok()?;
    while let Ok(Some(refusal)) = unmarked() {
        refusal.set_attribute("data-old", "").ok()?;
    }
    first
}

/// The one-line box of a setting, if one has the focus.
pub fn focused_field() -> Option<HtmlInputElement> {
    let focused = document().active_element()?;
    (focused.matches("label.field > input") == Ok(true)).then(|| focused.unchecked_into())
}

/// Makes the view agree with what the focused box holds, so that the patch leaves it alone.
pub fn spare_focused_field(view: &mut Node) {
    fn spare(node: &mut Node, id: &str, value: &str) {
        if node.get("id") == Some(id) {
            node.set("value", &value);
        }
        for child in &mut node.children {
            spare(child, id, value);
        }
    }
    if let Some(field) = focused_field() {
        spare(view, &field.id(), &field.value());
    }
}
