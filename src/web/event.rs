//! What a reader does, as plain values.

use std::rc::Rc;

/// The largest file that the page takes in.
pub const LARGEST_FILE: usize = crate::magic::read::MAX_BYTES;

#[derive(Clone, Debug)]
pub enum Event {
    Click,
    Input(String),
    /// The reader has finished with a field: by Enter, by leaving it, or by pressing a button.
    Commit,
    Focus,
    Hover(bool),
    /// Such as `n`, `?`, `Escape`, `Shift+ArrowLeft` or `Ctrl+z`. Letters are in lower case, and
    /// Command counts as Ctrl.
    Key(String),
    Pointer(Pointer),
    Wheel(Wheel),
    Resize(Extent),
    Seen(bool),
    Paste(String),
    File(Result<File, String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Click,
    Input,
    Commit,
    Focus,
    Hover,
    Key,
    Pointer,
    Wheel,
    Resize,
    Seen,
    Paste,
    File,
}

impl Kind {
    /// Whether the reader does it on purpose. The other kinds only tell a panel how things stand.
    pub fn is_deliberate(self) -> bool {
        !matches!(self, Self::Hover | Self::Resize | Self::Seen)
    }
}

impl Event {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Click => Kind::Click,
            Self::Input(_) => Kind::Input,
            Self::Commit => Kind::Commit,
            Self::Focus => Kind::Focus,
            Self::Hover(_) => Kind::Hover,
            Self::Key(_) => Kind::Key,
            Self::Pointer(_) => Kind::Pointer,
            Self::Wheel(_) => Kind::Wheel,
            Self::Resize(_) => Kind::Resize,
            Self::Seen(_) => Kind::Seen,
            Self::Paste(_) => Kind::Paste,
            Self::File(_) => Kind::File,
        }
    }
}

/// An element's size, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
    /// The screen's pixels to one CSS pixel.
    pub ratio: f64,
}

/// A place on an element, in CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The browser took the pointer, most often to scroll.
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub touch: Touch,
    /// Tells one finger from another.
    pub id: i32,
    pub at: Spot,
    /// The size of the element that listens.
    pub within: Extent,
}

#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    pub at: Spot,
    /// The factor to zoom by.
    pub zoom: f64,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Rc<Vec<u8>>,
}
