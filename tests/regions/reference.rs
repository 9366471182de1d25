//! Slow, plain ways to the same answers.

use squaredance::regions::{BigUint, Board, Cell, Tiling};
use std::collections::{BTreeSet, HashMap};

/// A tiling, as its dominoes' cells in reading order.
pub type Pairs = Vec<[Cell; 2]>;

/// Every tiling, by trying both dominoes on the first bare cell.
pub fn tilings(board: &Board) -> Vec<Pairs> {
    let Some((row, column)) = board.cells().next() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for partner in [(row, column + 1), (row + 1, column)] {
        if board.has(partner) {
            let mut rest = board.clone();
            rest.set((row, column), false);
            rest.set(partner, false);
            for mut pairs in tilings(&rest) {
                pairs.insert(0, [(row, column), partner]);
                all.push(pairs);
            }
        }
    }
    all
}

/// The same count cell by cell, keeping only which of the next cells are covered already.
pub fn count_by_profile(board: &Board) -> BigUint {
    let mut ways = HashMap::from([(0_u64, BigUint::from(1_u32))]);
    for (row, column) in
        (0..board.height()).flat_map(|it| (0..board.width()).map(move |at| (it, at)))
    {
        let mut next = HashMap::<u64, BigUint>::new();
        for (covered, count) in ways {
            let mut add = |covered: u64| *next.entry(covered >> 1).or_default() += &count;
            if covered & 1 == 1 || !board.has((row, column)) {
                add(covered);
                continue;
            }
            if covered & 2 == 0 && board.has((row, column + 1)) {
                add(covered | 2);
            }
            if board.has((row + 1, column)) {
                add(covered | 1 << board.width());
            }
        }
        ways = next;
    }
    ways.remove(&0).unwrap_or_default()
}

/// Every way to stack cubes in the corner of a box, as heights in reading order.
pub fn plane_partitions([a, b, c]: [u32; 3]) -> Vec<Vec<u16>> {
    let (mut all, b) = (vec![Vec::<u16>::new()], b as usize);
    for at in 0..a as usize * b {
        let extend = |heights: Vec<u16>| {
            let left = (at % b > 0).then(|| heights[at - 1]);
            let behind = (at >= b).then(|| heights[at - b]);
            let most = left.into_iter().chain(behind).fold(c as u16, u16::min);
            (0..=most).map(move |height| [&heights[..], &[height]].concat())
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    all
}

pub fn neighbours((row, column): Cell) -> [Cell; 4] {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [
        (above, column),
        (row, left),
        (row, column + 1),
        (row + 1, column),
    ]
}

/// The area of each patch of gaps that the board's cells go all the way round.
pub fn holes(board: &Board) -> Vec<usize> {
    let (width, height) = (board.width(), board.height());
    let gaps = Board::from_fn(width, height, |cell| !board.has(cell)).unwrap();
    let (mut unseen, mut areas) = (gaps.cells().collect::<BTreeSet<_>>(), Vec::new());
    while let Some(start) = unseen.pop_first() {
        let (mut waiting, mut area, mut is_open) = (vec![start], 0, false);
        while let Some((row, column)) = waiting.pop() {
            area += 1;
            is_open |= row == 0 || column == 0 || row == height - 1 || column == width - 1;
            for row in row.saturating_sub(1)..=row + 1 {
                let near = (column.saturating_sub(1)..=column + 1).map(|column| (row, column));
                waiting.extend(near.filter(|cell| unseen.remove(cell)));
            }
        }
        areas.extend((!is_open).then_some(area));
    }
    areas
}

pub fn pairs(tiling: &Tiling) -> Pairs {
    tiling.dominoes().map(|domino| domino.cells()).collect()
}

/// Every cell is covered once, and no gap is.
pub fn assert_covers(tiling: &Tiling, cells: impl Iterator<Item = Cell>) {
    let mut covered = pairs(tiling).concat();
    covered.sort_unstable();
    assert!(covered.into_iter().eq(cells), "{tiling}");
    for domino in tiling.dominoes() {
        let [first, second] = domino
            .cells()
            .map(|(row, column)| tiling.domino_at(row, column));
        assert_eq!((first, second), (Some(domino), Some(domino)));
    }
}
