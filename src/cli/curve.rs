//! `squaredance curve`.

use super::Failure;
use super::weights::WeightsArgs;
use crate::aztec::curve::{Curve, NoCurve, Region};
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    weights: WeightsArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let curve = Curve::of(&args.weights.recipe(0)?).map_err(|cause| match cause {
        NoCurve::Untrusted => Failure::Failed(cause.to_string()),
        _ => Failure::refused(cause),
    })?;
    let regions: Vec<String> = curve.regions.iter().map(as_json).collect();
    Ok(writeln!(out, r#"{{"regions":[{}]}}"#, regions.join(","))?)
}

fn as_json(region: &Region) -> String {
    let points: Value = region.points.iter().map(|at| json!([at.x, at.y])).collect();
    let phase = region.phase.name();
    let slope = json!(region.slope);
    format!(r#"{{"phase":"{phase}","slope":{slope},"points":{points}}}"#)
}
