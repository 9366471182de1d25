//! `squaredance chances`.

use super::output::OutputArgs;
use super::threads::ThreadsArgs;
use super::weights::WeightsArgs;
use super::{Failure, streams};
use crate::aztec::processor::Processor;
use crate::aztec::{Calculation, Chances};
use crate::text::field;
use crate::words;
use std::io::Write;

/// Blocks worked through between updates of the progress bar.
const SLICE: u64 = 1 << 26;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The diamond's order, from 1 to 4,000, or to 2,000 if the weights do not repeat within 8 x 8 blocks
    #[arg(long, value_name = "N", value_parser = |text: &str| field::whole_number(text, 1..=Chances::MAX_ORDER.into()))]
    order: u64,
    /// Give the mean height at each corner of each cell, and not each domino's probability
    #[arg(long)]
    mean_heights: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadsArgs,
    #[command(flatten)]
    weights: WeightsArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let extension = args.output.extension();
    if let Some(extension) = extension.filter(|it| !it.eq_ignore_ascii_case("npy")) {
        return Err(Failure::Refused(format!(
            "the chances are a NumPy array, so the file's extension must be npy, not {}. For a picture, use tile --view chances",
            words::quoted(&extension)
        )));
    }
    if args.output.is_terminal() {
        return Err(Failure::refused(
            "a terminal cannot show a NumPy array: name a .npy file with -o",
        ));
    }
    let order = args.order as u32;
    let recipe = args.weights.recipe_at(order)?;
    args.threads.start()?;
    args.output.write(out, |out| {
        let mut calculation = Calculation::toward(&recipe, order, order, Processor::all_threads())?;
        let mut report = streams::progress_in_shares();
        while !calculation.is_done() {
            report(calculation.advance(SLICE));
        }
        drop(report);
        let chances = calculation.finish()?;
        Ok(match args.mean_heights {
            true => chances.write_mean_heights(out),
            false => chances.write_table(out),
        }?)
    })
}
