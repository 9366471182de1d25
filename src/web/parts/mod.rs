//! The pieces that panels are made of. Each is a function to `Html`, or a small state with one.

mod controls;
pub mod essay;
mod field;
pub mod icons;
mod laying;
mod layout;
mod lens;
pub mod paste;
mod player;
mod qr_code;
mod queue;
pub mod square;
pub mod tiling;
pub mod transport;
mod viewer;

pub use controls::{
    button, choice, icon_button, link, note, problem, select, select_in_groups, slider, switch,
};
pub use field::{Edit, Field, Keyboard, Setting, reverting_drafts};
pub use laying::Laying;
pub use layout::{Folds, Layout, with_modes};
pub use lens::{Lens, LensAction, Raster};
pub use player::Player;
pub use qr_code::QrCode;
pub use queue::{Queue, QueueAction};
pub use viewer::{Painter, PictureRequest, Viewer, ViewerAction};
