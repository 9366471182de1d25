//! A tiling as a file, for the page and the terminal alike.

mod film;
mod still;
mod vector;

use super::palette::PAPER;
use super::{Camera, Look, Painter, Pixmap, View, Viewport};
use crate::aztec::{Recipe, Tiling, write};
use crate::words::{self, grouped};
use serde::{Deserialize, Serialize};
use std::io::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Stats,
    Csv,
    Json,
    Svg,
    Png,
    Tikz,
    /// A film of the dance.
    Gif,
    /// A film of one order as the bias rises.
    SweepGif,
}

impl Format {
    /// Each format with its name, file extension and media type.
    const TABLE: [(Self, &'static str, &'static str, &'static str); 9] = [
        (Self::Text, "text", "txt", "text/plain"),
        (Self::Stats, "stats", "jsonl", "application/json"),
        (Self::Csv, "csv", "csv", "text/csv"),
        (Self::Json, "json", "json", "application/json"),
        (Self::Svg, "svg", "svg", "image/svg+xml"),
        (Self::Png, "png", "png", "image/png"),
        (Self::Tikz, "tikz", "tex", "text/plain"),
        (Self::Gif, "gif", "gif", "image/gif"),
        (Self::SweepGif, "sweep-gif", "gif", "image/gif"),
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::TABLE
            .iter()
            .find(|row| row.1 == name)
            .map(|row| row.0);
        found.ok_or_else(|| {
            format!(
                "must be one of {}, not {}",
                Self::TABLE.map(|row| row.1).join(", "),
                words::quoted(name)
            )
        })
    }

    pub fn for_extension(extension: &str) -> Option<Self> {
        let matches = |known: &str| known.eq_ignore_ascii_case(extension);
        Self::TABLE
            .iter()
            .find(|row| matches(row.2) || matches(row.1))
            .map(|row| row.0)
    }

    pub fn extension(self) -> &'static str {
        Self::TABLE[self as usize].2
    }

    pub fn media_type(self) -> &'static str {
        Self::TABLE[self as usize].3
    }

    pub fn is_film(self) -> bool {
        matches!(self, Self::Gif | Self::SweepGif)
    }

    pub fn is_data(self) -> bool {
        matches!(self, Self::Text | Self::Stats | Self::Csv | Self::Json)
    }

    /// The width and height in pixels when none is chosen, and the most that can be, if it has pixels.
    pub fn sizes(self) -> Option<(u32, u32)> {
        match self {
            Self::Png => Some((2000, 16_000)),
            Self::Gif | Self::SweepGif => Some((600, 1200)),
            _ => None,
        }
    }
}

/// What to write. Pictures show the whole diamond, whatever the zoom.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Export {
    pub format: Format,
    pub look: Look,
    pub size: u32,
}

/// Is told the share of the work that is done.
pub type Report<'a> = &'a mut dyn FnMut(f64);

impl Export {
    /// Refuses, before any work, a file that would be too large to use, and says what would do.
    pub fn check(&self, order: u32) -> Result<(), String> {
        let (name, largest_order) = match self.format {
            Format::Svg => ("An SVG", 400),
            Format::Tikz => ("A TikZ picture", 50),
            Format::Gif => ("A film of the dance", 5000),
            Format::SweepGif => ("A film of the bias", 2000),
            Format::Png => ("A PNG", u32::MAX),
            Format::Text | Format::Stats | Format::Csv | Format::Json => return Ok(()),
        };
        let is_vector = matches!(self.format, Format::Svg | Format::Tikz);
        match self.format.sizes() {
            _ if order > largest_order => Err(format!(
                "{name} of order {} would be too large. Order {} or less works, and so does PNG.",
                grouped(order),
                grouped(largest_order)
            )),
            Some((_, largest)) if !(16..=largest).contains(&self.size) => Err(format!(
                "{name} can be from 16 to {} pixels wide, not {}.",
                grouped(largest),
                grouped(self.size)
            )),
            _ if is_vector && matches!(self.look.view, View::Height | View::Surface) => {
                Err(format!(
                    "{name} cannot hold the {} view, which is made of pixels. PNG works.",
                    self.look.view.name()
                ))
            }
            _ => Ok(()),
        }
    }

    /// Writes a tiling. A film dances afresh, so `film` can be called without one.
    pub fn write(
        &self,
        recipe: &Recipe,
        tiling: &Tiling,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        match self.format {
            Format::Text => write!(out, "{tiling}"),
            Format::Stats => write::stats(recipe, tiling, out),
            Format::Csv => write::csv(tiling, out),
            Format::Json => write::json(recipe, tiling, out),
            Format::Svg => vector::svg(&self.look, recipe, tiling, out),
            Format::Tikz => vector::tikz(&self.look, recipe, tiling, out),
            Format::Png => self.png(recipe, tiling, out, report),
            Format::Gif | Format::SweepGif => self.film(recipe, tiling.order(), out, report),
        }
    }

    fn viewport(&self, order: f64) -> Viewport {
        Viewport::new(
            [self.size; 2],
            (self.size as f32 / 750.0).max(0.8),
            Camera::default(),
            order,
        )
    }

    /// The screen's picture, with its overlays, on paper.
    fn picture(
        &self,
        painter: &mut Painter,
        recipe: &Recipe,
        tiling: &Tiling,
        viewport: &Viewport,
    ) -> Pixmap {
        let mut pixmap = painter.paint(tiling, &self.look, viewport);
        self.look
            .draw_ellipse(recipe, tiling.order(), viewport, &mut |shape| {
                pixmap.draw(&shape)
            });
        pixmap.flatten(self.paper());
        pixmap
    }

    fn paper(&self) -> super::palette::Rgb {
        // A still is likely to go on a white page.
        if self.format.is_film() {
            PAPER
        } else {
            super::palette::WHITE
        }
    }
}
