//! Tilings and scenes as files, for the page and the terminal alike.

mod data;
mod film;
pub mod findings;
mod format;
mod name;
mod pdf;
mod png;
mod regions;
mod square;
mod svg;
mod tikz;
mod vector;

#[cfg(test)]
mod tests;

pub use format::{Format, Refusal, SMALLEST_SIZE};
pub use square::{LARGEST_NUMBERED, SquarePicture};

use crate::aztec::{Chances, Plan, Tiling};
use crate::picture::{Camera, Diamond, Look, Palette, Scene, View, Viewport};
use format::LARGEST_IN_SHAPES;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};
use vector::Drawing;

/// What to write. Pictures show the whole scene, whatever the zoom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub format: Format,
    pub look: Look,
    /// The longer side in pixels, if the format has pixels.
    pub size: u32,
}

/// Is told the share of the work that is done.
pub type Report<'a> = &'a mut dyn FnMut(f64);

impl Export {
    /// Refuses, before any work, a file of a diamond that would be too large to use.
    pub fn check_dance(&self, order: u32) -> Result<(), Refusal> {
        let format = self.format;
        match format.largest_order() {
            _ if order == 0 => Err(Refusal::NothingToSave),
            Some(largest) if order > largest => Err(Refusal::Order {
                format,
                order,
                largest,
            }),
            _ if self.needs_chances() && order > Chances::MAX_ORDER => Err(Refusal::Chances {
                view: self.look.view,
                order,
                largest: Chances::MAX_ORDER,
            }),
            _ => self.check_look(),
        }
    }

    /// The same, for a scene of so many dominoes or lozenges.
    pub fn check_scene(&self, pieces: u64) -> Result<(), Refusal> {
        let format = self.format;
        match format
            .largest_order()
            .map(|order| u64::from(order * (order + 1)))
        {
            Some(most) if pieces > most => Err(Refusal::Pieces {
                format,
                pieces,
                most,
            }),
            _ => self.check_look(),
        }
    }

    /// Whether the file is a picture that is made from the exact chances.
    pub fn needs_chances(&self) -> bool {
        !self.format.is_data() && self.look.view.needs_chances()
    }

    /// Whether the file holds pixels, for a scene of so many dominoes or lozenges.
    pub fn has_pixels(&self, pieces: u64) -> bool {
        let most = u64::from(LARGEST_IN_SHAPES * (LARGEST_IN_SHAPES + 1));
        match self.format {
            Format::Pdf => pieces > most || !self.look.view.has_shapes(),
            format => format.sizes().is_some(),
        }
    }

    fn check_look(&self) -> Result<(), Refusal> {
        let format = self.format;
        let size = self.size;
        let view = self.look.view;
        match format.sizes() {
            Some((_, largest)) if !(SMALLEST_SIZE..=largest).contains(&size) => {
                Err(Refusal::Size {
                    format,
                    size,
                    largest,
                })
            }
            _ if format.is_vector() && !view.has_shapes() => Err(Refusal::View { format, view }),
            _ => Ok(()),
        }
    }

    /// Writes a still picture of any scene. It carries `about`, which says how to make it again.
    pub fn scene(
        &self,
        scene: &dyn Scene,
        about: &str,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let about = self.with_look(about);
        let drawing = Drawing::new(scene, &self.look, &about);
        match self.format {
            Format::Png => self.png(scene, &about, out, report),
            Format::Svg => svg::write(&drawing, out),
            Format::Tikz => tikz::write(&drawing, out),
            Format::Pdf if self.has_pixels(scene.pieces()) => {
                let drawing = drawing.over_pixels(self.viewport(scene));
                pdf::write(&drawing, Some(pdf::Image::of(&drawing, report)?), out)
            }
            Format::Pdf => pdf::write(&drawing, None, out),
            other => Err(io::Error::other(format!(
                "{} is not a still picture",
                other.name()
            ))),
        }
    }

    /// Dances a plan, and writes the whole file.
    pub fn dance(&self, plan: &Plan, out: &mut dyn Write, report: Report) -> io::Result<()> {
        if self.format.is_film() {
            return self.film(plan, out, report);
        }
        let tiling = plan
            .sample(&mut |share| report(share / 2.0))
            .map_err(io::Error::other)?;
        self.header(plan, 1, out)?;
        self.tiling(plan, &tiling, out, &mut |share| report(0.5 + share / 2.0))
    }

    /// Writes what comes once in a file, before its `count` tilings.
    pub fn header(&self, first: &Plan, count: u64, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Csv => writeln!(out, "row,column,direction"),
            Format::Heights => data::heights_header(first.order, count, out),
            Format::Boundary => data::boundary_header(first, out),
            _ => Ok(()),
        }
    }

    /// Writes the tiling that `plan` gave, in any format but a film.
    pub fn tiling(
        &self,
        plan: &Plan,
        tiling: &Tiling,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        match self.format {
            Format::Text => write!(out, "{tiling}"),
            Format::Stats => data::stats(plan, tiling, self.look.frozen, out),
            Format::Json => data::json(plan, tiling, self.look.frozen, out),
            Format::Csv => data::csv(tiling, out),
            Format::Heights => data::heights(tiling, out),
            Format::Boundary => data::boundary(plan, tiling, out),
            _ => {
                let early = if self.needs_chances() { 0.8 } else { 0.0 };
                let diamond = self.diamond(plan, tiling, &mut |share| report(early * share))?;
                let report = &mut |share| report(early + (1.0 - early) * share);
                self.scene(&diamond, &plan.describe(), out, report)
            }
        }
    }

    /// The scene of a tiling on the way to the plan's target, with all that the view needs.
    fn diamond<T: AsRef<Tiling>>(
        &self,
        plan: &Plan,
        tiling: T,
        report: Report,
    ) -> io::Result<Diamond<T>> {
        let mut diamond = Diamond::toward(&plan.recipe, plan.target, tiling);
        if self.needs_chances() {
            let mut calculation = diamond.plan().begin_chances().map_err(io::Error::other)?;
            while !calculation.is_done() {
                report(calculation.advance(1 << 24));
            }
            diamond.set_chances(calculation.finish().map_err(io::Error::other)?.into());
        }
        Ok(diamond)
    }

    /// How a picture's look differs from the usual one, as the terminal's flags and their values.
    fn look_settings(&self) -> Vec<(&'static str, String)> {
        let Look {
            view,
            palette,
            ellipse,
            frozen,
            camera,
        } = self.look;
        let is_turned = view == View::Surface && camera.angles != Camera::default().angles;
        let settings = [
            (view != View::Colours, "view", view.name().to_owned()),
            (
                palette != Palette::default(),
                "palette",
                palette.to_string(),
            ),
            (
                is_turned,
                "angles",
                format!("{},{}", camera.angles.turn, camera.angles.tilt),
            ),
            (!ellipse, "no-ellipse", String::new()),
            (frozen, "frozen", String::new()),
        ];
        let differing = settings.into_iter().filter(|setting| setting.0);
        differing.map(|(_, key, value)| (key, value)).collect()
    }

    fn with_look(&self, about: &str) -> String {
        let add = |text, (key, value)| format!("{text}, {key} {value}").trim_end().to_owned();
        self.look_settings().into_iter().fold(about.to_owned(), add)
    }

    /// The whole of a scene, in pixels.
    fn viewport(&self, scene: &dyn Scene) -> Viewport {
        let bounds = scene.bounds();
        let pen = (self.size as f32 / 750.0).max(0.8);
        Viewport::new(bounds.size(self.size), pen, Camera::default(), bounds).for_a_file()
    }
}
