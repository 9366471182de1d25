//! A square as one step of its story shows it.

use crate::magic::{Line, Square};
use crate::web::html::{Html, el};
use std::ops::Range;

/// A row, then a column.
pub type RowAndColumn = (usize, usize);

#[derive(Clone)]
pub struct Frame {
    pub square: Square,
    /// For each cell, row by row.
    pub tints: Vec<Option<Tint>>,
    pub shade: Shade,
    pub has_sums: bool,
    pub is_squared: bool,
    /// The diagonals take the corners of rectangles. Those that begin in these rows are drawn.
    pub rectangles: Range<usize>,
    pub has_blocks: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    First,
    Second,
    Lit,
}

/// What a colour stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Number,
    /// The column that a number started in: a row's numbers are too alike to show their moves.
    Place,
    /// The cells hold only digits or factors, from the one number to the other.
    Between(i64, i64),
}

impl Frame {
    pub fn of(square: Square) -> Self {
        Self {
            has_sums: true,
            ..Self::bare(square, Shade::Number)
        }
    }

    pub fn by_place(square: Square) -> Self {
        let mut frame = Self::of(square);
        frame.shade = Shade::Place;
        frame
    }

    pub fn bare(square: Square, shade: Shade) -> Self {
        let tints = vec![None; square.cells().len()];
        Self {
            square,
            tints,
            shade,
            has_sums: false,
            is_squared: false,
            rectangles: 0..0,
            has_blocks: false,
        }
    }

    /// With each number squared, if `on` and there are sums to show for it.
    pub fn squared(mut self, on: bool) -> Self {
        self.is_squared = on && self.has_sums;
        self
    }

    /// What the cell that holds `number` shows.
    pub fn shown(&self, number: i64) -> i64 {
        number * if self.is_squared { number } else { 1 }
    }

    pub fn tinted(mut self, numbers: &[i64], tint: Tint) -> Self {
        let places = self.places();
        for &number in numbers {
            self.tints[places[number as usize]] = Some(tint);
        }
        self
    }

    pub fn lit(self, line: Line) -> Self {
        let numbers: Vec<_> = self.square.along(line).collect();
        self.tinted(&numbers, Tint::Lit)
    }

    /// For each number, the cell that holds it.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.tints.len() + 1];
        for (at, &number) in self.square.cells().iter().enumerate() {
            places[number as usize] = at;
        }
        places
    }

    /// How many columns right and rows down the far corner is, if this cell begins a drawn rectangle.
    pub fn rectangle(&self, row: usize, column: usize) -> Option<(usize, usize)> {
        let order = self.square.order();
        let is_corner = |row: usize, column: usize| self.tints[row * order + column].is_some();
        let begins = self.rectangles.contains(&row) && is_corner(row, column);
        let across = (1..order - column).find(|by| begins && is_corner(row, column + by))?;
        let down = (1..order - row).find(|by| is_corner(row + by, column))?;
        Some((across, down))
    }
}

/// A line's sum, and its sum of squares.
pub fn sums(square: &Square, line: Line) -> [i64; 2] {
    square.along(line).fold([0, 0], |[sum, squares], number| {
        [sum + number, squares + number * number]
    })
}

pub fn sum_of_cubes(square: &Square, line: Line) -> i64 {
    square.along(line).map(|number| number.pow(3)).sum()
}

/// What they are in a bimagic square.
pub fn goal(order: usize) -> [i64; 2] {
    let (order, cells) = (order as i64, (order * order) as i64);
    let sum = order * (cells + 1) / 2;
    [sum, sum * (2 * cells + 1) / 3]
}

/// The rectangle that begins in this cell, if one does.
pub fn rectangle<A>(frame: &Frame, (row, column): RowAndColumn) -> Option<Html<A>> {
    let (across, down) = frame.rectangle(row, column)?;
    let rectangle = el("i.rectangle").style("--across", across);
    Some(rectangle.style("--down", down))
}
