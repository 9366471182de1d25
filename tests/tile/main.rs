//! `squaredance tile`, run as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

mod curve;
mod failures;
mod flags;
mod formats;
mod paper;
mod weights;

use std::process::{Command, Output};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_squaredance"));
    command.arg("tile").args(arguments.split(' '));
    command
}

fn printed(arguments: &str) -> String {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_ends(output: &Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert!(message.contains(cause), "{message}");
}
