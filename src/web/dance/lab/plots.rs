//! Draws the experiments' findings beside what theory predicts.

use crate::aztec::experiment::{Experiment, Findings, Tally};
use crate::aztec::laws::{Ellipse, FrozenEdge};
use crate::aztec::survey::{Average, Bin, Edges, Estimate, SweepPoint};
use crate::export::findings::EDGE_BAR_WIDTH;
use crate::picture::palette::{self, DOMINOES, LOW_TO_HIGH, PAPER, Rgb};
use crate::web::prelude::*;
use crate::words::fixed;

/// The findings of one kind of experiment, by rising order.
pub fn plot<A>(found: &[(&Experiment, &Findings)]) -> Option<Html<A>> {
    let sweeps = found
        .iter()
        .filter_map(|(experiment, findings)| match &findings.tally {
            Tally::Sweep(points) => Some((experiment.order, &points[..])),
            _ => None,
        });
    Some(match &found.first()?.1.tally {
        Tally::Sweep(_) => sweep(&sweeps.collect::<Vec<_>>()),
        Tally::Average(average) => maps(average),
        Tally::Edge(edges) => histogram(edges),
    })
}

/// A point of a plot, from its shares of the way along and up the axes.
fn place(along: f64, up: f64) -> String {
    format!("{} {}", fixed(300.0 * along, 1), fixed(-180.0 * up, 1))
}

/// `axes` is the markup of the labels, on a frame 300 wide and 180 high.
fn frame<A>(label: &str, axes: &'static str) -> Html<A> {
    el("svg.plot")
        .untranslated()
        .attr("viewBox", "-26 -200 336 238")
        .attr("role", "img")
        .label(label)
        .child(el("path.grid").attr(
            "d",
            "M0-90h300M0-180h300M75 0v-180M150 0v-180M225 0v-180M300 0v-180",
        ))
        .child(el("path.axis").attr("d", "M0-180V0h300"))
        .child(el("g").markup(axes))
}

/// The line through the points at 61 even steps from 0 to 1.
fn curve<A>(point: &dyn Fn(f64) -> String) -> Html<A> {
    let points: Vec<String> = (0..=60).map(|step| point(f64::from(step) / 60.0)).collect();
    el("path.curve").attr("d", format_args!("M{}", points.join("L")))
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

fn sweep<A>(sweeps: &[(u32, &[SweepPoint])]) -> Html<A> {
    let mut plot = frame(
        "Measured width and height against the bias, with the two predicted curves",
        r#"<text y="16">0</text><text x="150" y="16">0.5</text><text x="300" y="16">1</text>
        <text x="150" y="33">bias b</text><text x="-12" y="-86">1</text><text x="-12" y="-176">2</text>
        <text class="width" x="48" y="-187">width 2√(1 − b)</text>
        <text class="height" x="266" y="-187">height 2√b</text>"#,
    );
    for (class, predicted, measured) in AXES {
        // Closer together at the ends, where the square roots are steep.
        let mut group = el("g").class(class, true).child(curve(&|even| {
            let bias = even * even * (3.0 - 2.0 * even);
            place(bias, predicted(Ellipse { bias }) / 2.0)
        }));
        for (number, (_, points)) in (1..).zip(sweeps) {
            let mut dots = String::new();
            let mut bars = String::new();
            for point in *points {
                let (mean, at) = (measured(point).mean(), |length| {
                    place(point.bias, length / 2.0)
                });
                dots += &format!("M{}h0", at(mean));
                if let Some(error) = measured(point).standard_error() {
                    let (low, high) = (at(mean - 2.0 * error), at(mean + 2.0 * error));
                    bars += &format!("M{low}m-3 0h6m-3 0L{high}m-3 0h6");
                }
            }
            let marks = el("g").class("earlier", number < sweeps.len());
            group = group.child(
                marks.children([el("path").attr("d", bars), el("path.dots").attr("d", dots)]),
            );
        }
        plot = plot.child(group);
    }
    let gap = |(order, points): &(u32, &[SweepPoint])| {
        let gaps = points.iter().flat_map(|point| {
            let ellipse = Ellipse { bias: point.bias };
            AXES.map(|(_, predicted, measured)| predicted(ellipse) - measured(point).mean())
        });
        let mean = gaps.sum::<f64>() / (2 * points.len()) as f64;
        format!("{} at order {order}", fixed(mean, 3))
    };
    let gaps = sweeps.iter().map(gap).collect::<Vec<_>>().join(", ");
    el("div")
        .child(plot)
        .child(el("p").text(format_args!("Mean gap below the curves: {gaps}.")))
        .child(note(
            "The diamond is 2 across. Bars are two standard errors, and lower orders are paler.",
        ))
}

fn maps<A>(average: &Average) -> Html<A> {
    let bins: Vec<Bin> = average.bins().collect();
    let map = |title: &str, ends: [&str; 2], colour: fn(&Bin) -> Rgb| {
        let drawing = Drawing::of_colours(average.side, bins.iter().map(colour));
        let canvas = el("canvas")
            .attr("role", "img")
            .label(format_args!("Heat map: {title}"));
        el("figure")
            .child(el("figcaption").child(title))
            .child(el("div").child(canvas.drawing(drawing)))
            .child(el("p.scale").children(ends.map(|end| el("span").child(end))))
    };
    let difference = map("Difference", ["−0.1", "+0.1"], |bin| {
        let share = 0.5 + (bin.measured - bin.predicted) / 0.2;
        palette::ramp(&[DOMINOES[1], PAPER, DOMINOES[2]], share as f32)
    });
    el("div.maps")
        .child(map("Measured", ["0", "1"], |bin| {
            palette::ramp(&LOW_TO_HIGH, bin.measured as f32)
        }))
        .child(map("Arctangent law", ["0", "1"], |bin| {
            palette::ramp(&LOW_TO_HIGH, bin.predicted as f32)
        }))
        .child(difference.class("signed", true))
}

fn histogram<A>(edges: &Edges) -> Html<A> {
    // The plot runs from -6 to 2, and up to a density of 0.6.
    let at = |scaled: f64, density: f64| {
        place(
            ((scaled + 6.0) / 8.0).clamp(0.0, 1.0),
            (density / 0.6).min(1.1),
        )
    };
    let half = 0.93 / edges.law().unit();
    let bars = edges.bars(EDGE_BAR_WIDTH).map(|bar| {
        let (left, right) = (bar.scaled - half, bar.scaled + half);
        format!(
            "M{}L{}L{}V0z",
            at(left, 0.0),
            at(left, bar.density),
            at(right, bar.density)
        )
    });
    let plot = frame(
        "Histogram of the frozen edge's scaled distance from the circle, with Tracy and Widom's curve",
        r#"<text y="16">−6</text><text x="75" y="16">−4</text><text x="150" y="16">−2</text>
        <text x="225" y="16">0</text><text x="300" y="16">2</text><text x="225" y="-187">the circle</text>
        <text x="150" y="33">(distance − n/√2) / (0.561 ∛n)</text>
        <text x="-14" y="-86">0.3</text><text x="-14" y="-176">0.6</text>"#,
    );
    let plot = plot
        .child(el("path.bars").attr("d", bars.collect::<String>()))
        .child(curve(&|along| {
            at(8.0 * along - 6.0, FrozenEdge::density(8.0 * along - 6.0))
        }));
    let heading = |scope, text| el("th").attr("scope", scope).child(text);
    let row = |name, figures: [f64; 2]| {
        let cells = figures.map(|figure| el("td").child(fixed(figure, 3).replace('-', "−")));
        el("tr").child(heading("row", name)).children(cells)
    };
    let scaled = edges.scaled();
    let headings = ["Scaled edge", "Measured", "Tracy–Widom"].map(|text| heading("col", text));
    let body = el("tbody")
        .child(row("Mean", [scaled.mean(), FrozenEdge::MEAN]))
        .child(row(
            "Spread",
            [scaled.variance().sqrt(), FrozenEdge::DEVIATION],
        ));
    let table = el("table.figures").child(el("thead").child(el("tr").children(headings)));
    el("div")
        .child(plot)
        .child(table.child(body))
        .child(note("The mean closes in slowly as the order rises."))
}
