//! How a command ends when it does not finish.

use super::streams::say;
use std::{fmt::Display, io, process::ExitCode};

#[derive(Debug)]
pub enum Failure {
    /// The input cannot be used: exit status 2.
    Refused(String),
    /// Anything else: exit status 1.
    Failed(String),
    /// The reader has all that it wants, which is no fault.
    PipeClosed,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Refused(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        say(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

/// For errors in writing results. Errors in reading name their file where they arise.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Failed(format!("cannot write the output: {cause}")),
        }
    }
}
