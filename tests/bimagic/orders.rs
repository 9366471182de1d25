//! One square of each order.

use squaredance::bimagic::{ORDERS, OrderError, TRIMAGIC_ORDERS, generate, trimagic};
use squaredance::magic::Line;
use std::collections::BTreeSet;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_order_gives_different_bimagic_squares() {
    for order in ORDERS {
        let seeds = [0, 1, 2, 3, 4, u64::MAX];
        let squares = BTreeSet::from(seeds.map(|seed| generate(order, seed).unwrap()));
        assert_eq!(squares.len(), seeds.len(), "order {order}");
        for square in squares {
            let properties = square.properties();
            assert!(square.order() == order && properties.normal && properties.bimagic);
        }
    }
}

#[test]
fn the_tightest_orders_never_fail() {
    for seed in 0..200 {
        for order in [8, 9, 16] {
            assert!(generate(order, seed).is_ok(), "order {order}, seed {seed}");
        }
    }
}

/// Saved links depend on these.
#[test]
fn a_seed_keeps_its_square() {
    let fingerprint = |order| {
        let square = generate(order, 7).unwrap();
        let cells = square.cells().iter();
        cells.fold(0, |hash, cell| (hash * 31 + cell) % 1_000_003)
    };
    assert_eq!(
        ORDERS.map(fingerprint),
        [
            360570, 974776, 623083, 42340, 388007, 682826, 129667, 181612, 618481, 518819, 846389,
            186180, 390477
        ]
    );
}

#[test]
fn other_orders_say_why_not() {
    for order in 2..8 {
        assert_eq!(generate(order, 0), Err(OrderError::NoneExists(order)));
    }
    for (order, nearest) in [(0, 8), (1, 8), (129, 128), (usize::MAX, 128)] {
        assert_eq!(
            generate(order, 0),
            Err(OrderError::NoConstruction { order, nearest })
        );
    }
}

#[test]
fn trimagic_squares_are_magic_in_three_powers() {
    for order in TRIMAGIC_ORDERS {
        let squares = BTreeSet::from([0, 1, u64::MAX].map(|seed| trimagic(order, seed).unwrap()));
        assert_eq!(squares.len(), 3, "order {order}");
        for (square, power) in squares.iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
            let total: i64 = (1..=(order * order) as i64).map(|it| it.pow(power)).sum();
            for line in Line::main(order) {
                let raised = line
                    .cells(order)
                    .map(|(row, column)| square.get(row, column).pow(power));
                assert_eq!(
                    raised.sum::<i64>() * order as i64,
                    total,
                    "{line} at order {order}"
                );
            }
        }
    }
    let refusal = trimagic(16, 0).unwrap_err().to_string();
    assert!(
        TRIMAGIC_ORDERS
            .iter()
            .all(|order| refusal.contains(&order.to_string()))
    );
}

/// Saved links depend on these.
#[test]
fn a_seed_keeps_its_trimagic_square() {
    let fingerprint = |order| {
        let square = trimagic(order, 7).unwrap();
        let cells = square.cells().iter();
        cells.fold(0, |hash, cell| (hash * 31 + cell) % 1_000_003)
    };
    assert_eq!(
        TRIMAGIC_ORDERS.map(fingerprint),
        [633832, 77700, 28943, 533495, 534632]
    );
}
