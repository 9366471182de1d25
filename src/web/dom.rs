//! Small helpers over the DOM. Text always goes in as text, never as markup.

use std::ops::Deref;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("no window")
}

pub fn document() -> Document {
    window().document().expect_throw("no document")
}

/// Milliseconds on a steady clock. Works in the page and in a worker.
pub fn now() -> f64 {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        fn performance_now() -> f64;
    }
    performance_now()
}

/// Runs `action` after `milliseconds`.
pub fn later(milliseconds: i32, action: Box<dyn FnOnce()>) {
    let callback = Closure::once_into_js(action);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        milliseconds,
    );
}

pub fn media_matches(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// The element with this id, which the static markup must have.
pub fn by_id(id: &str) -> El {
    El(document()
        .get_element_by_id(id)
        .expect_throw(id)
        .unchecked_into())
}

/// An element. Setters leave the DOM alone when nothing changes, so rendering again is cheap.
#[derive(Clone, PartialEq)]
pub struct El(HtmlElement);

impl Deref for El {
    type Target = HtmlElement;
    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl El {
    pub fn new(tag: &str) -> Self {
        Self(
            document()
                .create_element(tag)
                .unwrap_throw()
                .unchecked_into(),
        )
    }

    /// The nearest element that matches `selector`, from the event's target outward.
    pub fn hit(event: &Event, selector: &str) -> Option<Self> {
        let target = event.target()?.dyn_into::<web_sys::Element>().ok()?;
        Some(Self(target.closest(selector).ok()??.unchecked_into()))
    }

    /// The number in the `attribute` of the nearest element that has one, from the event's target outward.
    pub fn number_hit(event: &Event, attribute: &str) -> Option<usize> {
        let element = Self::hit(event, &format!("[{attribute}]"))?;
        element.get_attribute(attribute)?.parse().ok()
    }

    /// The first descendant that matches, which the markup must have.
    pub fn find(&self, selector: &str) -> Self {
        Self(
            self.query_selector(selector)
                .ok()
                .flatten()
                .expect_throw(selector)
                .unchecked_into(),
        )
    }

    pub fn find_all(&self, selector: &str) -> Vec<Self> {
        let list = self.query_selector_all(selector).unwrap_throw();
        (0..list.length())
            .filter_map(|at| Some(Self(list.get(at)?.unchecked_into())))
            .collect()
    }

    /// Appends a new child, and returns it. `class` may be empty.
    pub fn add(&self, tag: &str, class: &str) -> Self {
        let child = Self::new(tag);
        if !class.is_empty() {
            child.set_class_name(class);
        }
        let _ = self.append_child(&child);
        child
    }

    /// Appends a new SVG child, and returns it.
    pub fn add_svg(&self, tag: &str) -> Self {
        let child = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag);
        let child = Self(child.unwrap_throw().unchecked_into());
        let _ = self.append_child(&child);
        child
    }

    pub fn clear(&self) -> &Self {
        self.set_text_content(None);
        self
    }

    pub fn text(&self, text: &str) -> &Self {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
        self
    }

    pub fn attr(&self, name: &str, value: &str) -> &Self {
        if self.get_attribute(name).as_deref() != Some(value) {
            let _ = self.set_attribute(name, value);
        }
        self
    }

    /// Sets or removes a boolean attribute, such as `disabled` or `open`.
    pub fn flag(&self, name: &str, on: bool) -> &Self {
        let _ = self.toggle_attribute_with_force(name, on);
        self
    }

    /// Sets an ARIA state, such as `aria-pressed`, to "true" or "false".
    pub fn state(&self, name: &str, on: bool) -> &Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn class(&self, name: &str, on: bool) -> &Self {
        let _ = self.class_list().toggle_with_force(name, on);
        self
    }

    pub fn css(&self, property: &str, value: &str) -> &Self {
        let _ = self.style().set_property(property, value);
        self
    }

    pub fn show(&self, shown: bool) -> &Self {
        self.flag("hidden", !shown)
    }

    /// Shows a message in this element, or hides the element if there is none.
    pub fn message(&self, message: Option<&str>) -> &Self {
        self.text(message.unwrap_or("")).show(message.is_some())
    }

    /// The value of an `input`, `select` or `textarea`.
    pub fn value(&self) -> String {
        self.as_input().value()
    }

    pub fn set_value(&self, value: &str) -> &Self {
        if self.value() != value {
            self.as_input().set_value(value);
        }
        self
    }

    /// Sets a text field, unless a person is typing in it or it holds something refused.
    pub fn offer_value(&self, value: &str) -> &Self {
        let refused = self.get_attribute("aria-invalid").as_deref() == Some("true");
        if self.has_focus() || refused {
            self
        } else {
            self.set_value(value)
        }
    }

    pub fn checked(&self) -> bool {
        self.as_input().checked()
    }

    pub fn set_checked(&self, checked: bool) -> &Self {
        self.as_input().set_checked(checked);
        self
    }

    /// Focuses a text field, ready to be typed over.
    pub fn select_text(&self) {
        let _ = self.focus();
        self.as_input().select();
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().as_ref() == Some(self.0.as_ref())
    }

    // The bindings are structural, so these properties work on every kind of form control.
    fn as_input(&self) -> &web_sys::HtmlInputElement {
        self.0.unchecked_ref()
    }
}
