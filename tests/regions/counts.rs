//! Counts are exact.

use super::reference::{count_by_profile, holes, plane_partitions, tilings};
use super::{board, everywhere, hexagon, punctured, rectangle, small_boards};
use num_traits::ToPrimitive;
use squaredance::regions::{BigUint, Board, Error};
use std::f64::consts::PI;

#[everywhere]
fn small_boards_with_odd_and_even_holes_agree_with_brute_force() {
    let mut with_holes = [0; 2];
    for board in small_boards() {
        let count = tilings(&board).len();
        assert_eq!(board.count(), count.into(), "\n{board}");
        for area in holes(&board) {
            with_holes[area % 2] += u32::from(count > 1);
        }
    }
    assert!(with_holes.iter().all(|&met| met >= 25), "{with_holes:?}");
}

#[everywhere]
fn so_does_every_board_within_four_by_three() {
    for bits in 0..1 << 12 {
        let board = Board::from_fn(4, 3, |(row, column)| bits >> (4 * row + column) & 1 == 1);
        let board = board.unwrap();
        assert_eq!(board.count(), tilings(&board).len().into(), "\n{board}");
    }
}

#[everywhere]
fn an_island_in_a_hole_is_counted_apart() {
    let rings = board("####### #.....# #.###.# #.#.#.# #.###.# #.....# #######");
    assert_eq!(rings.count(), 4_u32.into());
}

#[everywhere]
fn long_boards_with_holes_agree_to_the_last_digit() {
    for seed in 0..8 {
        let board = punctured(8, 64, 2 + 2 * seed as u32, seed);
        let count = count_by_profile(&board);
        assert!(count.bits() > 128, "it must need several primes");
        let turned = Board::from_fn(64, 8, |(row, column)| board.has((column, row))).unwrap();
        assert_eq!([board.count(), turned.count()], [count.clone(), count]);
    }
}

#[everywhere]
fn rectangles_follow_kasteleyn() {
    let term = |at: u32, side: u32| 4.0 * (PI * f64::from(at) / f64::from(side + 1)).cos().powi(2);
    let small = (1..=14).flat_map(|width| (1..=14).map(move |height| (width, height)));
    for (width, height) in small.chain([(32, 32), (64, 21), (33, 64)]) {
        let count = rectangle(width, height).count().unwrap();
        assert_eq!(count, Board::rectangle(width, height).unwrap().count());
        if width * height % 2 == 1 {
            assert_eq!(count, BigUint::ZERO);
            continue;
        }
        let factors = (1..=width)
            .flat_map(|j| (1..=height).map(move |k| (term(j, width) + term(k, height)).powf(0.25)));
        let ratio = count.to_f64().unwrap() / factors.product::<f64>();
        assert!((ratio - 1.0).abs() < 1e-11, "{width} x {height}: {ratio}");
    }
    assert_eq!(rectangle(8, 8).count(), Ok(12_988_816_u32.into()));
}

#[everywhere]
fn a_strip_gives_a_fibonacci_number() {
    let one = || BigUint::from(1_u32);
    let (fibonacci, _) =
        (0..1000).fold((one(), one()), |(now, next), _| (next.clone(), now + next));
    assert_eq!(rectangle(1000, 2).count().unwrap(), fibonacci);
    assert_eq!(rectangle(2, 1000).count().unwrap(), fibonacci);
}

/// A theorem of Pachter's, which checks every digit of a count too large for any board.
#[everywhere]
fn a_square_of_side_2n_gives_an_odd_square_times_2_to_the_n() {
    let count = rectangle(150, 150).count().unwrap();
    assert_eq!(count.trailing_zeros(), Some(75));
    let odd = count >> 75_u32;
    assert_eq!(odd.sqrt().pow(2), odd);
}

#[everywhere]
fn diamonds_give_their_power_of_two() {
    for order in (1..=12).chain([21, 32]) {
        let power = BigUint::from(1_u32) << (order * (order + 1) / 2);
        assert_eq!(Board::diamond(order).unwrap().count(), power);
    }
}

#[everywhere]
fn hexagons_follow_macmahon() {
    for (side, count) in [(1, 2_u32), (2, 20), (3, 980), (4, 232_848)] {
        assert_eq!(hexagon([side; 3]).count(), count.into());
    }
    for sides in [[1, 1, 7], [1, 2, 3], [4, 2, 3], [2, 5, 2], [3, 4, 3]] {
        assert_eq!(hexagon(sides).count(), plane_partitions(sides).len().into());
    }
    for [a, b, c] in [[40, 40, 40], [20, 50, 35], [97, 1, 300]] {
        let product = |plus: u32| -> BigUint {
            let factors = (1..=a).flat_map(|i| (1..=b).map(move |j| i + j + plus - 1));
            factors.map(BigUint::from).product()
        };
        assert_eq!(hexagon([a, b, c]).count() * product(0), product(c));
    }
}

#[everywhere]
fn a_count_past_the_limit_is_refused() {
    let area = 1_002_000;
    assert_eq!(
        rectangle(1000, 1002).count(),
        Err(Error::CountedArea { area })
    );
}
