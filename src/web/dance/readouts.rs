//! The figures beside the picture. They describe the tiling on show.

use super::service::Summary;
use crate::aztec::Direction;
use crate::aztec::laws::Ellipse;
use crate::picture::{Palette, palette};
use crate::web::prelude::*;
use words::{counted, fixed, grouped};

/// The diamond leaves its picture's corners free, so the tally stands in one.
pub fn tally<A>(summary: &Summary) -> Html<A> {
    el("p.corner.tally")
        .child(el("b").text(format_args!("Order {}", grouped(summary.order))))
        .child(counted(2 * summary.pairs(), "domino", "dominoes"))
}

/// What each colour means: the way that its dominoes slide, and how many there are.
pub fn counts<A>(summary: &Summary, colours: Palette) -> Html<A> {
    let kinds = [
        (Direction::North, "↑ north"),
        (Direction::East, "→ east"),
        (Direction::South, "↓ south"),
        (Direction::West, "← west"),
    ];
    let upright = summary.vertical_pairs;
    let rows = kinds.map(|(direction, label)| {
        let name = direction.name();
        let count = if direction.is_vertical() {
            upright
        } else {
            summary.pairs() - upright
        };
        let swatch = el("dt").attr("title", format_args!("These slide {name}"));
        el("div")
            .child(
                swatch
                    .style("--kind", palette::hex(colours.colour(direction)))
                    .child(label),
            )
            .child(el("dd").attr("data-count", name).child(grouped(count)))
    });
    el("dl.kinds").children(rows)
}

/// What theory predicts for the picture on show, beside what was measured in it.
pub fn measures<A>(summary: &Summary) -> Html<A> {
    let ellipse = summary.bias.map(|bias| Ellipse { bias });
    let predicted = ellipse.map(|it| {
        let x = it.tangent_point().x;
        [it.width(), it.height(), it.frozen_share(), x, x, x, x]
    });
    let measured = summary.measures.map(|it| {
        let [north_east, north_west, south_east, south_west] = it.tangent_x;
        [
            it.width,
            it.height,
            it.frozen_share,
            north_east,
            north_west,
            south_east,
            south_west,
        ]
    });
    let names = [
        "Width, <span translate=no>2√(1 − <var>b</var>)</span>",
        "Height, <span translate=no>2√<var>b</var></span>",
        "Frozen share",
        "Touches NE at |<var>x</var>|",
        "Touches NW at |<var>x</var>|",
        "Touches SE at |<var>x</var>|",
        "Touches SW at |<var>x</var>|",
    ];
    let rows = names
        .into_iter()
        .enumerate()
        .take(if measured.is_some() { 7 } else { 3 })
        .map(|(row, name)| {
            let figure = |values: Option<[f64; 7]>| {
                el("td").child(values.map_or("–".to_owned(), |it| fixed(it[row], 3)))
            };
            el("tr")
                .child(el("th").attr("scope", "row").markup(name))
                .child(figure(predicted))
                .child(figure(measured))
        });
    let subject = summary.bias.map_or("No ellipse here".to_owned(), |bias| {
        format!("At bias b = {bias}")
    });
    let heads = [subject.as_str(), "Predicted", "Measured"]
        .map(|head| el("th").attr("scope", "col").child(head));
    let values = [
        ("cells", grouped(4 * summary.pairs())),
        ("power", grouped(summary.pairs())),
    ];
    el("div")
        .child(
            el("table.figures")
                .child(el("thead").child(el("tr").children(heads)))
                .child(el("tbody").children(rows)),
        )
        .child(el("p.note").markup_with(
            "Lengths take the diamond as 2 across. It has {cells} cells, and \
             2<span class=visually-hidden> to the power </span><sup>{power}</sup> tilings.",
            &values,
        ))
}
