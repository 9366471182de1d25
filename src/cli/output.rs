//! The `-o` flag. It writes a file so that a failure or an interrupt never spoils an old one.

use super::Failure;
use super::streams::say;
use std::borrow::Cow;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use tempfile::TempPath;

/// The unfinished file, and the name that it is meant for. A signal's handler takes and deletes it.
static DRAFT: Mutex<Option<(TempPath, PathBuf)>> = Mutex::new(None);

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to FILE, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        (self.output.as_deref()).filter(|path| path.as_os_str() != "-")
    }

    pub fn extension(&self) -> Option<Cow<'_, str>> {
        Some(self.path()?.extension()?.to_string_lossy())
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// Runs `write` into the named file, or else into `out`.
    pub fn write(
        &self,
        out: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match self.path() {
            Some(path) => replace_file(path, write),
            None => write(out),
        }
    }
}

/// Runs `write` into a temporary file beside `path`, which replaces `path` only when it is whole.
/// A stream, such as `/dev/stdout` or a pipe, is written to as it stands.
fn replace_file(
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
    let target = match Destination::of(path).map_err(failed)? {
        Destination::Stream(stream) => return fill(&stream),
        Destination::File(target) => target,
    };
    let begun = begin_draft(&target, path).map_err(failed);
    let filled = begun.and_then(|file| fill(&file).and_then(|()| file.sync_all().map_err(failed)));
    // The lock keeps a signal from reporting an interruption once the old file has gone.
    let mut slot = draft();
    match slot.take() {
        Some((whole, _)) if filled.is_ok() => whole.persist(&target).map_err(|it| failed(it.error)),
        _ => filled,
    }
}

enum Destination {
    /// What can only be added to.
    Stream(File),
    /// A file to make or replace. No symbolic link is left in its path, so that links stay.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            old => Some(old?),
        };
        if let Some(stream) = old.as_ref().and_then(system::standard_stream) {
            return Ok(Self::Stream(stream));
        }
        let open = || File::options().append(true).open(path);
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return open().map(Self::Stream);
        }
        // The system has just followed these links to their end, so they hold no loop.
        let mut target = std::path::absolute(path)?;
        loop {
            let folder = fs::canonicalize(target.parent().unwrap_or(&target))?;
            // `-o /dev/fd/3 3>> log` names a file that the shell has opened to add to.
            if fs::canonicalize("/dev/fd").is_ok_and(|descriptors| descriptors == folder) {
                return open().map(Self::Stream);
            }
            match fs::read_link(&target) {
                Ok(next) => target = folder.join(next),
                Err(_) => break,
            }
        }
        // Renaming asks only the folder's permission, and root may open any file.
        if let Some(old) = old {
            if old.permissions().readonly() {
                return Err(io::Error::other("it is write-protected"));
            }
            open()?;
        }
        Ok(Self::File(target))
    }
}

fn draft() -> MutexGuard<'static, Option<(TempPath, PathBuf)>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes an empty file beside `target`, with the owner and permissions that `target` has.
fn begin_draft(target: &Path, name: &Path) -> io::Result<File> {
    static WATCHING: Once = Once::new();
    let mut watching = Ok(());
    WATCHING.call_once(|| watching = system::on_stop(abandon_draft));
    watching?;

    let mut slot = draft();
    let (file, path) = tempfile::Builder::new()
        .prefix(".squaredance-")
        .make_in(target.parent().unwrap_or(target), |it| File::create_new(it))?
        .into_parts();
    *slot = Some((path, name.into()));
    if let Ok(old) = fs::metadata(target) {
        if let Err(cause) = system::copy_owner(&old, &file) {
            let name = name.display();
            say(format_args!("note: {name} cannot keep its owner: {cause}"));
        }
        file.set_permissions(old.permissions())?;
    }
    Ok(file)
}

/// `end` must end the process. It runs under the lock, so that the run cannot carry on meanwhile.
fn abandon_draft(end: &dyn Fn()) {
    let mut slot = draft();
    match slot.take() {
        Some((unfinished, name)) => {
            drop(unfinished);
            say(format_args!("interrupted: {} is as it was", name.display()));
        }
        None => say("interrupted"),
    }
    end();
}

#[cfg(unix)]
mod system {
    use super::{File, Metadata, fs, io};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};

    /// Standard output or error, if it leads to this file. Opening it again would lose its place.
    pub fn standard_stream(file: &Metadata) -> Option<File> {
        let identity = |file: &Metadata| (file.dev(), file.ino());
        [io::stdout().as_fd(), io::stderr().as_fd()]
            .into_iter()
            .filter_map(|stream| stream.try_clone_to_owned().ok().map(File::from))
            .find(|stream| (stream.metadata()).is_ok_and(|it| identity(&it) == identity(file)))
    }

    pub fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
        // Anyone in the group may keep the group. Only root may give a file away.
        fchown(new, None, Some(old.gid()))?;
        fchown(new, Some(old.uid()), None)
    }

    pub fn on_stop(handler: fn(&dyn Fn())) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
        if !ignores_hangups() {
            signals.add_signal(SIGHUP)?;
        }
        let watch = move || {
            signals
                .forever()
                .for_each(|signal| handler(&|| end(signal)))
        };
        std::thread::Builder::new().spawn(watch).map(drop)
    }

    /// A shell stops a loop at Ctrl-C only if the command has died of that signal.
    fn end(signal: i32) {
        if signal == SIGINT {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        std::process::exit(1);
    }

    /// Whether `nohup` or the like has asked for the run to outlive its terminal.
    fn ignores_hangups() -> bool {
        let Ok(status) = fs::read_to_string("/proc/self/status") else {
            // Where the system does not tell, `nohup` shows by taking the terminal away.
            return !io::IsTerminal::is_terminal(&io::stderr());
        };
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
            .is_some_and(|ignored| ignored >> (SIGHUP - 1) & 1 == 1)
    }
}

#[cfg(not(unix))]
mod system {
    use super::{File, Metadata, io};

    pub fn standard_stream(_: &Metadata) -> Option<File> {
        None
    }

    pub fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
        Ok(())
    }

    pub fn on_stop(handler: fn(&dyn Fn())) -> io::Result<()> {
        ctrlc::set_handler(move || handler(&|| std::process::exit(1))).map_err(io::Error::other)
    }
}
