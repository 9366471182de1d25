//! The numbers in the story's prose, each worked out when it is shown.

use super::covering::{LONGEST_STRIP, coins, cut_board, rectangle, small_board};
use super::forcing::FORCING_ORDER;
use super::freezing::REVEAL_ORDER;
use crate::regions::Board;
use crate::words::{fixed, grouped};
use std::f64::consts::{LOG10_2, PI};

fn count(board: &Board) -> u64 {
    board.small_count().expect("the story's boards are small")
}

pub fn all() -> Vec<(&'static str, String)> {
    let (cut, diamond) = (cut_board(), |order| 1_u64 << coins(order));
    let dark = cut.cells().filter(|&cell| Board::is_dark(cell)).count() as u32;
    let strips = (1..=LONGEST_STRIP).map(|length| count(&rectangle(length, 2)).to_string());
    let growth = (2..=4).map(|order| (diamond(order) / diamond(order - 1)).to_string());
    let numbers = [
        ("cut_cells", cut.area().into()),
        ("cut_dominoes", (cut.area() / 2).into()),
        ("cut_dark", dark.into()),
        ("cut_light", (cut.area() - dark).into()),
        ("small_count", count(&small_board())),
        ("chessboard", count(&rectangle(8, 8))),
        ("tilings_1", diamond(1)),
        ("tilings_2", diamond(2)),
        ("tilings_3", diamond(3)),
        ("tilings_4", diamond(4)),
        ("reveal_order", REVEAL_ORDER.into()),
        (
            "reveal_digits",
            (f64::from(coins(REVEAL_ORDER)) * LOG10_2) as u64 + 1,
        ),
        (
            "reveal_odds",
            1 << (coins(REVEAL_ORDER) - coins(REVEAL_ORDER - 1)),
        ),
        ("forcing_order", FORCING_ORDER.into()),
        (
            "forcing_odds",
            diamond(FORCING_ORDER) / diamond(FORCING_ORDER - 1),
        ),
    ];
    let texts = [
        ("strip_counts", strips.collect::<Vec<_>>().join(", ")),
        ("growth", growth.collect::<Vec<_>>().join(", then by ")),
        ("circle_percent", fixed(100.0 * PI / 4.0, 1)),
    ];
    numbers
        .map(|(name, number)| (name, grouped(number)))
        .into_iter()
        .chain(texts)
        .collect()
}
