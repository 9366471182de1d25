//! The figures beside the picture. They describe the tiling on show.

use super::service::Summary;
use crate::aztec::laws::Ellipse;
use crate::picture::Look;
use crate::web::dom::by_id;
use crate::words::{fixed, grouped};

pub fn render(summary: &Summary, look: &Look, playing: bool) {
    let order = u64::from(summary.order);
    let pairs = order * (order + 1) / 2;
    let (vertical, horizontal) = (summary.vertical_pairs, pairs - summary.vertical_pairs);
    for (id, count) in [
        ("dance-order-shown", order),
        ("dance-cells", 4 * pairs),
        ("dance-exponent", pairs),
        ("dance-north", horizontal),
        ("dance-south", horizontal),
        ("dance-east", vertical),
        ("dance-west", vertical),
    ] {
        by_id(id).text(&grouped(count));
    }

    let ellipse = summary.bias.map(|bias| Ellipse { bias });
    by_id("dance-axes").show(ellipse.is_some());
    by_id("dance-no-ellipse").show(ellipse.is_none());
    let figure = |value: Option<f64>| value.map_or("–".to_owned(), |value| fixed(value, 3));
    by_id("dance-width").text(&figure(ellipse.map(Ellipse::width)));
    by_id("dance-height").text(&figure(ellipse.map(Ellipse::height)));

    let table = by_id("dance-measures");
    table.show(look.frozen);
    if let Some(measures) = summary.measures {
        let [north_east, north_west, south_east, south_west] = measures.tangent_x;
        let measured = [
            measures.width,
            measures.height,
            north_east,
            north_west,
            south_east,
            south_west,
            measures.frozen_share,
        ];
        let predicted = ellipse.map(|it| {
            let [x, _] = it.tangent_point();
            [it.width(), it.height(), x, x, x, x, it.frozen_share()]
        });
        for (row, cells) in table.find_all("td").chunks(2).enumerate() {
            cells[0].text(&figure(Some(measured[row])));
            cells[1].text(&figure(predicted.map(|values| values[row])));
        }
    }

    let canvas = by_id("dance-canvas");
    canvas.attr("data-order", &order.to_string()).attr(
        "data-bias",
        &summary.bias.map_or(String::new(), |bias| bias.to_string()),
    );
    if !playing {
        let shape = ellipse.map_or(String::new(), |it| {
            format!(
                " Its four corners are frozen brickwork, outside an ellipse {} wide and {} high.",
                fixed(it.width(), 2),
                fixed(it.height(), 2)
            )
        });
        let (horizontal, vertical) = (grouped(2 * horizontal), grouped(2 * vertical));
        canvas.attr("aria-label", &format!("An Aztec diamond of order {order}, tiled by {horizontal} horizontal and {vertical} vertical dominoes.{shape}"));
    }
}
