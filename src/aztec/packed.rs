//! A tiling as bytes, at four bits a block, for the packages that keep it outside Rust.

use super::tiling::{CHUNK_WORDS, bits_below};
use super::{Direction, MAX_ORDER, Tiling};

impl Tiling {
    /// The order, and then each row of each plane, all as little-endian words.
    pub(crate) fn packed(&self) -> Vec<u8> {
        let plane = |side| (0..self.order).flat_map(move |i| self.words(side, i));
        let planes = Direction::ALL.into_iter().flat_map(plane);
        let words = std::iter::once(self.order).chain(planes);
        words.flat_map(u32::to_le_bytes).collect()
    }

    /// The reverse. It is `None` if the length is wrong, or memory is short.
    pub(crate) fn from_packed(bytes: &[u8]) -> Option<Self> {
        let (order, planes) = bytes.split_first_chunk()?;
        let order = Some(u32::from_le_bytes(*order)).filter(|it| (1..=MAX_ORDER).contains(it))?;
        let rows = order as usize;
        let row_length = order.div_ceil(32) as usize;
        if planes.len() != 16 * rows * row_length {
            return None;
        }
        let mut tiling = Self::default();
        tiling.reserve(order).ok()?;
        tiling.order = order;
        for (at, words) in planes.as_chunks().0.chunks(row_length).enumerate() {
            let side = Direction::ALL[at / rows];
            let i = at % rows;
            let row = match side {
                Direction::North | Direction::East => &mut tiling.upper[i],
                Direction::West | Direction::South => &mut tiling.lower[rows - 1 - i],
            };
            for (word, &bytes) in words.iter().enumerate() {
                let chunk = &mut row[word / CHUNK_WORDS];
                let lanes = match side {
                    Direction::North | Direction::West => &mut chunk.staying,
                    Direction::East | Direction::South => &mut chunk.shifting,
                };
                lanes[word % CHUNK_WORDS] =
                    u32::from_le_bytes(bytes) & bits_below(order, word as u32);
            }
        }
        Some(tiling)
    }
}

#[cfg(test)]
mod tests {
    use crate::aztec::{Recipe, Tiling};

    #[test]
    fn a_tiling_is_unpacked_as_it_was() {
        for order in [1, 32, 33, 257] {
            let tiling = Recipe::new(1).sample(order).unwrap();
            let packed = tiling.packed();
            assert_eq!(Tiling::from_packed(&packed[..packed.len() - 1]), None);
            assert_eq!(Tiling::from_packed(&packed), Some(tiling));
        }
    }
}
