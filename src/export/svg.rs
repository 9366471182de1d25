//! A drawing as SVG. Each colour is one rule of its style sheet.

use super::vector::{Drawing, short};
use crate::picture::{Point, Shape, Size, palette};
use std::io::{self, Write};

pub fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    let (Size { width, height }, colours) = (drawing.viewport.size, drawing.colours());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    let about = drawing.about.replace('&', "&amp;").replace('<', "&lt;");
    writeln!(out, "<title>{about}</title>\n<style>")?;
    for (colour, name) in &colours.0 {
        writeln!(out, ".{name} {{ color: {} }}", palette::hex(*colour))?;
    }
    writeln!(out, "rect, polygon {{ fill: currentColor }}")?;
    writeln!(out, "polyline {{ fill: none; stroke: currentColor }}")?;
    // Without a thin stroke of its own colour, a viewer shows seams between polygons.
    writeln!(
        out,
        "polygon {{ stroke: currentColor; stroke-width: 0.5 }}\n</style>"
    )?;
    drawing.each_shape(&mut |shape| {
        let (colour, opacity) = shape.paint();
        match shape {
            Shape::Tile {
                centre,
                half,
                radius,
                ..
            } => {
                let corner = centre - half;
                let size = half * 2.0;
                let [x, y, width, height, radius] =
                    [corner.x, corner.y, size.x, size.y, radius].map(short);
                write!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#
                )?;
            }
            Shape::Line { points, width, .. } => {
                let points = listed(&points);
                let width = short(width);
                write!(out, r#"<polyline points="{points}" stroke-width="{width}""#)?;
            }
            Shape::Polygon { points, .. } => {
                write!(out, r#"<polygon points="{}""#, listed(&points))?
            }
        }
        if opacity < 1.0 {
            write!(out, r#" opacity="{}""#, short(opacity))?;
        }
        writeln!(out, r#" class="{}"/>"#, colours.name(colour)?)
    })?;
    writeln!(out, "</svg>")
}

fn listed(points: &[Point]) -> String {
    let pair = |point: &Point| format!("{},{}", short(point.x), short(point.y));
    points.iter().map(pair).collect::<Vec<_>>().join(" ")
}
