use super::{assert_ends, command};
use std::io::Read;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--order 0", "from 1 to 50,000"),
        ("--order 50001", "from 1 to 50,000"),
        ("--order 5 --bias -0.1", "from 0 to 1"),
        ("--order 5 --bias NaN", "from 0 to 1"),
        ("--order 5 --seed 18446744073709551616", "whole number"),
        ("--order 5 --two-periodic 0", "from 1e-12 to 1e12"),
        (
            "--order 5 --weights no-such-file",
            "cannot read no-such-file",
        ),
        ("--order 5 --count 2 --format png", "holds one tiling"),
        ("--order 401 --format svg", "Order 400 or less works"),
        ("--order 5 --format png --size 99999", "16 to 16,000 pixels"),
        ("--order 5 --target 4", "at least the order, 5, not 4"),
        ("--order 5 --turns 3:99:99", "below the order"),
        ("--order 5 --palette red", "four colours"),
        ("--order 5 --format svg --view height", "PNG works"),
        (
            "--order 4001 --format png --view chances",
            "up to order 4,000",
        ),
        ("--order 5 -o picture.bmp", "“bmp”"),
    ] {
        let output = command(arguments).output().unwrap();
        assert_ends(&output, 2, cause);
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "png", "gif"] {
        let mut running = command(&format!("--order 600 --seed 1 --format {format}"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        running
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = running.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    assert_ends(
        &command("--order 50 --seed 1")
            .stdout(full)
            .output()
            .unwrap(),
        1,
        "No space left",
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_interrupted_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let assert_untouched = || {
        assert_eq!(
            (fs::read_to_string(&path).unwrap().as_str(), files()),
            ("precious", 1)
        )
    };
    fs::write(&path, "precious").unwrap();

    let limited = r#"trap "" XFSZ; ulimit -f 8; exec "$0" tile --order 200 --seed 1 -o "$1""#;
    let output = Command::new("sh")
        .args(["-c", limited, env!("CARGO_BIN_EXE_squaredance")])
        .arg(&path)
        .output()
        .unwrap();
    assert_ends(&output, 1, "cannot write");
    assert_untouched();

    let running = command("--order 200 --seed 1 --count 2000 -o")
        .arg(&path)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let has_begun = || {
        fs::read_dir(folder.path())
            .unwrap()
            .any(|file| file.unwrap().metadata().unwrap().len() > 100)
    };
    (0..3000)
        .take_while(|_| !has_begun())
        .for_each(|_| thread::sleep(Duration::from_millis(10)));
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", running.id())])
        .status()
        .unwrap();
    let output = running.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted"));
    assert_untouched();
}
