//! Writes an edited cell back into the text, so that the text is always the one truth.

use crate::magic::WrittenGrid;
use crate::text::Number;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub text: String,
    /// The page wrote it, from a link or for an edit, and nobody has typed in it since.
    pub is_written_here: bool,
}

/// The text with one entry changed where it stands. Its column stays in line if there is room.
pub fn in_place(text: &str, place: &Range<u32>, entry: Option<Number>) -> String {
    let (before, after) = (&text[..place.start as usize], &text[place.end as usize..]);
    let entry = entry.map_or("_".into(), |number| number.to_string());
    let line = before.rsplit('\n').next().unwrap_or("");
    let spaces = line.len() - line.trim_end_matches(' ').len();
    let spare = spaces.saturating_sub(usize::from(spaces < line.len()));
    let is_in_columns = text.contains("  ") || text.contains("\n ");
    let room = text[place.start as usize..place.end as usize]
        .chars()
        .count()
        + spare;
    let width = if is_in_columns { room } else { 0 };
    format!("{}{entry:>width$}{after}", &before[..before.len() - spare])
}

/// The grids in plain rows, with an empty line between.
pub fn plainly(grids: &[WrittenGrid]) -> Source {
    let rows = |grid: &WrittenGrid| {
        let written = grid.to_string();
        let entries = || written.split([' ', '\n']);
        let width = entries().map(|it| it.chars().count()).max().unwrap_or(0);
        let row = |row: &str| {
            let padded = row.split(' ').map(|entry| format!("{entry:>width$}"));
            Vec::from_iter(padded).join(" ") + "\n"
        };
        written.lines().map(row).collect::<String>()
    };
    Source {
        text: Vec::from_iter(grids.iter().map(rows)).join("\n"),
        is_written_here: true,
    }
}

/// Reads exactly what [`plainly`] wrote, so that a row of it is never taken for a margin.
pub fn read_plain(text: &str) -> Option<Vec<WrittenGrid>> {
    let grid = |rows: &str| {
        let entries = rows.split([' ', '\n']).filter(|entry| !entry.is_empty());
        WrittenGrid::from_link(&Vec::from_iter(entries).join(","))
    };
    text.split("\n\n").map(grid).collect()
}
