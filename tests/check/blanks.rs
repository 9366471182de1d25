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
            "8 a 6\nb c d\ne 9 f",
            "8 x 6 / x x x / x 9 x",
            "8 x 6\n\nx x x\n\nx 9 x",
            "8 [ ] 6\n[ ] [ ] [ ]\n[ ] 9 [ ]",
            "8 <NA> 6\n<NA> <NA> <NA>\n<NA> 9 <NA>",
            "8 - 6\n- - -\n- 9 -",
            "8 * 6\n* * *\n* 9 *",
            "8 # 6\n# # #\n# 9 #",
            "3 x 3\n8 x1 6\nx2 x3 x4\nx5 9 x6",
            "[[8, None, 6], [None, None, None], [None, 9, None]]",
            "[8 NaN 6; NaN NaN NaN; NaN 9 NaN]",
            "{\"cells\": [[8,null,6],[null,null,null],[null,9,null]]}",
            "     0    1    2\n0  8.0  NaN  6.0\n1  NaN  NaN  NaN\n2  NaN  9.0  NaN",
            "  A B C\na 8 x 6\nb x x x\nc x 9 x",
            "Use 1, 2, 3, 4, 5, 6, 7, 8, 9\n8 _ 6\n_ _ _\n_ 9 _",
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
            ",,,,,\n,8,_,6,,\n,_,_,_,,\n,_,9,_,,",
            "8,,6,\n,,,\n,9,,",
            "8,,6\n,,\n,9,\n,,\n,,",
            "[(8, , 6), (, , ), (, 9, )]",
            r#"[[8,"",6],["","",""],["",9,""]]"#,
            "Sum,15,\n8,,6\n,,\n,9,",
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
fn the_layout_gives_the_order_though_the_edges_are_blank() {
    all_read_as(
        "81_35____",
        &[
            "8 1 x\n3 5 x\nx x x",
            "8,1,\n3,5,\n,,",
            "8 1 -\n3 5 -\n- - -",
        ],
    );
    all_read_as("____15_92", &["a b c\nd 1 5\ne 9 2", ",,\n,1,5\n,9,2"]);
    all_read_as("123_456_789_____", &["1,2,3,\n4,5,6,\n7,8,9,\n,,,"]);
}

#[test]
fn a_refusal_names_the_cell_or_the_doubt() {
    for (text, message) in [
        (
            "8 _ 6\n5 2x 5\n4 _ _",
            "line 2: “2x” is not a whole number (row 2, column 2)",
        ),
        (
            "8 _ 6\n_ five 7\n4 _ _",
            "line 2: “five” is not a whole number (row 2, column 2)",
        ),
        (
            "Title\n8,,6\n,,7\n4,,2.5",
            "line 4: “2.5” is not a whole number (row 3, column 3)",
        ),
        (
            "8,,6\n,,1O\n4,,2",
            "line 2: “1O” is not a whole number (row 2, column 3)",
        ),
        (
            "8,,6\n3,7\n,9,",
            "line 1: the rows have different numbers of cells",
        ),
        (
            "Puzzle,,\n,,\n4,9,\n,5,\n,,",
            "line 3: the empty rows and columns leave it unclear",
        ),
        (
            ",,,,,\n,8,,6,,\n,,,,,\n,,9,,,",
            "line 2: the empty rows and columns leave it unclear",
        ),
        (
            "1,,2,\n,,,7\n3,,4,",
            "line 2: an empty column makes the table wider than it is tall",
        ),
        (
            "8 _ 6\n_ _ _\n_ 9 _\n\n8 _ 6\n_ _\n_ 9 _",
            "line 6: this row has 2 numbers",
        ),
    ] {
        let refusal = read_partial(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
