//! Rectangles, hexagons and boards.

use super::arguments::Given;
use super::errors::{damaged_pickle, refused};
use super::output::Output;
use super::pickling::{self, NewArgs};
use super::task::{Length, Task};
use super::weights::any_number;
use crate::figure::Figure;
use crate::regions::{self, Board, Shape};
use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A region with fewer tiles than this is sampled and counted in a moment.
const FEW_PIECES: u32 = 200;

#[pyclass(frozen, eq, module = "squaredance._native")]
#[derive(PartialEq)]
pub struct Region(regions::Region);

#[pymethods]
impl Region {
    /// From the key and the value that name it in a link. `q` is what a hexagon's cubes each weigh.
    #[new]
    fn new(key: String, value: String, q: &Given<'_>) -> PyResult<Self> {
        if key == "board" {
            let board = Board::from_code(&value).ok_or_else(damaged_pickle)?;
            return Ok(Self(regions::Region::Board(board)));
        }
        Ok(Self(match value.parse()? {
            Shape::Hexagon(hexagon) if !q.is_none() => {
                let q = any_number("q", q)?;
                regions::Region::Heap { hexagon, q }
            }
            shape => regions::Region::Shape(shape),
        }))
    }

    fn __getnewargs__(&self) -> (&'static str, String, Option<f64>) {
        let (key, value) = self.0.setting();
        (key, value, self.0.q())
    }

    #[staticmethod]
    fn board(cells: PyReadonlyArray2<'_, bool>) -> PyResult<Self> {
        let cells = cells.as_array();
        let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        let has = |(row, column): regions::Cell| cells[[row as usize, column as usize]];
        let board = Board::from_fn(side(cells.ncols()), side(cells.nrows()), has)?;
        Ok(Self(regions::Region::Board(board)))
    }

    /// It also gives the reader's notes.
    #[staticmethod]
    fn read_board(
        py: Python<'_>,
        text: String,
        cell: Option<char>,
    ) -> PyResult<(Self, Vec<String>)> {
        let read = |_: &Task| Board::read(&text, cell).map_err(refused);
        let (board, notes) = Task::run(py, Length::Short, read)?;
        Ok((Self(regions::Region::Board(board)), notes))
    }

    fn __str__(&self) -> String {
        match &self.0 {
            regions::Region::Board(board) => board.to_string(),
            shape => shape.setting().1,
        }
    }

    /// As little-endian bytes.
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let count = Task::run(py, self.length(), |task| {
            Ok(self.0.count(&mut |_| task.checkpoint())?)
        })?;
        Ok(PyBytes::new(py, &count.to_bytes_le()))
    }

    fn log_total_weight(&self, py: Python<'_>) -> PyResult<f64> {
        let regions::Region::Heap { hexagon, q } = self.0 else {
            return Err(refused("q must be a number such as 0.5"));
        };
        Task::run(py, Length::Short, |_| Ok(hexagon.log_total_weight(q)?))
    }

    fn sample(&self, py: Python<'_>, seed: u64) -> PyResult<Sample> {
        Task::run(py, self.length(), |task| {
            let report = &mut |_| task.checkpoint();
            Ok(Sample(self.0.sample_on(task.processor, seed, report)?))
        })
    }

    /// Writes the sample that `seed` gave.
    fn write<'py>(
        &self,
        seed: u64,
        sample: PyRef<'py, Sample>,
        output: Output<'py>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let figure = Figure::of_region(self.0.clone(), seed, sample.0.clone());
        output.write(figure, self.0.pieces().into())
    }
}

impl Region {
    fn length(&self) -> Length {
        Length::short_if(self.0.pieces() < FEW_PIECES)
    }
}

#[pyclass(frozen, eq, module = "squaredance._native")]
#[derive(PartialEq)]
pub struct Sample(regions::Sample);

#[pymethods]
impl Sample {
    #[new]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        pickling::unpack(bytes).map(Self)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<NewArgs<'py>> {
        pickling::pack(py, &self.0)
    }

    /// The height of each stack of cubes, row after row. Dominoes have none.
    fn stacks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let heights = match &self.0 {
            regions::Sample::Cubes(it) => it.rows().flatten().map(|&it| i64::from(it)).collect(),
            regions::Sample::Dominoes(_) => Vec::new(),
        };
        PyArray1::from_vec(py, heights)
    }
}
