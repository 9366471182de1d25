//! `squaredance count`, and the flags that name a shape or a board, which `tile` shares.

use super::{Failure, streams};
use crate::regions::{self, BigUint, Board, Region, Shape};
use crate::words;
use std::io::Write;
use std::path::PathBuf;

/// Far more than 64 x 64 cells need, however they are written.
const LONGEST_BOARD_FILE: usize = 1 << 20;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("region").required(true))]
pub struct Args {
    /// The Aztec diamond of this order, from 1 to 2,000
    #[arg(long, value_name = "N", group = "region", value_parser = |text: &str| words::whole_number(text, 1..=regions::MAX_ORDER.into()))]
    order: Option<u64>,
    #[command(flatten)]
    region: RegionArgs,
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
}

impl RegionArgs {
    pub fn read(&self) -> Result<Option<Region>, Failure> {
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
                let (board, passed_over) = Board::read(&text).map_err(Failure::refused)?;
                for (line, words) in passed_over {
                    let words = words::quoted(words.trim());
                    streams::say(format_args!(
                        "note: line {line} is not read as a row of the board: {words}"
                    ));
                }
                board
            }
        };
        Ok(Some(Region::Board(board)))
    }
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
    let count = match (args.region.read()?, args.order) {
        (Some(region), _) => {
            if let Some(obstacle) = region.obstacle() {
                streams::say(format_args!("note: {}", regions::Error::from(obstacle)));
            }
            let bar = streams::progress_bar(1000);
            region.count(&mut |done| bar.set_position((done * 1000.0) as u64))?
        }
        (None, Some(order)) => BigUint::from(1_u32) << (order * (order + 1) / 2),
        (None, None) => unreachable!("clap asks for one of the three"),
    };
    Ok(writeln!(out, "{count}")?)
}
