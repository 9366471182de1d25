//! Every tiling is as likely as any other.

use super::reference::{assert_covers, pairs, plane_partitions, tilings};
use super::{board, everywhere, hexagon, rectangle, small_boards};
use squaredance::aztec::Recipe;
use squaredance::regions::{Board, Error, Hexagon, Rectangle, Shape};
use std::collections::BTreeMap;

/// Pearson's statistic must be within four standard deviations of its mean.
fn assert_uniform<T: Ord>(all: Vec<T>, sample: impl Fn(u64) -> T) {
    const EACH: usize = 100;
    let mut seen: BTreeMap<T, f64> = all.into_iter().map(|it| (it, 0.0)).collect();
    for seed in 0..(EACH * seen.len()) as u64 {
        *seen.get_mut(&sample(seed)).expect("it is no tiling") += 1.0;
    }
    let term = |seen: &f64| (seen - EACH as f64).powi(2) / EACH as f64;
    let freedom = seen.len() as f64 - 1.0;
    let score = (seen.values().map(term).sum::<f64>() - freedom) / (2.0 * freedom).sqrt();
    assert!(score.abs() < 4.0, "{score} over {} tilings", seen.len());
}

#[everywhere]
fn rectangles_are_uniform() {
    for (width, height) in [(4, 4), (5, 4), (3, 6), (9, 2)] {
        let all = tilings(&Board::rectangle(width, height).unwrap());
        assert_uniform(all, |seed| {
            pairs(&rectangle(width, height).sample(seed).unwrap())
        });
    }
}

#[everywhere]
fn hexagons_are_uniform() {
    for sides in [[2, 2, 2], [1, 3, 4], [3, 2, 3], [2, 4, 2]] {
        assert_uniform(plane_partitions(sides), |seed| {
            let stacks = hexagon(sides).sample(seed).unwrap();
            stacks.rows().flatten().copied().collect()
        });
    }
}

#[everywhere]
fn boards_are_uniform_round_odd_and_even_holes() {
    for rows in [
        "#### #### #### ####",
        "##### ##### ##.## ##### #####",
        "###### ###### ##..## ###### ##....",
    ] {
        let board = board(rows);
        assert_uniform(tilings(&board), |seed| pairs(&board.sample(seed).unwrap()));
    }
}

/// The dance and Kasteleyn's matrix share no arithmetic.
#[everywhere]
fn the_two_samplers_agree_on_a_rectangle() {
    const SAMPLES: f64 = 1500.0;
    let (shape, board) = (rectangle(11, 8), Board::rectangle(11, 8).unwrap());
    let seeds = || 0..SAMPLES as u64;
    let danced: Vec<_> = seeds().map(|seed| shape.sample(seed).unwrap()).collect();
    let solved: Vec<_> = seeds().map(|seed| board.sample(seed).unwrap()).collect();
    for (domino, chance) in board.chances().unwrap() {
        for samples in [&danced, &solved] {
            let with_it = samples
                .iter()
                .filter(|it| it.domino_at(domino.row, domino.column) == Some(domino));
            let error = with_it.count() as f64 / SAMPLES - chance;
            let spread = (chance * (1.0 - chance) / SAMPLES).sqrt();
            assert!(error.abs() < 4.5 * spread, "{domino:?}: {error}");
        }
    }
}

#[everywhere]
fn every_rectangle_of_even_area_is_covered() {
    let small = (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height)));
    for (width, height) in small.chain([(1, 300), (299, 2), (66, 64), (131, 128)]) {
        let sample = rectangle(width, height).sample(7);
        if width * height % 2 == 1 {
            assert!(matches!(sample, Err(Error::Untileable(_))));
        } else {
            let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
            assert_covers(&sample.unwrap(), cells);
        }
    }
}

#[everywhere]
fn so_is_every_board_that_can_be() {
    for board in small_boards().filter(|board| board.obstacle().is_none()) {
        assert_covers(&board.sample(3).unwrap(), board.cells());
    }
}

#[everywhere]
fn a_large_square_has_no_frozen_corner() {
    let tiling = rectangle(200, 200).sample(1).unwrap();
    for (top, left) in [(0, 0), (0, 170), (170, 0), (170, 170)] {
        let mut cells = [0; 4];
        for at in 0..30 * 30 {
            let domino = tiling.domino_at(top + at / 30, left + at % 30).unwrap();
            cells[domino.direction as usize] += 1;
        }
        assert!(cells.iter().all(|it| (150..300).contains(it)), "{cells:?}");
    }
}

#[everywhere]
fn a_board_in_the_shape_of_a_diamond_has_the_directions_of_the_dance() {
    for order in [4, 5] {
        let board = Board::diamond(order).unwrap();
        let danced = Recipe::new(1).sample(order).unwrap();
        for domino in board
            .cells()
            .map(|(row, column)| danced.domino_at(row, column).unwrap())
        {
            let [one, other] = domino.cells();
            assert_eq!(board.domino(one, other), Some(domino));
        }
    }
}

#[everywhere]
fn progress_rises_to_the_end_and_changes_nothing() {
    let (shape, mut shares) = (hexagon([9, 12, 7]), Vec::new());
    assert_eq!(
        shape.sample_with_progress(5, &mut |share| shares.push(share)),
        shape.sample(5)
    );
    assert!(shares.is_sorted() && shares[0] < 0.2 && shares.last() == Some(&1.0));
}

#[everywhere]
fn shapes_go_to_an_enclosing_order_of_2000() {
    for largest in [
        "hexagon:667,667,667",
        "hexagon:1,1,1999",
        "rectangle:2000,2002",
    ] {
        let shape: Shape = largest.parse().unwrap();
        assert_eq!((shape.order(), shape.to_string().as_str()), (2000, largest));
    }
    assert_eq!(
        Hexagon::new(667, 667, 668),
        Err(Error::Sides { most: 2001 })
    );
    assert_eq!(
        Rectangle::new(u32::MAX, 2),
        Err(Error::Sides { most: 4002 })
    );
    assert_eq!(Rectangle::new(0, 2), Err(Error::ZeroSide));
}
