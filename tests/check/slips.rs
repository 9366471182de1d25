//! A square with one slip in it is never read as some other square.

use crate::forms::{MAGIC, OTHER, all_read_as};
use crate::refusals::all_refused;
use squaredance::magic::construct::Construction;
use squaredance::magic::read::read;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// A normal magic square, in which every block of 4 × 4 is magic too.
fn of_magic_blocks(order: usize) -> Vec<String> {
    let pattern = [15, 2, 1, 12, 4, 9, 10, 7, 8, 5, 6, 11, 3, 14, 13, 0];
    let cell = |at: usize| {
        let (row, column) = (at / order, at % order);
        let low = 1 + 8 * (row / 4 * order / 4 + column / 4);
        match pattern[row % 4 * 4 + column % 4] {
            step @ ..8 => low + step,
            step => order * order + 1 - (low + 15 - step),
        }
    };
    (0..order * order).map(|at| cell(at).to_string()).collect()
}

#[test]
fn a_spoilt_square_is_not_cut_into_the_smaller_squares_inside_it() {
    // Between cells, between the halves of a row, between rows, and between the halves.
    let layouts = [
        [" ", " ", "\n", "\n"],
        [":", ":", "\n", "\n"],
        [" ", " ", "; ", "; "],
        [" ", " ", "\n", "\n\n"],
        [" ", "      ", "\n", "\n"],
    ];
    for (order, layout) in [8, 16].into_iter().flat_map(|n| layouts.map(|it| (n, it))) {
        let steps = [1, order / 2, order, order * order / 2];
        let after =
            |at: usize| layout[steps.iter().rposition(|it| at.is_multiple_of(*it)).unwrap()];
        let places = [0, order * order / 2 - 2, order * order / 2 + 1];
        for (at, slip) in ["x", "1O", "", "999"]
            .into_iter()
            .flat_map(|it| places.map(|at| (at, it)))
        {
            let mut cells = of_magic_blocks(order);
            cells[at] = slip.into();
            let written = |(cell, at)| format!("{cell:>3}{}", after(at));
            let text: String = cells.iter().zip(1..).map(written).collect();
            match read(text.as_bytes()) {
                Ok(found) => {
                    let orders: Vec<usize> = found.squares.iter().map(|it| it.order()).collect();
                    assert_eq!((slip, orders), ("999", vec![order]), "\n{text}");
                }
                Err(refusal) => assert!(slip != "999" && refusal.line().is_some(), "{text}"),
            }
        }
    }
}

#[test]
fn a_sheet_with_a_slip_is_not_judged_as_one_square() {
    let band = "8 1 6   2 7 6\n3 5 7   9 5 1\n4 9 2   4 3 8\n";
    let swapped = band.replace("3 8", "8 3");
    all_refused(&[(
        &format!("{band}{swapped}"),
        "line 1: these rows seem to be several",
    )]);
    let last = [2, 7, 6, 9, 5, 1, 4, 8, 3];
    all_read_as(
        &[&MAGIC, &OTHER, &MAGIC, &last],
        &[&format!("{band}\n{swapped}")],
    );
}

#[test]
fn a_spoilt_first_row_above_sums_is_no_title() {
    all_refused(&[
        ("8 x 6\n3 5 7\n4 9 2\n15 15 15", "line 1: “x” is not"),
        ("x 1 6\n3 5 7\n4 9 20\n15 15 33", "line 1: “x” is not"),
        (
            "8 x 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15",
            "line 1: “x” is not",
        ),
        (
            "Dürer\n16 3 x 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n34 34 34 34",
            "line 2: “x” is not",
        ),
        (
            "A 3 2 13\nB 5 10 11 8\nC 9 6 7 12\nD 4 15 14 1\n34 34 34 34",
            "line 1: this row has 3",
        ),
    ]);
    for first in ["8 -- 6", "8 x y 6"] {
        all_refused(&[(&format!("{first}\n3 5 7\n4 9 2\n15 15 15"), "line 1: ")]);
    }
    all_refused(&[
        ("8:1:?\n3:5:7\n4:9:2\n15:15:15", "line 1: "),
        ("8//6\n3/5/7\n4/9/2\n15/15/15", "line 1: "),
    ]);
    let cells = [3, 5, 7, 4, 9, 2, 15, 15, 15];
    all_read_as(&[&cells], &["3 x 3\n3 5 7\n4 9 2\n15 15 15"]);
}

#[test]
fn a_spoilt_column_is_not_cut_into_smaller_squares() {
    let mut cells = of_magic_blocks(16);
    cells[127] = "5-".into();
    let rows: Vec<String> = cells.chunks(16).map(|row| row.join("\n")).collect();
    all_refused(&[(&rows.join("\n\n"), "line 135: “5-” is not")]);
}

#[test]
fn a_spoilt_column_is_not_read_as_the_square_that_begins_it() {
    let mut cells = of_magic_blocks(4);
    cells[9] = String::new();
    all_refused(&[(&cells.join("\n"), "line 1: a list of 15 numbers")]);

    // The first 64 of these are a magic square.
    let mut cells = of_magic_blocks(16);
    cells[64] = String::new();
    all_refused(&[(&cells.join("\n"), "line 1: a list of 255 numbers")]);
}

#[test]
fn a_stray_word_does_not_part_a_wrapped_list_into_two_squares() {
    all_refused(&[("8 1 x 3 5\n7 4 9 2", "line ")]);
}

#[test]
fn one_line_of_a_spoilt_list_is_no_square() {
    all_refused(&[(
        "16 3 2 13 5 10 11 8 9\n6 7 12 x 15 14 1",
        "line 2: “x” is not",
    )]);
}

#[test]
fn the_heading_of_a_spoilt_table_is_no_square() {
    let row = |row: usize| (0..9).map(move |at| format!("{:>3}", (row * 9 + at) * 7 % 82));
    let rows: Vec<String> = (1..10).map(|at| row(at).collect()).collect();
    let table = rows.join("\n").replacen(" 44", " 4A", 1);
    let text = format!("  1  2  3  4  5  6  7  8  9\n\n{table}");
    all_refused(&[(&text, "line ")]);
}

#[test]
fn the_heading_of_a_spoilt_column_is_no_square() {
    let column = Vec::from_iter((1..81).map(|at| (at * 7 % 82).to_string()));
    let text = format!("1 2 3 4 5 6 7 8 9\n\n{}", column.join("\n"));
    all_refused(&[(&text, "line 1: ")]);
}

#[test]
fn a_spreadsheet_error_is_quoted_whole() {
    all_refused(&[
        (
            "8 #REF! 6\n3 5 7\n4 9 2\n15 15 15",
            "line 1: “#REF!” is not",
        ),
        (
            "8\t1\t6\n3\t#DIV/0!\t7\n4\t9\t2",
            "line 2: “#DIV/0!” is not",
        ),
        ("8,1,6\n3,5,7\n4,9,#N/A", "line 3: “#N/A” is not"),
    ]);
}

#[test]
fn a_column_that_lacks_an_entry_does_not_blame_its_title() {
    let column = of_magic_blocks(16)[1..].join("\n");
    all_refused(&[(
        &format!("Square\n\n{column}"),
        "line 3: a list of 255 numbers",
    )]);
}

#[test]
fn the_sums_of_a_spoilt_square_are_no_square() {
    let rows = Construction::of_order(9).unwrap().square().to_string();
    let sums = "369 ".repeat(9);
    for footer in [
        format!("\n{sums}"),
        format!("Rows: {sums}\nColumns: {sums}"),
    ] {
        let text = rows.replace("41", "4l") + &footer;
        all_refused(&[(&text, "line 5: “4l” is not")]);
    }
}

#[test]
fn a_heading_does_not_stand_in_for_a_spoilt_last_row() {
    all_refused(&[
        ("1 2 3\n8 1 6\n3 5 7\n4 9 x", "line 4: “x” is not"),
        ("0 1 2\n8 1 6\n3 -5 7\nx 9 20", "line 4: “x” is not"),
    ]);
}

#[test]
fn ragged_rows_do_not_make_a_square_by_chance() {
    let row = |width: usize| {
        "7 1 4 1 5 9 2 6 5 3"
            .split(' ')
            .take(width)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let text = [8, 7, 3, 3, 3, 7, 8, 10].map(row).join("\n");
    all_refused(&[(&text, "line ")]);
}
