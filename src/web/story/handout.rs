//! The story on paper: its questions, with boards to cover and none of the answers.

use super::board;
use super::covering::{cut_board, diamond, rectangle, small_board};
use crate::regions::Board;
use crate::web::prelude::*;
use essay::Task;

/// There are always more copies than answers, so that their number tells nothing.
fn copies<A>(board: &Board, count: usize) -> impl Iterator<Item = Html<A>> {
    (0..count).map(|_| board::picture(board, []))
}

pub fn tasks<A>() -> Vec<Task<A>> {
    let large = diamond(4);
    let strips = [rectangle(3, 2), rectangle(4, 2)];
    let upright = large.domino((0, 3), (1, 3)).map(board::domino);
    vec![
        Task {
            question: "A domino covers two neighbouring cells. Cover each board with dominoes, so that none overlap \
                       and no cell is bare. If you think that a board cannot be covered, say why.",
            pictures: copies(&small_board(), 1)
                .chain(copies(&cut_board(), 3))
                .collect(),
            lines: 2,
        },
        Task {
            question: "In how many ways can you cover a strip of length 3? Of length 4? Predict the number for length 5, \
                       and give a reason.",
            pictures: copies(&strips[0], 5).chain(copies(&strips[1], 7)).collect(),
            lines: 2,
        },
        Task {
            question: "This board is the Aztec diamond of order 2. Find as many different ways to cover it as you can. \
                       You may not need every copy.",
            pictures: copies(&diamond(2), 10).collect(),
            lines: 0,
        },
        Task {
            question: "On the first board, one domino stands upright in the top corner. Draw every domino that it forces. \
                       What shape is left? On the second, start with a flat one there. Which start leaves more ways to finish?",
            pictures: [board::picture(&large, upright)]
                .into_iter()
                .chain(copies(&large, 1))
                .collect(),
            lines: 2,
        },
        Task {
            question: "Cover this diamond as untidily as you can, and shade the upright dominoes. Compare it with your \
                       neighbours’. Where are your pictures alike, and where do they differ?",
            pictures: copies(&diamond(6), 1).collect(),
            lines: 3,
        },
    ]
}
