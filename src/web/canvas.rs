//! A canvas whose pixels match the screen's.

use super::dom::{self, El, by_id};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Safari on iOS refuses a canvas of more than 4096 x 4096 pixels, the lowest limit in use.
const LONGEST_SIDE: f64 = 4096.0;

/// The style sheet sets its size on the page, which must not depend on its size in pixels.
pub struct Canvas {
    pub element: El,
    pub context: CanvasRenderingContext2d,
}

/// A canvas's size in its own pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
    /// Canvas pixels to one CSS pixel.
    pub ratio: f64,
}

impl Canvas {
    /// `None` if the browser cannot draw on it.
    pub fn find(id: &str) -> Option<Self> {
        Self::on(by_id(id))
    }

    pub fn on(element: El) -> Option<Self> {
        let context = element
            .unchecked_ref::<HtmlCanvasElement>()
            .get_context("2d")
            .ok()??;
        Some(Self {
            element,
            context: context.unchecked_into(),
        })
    }

    /// Matches the pixels to the element's size on screen. A change of size clears the canvas.
    pub fn fit(&self) -> Size {
        let (width, height) = (
            self.element.client_width().max(1),
            self.element.client_height().max(1),
        );
        let ratio = dom::window()
            .device_pixel_ratio()
            .min(LONGEST_SIDE / f64::from(width.max(height)));
        let [width, height] = [width, height].map(|side| (f64::from(side) * ratio).ceil() as u32);
        self.resize(width, height);
        Size {
            width,
            height,
            ratio,
        }
    }

    pub fn resize(&self, width: u32, height: u32) {
        let canvas = self.element.unchecked_ref::<HtmlCanvasElement>();
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
    }
}

/// The present value of a colour from the style sheet, such as `--ink`.
pub fn style_colour(name: &str) -> String {
    let style = dom::window()
        .get_computed_style(&by_id("app"))
        .ok()
        .flatten();
    style
        .and_then(|style| style.get_property_value(name).ok())
        .unwrap_or_default()
}
