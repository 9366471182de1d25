//! Pictures and files.

use super::arguments::{self, Given};
use super::errors::{about, refused};
use super::task::{Length, Task};
use crate::figure::{self, Figure, Format, Palette, View, file};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The data of a figure with fewer tiles or cells than this is written in a moment.
const FEW_PIECES: u64 = 100_000;

/// The fields of `Output` in `_output.py`.
#[derive(FromPyObject)]
pub struct Output<'py> {
    path: Option<PathBuf>,
    format: Option<String>,
    view: String,
    palette: String,
    size: Given<'py>,
    curve: bool,
    frozen: bool,
    angles: Option<[f64; 2]>,
    line: bool,
}

impl<'py> Output<'py> {
    /// Writes to the path. If there is none, it gives the file's bytes.
    pub fn write(&self, figure: Figure<'_>, pieces: u64) -> PyResult<Bound<'py, PyBytes>> {
        let py = self.size.py();
        let path = self.path.as_deref();
        let format = match (&self.format, path) {
            (Some(name), _) => Format::named(name).map_err(about("format"))?,
            (None, Some(path)) => file::format_of(path).map_err(refused)?,
            (None, None) => Format::Text,
        };
        let figure = self.styled(figure)?;
        let length = Length::short_if(format.is_data() && pieces < FEW_PIECES);
        let bytes = Task::run(py, length, |task| {
            let write = |out: &mut dyn Write| {
                let out = &mut Interruptible { out, task };
                figure.write_reporting(format, out, &mut |_| task.checkpoint())
            };
            let mut bytes = Vec::new();
            let written = match path {
                Some(path) => file::replace(path, write),
                None => write(&mut bytes),
            };
            written.map_err(|error| exception(error, path))?;
            Ok(bytes)
        })?;
        Ok(PyBytes::new(py, &bytes))
    }

    fn styled<'a>(&self, figure: Figure<'a>) -> PyResult<Figure<'a>> {
        let mut figure = figure
            .with_view(View::named(&self.view).map_err(about("view"))?)
            .with_palette(Palette::named(&self.palette).map_err(about("palette"))?)
            .with_curve(self.curve)
            .with_frozen(self.frozen)
            .with_magic_line(self.line);
        if let Some([turn, tilt]) = self.angles {
            figure = figure.with_angles(turn, tilt);
        }
        if !self.size.is_none() {
            // Each format has its own range, and its own words for it.
            let size = arguments::whole("size", &self.size, 0..=u32::MAX.into())
                .map_err(|_| refused("the size must be a whole number of pixels"))?;
            figure = figure.with_size(size as u32);
        }
        Ok(figure)
    }
}

fn exception(error: figure::Error, path: Option<&Path>) -> PyErr {
    match (error, path) {
        (figure::Error::Refused(reason), _) => refused(reason),
        // From the error's number, Python picks a subclass such as `FileNotFoundError`.
        (figure::Error::Io(cause), Some(path)) if cfg!(unix) && cause.raw_os_error().is_some() => {
            let path = path.display().to_string();
            PyOSError::new_err((cause.raw_os_error(), cause.kind().to_string(), path))
        }
        (figure::Error::Io(cause), _) => cause.into(),
    }
}

/// Data reports no progress as it is written, so each write is a checkpoint.
struct Interruptible<'a> {
    out: &'a mut dyn Write,
    task: &'a Task,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // An encoder writes its ending when it is dropped, and a second unwinding would abort.
        if !std::thread::panicking() {
            self.task.checkpoint();
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
