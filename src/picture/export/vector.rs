//! The painter's shapes, written as SVG or TikZ.

use crate::aztec::{Recipe, Tiling};
use crate::picture::dominoes::Pen;
use crate::picture::{Camera, Look, Shape, Viewport};
use std::io::{self, Write};

/// Large enough for gaps and arrows to be drawn.
const UNITS_PER_CELL: u32 = 20;

fn viewport(order: u32) -> Viewport {
    let side = 2 * UNITS_PER_CELL * (order + 1) + order;
    Viewport {
        scale: UNITS_PER_CELL.into(),
        ..Viewport::new(
            [side; 2],
            (side as f32 / 750.0).max(0.6),
            Camera::default(),
            order.into(),
        )
    }
}

fn each_shape(
    look: &Look,
    recipe: &Recipe,
    tiling: &Tiling,
    mut write: impl FnMut(Shape) -> io::Result<()>,
) -> io::Result<()> {
    let (viewport, mut outcome) = (viewport(tiling.order()), Ok(()));
    let draw = &mut |shape| {
        if outcome.is_ok() {
            outcome = write(shape);
        }
    };
    Pen::new(&viewport, tiling.order(), look.view).tiling(tiling, draw);
    look.draw_frozen(tiling, &viewport, draw);
    look.draw_ellipse(recipe, tiling.order(), &viewport, draw);
    outcome
}

/// Two decimals at most, and none that are not needed.
fn short(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

pub fn svg(look: &Look, recipe: &Recipe, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    let side = viewport(tiling.order()).width;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>", recipe.describe(tiling.order()))?;
    each_shape(look, recipe, tiling, |shape| {
        let (paint, [red, green, blue], opacity) = match shape {
            Shape::Tile {
                centre,
                half,
                radius,
                colour,
                opacity,
            } => {
                let [x, y, width, height, radius] = [
                    centre[0] - half[0],
                    centre[1] - half[1],
                    2.0 * half[0],
                    2.0 * half[1],
                    radius,
                ]
                .map(short);
                write!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#
                )?;
                ("fill", colour, opacity)
            }
            Shape::Line {
                points,
                width,
                colour,
                opacity,
            } => {
                let points: Vec<String> = points
                    .iter()
                    .map(|&[x, y]| format!("{},{}", short(x), short(y)))
                    .collect();
                write!(
                    out,
                    r#"<polyline points="{}" stroke-width="{}""#,
                    points.join(" "),
                    short(width)
                )?;
                ("stroke", colour, opacity)
            }
        };
        if opacity < 1.0 {
            write!(out, r#" opacity="{}""#, short(opacity))?;
        }
        writeln!(out, r##" {paint}="#{red:02x}{green:02x}{blue:02x}"/>"##)
    })?;
    writeln!(out, "</svg>")
}

pub fn tikz(look: &Look, recipe: &Recipe, tiling: &Tiling, out: &mut dyn Write) -> io::Result<()> {
    // The picture is 280 pt, about 10 cm, wide.
    let unit = 280.0 / viewport(tiling.order()).width as f32;
    let place = |x: f32, y: f32| format!("({},{})", short(x * unit), short(y * unit));
    let paint = |[red, green, blue]: [u8; 3], opacity: f32| {
        format!(
            "color={{rgb,255:red,{red};green,{green};blue,{blue}}},opacity={}",
            short(opacity)
        )
    };
    writeln!(out, "% {}", recipe.describe(tiling.order()))?;
    writeln!(
        out,
        r"\begin{{tikzpicture}}[x=1pt,y=-1pt,line cap=round,line join=round]"
    )?;
    each_shape(look, recipe, tiling, |shape| match shape {
        Shape::Tile {
            centre: [x, y],
            half: [across, down],
            radius,
            colour,
            opacity,
        } => {
            let (from, to) = (place(x - across, y - down), place(x + across, y + down));
            writeln!(
                out,
                r"\fill[{},rounded corners={}pt] {from} rectangle {to};",
                paint(colour, opacity),
                short(radius * unit)
            )
        }
        Shape::Line {
            points,
            width,
            colour,
            opacity,
        } => {
            let points: Vec<String> = points.iter().map(|&[x, y]| place(x, y)).collect();
            writeln!(
                out,
                r"\draw[{},line width={}pt] {};",
                paint(colour, opacity),
                short(width * unit),
                points.join("--")
            )
        }
    })?;
    writeln!(out, r"\end{{tikzpicture}}")
}
