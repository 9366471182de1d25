//! Input, and the messages and progress that go to standard error.

use super::Failure;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Read, Write};
use std::{fmt::Display, fs::File, path::Path};

/// Prints a message. Unlike `eprintln!`, it does not panic when standard error is closed.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Says that a flag was given for nothing, as in `note("--size", "with text")`. It is no failure.
pub fn note(flag: &str, circumstance: impl Display) {
    say(format_args!("note: {flag} has no effect {circumstance}"));
}

/// Reads a file, or standard input for none or `-`. Refuses more than `limit` bytes.
pub fn read_input(path: Option<&Path>, limit: usize) -> Result<Vec<u8>, Failure> {
    let path = path.filter(|path| *path != Path::new("-"));
    let name = path.map_or("standard input".into(), Path::to_string_lossy);
    let unreadable = |cause| Failure::Refused(format!("cannot read {name}: {cause}"));
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() > limit {
        let megabytes = limit >> 20;
        return Err(Failure::Refused(format!(
            "{name} is over the limit of {megabytes} MB"
        )));
    }
    Ok(bytes)
}

/// A bar for `total` units of work. It shows only on a terminal, and clears itself.
pub fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// A bar that is told the share of the work that is done. It goes when it is dropped.
pub fn progress_in_shares() -> impl FnMut(f64) {
    let bar = progress_bar(1000);
    move |done| bar.set_position((done * 1000.0) as u64)
}

/// Reads a file of text, in whichever encoding it was saved.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Failure> {
    crate::text::decode(&read_input(Some(path), limit)?).map_err(Failure::refused)
}
