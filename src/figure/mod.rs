//! Tilings and squares as pictures and files, in the terminal's formats.
//!
//! ```
//! use squaredance::aztec::Recipe;
//! use squaredance::figure::{Figure, Format, View};
//!
//! let recipe = Recipe::new(1).with_bias(0.7)?;
//! let tiling = recipe.sample(10)?;
//! let figure = Figure::of_diamond(&recipe, &tiling).with_view(View::Paths);
//! assert!(figure.to_bytes(Format::Pdf)?.starts_with(b"%PDF"));
//! assert_eq!(figure.pixels(40, 30)?.len(), 40 * 30 * 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod file;
pub(crate) mod pixels;
mod write;

pub use crate::export::Format;
pub use crate::picture::{Palette, View};

use crate::aztec::{Recipe, Tiling};
use crate::export::SquarePicture;
use crate::magic::Square;
use crate::picture::{Angles, Look};
use crate::regions::{self, Board, Region, Sample, Shape, Stacks};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

/// A tiling or a square, and how to show it. A file names the seed and the settings that it is
/// given here, so that it can be made again.
#[derive(Clone)]
#[must_use]
pub struct Figure<'a> {
    subject: Subject<'a>,
    look: Look,
    size: Option<u32>,
}

#[derive(Clone)]
enum Subject<'a> {
    Diamond(&'a Recipe, &'a Tiling),
    Region {
        region: Region,
        seed: u64,
        sample: Sample,
    },
    Square(SquarePicture),
}

/// Why a figure was not made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The format, the view or the size does not suit the figure, for the reason given.
    #[error("{0}")]
    Refused(String),
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }
}

impl<'a> Figure<'a> {
    /// Of the tiling that `recipe` gave.
    pub fn of_diamond(recipe: &'a Recipe, tiling: &'a Tiling) -> Self {
        Self::of(Subject::Diamond(recipe, tiling))
    }

    /// Of the sample that [`Shape::sample`] gave for `seed`.
    pub fn of_shape(shape: Shape, seed: u64, sample: Sample) -> Self {
        Self::of_region(Region::Shape(shape), seed, sample)
    }

    /// Of the cubes that [`sample_by_volume`](regions::Hexagon::sample_by_volume) gave for `q` and `seed`.
    pub fn of_heap(q: f64, seed: u64, stacks: Stacks) -> Self {
        let hexagon = stacks.hexagon();
        Self::of_region(Region::Heap { hexagon, q }, seed, Sample::Cubes(stacks))
    }

    /// Of the tiling that [`Board::sample`] gave for `seed`.
    pub fn of_board(board: &Board, seed: u64, tiling: regions::Tiling) -> Self {
        Self::of_region(Region::Board(board.clone()), seed, Sample::Dominoes(tiling))
    }

    /// Of a square of numbers, as text, CSV, PNG, SVG or PDF. [`Format::Tikz`] gives a LaTeX array.
    pub fn of_square(square: Square) -> Self {
        Self::of(Subject::Square(SquarePicture::new(square, false)))
    }

    pub(crate) fn of_region(region: Region, seed: u64, sample: Sample) -> Self {
        Self::of(Subject::Region {
            region,
            seed,
            sample,
        })
    }

    fn of(subject: Subject<'a>) -> Self {
        Self {
            subject,
            look: Look::default(),
            size: None,
        }
    }

    /// Shows a tiling in this view. Only the diamond has more than colours and arrows.
    pub fn with_view(mut self, view: View) -> Self {
        self.look.view = view;
        self
    }

    /// Gives a tiling these colours.
    pub fn with_palette(mut self, palette: Palette) -> Self {
        self.look.palette = palette;
        self
    }

    /// Whether to draw the arctic ellipse or curve, where there is one. The default is to draw it.
    pub fn with_curve(mut self, is_drawn: bool) -> Self {
        self.look.ellipse = is_drawn;
        self
    }

    /// Whether to outline a diamond's frozen regions, or to give their distances in its data.
    pub fn with_frozen(mut self, is_shown: bool) -> Self {
        self.look.frozen = is_shown;
        self
    }

    /// Turns and tilts [`View::Surface`], in radians. The tilt is from 0, overhead, to 1.45.
    pub fn with_angles(mut self, turn: f64, tilt: f64) -> Self {
        self.look.camera.angles = Angles { turn, tilt };
        self
    }

    /// Whether to join a square's numbers from the least to the greatest.
    pub fn with_magic_line(mut self, is_drawn: bool) -> Self {
        if let Subject::Square(picture) = &mut self.subject {
            picture.has_line = is_drawn;
        }
        self
    }

    /// Sets the longer side, in pixels, of a format that has pixels.
    pub fn with_size(mut self, pixels: u32) -> Self {
        self.size = Some(pixels);
        self
    }

    /// Writes it in the format of the file's extension. An old file is replaced only by a whole new one.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let format = file::format_of(path.as_ref())?;
        file::replace(path.as_ref(), |out| self.write(format, out))
    }

    /// The whole file, in memory.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).map(|()| bytes)
    }

    /// Writes the whole file, in many small pieces, so `out` should have a buffer.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<(), Error> {
        self.write_reporting(format, &mut out, &mut |_| ())
    }

    /// The picture on a transparent ground, for a canvas or a texture of up to 8,192 pixels each way.
    /// The rows run from the top, and each pixel is four bytes: red, green, blue and opacity.
    pub fn pixels(&self, width: u32, height: u32) -> Result<Vec<u8>, Error> {
        let size = pixels::checked_size(width, height)?;
        let look = self.checked_look()?;
        match &self.subject {
            Subject::Diamond(recipe, tiling) => pixels::of_diamond(recipe, tiling, &look, size),
            Subject::Region { region, sample, .. } => {
                let export = self.export(Format::Png)?;
                export.check_region(region).map_err(Error::Refused)?;
                Ok(pixels::of_scene(sample.scene(), &look, size))
            }
            Subject::Square(picture) => Ok(pixels::of_scene(picture, &look, size)),
        }
    }
}
