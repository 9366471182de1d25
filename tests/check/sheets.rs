//! Sheets of squares, several across and several down, are read back one by one.

use proptest::prelude::*;
use proptest::sample::select;
use squaredance::magic::construct::Construction;
use squaredance::magic::read::read;
use squaredance::magic::standard::Symmetry;

/// What goes between cells and between squares, and how a cell is padded.
const STYLES: [(&str, &str, Padding); 9] = [
    (" ", "      ", Padding::None),
    (" ", "     ", Padding::Left),
    ("  ", "    ", Padding::Right),
    (" ", "   ", Padding::Zeros),
    (",", ",      ", Padding::Left),
    (",", ",,", Padding::None),
    ("\t", "\t\t", Padding::None),
    (" ", " | ", Padding::Left),
    (" | ", " |   | ", Padding::Left),
];

const BETWEEN_BANDS: [&str; 5] = [
    "\n\n",
    "\n\n\n",
    "\nMore\n",
    "\n\nNos. 5 to 8\n\n",
    "\n\n=====\n",
];

#[derive(Clone, Copy, Debug)]
enum Padding {
    None,
    Left,
    Right,
    Zeros,
}

/// Magic squares with one sum are the hard case, for a sheet of them is magic too.
fn squares(order: usize, count: usize) -> impl Strategy<Value = Vec<Vec<i64>>> {
    let magic = Construction::of_order(order).unwrap().square();
    let turned = select(&Symmetry::ALL).prop_map(move |how| how.apply(&magic).cells().to_vec());
    let random = |range| prop::collection::vec(prop::collection::vec(range, order * order), count);
    prop_oneof![
        prop::collection::vec(turned, count),
        random(-99..999i64),
        random(0..200)
    ]
}

fn sheet() -> impl Strategy<Value = (Vec<Vec<i64>>, String)> {
    let squares = (3..10usize, 1..5usize, 1..5usize)
        .prop_flat_map(|(order, across, down)| (squares(order, across * down), Just(across)));
    (squares, select(&STYLES), select(&BETWEEN_BANDS)).prop_map(
        |((squares, across), style, gap)| {
            let (between_cells, between_squares, padding) = style;
            let order = squares[0].len().isqrt();
            let cell = |cell: &i64| match padding {
                Padding::None => cell.to_string(),
                Padding::Left => format!("{cell:3}"),
                Padding::Right => format!("{cell:<3}"),
                Padding::Zeros => format!("{cell:03}"),
            };
            let line = |band: &[Vec<i64>], row: usize| {
                let row = |square: &Vec<i64>| {
                    join(
                        square[row * order..][..order].iter().map(cell),
                        between_cells,
                    )
                };
                join(band.iter().map(row), between_squares)
            };
            let band = |band| join((0..order).map(|row| line(band, row)), "\n");
            let text = join(squares.chunks(across).map(band), gap);
            (squares, text)
        },
    )
}

fn join(pieces: impl Iterator<Item = String>, between: &str) -> String {
    pieces.collect::<Vec<_>>().join(between)
}

proptest! {
    #![proptest_config(crate::seeded(3_000))]

    #[test]
    fn a_sheet_is_read_back((squares, text) in sheet()) {
        let reading = read(text.as_bytes());
        let found = reading.iter().flat_map(|reading| &reading.squares);
        prop_assert!(found.map(|square| square.cells()).eq(&squares), "{reading:?}\n{text}");
    }
}

/// More cells than the reader holds at once, so that it must cut the text between two squares.
#[test]
fn a_long_text_loses_no_square() {
    let squares = [
        ("8 1 6\n3 5 7\n4 9 2\n", ""),
        ("8 1 6 3 5 7 4 9 2\n", ""),
        ("[[8,1,6],[3,5,7],[4,9,2]],", "["),
    ];
    for (square, start) in squares {
        let reading = read(format!("{start}{}", square.repeat(120_001)).as_bytes()).unwrap();
        assert_eq!(reading.squares.len(), 120_001, "{:?}", reading.notes);
        assert!(
            reading
                .squares
                .iter()
                .all(|square| square.cells() == crate::forms::MAGIC)
        );
    }
}
