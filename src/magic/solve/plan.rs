//! The order in which a search fills the blanks.
//!
//! A plain search tries every number in every cell. But linear algebra can tell beforehand which
//! cells the earlier ones will force, whatever their numbers. So only the others are tried: 7 of
//! the 16 in an empty 4×4.

use super::linear::{Equations, Forced};
use std::cmp::Reverse;

/// A cell to try numbers in, and the cells that it then forces.
pub(super) struct Stage {
    pub choice: Place,
    pub followers: Vec<Follower>,
    /// How many blanks each line has before the choice.
    pub blanks: Vec<usize>,
}

pub(super) struct Place {
    pub cell: usize,
    /// The lines through it, as places in [`Equations::lines`].
    pub lines: Vec<usize>,
}

/// `times` its number is the weighted total of what the lines needed before the choice, less
/// `slope` times the number chosen.
pub(super) struct Follower {
    pub place: Place,
    pub weights: Vec<(usize, i64)>,
    pub slope: i64,
    pub times: i64,
}

pub(super) struct FillOrder {
    /// The equations with every cell filled that is forced from the start.
    pub start: Equations,
    pub stages: Vec<Stage>,
}

impl FillOrder {
    /// The sum must be known. `None` if the equations already rule out every answer.
    pub fn of(equations: &Equations) -> Option<Self> {
        if equations.clash().is_some() {
            return None;
        }
        let mut start = equations.clone();
        for forced in equations.reduce().forced() {
            let number = equations.value(&forced).0.try_into().ok()?;
            start.grid.set(forced.cell?, Some(number));
        }
        // From here on it matters only which cells are filled, and not with what.
        let mut ahead = start.clone();
        let mut stages = Vec::new();
        while let Some(cell) = best_choice(&ahead) {
            let count = |&line| ahead.grid.blanks_along(line).count();
            let blanks = ahead.lines.iter().map(count).collect();
            let choice = Place::of(cell, &ahead);
            ahead.grid.set(cell, Some(0));
            let follower = |forced| Follower::of(forced, &choice, &start);
            let forced = ahead.reduce().forced().into_iter();
            let followers: Vec<_> = forced.filter_map(follower).collect();
            for follower in &followers {
                ahead.grid.set(follower.place.cell, Some(0));
            }
            stages.push(Stage {
                choice,
                followers,
                blanks,
            });
        }
        Some(Self { start, stages })
    }
}

/// The blank that forces the most others; then the one nearest to finishing a line; then the one
/// on a diagonal, as those are the hardest lines to put right at the end.
fn best_choice(equations: &Equations) -> Option<usize> {
    equations.grid.blanks().min_by_key(|&cell| {
        let mut after = equations.clone();
        after.grid.set(cell, Some(0));
        let lines = Place::of(cell, equations).lines;
        let blanks = |&line: &usize| after.grid.blanks_along(after.lines[line]).count();
        let fewest = lines.iter().map(blanks).min().unwrap_or(usize::MAX);
        let forced = after.reduce().forced_count();
        (
            Reverse(forced),
            fewest,
            Reverse(lines.iter().max().copied()),
        )
    })
}

impl Place {
    fn of(cell: usize, equations: &Equations) -> Self {
        let Equations { grid, lines, .. } = equations;
        let crosses = |&line: &usize| grid.places(lines[line]).any(|other| other == cell);
        let lines = (0..lines.len()).filter(crosses).collect();
        Self { cell, lines }
    }
}

impl Follower {
    fn of(forced: Forced, choice: &Place, equations: &Equations) -> Option<Self> {
        let shared = (forced.weights.iter()).filter(|(line, _)| choice.lines.contains(line));
        Some(Self {
            place: Place::of(forced.cell?, equations),
            slope: shared.map(|(_, weight)| weight).sum(),
            times: forced.times,
            weights: forced.weights,
        })
    }
}
