//! Frozen regions and heights, against plain searches over the cells.

use super::recipe;
use crate::aztec::frozen::Frozen;
use crate::aztec::{Direction, Domino, Tiling};
use std::collections::HashSet;

/// The cells of one kind that are joined to a corner, as (row, column).
fn flood(tiling: &Tiling, side: Direction) -> HashSet<(u32, u32)> {
    let middle = tiling.order();
    let last = 2 * tiling.order() - 1;
    let mut open = vec![[(0, middle), (last, middle), (middle, last), (middle, 0)][side as usize]];
    let mut region = HashSet::new();
    while let Some((row, column)) = open.pop() {
        if tiling
            .domino_at(row, column)
            .is_some_and(|it| it.direction == side)
            && region.insert((row, column))
        {
            open.extend([
                (row + 1, column),
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row, column.wrapping_sub(1)),
            ]);
        }
    }
    region
}

#[test]
fn frozen_regions_are_the_connected_ones() {
    for (seed, order, bias) in [
        (1, 5, 0.5),
        (2, 64, 0.5),
        (3, 90, 0.2),
        (4, 97, 0.9),
        (5, 33, 0.0),
        (6, 34, 1.0),
    ] {
        let tiling = recipe(seed, bias).sample(order).unwrap();
        let frozen = Frozen::of(&tiling);
        let regions = Direction::ALL.map(|side| flood(&tiling, side));
        let cells: usize = regions.iter().map(HashSet::len).sum();
        assert_eq!(
            (frozen.measures().frozen_share * f64::from(2 * order * (order + 1))).round() as usize,
            cells
        );
        for (side, region) in Direction::ALL.into_iter().zip(regions) {
            // The axis runs between the two middle columns, or rows.
            let depth = |&(row, column): &(u32, u32)| {
                let (along, across) = if side.is_vertical() {
                    (column, row)
                } else {
                    (row, column)
                };
                let from_centre = if along < order {
                    order - 1 - along
                } else {
                    along - order
                };
                (across == order || across + 1 == order).then_some(from_centre)
            };
            assert_eq!(
                frozen.distance(side),
                region.iter().filter_map(depth).min().unwrap_or(order)
            );
            for (i, j) in (0..order * order).map(|at| (at / order, at % order)) {
                let cell = Domino::along(i + j, order + j - i - 1, side).cells()[0];
                let is_in = tiling.has(side, i, j) && region.contains(&cell);
                assert!(!is_in || frozen.region_of(i, j).is_some());
                assert!(is_in || frozen.region_of(i, j) != Some(side));
            }
            // Every step of the border has the region on one side of it, and not on the other.
            for step in frozen.border(side).windows(2) {
                let x = (order as i32 + step[0].x.min(step[1].x)) as u32;
                let y = (order as i32 - step[0].y.max(step[1].y)) as u32;
                let other = if step[0].x == step[1].x {
                    (y, x.wrapping_sub(1))
                } else {
                    (y.wrapping_sub(1), x)
                };
                assert_ne!(
                    region.contains(&(y, x)),
                    region.contains(&other),
                    "{side:?} at order {order}"
                );
            }
        }
    }
}

#[test]
fn heights_obey_the_local_rule_across_rows_too() {
    let tiling = recipe(8, 0.6).sample(70).unwrap();
    let heights: Vec<Vec<i32>> = (0..70)
        .map(|i| tiling.block_heights(i, 0..70).collect())
        .collect();
    for (i, j) in (0..69).flat_map(|i| (0..70).map(move |j| (i, j))) {
        let crossed =
            i32::from(tiling.has(Direction::West, i, j) || tiling.has(Direction::North, i + 1, j));
        assert_eq!(
            heights[i as usize + 1][j as usize] - heights[i as usize][j as usize],
            2 - 4 * crossed
        );
    }
    assert!(
        tiling
            .block_heights(9, [0, 33, 66].into_iter())
            .eq([0, 33, 66].map(|j| heights[9][j]))
    );
}

#[test]
fn neighbouring_heights_differ_by_three_across_a_domino_and_otherwise_by_one() {
    for order in [1, 2, 7, 70] {
        let tiling = recipe(3, 0.4).sample(order).unwrap();
        let heights: Vec<_> = tiling.heights().collect();
        let height = |row: u32, column: u32| *heights.get(row as usize)?.get(column as usize)?;
        let side = 2 * order + 1;
        for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
            let [up, left] = [row, column].map(|at| at.wrapping_sub(1));
            let cell = |row, column| {
                (row < side && column < side).then(|| tiling.domino_at(row, column))?
            };
            let around = [
                cell(up, left),
                cell(up, column),
                cell(row, left),
                cell(row, column),
            ];
            assert_eq!(
                height(row, column).is_some(),
                around.iter().any(Option::is_some)
            );
            for (next, beside) in [
                (height(row, column + 1), around[1]),
                (height(row + 1, column), around[2]),
            ] {
                if let (Some(here), Some(next)) = (height(row, column), next) {
                    let is_crossed = beside.is_some() && beside == around[3];
                    assert_eq!(here.abs_diff(next), if is_crossed { 3 } else { 1 });
                }
            }
        }
        let tips = [
            height(order, 0),
            height(order, 2 * order),
            height(0, order),
            height(2 * order, order),
        ];
        assert_eq!(tips, [0, 0, 2 * order as i32, 2 * order as i32].map(Some));
    }
}

#[test]
fn the_frozen_edge_is_near_tracy_and_widoms_law() {
    use crate::aztec::experiment::{Experiment, Kind, Tally};
    use crate::aztec::laws::FrozenEdge;
    let findings = Experiment::new(Kind::Edge, 120, 0.5, 1)
        .run(&mut |_| ())
        .unwrap();
    let Tally::Edge(edges) = findings.tally else {
        panic!()
    };
    // At a finite order the mean is about 0.7 cells further out, which is 0.25 here.
    let mean = edges.scaled().mean();
    let spread = edges.scaled().variance().sqrt();
    assert!((0.1..0.4).contains(&(mean - FrozenEdge::MEAN)), "{mean}");
    assert!((spread - FrozenEdge::DEVIATION).abs() < 0.06, "{spread}");
    let moment = |power| {
        let steps = (-800..400).map(|step| f64::from(step) / 100.0);
        steps
            .map(|at| at.powi(power) * FrozenEdge::density(at) / 100.0)
            .sum::<f64>()
    };
    assert!((moment(0) - 1.0).abs() < 0.002 && (moment(1) + 1.771).abs() < 0.004);
}

#[test]
fn a_weighted_dance_stops_at_its_target() {
    use crate::aztec::{Dance, Error, Weights, plain::PlainDance};
    let weighted = recipe(1, 0.5).with_weights(Weights::two_periodic(0.3).unwrap());
    assert_eq!(
        Dance::new(&weighted, 3).unwrap().advance_to(4),
        Err(Error::PastTarget(3))
    );
    assert_eq!(
        PlainDance::new(&weighted, 0).unwrap().step(),
        Err(Error::PastTarget(0))
    );
    let mut plain = Dance::new(&recipe(1, 0.5), 3).unwrap();
    assert_eq!(
        (plain.advance_to(4), plain.advance_to(50_001)),
        (Ok(()), Err(Error::Order(50_001)))
    );
}
