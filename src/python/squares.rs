//! Magic and bimagic squares, and the verdict on any square. Cells come and go row after row.

use super::arguments::{self, Given};
use super::errors::{about, refused};
use super::output::Output;
use super::task::{Length, Task};
use crate::figure::Figure;
use crate::magic::construct::{self, Cell, Method};
use crate::magic::read::read_exact;
use crate::magic::verdict::Verdict;
use crate::magic::{Square, WrittenGrid};
use crate::text::field;
use crate::words::grouped;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A square of a lower order is built in a moment.
const SMALL_ORDER: usize = 300;

#[pyfunction]
pub fn magic<'py>(
    order: &Given<'py>,
    method: Option<String>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let py = order.py();
    let order = arguments::checked_order(order, construct::MAX_ORDER as u32)? as usize;
    let construction = match method {
        Some(name) => {
            let method = Method::named(&name).map_err(about("method"))?;
            construct::Construction::new(method, order)
        }
        None => construct::Construction::of_order(order),
    };
    let construction = construction.map_err(refused)?;
    let cells = Task::run(py, Length::short_if(order < SMALL_ORDER), |task| {
        let mut cells = Vec::with_capacity(order * order);
        for row in 0..order {
            task.checkpoint();
            let number = |column| construction.number_at(Cell { row, column }) as i64;
            cells.extend((0..order).map(number));
        }
        Ok(cells)
    })?;
    Ok(PyArray1::from_vec(py, cells))
}

#[pyfunction]
pub fn bimagic<'py>(
    order: &Given<'py>,
    seed: u64,
    trimagic: bool,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let py = order.py();
    let order = arguments::checked_order(order, u32::MAX)
        .map_err(|_| refused("the order must be a whole number from 8 to 128"))?;
    let construction = match trimagic {
        true => crate::bimagic::Construction::trimagic(order as usize),
        false => crate::bimagic::Construction::of(order as usize),
    };
    let construction = construction.map_err(refused)?;
    let made = Task::run(py, Length::Long, |task| {
        let made = construction.make(seed, &mut |_| task.checkpoint());
        made.map_err(|cause| PyRuntimeError::new_err(cause.to_string()))
    })?;
    Ok(PyArray1::from_slice(py, made.square.cells()))
}

#[derive(FromPyObject)]
pub enum Entries<'py> {
    Pasted(String),
    Whole(PyReadonlyArray1<'py, i64>),
    /// Each entry as it would be typed, which keeps fractions and decimals exact.
    Typed(Vec<String>),
}

/// The verdict as JSON, with the fields of `Verdict` in `_squares.py`, and the reader's notes.
#[pyfunction]
pub fn check(py: Python<'_>, entries: Entries<'_>) -> PyResult<(String, Vec<String>)> {
    let (grid, notes) = match entries {
        Entries::Pasted(text) => Task::run(py, Length::Short, |_| read_one(&text))?,
        Entries::Whole(cells) => (WrittenGrid::from(&square(&cells)?), Vec::new()),
        Entries::Typed(cells) => (Task::run(py, Length::Short, |_| grid(&cells))?, Vec::new()),
    };
    Ok((Task::run(py, Length::Short, |_| judge(&grid))?, notes))
}

#[pyfunction]
pub fn write_square<'py>(
    cells: PyReadonlyArray1<'py, i64>,
    output: Output<'py>,
) -> PyResult<Bound<'py, PyBytes>> {
    let square = square(&cells)?;
    let pieces = square.cells().len() as u64;
    output.write(Figure::of_square(square), pieces)
}

fn square(cells: &PyReadonlyArray1<'_, i64>) -> PyResult<Square> {
    Square::new(cells.as_array().to_vec()).ok_or_else(|| refused("a square must have n² cells"))
}

fn read_one(text: &str) -> PyResult<(WrittenGrid, Vec<String>)> {
    let mut reading = read_exact(text.as_bytes()).map_err(refused)?;
    match reading.grids.len() {
        1 => Ok((reading.grids.remove(0), reading.notes)),
        count => Err(refused(format!(
            "the text has {} squares: give one at a time",
            grouped(count)
        ))),
    }
}

fn grid(cells: &[String]) -> PyResult<WrittenGrid> {
    let order = cells.len().isqrt();
    let number = |(at, text): (usize, &String)| {
        let cause = match field::cell(text) {
            Ok(Some(number)) => return Ok(Some(number)),
            Ok(None) => "the cell is blank".to_owned(),
            Err(cause) => cause,
        };
        let (row, column) = (at / order + 1, at % order + 1);
        Err(refused(format!("row {row}, column {column}: {cause}")))
    };
    let cells: Vec<_> = cells
        .iter()
        .enumerate()
        .map(number)
        .collect::<PyResult<_>>()?;
    WrittenGrid::try_from(cells).map_err(refused)
}

fn judge(grid: &WrittenGrid) -> PyResult<String> {
    let square = grid.square().ok_or_else(|| refused("a cell is blank"))?;
    let mut verdict = Verdict::in_unit(&square, grid.unit(), None);
    let sum = verdict.properties.sum.take();
    let faults: Vec<String> = verdict.evidence.faults().map(|it| it.to_string()).collect();
    let mut fields = serde_json::to_value(verdict.properties).map_err(refused)?;
    fields["order"] = grid.order().into();
    fields["sum"] = sum.map(|sum| grid.unit().write(sum)).into();
    fields["faults"] = faults.into();
    fields["headline"] = verdict.headline.into();
    fields["remarks"] = verdict.remarks.into();
    Ok(fields.to_string())
}
