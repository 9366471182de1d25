//! Solving with any whole numbers.

use super::lattice::{Lattice, add};
use super::linear::Equations;
use super::normal_sum;
use super::positive::{self, Repeats};
use super::{Answers, Clash, Examples, MAX_EXAMPLES, MAX_SMALL_ORDER, Refusal, Solved};
use crate::magic::construct::{Cell, Construction};
use crate::magic::{Square, Unit};

/// How many numbers may be tried for pleasing examples. No date in the top row of a 4×4 needs more.
const MAX_TRIES: usize = 1_000_000;

/// How many times finer the numbers must be for the equations to have a whole answer, if they have
/// any answer at all.
pub(super) fn least_denominator(equations: &Equations) -> u64 {
    match Lattice::of(equations).any_answer() {
        Some(_) => 1,
        None => equations.common_denominator(),
    }
}

pub(super) fn solve(mut equations: Equations, unit: Unit) -> Result<Solved, Refusal> {
    let is_unsolvable = |equations: &Equations| Lattice::of(equations).any_answer().is_none();
    let clash = equations.clash().or_else(|| {
        is_unsolvable(&equations).then(|| Clash::NotWhole(equations.fewest_lines(is_unsolvable)))
    });
    if let Some(clash) = clash {
        return Ok((Vec::new(), Answers::None(clash), Vec::new()));
    }
    let mut steps = Vec::new();
    while let Some(step) = equations.next_step() {
        match step.cell {
            Some(cell) => {
                let too_large = |_| Refusal::TooLarge(Cell::at(cell, equations.grid.order()));
                let number = step.number.try_into().map_err(too_large)?;
                equations.grid.set(cell, Some(number));
            }
            None => equations.sum = Some(step.number),
        }
        steps.push(step);
    }
    if let Some(square) = equations.grid.full() {
        return Ok((steps, Answers::Exactly(1), vec![square]));
    }
    let lattice = Lattice::of(&equations);
    let filled: Vec<_> = steps.iter().filter_map(|step| step.cell).collect();
    let (examples, squares) = examples(&equations, &filled, &lattice, unit);
    let answers = Answers::Endless {
        free: equations.grid.blanks().collect(),
        choices: lattice.freedoms.len(),
        examples,
    };
    Ok((steps, answers, squares))
}

/// The most pleasing answers that can be found. `filled` are the cells that the steps filled.
fn examples(
    equations: &Equations,
    filled: &[usize],
    lattice: &Lattice,
    unit: Unit,
) -> (Examples, Vec<Square>) {
    let with_sum = |sum| Equations {
        sum: Some(sum),
        ..equations.clone()
    };
    let sums = sums_to_try(equations, lattice);
    let mut proved = false;
    if equations.grid.order() <= MAX_SMALL_ORDER {
        for repeats in [Repeats::None, Repeats::OfGivenNumbers, Repeats::Any] {
            let (examples, tries) = match repeats {
                Repeats::None => (Examples::Different, MAX_TRIES),
                Repeats::OfGivenNumbers => (Examples::DifferentFromEachOther, MAX_TRIES),
                Repeats::Any => (Examples::Other { proved }, MAX_TRIES / 4),
            };
            for &sum in &sums {
                let mut asked = with_sum(sum);
                filled.iter().for_each(|&cell| asked.grid.set(cell, None));
                let found = positive::search(&asked, repeats, tries / sums.len());
                if !found.squares.is_empty() {
                    return (examples, found.squares);
                } else if repeats == Repeats::OfGivenNumbers {
                    // Only a whole search of the only sum is a proof, and only for whole numbers.
                    proved = !found.stopped && equations.sum.is_some() && unit.is_whole();
                }
            }
        }
    }
    let squares = near_a_magic_square(&with_sum(sums[0]));
    (Examples::Other { proved }, squares)
}

/// The sum, if it is settled. Otherwise some that have answers, each about twice the one before.
fn sums_to_try(equations: &Equations, lattice: &Lattice) -> Vec<i128> {
    if let Some(sum) = equations.sum {
        return vec![sum];
    }
    let last = |unknowns: &[i128]| unknowns[unknowns.len() - 1];
    let possible = lattice.any_answer().map_or(0, |answer| last(&answer));
    let spacing = (lattice.freedoms.last()).map_or(1, |freedom| last(freedom).abs());
    let grid = &equations.grid;
    let order = equations.grid.order();
    let given: Vec<i128> = grid.cells().iter().flatten().map(|&x| x.into()).collect();
    let typical = given.iter().sum::<i128>() * order as i128 / given.len().max(1) as i128;
    let least = typical.max(normal_sum(order).into());
    let at_least = |target: i128| target + (possible - target).rem_euclid(spacing);
    (0..4)
        .map(|doublings| at_least(least << doublings))
        .collect()
}

/// Answers that keep most cells of a constructed square, shifted to the right sum.
fn near_a_magic_square(equations: &Equations) -> Vec<Square> {
    let grid = &equations.grid;
    let order = equations.grid.order();
    let model = Construction::of_order(order).map(|built| built.square());
    let shift = (equations.sum.unwrap_or(0) - i128::from(normal_sum(order))) / order as i128;
    let guess = |cell: usize| shift + model.as_ref().map_or(0, |it| it.cells()[cell].into());
    let guesses: Vec<i128> = grid.blanks().map(guess).collect();
    let lattice = Lattice::of(equations);
    // An example that outgrows 64 bits is only left out.
    let written = |answer: &[i128]| {
        let mut filled = grid.clone();
        for (cell, &number) in grid.blanks().zip(answer) {
            filled.set(cell, number.try_into().ok());
        }
        filled.full()
    };
    let Some(first) = lattice.answer(&guesses) else {
        return Vec::new();
    };
    let mut squares = Vec::from_iter(written(&first));
    let changes = (1..MAX_EXAMPLES as i128)
        .flat_map(|times| lattice.freedoms.iter().map(move |freedom| (freedom, times)));
    for (freedom, times) in changes.take(MAX_EXAMPLES - 1) {
        let mut answer = first.clone();
        add(&mut answer, freedom, times);
        squares.extend(written(&answer));
    }
    squares
}
