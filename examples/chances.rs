//! Compares how often many samples have a domino with its exact chance, under weights from a function.

use squaredance::aztec::{Direction, Domino, Error, Recipe, Weights};

const ORDER: u32 = 6;
const SAMPLES: u32 = 2000;

fn main() -> Result<(), Error> {
    // North dominoes get heavier toward the south-west.
    let weights = Weights::from_fn(ORDER as usize, ORDER as usize, |i, _, side| match side {
        Direction::North => 1.0 + i as f64,
        _ => 1.0,
    })?;
    let recipe = Recipe::new(1).with_weights(weights);

    let (row, column) = (ORDER - 2, ORDER);
    let is_north = |domino: Domino| domino.direction == Direction::North;
    let mut found = 0;
    for tiling in recipe.samples(ORDER, SAMPLES.into()) {
        found += u32::from(tiling?.domino_at(row, column).is_some_and(is_north));
    }
    println!("measured {:.3}", f64::from(found) / f64::from(SAMPLES));

    if let Some([north, ..]) = recipe.chances(ORDER)?.at_cell(row, column) {
        println!("exact {north:.3}");
    }
    Ok(())
}
