//! Weights that are given one by one, in a table that repeats over the diamond.

use super::{LONGEST_PERIOD, Weights};
use crate::aztec::coins::draw;
use crate::aztec::processor::try_with_capacity;
use crate::aztec::{Direction, Error};
use crate::words::grouped;
use std::fmt;

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Table {
    /// Of the weights and their layout. It comes first so that most comparisons end here.
    pub(super) digest: u64,
    pub(super) has_zero: bool,
    pub(super) columns: usize,
    /// North, south, east and west, for each block, row by row.
    pub(super) blocks: Vec<[f64; 4]>,
}

impl Table {
    pub(super) fn from_blocks(rows: &[impl AsRef<[[f64; 4]]>]) -> Result<Self, Error> {
        let columns = common_length(rows)?;
        check_size((rows.len(), columns), 1, "blocks")?;
        let block = |i: usize, j: usize| {
            let block = rows[i].as_ref()[j];
            block.iter().try_for_each(|&it| check_weight(it, i, j))?;
            Ok(block)
        };
        Self::new((rows.len(), columns), block)
    }

    pub(super) fn from_domino_rows(rows: &[impl AsRef<[f64]>]) -> Result<Self, Error> {
        let size = (rows.len(), common_length(rows)?);
        Self::from_dominoes(size, &|row, column| rows[row].as_ref()[column])
    }

    pub(super) fn from_dominoes(
        (rows, columns): (usize, usize),
        entry: &dyn Fn(usize, usize) -> f64,
    ) -> Result<Self, Error> {
        check_size((rows, columns), 2, "dominoes")?;
        let checked = |row: usize, column: usize| {
            let (row, column) = (row % rows, column % columns);
            let weight = entry(row, column);
            check_weight(weight, row, column).map(|()| weight)
        };
        let block = |i, j| {
            let north = checked(2 * i, 2 * j)?;
            let east = checked(2 * i, 2 * j + 1)?;
            let west = checked(2 * i + 1, 2 * j)?;
            let south = checked(2 * i + 1, 2 * j + 1)?;
            Ok([north, south, east, west])
        };
        // An odd side must come twice before its blocks repeat.
        let period = |side: usize| match side % 2 {
            0 => side / 2,
            _ => side.min(Weights::MAX_ORDER as usize),
        };
        Self::new((period(rows), period(columns)), block)
    }

    pub(super) fn from_fn(
        size: (usize, usize),
        mut weight: impl FnMut(usize, usize, Direction) -> f64,
    ) -> Result<Self, Error> {
        check_size(size, 1, "blocks")?;
        Self::new(size, |i, j| {
            let block = Direction::ALL.map(|side| weight(i, j, side));
            match block.iter().position(|&weight| !is_weight(weight)) {
                Some(at) => Err(Error::Weights(format!(
                    "{RULE}, but the {} side of block ({i}, {j}) has {}",
                    Direction::ALL[at].name(),
                    Number(block[at])
                ))),
                None => Ok(block),
            }
        })
    }

    fn new(
        (rows, columns): (usize, usize),
        mut block: impl FnMut(usize, usize) -> Result<[f64; 4], Error>,
    ) -> Result<Self, Error> {
        let lack = Error::Memory(rows.max(columns) as u32);
        let mut blocks = try_with_capacity(rows * columns).ok_or(lack)?;
        for (i, j) in (0..rows).flat_map(|i| (0..columns).map(move |j| (i, j))) {
            // `abs` drops the sign of -0.
            blocks.push(block(i, j)?.map(f64::abs));
        }
        let weights = blocks.as_flattened();
        let mix = |digest, weight: &f64| draw(digest ^ weight.to_bits(), 1);
        Ok(Self {
            digest: weights.iter().fold(columns as u64, mix),
            has_zero: weights.contains(&0.0),
            columns,
            blocks,
        })
    }

    /// Rows and columns of blocks.
    pub(in crate::aztec) fn size(&self) -> (usize, usize) {
        (self.blocks.len() / self.columns, self.columns)
    }

    /// Whether the periodic kernel can take it. That kernel's coins are never quite certain, as a
    /// forbidden domino needs them to be.
    pub(super) fn is_periodic(&self) -> bool {
        let (rows, columns) = self.size();
        rows.max(columns) <= LONGEST_PERIOD && !self.has_zero
    }

    pub(super) fn block(&self, i: u32, j: u32) -> [f64; 4] {
        self.blocks[i as usize * self.columns % self.blocks.len() + j as usize % self.columns]
    }
}

const RULE: &str = "must be finite numbers, 0 or more";

fn is_weight(number: f64) -> bool {
    (0.0..=f64::MAX).contains(&number)
}

fn check_weight(weight: f64, row: usize, column: usize) -> Result<(), Error> {
    if is_weight(weight) {
        return Ok(());
    }
    let row = row + 1;
    let column = column + 1;
    let weight = Number(weight);
    Err(Error::Weights(format!(
        "{RULE}, but row {row} has {weight} in column {column}"
    )))
}

fn common_length<T>(rows: &[impl AsRef<[T]>]) -> Result<usize, Error> {
    let lengths = || rows.iter().map(|row| row.as_ref().len());
    let first = lengths().next().unwrap_or(0);
    match (1..).zip(lengths()).find(|&(_, length)| length != first) {
        Some((row, length)) => Err(Error::Weights(format!(
            "must have {first} in each row, as row 1 has, but row {row} has {length}"
        ))),
        None => Ok(first),
    }
}

/// `per_block` of the table's `entries` go along each side of a block.
fn check_size(size: (usize, usize), per_block: usize, entries: &str) -> Result<(), Error> {
    let ((rows, columns), most) = (size, per_block * Weights::MAX_ORDER as usize);
    if rows.min(columns) == 0 {
        Err(Error::Weights("must hold at least one number".into()))
    } else if rows.max(columns) > most {
        let [most, rows, columns] = [most, rows, columns].map(grouped);
        Err(Error::Weights(format!(
            "can be at most {most} x {most} {entries}, not {rows} x {columns}"
        )))
    } else {
        Ok(())
    }
}

/// On one line, as in a link: commas between blocks and semicolons between rows.
impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, &[north, south, east, west]) in self.blocks.iter().enumerate() {
            if at > 0 {
                out.write_str(if at % self.columns == 0 { ";" } else { "," })?;
            }
            write!(out, "{}", Number(north))?;
            if [south, east, west] != [north; 3] {
                write!(out, ":{}:{}:{}", Number(south), Number(east), Number(west))?;
            }
        }
        Ok(())
    }
}

/// A number in plain digits, or with an exponent if that would take a long run of zeros.
pub(super) struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 || super::RANGE.contains(&self.0.abs()) {
            write!(out, "{}", self.0)
        } else {
            write!(out, "{:e}", self.0)
        }
    }
}
