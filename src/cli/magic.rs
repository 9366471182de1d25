//! `squaredance magic`.

use super::Failure;
use crate::magic::construct::{Cell, Construction, MAX_ORDER, Method};
use crate::words;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows: 1, or 3 to 5000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| words::whole_number(text, 1..=MAX_ORDER as u64))]
    order: u64,
    /// siamese or middle-right (odd orders), complement (4, 8, 12, ...) or lux (6, 10, 14, ...)
    /// [default: the first that fits]
    #[arg(long, value_parser = Method::named)]
    method: Option<Method>,
    /// Tell each step in words, before the square
    #[arg(long)]
    steps: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let order = args.order as usize;
    let construction = match args.method {
        Some(method) => Construction::new(method, order),
        None => Construction::of_order(order),
    };
    let construction = construction.map_err(Failure::refused)?;
    if args.steps {
        for sentence in (1..).map_while(|number| construction.narrate(number)) {
            writeln!(out, "{sentence}")?;
        }
        writeln!(out)?;
    }
    Ok(write_square(construction, out)?)
}

/// Writes a row at a time: the whole square would take 200 MB at the largest order.
fn write_square(construction: Construction, out: &mut dyn Write) -> io::Result<()> {
    let (order, mut line) = (construction.order(), Vec::new());
    for row in 0..order {
        line.clear();
        for column in 0..order {
            write!(line, "{}", construction.number_at(Cell { row, column }))?;
            line.push(if column + 1 < order { b' ' } else { b'\n' });
        }
        out.write_all(&line)?;
    }
    Ok(())
}
