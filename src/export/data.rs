//! A tiling as data, written a line at a time. `docs/formats.md` describes each format.

use crate::aztec::{Chances, Direction, Frozen, Plan, Tiling};
use std::io::{self, Write};

pub fn csv(tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    tiling.dominoes().try_for_each(|domino| {
        let letter = domino.direction.letter();
        writeln!(out, "{},{},{letter}", domino.row, domino.column)
    })
}

pub fn stats(plan: &Plan, tiling: &Tiling, frozen: bool, out: &mut dyn Write) -> io::Result<()> {
    open_object(plan, tiling, frozen, out)?;
    writeln!(out, "}}")
}

pub fn json(plan: &Plan, tiling: &Tiling, frozen: bool, out: &mut dyn Write) -> io::Result<()> {
    open_object(plan, tiling, frozen, out)?;
    write!(out, r#","rows":["#)?;
    for (row, line) in tiling.lines().enumerate() {
        write!(out, r#"{}"{line}""#, if row == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}

/// No value here can hold a character that JSON would need escaped.
fn open_object(plan: &Plan, tiling: &Tiling, frozen: bool, out: &mut dyn Write) -> io::Result<()> {
    let order = plan.order;
    let bias = plan.recipe.bias;
    let seed = plan.recipe.seed;
    write!(out, r#"{{"order":{order},"bias":{bias},"seed":"{seed}""#)?;
    for (key, value) in plan.extras() {
        let quote = if key == "target" { "" } else { "\"" };
        write!(out, r#","{key}":{quote}{value}{quote}"#)?;
    }
    write!(out, ",{}", by_direction(&|side| tiling.count(side)))?;
    if frozen {
        let frozen = Frozen::of(tiling);
        let distances = by_direction(&|side| frozen.distance(side).into());
        write!(out, r#","frozen":{{{distances}}}"#)?;
    }
    Ok(())
}

fn by_direction(value: &dyn Fn(Direction) -> u64) -> String {
    let member = |side: Direction| format!(r#""{}":{}"#, side.name(), value(side));
    Direction::ALL.map(member).join(",")
}

pub fn boundary_header(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "region,x,y,order,bias,seed")?;
    (plan.extras().iter()).try_for_each(|(key, _)| write!(out, ",{key}"))?;
    writeln!(out)
}

pub fn boundary(plan: &Plan, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    let basics = format!("{},{},{}", plan.order, plan.recipe.bias, plan.recipe.seed);
    let extras = plan.extras().into_iter();
    let source = extras.fold(basics, |text, (_, value)| format!("{text},\"{value}\""));
    let frozen = Frozen::of(tiling);
    for side in Direction::ALL {
        for corner in frozen.border(side) {
            writeln!(out, "{},{},{},{source}", side.name(), corner.x, corner.y)?;
        }
    }
    Ok(())
}

/// The header of NumPy's format, version 1.0. `element` is NumPy's name for the type of the
/// numbers, and the shape has two dimensions or three.
fn array_header(element: &str, shape: &[u64], out: &mut dyn Write) -> io::Result<()> {
    // With its ten bytes of preamble, it fills 128. NumPy asks for a multiple of 64.
    const LENGTH: u8 = 118;
    let shape: Vec<String> = shape.iter().map(u64::to_string).collect();
    let shape = shape.join(", ");
    let header = format!("{{'descr': '{element}', 'fortran_order': False, 'shape': ({shape}), }}");
    out.write_all(b"\x93NUMPY\x01\x00")?;
    out.write_all(&[LENGTH, 0])?;
    writeln!(out, "{header:0$}", usize::from(LENGTH) - 1)
}

/// For `count` arrays of heights.
pub fn heights_header(order: u32, count: u64, out: &mut dyn Write) -> io::Result<()> {
    let side = 2 * u64::from(order) + 1;
    array_header("<f4", &[count, side, side], out)
}

pub fn heights(tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    let bytes = |height: Option<i32>| height.map_or(f32::NAN, |it| it as f32).to_le_bytes();
    tiling.heights().try_for_each(|row| {
        let row: Vec<[u8; 4]> = row.into_iter().map(bytes).collect();
        out.write_all(row.as_flattened())
    })
}

impl Chances {
    /// The domino table, as a NumPy array.
    pub(crate) fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        square_of_doubles(2 * self.order(), self.domino_table(), out)
    }

    /// The mean heights, as a NumPy array with NaN outside the diamond.
    pub(crate) fn write_mean_heights(&self, out: &mut dyn Write) -> io::Result<()> {
        let numbers = |row: Vec<Option<f64>>| row.iter().map(|it| it.unwrap_or(f64::NAN)).collect();
        square_of_doubles(2 * self.order() + 1, self.mean_heights().map(numbers), out)
    }
}

fn square_of_doubles(
    side: u32,
    mut rows: impl Iterator<Item = Vec<f64>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    array_header("<f8", &[side.into(); 2], out)?;
    rows.try_for_each(|row| {
        let row: Vec<[u8; 8]> = row.into_iter().map(f64::to_le_bytes).collect();
        out.write_all(row.as_flattened())
    })
}
