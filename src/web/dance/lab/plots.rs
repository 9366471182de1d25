//! Draws the experiments' findings. The axes are in the markup.

use crate::aztec::laws::Ellipse;
use crate::aztec::survey::{Average, Bin, Estimate, SweepPoint};
use crate::picture::field::Field;
use crate::picture::palette::{self, DOMINOES, LOW_TO_HIGH, PAPER, Rgb};
use crate::picture::{Pixmap, Viewport};
use crate::web::canvas::Canvas;
use crate::web::dom::by_id;
use crate::words::fixed;

/// The sweep's axes: 400 units for a bias of 1, and 130 for a length of 1, upward.
fn place(bias: f64, length: f64) -> String {
    format!("{} {}", fixed(400.0 * bias, 1), fixed(-130.0 * length, 1))
}

type Axis = (
    &'static str,
    fn(Ellipse) -> f64,
    fn(&SweepPoint) -> Estimate,
);
const AXES: [Axis; 2] = [
    ("width", Ellipse::width, |point| point.width),
    ("height", Ellipse::height, |point| point.height),
];

pub fn sweeps(sweeps: &[(u32, Vec<SweepPoint>)]) {
    let plot = by_id("dance-sweep-data");
    plot.clear();
    for (class, predicted, measured) in AXES {
        let path = |kind: &str, outline: String, opacity: f64| {
            plot.add_svg("path")
                .attr("class", &format!("{class} {kind}"))
                .attr("d", &outline)
                .attr("opacity", &fixed(opacity, 2));
        };
        // Closer together at the ends, where the square roots are steep.
        let biases = (0..=60)
            .map(|at| f64::from(at) / 60.0)
            .map(|even| even * even * (3.0 - 2.0 * even));
        let curve: Vec<String> = biases
            .map(|bias| place(bias, predicted(Ellipse { bias })))
            .collect();
        path("curve", format!("M{}", curve.join("L")), 1.0);
        for (index, (_, points)) in sweeps.iter().enumerate() {
            let opacity = if index + 1 == sweeps.len() { 1.0 } else { 0.3 };
            let bar = |point: &SweepPoint| {
                let (mean, error) = (
                    measured(point).mean(),
                    2.0 * measured(point).standard_error(),
                );
                format!(
                    "M{}m-4 0h8m-4 0L{}m-4 0h8",
                    place(point.bias, mean - error),
                    place(point.bias, mean + error)
                )
            };
            path("bars", points.iter().map(bar).collect(), opacity);
            path(
                "dots",
                points
                    .iter()
                    .map(|point| format!("M{}h0", place(point.bias, measured(point).mean())))
                    .collect(),
                opacity,
            );
        }
    }
    let gap = |(order, points): &(u32, Vec<SweepPoint>)| {
        let gaps = points.iter().flat_map(|point| {
            AXES.map(|(_, predicted, measured)| {
                predicted(Ellipse { bias: point.bias }) - measured(point).mean()
            })
        });
        format!(
            "{} at order {order}",
            fixed(gaps.sum::<f64>() / (2 * points.len()) as f64, 3)
        )
    };
    let gaps: Vec<String> = sweeps.iter().map(gap).collect();
    by_id("dance-gaps").message(
        (!gaps.is_empty())
            .then(|| format!("Mean gap below the curves: {}.", gaps.join(", ")))
            .as_deref(),
    );
}

/// The difference's colours are at their fullest here, as the legend says.
const LARGEST_DIFFERENCE: f64 = 0.1;
const HEAT_MAP_PIXELS: u32 = 480;

pub fn average(average: Option<&Average>) {
    let note = average.map(|it| {
        format!(
            "{} tilings of order {}, at bias {}.",
            it.samples, it.order, it.bias
        )
    });
    by_id("dance-averaged").message(note.as_deref());
    heat_map("dance-measured-map", average, |bin| {
        palette::ramp(&LOW_TO_HIGH, bin.measured as f32)
    });
    heat_map("dance-predicted-map", average, |bin| {
        palette::ramp(&LOW_TO_HIGH, bin.predicted as f32)
    });
    heat_map("dance-difference-map", average, |bin| {
        palette::ramp(
            &[DOMINOES[1], PAPER, DOMINOES[2]],
            (0.5 + (bin.measured - bin.predicted) / LARGEST_DIFFERENCE / 2.0) as f32,
        )
    });
}

fn heat_map(id: &str, average: Option<&Average>, colour: fn(Bin) -> Rgb) {
    let Some(canvas) = Canvas::find(id) else {
        return;
    };
    let Some(average) = average else {
        return canvas.clear();
    };
    let (side, order, middle) = (
        HEAT_MAP_PIXELS,
        f64::from(average.order),
        f64::from(HEAT_MAP_PIXELS) / 2.0,
    );
    let viewport = Viewport {
        width: side,
        height: side,
        scale: middle / (order + 0.5),
        origin: [middle; 2],
        pen: 1.0,
    };
    let bins = 0..average.side;
    let field = Field {
        pitch: order / f64::from(average.side),
        rows: bins.clone(),
        columns: bins,
        colours: average.bins().map(colour).collect(),
    };
    let mut pixmap = Pixmap::new(&viewport);
    field.paint(average.order, &viewport, &mut pixmap);
    canvas.put(side, side, &pixmap.pixels.as_flattened().into());
}
