//! What the panel can save.

use super::board::Study;
use super::shape::ShapePlan;
use crate::export::{Export, Format, Report};
use crate::regions::Region;
use crate::web::prelude::*;
use crate::web::saving::Subject;
use std::io::{self, Write};

/// What is on show, to be saved.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    Shape(ShapePlan),
    Board(Study),
}

impl Picture {
    fn settings(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Board(study) => study.settings(),
            Self::Shape(ShapePlan {
                shape,
                seed,
                beside,
                q,
            }) => {
                let mut settings = vec![("shape", shape.to_string()), ("seed", seed.to_string())];
                settings.extend(beside.then(|| ("beside", "1".to_owned())));
                settings.extend((*q != 1.0).then(|| ("q", q.to_string())));
                settings
            }
        }
    }
}

impl Subject for Picture {
    const SERVICE: &str = "save-shape";
    const FORMATS: &[Format] = &[
        Format::Png,
        Format::Svg,
        Format::Pdf,
        Format::Tikz,
        Format::Text,
        Format::Csv,
    ];

    fn check(&self, export: &Export) -> Result<(), String> {
        let pieces = match self {
            Self::Shape(plan) => Region::Shape(plan.shape).pieces() << u32::from(plan.beside),
            Self::Board(study)
                if export.format == Format::Csv
                    && study.mode.is_by_hand()
                    && study.laid.is_empty() =>
            {
                return Err("A CSV lists dominoes. Lay some, or choose Random or Chances.".into());
            }
            Self::Board(study) => study.board.area() / 2,
        };
        (export.check_scene(pieces.into())).map_err(|refusal| refusal.to_string())
    }

    fn file_name(&self, export: &Export) -> String {
        let mut settings = self.settings();
        // The first setting names the file: "hexagon:2,3,4" gives "hexagon" and its sides.
        let (key, value) = settings.remove(0);
        let (subject, sides) = match self {
            Self::Shape(_) => value.split_once(':').unwrap_or((key, &value)),
            Self::Board(_) => (key, value.as_str()),
        };
        settings.insert(0, ("", sides.to_owned()));
        export.file_name(subject, &settings)
    }

    fn write(&self, export: &Export, out: &mut dyn Write, report: Report) -> io::Result<()> {
        let add = |text, (key, value)| format!("{text}, {key} {value}");
        let about = self.settings().into_iter().fold("Tiling".to_owned(), add);
        let plan = match self {
            Self::Board(study) => return study.write(export, &about, out, report),
            Self::Shape(plan) => plan,
        };
        let region = plan.region();
        let sample = region.sample(plan.seed, &mut |done| report(done / 2.0));
        let sample = sample.map_err(io::Error::other)?;
        let report = &mut |done: f64| report(0.5 + done / 2.0);
        if plan.beside && export.format.is_still() {
            export.scene(
                &*plan.scene(sample).map_err(io::Error::other)?,
                &about,
                out,
                report,
            )
        } else {
            export.region(&region, plan.seed, sample, out, report)
        }
    }
}
