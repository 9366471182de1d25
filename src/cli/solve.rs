//! `squaredance solve`.

use super::Failure;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut dyn Write) -> Result<(), Failure> {
    Err(Failure::refused("this command is not built yet"))
}
