//! A square grid in which some cells are blank.

/// A square grid in which some cells are blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partial {
    order: usize,
    cells: Vec<Option<i64>>,
}

impl Partial {
    /// Takes the cells row by row. `None` unless there are n² of them, for some n from 1.
    pub fn new(cells: Vec<Option<i64>>) -> Option<Self> {
        let order = cells.len().isqrt();
        (order > 0 && order * order == cells.len()).then_some(Self { order, cells })
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<i64>] {
        &self.cells
    }
}
