//! A tiling as text.

use super::Tiling;
use std::fmt;

/// Rows of cells cut across the planes, so they are filled many at a time.
pub(super) const BAND_ROWS: u32 = 128;

impl Tiling {
    /// Each row of cells, as letters.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        let side = 2 * self.order;
        (0..side).step_by(BAND_ROWS as usize).flat_map(move |top| {
            let end = side.min(top + BAND_ROWS);
            let mut band = vec![vec![b'.'; side as usize]; (end - top) as usize];
            self.visit(top.into()..end.into(), 0..side.into(), |domino| {
                for (row, column) in domino.cells() {
                    if let Some(line) = band.get_mut(row.wrapping_sub(top) as usize) {
                        line[column as usize] = domino.direction.letter() as u8;
                    }
                }
            });
            band.into_iter()
                .filter_map(|line| String::from_utf8(line).ok())
        })
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(out, "{line}"))
    }
}
