//! A figure, handed to the writer of its format.

use super::{Error, Figure, Format, Subject};
use crate::aztec::{self, Plan, Recipe, Tiling};
use crate::export::{Export, Report, SquarePicture};
use crate::magic::Notation;
use crate::picture::{Angles, Look};
use std::io::{self, Write};

impl Figure<'_> {
    /// Writes the whole file, and tells `report` the share of the work that is done.
    pub(crate) fn write_reporting(
        &self,
        format: Format,
        out: &mut dyn Write,
        report: Report,
    ) -> Result<(), Error> {
        let export = self.export(format)?;
        match &self.subject {
            Subject::Diamond(recipe, tiling) => diamond(export, recipe, tiling, out, report),
            Subject::Region {
                region,
                seed,
                sample,
            } => {
                export.check_region(region).map_err(Error::Refused)?;
                Ok(export.region(region, *seed, sample.clone(), out, report)?)
            }
            Subject::Square(picture) => square(export, picture, out, report),
        }
    }

    pub(super) fn export(&self, format: Format) -> Result<Export, Error> {
        let usual = match &self.subject {
            Subject::Square(picture) => Export::of_square(format, picture.square.order()).size,
            _ => format.sizes().map_or(0, |(usual, _)| usual),
        };
        Ok(Export {
            format,
            look: self.checked_look()?,
            size: self.size.filter(|_| usual > 0).unwrap_or(usual),
        })
    }

    /// The look, less the settings that do not bear on the subject.
    pub(super) fn checked_look(&self) -> Result<Look, Error> {
        let Angles { turn, tilt } = self.look.camera.angles;
        if !turn.is_finite() || !(0.0..=Angles::STEEPEST_TILT).contains(&tilt) {
            return Err(Error::Refused(format!(
                "the turn must be finite, and the tilt from 0 to {}, not {turn} and {tilt}",
                Angles::STEEPEST_TILT
            )));
        }
        Ok(match &self.subject {
            Subject::Diamond(..) => self.look,
            // The ellipse describes a hexagon only while its tilings are equally likely.
            Subject::Region { region, .. } => Look {
                ellipse: self.look.ellipse && region.q().is_none_or(|q| q == 1.0),
                frozen: false,
                ..self.look
            },
            Subject::Square(_) => Look::default(),
        })
    }
}

fn diamond(
    export: Export,
    recipe: &Recipe,
    tiling: &Tiling,
    out: &mut dyn Write,
    report: Report,
) -> Result<(), Error> {
    let order = tiling.order();
    export.check_dance(order).map_err(Error::refused)?;
    let plan = Plan {
        recipe: recipe.clone(),
        order,
        target: order,
    };
    let written = if export.format.is_film() {
        export.dance(&plan, out, report)
    } else {
        export.header(&plan, 1, out)?;
        export.tiling(&plan, tiling, out, report)
    };
    // A film samples as it writes, so a refusal of its weights comes as an error in writing.
    written.map_err(|error: io::Error| match error.downcast::<aztec::Error>() {
        Ok(refusal) => Error::refused(refusal),
        Err(error) => error.into(),
    })
}

fn square(
    export: Export,
    picture: &SquarePicture,
    out: &mut dyn Write,
    report: Report,
) -> Result<(), Error> {
    let notation = match export.format {
        Format::Text => Notation::Text,
        Format::Csv => Notation::Csv,
        Format::Tikz => Notation::Latex,
        Format::Png | Format::Svg | Format::Pdf => {
            let order = picture.square.order();
            (export.check_square(order, picture.has_line)).map_err(Error::Refused)?;
            export.check_scene(0).map_err(Error::refused)?;
            return Ok(export.scene(
                picture,
                &format!("A square of order {order}"),
                out,
                report,
            )?);
        }
        other => {
            return Err(Error::Refused(format!(
                "a square can be text, csv, tex, png, svg or pdf, not {}",
                other.name()
            )));
        }
    };
    Ok(out.write_all(picture.square.written(notation).as_bytes())?)
}
