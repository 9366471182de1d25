//! What only users of the Rust library can reach: figures, and recipes in storage.

use serde_json::{from_value, json, to_value};
use squaredance::aztec::{Disorder, Recipe, Weights};
use squaredance::figure::{Error, Figure, Format, Palette, View};
use squaredance::magic::Square;
use squaredance::regions::{Board, Hexagon, Shape};

fn text(figure: &Figure, format: Format) -> String {
    String::from_utf8(figure.to_bytes(format).unwrap()).unwrap()
}

#[test]
fn a_figure_names_what_made_it() {
    let recipe = Recipe::new(7).with_bias(0.25).unwrap();
    let tiling = recipe.sample(3).unwrap();
    let diamond = Figure::of_diamond(&recipe, &tiling).with_view(View::Paths);
    assert!(text(&diamond, Format::Svg).contains("order 3, bias 0.25, seed 7, view paths"));

    let shape: Shape = "rectangle:4,2".parse().unwrap();
    let rectangle = Figure::of_shape(shape, 5, shape.sample(5).unwrap());
    assert!(text(&rectangle, Format::Stats).starts_with(r#"{"shape":"rectangle:4,2","seed":"5""#));

    let stacks = Hexagon::new(2, 2, 2).unwrap().sample_by_volume(0.5, 5);
    assert!(text(&Figure::of_heap(0.5, 5, stacks.unwrap()), Format::Svg).contains("seed 5, q 0.5"));

    let board = Board::rectangle(2, 1).unwrap();
    let strip = Figure::of_board(&board, 5, board.sample(5).unwrap());
    assert_eq!(text(&strip, Format::Text), "NN\n");

    let square = Figure::of_square(Square::new(vec![1, 2, 3, 4]).unwrap());
    assert_eq!(text(&square, Format::Csv), "1,2\n3,4\n");
    assert!(matches!(
        square.to_bytes(Format::Gif),
        Err(Error::Refused(_))
    ));
}

#[test]
fn pixels_take_the_palette_on_a_transparent_ground() {
    let recipe = Recipe::new(1).with_bias(0.0).unwrap();
    let tiling = recipe.sample(40).unwrap();
    let palette: Palette = "ff0000,00ff00,0000ff,000000".parse().unwrap();
    let figure = Figure::of_diamond(&recipe, &tiling).with_palette(palette);
    let pixels = figure.pixels(100, 60).unwrap();
    let at = |x: usize, y: usize| pixels.as_chunks::<4>().0[100 * y + x];
    assert_eq!(
        [at(50, 15), at(50, 45)],
        [[255, 0, 0, 255], [0, 255, 0, 255]]
    );
    assert_eq!(at(5, 30)[3], 0);
    assert!(figure.pixels(0, 60).is_err() && figure.pixels(100, 9000).is_err());
    assert!(figure.with_angles(f64::NAN, 0.5).pixels(100, 60).is_err());
}

#[test]
fn a_stored_recipe_is_checked_when_it_is_read() {
    let table = Weights::two_periodic(0.5).unwrap();
    let all = [
        Weights::split(&table, &"1,2".parse().unwrap()).unwrap(),
        Weights::random(Disorder::Layers(1.5), 4).unwrap(),
        Weights::volume(1.25).unwrap(),
        table.clone(),
    ];
    for weights in all {
        let recipe = Recipe::new(u64::MAX).with_weights(weights);
        let stored = to_value(&recipe).unwrap();
        assert_eq!(from_value::<Recipe>(stored).unwrap(), recipe);
    }
    let spoilers = [
        ("/bias", json!(1.5)),
        ("/later_biases", json!([[3, -1.0]])),
        ("/weights", json!({"Volume": 0.0})),
        ("/weights/Table/columns", json!(3)),
        ("/weights/Table/blocks", json!([])),
        ("/weights/Table/blocks/0/0", json!(-1.0)),
    ];
    for (place, value) in spoilers {
        let mut stored = to_value(Recipe::new(1).with_weights(table.clone())).unwrap();
        *stored.pointer_mut(place).unwrap() = value;
        assert!(from_value::<Recipe>(stored).is_err(), "{place}");
    }
}

#[test]
fn the_guide_has_the_example_as_it_is() {
    let (_, program) = include_str!("../../examples/picture.rs")
        .split_once("\n\n")
        .unwrap();
    assert!(include_str!("../../docs/rust.md").contains(program));
}
