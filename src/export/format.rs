//! The kinds of file, and what each can hold.

use crate::picture::View;
use crate::text::field;
use crate::words::grouped;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    /// A letter for each cell, or a number for each stack of cubes.
    Text,
    /// One line of JSON, which counts the tiles of each kind.
    Stats,
    /// A line for each domino, or for each stack of cubes.
    Csv,
    /// The counts, with the rows of the text.
    Json,
    /// The height function, for NumPy.
    Heights,
    /// The borders of the frozen regions.
    Boundary,
    /// A picture made of shapes.
    Svg,
    /// A picture made of pixels.
    Png,
    /// A picture for LaTeX.
    Tikz,
    /// A picture made of shapes, or of pixels if there would be too many shapes.
    Pdf,
    /// A film of the dance.
    Gif,
    /// A film of one order as the bias rises.
    SweepGif,
}

/// The fewest pixels across a picture.
pub const SMALLEST_SIZE: u32 = 16;

/// The largest order whose dominoes are written one by one, in an SVG or a PDF.
pub(super) const LARGEST_IN_SHAPES: u32 = 400;

impl Format {
    /// Each format with its name, file extension and media type. The first to have an extension owns it.
    const TABLE: [(Self, &'static str, &'static str, &'static str); 12] = [
        (Self::Text, "text", "txt", "text/plain"),
        (Self::Stats, "stats", "jsonl", "application/json"),
        (Self::Csv, "csv", "csv", "text/csv"),
        (Self::Json, "json", "json", "application/json"),
        (Self::Heights, "heights", "npy", "application/octet-stream"),
        (Self::Boundary, "boundary", "csv", "text/csv"),
        (Self::Svg, "svg", "svg", "image/svg+xml"),
        (Self::Png, "png", "png", "image/png"),
        (Self::Tikz, "tikz", "tex", "application/x-tex"),
        (Self::Pdf, "pdf", "pdf", "application/pdf"),
        (Self::Gif, "gif", "gif", "image/gif"),
        (Self::SweepGif, "sweep-gif", "gif", "image/gif"),
    ];

    /// Reads a name or an extension, in any letter case. The error is a clause that follows the field's name.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        match Self::for_extension(name.trim().trim_start_matches('.')) {
            Some(format) => Ok(format),
            None => field::one_of(name, &Self::TABLE.map(|row| row.0), Self::name),
        }
    }

    pub(crate) fn for_extension(extension: &str) -> Option<Self> {
        let matches = |known: &str| known.eq_ignore_ascii_case(extension);
        let mut rows = Self::TABLE.iter();
        rows.find(|row| matches(row.2) || matches(row.1))
            .map(|row| row.0)
    }

    /// What the terminal's `--format` calls it.
    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    /// Its file extension, with no dot.
    pub fn extension(self) -> &'static str {
        Self::TABLE[self as usize].2
    }

    /// Its media type, such as `image/png`.
    pub fn media_type(self) -> &'static str {
        Self::TABLE[self as usize].3
    }

    pub(crate) fn is_film(self) -> bool {
        matches!(self, Self::Gif | Self::SweepGif)
    }

    /// Whether it can hold nothing but shapes.
    pub(crate) fn is_vector(self) -> bool {
        matches!(self, Self::Svg | Self::Tikz)
    }

    /// Whether it is one picture, which any scene can give.
    pub(crate) fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Pdf) || self.is_vector()
    }

    pub(crate) fn is_data(self) -> bool {
        !self.is_still() && !self.is_film()
    }

    /// Whether a terminal would show it as rubbish.
    pub(crate) fn is_binary(self) -> bool {
        self.sizes().is_some() || self == Self::Heights
    }

    /// Whether one file can hold several tilings.
    pub(crate) fn holds_many(self) -> bool {
        self.is_data() && self != Self::Csv
    }

    /// The longer side in pixels when none is chosen, and the most that it can be, if it has pixels.
    /// A PDF has them where its picture cannot be shapes.
    pub(crate) fn sizes(self) -> Option<(u32, u32)> {
        match self {
            Self::Png | Self::Pdf => Some((2000, 16_000)),
            Self::Gif | Self::SweepGif => Some((600, 1200)),
            _ => None,
        }
    }

    /// The largest diamond that makes a file of a usable size, if there is a limit.
    pub(super) fn largest_order(self) -> Option<u32> {
        match self {
            Self::Svg => Some(LARGEST_IN_SHAPES),
            Self::Tikz => Some(50),
            Self::Gif => Some(5000),
            Self::SweepGif => Some(2000),
            _ => None,
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Self::Svg => "An SVG",
            Self::Tikz => "A TikZ picture",
            Self::Pdf => "A PDF",
            Self::Png => "A PNG",
            Self::Gif => "A film of the dance",
            Self::SweepGif => "A film of the bias",
            _ => "A file",
        }
    }
}

/// Why a file was not begun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NothingToSave,
    Order {
        format: Format,
        order: u32,
        largest: u32,
    },
    Pieces {
        format: Format,
        pieces: u64,
        most: u64,
    },
    Size {
        format: Format,
        size: u32,
        largest: u32,
    },
    View {
        format: Format,
        view: View,
    },
    /// The view needs the exact chances, and the order is past their limit.
    Chances {
        view: View,
        order: u32,
        largest: u32,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NothingToSave => {
                out.write_str("There is no tiling to save yet. Dance to order 1 or more.")
            }
            Self::Order {
                format,
                order,
                largest,
            } => write!(
                out,
                "{} of order {} would be too large. Order {} or less works, and so do PNG and PDF.",
                format.subject(),
                grouped(order),
                grouped(largest)
            ),
            Self::Pieces {
                format,
                pieces,
                most,
            } => write!(
                out,
                "{} of {} tiles would be too large. It can hold {}, and PNG or PDF any number.",
                format.subject(),
                grouped(pieces),
                grouped(most)
            ),
            Self::Size {
                format,
                size,
                largest,
            } => write!(
                out,
                "{} can be from {SMALLEST_SIZE} to {} pixels wide, not {}.",
                format.subject(),
                grouped(largest),
                grouped(size)
            ),
            Self::View { format, view } => write!(
                out,
                "{} cannot hold the {} view, which is made of pixels. PNG works, and so does PDF.",
                format.subject(),
                view.name()
            ),
            Self::Chances {
                view,
                order,
                largest,
            } => write!(
                out,
                "The {} view goes up to order {}, not {}. The phases view takes any order.",
                view.name(),
                grouped(largest),
                grouped(order)
            ),
        }
    }
}
