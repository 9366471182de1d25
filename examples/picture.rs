//! Samples a two-periodic diamond, and saves it under its arctic curve as `diamond.png`.

use squaredance::aztec::{Direction, Recipe, Weights};
use squaredance::figure::{Figure, View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new(1).with_weights(Weights::two_periodic(0.5)?);
    let tiling = recipe.sample(200)?;
    println!("{} dominoes move north", tiling.count(Direction::North));

    let figure = Figure::of_diamond(&recipe, &tiling).with_view(View::Phases);
    figure.with_size(800).save("diamond.png")?;
    Ok(())
}
