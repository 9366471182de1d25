//! `squaredance count`, and the flags that name a shape or a board, which `tile` shares.

use super::threads::ThreadsArgs;
use super::weights::WeightsArgs;
use super::{Failure, streams};
use crate::aztec::{self, processor::Processor};
use crate::regions::{self, BigUint, Board, Region, Shape};
use crate::text::field;
use crate::words;
use std::io::Write;
use std::path::PathBuf;

/// Far more than 64 x 64 cells need, however they are written.
const LONGEST_BOARD_FILE: usize = 1 << 20;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("region").required(true))]
pub struct Args {
    /// The Aztec diamond of this order, from 1 to 2,000, or to 50,000 with --log
    #[arg(long, value_name = "N", group = "region", value_parser = |text: &str| field::whole_number(text, 1..=aztec::MAX_ORDER.into()))]
    order: Option<u64>,
    #[command(flatten)]
    region: RegionArgs,
    /// Give the natural logarithm of the count, or under weights of the total weight
    #[arg(long)]
    log: bool,
    #[command(flatten)]
    threads: ThreadsArgs,
    #[command(flatten)]
    weights: WeightsArgs,
}

/// They belong to the group "region", of which a command needs exactly one.
#[derive(clap::Args)]
pub struct RegionArgs {
    /// rectangle:W,H or hexagon:A,B,C
    #[arg(long, group = "region", value_parser = str::parse::<Shape>)]
    shape: Option<Shape>,
    /// A board of up to 64 x 64, as lines of # for a cell and . for a gap. - is standard input
    #[arg(long, value_name = "FILE", group = "region")]
    board: Option<PathBuf>,
    /// The mark for a cell of the board, such as . in a contest's grid. Other marks are then gaps
    #[arg(
        long,
        value_name = "MARK",
        requires = "board",
        allow_hyphen_values = true
    )]
    cell: Option<char>,
}

fn board_refusal(cause: regions::ReadError) -> Failure {
    match cause {
        regions::ReadError::WhichMark { free, blocked, .. } => Failure::Refused(format!(
            "{cause}: say which with --cell '{free}' or --cell '{blocked}'"
        )),
        _ => Failure::refused(cause),
    }
}

impl RegionArgs {
    /// The shape or the board, if one was named. Only a hexagon takes weights, and only `--q`.
    /// To pass over any others would answer for another law than was asked for.
    pub fn read(&self, weights: &WeightsArgs) -> Result<Option<Region>, Failure> {
        let Some(mut region) = self.read_unweighted()? else {
            return Ok(None);
        };
        if let (Region::Shape(Shape::Hexagon(hexagon)), Some(q)) = (&region, weights.q) {
            region = Region::Heap {
                hexagon: *hexagon,
                q,
            };
        }
        let is_heap = region.q().is_some();
        match weights.given().find(|&flag| !(is_heap && flag == "--q")) {
            Some("--q") => Err(Failure::refused("--q is for the diamond and the hexagon")),
            Some(flag) => Err(only_for_the_diamond(flag)),
            None => Ok(Some(region)),
        }
    }

    fn read_unweighted(&self) -> Result<Option<Region>, Failure> {
        let Some(path) = &self.board else {
            return Ok(self.shape.map(Region::Shape));
        };
        // A saved picture names its board as a link does.
        let is_code = |text: &&str| {
            let width = text.split_once(':').map(|it| it.0.parse::<u32>());
            matches!(width, Some(Ok(_))) && !path.exists()
        };
        let board = match path.to_str().filter(is_code) {
            Some(code) => Board::from_code(code).ok_or_else(|| {
                Failure::Refused(format!(
                    "{} is neither a file nor a board as a link writes it, such as 3:7,5,7",
                    words::quoted(code)
                ))
            })?,
            _ => {
                let text = streams::read_text(path, LONGEST_BOARD_FILE)?;
                let (board, notes) = Board::read(&text, self.cell).map_err(board_refusal)?;
                notes.iter().for_each(streams::say);
                board
            }
        };
        Ok(Some(Region::Board(board)))
    }
}

pub fn only_for_the_diamond(flag: &str) -> Failure {
    Failure::Refused(format!(
        "{flag} is for the diamond: every tiling of a shape or a board is equally likely"
    ))
}

impl From<regions::Error> for Failure {
    fn from(error: regions::Error) -> Self {
        match error {
            regions::Error::Memory { .. } => Self::Failed(error.to_string()),
            _ => Self::refused(error),
        }
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(flag) = args.weights.given().next().filter(|_| !args.log) {
        return Err(Failure::Refused(format!(
            "{flag} needs --log, which gives the logarithm of the total weight"
        )));
    }
    let Some(region) = args.region.read(&args.weights)? else {
        let order = args.order.expect("clap asks for one of the three") as u32;
        return count_diamond(&args, order, out);
    };
    if let Some(obstacle) = region.obstacle() {
        streams::say(format_args!("note: {}", regions::Error::from(obstacle)));
    }
    if let Region::Heap { hexagon, q } = region {
        return Ok(writeln!(out, "{}", hexagon.log_total_weight(q)?)?);
    }
    let count = region.count(&mut streams::progress_in_shares())?;
    Ok(match args.log {
        true => writeln!(out, "{}", logarithm(&count)),
        false => writeln!(out, "{count}"),
    }?)
}

fn count_diamond(args: &Args, order: u32, out: &mut dyn Write) -> Result<(), Failure> {
    if args.log {
        let recipe = args.weights.recipe_at(order)?;
        args.threads.start()?;
        let processor = Processor::all_threads();
        let log =
            recipe.log_total_weight_reporting(order, processor, &mut streams::progress_in_shares());
        // As for a shape, no tiling at all is an answer.
        if let Err(error @ aztec::Error::NoTiling(_)) = log {
            streams::say(format_args!("note: {error}"));
            return Ok(writeln!(out, "{}", f64::NEG_INFINITY)?);
        }
        return Ok(writeln!(out, "{}", log?)?);
    }
    if order > regions::MAX_ORDER {
        return Err(Failure::Refused(format!(
            "--order must be from 1 to 2,000 for an exact count, not {}. With --log it can be 50,000",
            words::grouped(order)
        )));
    }
    let count = BigUint::from(1_u32) << (order * (order + 1) / 2);
    Ok(writeln!(out, "{count}")?)
}

/// The natural logarithm of a count, which may be far past the range of `f64`.
fn logarithm(count: &BigUint) -> f64 {
    let dropped = count.bits().saturating_sub(64);
    let leading = (count >> dropped).iter_u64_digits().next().unwrap_or(0);
    libm::log(leading as f64) + dropped as f64 * std::f64::consts::LN_2
}
