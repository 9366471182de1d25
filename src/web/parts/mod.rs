//! The pieces that panels are made of. Each is a function to `Html`, or a small state with one.

mod controls;
mod feed;
mod field;
pub mod icons;
mod layout;
mod lens;
mod player;
pub mod square;
pub mod transport;

pub use controls::{button, choice, icon_button, link, note, problem, select, slider, switch};
pub use feed::{Feed, Painter, Shot};
pub use field::{Edit, Field, Keyboard, Setting};
pub use layout::{Folds, Layout};
pub use lens::{Lens, LensAction, Raster};
pub use player::Player;
