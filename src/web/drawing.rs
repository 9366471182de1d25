//! What a canvas shows, as a plain value. It is painted again only when that value changes.

use crate::picture::Shape;
use crate::picture::palette::Rgb;
use std::rc::Rc;

/// The style sheet sets a canvas's size on the page, and the drawing is stretched to fit it.
#[derive(Clone, Default, PartialEq)]
pub struct Drawing {
    /// In the canvas's own pixels, as is all that follows.
    pub width: u32,
    pub height: u32,
    pub image: Option<Image>,
    /// Drawn over the image.
    pub shapes: Vec<Shape>,
}

/// RGBA pixels, and where they go.
#[derive(Clone)]
pub struct Image {
    pub pixels: Rc<Vec<u8>>,
    pub width: u32,
    pub left: f64,
    pub top: f64,
    pub scale: f64,
}

impl Image {
    pub fn height(&self) -> u32 {
        (self.pixels.len() / 4) as u32 / self.width.max(1)
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        let place = |it: &Self| (it.width, it.left, it.top, it.scale);
        place(self) == place(other)
            && (Rc::ptr_eq(&self.pixels, &other.pixels) || self.pixels == other.pixels)
    }
}

impl Drawing {
    /// An image that fills the canvas.
    pub fn of_pixels(width: u32, pixels: Rc<Vec<u8>>) -> Self {
        let image = Image {
            pixels,
            width,
            left: 0.0,
            top: 0.0,
            scale: 1.0,
        };
        Self {
            width,
            height: image.height(),
            image: Some(image),
            shapes: Vec::new(),
        }
    }

    /// A pixel for each colour, row by row: a heat map, on a canvas of class `cells`.
    pub fn of_colours(width: u32, colours: impl Iterator<Item = Rgb>) -> Self {
        let pixels = colours.flat_map(|[red, green, blue]| [red, green, blue, 255]);
        Self::of_pixels(width, Rc::new(pixels.collect()))
    }
}
