//! Writing to a named file, so that a failure never spoils an old one.

use super::{Error, Format};
use crate::words::quoted;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// A file with no extension is text.
pub fn format_of(path: &Path) -> Result<Format, Error> {
    let Some(extension) = path.extension().map(|it| it.to_string_lossy()) else {
        return Ok(Format::Text);
    };
    let unknown = || format!("no format has the extension {}", quoted(&extension));
    Format::for_extension(&extension).ok_or_else(|| Error::Refused(unknown()))
}

/// Runs `write` into a draft beside `path`, which takes its name only when it is whole.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let fill = |file: File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        Ok::<_, Error>(out.flush()?)
    };
    // Following links keeps them, and opening the old file respects its permissions.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = match File::options().append(true).open(&target) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Ok(stream) if !stream.metadata()?.is_file() => return fill(stream),
        old => Some(old?.metadata()?),
    };
    let (draft, file) = Draft::beside(&target)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    fill(file)?;
    Ok(draft.rename(&target)?)
}

/// An unfinished file, which is deleted unless it has been renamed.
struct Draft {
    path: PathBuf,
    is_renamed: bool,
}

impl Draft {
    fn beside(target: &Path) -> io::Result<(Self, File)> {
        let mut number = 0_u64;
        loop {
            let path = target.with_file_name(format!(".squaredance-{number}"));
            match File::create_new(&path) {
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(cause) => return Err(cause),
                Ok(file) => {
                    let is_renamed = false;
                    return Ok((Self { path, is_renamed }, file));
                }
            }
        }
    }

    fn rename(mut self, target: &Path) -> io::Result<()> {
        fs::rename(&self.path, target)?;
        self.is_renamed = true;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_renamed {
            // The failure that left it unfinished is the one to report.
            let _ = fs::remove_file(&self.path);
        }
    }
}
