//! `squaredance coccoz`.

use super::Failure;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _out: &mut dyn Write) -> Result<(), Failure> {
    Err(Failure::Failed("this command is not built yet".into()))
}
