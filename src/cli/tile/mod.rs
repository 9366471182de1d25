//! `squaredance tile`.

mod batch;
mod file;
mod regions;

use super::count::RegionArgs;
use super::threads::ThreadsArgs;
use super::weights::WeightsArgs;
use super::{Failure, seed_or_fresh, streams};
use crate::aztec::{MAX_ORDER, Plan, Recipe, Turn, curve};
use crate::export::Format;
use crate::picture::Arctic;
use crate::text::field;
use crate::words;
use batch::Batch;
use file::FileArgs;
use std::io::Write;

// Under these names clap takes each list as one value, and not as a flag that can be repeated.
type Biases = Vec<(u32, f64)>;
type Turns = Vec<Turn>;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("region").required(true))]
pub struct Args {
    /// The diamond's order, from 1 to 50,000
    #[arg(long, value_name = "N", group = "region", value_parser = read_order)]
    order: Option<u32>,
    #[command(flatten)]
    region: RegionArgs,
    /// From 0 to 2^64 - 1 [default: drawn afresh, and shown]
    #[arg(long, value_name = "S", value_parser = field::seed)]
    seed: Option<u64>,
    /// Give the tilings of seeds S, S+1, ...
    #[arg(long, value_name = "K", default_value = "1", value_parser = |text: &str| field::whole_number(text, 1..=u32::MAX.into()))]
    count: u64,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// The order at which the weights hold, if the dance stops short of it [default: N]
    #[arg(long, value_name = "T", value_parser = read_order)]
    target: Option<u32>,
    /// Change the bias after these orders, as a link or a saved file says
    #[arg(long, value_name = "ORDER:BIAS,...", value_parser = Recipe::read_biases)]
    biases: Option<Biases>,
    /// Turn these new pairs against their coins, as a link or a saved file says
    #[arg(long, value_name = "ORDER:I:J,...", value_parser = Recipe::read_turns)]
    turns: Option<Turns>,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    weights: WeightsArgs,
}

fn read_order(text: &str) -> Result<u32, String> {
    field::whole_number(text, 1..=MAX_ORDER.into()).map(|order| order as u32)
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    args.threads.start()?;
    if let Some(region) = args.region.read(&args.weights)? {
        return regions::run(args, &region, out);
    }
    let order = args.order.expect("clap asks for one of the three");
    let export = args.file.export(args.count)?;
    export.check_dance(order).map_err(Failure::refused)?;
    let first = args.plan(order)?;
    args.note_idle_flags(&first, export.format);
    let has_curve = match &first.recipe.weights {
        Some(weights) => order == first.target && curve::smallest_period(weights).is_some(),
        None => first.recipe.plain_bias(order).is_some(),
    };
    let pieces = u64::from(order) * u64::from(order + 1);
    args.file.note_idle_flags(&export, has_curve, pieces);
    if has_curve && !export.format.is_data() && export.look.ellipse && export.look.view.is_flat() {
        note_missing_curve(&first);
    }
    let batch = Batch {
        export,
        first,
        count: args.count,
    };
    args.file.output.write(out, |out| batch.write(out))
}

/// Periodic weights lead one to expect a curve in the picture.
fn note_missing_curve(plan: &Plan) {
    if let Err(cause) = Arctic::of(plan) {
        streams::say(format_args!("note: no curve is drawn: {cause}"));
    }
}

impl Args {
    fn plan(&self, order: u32) -> Result<Plan, Failure> {
        let target = self.target.unwrap_or(order);
        if target < order {
            let [order, target] = [order, target].map(words::grouped);
            return Err(Failure::Refused(format!(
                "--target must be at least the order, {order}, not {target}"
            )));
        }
        let weighted = self.weights.recipe_at(target)?;
        let recipe = Recipe {
            seed: seed_or_fresh(self.seed)?,
            later_biases: self.biases.clone().unwrap_or_default(),
            turns: self.turns.clone().unwrap_or_default(),
            ..weighted
        };
        Ok(Plan {
            recipe,
            order,
            target,
        })
    }

    fn note_idle_flags(&self, plan: &Plan, format: Format) {
        let recipe = &plan.recipe;
        let is_sweep = format == Format::SweepGif;
        let has_weights = recipe.weights.is_some();
        let is_certain = !is_sweep && (recipe.bias == 0.0 || recipe.bias == 1.0);
        let late_bias = recipe
            .later_biases
            .first()
            .is_some_and(|&(after, _)| after >= plan.order);
        let late_turn = recipe
            .turns
            .first()
            .is_some_and(|turn| turn.order > plan.order);
        let sweeping = "with sweep-gif, which takes every bias";
        let idle = [
            (
                self.target.is_some() && !has_weights,
                "--target",
                "without weights",
            ),
            (self.weights.bias.is_some() && is_sweep, "--bias", sweeping),
            (self.biases.is_some() && is_sweep, "--biases", sweeping),
            (
                self.biases.is_some() && has_weights,
                "--biases",
                "with weights",
            ),
            (late_bias, "--biases", "past the order"),
            (late_turn, "--turns", "past the order"),
            (
                self.threads.is_given() && format.is_film(),
                "--threads",
                "on a film",
            ),
        ];
        for (_, flag, reason) in idle.into_iter().filter(|flag| flag.0) {
            streams::note(flag, reason);
        }
        if is_certain && has_weights {
            for flag in self.weights.given().filter(|&flag| flag != "--bias") {
                streams::note(flag, "at a bias of 0 or 1");
            }
        }
    }
}
