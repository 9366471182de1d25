//! The exact chance of every domino. Close up each has a bar of its own, as on a drawn board.
//! From afar the colour tells which way of covering a cell is likelier than the others.

use super::dominoes::{CellRect, Pen};
use super::field::BlockColours;
use super::palette::{PALE, Rgb};
use super::regions::square;
use super::{Draw, Look, Palette, Viewport};
use crate::aztec::{Chances, Direction, Domino};

/// From this many pen widths to a cell, each domino is drawn.
const BARS_SCALE: f64 = 8.0;

pub fn shows_dominoes(viewport: &Viewport) -> bool {
    viewport.apparent_scale() >= BARS_SCALE
}

/// Four even chances are pale. Each direction adds its colour as its chance rises from a quarter.
pub fn tint(chances: [f32; 4], palette: &Palette) -> Rgb {
    let strengths = chances.map(|chance| (chance - 0.25).max(0.0) / 0.75);
    std::array::from_fn(|part| {
        let pale = f32::from(PALE[part]);
        let pulls = strengths.iter().zip(palette.colours);
        let pull = pulls.map(|(strength, colour)| strength * (f32::from(colour[part]) - pale));
        (pale + pull.sum::<f32>() + 0.5) as u8
    })
}

/// The colour of the mean chances round each block. The mean is over one `period` of rows and
/// columns, so that the pattern of the weights makes no stripes.
pub fn colours(chances: &Chances, period: [u32; 2], palette: &Palette) -> BlockColours {
    let order = chances.order();
    // A single block can hold from no domino to two, which would make noise.
    let [rows, columns] = period.map(|side| side.max(2).min(order));
    let start = |at: u32, side: u32| at.saturating_sub(side / 2).min(order - side);
    let mut colours = Vec::with_capacity((order * order) as usize);
    let mut strip = vec![[0.0_f32; 4]; order as usize];
    for i in 0..order {
        strip.fill([0.0; 4]);
        for row in start(i, rows)..start(i, rows) + rows {
            for side in Direction::ALL {
                for (sums, &chance) in strip.iter_mut().zip(chances.row(side, row)) {
                    sums[side as usize] += chance as f32;
                }
            }
        }
        colours.extend((0..order).map(|j| {
            let window = &strip[start(j, columns) as usize..][..columns as usize];
            let sums = [0, 1, 2, 3].map(|side| window.iter().map(|it| it[side]).sum::<f32>());
            let total: f32 = sums.iter().sum();
            tint(sums.map(|sum| sum / total), palette)
        }));
    }
    BlockColours { order, colours }
}

/// Draws the cells in view, and over them each domino that could lie there.
pub fn draw_dominoes(chances: &Chances, look: &Look, viewport: &Viewport, draw: Draw) {
    let order = chances.order();
    let grid = CellRect::of_diamond(order);
    let pen = Pen::new(viewport, grid, look);
    let [rows, columns] = (grid.in_view(viewport))
        .map(|span| (span.start - 1).max(0) as u32..(span.end as u32 + 1).min(2 * order));
    let mut dominoes = Vec::new();
    for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
        let Some(covering) = chances.at_cell(row, column) else {
            continue;
        };
        draw(square(&pen, (row, column), 1.0, PALE, 1.0));
        // Each domino is taken at its top left cell, and the cell's colour fixes which two those are.
        let starting = if (row + column + order) % 2 == 1 {
            [Direction::North, Direction::West]
        } else {
            [Direction::South, Direction::East]
        };
        dominoes.extend(starting.map(|direction| {
            let domino = Domino {
                row,
                column,
                direction,
            };
            (domino, covering[direction as usize])
        }));
    }
    pen.chances(&dominoes, draw);
}
