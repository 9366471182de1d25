//! What must not be read, and the line that each refusal names.

use squaredance::magic::read::{MAX_BYTES, read};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[track_caller]
pub fn all_refused(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, start)| {
        let outcome = read(text.as_bytes()).map_err(|error| error.to_string());
        let is_right = outcome
            .as_ref()
            .is_err_and(|message| message.starts_with(start));
        (!is_right).then(|| format!("{text:.80?} gave {outcome:?}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_cell_that_is_not_a_whole_number() {
    all_refused(&[
        ("x 1 6\n3 5 7\n4 9 2", "line 1: “x” is not"),
        ("8 l 6\n3 5 7\n4 9 2", "line 1: “l” is not"),
        ("8 1 6\n3 5 7\n4 9 2O", "line 3: “2O” is not"),
        ("Title\n\n8,1,6\n3,5.5,7\n4,9,2", "line 4: “5.5” is not"),
        ("8;1;6\n3;5,5;7\n4;9;2", "line 2: “5,5” is not"),
        ("8 1 6\n3 1/2 7\n4 9 2", "line 2: “1/2” is not"),
        ("8,1,6\n3,(5),7\n4,9,2", "line 2: “(5)” is not"),
        ("8,1,6\n3,=A1+1,7\n4,9,2", "line 2: “=A1+1” is not"),
        ("8 1 6\n3 - 5 7\n4 9 2", "line 2: “-” is not"),
        ("[[8,1,6],\n[3,\nnull,7],[4,9,2]]", "line 3: “null” is not"),
        (
            "\\begin{matrix}1&2\\\\\n3&\\frac{1}{2}\\end{matrix}",
            "line 2: “\\frac{1}{2}” is not",
        ),
        (
            "<table><tr><td>1<td>2\n<tr><td>3\n<td>4.5</table>",
            "line 3: “4.5” is not",
        ),
        ("\\begin{matrix}1&2\\\\3&＼pi", "line 1: “＼pi” is not"),
        ("a,8,1,6\nb,3,5-,7\nc,4,9,2", "line 2: “5-” is not"),
        ("8 1 ?\n3 5 ?\n? ? ?", "line 1: “?” is not"),
        ("8 1 6 3 x 7 4 9 2", "line 1: “x” is not"),
        ("1 2\n3 4\n\n8 x 6\n3 y 7\n4 z 2", "line 4: “x” is not"),
        (
            "1 2 3 ... 8 9\n1 2 3 ... 8 9\n1 2 3 ... 8 9",
            "line 1: “...” stands for",
        ),
        (
            "1 2\n3 9223372036854775808",
            "line 2: “9223372036854775808” is too large",
        ),
        ("1 2\n3 9^99", "line 2: “9^99” is too large"),
    ]);
}

#[test]
fn a_cell_that_can_be_read_two_ways() {
    all_refused(&[
        (
            "1.0e+03 *\n\n1.0000 2.0000\n3.0000 4.0000",
            "line 3: “1.0000” is scaled and rounded",
        ),
        (
            "<<8,3,4>|<1,5,9>|<6,7,2>>",
            "line 1: “8” is in one of Maple’s columns",
        ),
        ("1;2\n3;4.000", "line 2: “4.000” may be 4 or 4000"),
        ("1;2\n3;4.096", "line 2: “4.096” may be 4.096 or 4096"),
        (
            "1,2\n3,1.23457E+17",
            "line 2: “1.23457E+17” may have been rounded",
        ),
        ("8 1 6\n- 3 5 7\n4 9 2", "line 2: “-” may be a minus sign"),
        (
            "− 1\t4\t3\n− 2\t0\t2\n− 3\t4\t1",
            "line 1: “−” may be a minus sign",
        ),
    ]);
}

#[test]
fn a_shape_that_is_not_square() {
    all_refused(&[
        (
            "8 1\n3 5 7\n4 9 2",
            "line 1: this row has 2 numbers, where others have 3",
        ),
        ("8 1 6\n3\n4 9 2", "line 2: this row has 1 number,"),
        ("8 1 6\n3 5 7\n4", "line 3: this row has 1 number,"),
        ("8 1 6\n3 5 7 1\n4 9 2", "line 2: this row has 4 numbers"),
        (
            "8,1,6\n3,,7\n4,9,2",
            "line 2: this row has 2 numbers and an empty cell",
        ),
        ("a 8 1 6\nb 3 5\nc 4 9 2", "line 2: this row has 2 numbers"),
        ("8 1 6\n\n3 5\n\n4 9 2", "line 3: this row has 2 numbers"),
        ("8 1 6 3\n5 7\n4 9 2", "line "),
        ("[[8,1,6,3],[5,7],[4,9,2]]", "line 1: this row has"),
        ("8 1 6 3; 5 7; 4 9 2", "line 1: this row has"),
        (
            "1,2,,4,5",
            "line 1: the cell after the first 2 numbers is empty",
        ),
        (
            "1 2 3 4 5 6 7 8",
            "line 1: a list of 8 numbers makes no square: 4 or 9 would",
        ),
        (
            "1 2 3\n4 5 6\n7 8 9\n10 11 12",
            "line 1: 4 rows of 3 numbers",
        ),
        (
            "1 4 7 10\n2 5 8 11\n3 6 9 12",
            "line 1: 3 rows of 4 numbers",
        ),
        (
            "1 2 3 4\n\n5 6 7 8\n\n9 8 7 6",
            "line 1: 3 rows of 4 numbers",
        ),
        ("2 7 6\n9 5 1", "line 1: 2 rows of 3 numbers"),
        (
            &"3 1 4 1 5 9 2 6 5\n".repeat(8),
            "line 1: 8 rows of 9 numbers",
        ),
    ]);
}

#[test]
fn what_could_be_part_of_a_square_that_is_not_magic() {
    let numpy = "[[1 2 3 ... 4 5 6]\n [7 8 9 ... 1 2 3]\n [4 5 6 ... 7 8 9]\n ...\n \
                 [1 2 3 ... 4 5 6]\n [7 8 9 ... 1 2 3]\n [4 5 6 ... 7 8 9]]";
    let objects =
        r#"{"0":{"0":12,"1":7,"2":8},"1":{"0":5,"1":9,"2":13},"2":{"0":10,"1":11,"2":6}}"#;
    all_refused(&[
        (numpy, "line 1: “...” stands for cells that were left out"),
        (objects, "line 1: “\"0\"” is in an object"),
        (
            "2024 01 05\n\n\n1 2\n3 4",
            "line 1: “2024 01 05” could be part of a grid",
        ),
        (
            "8 1 6\n3 5 7\n4 9 20\n\n7 3 1",
            "line 5: “7 3 1” could be part of a grid",
        ),
        ("8 1 x\n3 5 x\nx x x", "line 1: “x” is not"),
        ("8 1 -\n3 5 -\n- - -", "line 1: “-” is not"),
        // Cut two rows down, this would hold two semi-magic squares.
        (
            &format!("8 1 3\n6 5 7\n4 9 2\n{}", "8 1 6\n3 5 7\n4 9 2\n".repeat(2)),
            "line 1: 9 rows of 3",
        ),
        (
            "11 12\n15 16\n19 20\n23 24\n\n13 14\n17 18\n21 22\n25 26",
            "line 1: ",
        ),
    ]);
}

#[test]
fn no_square_at_all() {
    all_refused(&[
        ("", "there are no numbers"),
        (" \n,,\n", "there are no numbers"),
        ("\nMeet me at 5", "line 2: found no rows of numbers"),
        (
            "PK\x03\x04\x14\0\x06\0\x08\0 1 2 3 4",
            "this is not plain text",
        ),
    ]);
}

#[test]
fn the_limits() {
    let grid = |order| ("1 ".repeat(order) + "\n").repeat(order);
    assert_eq!(
        read(grid(1000).as_bytes()).unwrap().squares[0].order(),
        1000
    );
    let nested = |depth| format!("{}1,2,3,4{}", "[".repeat(depth), "]".repeat(depth));
    assert!(read(nested(64).as_bytes()).is_ok());
    all_refused(&[
        (
            &grid(1001),
            "line 1: this square is over the limit of order 1,000",
        ),
        (
            &"1,".repeat(1001 * 1001),
            "line 1: this square is over the limit",
        ),
        (
            &" ".repeat(MAX_BYTES + 1),
            "the input is over the limit of 16 MB",
        ),
        (
            &nested(65),
            "line 1: brackets or tables are nested more than 64 deep",
        ),
        (
            &"<table>".repeat(65),
            "line 1: brackets or tables are nested",
        ),
    ]);
}
