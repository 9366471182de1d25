//! Plain ways to do what the solver does, which share none of its code.

use squaredance::magic::{Line, Partial, Square};

pub fn places(line: Line, order: usize) -> Vec<usize> {
    let cells = line.cells(order);
    cells.map(|(row, column)| row * order + column).collect()
}

pub fn normal_sum(order: usize) -> i64 {
    (1..=(order * order) as i64).sum::<i64>() / order as i64
}

pub fn unused(grid: &Partial) -> Vec<i64> {
    let all = 1..=grid.cells().len() as i64;
    all.filter(|&x| !grid.cells().contains(&Some(x))).collect()
}

/// Whether a square is magic, and keeps the numbers of a grid.
pub fn completes(square: &Square, grid: &Partial) -> bool {
    let (order, cells) = (square.order(), square.cells());
    let total = |line| -> i128 {
        places(line, order)
            .iter()
            .map(|&at| cells[at] as i128)
            .sum()
    };
    let mut pairs = grid.cells().iter().zip(cells);
    Line::main(order).all(|line| total(line) == total(Line::Row(0)))
        && pairs.all(|(given, cell)| given.is_none_or(|given| given == *cell))
}

/// Every way to place the unused numbers that gives each of `lines` the normal sum, up to `most`.
///
/// It tries every number in every blank, nearly full lines first, and turns back at a line that is
/// full and wrong, or already too large.
pub fn enumerate_lines(grid: &Partial, lines: &[Line], most: usize) -> Vec<Square> {
    struct Walk {
        cells: Vec<i64>,
        lines: Vec<Vec<usize>>,
        sum: i64,
        most: usize,
        found: Vec<Square>,
    }
    fn fill(walk: &mut Walk, blanks: &[usize], unused: &mut [i64]) {
        let Some((&cell, later)) = blanks.split_first() else {
            return walk.found.extend(Square::new(walk.cells.clone()));
        };
        let crossing = walk.lines.iter().filter(|line| line.contains(&cell));
        let (mut low, mut high) = (1, i64::MAX);
        for line in crossing {
            let need = walk.sum - line.iter().map(|&at| walk.cells[at]).sum::<i64>();
            let others = line.iter().filter(|&&at| walk.cells[at] == 0).count() as i64 - 1;
            low = low.max(need - others * walk.cells.len() as i64);
            high = high.min(need - others);
        }
        for at in 0..unused.len() {
            if (low..=high).contains(&unused[at]) && walk.found.len() < walk.most {
                unused.swap(0, at);
                walk.cells[cell] = unused[0];
                fill(walk, later, &mut unused[1..]);
                unused.swap(0, at);
            }
        }
        walk.cells[cell] = 0;
    }
    let order = grid.order();
    let mut walk = Walk {
        cells: grid.cells().iter().map(|cell| cell.unwrap_or(0)).collect(),
        lines: lines.iter().map(|&line| places(line, order)).collect(),
        sum: normal_sum(order),
        most,
        found: Vec::new(),
    };
    let mut left: Vec<_> = (0..order * order)
        .filter(|&at| walk.cells[at] == 0)
        .collect();
    let is_wrong = |line: &Vec<usize>| {
        let total: i64 = line.iter().map(|&at| walk.cells[at]).sum();
        !line.iter().any(|at| left.contains(at)) && total != walk.sum
    };
    if walk.lines.iter().any(is_wrong) || unused(grid).len() != left.len() {
        return Vec::new();
    }
    let mut blanks = Vec::new();
    while let Some(&next) = left.iter().min_by_key(|cell| {
        let crossing = walk.lines.iter().filter(|line| line.contains(cell));
        let open = |line: &Vec<usize>| line.iter().filter(|at| left.contains(at)).count();
        crossing.map(open).min().unwrap_or(usize::MAX)
    }) {
        left.retain(|&cell| cell != next);
        blanks.push(next);
    }
    fill(&mut walk, &blanks, &mut unused(grid));
    walk.found.sort();
    walk.found
}

/// Every normal magic square that completes a grid, in order.
pub fn enumerate(grid: &Partial) -> Vec<Square> {
    let lines: Vec<_> = Line::main(grid.order()).collect();
    enumerate_lines(grid, &lines, usize::MAX)
}
