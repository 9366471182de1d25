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
    /// `pitch` is a power of two, from 2. The field covers at least `bins`.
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
    // For an even row and an odd one, the colours in two blocks, indexed by two bits from each plane.
    let tables = [0, 1].map(|parity| -> [u64; 256] {
        std::array::from_fn(|bits| {
            let colour = |bit: usize| Sum::of(colouring.0[bit / 2][(parity + bit) % 2]).0;
            (0..8)
                .map(|bit| (bits >> bit & 1) as u64 * colour(bit))
                .sum()
        })
    });
    let per_word = 32 / pitch;
    let pairs_in_bin = pitch as usize / 2;
    let words = columns.start / per_word..columns.end.div_ceil(per_word);
    let mut pairs = vec![[0_u64; 16]; words.len()];
    let mut colours = Vec::with_capacity(rows.len() * columns.len());
    for row in rows.clone() {
        pairs.fill([0; 16]);
        for i in row * pitch..((row + 1) * pitch).min(tiling.order()) {
            for (word, pairs) in words.clone().zip(&mut pairs) {
                add_pairs(tiling, i, word, &tables[i as usize % 2], pairs);
            }
        }
        let sums = pairs.as_flattened_mut();
        if pairs_in_bin > 1 {
            for bin in 0..sums.len() / pairs_in_bin {
                sums[bin] = sums[bin * pairs_in_bin..][..pairs_in_bin].iter().sum();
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

/// Adds the colours in one word of row `i` to the sums for its sixteen pairs of blocks.
#[inline(always)]
fn add_pairs(tiling: &Tiling, i: u32, word: u32, table: &[u64; 256], sums: &mut [u64; 16]) {
    let plane = |side| tiling.word(side, i, word);
    let (north, south) = (plane(Direction::North), plane(Direction::South));
    let (east, west) = (plane(Direction::East), plane(Direction::West));
    for first in 0..4 {
        // Every fourth pair, gathered from the four planes into a byte of its own.
        let pick = |bits: u32| bits >> (2 * first) & 0x0303_0303;
        let [a, b, c, d] =
            (pick(north) | pick(south) << 2 | pick(east) << 4 | pick(west) << 6).to_le_bytes();
        sums[first] += table[usize::from(a)];
        sums[first + 4] += table[usize::from(b)];
        sums[first + 8] += table[usize::from(c)];
        sums[first + 12] += table[usize::from(d)];
    }
}

fn halve(fine: &Field) -> Field {
    let side = fine.width();
    let last = fine.width() - 1;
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
