//! `-o` loses nothing: not a log, a protected file, an owner or a long run.
#![cfg(all(target_os = "linux", feature = "cli"))]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::{thread, time::Duration};
use tempfile::TempDir;

const TILING: &str = "WE\nWE\n";

/// A folder that holds one file, `old`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("old"), "precious\n").unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Starts a shell here. In it, `$0` is the program, and `tile` writes [`TILING`].
    fn start(&self, script: &str) -> Child {
        let tile = r#"tile() { "$0" tile --order 1 --bias 1 --seed 1 "$@"; }"#;
        Command::new("sh")
            .args(["-c", &format!("{tile}; {script}")])
            .arg(env!("CARGO_BIN_EXE_squaredance"))
            .current_dir(&self.0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn run(&self, script: &str) -> Output {
        self.start(script).wait_with_output().unwrap()
    }

    fn assert_untouched(&self) {
        assert_eq!(self.read("old"), "precious\n");
        assert_eq!(fs::read_dir(&self.0).unwrap().count(), 1);
    }

    /// Waits until a run has written more than `bytes` to its draft, and says how much.
    fn await_draft(&self, bytes: u64) -> u64 {
        for _ in 0..3000 {
            let files = fs::read_dir(&self.0).unwrap().flatten();
            let mut sizes = files.flat_map(|file| file.metadata()).map(|it| it.len());
            if let Some(size) = sizes.find(|size| *size > bytes) {
                return size;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("no draft grew past {bytes} bytes");
    }

    /// Starts a run that would take many minutes, under one of `env`'s options for signals.
    fn start_long_run(&self, signals: &str) -> Child {
        let run = "tile --order 100 --seed 1 --count 1000000 --threads 1 --format stats -o old";
        let child = self.start(&format!(r#"exec env {signals} "$0" {run}"#));
        self.await_draft(100);
        child
    }
}

fn assert_ends(output: &Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert!(message.contains(cause), "{message}");
}

fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success());
}

#[test]
fn a_log_is_added_to() {
    for script in [
        "tile -o /dev/stdout >> old",
        "tile -o /dev/stderr 2>> old",
        "tile -o /dev/fd/3 3>> old",
        "tile -o /proc/self/fd/3 3>> old",
    ] {
        let folder = Folder::new();
        assert_ends(&folder.run(script), 0, "");
        assert_eq!(folder.read("old"), format!("precious\n{TILING}"));
    }
}

#[test]
fn standard_output_keeps_its_place_among_other_writers() {
    let folder = Folder::new();
    folder.run("{ echo before; tile -o /dev/stdout; echo after; } > old");
    assert_eq!(folder.read("old"), format!("before\n{TILING}after\n"));
    assert_eq!(folder.run("tile -o /dev/stdout").stdout, TILING.as_bytes());
}

#[test]
fn a_write_protected_file_is_left_alone() {
    let folder = Folder::new();
    let output = folder.run("chmod a-w old; tile -o old");
    assert_ends(&output, 1, "cannot write old: it is write-protected");
    folder.assert_untouched();
}

#[test]
fn a_replaced_file_keeps_its_owner_and_permissions() {
    let folder = Folder::new();
    let path = folder.path("old");
    let traits = || fs::metadata(&path).map(|it| (it.uid(), it.gid(), it.mode()));
    // Only root can give the file away. For anyone else the owner is their own throughout.
    let _ = chown(&path, Some(12_345), Some(23_456));
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    let before = traits().unwrap();
    assert_ends(&folder.run("tile -o old"), 0, "");
    assert_eq!(folder.read("old"), TILING);
    assert_eq!(traits().unwrap(), before);
}

#[test]
fn symbolic_links_stay_and_their_ends_are_written() {
    let folder = Folder::new();
    for (link, to) in [("a", "old"), ("b", "c"), ("c", "new"), ("loop", "loop")] {
        symlink(to, folder.path(link)).unwrap();
    }
    assert_ends(&folder.run("tile -o a && tile -o b"), 0, "");
    assert_eq!([folder.read("old"), folder.read("new")], [TILING; 2]);
    assert_ends(&folder.run("tile -o loop"), 1, "cannot write loop");
    for link in ["a", "b", "c", "loop"] {
        assert!(folder.path(link).is_symlink(), "{link}");
    }
}

#[test]
fn a_place_that_cannot_hold_a_file_is_named() {
    let folder = Folder::new();
    for name in ["absent/new", "old/new", ".", "absent/"] {
        let output = folder.run(&format!("tile -o {name}"));
        assert_ends(&output, 1, &format!("cannot write {name}: "));
        folder.assert_untouched();
    }
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    // A shell loop stops at Ctrl-C only if the program dies of the signal, whose number is 2.
    for (signal, code, died_of) in [
        ("INT", None, Some(2)),
        ("TERM", Some(1), None),
        ("HUP", Some(1), None),
    ] {
        let folder = Folder::new();
        let child = folder.start_long_run("--default-signal");
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), code);
        assert_eq!(output.status.signal(), died_of);
        assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted: old is as it was"));
        folder.assert_untouched();
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let child = folder.start_long_run("--ignore-signal=HUP");
    send("HUP", &child);
    folder.await_draft(folder.await_draft(100) + 50_000);
    send("TERM", &child);
    assert_ends(&child.wait_with_output().unwrap(), 1, "interrupted");
    folder.assert_untouched();
}
