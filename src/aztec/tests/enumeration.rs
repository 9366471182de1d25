//! Every tiling of a small diamond, found by trying each domino in turn. It owes nothing to the dance.

use crate::aztec::plain::is_inside;
use crate::aztec::{Direction, Domino, Tiling};

/// A domino's side and block.
pub type Place = (Direction, u32, u32);

pub fn tilings(order: u32) -> Vec<Vec<Place>> {
    let side = 2 * order;
    let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let cells: Vec<_> = cells.filter(|&(y, x)| is_inside(order, y, x)).collect();
    cover(order, &cells)
}

fn cover(order: u32, bare: &[(u32, u32)]) -> Vec<Vec<Place>> {
    let Some((&first, rest)) = bare.split_first() else {
        return vec![Vec::new()];
    };
    let mut found = Vec::new();
    for place in places(order) {
        let [one, other] = domino(order, place).cells();
        if one == first && rest.contains(&other) {
            let left: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
            let with_it = |tiling: Vec<Place>| [tiling, vec![place]].concat();
            found.extend(cover(order, &left).into_iter().map(with_it));
        }
    }
    found
}

pub fn places(order: u32) -> impl Iterator<Item = Place> {
    let blocks = (0..order).flat_map(move |i| (0..order).map(move |j| (i, j)));
    blocks.flat_map(|(i, j)| Direction::ALL.map(|side| (side, i, j)))
}

pub fn domino(order: u32, (side, i, j): Place) -> Domino {
    Domino::along(i + j, order - 1 + j - i, side)
}

pub fn packed(order: u32, places: &[Place]) -> Tiling {
    Tiling::pack(order, places.iter().map(|&place| domino(order, place)))
}

/// Each tiling with its probability, and the total weight.
pub fn law(order: u32, bias: f64, weight: impl Fn(Place) -> f64) -> (Vec<(Tiling, f64)>, f64) {
    let leaning = |side: Direction| if side.is_vertical() { bias } else { 1.0 - bias };
    let weigh = |&place: &Place| weight(place) * (2.0 * leaning(place.0)).sqrt();
    let weighed = |it: &Vec<Place>| (packed(order, it), it.iter().map(weigh).product());
    let mut law: Vec<(Tiling, f64)> = tilings(order).iter().map(weighed).collect();
    let total: f64 = law.iter().map(|it| it.1).sum();
    law.iter_mut().for_each(|it| it.1 /= total);
    (law, total)
}

/// A domino table with no symmetry, whose entries are from 0.5 to 2.
pub fn lopsided(rows: usize, columns: usize, seed: u64) -> Vec<Vec<f64>> {
    let entry = |at| 0.5 + (crate::aztec::coins::draw(seed, at as u64) % 1501) as f64 / 1000.0;
    let row = |row| (0..columns).map(|it| entry(row * columns + it)).collect();
    (0..rows).map(row).collect()
}

/// Where a domino table has a domino, as the manual states it.
pub fn entry(table: &[Vec<f64>], (side, i, j): Place) -> f64 {
    let (down, right) = match side {
        Direction::North => (0, 0),
        Direction::East => (0, 1),
        Direction::West => (1, 0),
        Direction::South => (1, 1),
    };
    let row = &table[(2 * i + down) as usize % table.len()];
    row[(2 * j + right) as usize % row.len()]
}
