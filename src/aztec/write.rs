//! A tiling written out as data, a line at a time. `docs/formats.md` describes each format.

use super::{Direction, Recipe, Tiling};
use std::fmt;
use std::io::{self, Write};

impl Tiling {
    fn letters(&self, row: u32) -> String {
        let letter = |column| {
            self.domino_at(row, column)
                .map_or('.', |domino| domino.direction.letter())
        };
        (0..2 * self.order).map(letter).collect()
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..2 * self.order).try_for_each(|row| writeln!(out, "{}", self.letters(row)))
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
    for row in 0..2 * tiling.order {
        write!(
            out,
            r#"{}"{}""#,
            if row == 0 { "" } else { "," },
            tiling.letters(row)
        )?;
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
