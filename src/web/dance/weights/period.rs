//! One period of a table, drawn as it lies in the diamond, with each weight on its domino.

use crate::aztec::{Direction, Weights};
use crate::web::prelude::*;
use tiling::rounded;
use words::grouped;

/// A larger table shows only its corner, of this many blocks each way.
const LARGEST_SHOWN_WHOLE: usize = 8;
const CORNER: usize = 3;

/// Nothing, unless the weights are a table.
pub fn view<A>(weights: &Weights) -> Option<Html<A>> {
    let size @ (rows, columns) = weights.table_size()?;
    let shown = |side: usize| {
        if side > LARGEST_SHOWN_WHOLE {
            CORNER
        } else {
            side
        }
    };
    let (rows, columns) = (shown(rows), shown(columns));
    let blocks = (0..rows).flat_map(|i| (0..columns).map(move |j| (i, j)));
    let dominoes = blocks.flat_map(|(i, j)| {
        let sides = Direction::ALL
            .into_iter()
            .zip(weights.block(0, i as u32, j as u32));
        sides.map(move |(side, weight)| {
            // In half cells, from the top left corner to the domino's middle.
            let (down, right) = side.offset();
            let x = 2 * (rows + j - i) as i32 - 1 + right;
            let y = 2 * (i + j) as i32 + 1 + down;
            el("span")
                .class(side.name(), true)
                .class("forbidden", weight == 0.0)
                .attr(
                    "title",
                    format_args!("Row {}, column {}, {}: {weight}", i + 1, j + 1, side.name()),
                )
                .style("--x", x)
                .style("--y", y)
                .child(short(weight))
        })
    });
    let [all_rows, all_columns] = [size.0, size.1].map(grouped);
    let caption = if (rows, columns) == size {
        format!(
            "This period of {all_rows} × {all_columns} blocks repeats from the top of the diamond."
        )
    } else {
        format!(
            "The table has {all_rows} × {all_columns} blocks. These are the ones at the top of the diamond."
        )
    };
    let drawing = el("div").style("--side", 2 * (rows + columns - 1));
    let window = el("div.window")
        .attr("tabindex", 0)
        .attr("role", "group")
        .label("The weight of each domino")
        .untranslated();
    Some(
        el("figure.period")
            .child(window.child(drawing.children(dominoes)))
            .child(el("figcaption.note").child(caption)),
    )
}

/// In about five characters.
fn short(weight: f64) -> String {
    match weight {
        0.0 | 0.1..10_000.0 => rounded(weight, 3).to_string(),
        0.01..0.1 => rounded(weight, 2).to_string(),
        _ => format!("{weight:.0e}"),
    }
}
