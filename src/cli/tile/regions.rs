//! `tile` for a shape or a board.

use super::{Args, Failure, seed_or_fresh, streams};
use crate::aztec::processor::Processor;
use crate::cli::count::only_for_the_diamond;
use crate::export::{Export, Format};
use crate::picture::View;
use crate::regions::{Error, Region, Shape};
use rayon::prelude::*;
use std::io::Write;

/// Threads take a tiling each while it has no more tiles than this. Larger ones need the memory.
const MOST_PIECES_EACH: u32 = 1 << 18;
/// Steps of the progress bar to one tiling.
const STEPS: f64 = 1000.0;

pub fn run(mut args: Args, region: &Region, out: &mut dyn Write) -> Result<(), Failure> {
    if args.biases.is_some() {
        return Err(only_for_the_diamond("--biases"));
    } else if args.turns.is_some() {
        return Err(only_for_the_diamond("--turns"));
    }
    let export = export(&mut args, region)?;
    let first_seed = seed_or_fresh(args.seed)?;
    let bar = streams::progress_bar(args.count * STEPS as u64);
    let sample = |index: u64| {
        let seed = first_seed.wrapping_add(index);
        let mut shown = 0;
        let sample = region.sample_on(Processor::all_threads(), seed, &mut |done| {
            let steps = (done * STEPS) as u64;
            bar.inc(steps - std::mem::replace(&mut shown, steps));
        });
        bar.inc(STEPS as u64 - shown);
        Ok((index, seed, sample?))
    };
    // A long, thin shape has few tiles, but its dance needs the memory of its whole diamond.
    let size = (region.shape()).map_or(region.pieces(), |shape| shape.order().pow(2) / 2);
    let each = (MOST_PIECES_EACH / size.max(1)).min(256);
    let batch = (u64::from(each) * rayon::current_num_threads() as u64).max(1);
    args.file.output.write(out, |out| {
        for start in (0..args.count).step_by(batch as usize) {
            let indices = (start..args.count.min(start + batch)).into_par_iter();
            let samples: Vec<_> = indices.map(sample).collect::<Result<_, Error>>()?;
            bar.suspend(|| {
                for (index, seed, sample) in samples {
                    if index > 0 && export.format == Format::Text {
                        writeln!(out)?;
                    }
                    export.region(region, seed, sample, out, &mut |_| ())?;
                }
                out.flush()
            })?;
        }
        Ok(())
    })
}

/// What to write. A flag that has no effect gets a note, and the file does not name it.
fn export(args: &mut Args, region: &Region) -> Result<Export, Failure> {
    let is_hexagon = matches!(region.shape(), Some(Shape::Hexagon(_)));
    let frozen = std::mem::take(&mut args.file.frozen);
    let arrows = (args.file.view).take_if(|view| is_hexagon && *view == View::Arrows);
    let mut export = args.file.export(args.count)?;
    export.check_region(region).map_err(Failure::Refused)?;
    if let Some(obstacle) = region.obstacle() {
        return Err(Error::from(obstacle).into());
    }
    // The ellipse describes a hexagon only while its tilings are equally likely.
    let is_weighted = region.q().is_some_and(|q| q != 1.0);
    args.file
        .note_idle_flags(&export, is_hexagon && !is_weighted, region.pieces().into());
    export.look.ellipse = !is_weighted && (export.look.ellipse || !is_hexagon);
    let idle = [
        (frozen, "--frozen", "on a shape or a board"),
        (arrows.is_some(), "--view", "on a hexagon"),
        (args.target.is_some(), "--target", "without weights"),
        (
            args.threads.is_given() && args.count == 1 && region.shape().is_none(),
            "--threads",
            "on one tiling of a board",
        ),
    ];
    for (_, flag, circumstance) in idle.into_iter().filter(|flag| flag.0) {
        streams::note(flag, circumstance);
    }
    Ok(export)
}
