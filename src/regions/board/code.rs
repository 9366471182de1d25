//! A board, and dominoes on it, written short enough for a link.

use super::Board;
use crate::aztec::Domino;

impl Board {
    /// Its width, then each row as a hexadecimal number with a bit for each cell: `3:7,5,7`.
    pub(crate) fn code(&self) -> String {
        let row = |bits: &u64| format!("{:x}", bits.reverse_bits() >> (64 - self.width));
        let rows: Vec<_> = self.rows.iter().map(row).collect();
        format!("{}:{}", self.width, rows.join(","))
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (width, rows) = code.split_once(':')?;
        let width = width.parse().ok()?;
        let rows = rows.split(',');
        let mut board = Self::rectangle(width, rows.clone().count().try_into().ok()?).ok()?;
        for (bits, row) in board.rows.iter_mut().zip(rows) {
            let number = u64::from_str_radix(row, 16).ok();
            *bits = number
                .filter(|it| it.unbounded_shr(width) == 0)?
                .reverse_bits()
                >> (64 - width);
        }
        Some(board)
    }

    /// Each domino's row and column, with `h` or `v` between them for how it lies: `0h3,2v5`.
    pub(crate) fn laid_code(laid: &[Domino]) -> String {
        let one = |domino: &Domino| {
            let lie = if domino.direction.is_vertical() {
                'v'
            } else {
                'h'
            };
            format!("{}{lie}{}", domino.row, domino.column)
        };
        laid.iter().map(one).collect::<Vec<_>>().join(",")
    }

    /// The dominoes must lie apart, on this board.
    pub(crate) fn read_laid(&self, code: &str) -> Option<Vec<Domino>> {
        let mut rest = self.clone();
        let one = |code: &str| {
            let (row, column) = code.split_once(['h', 'v'])?;
            let cell =
                Some((row.parse().ok()?, column.parse().ok()?)).filter(|&it| rest.has(it))?;
            let down = u32::from(code.contains('v'));
            let other = Some((cell.0 + down, cell.1 + 1 - down)).filter(|&it| rest.has(it))?;
            rest.set(cell, false);
            rest.set(other, false);
            self.domino(cell, other)
        };
        code.split(',').map(one).collect()
    }
}
