//! Solving with any whole numbers.

use crate::proof::Sceptic;
use crate::reference::completes;
use crate::{dice, empty, everywhere, grid};
use squaredance::magic::construct::Construction;
use squaredance::magic::solve::{Answers, Clash, Examples, Problem, Solution};
use squaredance::magic::{Partial, Square};

/// Solves a grid, and checks the steps and the squares.
fn solved(grid: &Partial, sum: Option<i64>) -> Solution {
    let mut problem = Problem::new(grid.clone());
    (problem.any, problem.sum) = (true, sum);
    let solution = problem.solve().unwrap();
    let (grid, sum) = (grid.clone(), sum.map(i128::from));
    for square in &solution.squares {
        let total: i128 = square
            .rows()
            .next()
            .unwrap()
            .iter()
            .map(|&x| x as i128)
            .sum();
        assert!(completes(square, &grid) && sum.is_none_or(|sum| sum == total));
    }
    let has_none = matches!(solution.answers, Answers::None(_));
    assert_eq!(solution.squares.is_empty(), has_none, "{grid}");
    assert_eq!(solution.reasons().len(), solution.steps.len());
    Sceptic { grid, sum }.follow(&solution.steps);
    solution
}

#[everywhere]
fn magic_squares_have_the_known_dimension() {
    for order in [3, 4, 5, 6, 7, 12, 31] {
        let Answers::Endless { free, choices, .. } = solved(&empty(order), None).answers else {
            panic!("order {order}");
        };
        assert_eq!((free.len(), choices), (order * order, order * (order - 2)));
    }
}

/// Lucas showed that every magic square of order 3 has this form.
fn lucas(centre: i64, a: i64, b: i64) -> Square {
    let offsets = [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a];
    Square::new(offsets.map(|offset| centre + offset).to_vec()).unwrap()
}

#[everywhere]
fn order_three_agrees_with_lucas() {
    let range = || -14..=14;
    let all: Vec<_> = range()
        .flat_map(|c| range().flat_map(move |a| range().map(move |b| lucas(c, a, b))))
        .collect();
    let mut below = dice(2);
    for _ in 0..300 {
        let mut grid = empty(3);
        for _ in 0..2 + below(3) {
            grid.set(below(9), Some(below(5) as i64 - 2));
        }
        let agrees = |square: &&Square| {
            let mut pairs = grid.cells().iter().zip(square.cells());
            pairs.all(|(given, cell)| given.is_none_or(|given| given == *cell))
        };
        let expected: Vec<_> = all.iter().filter(agrees).cloned().collect();
        let solution = solved(&grid, None);
        if let Answers::Endless { free, .. } = solution.answers {
            let varies = |&at: &usize| {
                expected
                    .iter()
                    .any(|it| it.cells()[at] != expected[0].cells()[at])
            };
            assert_eq!(free, (0..9).filter(varies).collect::<Vec<_>>(), "{grid}");
        } else {
            assert_eq!(solution.squares, expected, "{grid}");
        }
    }
}

#[everywhere]
fn answers_that_need_fractions_are_no_answers() {
    let thirds = solved(&empty(3), Some(10)).summary();
    assert!(thirds.contains("row 2, column 2 would be 10/3"), "{thirds}");
    // A corner is half the total of the two far edges, and here that total is odd.
    let halves = solved(&grid("_ 1 _ / 2 _ _ / _ _ _"), None).summary();
    assert!(halves.contains("row 3, column 3 would be 3/2"), "{halves}");
}

#[everywhere]
fn parity_can_rule_out_every_answer_though_no_cell_is_forced() {
    // The blanks are the corners of two rectangles. The rows and columns let each rectangle raise
    // two opposite corners and lower the others, which moves a diagonal by an even amount.
    let with_excess = |excess: i64| {
        let mut grid = Partial::new(vec![Some(0); 64]).unwrap();
        for cell in [0, 1, 8, 9, 18, 19, 26, 27] {
            grid.set(cell, None);
        }
        for (cell, sign) in [(36, 1), (37, -1), (52, -1), (53, 1)] {
            grid.set(cell, Some(sign * excess));
        }
        solved(&grid, Some(0)).answers
    };
    assert!(matches!(
        with_excess(2),
        Answers::Endless { choices: 1, .. }
    ));
    assert!(matches!(with_excess(1), Answers::None(Clash::NotWhole(_))));
}

#[everywhere]
fn large_grids_with_large_numbers_are_exact() {
    let mut below = dice(4);
    for (order, holes) in [(8, 14), (8, 30), (15, 40), (31, 45), (31, 70), (31, 400)] {
        let model = Construction::of_order(order).unwrap().square();
        let stretched = model.cells().iter().map(|x| (1 << 60) - x * 1_000_003);
        let answer = Square::new(stretched.collect()).unwrap();
        let mut grid = Partial::from(&answer);
        (0..holes).for_each(|_| grid.set(below(order * order), None));
        let solution = solved(&grid, None);
        assert!(!solution.squares.is_empty());
        for step in &solution.steps {
            assert!(
                step.cell
                    .is_none_or(|at| step.number == i128::from(answer.cells()[at]))
            );
        }
    }
    let top = i64::MAX;
    // The sum is beyond 64 bits, but no cell is forced to be.
    let crowded = Problem::new(grid(&format!(
        "{top} {top} {top} {top} / 0 0 _ _ {}",
        "_ ".repeat(8)
    )));
    assert!(matches!(
        crowded.solve().unwrap().answers,
        Answers::Endless { .. }
    ));
    let beyond = Problem::new(grid(&format!("{top} {top} -2 / _ _ _ / _ _ _"))).solve();
    assert!(
        beyond
            .unwrap_err()
            .to_string()
            .starts_with("row 3, column 1 would need")
    );
}

fn birthday(top: &[i64]) -> Solution {
    let mut grid = empty(top.len());
    (0..top.len()).for_each(|at| grid.set(at, Some(top[at])));
    solved(&grid, None)
}

/// Tries every 4×4 with this top row. Two of its blanks and the lines give the other ten.
fn has_different_positives([a, b, c, d]: [i64; 4], avoided: &[i64]) -> bool {
    let sum = a + b + c + d;
    let is_good = |m: i64, n: i64, f: i64, e: i64| {
        let (p, o) = (b + c - m, a + d - n);
        let (j, k, i) = (sum - b - f - n, sum - a - f - p, sum - a - e - m);
        let g = sum - d - j - m;
        let blanks = [
            e,
            f,
            g,
            sum - e - f - g,
            i,
            j,
            k,
            sum - i - j - k,
            m,
            n,
            o,
            p,
        ];
        let is_new = |at: usize| {
            !avoided
                .iter()
                .chain(&blanks[..at])
                .any(|&x| x == blanks[at])
        };
        blanks.iter().all(|&x| x > 0) && (0..12).all(is_new)
    };
    let rest = |m, n| (1..sum).any(|f| (1..sum - f).any(|e| is_good(m, n, f, e)));
    (1..b + c).any(|m| (1..a + d).any(|n| rest(m, n)))
}

#[everywhere]
fn a_date_gives_different_positive_numbers_wherever_it_can() {
    let (mut below, mut possible) = (dice(5), 0);
    for round in 0..150 {
        let year = below(if round % 3 == 0 { 100 } else { 10 });
        let date = [
            1 + below(if round % 2 == 0 { 31 } else { 6 }),
            1 + below(12),
            19 + below(2),
            year,
        ];
        let date = date.map(|number| number as i64);
        let solution = birthday(&date);
        let Answers::Endless { examples, .. } = solution.answers else {
            panic!("{date:?}");
        };
        if has_different_positives(date, &date) {
            possible += 1;
            assert_eq!(examples, Examples::Different, "{date:?}");
            for cells in solution.squares.iter().map(Square::cells) {
                assert!((4..16).all(|at| cells[at] > 0 && !cells[..at].contains(&cells[at])));
            }
        } else if has_different_positives(date, &[]) {
            assert_eq!(examples, Examples::DifferentFromEachOther, "{date:?}");
            for cells in solution.squares.iter().map(Square::cells) {
                assert!((4..16).all(|at| cells[at] > 0 && !cells[4..at].contains(&cells[at])));
            }
        } else {
            assert_eq!(examples, Examples::Other { proved: true }, "{date:?}");
        }
    }
    assert!((50..140).contains(&possible), "{possible}");
    for top in [
        &[25, 12, 1990, 7][..],
        &[22, 12, 18, 87, 5],
        &[9, 11, 19, 89, 23, 30],
    ] {
        let answers = birthday(top).answers;
        assert!(matches!(
            answers,
            Answers::Endless {
                examples: Examples::Different,
                ..
            }
        ));
    }
}
