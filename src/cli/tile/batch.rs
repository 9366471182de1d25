//! Samples diamonds on several threads, and writes them in order.

use crate::aztec::processor::Processor;
use crate::aztec::{self, Dance, Plan, Tiling};
use crate::cli::{Failure, streams};
use crate::export::{Export, Format};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::{self, Write};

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
            let report = &mut streams::progress_in_shares();
            // A film samples as it writes, so a refusal of its weights comes as an error in writing.
            let cause = |error: io::Error| match error.downcast::<aztec::Error>() {
                Ok(refusal) => Failure::from(refusal),
                Err(error) => error.into(),
            };
            return self.export.dance(&self.first, out, report).map_err(cause);
        }
        let each = self.first.begin()?.work_left(self.first.order);
        let work = each.saturating_mul(self.count);
        let bar = if work > SLICE {
            streams::progress_bar(work)
        } else {
            ProgressBar::hidden()
        };
        // The part of each tiling's work that its group does for it.
        let shared = each - Dance::work(self.first.order);
        let mut first_index = 0;
        for (plan, size) in self.first.clone().groups(self.count) {
            let start = bar.position();
            let length = (shared * size as u64) as f64;
            let report = &mut |done| bar.set_position(start.saturating_add((done * length) as u64));
            let dances = plan.begin_many(size, Processor::all_threads(), report)?;
            self.write_group((first_index..).zip(dances), &bar, out)?;
            first_index += size as u64;
        }
        Ok(())
    }

    /// Each dance comes with its place in the whole batch.
    fn write_group(
        &self,
        mut dances: impl Iterator<Item = (u64, Dance)>,
        bar: &ProgressBar,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let threads = rayon::current_num_threads() as u64;
        let bytes = self.bytes_each();
        if self.count < threads.max(2) || bytes > MOST_BYTES_EACH {
            for (index, dance) in dances {
                let sample = self.sample(dance.in_parallel(), bar)?;
                bar.suspend(|| self.write_one(index, &sample, out))?;
            }
            return Ok(());
        }
        // Many small tilings go in a batch, so that threads seldom wait for one another.
        let batch = threads * (BATCH_BYTES / bytes).clamp(1, 256);
        loop {
            let next: Vec<_> = dances.by_ref().take(batch as usize).collect();
            if next.is_empty() {
                return Ok(());
            }
            // Writing a small tiling costs as much as sampling it, so the threads do both.
            let write_apart = |(index, dance)| {
                let mut written = Vec::new();
                self.write_one(index, &self.sample(dance, bar)?, &mut written)?;
                Ok(written)
            };
            let parts = next.into_par_iter().map(write_apart);
            let parts: Vec<_> = parts.collect::<Result<_, Failure>>()?;
            bar.suspend(|| {
                parts.iter().try_for_each(|part| out.write_all(part))?;
                out.flush()
            })?;
        }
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
        if self.export.needs_chances() {
            // The chances take far longer than the tiling.
            let report = &mut streams::progress_in_shares();
            self.export.tiling(plan, tiling, out, report)?;
        } else {
            self.export.tiling(plan, tiling, out, &mut |_| ())?;
        }
        Ok(out.flush()?)
    }

    fn sample(&self, mut dance: Dance, bar: &ProgressBar) -> Result<(Plan, Tiling), aztec::Error> {
        let recipe = dance.recipe().clone();
        let order = self.first.order;
        let plan = Plan {
            recipe,
            ..self.first
        };
        dance.reserve(order)?;
        while dance.order() < order {
            let before = Dance::work(dance.order());
            dance.advance_slice(order, SLICE * u64::from(1 + order / 10_000).pow(2))?;
            bar.inc(Dance::work(dance.order()) - before);
        }
        Ok((plan, dance.into_tiling()))
    }
}
