//! A tiling and a viewport become pixels or shapes. One painter serves the screen and every export.

pub mod close_up;
mod dominoes;
pub mod export;
pub mod field;
mod mosaic;
pub mod overlay;
mod overview;
mod painter;
pub mod palette;
mod pixmap;
mod relief;
mod scene;
mod shape;
mod surface;
mod viewport;

#[cfg(test)]
mod tests;

pub use painter::{Look, Painter, View};
pub use pixmap::Pixmap;
pub use shape::{Point, Shape};
pub use viewport::{Camera, Viewport};
