//! Squares among the other numbers of a page, a log or a session.

use crate::forms::{MAGIC, OTHER, PLAIN, all_read_as};
use crate::refusals::all_refused;
use squaredance::magic::read::read;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const LO_SHU: &str = "8 1 6\n3 5 7\n4 9 2\n";

#[test]
fn sums_of_a_square_are_no_square() {
    for sums in [
        "For example:\n8 + 1 + 6 = 15\n8 + 3 + 4 = 15\n8 + 5 + 2 = 15",
        "> rowSums(m)\n[1] 15 15 15\n> colSums(m)\n[1] 15 15 15\n> diag(m)\n[1] 8 5 2",
    ] {
        all_read_as(&[&MAGIC], &[&format!("{LO_SHU}{sums}")]);
    }
}

#[test]
fn a_trace_above_a_square_is_no_row_of_it() {
    let trace = "Position of 1 = (1, 2)\nPosition of 2 = (0, 0)";
    all_read_as(&[&PLAIN], &[&format!("{trace}\n8 1 6\n3 -5 7\n4 9 20")]);
}

#[test]
fn the_time_in_a_log_is_no_square() {
    for prefix in ["12:00:01 INFO", "2024-03-01 12:00:01,123 - root - INFO -"] {
        let log: String = LO_SHU
            .lines()
            .map(|row| format!("{prefix} {row}\n"))
            .collect();
        all_read_as(&[&MAGIC], &[&log]);
    }
}

/// Each quarter of this square is semi-magic.
#[test]
fn a_page_may_end_inside_a_square() {
    let top = "35 1 6 26 19 24\n3 32 7 21 23 25\n31 9 2 22 27 20\n";
    let bottom = "8 28 33 17 10 15\n30 5 34 12 14 16\n4 36 29 13 18 11\n";
    let six = crate::cells_in(format!("{top}{bottom}")).concat();
    let text = format!("{top}17\nCHAPTER 2\n{bottom}Figure 4\n{LO_SHU}");
    all_read_as(&[&six, &MAGIC], &[&text]);
}

#[test]
fn one_bad_line_does_not_lose_a_list_of_solutions() {
    let text = "A: 8 1 6 3 5 7 4 9 2\nB: 4 9 2 3 S 7 8 1 6\nC: 2 7 6 9 5 1 4 3 8";
    all_read_as(&[&MAGIC, &OTHER], &[text, &text.replace(" S", "")]);
    let notes = read(text.as_bytes()).unwrap().notes.concat();
    assert!(notes.contains("set aside “A:”, “C:”, beside"), "{notes}");
    assert!(
        notes.contains("Line 2: set aside 8 numbers, as “S” is not"),
        "{notes}"
    );
}

#[test]
fn other_numbers_do_not_stand_in_for_a_missing_row() {
    all_refused(&[
        (
            "8 1 6\n3 5 7\n\nRows: 15 15 15",
            "line 1: 3 rows of 3 numbers are not plainly",
        ),
        (
            "8 1 6\n4 9 2\n\nPrinted in 1514, 1693, 1750, 1891.",
            "line 1: ",
        ),
        (
            &format!("{LO_SHU}2 7 6\n4 3 8\n4 8 2\n4 5 7\n6 1 6"),
            "line 1: 8 rows of 3",
        ),
    ]);
}

#[test]
fn a_short_row_is_blamed_rather_than_what_is_above_it() {
    all_refused(&[
        ("8 1 6\n3 5", "line 2: this row has 2 numbers"),
        (
            "0 1 2 3\n0 16 3 2 13\n1 5 11 8\n2 9 6 7 12\n3 4 15 14 1",
            "line 3: this row has 3",
        ),
        (
            "4 4\n3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1",
            "line 2: this row has 3",
        ),
    ]);
}

#[test]
fn a_scaled_matrix_or_one_in_columns_loses_no_other_square() {
    let scaled = "1.0000 2.0000 0\n3.0000 4.0000 5.0000\n6.0000 7.0000 8.0000\n";
    let blocks = "Columns 1 through 2\n\n1.0000 2.0000\n3.0000 4.0000\n0 7.0000\n\n\
                  Column 3\n\n9.0000\n5.0000\n8.0000\n";
    let with_decimals = "B =\n\n2.0000 7.0000 6.0000\n9.0000 5.0000 1.0000\n4.0000 3.0000 8.0000";
    for (bad, reason) in [
        (format!("ans =\n\n1.0e+15 *\n\n{scaled}"), "scaled"),
        (format!("1.0e+15 *\n\n{blocks}"), "scaled"),
        (
            format!(
                "1.0e+15 *\n\nSpalten 1 bis 3\n\n{}",
                scaled.replace(" 0", " -0")
            ),
            "scaled",
        ),
        ("<8,1,6,3,5,7,4,9,2>|<6,1,8,7,5,3,2,9,4>\n".into(), "Maple"),
        ("M := <<8,3,4>|<1,5,9>|<6,7,2>>;\n".into(), "Maple"),
        ("<8,3,4> | <1,5,9> | <6,7,2>\n".into(), "Maple"),
    ] {
        for below in [with_decimals, "2 7 6\n9 5 1\n4 3 8"] {
            let text = format!("{LO_SHU}\n{bad}\n{below}");
            all_read_as(&[&MAGIC, &OTHER], &[&text]);
            let notes = read(text.as_bytes()).unwrap().notes.concat();
            assert!(notes.contains(reason), "{notes}");
        }
        let refusal = read(bad.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_word_outside_the_brackets_is_not_blamed_for_a_short_row() {
    let short = "line 2: this row has 2 numbers, where others have 3";
    all_refused(&[
        ("m <- rbind(c(8, 1, 6),\n c(3, 7),\n c(4, 9, 2))", short),
        (
            "rbind(c(8,1,6),\n c(3,5,NA),\n c(4,9,2))",
            "line 2: “NA” is not",
        ),
    ]);
}
