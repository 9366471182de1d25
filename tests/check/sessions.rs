//! Weights, boards and squares as they are copied out of a session with R, MATLAB or Python.

use crate::refusals::all_refused;
use squaredance::aztec::Weights;
use squaredance::magic::read::read;
use squaredance::regions::Board;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn weights(text: &str) -> Result<String, String> {
    let read = text.parse::<Weights>();
    read.map(|it| it.to_string()).map_err(|it| it.to_string())
}

fn board(text: &str) -> Result<String, String> {
    let read = text.parse::<Board>();
    read.map(|it| it.to_string()).map_err(|it| it.to_string())
}

#[test]
fn prompts_and_harmless_options_leave_the_table_as_it_is() {
    for text in [
        ">> A\n\nA =\n\n  1  4  5\n  2  6  7\n  3  8  9\n\n>> ",
        "m <- matrix(c(1, 4, 5,\n  2, 6, 7,\n  3, 8, 9), nrow = 3, byrow = TRUE)",
        "##      [,1] [,2] [,3]\n## [1,] 1 4 5\n## [2,] 2 6 7\n## [3,] 3 8 9",
        "Out[4]= {{1, 4, 5}, {2, 6, 7}, {3, 8, 9}} // MatrixForm",
        "tensor([[1, 4, 5],\n  [2, 6, 7],\n  [3, 8, 9]], device='cuda:0')",
        "   0  1  2\n0  1  4  5\n1  2  6  7\n2  3  8  9\n\n[3 rows x 3 columns]",
    ] {
        assert_eq!(weights(text).as_deref(), Ok("1,4,5;2,6,7;3,8,9"), "{text}");
    }
    assert_eq!(
        board("Board\n-----\n####\n.##.").as_deref(),
        Ok("####\n.##.\n")
    );
}

#[test]
fn a_table_that_is_cut_short_or_may_be_turned_is_refused() {
    for (text, cause) in [
        (
            "[1,] 1 1 0\n[2,] 1 1 1\n [ reached getOption(\"max.print\") -- omitted 2 rows ]",
            "left out",
        ),
        (
            "1 1 0\n1 1 1\n# ℹ 2 more variables: V4 <dbl>, V5 <dbl>",
            "left out",
        ),
        ("[[1 1 ... 1 0]\n ...\n [1 1 ... 1 1]]", "left out"),
        ("[[1, 1, 0],\n [1, 1, 1],", "never closed"),
        (
            "w = array([[1, 1, 0], [1, 1, 1]])\nw = w.T",
            "may change the table",
        ),
        ("{\"a\": [1, 1, 0], \"b\": [1, 1, 1]}", "rows or columns"),
        ("{'a': [1, 1, 0],\n 'b': [1, 1, 1]}", "rows or columns"),
        (
            "{\"columns\":[0,1,2],\"index\":[0,1],\"data\":[[1,1,0],[1,1,1]]}",
            "rows or columns",
        ),
        (
            "matrix(c(1, 1, 0,\n 1, 1, 1), nrow = 2)",
            "may change the table",
        ),
        (
            "matrix(c(1, 1, 0,\n 1, 1, 1), nrow = 3, byrow = TRUE)",
            "may change the table",
        ),
        ("Column A: 1, 1, 0\nColumn B: 1, 1, 1", "names a column"),
    ] {
        for outcome in [weights(text), board(text)] {
            assert!(
                outcome.as_ref().is_err_and(|it| it.contains(cause)),
                "{text}: {outcome:?}"
            );
        }
    }
}

#[test]
fn a_board_whose_marks_are_in_doubt_is_refused() {
    let swapped = ". = free, # = wall\n....\n.##.";
    assert!(board(swapped).unwrap_err().contains("other meanings"));
    assert_eq!(
        Board::read(swapped, Some('.')).unwrap().0.to_string(),
        "####\n#..#\n"
    );
    assert_eq!(
        board("# = cell, . = hole\n####\n#..#").as_deref(),
        Ok("####\n#..#\n")
    );
    assert!(
        board("|x|x|\n|-|-|\n|x|x|")
            .unwrap_err()
            .contains("a rule or a row")
    );
    assert_eq!(board("|x|-|\n|-|-|\n|x|x|").as_deref(), Ok("#.\n..\n##\n"));
}

#[test]
fn a_square_is_not_judged_inside_arithmetic_or_as_part_of_a_longer_print() {
    all_refused(&[
        (
            "np.array([8,1,6,3,5,7,4,9,2]).reshape(3,3)**2",
            "line 1: “.reshape(3,3)**2” may",
        ),
        (
            "matrix(c(8,1,6,3,5,7,4,9,2), 3, 3) - 1",
            "line 1: “, 3, 3) - 1” may",
        ),
        (
            "-np.array([[8,1,6],[3,5,7],[4,9,2]])",
            "line 1: “-np.array” may",
        ),
        (
            "m = [[8,1,6],[3,5,7],[4,9,2]]\nm[0][0] = 7",
            "line 2: “m[0][0] = 7” may",
        ),
        (
            "np.sqrt([[64, 1, 36], [9, 25, 49], [16, 81, 4]])",
            "line 1: “np.sqrt” may change",
        ),
        ("A = [8 1 6; 3 5 7; 4 9 2].^2;", "line 1: “.^2” may change"),
        (
            "2 * np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])",
            "line 1: “2 * np.array” may change",
        ),
        (
            "5 2 3\n7 1 3\n2 2 8\n# ℹ 2 more rows",
            "line 4: “# ℹ 2 more rows” stands for",
        ),
    ]);
    for harmless in [
        "m = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]\nm = np.array(m)\nm[0] == row",
        "print(is_magic([[8, 1, 6], [3, 5, 7], [4, 9, 2]]))",
        "* [[8, 1, 6], [3, 5, 7], [4, 9, 2]] // 15",
    ] {
        assert!(read(harmless.as_bytes()).is_ok(), "{harmless}");
    }
}
