//! A drawing as a TikZ picture. Each colour is defined once, inside the picture.

use super::vector::{Drawing, short};
use crate::picture::{Point, Shape};
use std::io::{self, Write};

/// TikZ would take a bare "north" for an anchor, and xcolor has a "white" already.
const PREFIX: &str = "tile";

pub fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    let unit = drawing.printed_unit();
    let colours = drawing.colours();
    let place = |point: Point| format!("({},{})", short(point.x * unit), short(point.y * unit));
    let joined = |points: Vec<Point>| points.into_iter().map(place).collect::<Vec<_>>().join("--");
    (drawing.about.lines()).try_for_each(|line| writeln!(out, "% {line}"))?;
    writeln!(
        out,
        r"\begin{{tikzpicture}}[x=1pt,y=-1pt,line cap=round,line join=round]"
    )?;
    for ([red, green, blue], name) in &colours.0 {
        writeln!(
            out,
            r"\definecolor{{{PREFIX}{name}}}{{RGB}}{{{red},{green},{blue}}}"
        )?;
    }
    drawing.each_shape(&mut |shape| {
        let (colour, opacity) = shape.paint();
        let mut paint = format!("{PREFIX}{}", colours.name(colour)?);
        if opacity < 1.0 {
            paint = format!("{paint},opacity={}", short(opacity));
        }
        match shape {
            Shape::Tile {
                centre,
                half,
                radius,
                ..
            } => {
                let (from, to) = (place(centre - half), place(centre + half));
                let radius = short(radius * unit);
                writeln!(
                    out,
                    r"\fill[{paint},rounded corners={radius}pt] {from} rectangle {to};"
                )
            }
            Shape::Line { points, width, .. } => {
                let width = short(width * unit);
                writeln!(
                    out,
                    r"\draw[{paint},line width={width}pt] {};",
                    joined(points)
                )
            }
            Shape::Polygon { points, .. } => {
                writeln!(out, r"\fill[{paint}] {}--cycle;", joined(points))
            }
        }
    })?;
    writeln!(out, r"\end{{tikzpicture}}")
}
