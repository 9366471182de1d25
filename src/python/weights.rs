//! Weights of every kind.

use super::arguments::{self, Given};
use super::errors::refused;
use super::pickling::{self, NewArgs};
use super::task::{Length, Task};
use crate::aztec;
use numpy::{PyReadonlyArray2, PyReadonlyArray3};
use pyo3::prelude::*;

#[pyclass(frozen, eq, module = "squaredance._native")]
#[derive(PartialEq)]
pub struct Weights(pub aztec::Weights);

#[pymethods]
impl Weights {
    #[new]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        pickling::unpack(bytes).map(Self)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<NewArgs<'py>> {
        pickling::pack(py, &self.0)
    }

    #[staticmethod]
    fn dominoes(py: Python<'_>, table: PyReadonlyArray2<'_, f64>) -> PyResult<Self> {
        let table = table.as_array();
        Task::run(py, Length::Short, |_| {
            let entry = |row: usize, column: usize| table[[row, column]];
            Ok(Self(aztec::Weights::from_dominoes(table.dim(), &entry)?))
        })
    }

    /// The last axis holds the north, south, east and west weights.
    #[staticmethod]
    fn blocks(py: Python<'_>, table: PyReadonlyArray3<'_, f64>) -> PyResult<Self> {
        let table = table.as_array();
        let (rows, columns, _) = table.dim();
        Task::run(py, Length::Short, |_| {
            let weight = |i: usize, j: usize, side: aztec::Direction| table[[i, j, side as usize]];
            Ok(Self(aztec::Weights::from_fn(rows, columns, weight)?))
        })
    }

    /// It also gives the reader's notes.
    #[staticmethod]
    fn read_blocks(py: Python<'_>, text: String) -> PyResult<(Self, Vec<String>)> {
        let (weights, notes) = Task::run(py, Length::Short, |_| Ok(aztec::Weights::read(&text)?))?;
        Ok((Self(weights), notes))
    }

    #[staticmethod]
    fn two_periodic(a: &Given<'_>) -> PyResult<Self> {
        Ok(Self(aztec::Weights::two_periodic(any_number("a", a)?)?))
    }

    #[staticmethod]
    fn volume(q: &Given<'_>) -> PyResult<Self> {
        Ok(Self(aztec::Weights::volume(any_number("q", q)?)?))
    }

    #[staticmethod]
    fn random(law: String, seed: &Given<'_>) -> PyResult<Self> {
        let seed = arguments::whole("seed", seed, 0..=u64::MAX)?;
        Ok(Self(aztec::Weights::random(law.parse()?, seed)?))
    }

    fn split(&self, south_east: PyRef<'_, Self>) -> PyResult<Self> {
        Ok(Self(aztec::Weights::split(&self.0, &south_east.0)?))
    }

    /// The terminal's flags that name them, and their values.
    fn settings(&self) -> Vec<(&'static str, String)> {
        self.0.settings()
    }
}

/// The library has the words for a number that is out of range.
pub fn any_number(name: &str, given: &Given) -> PyResult<f64> {
    given.extract::<f64>().map_err(|_| {
        let given = crate::words::quoted(&given.to_string());
        refused(format!("{name} must be a number such as 0.5, not {given}"))
    })
}
