//! Writing to a file so that a failure or an interrupt never spoils an old one.

use super::Failure;
use super::streams::say;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Runs `write` into a temporary file beside `path`, which replaces `path` only when it is whole.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let failed =
        |cause: io::Error| Failure::Failed(format!("cannot write {}: {cause}", path.display()));
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        out.flush().map_err(failed)
    };
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, only written to.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path).map_err(failed)?);
    }
    // A symbolic link stays, and its target is replaced.
    let target = fs::canonicalize(path)
        .or_else(|_| {
            std::path::absolute(
                fs::read_link(path).map_or(path.into(), |to| path.with_file_name("").join(to)),
            )
        })
        .map_err(failed)?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new()
        .prefix(".squaredance-")
        .make_in(folder, |path| File::create_new(path))
        .map_err(failed)?;
    remove_on_interrupt(draft.path(), path);
    fill(draft.as_file())?;
    if let Some(old) = old {
        draft
            .as_file()
            .set_permissions(old.permissions())
            .map_err(failed)?;
    }
    draft.as_file().sync_all().map_err(failed)?;
    draft
        .persist(&target)
        .map(drop)
        .map_err(|refusal| failed(refusal.error))
}

fn remove_on_interrupt(draft: &Path, path: &Path) {
    let (draft, path) = (draft.to_owned(), path.to_owned());
    // Without a handler the old file is still safe, and only the draft is left behind.
    let _ = ctrlc::set_handler(move || {
        let _ = fs::remove_file(&draft);
        say(format_args!("interrupted: {} is as it was", path.display()));
        std::process::exit(1);
    });
}
