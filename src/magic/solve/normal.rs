//! Solving with the numbers 1 to n², once each.

use super::board::{Filling, Reach};
use super::linear::Equations;
use super::search::{Budget, search};
use super::{Answers, Clash, MAX_SMALL_ORDER, Reason, Solved, Step, large};
use crate::magic::{Partial, Square};

/// For each search that only asks whether a line is needed for a clash.
const BRIEF: Budget = Budget {
    tries: 200_000,
    answers: 1,
};

/// The given numbers must lie in 1 to n².
pub(super) fn solve(equations: Equations, limit: u64, progress: &mut dyn FnMut(u64)) -> Solved {
    let no_answer = |steps, clash| (steps, Answers::None(clash), Vec::new());
    let grid = &equations.grid;
    // A few steps to a stuck line are easier to follow than many lines that clash together.
    let of_lines = equations.clash();
    let is_plain = |clash: &Clash| clash.lines().len() <= 2 || grid.order() > MAX_SMALL_ORDER;
    if let Some(clash) = repeat(grid).or_else(|| of_lines.clone().filter(is_plain)) {
        return no_answer(Vec::new(), clash);
    }
    if grid.order() > MAX_SMALL_ORDER {
        return match unusable_number(&equations) {
            Some(clash) => no_answer(Vec::new(), clash),
            None => large::solve(equations, limit, progress),
        };
    }
    let board = Filling::of(grid);
    let follow = |reach| board.follow(u64::MAX, reach);
    if let Some((steps, clash)) = follow(Reach::Line).or_else(|| follow(Reach::Full)) {
        return no_answer(steps, clash);
    }
    if let Some(clash) = of_lines.or_else(|| unusable_number(&equations)) {
        return no_answer(Vec::new(), clash);
    }
    let budget = Budget {
        tries: limit,
        answers: u64::MAX,
    };
    let found = search(&equations, budget, progress);
    let (steps, answers) = match (found.count, found.stopped) {
        (count, true) => (certain_steps(board), Answers::AtLeast { count, limit }),
        (0, _) => {
            let lines = equations.fewest_lines(|fewer| {
                let found = search(fewer, BRIEF, &mut |_| ());
                found.count == 0 && !found.stopped
            });
            (Vec::new(), Answers::None(Clash::Search(lines)))
        }
        (1, _) => (explain(board, &found.squares[0]), Answers::Exactly(1)),
        (count, _) => (certain_steps(board), Answers::Exactly(count)),
    };
    (steps, answers, found.squares)
}

fn repeat(grid: &Partial) -> Option<Clash> {
    let cells = grid.cells();
    (0..cells.len()).find_map(|second| {
        let is_same = |other: &Option<i64>| other.is_some() && *other == cells[second];
        let first = cells[..second].iter().position(is_same)?;
        Some(Clash::Repeat(first, second))
    })
}

/// A cell that the lines force to a number out of range, or to one that another cell has or needs.
fn unusable_number(equations: &Equations) -> Option<Clash> {
    let cells = equations.grid.cells();
    let mut taken: Vec<i128> = cells.iter().flatten().map(|&x| x.into()).collect();
    equations.reduce().forced().iter().find_map(|forced| {
        let number = equations.value(forced).0;
        let is_usable = (1..=cells.len() as i128).contains(&number) && !taken.contains(&number);
        taken.push(number);
        (!is_usable).then(|| equations.refusal(forced))
    })
}

/// What can be filled in without trying cases.
fn certain_steps(mut board: Filling) -> Vec<Step> {
    std::iter::from_fn(|| board.step_without_cases().inspect(|step| board.take(step))).collect()
}

/// The next step towards the only answer, or `None` on a full board.
pub(crate) fn step_towards(board: &Filling, answer: &Square) -> Option<Step> {
    let cell = board.blanks().next()?;
    let searched = || Step::new(cell, answer.cells()[cell], Reason::Search);
    Some(board.next_step().unwrap_or_else(searched))
}

/// Every step to the only answer.
pub(crate) fn explain(mut board: Filling, answer: &Square) -> Vec<Step> {
    std::iter::from_fn(|| step_towards(&board, answer).inspect(|step| board.take(step))).collect()
}
