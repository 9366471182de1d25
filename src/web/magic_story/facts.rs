//! The numbers in the story's prose, each worked out when it is shown.

use super::service::{Counts, TRIMAGIC_ORDER, magic_lines};
use super::slate::fair_share;
use super::three::{CORNERS, forced, is_open_corner, triples};
use super::walking::{ORDER, split};
use crate::magic::Line;
use crate::words::grouped;

/// Those that need `counts` are an ellipsis until the worker has sent it.
pub fn all(counts: Option<&Counts>) -> Vec<(&'static str, String)> {
    let lines = |order| Line::main(order).count() as i64;
    let corners = CORNERS
        .into_iter()
        .flat_map(|two| CORNERS.map(|four| [two, four]));
    let is_magic = |pair: &[usize; 2]| {
        let square = forced(pair);
        is_open_corner(&pair[..1], pair[1])
            && Line::main(3).all(|line| square.along(line).sum::<i64>() == fair_share(3, 1))
    };
    let side = ORDER as i64;
    let numbers = [
        ("lines_3", lines(3)),
        ("lines_4", lines(4)),
        ("lines_8", lines(8)),
        ("total_3", (1..=9).sum()),
        ("arrangements_3", (1..=9).product()),
        ("triples", triples().len() as i64),
        ("squares_3", corners.filter(is_magic).count() as i64),
        ("quads", magic_lines(4) as i64),
        ("sum_3", fair_share(3, 1)),
        ("sum_4", fair_share(4, 1)),
        ("sum_5", fair_share(ORDER, 1)),
        ("sum_8", fair_share(8, 1)),
        ("squared_3", fair_share(3, 2)),
        ("squared_8", fair_share(8, 2)),
        ("runs_sum", (0..side).map(|run| run * side).sum()),
        (
            "places_sum",
            (1..=side).map(|number| split(number).1 + 1).sum(),
        ),
        ("trimagic_order", TRIMAGIC_ORDER as i64),
        (
            "trimagic_parts",
            (TRIMAGIC_ORDER * TRIMAGIC_ORDER).ilog2().into(),
        ),
    ];
    let counted = [
        (
            "squares_4",
            counts.map(|it| it.squares_of_four.len() as u64),
        ),
        (
            "series_8",
            counts.and_then(|it| it.lines_of(8)).map(|it| it.series),
        ),
    ];
    let counted = counted.map(|(name, count)| (name, count.map_or("…".into(), grouped)));
    numbers
        .map(|(name, number)| (name, grouped(number)))
        .into_iter()
        .chain(counted)
        .collect()
}
