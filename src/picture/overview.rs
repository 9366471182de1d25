//! The far view, where many dominoes share a pixel. Colours are averaged over bins of whole
//! blocks, which hold whole periods of the brickwork, so no moiré can form.

use super::field::Field;
use super::palette::{Colouring, Rgb, Sum};
use crate::aztec::{Direction, Tiling};
use std::borrow::Cow;
use std::ops::Range;

/// Finer bins are averaged afresh from the blocks in view, which are few for each pixel. From this
/// pitch up the whole diamond is averaged once and kept, so that zoom and pan cost only pixels.
const KEPT_PITCH: u32 = 8;

/// The kept averages of one tiling, each level twice as coarse as the last.
#[derive(Default)]
pub struct Overview {
    colouring: Option<Colouring>,
    levels: Vec<Field>,
}

impl Overview {
    /// `pitch` is a power of two. The field covers at least `bins`.
    pub fn field(
        &mut self,
        tiling: &Tiling,
        colouring: &Colouring,
        pitch: u32,
        bins: [Range<u32>; 2],
    ) -> Cow<'_, Field> {
        if pitch < KEPT_PITCH {
            return Cow::Owned(average(tiling, colouring, pitch, bins));
        }
        if self.colouring.replace(*colouring) != Some(*colouring) {
            let all = 0..tiling.order().div_ceil(KEPT_PITCH);
            self.levels = vec![average(tiling, colouring, KEPT_PITCH, [all.clone(), all])];
        }
        let level = (pitch / KEPT_PITCH).ilog2() as usize;
        while self.levels.len() <= level {
            self.levels.push(halve(&self.levels[self.levels.len() - 1]));
        }
        Cow::Borrowed(&self.levels[level])
    }
}

fn average(
    tiling: &Tiling,
    colouring: &Colouring,
    pitch: u32,
    [rows, columns]: [Range<u32>; 2],
) -> Field {
    // For each direction and parity of the first block, the colours of every run of `pitch` bits.
    let tables = colouring.0.map(|colours| {
        [0, 1].map(|first| -> [u64; 256] {
            std::array::from_fn(|bits| {
                (0..pitch as usize)
                    .map(|at| (bits as u64 >> at & 1) * Sum::of(colours[(first + at) % 2]).0)
                    .sum()
            })
        })
    });
    let (per_word, mask) = (32 / pitch, (1 << pitch) - 1);
    let words = columns.start / per_word..columns.end.div_ceil(per_word);
    let mut sums = vec![0; words.len() * per_word as usize];
    let mut colours = Vec::with_capacity(rows.len() * columns.len());
    for row in rows.clone() {
        sums.fill(0);
        for i in row * pitch..((row + 1) * pitch).min(tiling.order()) {
            let [north, south, east, west] = tables.each_ref().map(|table| &table[i as usize % 2]);
            for (word, sums) in words.clone().zip(sums.chunks_exact_mut(per_word as usize)) {
                let plane = |side| tiling.word(side, i, word);
                let (mut n, mut s) = (plane(Direction::North), plane(Direction::South));
                let (mut e, mut w) = (plane(Direction::East), plane(Direction::West));
                for sum in sums {
                    let run = |bits: u32| usize::from((bits & mask) as u8);
                    *sum += north[run(n)] + south[run(s)] + east[run(e)] + west[run(w)];
                    (n, s, e, w) = (n >> pitch, s >> pitch, e >> pitch, w >> pitch);
                }
            }
        }
        // A bin that holds no domino, as a small one can, takes its neighbour's colour.
        let mut colour: Rgb = colouring.0[0][0];
        colours.extend(
            sums[(columns.start % per_word) as usize..][..columns.len()]
                .iter()
                .map(|&sum| {
                    if sum != 0 {
                        colour = Sum(sum).mean();
                    }
                    colour
                }),
        );
    }
    Field {
        pitch: pitch.into(),
        rows,
        columns,
        colours,
    }
}

fn halve(fine: &Field) -> Field {
    let (side, last) = (fine.width(), fine.width() - 1);
    let half = side.div_ceil(2);
    let colour = |at: usize| {
        let part = |(down, right): (usize, usize)| {
            fine.colours
                [(at / half * 2 + down).min(last) * side + (at % half * 2 + right).min(last)]
        };
        Sum([(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|corner| Sum::of(part(corner)).0)
            .into_iter()
            .sum())
        .mean()
    };
    Field {
        pitch: 2.0 * fine.pitch,
        rows: 0..half as u32,
        columns: 0..half as u32,
        colours: (0..half * half).map(colour).collect(),
    }
}
