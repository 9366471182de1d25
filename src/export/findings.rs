//! An experiment's findings as CSV. Each line says how many tilings it rests on, and from which seed.

use super::name::in_a_name;
use crate::aztec::experiment::{Experiment, Findings, Kind, Tally};
use crate::aztec::laws::{Ellipse, FrozenEdge};
use crate::words::fixed;

/// The plot and the file both count the edges in bars of this many distances, which hides the
/// difference between odd and even ones.
pub const EDGE_BAR_WIDTH: u32 = 2;

/// The name and the text of a file, for experiments of one kind.
pub fn csv(found: &[(&Experiment, &Findings)]) -> (String, String) {
    let listed = |value: fn(&Experiment) -> String| {
        let mut values: Vec<String> = found.iter().map(|(it, _)| value(it)).collect();
        if values.iter().all(|value| *value == values[0]) {
            values.truncate(1);
        }
        in_a_name(&values.join(","))
    };
    let kind = found.first().map_or(Kind::Sweep, |(it, _)| it.kind);
    let mut name = format!(
        "aztec-{}-order-{}",
        kind.name(),
        listed(|it| it.order.to_string())
    );
    if kind == Kind::Average {
        name = format!("{name}-bias-{}", listed(|it| it.bias.to_string()));
    }
    let header = match kind {
        Kind::Sweep => {
            "order,bias,width,width_error,predicted_width,height,height_error,predicted_height"
        }
        Kind::Average => "x,y,measured,predicted,difference,order,bias",
        Kind::Edge => "distance,edges,scaled,density,predicted_density,order,bias",
    };
    let mut text = format!("{header},samples,seed\n");
    for (experiment, findings) in found {
        for (line, samples) in lines(experiment, findings) {
            text += &format!("{line},{samples},{}\n", experiment.seed);
        }
    }
    (
        format!("{name}-seed-{}.csv", listed(|it| it.seed.to_string())),
        text,
    )
}

fn lines(experiment: &Experiment, findings: &Findings) -> Vec<(String, u32)> {
    let Experiment { order, bias, .. } = *experiment;
    let joined = |figures: &[f64]| {
        // An error that is not known stays blank.
        let cell = |&figure: &f64| {
            if figure.is_nan() {
                String::new()
            } else {
                fixed(figure, 6)
            }
        };
        figures.iter().map(cell).collect::<Vec<_>>().join(",")
    };
    let mut lines = Vec::new();
    let mut of_all =
        |line: String| lines.push((format!("{line},{order},{bias}"), findings.samples));
    match &findings.tally {
        Tally::Average(average) => average.bins().for_each(|bin| {
            let difference = bin.measured - bin.predicted;
            of_all(joined(&[
                bin.x,
                bin.y,
                bin.measured,
                bin.predicted,
                difference,
            ]));
        }),
        Tally::Edge(edges) => edges.bars(EDGE_BAR_WIDTH).for_each(|bar| {
            let figures = joined(&[bar.scaled, bar.density, FrozenEdge::density(bar.scaled)]);
            of_all(format!("{},{},{figures}", bar.distance, bar.count));
        }),
        Tally::Sweep(points) => lines.extend(points.iter().map(|point| {
            let ellipse = Ellipse { bias: point.bias };
            let axes = [
                (point.width, ellipse.width()),
                (point.height, ellipse.height()),
            ];
            let [width, height] = axes.map(|(measured, predicted)| {
                joined(&[
                    measured.mean(),
                    measured.standard_error().unwrap_or(f64::NAN),
                    predicted,
                ])
            });
            (
                format!("{order},{},{width},{height}", point.bias),
                point.width.count(),
            )
        })),
    }
    lines
}
