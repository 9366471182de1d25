//! Boards and shapes as people write them.

use super::{everywhere, small_boards};
use squaredance::regions::{Board, Shape};

const CLEAN: &str = ".###\n##.#\n###.\n";

#[everywhere]
fn other_marks_and_layouts_give_the_same_board() {
    for text in [
        ".XXX\nxx.x\nXXX.",
        "0111\r\n1101\r\n1110\r\n",
        "0111\r1101\r1110",
        "\u{feff}0,1,1,1\n1,1,0,1\n1,1,1,0",
        "0; 1; 1; 1;\n1; 1; 0; 1;\n1; 1; 1; 0;\n;;;;",
        "\"0\",\"1\",\"1\",\"1\"\n\"1\",\"1\",\"0\",\"1\"\n\"1\",\"1\",\"1\",\"0\"",
        ",x,x,x\nx,x,,x\nx,x,x,",
        "\tx\tx\tx\nx\tx\t\tx\nx\tx\tx\t",
        "FALSE,TRUE,TRUE,TRUE\nTRUE,TRUE,FALSE,TRUE\nTRUE,TRUE,TRUE,FALSE",
        "0.0 1.0 1.0 1.0\n1.0 1.0 0.0 1.0\n1.0 1.0 1.0 0.0",
        ". # # #\n# # . #\n# # # .",
        "  # # #\n# #   #\n# # #",
        " ###\n## #\n###",
        "\n\n    .###  \n    ##.#\n    ###. \n\n",
        ".###\n\n##.#\n\n###.",
        "[[0, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0]]",
        "[\n  [0, 1, 1, 1],\n  [1, 1, 0, 1],\n  [1, 1, 1, 0]\n]",
        "[[0 1 1 1]\n [1 1 0 1]\n [1 1 1 0]]",
        "[\".###\", \"##.#\", \"###.\"]",
        "[\n  \".###\",\n  \"##.#\",\n  \"###.\"\n]",
        "| . | # | # | # |\n|---|---|---|---|\n| # | # | . | # |\n| # | # | # | . |",
        "```\n.###\n##.#\n###.\n```",
        "⬜⬛⬛⬛\n⬛⬛⬜⬛\n⬛⬛⬛⬜",
        "⬜\u{fe0f}⬛\u{fe0f}⬛⬛\n⬛⬛⬜⬛\n⬛⬛⬛⬜",
        "# My board, 4 x 3\n\n.###\n##.#\n###.\nDrawn on 1 May",
        "Ring\n====\n.###\n##.#\n###.",
        "4x3\n.###\n##.#\n###.",
        "A,B,C,D\n0,1,1,1\n1,1,0,1\n1,1,1,0",
        "0,1,2,3\n0,1,1,1\n1,1,0,1\n1,1,1,0",
        ",0,1,2,3\n0,0,1,1,1\n1,1,1,0,1\n2,1,1,1,0",
        "3 . # # #\n2 # # . #\n1 # # # .\n  a b c d",
        "{{0,1,1,1},{1,1,0,1},{1,1,1,0}}",
        "{\".###\", \"##.#\", \"###.\"}",
        "board = [0 1 1 1; 1 1 0 1; 1 1 1 0]",
        ". O O O\nO O . O\nO O O .",
        ".###  top\n##.#\n###.",
    ] {
        let read = text.parse::<Board>().map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok(CLEAN), "{text:?}");
    }
}

#[everywhere]
fn the_mark_for_a_cell_can_be_named() {
    for (text, cell) in [
        ("3 4\n#...\n..#.\n...#", '.'),
        ("3 4\n.###\n##.#\n###.", '#'),
        (".@@@\n@@.@\n@@@.", '@'),
    ] {
        assert_eq!(Board::read(text, Some(cell)).unwrap().0.to_string(), CLEAN);
    }
}

#[everywhere]
fn a_board_reads_back_as_it_prints() {
    for board in small_boards().chain(Board::diamond(32)) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[everywhere]
fn a_refusal_names_its_cause() {
    let (wide, high) = ("#".repeat(65), "##\n".repeat(65));
    for (text, cause) in [
        ("", "empty"),
        (" \n\t\n", "empty"),
        ("..\n..", "empty"),
        ("###\n##\n###", "line 2 is 2 wide, but line 1 is 3"),
        ("Title\n1,1,0\n1,1,1\n1,1", "line 4 is 2 wide"),
        ("##\n#?", "line 2 has “?”"),
        ("1,1\n1,2", "line 2 has “2”"),
        ("NaN,1,1\n1,1,1", "line 1 has “NaN”"),
        ("2 4\n....\n.##.", "line 1 gives a size"),
        ("##  # top\n##", "may be part of this row"),
        ("1,,1\n1,0,1", "line 1 leaves a place blank"),
        ("[[1,1],[1,1]]\n[[1,1],[1,1]]", "give one table"),
        ("[[1,1],[1,#REF!]]", "line 1 has"),
        ("oooo\n####", "line 1 has “oooo”"),
        ("NNSS\nSSNN", "line 1 has “NNSS”"),
        ("####\n####\n#abc", "line 3"),
        ("##\nand then\n##", "line 2 has"),
        ("##\n##\n\n##\n##", "line 3 is empty"),
        (&wide, "at most 64 x 64, and this one is 65 wide and 1 high"),
        (&high, "2 wide and 65 high"),
    ] {
        let said = text.parse::<Board>().expect_err(text).to_string();
        assert!(said.contains(cause), "{text:?}: {said}");
    }
}

#[everywhere]
fn any_short_text_is_refused_or_gives_a_board_with_cells() {
    let pieces = ["#", ".", " ", "\n", ",", "],", "[", "é", "\t", "\""];
    for number in 0..100_000 {
        let text = [1, 10, 100, 1000, 10_000]
            .map(|place| pieces[number / place % 10])
            .concat();
        if let Ok(board) = text.parse::<Board>() {
            assert!(
                (1..=text.matches('#').count()).contains(&(board.area() as usize)),
                "{text:?}"
            );
        }
    }
}

#[everywhere]
fn shapes_can_be_spelt_in_other_ways() {
    for (typed, plain) in [
        ("Rectangle: 8 x 6", "rectangle:8,6"),
        ("square:8", "rectangle:8,8"),
        ("HEXAGON:3", "hexagon:3,3,3"),
        ("hexagon:2, 3, 4", "hexagon:2,3,4"),
    ] {
        assert_eq!(typed.parse::<Shape>().unwrap().to_string(), plain);
    }
}
