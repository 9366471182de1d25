//! Samples diamonds on several threads, and writes them in order.

use crate::aztec::{self, Dance, Plan, Tiling};
use crate::cli::{Failure, streams};
use crate::export::{Export, Format};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::Write;

/// Threads take a tiling each while it needs no more bytes than this. Then they share one.
const MOST_BYTES_EACH: u64 = 1 << 24;
/// About how much a thread writes before the threads wait for one another.
const BATCH_BYTES: u64 = 1 << 21;
/// Blocks danced between updates of the progress bar, and the least work that gets a bar.
const SLICE: u64 = 1 << 34;

/// The tilings of `count` seeds in a row.
pub struct Batch {
    pub export: Export,
    pub first: Plan,
    pub count: u64,
}

impl Batch {
    pub fn write(&self, out: &mut dyn Write) -> Result<(), Failure> {
        if self.export.format.is_film() {
            let bar = streams::progress_bar(1000);
            let report = &mut |done| bar.set_position((done * 1000.0) as u64);
            return Ok(self.export.dance(&self.first, out, report)?);
        }
        let work = Dance::work(self.first.order).saturating_mul(self.count);
        let bar = if work > SLICE {
            streams::progress_bar(work)
        } else {
            ProgressBar::hidden()
        };
        let (threads, bytes) = (rayon::current_num_threads() as u64, self.bytes_each());
        if self.count < threads.max(2) || bytes > MOST_BYTES_EACH {
            for index in 0..self.count {
                let sample = self.sample(index, threads > 1, &bar)?;
                bar.suspend(|| self.write_one(index, &sample, out))?;
            }
            return Ok(());
        }
        // Many small tilings go in a batch, so that threads seldom wait for one another.
        let batch = threads * (BATCH_BYTES / bytes).clamp(1, 256);
        for start in (0..self.count).step_by(batch as usize) {
            // Writing a small tiling costs as much as sampling it, so the threads do both.
            let write_apart = |index| {
                let mut written = Vec::new();
                self.write_one(index, &self.sample(index, false, &bar)?, &mut written)?;
                Ok(written)
            };
            let indices = (start..(start + batch).min(self.count)).into_par_iter();
            let parts: Vec<_> = indices.map(write_apart).collect::<Result<_, Failure>>()?;
            bar.suspend(|| {
                parts.iter().try_for_each(|part| out.write_all(part))?;
                out.flush()
            })?;
        }
        Ok(())
    }

    /// About how much memory a tiling takes, with what is written of it.
    fn bytes_each(&self) -> u64 {
        let per_block = match self.export.format {
            Format::Stats | Format::Boundary => 1,
            Format::Heights => 16,
            _ => 4,
        };
        per_block * u64::from(self.first.order).pow(2)
    }

    fn write_one(
        &self,
        index: u64,
        (plan, tiling): &(Plan, Tiling),
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        if index == 0 {
            self.export.header(plan, self.count, out)?;
        } else if self.export.format == Format::Text {
            writeln!(out)?;
        }
        self.export.tiling(plan, tiling, out, &mut |_| ())?;
        Ok(out.flush()?)
    }

    fn sample(
        &self,
        index: u64,
        shared: bool,
        bar: &ProgressBar,
    ) -> Result<(Plan, Tiling), aztec::Error> {
        let mut plan = self.first.clone();
        plan.recipe.seed = plan.recipe.seed.wrapping_add(index);
        let (mut dance, order) = (plan.begin()?, plan.order);
        if shared {
            dance = dance.in_parallel();
        }
        dance.reserve(order)?;
        while dance.order() < order {
            let before = Dance::work(dance.order());
            dance.advance_slice(order, SLICE * u64::from(1 + order / 10_000).pow(2))?;
            bar.inc(Dance::work(dance.order()) - before);
        }
        Ok((plan, dance.into_tiling()))
    }
}
