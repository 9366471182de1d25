//! The tiling of a shape or a board as a file. `docs/shapes.md` describes the data.

use super::{Export, Format, Report};
use crate::aztec::Direction;
use crate::picture::View;
use crate::regions::{Region, Sample};
use std::io::{self, Write};

impl Export {
    /// Refuses, before any work, a file that a region cannot give.
    pub fn check_region(&self, region: &Region) -> Result<(), String> {
        let format = self.format;
        let view = self.look.view;
        if format.is_film() || matches!(format, Format::Heights | Format::Boundary) {
            return Err(format!(
                "The {} format is for the diamond. A shape or a board can be text, stats, csv, json, svg, png, tikz or pdf.",
                format.name()
            ));
        }
        if format.is_still() && !matches!(view, View::Colours | View::Arrows) {
            return Err(format!(
                "The {} view is for the diamond. A shape or a board has colours and arrows.",
                view.name()
            ));
        }
        (self.check_scene(region.pieces().into())).map_err(|refusal| refusal.to_string())
    }

    /// Writes the sample that `seed` gave.
    pub fn region(
        &self,
        region: &Region,
        seed: u64,
        sample: Sample,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let (key, value) = region.setting();
        match (self.format, &sample) {
            (Format::Text, Sample::Dominoes(tiling)) => write!(out, "{tiling}"),
            (Format::Text, Sample::Cubes(stacks)) => write!(out, "{stacks}"),
            (Format::Csv, _) => csv(&sample, out),
            (Format::Stats | Format::Json, _) => {
                write!(out, r#"{{"{key}":{},"seed":"{seed}""#, json(&value))?;
                if let Some(q) = region.q() {
                    write!(out, r#","q":"{q}""#)?;
                }
                for (name, value) in members(&sample, self.format == Format::Json) {
                    write!(out, r#","{name}":{value}"#)?;
                }
                writeln!(out, "}}")
            }
            _ => {
                let q = region.q().map_or(String::new(), |q| format!(", q {q}"));
                let about = format!("Random tiling, {key} {value}, seed {seed}{q}");
                self.scene(sample.scene(), &about, out, report)
            }
        }
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("numbers, texts and lists are all JSON")
}

fn members(sample: &Sample, with_rows: bool) -> Vec<(&'static str, String)> {
    let (mut members, rows) = match sample {
        Sample::Dominoes(tiling) => {
            let counts = Direction::ALL.map(|side| (side.name(), tiling.count(side).to_string()));
            let rows = || json(&tiling.to_string().lines().collect::<Vec<_>>());
            (counts.to_vec(), with_rows.then(rows))
        }
        Sample::Cubes(stacks) => {
            let lozenges = ("lozenges", json(&stacks.hexagon().lozenges()));
            let rows = || json(&stacks.rows().collect::<Vec<_>>());
            let counts = vec![lozenges, ("cubes", stacks.cubes().to_string())];
            (counts, with_rows.then(rows))
        }
    };
    members.extend(rows.map(|rows| ("rows", rows)));
    members
}

fn csv(sample: &Sample, out: &mut dyn Write) -> io::Result<()> {
    match sample {
        Sample::Dominoes(tiling) => {
            writeln!(out, "row,column,direction")?;
            (tiling.dominoes()).try_for_each(|it| {
                writeln!(out, "{},{},{}", it.row, it.column, it.direction.letter())
            })
        }
        Sample::Cubes(stacks) => {
            writeln!(out, "row,column,height")?;
            stacks.rows().enumerate().try_for_each(|(row, heights)| {
                let mut heights = heights.iter().enumerate();
                heights.try_for_each(|(column, height)| writeln!(out, "{row},{column},{height}"))
            })
        }
    }
}
