//! Squares with blank cells.

use squaredance::magic::read::read_partial;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// `expected` has a digit or `_` for each cell.
#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let expected: Vec<_> = expected
        .chars()
        .map(|c| c.to_digit(10).map(i64::from))
        .collect();
    let wrong = texts.iter().map(|text| (text, read_partial(text.as_bytes()))).filter(|(_, reading)| {
        !matches!(reading.as_ref().map(|reading| &reading.grids[..]), Ok([grid]) if grid.cells() == expected)
    });
    let wrong: Vec<String> = wrong.map(|wrong| format!("{wrong:?}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn marks_for_a_blank() {
    all_read_as(
        "8_6____9_",
        &[
            "8 _ 6\n_ _ _\n_ 9 _",
            "Puzzle 1\n8 ? 6\n? ? ?\n? 9 ?",
            "8 . 6\n. . .\n. 9 .",
            "# 8 _ 6\n# _ _ _\n# _ 9 _",
            "8,_,6,\n_,_,_,\n_,9,_,\n\n3",
            "8 __ 6 / __ __ __ / __ 9 __",
            "8 _ 6; _ _ _; _ 9 _",
            "[[8, _, 6], [_, _, _], [_, 9, _]]",
            "8,_,6,_,_,_,_,9,_",
            "8\n_\n6\n_\n_\n_\n_\n9\n_",
            "8\n.\n6\n\n.\n.\n.\n\n.\n9\n.",
            "8 _ 6 15\n_ _ _ 15\n_ 9 _ 15",
        ],
    );
}

#[test]
fn empty_cells_inside_a_table() {
    all_read_as(
        "8_6____9_",
        &[
            "8,,6\n,,\n,9,",
            "8,,6\n\n,,\n,9,",
            "8,,6\r\r\n,,\r\r\n,9,\r\r\n",
            "8\t\t6\r\n\t\t\r\n\t9\t\r\n",
            "Title;;\n8;;6\n;;\n;9;",
            ",,,,,\n,8,,6,,\n,,,,,\n,,9,,,",
            ",A,B,C\nr1,8,,6\nr2,,,\nr3,,9,",
            "| a | b | c |\n|---|---|---|\n| 8 |  | 6 |\n|  |  |  |\n|  | 9 |  |",
            "<table><tr><td>8<td><td>6<tr><td>&nbsp;<td><td><tr><td><td>9<td></table>",
            "\\begin{matrix}8&&6\\\\&&\\\\&9&\\end{matrix}",
            "8,,6,,,,,9,",
        ],
    );
    all_read_as("8_6___4_2", &["8,,6\n,,\n4,,2"]);
    all_read_as(
        "816357492",
        &[
            "8,1,6,\n3,5,7,\n4,9,2,\n,,,",
            ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2",
        ],
    );
}

#[test]
fn a_grid_may_be_all_blank() {
    all_read_as(
        &"_".repeat(16),
        &[
            &"_ _ _ _\n".repeat(4),
            &",,,\n".repeat(4),
            &"? ".repeat(16),
            &["_ _ _ _"; 4].join(" / "),
        ],
    );
}

#[test]
fn a_refusal_names_the_cell() {
    for (text, message) in [
        (
            "8 _ 6\n5 x 5\n4 _ _",
            "line 2: “x” is not a whole number (row 2, column 2)",
        ),
        (
            "8 _ 6\n_ x 7\n4 _ _",
            "line 2: “x” is not a whole number (row 2, column 2)",
        ),
        (
            "Title\n8,,6\n,,7\n4,,2.5",
            "line 4: “2.5” is not a whole number (row 3, column 3)",
        ),
        (
            "8,,6\n,,S\n4,,2",
            "line 2: “S” is not a whole number (row 2, column 3)",
        ),
    ] {
        assert_eq!(
            read_partial(text.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
}
