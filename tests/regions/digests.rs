//! Saved links rely on these. A failure here means that a seed has lost its tiling.

use super::{everywhere, hexagon, punctured, rectangle};
use squaredance::regions::{Board, Error};
use std::fmt::Display;

/// FNV-1a, over the sample's text.
fn digest(sample: Result<impl Display, Error>) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let text = sample.unwrap().to_string();
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[everywhere]
fn seeds_keep_their_hexagons() {
    let found = [([3, 3, 3], 0), ([30, 30, 30], 1), ([40, 100, 70], u64::MAX)]
        .map(|(sides, seed)| digest(hexagon(sides).sample(seed)));
    assert_eq!(
        found,
        ["2a8b9c73b10ef7a4", "9a07ea9d5d2d5c6c", "712603ef146f4306"]
    );
}

#[everywhere]
fn seeds_keep_their_heaps() {
    let heap = hexagon([30, 40, 50]).sample_by_volume(0.93, 1);
    assert_eq!(digest(heap), "34a198237ea8aa92");
}

#[everywhere]
fn seeds_keep_their_rectangles() {
    let found = [(8, 8, 0), (31, 20, 1), (150, 171, u64::MAX)]
        .map(|(width, height, seed)| digest(rectangle(width, height).sample(seed)));
    assert_eq!(
        found,
        ["72543ff1fa2a7b33", "d1cd944884ae1b0f", "08c59bb6857f93e1"]
    );
}

#[everywhere]
fn seeds_keep_their_boards() {
    let found = [
        (Board::rectangle(8, 8).unwrap(), 0),
        (Board::diamond(16).unwrap(), 1),
        (punctured(48, 37, 20, 1), u64::MAX),
        (Board::diamond(32).unwrap(), 2),
    ]
    .map(|(board, seed)| digest(board.sample(seed)));
    assert_eq!(
        found,
        [
            "9addbdd011cda51d",
            "76d109d8698b0209",
            "44f98567592f447b",
            "3aa3dfdb2ecfe857"
        ]
    );
}
