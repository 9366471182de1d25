//! The search, at orders of every kind.

use squaredance::bimagic::{OrderError, generate, search};
use squaredance::magic::Square;
use std::collections::BTreeSet;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// By the general checker, and again from the definition.
fn assert_bimagic(square: &Square, order: usize) {
    let properties = square.properties();
    assert!(square.order() == order && properties.normal && properties.bimagic);
    let cells = (order * order) as i64;
    let numbers = BTreeSet::from_iter(square.cells().iter().copied());
    assert!(numbers.into_iter().eq(1..=cells));
    for power in [1, 2] {
        let share = (1..=cells).map(|x| x.pow(power)).sum::<i64>() / order as i64;
        let sum =
            |cell: &dyn Fn(usize) -> i64| (0..order).map(|at| cell(at).pow(power)).sum::<i64>();
        for line in 0..order {
            assert_eq!(share, sum(&|at| square.get(line, at)));
            assert_eq!(share, sum(&|at| square.get(at, line)));
        }
        assert_eq!(share, sum(&|at| square.get(at, at)));
        assert_eq!(share, sum(&|at| square.get(at, order - 1 - at)));
    }
}

/// Saved links depend on these. There are odd, singly even and doubly even orders, on both sides of
/// each order at which the search changes how it ends a stage.
#[test]
fn a_seed_keeps_its_square_and_the_square_is_bimagic() {
    let orders = [
        10, 11, 12, 13, 14, 15, 16, 17, 18, 22, 23, 28, 29, 35, 36, 50, 63, 128,
    ];
    let digests = orders.map(|order| {
        let square = search(order, 0).unwrap();
        assert_bimagic(&square, order);
        let cells = square.cells().iter();
        cells.fold(0, |hash, cell| (hash * 31 + cell) % 1_000_003)
    });
    assert_eq!(
        digests,
        [
            123552, 839948, 282140, 546577, 28441, 108485, 475620, 272924, 517283, 555520, 628861,
            701311, 392532, 492961, 599132, 892609, 404179, 238264
        ]
    );
}

#[test]
fn seeds_give_different_squares() {
    for order in [13, 24, 30] {
        let seeds = [1, 2, 3, u64::MAX];
        let squares = BTreeSet::from(seeds.map(|seed| generate(order, seed).unwrap()));
        assert_eq!(squares.len(), seeds.len());
        squares.iter().for_each(|it| assert_bimagic(it, order));
    }
}

#[test]
fn orders_out_of_reach_say_why() {
    assert_eq!(search(7, 0), Err(OrderError::NoneExists(7)));
    assert_eq!(search(8, 0), Err(OrderError::TooSmallToSearch(8)));
    assert_eq!(search(9, 0), Err(OrderError::TooSmallToSearch(9)));
    let (order, nearest) = (129, 128);
    assert_eq!(
        search(order, 0),
        Err(OrderError::NoConstruction { order, nearest })
    );
}
