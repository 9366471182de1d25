//! A canvas whose pixels match the screen's.

use super::dom::{self, El, by_id};
use crate::picture::palette::Rgb;
use crate::picture::{Camera, Shape, Viewport};
use js_sys::{Uint8Array, Uint8ClampedArray};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Safari on iOS refuses a canvas of more than 4096 x 4096 pixels, the lowest limit in use.
const LONGEST_SIDE: f64 = 4096.0;

/// The style sheet sets its size on the page, which must not depend on its size in pixels.
pub struct Canvas {
    pub element: El,
    pub context: CanvasRenderingContext2d,
}

/// A canvas's size in its own pixels.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
    /// Canvas pixels to one CSS pixel.
    pub ratio: f64,
}

impl Size {
    pub fn viewport(self, camera: Camera, order: f64) -> Viewport {
        Viewport::new([self.width, self.height], self.ratio as f32, camera, order)
    }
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

    pub fn clear(&self) {
        self.context
            .clear_rect(0.0, 0.0, LONGEST_SIDE + 1.0, LONGEST_SIDE + 1.0);
    }

    /// Takes the size and the pixels of an RGBA image.
    pub fn put(&self, width: u32, height: u32, pixels: &Uint8Array) {
        self.resize(width, height);
        let pixels = Uint8ClampedArray::new(&pixels.buffer());
        if let Ok(image) = ImageData::new_with_js_u8_clamped_array(&pixels, width) {
            let _ = self.context.put_image_data(&image, 0.0, 0.0);
        }
    }

    /// Becomes a square with one pixel for each colour.
    pub fn put_square(&self, side: usize, colours: impl Iterator<Item = Rgb>) {
        let pixels: Vec<_> = colours
            .map(|[red, green, blue]| [red, green, blue, 255])
            .collect();
        self.put(side as u32, side as u32, &pixels.as_flattened().into());
    }

    /// Draws another canvas on this one, scaled, with its top left corner at `[x, y]`.
    pub fn copy(&self, other: &Self, [x, y]: [f64; 2], scale: f64) {
        let source = other.pixels();
        let [width, height] = [source.width(), source.height()].map(|side| f64::from(side) * scale);
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height);
    }

    pub fn draw(&self, shape: &Shape) {
        let context = &self.context;
        let (Shape::Tile {
            colour: [red, green, blue],
            opacity,
            ..
        }
        | Shape::Line {
            colour: [red, green, blue],
            opacity,
            ..
        }) = *shape;
        if opacity <= 0.0 {
            return;
        }
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        context.set_global_alpha(opacity.into());
        context.begin_path();
        match *shape {
            Shape::Tile {
                centre,
                half,
                radius,
                ..
            } => {
                let ([x, y], [across, down]) = (centre.map(f64::from), half.map(f64::from));
                let _ = context.round_rect_with_f64(
                    x - across,
                    y - down,
                    2.0 * across,
                    2.0 * down,
                    radius.into(),
                );
                context.set_fill_style_str(&colour);
                context.fill();
            }
            Shape::Line {
                ref points, width, ..
            } => {
                points
                    .iter()
                    .for_each(|&[x, y]| context.line_to(x.into(), y.into()));
                context.set_line_cap("round");
                context.set_line_join("round");
                context.set_line_width(width.into());
                context.set_stroke_style_str(&colour);
                context.stroke();
            }
        }
        context.set_global_alpha(1.0);
    }

    fn pixels(&self) -> &HtmlCanvasElement {
        self.element.unchecked_ref()
    }

    fn resize(&self, width: u32, height: u32) {
        let canvas = self.pixels();
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
    }
}
