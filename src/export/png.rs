//! A still picture, as PNG.

use super::{Export, Report};
use crate::picture::{Scene, Size, palette::WHITE};
use std::io::{self, Write};

/// It is painted and compressed this many rows at a time, so that its size costs no memory.
pub(super) const BAND_ROWS: u32 = 256;

impl Export {
    pub(super) fn png(
        &self,
        scene: &dyn Scene,
        about: &str,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let mut witness = Witness { out, error: None };
        let outcome = self.encode(scene, about, &mut witness, report);
        witness.error.map_or(outcome, Err)
    }

    fn encode(
        &self,
        scene: &dyn Scene,
        about: &str,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let viewport = self.viewport(scene);
        let Size { width, height } = viewport.size;
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.add_text_chunk("Description".into(), about.into())?;
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        for top in (0..height).step_by(BAND_ROWS as usize) {
            let mut band =
                scene.picture(&self.look, &viewport.band(top, BAND_ROWS.min(height - top)));
            // A still is likely to go on a white page.
            band.flatten(WHITE);
            let colours = band
                .pixels
                .iter()
                .map(|&[red, green, blue, _]| [red, green, blue]);
            stream.write_all(colours.collect::<Vec<_>>().as_flattened())?;
            report(f64::from(top) / f64::from(height));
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
