//! The library's errors as Python's exceptions.

use crate::{aztec, regions};
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use std::fmt::Display;

pub fn refused(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// For a parser whose error is a clause that follows the name of what it reads.
pub fn about(name: &str) -> impl Fn(String) -> PyErr {
    move |clause| refused(format_args!("the {name} {clause}"))
}

pub fn damaged_pickle() -> PyErr {
    refused("the pickle is damaged, or is from another version of squaredance")
}

impl From<aztec::Error> for PyErr {
    fn from(error: aztec::Error) -> Self {
        match error {
            aztec::Error::Memory(_) => PyMemoryError::new_err(error.to_string()),
            _ => refused(error),
        }
    }
}

impl From<regions::Error> for PyErr {
    fn from(error: regions::Error) -> Self {
        match error {
            regions::Error::Memory { .. } => PyMemoryError::new_err(error.to_string()),
            _ => refused(error),
        }
    }
}
