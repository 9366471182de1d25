//! The coin stream, examined where its structure could show.

use super::chi_square_score;
use crate::aztec::MAX_ORDER;
use crate::aztec::coins::{Coins, LEADING_DIGITS, row_number};
use std::collections::HashSet;

#[derive(Clone, Copy)]
struct Place {
    seed: u64,
    order: u32,
    i: u32,
    word: u32,
    digit: usize,
}

fn digits(
    Place {
        seed,
        order,
        i,
        word,
        digit,
    }: Place,
) -> u32 {
    let coins = Coins::new(seed);
    coins
        .row_key(row_number(order, i))
        .digits(coins.column_key(word, digit))
}

const PLACES: u32 = 60_000;

/// Spread over rows and orders, or held to one seed and one column where `word` is given.
fn places(word: Option<u32>) -> impl Iterator<Item = Place> {
    (0..PLACES).map(move |at| Place {
        seed: word.map_or(u64::from(at % 7) * 2, |_| 1),
        order: 1000 + at / 300 * 2,
        i: at % 300 * 3,
        word: word.unwrap_or(at % 13 * 2),
        digit: word.map_or(at as usize % 7, |_| 0),
    })
}

/// The largest imbalance in any bit position, in standard deviations.
fn worst_bit(words: impl Iterator<Item = u32>) -> f64 {
    let mut ones = [0.0_f64; 32];
    let mut count = 0.0_f64;
    for word in words {
        count += 1.0;
        (0..32).for_each(|bit| ones[bit] += f64::from(word >> bit & 1));
    }
    ones.into_iter()
        .map(|ones| (2.0 * ones - count).abs() / count.sqrt())
        .fold(0.0, f64::max)
}

type Move = fn(Place) -> Place;

const NEIGHBOURS: [(&str, Move); 5] = [
    ("word", |at| Place {
        word: at.word + 1,
        ..at
    }),
    ("row", |at| Place { i: at.i + 1, ..at }),
    ("order", |at| Place {
        order: at.order + 1,
        ..at
    }),
    ("digit", |at| Place {
        digit: at.digit + 1,
        ..at
    }),
    ("seed", |at| Place {
        seed: at.seed + 1,
        ..at
    }),
];

#[test]
fn no_two_cells_of_a_word_are_correlated() {
    let words: Vec<u32> = places(None).map(digits).collect();
    assert!(worst_bit(words.iter().copied()) < 4.5);
    for apart in 1..32 {
        assert!(
            worst_bit(words.iter().map(|word| word ^ word.rotate_left(apart))) < 5.0,
            "{apart} apart"
        );
    }
}

#[test]
fn no_cell_is_correlated_with_any_in_the_next_word_row_order_digit_or_seed() {
    for (name, next) in NEIGHBOURS {
        for column in [None, Some(0)] {
            let pairs: Vec<(u32, u32)> = places(column)
                .map(|at| (digits(at), digits(next(at))))
                .collect();
            for apart in 0..32 {
                assert!(
                    worst_bit(pairs.iter().map(|(a, b)| a ^ b.rotate_left(apart))) < 5.2,
                    "{name}, {apart} apart"
                );
            }
        }
    }
}

/// Keys for rows and for columns meet by XOR, so four corners of a rectangle cancel before mixing.
#[test]
fn rectangles_show_no_parity() {
    for (index, (first, across)) in NEIGHBOURS.into_iter().enumerate() {
        for (second, down) in NEIGHBOURS.into_iter().take(index) {
            let corners = |at| {
                [at, across(at), down(at), across(down(at))]
                    .map(digits)
                    .into_iter()
                    .fold(0, |a, b| a ^ b)
            };
            let parities: Vec<u32> = places(Some(2)).map(corners).collect();
            assert!(
                worst_bit(parities.iter().copied()) < 5.0,
                "{first} and {second}"
            );
            assert!(
                worst_bit(parities.iter().map(|x| x ^ x >> 15 ^ x >> 30)) < 5.0,
                "{first} and {second}, unmixed"
            );
        }
    }
}

#[test]
fn whole_numbers_are_uniform_across_the_seam_with_the_tail() {
    let coins = Coins::new(5);
    for shift in [20, 10, 0] {
        let mut seen = vec![0.0; 4096];
        (0..512 * 512).for_each(|at| {
            seen[(coins.number(512, at / 512, at % 512) >> shift) as usize % 4096] += 1.0
        });
        assert!(chi_square_score(seen.into_iter().map(|count| (count, 64.0))).abs() < 4.0);
    }
}

/// A column keeps its keys for the whole dance, so a flaw in them would never average out.
#[test]
fn one_columns_numbers_are_uniform_over_the_rows() {
    for (seed, j) in (0..24).map(|seed| (seed, [0, 15, 16, 31][seed as usize % 4])) {
        let coins = Coins::new(seed);
        let mut seen = vec![0.0; 256];
        (0..256 * 256)
            .for_each(|at| seen[(coins.number(300 + at / 256, at % 256, j) >> 24) as usize] += 1.0);
        assert!(
            chi_square_score(seen.into_iter().map(|count| (count, 256.0))).abs() < 4.0,
            "seed {seed}"
        );
    }
}

#[test]
fn every_bit_of_the_seed_counts() {
    for bit in 0..64 {
        let changes = places(None).take(2000).map(|at| {
            digits(at)
                ^ digits(Place {
                    seed: at.seed ^ 1 << bit,
                    ..at
                })
        });
        assert!(worst_bit(changes) < 5.0, "bit {bit}");
    }
}

#[test]
fn counters_neither_collide_nor_wrap() {
    for order in 1..MAX_ORDER {
        assert_eq!(row_number(order, order - 1) + 1, row_number(order + 1, 0));
    }
    assert!(row_number(MAX_ORDER, MAX_ORDER - 1) < 1 << 31);
    const { assert!(MAX_ORDER <= 1 << 16) };
    let words = MAX_ORDER.div_ceil(32);
    let places = (0..words).flat_map(|word| (0..LEADING_DIGITS).map(move |digit| (word, digit)));
    let low_halves: HashSet<u16> = places
        .map(|(word, digit)| Coins::new(9).column_key(word, digit) as u16)
        .collect();
    assert_eq!(low_halves.len(), words as usize * LEADING_DIGITS);
}
