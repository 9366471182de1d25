//! A [`Scene`], a [`Look`] and a [`Viewport`] become pixels or shapes. The screen and every export
//! are painted by the same code.

mod arctic;
mod camera;
pub mod chances;
pub mod close_up;
mod colour_bar;
mod diamond;
pub mod dominoes;
mod field;
mod fluctuations;
mod geometry;
mod lettering;
mod look;
mod mosaic;
mod names;
pub mod overlay;
mod overview;
pub mod palette;
mod paths;
mod phases;
mod pixmap;
mod polygon;
pub mod regions;
mod relief;
mod scene;
mod shape;
mod stipple;
mod surface;
mod viewport;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod weights_tests;

pub use arctic::{Arctic, NoArctic};
pub use camera::{Angles, Camera, Pan};
pub use diamond::Diamond;
pub use geometry::{Bounds, Place, Point, Size};
pub use look::{Look, View};
pub use palette::Palette;
pub use pixmap::Pixmap;
pub use scene::Scene;
pub use shape::{Draw, Shape};
pub use viewport::Viewport;
