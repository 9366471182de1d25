//! The flags that say what kind of file `tile` writes, and where.

use crate::cli::output::OutputArgs;
use crate::cli::{Failure, streams};
use crate::export::{Export, Format};
use crate::picture::{Angles, Camera, Look, Palette, View};
use crate::text::field;
use crate::words;

#[derive(clap::Args)]
pub struct FileArgs {
    /// text, stats, csv, json, heights, boundary, svg, png, tikz, pdf, gif or sweep-gif [default: by FILE's extension, or text]
    #[arg(long, value_parser = Format::named)]
    format: Option<Format>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// For pictures: arrows, colours, phases, paths, height, surface, chances or fluctuations [default: colours]
    #[arg(long, value_parser = View::named)]
    pub view: Option<View>,
    /// For pictures: classic, bright, print, plain, or hexadecimal colours for north,south,east,west
    #[arg(long, value_name = "P", value_parser = Palette::named)]
    palette: Option<Palette>,
    /// For the surface: its turn and its tilt, in radians
    #[arg(long, value_name = "TURN,TILT", allow_hyphen_values = true, value_parser = read_angles)]
    angles: Option<Angles>,
    /// For pictures: the longer side in pixels [default: 2000 for PNG and PDF, 600 for GIF]
    #[arg(long, value_name = "PIXELS", value_parser = read_size)]
    size: Option<u32>,
    /// For pictures: leave out the arctic ellipse or curve
    #[arg(long)]
    no_ellipse: bool,
    /// Outline the frozen regions in a picture, or give their distances in stats and json
    #[arg(long)]
    pub frozen: bool,
}

/// Any number, since each format has its own range.
fn read_size(text: &str) -> Result<u32, &'static str> {
    let size = field::whole_number(text, 0..=u32::MAX.into());
    size.map(|size| size as u32)
        .or(Err("must be a whole number of pixels"))
}

fn read_angles(text: &str) -> Result<Angles, String> {
    let (turn, tilt) = (text.split_once(','))
        .ok_or_else(|| format!("must be two numbers, not {}", words::quoted(text)))?;
    Ok(Angles {
        turn: field::decimal(turn, -7.0..=7.0)?,
        tilt: field::decimal(tilt, 0.0..=Angles::STEEPEST_TILT)?,
    })
}

impl FileArgs {
    fn format(&self) -> Result<Format, Failure> {
        match (self.format, self.output.extension()) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Text),
            (None, Some(extension)) => Format::for_extension(&extension).ok_or_else(|| {
                Failure::Refused(format!(
                    "no format has the extension {}: name one with --format",
                    words::quoted(&extension)
                ))
            }),
        }
    }

    /// What to write, for `count` tilings.
    pub fn export(&self, count: u64) -> Result<Export, Failure> {
        let format = self.format()?;
        let usual = Look::default();
        if count > 1 && !format.holds_many() {
            return Err(Failure::refused(
                "this format holds one tiling: with --count, use text, stats or json, or for the diamond heights or boundary",
            ));
        }
        if format.is_binary() && self.output.is_terminal() {
            return Err(Failure::refused(
                "a terminal cannot show this format: name a file with -o",
            ));
        }
        let look = Look {
            view: self.view.unwrap_or(usual.view),
            palette: self.palette.unwrap_or(usual.palette),
            ellipse: !self.no_ellipse,
            frozen: self.frozen,
            camera: Camera {
                angles: self.angles.unwrap_or(usual.camera.angles),
                ..usual.camera
            },
        };
        let size = format
            .sizes()
            .map_or(0, |(usual, _)| self.size.unwrap_or(usual));
        Ok(Export { format, look, size })
    }

    /// `has_ellipse` says whether any ellipse or curve describes the tiling, which has so many `pieces`.
    pub fn note_idle_flags(&self, export: &Export, has_ellipse: bool, pieces: u64) {
        let format = export.format;
        let view = export.look.view;
        let by_format = |is_idle: bool| is_idle.then(|| format!("with {}", format.name()));
        // A flag that is for pictures is idle in any data, and in some views.
        let by_view = |is_idle: bool| {
            let in_view = is_idle.then(|| format!("with the {} view", view.name()));
            by_format(format.is_data()).or(in_view)
        };
        let no_ellipse = (!has_ellipse).then(|| "where there is no ellipse".to_owned());
        let all_shapes =
            (!export.has_pixels(pieces)).then(|| "on a PDF that is all shapes".to_owned());
        let is_measured = matches!(format, Format::Stats | Format::Json);
        let reasons = [
            (self.view.is_some(), "--view", by_view(false)),
            (
                self.palette.is_some(),
                "--palette",
                by_view(matches!(view, View::Height | View::Fluctuations)),
            ),
            (
                self.angles.is_some(),
                "--angles",
                by_view(view != View::Surface),
            ),
            (
                self.size.is_some(),
                "--size",
                by_format(format.sizes().is_none()).or(all_shapes),
            ),
            (
                self.no_ellipse,
                "--no-ellipse",
                by_view(!view.is_flat()).or(no_ellipse),
            ),
            (
                self.frozen && !is_measured,
                "--frozen",
                by_view(!view.is_flat()),
            ),
        ];
        for (is_given, flag, reason) in reasons {
            if is_given && let Some(reason) = reason {
                streams::note(flag, reason);
            }
        }
    }
}
