//! Rectangles, hexagons and boards, against brute force and the known laws.

mod chances;
mod counts;
mod digests;
mod hexagon;
mod read;
mod reference;
mod samples;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;

use squaredance::regions::{Board, Hexagon, Rectangle};

#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test as everywhere;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as everywhere;

/// From rows with spaces between them.
fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

fn rectangle(width: u32, height: u32) -> Rectangle {
    Rectangle::new(width, height).unwrap()
}

fn hexagon([a, b, c]: [u32; 3]) -> Hexagon {
    Hexagon::new(a, b, c).unwrap()
}

/// A whole grid but for `gaps` cells, drawn from a seed. Dark and light ones go in turn.
fn punctured(width: u32, height: u32, gaps: u32, seed: u64) -> Board {
    let mut board = Board::rectangle(width, height).unwrap();
    let mut state = seed;
    for gap in 0..gaps {
        let is_dark = gap % 2 == 1;
        let cells = board.cells().filter(|&it| Board::is_dark(it) == is_dark);
        let cells: Vec<_> = cells.collect();
        state = (state ^ state >> 29)
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        board.set(cells[(state >> 33) as usize % cells.len()], false);
    }
    board
}

/// Small enough for brute force. Most have balanced colours, and many have holes.
fn small_boards() -> impl Iterator<Item = Board> {
    (0..1200).map(|seed: u32| {
        let (width, height) = (4 + seed % 4, 4 + seed / 4 % 3);
        let gaps =
            2 * (1 + seed / 12 % 5) + width * height % 2 + u32::from(seed.is_multiple_of(31));
        punctured(width, height, gaps, seed.into())
    })
}
