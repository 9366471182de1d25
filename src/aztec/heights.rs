//! The height function, which turns a tiling into a stepped surface.

use super::{Tiling, write::BAND_ROWS};

impl Tiling {
    /// The height at each corner of each cell: 2n + 1 rows of 2n + 1, with `None` outside the diamond.
    ///
    /// Neighbours differ by 3 across the middle of a domino, and otherwise by 1. The height is 0 at
    /// the west and east tips, and 2n at the north and south ones, in every tiling.
    ///
    /// ```
    /// let tiling = squaredance::aztec::Recipe::new(7).with_bias(0.0)?.sample(1)?;
    /// let middle_row = tiling.heights().nth(1);
    /// assert_eq!(middle_row, Some(vec![Some(0), Some(-1), Some(0)]));
    /// # Ok::<(), squaredance::aztec::Error>(())
    /// ```
    pub fn heights(&self) -> impl Iterator<Item = Vec<Option<i32>>> {
        let side = 2 * self.order + 1;
        (0..side).step_by(BAND_ROWS as usize).flat_map(move |top| {
            // Which sides of cells, along each row of corners, lie across the middle of a domino.
            let end = side.min(top + BAND_ROWS);
            let mut crossed = vec![vec![false; side as usize]; (end - top) as usize];
            self.visit(top.into()..end.into(), 0..side.into(), |domino| {
                if domino.direction.is_vertical()
                    && let Some(row) = crossed.get_mut((domino.row + 1).wrapping_sub(top) as usize)
                {
                    row[domino.column as usize] = true;
                }
            });
            (top..)
                .zip(crossed)
                .map(|(row, crossed)| self.walk(row, &crossed))
        })
    }

    /// Along a row the height falls and rises by 1 in turn, or goes 3 the other way across a domino.
    fn walk(&self, row: u32, crossed: &[bool]) -> Vec<Option<i32>> {
        let (margin, mut height, mut step) = row_start(self.order, row);
        let margin = margin as usize;
        let mut heights = vec![None; crossed.len()];
        let inside = margin..crossed.len() - margin;
        for (corner, &crossed) in heights[inside.clone()].iter_mut().zip(&crossed[inside]) {
            *corner = Some(height);
            height += if crossed { -3 * step } else { step };
            step = -step;
        }
        heights
    }
}

/// For a row of corners: how many lie outside the diamond at each end, the height of the first one
/// inside, and the step to the next if no domino lies between them.
pub(super) fn row_start(order: u32, row: u32) -> (u32, i32, i32) {
    match order.abs_diff(row) {
        0 => (0, 0, -1),
        from_middle => (from_middle - 1, 2 * from_middle as i32 - 1, 1),
    }
}
