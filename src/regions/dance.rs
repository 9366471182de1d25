//! The dance of a shape that is laid inside an Aztec diamond.
//!
//! The dominoes that would cross the shape's border are forbidden, and the rest of the diamond
//! can be tiled. So what the dance leaves inside the border is a fair tiling of the shape.

use super::odds::{Tosses, Tossing};
use super::{Cell, Error};
use crate::aztec::plain::Step;
use crate::aztec::{Direction, Domino};

/// A shape, as it lies in the 2n x 2n grid round its diamond.
pub trait Enclosed {
    fn order(&self) -> u32;

    fn holds(&self, cell: Cell) -> bool;

    fn allows(&self, domino: Domino) -> bool {
        let [one, other] = domino.cells();
        self.holds(one) == self.holds(other)
    }
}

/// The dominoes that the dance leaves inside the shape, by rising `i` and then `j` of their blocks.
pub fn dominoes(shape: &dyn Enclosed, tosses: Tosses) -> impl Iterator<Item = Domino> {
    let order = shape.order();
    let planes = dance(&tosses, order as usize);
    let in_row = move |(i, row): (u32, Vec<Sides>)| {
        (0..order).flat_map(move |j| {
            let sides = row[j as usize / 64];
            let is_there = move |side: &Direction| sides[*side as usize] >> (j % 64) & 1 == 1;
            let sides = Direction::ALL.into_iter().filter(is_there);
            sides.map(move |side| Domino::along(i + j, order + j - i - 1, side))
        })
    };
    let dominoes = (0..order).zip(planes).flat_map(in_row);
    dominoes.filter(|domino| shape.holds(domino.cells()[0]))
}

/// The same dance with each step's phases, from order 1 to the shape's.
pub fn steps(shape: &dyn Enclosed, seed: u64) -> Result<Vec<Step>, Error> {
    let (tosses, mut step) = (
        Tossing::new(shape, seed)?.finish(&mut |_| ()),
        Step::default(),
    );
    let next = |order| {
        step =
            step.next(|i, j| tosses.row(order, i as usize)[j as usize / 64] >> (j % 64) & 1 == 1);
        step.clone()
    };
    Ok((1..=shape.order() as usize).map(next).collect())
}

/// For 64 blocks in a row, whether a domino lies along the north, south, east and west sides.
type Sides = [u64; 4];

/// The diamond's own step on bits (see `aztec::kernel`), written plainly: beside working out the
/// odds it takes no time.
fn dance(tosses: &Tosses, last_order: usize) -> Vec<Vec<Sides>> {
    let empty = vec![[0; 4]; last_order.div_ceil(64)];
    let mut rows = vec![empty.clone(); last_order];
    for order in 1..=last_order {
        // South and west dominoes come from the row before, so that must be stepped later.
        for i in (0..order).rev() {
            let (earlier, rest) = rows.split_at_mut(i);
            let words = rest[0].iter_mut().zip(earlier.last().unwrap_or(&empty));
            let (mut east_carry, mut south_carry) = (0, 0);
            for (word, ((sides, before), &vertical)) in words.zip(tosses.row(order, i)).enumerate()
            {
                let (north, east) = (sides[0], sides[2] << 1 | east_carry);
                let (west, south) = (before[3], before[1] << 1 | south_carry);
                (east_carry, south_carry) = (sides[2] >> 63, before[1] >> 63);
                let inside = !u64::MAX.unbounded_shl((order - 64 * word) as u32);
                let holes = inside & !(north | south | east | west);
                *sides = [
                    north & !south | holes & !vertical,
                    south & !north | holes & !vertical,
                    east & !west | holes & vertical,
                    west & !east | holes & vertical,
                ];
            }
        }
    }
    rows
}
