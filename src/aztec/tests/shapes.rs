//! Frozen regions and heights, against plain searches over the cells.

use super::recipe;
use crate::aztec::frozen::Frozen;
use crate::aztec::{Direction, Tiling};
use std::collections::HashSet;

/// The cells of one kind that are joined to a corner, as (row, column).
fn flood(tiling: &Tiling, side: Direction) -> HashSet<(u32, u32)> {
    let (middle, last) = (tiling.order(), 2 * tiling.order() - 1);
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
    ] {
        let tiling = recipe(seed, bias).sample(order).unwrap();
        let (frozen, regions) = (
            Frozen::of(&tiling),
            Direction::ALL.map(|side| flood(&tiling, side)),
        );
        let cells: usize = regions.iter().map(HashSet::len).sum();
        assert_eq!(
            (frozen.measures().frozen_share * f64::from(2 * order * (order + 1))).round() as usize,
            cells
        );
        for (side, region) in Direction::ALL.into_iter().zip(regions) {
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
