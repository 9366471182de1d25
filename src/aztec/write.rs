//! A tiling written out as data, a line at a time. `docs/formats.md` describes each format.

use super::{Direction, Recipe, Tiling};
use std::fmt;
use std::io::{self, Write};

/// Rows of cells cut across the planes, so they are filled many at a time.
const BAND_ROWS: u32 = 128;

impl Tiling {
    /// Each row of cells, as letters.
    fn lines(&self) -> impl Iterator<Item = String> {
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

pub fn csv(tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "row,column,direction")?;
    tiling.dominoes().try_for_each(|domino| {
        writeln!(
            out,
            "{},{},{}",
            domino.row,
            domino.column,
            domino.direction.letter()
        )
    })
}

pub fn stats(recipe: &Recipe, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    open_object(recipe, tiling, out)?;
    writeln!(out, "}}")
}

pub fn json(recipe: &Recipe, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    open_object(recipe, tiling, out)?;
    write!(out, r#","rows":["#)?;
    for (row, line) in tiling.lines().enumerate() {
        write!(out, r#"{}"{line}""#, if row == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}

/// No value here can hold a character that JSON would need escaped.
fn open_object(recipe: &Recipe, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    write!(
        out,
        r#"{{"order":{},"bias":{},"seed":"{}""#,
        tiling.order, recipe.bias, recipe.seed
    )?;
    for (key, value) in recipe.extras() {
        write!(out, r#","{key}":"{value}""#)?;
    }
    for (key, direction) in ["north", "south", "east", "west"]
        .into_iter()
        .zip(Direction::ALL)
    {
        write!(out, r#","{key}":{}"#, tiling.count(direction))?;
    }
    Ok(())
}

impl Recipe {
    /// What there is besides seed and bias, as the keys and values of a link.
    pub(crate) fn extras(&self) -> Vec<(&'static str, String)> {
        let biases = self
            .later_biases
            .iter()
            .map(|(after, bias)| format!("{after}:{bias}"));
        let turns = self
            .turns
            .iter()
            .map(|turn| format!("{}:{}:{}", turn.order, turn.i, turn.j));
        let extras = [
            (
                "weights",
                self.weights
                    .as_ref()
                    .map_or(String::new(), ToString::to_string),
            ),
            ("biases", biases.collect::<Vec<_>>().join(",")),
            ("turns", turns.collect::<Vec<_>>().join(",")),
        ];
        extras
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .collect()
    }

    /// What a picture carries, so that it can be made again.
    pub(crate) fn describe(&self, order: u32) -> String {
        let basics = format!(
            "Aztec diamond of order {order}, bias {}, seed {}",
            self.bias, self.seed
        );
        self.extras()
            .into_iter()
            .fold(basics, |text, (key, value)| {
                format!("{text}, {key} {value}")
            })
    }
}
