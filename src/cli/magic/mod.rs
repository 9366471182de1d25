//! `squaredance magic`.

mod file;

pub use file::SquareFile;

use super::Failure;
use crate::magic::Notation;
use crate::magic::construct::{Cell, Construction, MAX_ORDER, Method, Placement, Recipe};
use crate::text::field;
use file::Form;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows: 1, or 3 to 5000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| field::whole_number(text, 1..=MAX_ORDER as u64))]
    order: u64,
    /// siamese or middle-right (odd orders), complement (4, 8, 12, ...) or lux (6, 10, 14, ...);
    /// or a rarer family: pandiagonal, most-perfect or bordered [default: the first that fits]
    #[arg(long, value_parser = Method::named)]
    method: Option<Method>,
    /// A placement rule of your own, as ROW,COLUMN:DOWN,RIGHT:DOWN,RIGHT: where 1 goes (counting
    /// from 0), the move, and the break move for a taken cell. The grid is printed, magic or not
    #[arg(long, value_parser = Placement::read, conflicts_with = "method")]
    #[arg(allow_hyphen_values = true)]
    rule: Option<Placement>,
    /// Tell each step in words, before the square
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    file: SquareFile,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let order = args.order as usize;
    if let Some(rule) = args.rule {
        let tour = rule.on(order).map_err(Failure::refused)?;
        let number_at = tour.numbering().map_err(Failure::refused)?;
        let about = format!("The square of order {order} by the rule {rule}");
        return deliver(&args, Recipe::Invented(tour), number_at, &about, out);
    }
    let construction = match args.method {
        Some(method) => Construction::new(method, order),
        None => Construction::of_order(order),
    };
    let construction = construction.map_err(Failure::refused)?;
    let number_at = |cell| construction.number_at(cell);
    let about = format!(
        "The magic square of order {order} by the {} method",
        construction.method()
    );
    deliver(&args, Recipe::Method(construction), number_at, &about, out)
}

fn deliver(
    args: &Args,
    recipe: Recipe,
    number_at: impl Fn(Cell) -> usize,
    about: &str,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    match args.file.form(recipe.order())? {
        Form::Written(Notation::Text) => {
            (args.file.output).write(out, |out| Ok(write(recipe, number_at, args.steps, out)?))
        }
        _ if args.steps => Err(Failure::refused("--steps can be told only in text")),
        form => {
            let square = recipe.square().map_err(Failure::refused)?;
            args.file.write(square, form, about, out)
        }
    }
}

/// Writes a row at a time: the whole square would take 200 MB at the largest order.
fn write(
    recipe: Recipe,
    number_at: impl Fn(Cell) -> usize,
    with_steps: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    if with_steps {
        for sentence in (1..).map_while(|number| recipe.narrate(number)) {
            writeln!(out, "{sentence}")?;
        }
        writeln!(out)?;
    }
    let order = recipe.order();
    let mut line = Vec::new();
    for row in 0..order {
        line.clear();
        for column in 0..order {
            write!(line, "{}", number_at(Cell { row, column }))?;
            line.push(if column + 1 < order { b' ' } else { b'\n' });
        }
        out.write_all(&line)?;
    }
    Ok(())
}
