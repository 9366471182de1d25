//! One step of one row of blocks. With n, s, e and w for the dominoes that enter a block:
//!
//! ```text
//! N = n & !s | horizontal      E = e & !w | vertical
//! S = s & !n | horizontal      W = w & !e | vertical
//! ```
//!
//! A block that nothing enters is a hole, and its coin makes it horizontal or vertical. This is
//! written once over 256 bits, which are one AVX2 register or two in wasm, SSE and NEON.

use super::toss::{ColumnKeys, Toss};
use crate::aztec::tiling::{CHUNK_BLOCKS, CHUNK_WORDS, Chunk, Words, bits_below};
use fearless_simd::{prelude::*, u32x8};

/// Where the rows of one order end.
pub struct Edge {
    last_chunk: usize,
    /// The blocks of the last chunk that exist. The rest are empty, but they are not holes.
    inside: Words,
}

impl Edge {
    pub fn of(order: u32) -> Self {
        let last_chunk = ((order - 1) / CHUNK_BLOCKS) as usize;
        let inside =
            std::array::from_fn(|lane| bits_below(order, (last_chunk * CHUNK_WORDS + lane) as u32));
        Self { last_chunk, inside }
    }
}

#[inline(always)]
pub fn step_row<S: Simd>(
    simd: S,
    (upper, lower, keys): (&mut [Chunk], &mut [Chunk], &[ColumnKeys]),
    edge: &Edge,
    coins: &impl Toss,
) {
    let load = |words: &Words| u32x8::load_array_ref(simd, words);
    let chunks = edge.last_chunk + 1;
    let (upper, lower, keys) = (&mut upper[..chunks], &mut lower[..chunks], &keys[..chunks]);
    let (mut east, mut south) = (Shifter::new(simd), Shifter::new(simd));
    for chunk in 0..chunks {
        let (upper, lower) = (&mut upper[chunk], &mut lower[chunk]);
        let (n, e) = (load(&upper.staying), east.shift(load(&upper.shifting)));
        let (w, s) = (load(&lower.staying), south.shift(load(&lower.shifting)));

        let inside = if chunk == edge.last_chunk {
            &edge.inside
        } else {
            &[u32::MAX; CHUNK_WORDS]
        };
        let holes = load(inside) & !(n | s | e | w);
        let vertical = coins.vertical(holes, chunk, &keys[chunk]);
        let horizontal = holes ^ vertical;

        (n & !s | horizontal).store_array(&mut upper.staying);
        (s & !n | horizontal).store_array(&mut lower.shifting);
        (e & !w | vertical).store_array(&mut upper.shifting);
        (w & !e | vertical).store_array(&mut lower.staying);
    }
}

/// Moves a row's bits up by one, a chunk at a time. The carry stays in a register, because an
/// unaligned load of words that were just stored would stall.
struct Shifter<S: Simd> {
    carries: u32x8<S>,
}

impl<S: Simd> Shifter<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self {
            carries: u32x8::splat(simd, 0),
        }
    }

    #[inline(always)]
    fn shift(&mut self, words: u32x8<S>) -> u32x8<S> {
        let earlier = std::mem::replace(&mut self.carries, words >> 31);
        (words + words) | earlier.slide::<7>(self.carries)
    }
}
