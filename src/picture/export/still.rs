//! A still picture, as PNG.

use super::{Export, Report};
use crate::aztec::{Recipe, Tiling};
use crate::picture::Painter;
use std::io::{self, Write};

/// It is painted and compressed this many rows at a time, so that its size costs no memory.
const BAND_ROWS: u32 = 256;

impl Export {
    pub(super) fn png(
        &self,
        recipe: &Recipe,
        tiling: &Tiling,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let mut witness = Witness { out, error: None };
        let outcome = self.encode(recipe, tiling, &mut witness, report);
        witness.error.map_or(outcome, Err)
    }

    fn encode(
        &self,
        recipe: &Recipe,
        tiling: &Tiling,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.size, self.size);
        encoder.set_color(png::ColorType::Rgb);
        encoder.add_text_chunk("Description".into(), recipe.describe(tiling.order()))?;
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let (viewport, mut painter) = (self.viewport(tiling.order().into()), Painter::default());
        for top in (0..self.size).step_by(BAND_ROWS as usize) {
            let band = self.picture(
                &mut painter,
                recipe,
                tiling,
                &viewport.band(top, BAND_ROWS.min(self.size - top)),
            );
            stream.write_all(
                &band
                    .pixels
                    .iter()
                    .flat_map(|pixel| &pixel[..3])
                    .copied()
                    .collect::<Vec<u8>>(),
            )?;
            report(f64::from(top) / f64::from(self.size));
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// Keeps the first error in writing. The encoder turns errors into text, which would make a closed
/// pipe look like a fault.
struct Witness<'a> {
    out: &'a mut dyn Write,
    error: Option<io::Error>,
}

impl Write for Witness<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write_all(bytes).map(|()| bytes.len());
        written.map_err(|error| self.error.get_or_insert(error).kind().into())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out
            .flush()
            .map_err(|error| self.error.get_or_insert(error).kind().into())
    }
}
