//! Keeps what the reader is typing in still, and brings the answer to an action into sight.

use super::{document, window};
use crate::web::html::Node;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Scrolls as little as it takes to show the whole element.
pub fn bring_into_sight(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls to the element, unless its top is in the upper half of the screen.
pub fn reveal(element: &Element) {
    let height = window().inner_height().ok().and_then(|it| it.as_f64());
    let place = element.get_bounding_client_rect();
    // A stage sticks to the screen even once the full-width part of its panel has scrolled over it.
    let is_on_stage = matches!(element.closest(".stage"), Ok(Some(_)));
    let wide = document().query_selector(".wide").ok().flatten();
    let half = 0.5 * height.unwrap_or(0.0);
    if is_on_stage && wide.is_some_and(|it| it.get_bounding_client_rect().top() < half) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    } else if !(0.0..half).contains(&place.top()) {
        element.scroll_into_view();
    }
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
