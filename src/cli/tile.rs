//! `squaredance tile`.

use super::{Failure, output, seed_or_fresh, streams};
use crate::aztec::{self, Dance, MAX_ORDER, Recipe, Tiling, Weights};
use crate::picture::export::{Export, Format};
use crate::picture::{Camera, Look, View};
use crate::words;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

/// Up to this order, threads take a tiling each. Above it they share one, to hold memory down.
const LARGEST_BATCHED_ORDER: u32 = 4000;
/// The same, where each thread must hold its tiling's text too.
const LARGEST_BATCHED_TEXT_ORDER: u32 = 2000;
/// A thread's share of a batch. A block is about four bytes of text.
const BATCH_BLOCKS: u64 = 1 << 22;
/// Blocks danced between updates of the progress bar, and the least work that gets a bar.
const SLICE: u64 = 1 << 34;
const LONGEST_WEIGHTS_FILE: usize = 1 << 20;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The diamond's order, from 1 to 50,000
    #[arg(long, value_name = "N", value_parser = |text: &str| words::whole_number(text, 1..=MAX_ORDER.into()))]
    order: u64,
    /// The probability that a hole gets two vertical dominoes
    #[arg(long, value_name = "B", default_value = "0.5", value_parser = |text: &str| words::decimal(text, 0.0..=1.0))]
    bias: f64,
    /// From 0 to 2^64 - 1 [default: drawn afresh, and shown]
    #[arg(long, value_name = "S", value_parser = words::seed)]
    seed: Option<u64>,
    /// Give the tilings of seeds S, S+1, ...
    #[arg(long, value_name = "K", default_value = "1", value_parser = |text: &str| words::whole_number(text, 1..=u32::MAX.into()))]
    count: u64,
    /// Threads to use, which never changes the result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = |text: &str| words::whole_number(text, 1..=1024))]
    threads: Option<u64>,
    /// Weigh alternate blocks by A and 1
    #[arg(long, value_name = "A", conflicts_with = "weights", value_parser = |text: &str| text.parse::<f64>().or(Err("must be a number")))]
    two_periodic: Option<f64>,
    /// Read periodic weights, up to 8 x 8, from FILE
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// text, stats, csv, json, svg, png, tikz, gif or sweep-gif [default: by FILE's extension, or text]
    #[arg(long, value_parser = Format::named)]
    format: Option<Format>,
    /// Write to FILE, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For pictures: arrows, colours, phases, paths, height or surface
    #[arg(long, default_value = "colours", value_parser = View::named)]
    view: View,
    /// For pictures: width and height in pixels [default: 2000 for PNG, 600 for GIF]
    #[arg(long, value_name = "PIXELS", value_parser = |text: &str| text.parse::<u32>().or(Err("must be a whole number of pixels")))]
    size: Option<u32>,
    /// For pictures: leave out the arctic ellipse
    #[arg(long)]
    no_ellipse: bool,
    /// For pictures: outline the frozen regions
    #[arg(long)]
    frozen: bool,
}

impl From<aztec::Error> for Failure {
    fn from(error: aztec::Error) -> Self {
        match error {
            aztec::Error::Memory(_) => Self::Failed(error.to_string()),
            _ => Self::refused(error),
        }
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let file = args
        .output
        .as_deref()
        .filter(|path| path.as_os_str() != "-");
    let export = args.export()?;
    if file.is_none() && export.format.sizes().is_some() && std::io::stdout().is_terminal() {
        return Err(Failure::refused(
            "a terminal cannot show this format: name a file with -o",
        ));
    }
    let job = Job {
        export,
        order: args.order as u32,
        count: args.count,
        first: args.recipe()?,
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0) as usize);
    pool.build_global()
        .map_err(|cause| Failure::Failed(format!("cannot start the threads: {cause}")))?;
    match file {
        Some(path) => output::replace_file(path, |out| job.write(out)),
        None => job.write(out),
    }
}

impl Args {
    fn export(&self) -> Result<Export, Failure> {
        let extension = self
            .output
            .as_deref()
            .and_then(|path| path.extension())
            .map(|it| it.to_string_lossy());
        let format = match (self.format, extension) {
            (Some(format), _) => format,
            (None, None) => Format::Text,
            (None, Some(extension)) => Format::for_extension(&extension).ok_or_else(|| {
                Failure::Refused(format!(
                    "no format has the extension {}: name one with --format",
                    words::quoted(&extension)
                ))
            })?,
        };
        if self.count > 1 && !matches!(format, Format::Text | Format::Stats | Format::Json) {
            return Err(Failure::refused(
                "this format holds one tiling: with --count, use text, stats or json",
            ));
        }
        let look = Look {
            view: self.view,
            ellipse: !self.no_ellipse,
            frozen: self.frozen,
            camera: Camera::default(),
        };
        let export = Export {
            format,
            look,
            size: self
                .size
                .or(format.sizes().map(|(usual, _)| usual))
                .unwrap_or(0),
        };
        export.check(self.order as u32).map_err(Failure::Refused)?;
        Ok(export)
    }

    fn recipe(&self) -> Result<Recipe, Failure> {
        let weights = match (&self.weights, self.two_periodic) {
            (Some(path), _) => Some(streams::read_text(path, LONGEST_WEIGHTS_FILE)?.parse()?),
            (None, a) => a.map(Weights::two_periodic).transpose()?,
        };
        Ok(Recipe {
            weights,
            ..Recipe::new(seed_or_fresh(self.seed)?).with_bias(self.bias)?
        })
    }
}

struct Job {
    export: Export,
    order: u32,
    count: u64,
    first: Recipe,
}

impl Job {
    fn write(&self, out: &mut dyn Write) -> Result<(), Failure> {
        if self.export.format.is_film() {
            let bar = streams::progress_bar(1000);
            return Ok(self
                .export
                .film(&self.first, self.order, out, &mut |done| {
                    bar.set_position((done * 1000.0) as u64)
                })?);
        }
        let work = Dance::work(self.order).saturating_mul(self.count);
        let bar = if work > SLICE {
            streams::progress_bar(work)
        } else {
            ProgressBar::hidden()
        };
        let threads = rayon::current_num_threads() as u64;
        let largest_batched = match self.export.format {
            Format::Stats => LARGEST_BATCHED_ORDER,
            _ => LARGEST_BATCHED_TEXT_ORDER,
        };
        if self.count < threads.max(2) || self.order > largest_batched {
            for index in 0..self.count {
                let sample = self.sample(index, threads > 1, &bar)?;
                bar.suspend(|| self.write_one(index, &sample, out))?;
            }
            return Ok(());
        }
        // Many small tilings go in a batch, so that threads seldom wait for one another.
        let batch = threads * (BATCH_BLOCKS / u64::from(self.order).pow(2)).clamp(1, 256);
        for start in (0..self.count).step_by(batch as usize) {
            // Writing a small tiling costs as much as sampling it, so the threads do both.
            let write_apart = |index| {
                let mut text = Vec::new();
                self.write_one(index, &self.sample(index, false, &bar)?, &mut text)?;
                Ok(text)
            };
            let indices = (start..(start + batch).min(self.count)).into_par_iter();
            let texts: Vec<_> = indices.map(write_apart).collect::<Result<_, Failure>>()?;
            bar.suspend(|| {
                texts.iter().try_for_each(|text| out.write_all(text))?;
                out.flush()
            })?;
        }
        Ok(())
    }

    fn write_one(
        &self,
        index: u64,
        (recipe, tiling): &(Recipe, Tiling),
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        if index > 0 && self.export.format == Format::Text {
            writeln!(out)?;
        }
        self.export.write(recipe, tiling, out, &mut |_| ())?;
        Ok(out.flush()?)
    }

    fn sample(
        &self,
        index: u64,
        shared: bool,
        bar: &ProgressBar,
    ) -> Result<(Recipe, Tiling), aztec::Error> {
        let recipe = Recipe {
            seed: self.first.seed.wrapping_add(index),
            ..self.first.clone()
        };
        let mut dance = Dance::new(&recipe, self.order)?;
        if shared {
            dance = dance.in_parallel();
        }
        dance.reserve(self.order)?;
        while dance.order() < self.order {
            let before = Dance::work(dance.order());
            dance.advance_slice(
                self.order,
                SLICE * u64::from(1 + self.order / 10_000).pow(2),
            )?;
            bar.inc(Dance::work(dance.order()) - before);
        }
        Ok((recipe, dance.into_tiling()))
    }
}
