//! Solving with 1 to n².

use crate::proof::Sceptic;
use crate::reference::{completes, enumerate, unused};
use crate::{dice, empty, everywhere, grid};
use squaredance::magic::construct::Construction;
use squaredance::magic::puzzle::{Level, Puzzle};
use squaredance::magic::solve::{Answers, Clash, Problem, Refusal, Solution};
use squaredance::magic::{Line, Partial};
use std::collections::HashSet;
use std::mem::discriminant;

fn solved(grid: Partial) -> Solution {
    Problem::new(grid).solve().unwrap()
}

#[everywhere]
fn empty_grids_give_the_published_counts() {
    for (order, all, standard) in [(1, 1, 1), (2, 0, 0), (3, 8, 1), (4, 7040, 880)] {
        let solution = solved(empty(order));
        let different: HashSet<_> = solution.squares.iter().collect();
        assert_eq!((solution.squares.len(), different.len()), (all, all));
        assert_eq!(solution.standard_forms().unwrap().len(), standard);
        assert!(all == 0 || solution.answers == Answers::Exactly(all as u64));
        for square in different {
            assert!(completes(square, &empty(order)) && unused(&square.into()).is_empty());
        }
    }
}

#[everywhere]
fn random_grids_agree_with_a_plain_enumeration_and_every_step_follows() {
    let mut below = dice(1);
    let (mut reasons, mut clashes) = (HashSet::new(), HashSet::new());
    for (order, rounds, fewest, most) in [(3, 300, 1, 5), (4, 900, 3, 7), (5, 150, 10, 13)] {
        for seed in 0..rounds {
            let answer = Puzzle::new(order, Level::Easy, seed % 20).unwrap().answer();
            let (mut grid, cells) = (empty(order), order * order);
            let givens = fewest + below(most - fewest + 1);
            while grid.cells().iter().flatten().count() < givens {
                let cell = below(cells);
                grid.set(cell, Some(answer.cells()[cell]));
            }
            if seed % 3 == 0 {
                grid.set(below(cells), Some(1 + below(cells) as i64));
            }
            let mut solution = solved(grid.clone());
            solution.squares.sort();
            assert_eq!(solution.squares, enumerate(&grid), "{grid}");
            assert_eq!(solution.reasons().len(), solution.steps.len());
            let mut sceptic = Sceptic::normal(&grid);
            sceptic.follow(&solution.steps);
            reasons.extend(solution.steps.iter().map(|step| discriminant(&step.reason)));
            match (&solution.answers, &solution.squares[..]) {
                (Answers::None(clash), []) => {
                    sceptic.check_clash(clash);
                    clashes.insert(discriminant(clash));
                }
                (Answers::Exactly(1), [only]) => assert_eq!(sceptic.grid, only.into()),
                (answers, all) => assert_eq!(*answers, Answers::Exactly(all.len() as u64)),
            }
        }
    }
    assert_eq!(
        (reasons.len(), clashes.len()),
        (6, 6),
        "kinds that were met"
    );
}

#[everywhere]
fn a_clash_names_its_lines_and_says_why() {
    let solution = solved(grid("8 1 _ / _ _ 7 / _ _ 3"));
    let lines = vec![Line::Row(0), Line::Column(2)];
    assert_eq!(solution.answers, Answers::None(Clash::Together(lines)));
    for (text, cause) in [
        (
            "8 1 _ / _ _ 7 / _ _ 3",
            "row 1 needs 6 in row 1, column 3, but column 3 needs 5 there",
        ),
        ("8 1 5 / _ _ _ / _ _ _", "row 1 has 8 + 1 + 5 = 14, not 15"),
        (
            "7 1 _ / _ _ _ / _ _ _",
            "row 1 needs 7, which is already used",
        ),
        (
            "2 _ _ / _ _ 2 / _ _ _",
            "2 is in row 1, column 1 and again in row 2, column 3",
        ),
    ] {
        let expected = format!("No answer with the numbers 1 to 9: {cause}.");
        assert_eq!(solved(grid(text)).summary(), expected);
    }
}

#[everywhere]
fn a_clash_of_many_lines_is_told_as_steps() {
    let solution = solved(grid("9 _ _ / _ _ _ / _ _ 2"));
    assert!(solution.reasons()[0].ends_with("15 − 11 = 4."));
    assert!(matches!(solution.answers, Answers::None(clash) if clash.lines().len() <= 2));
}

#[everywhere]
fn a_search_stops_at_its_limit_with_true_answers_in_hand() {
    for order in [5, 6] {
        let (mut problem, mut reports) = (Problem::new(empty(order)), 0);
        problem.limit = 1_500_000;
        let solution = problem.solve_with_progress(|_| reports += 1).unwrap();
        assert!(matches!(
            solution.answers,
            Answers::AtLeast { count: 100.., .. }
        ));
        assert!(solution.summary().contains("limit of 1,500,000") && reports > 0);
        assert_eq!(solution.standard_forms(), None);
        for square in &solution.squares {
            assert!(completes(square, &empty(order)) && unused(&square.into()).is_empty());
        }
    }
}

#[everywhere]
fn beyond_order_six_the_lines_may_settle_it() {
    let answer = Construction::of_order(9).unwrap().square();
    let mut grid = Partial::from(&answer);
    (0..9).for_each(|cell| grid.set(cell, None));
    assert_eq!(solved(grid.clone()).squares, [answer]);
    // Every line still agrees, but the top row would repeat numbers.
    let (a, b) = (grid.cells()[11], grid.cells()[12]);
    grid.set(11, b);
    grid.set(12, a);
    assert!(matches!(
        solved(grid).answers,
        Answers::None(Clash::Forced { .. })
    ));
    assert_eq!(Problem::new(empty(32)).solve(), Err(Refusal::TooBig(32)));
}

#[everywhere]
fn beyond_order_six_a_search_counts_as_a_plain_one_does() {
    let mut counts = Vec::new();
    for (order, top, left) in [
        (7, 0, 1),
        (7, 3, 2),
        (8, 0, 0),
        (8, 1, 2),
        (9, 2, 5),
        (12, 0, 4),
    ] {
        // The lines alone settle no cell of a block of blanks.
        let mut grid = Partial::from(&Construction::of_order(order).unwrap().square());
        for at in 0..12 {
            grid.set((top + at / 4) * order + left + at % 4, None);
        }
        let count = enumerate(&grid).len() as u64;
        let solution = Problem::new(grid).solve().unwrap();
        assert_eq!(solution.answers, Answers::Exactly(count));
        assert!(
            solution
                .squares
                .iter()
                .all(|it| it.properties().magic && it.properties().normal)
        );
        assert!(count > 1 || solution.steps.len() == 12);
        counts.push(count);
    }
    assert!(
        counts.contains(&1) && counts.iter().any(|&count| count > 1),
        "{counts:?}"
    );
    let mut endless = Problem::new(empty(7));
    endless.limit = 1000;
    assert!(matches!(
        endless.solve().unwrap().answers,
        Answers::AtLeast { limit: 1000, .. }
    ));
}
