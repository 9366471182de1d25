//! Squares as real tools and real people write them.

use crate::cells_in;
use squaredance::magic::read::read;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Not magic, so that no reading can lean on its sums.
pub const PLAIN: [i64; 9] = [8, 1, 6, 3, -5, 7, 4, 9, 20];
pub const MAGIC: [i64; 9] = [8, 1, 6, 3, 5, 7, 4, 9, 2];
pub const OTHER: [i64; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

#[track_caller]
pub fn all_read_as(expected: &[&[i64]], texts: &[&str]) {
    let cells = |text: &str| {
        let squares = read(text.as_bytes())
            .map_err(|error| error.to_string())?
            .squares;
        Ok(squares
            .iter()
            .map(|square| square.cells().to_vec())
            .collect())
    };
    let readings = texts.iter().map(|text| (text, cells(text)));
    let is_right =
        |cells: &Result<Vec<Vec<i64>>, String>| cells.as_ref().is_ok_and(|cells| cells == expected);
    let wrong: Vec<String> = readings
        .filter(|(_, cells)| !is_right(cells))
        .map(|wrong| format!("{wrong:?}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn separators() {
    all_read_as(
        &[&PLAIN],
        &[
            "8 1 6\r3 -5 7\r4 9 20",
            "8\t\t1\t\t6\n3\t\t-5\t\t7\n4\t\t9\t\t20",
            "8,\t1,\t6,\n3,\t-5,\t7,\n4,\t9,\t20",
            "8;1;6;\n3;-5;7;\n4;9;20;",
            "8 1 6; 3 -5 7; 4 9 20",
            "8,1,6;3,-5,7;4,9,20",
            "8 1 6 / 3 -5 7 / 4 9 20",
            "8 1 6/3 -5 7/4 9 20",
            "8 1 6 | 3 -5 7 | 4 9 20",
            "8 1 6, 3 -5 7, 4 9 20.",
            "8\u{a0}1\u{a0}6\n3\u{a0}–5\u{a0}7\n4\u{a0}9\u{a0}20",
            "８，１，６\n３，－５，７\n４，９，２０",
            "٨ ١ ٦\n٣ -٥ ٧\n٤ ٩ ٢٠",
            "8 1 6\n\n3 -5 7\n\n4 9 20",
            "8\n1\n6\n3\n-5\n7\n4\n9\n20\n",
            "8\n1\n6\n\n3\n-5\n7\n\n4\n9\n20\n",
            "\x1b[1m8\x1b[0m 1 6\n3 \x1b[31;1m-5\x1b[0m 7\n4 9 2\u{200b}0\x1a",
            "- 8 1 6\n- 3 -5 7\n- 4 9 20",
            "> 8 1 6\n> 3 -5 7\n> 4 9 20",
            "8:1:6\n3:-5:7\n4:9:20",
            "8 / 1 / 6\n3 / -5 / 7\n4 / 9 / 20",
            "1. 8 1 6\n2. 3 -5 7\n3. 4 9 20",
            "1) 8, 1, 6\n2) 3, -5, 7\n3) 4, 9, 20",
        ],
    );
}

#[test]
fn spreadsheets() {
    all_read_as(
        &[&PLAIN],
        &[
            "\u{feff}sep=;\r\n8;1;6\r\n3;-5;7\r\n4;9;20\r\n",
            ",,,,\n,My square 2,,,\n,,,,\n,8,1,6,\n,3,-5,7,\n,4,9,20,\n,,,,",
            "\"8\",\"1\",\"6\",\"\"\n\"3\",\"-5\",\"7\",\"\"\n\"4\",\"9\",\"20\",\"\"",
            "\"8,1,6\"\n\"3,-5,7\"\n\"4,9,20\"",
            "=\"8\",=\"1\",=\"6\"\n'3,'-5,'7\n4,9,20",
            "8,00;1,00;6,00\n3,00;-5,00;7,00\n4,00;9,00;20,00",
            "\tA\tB\tC\n1\t8\t1\t6\n2\t3\t-5\t7\n3\t4\t9\t20",
            ",Col 1,Col 2,Col 3\nRow 1,8,1,6\nRow 2,3,-5,7\nRow 3,4,9,20",
            "Name,A,B,C,Sum\na,8,1,6,15\nb,3,-5,7,5\nc,4,9,20,33\nTotal,15,5,33,53",
        ],
    );
}

#[test]
fn encodings() {
    let text = "Dürer’s cousin\r\n8 1 6\r\n3 –5 7\r\n4 9 20";
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        let (units, codes) = (text.encode_utf16(), text.chars().map(u32::from));
        let encoded: [Vec<u8>; 4] = [
            units.clone().flat_map(u16::to_le_bytes).collect(),
            units.flat_map(u16::to_be_bytes).collect(),
            codes.clone().flat_map(u32::to_le_bytes).collect(),
            codes.flat_map(u32::to_be_bytes).collect(),
        ];
        encoded
            .iter()
            .for_each(|bytes| assert_eq!(cells_in(bytes), [PLAIN]));
    }
    assert_eq!(cells_in(b"D\xfcrer\n8\xa01 6\n3 \x965 7\n4 9 20"), [PLAIN]);
}

#[test]
fn programming_languages() {
    all_read_as(
        &[&PLAIN],
        &[
            "int m[3][3] = {\n  {8, 1, 6}, // row 1\n  {3, -5, 7},\n  {4, 9, 20},\n};",
            "int m[9] = {8, 1, 6, 3, -5, 7, 4, 9, 20};",
            "let m: [[i64; 3]; 3] = [[8, 1, 6], [3, -5, 7], [4, 9, 20]];",
            "Out[12]= {{8, 1, 6}, {3, -5, 7}, {4, 9, 20}}",
            "'((8 1 6) (3 -5 7) (4 9 20))",
            "[|[|8;1;6|];[|3;-5;7|];[|4;9;20|]|]",
            "(8, 1, 6)\n(3, -5, 7)\n(4, 9, 20)",
            "[8,1,6],[3,-5,7],[4,9,20]",
            "[8][1][6]\n[3][-5][7]\n[4][9][20]",
            "<<8|1|6>,<3|-5|7>,<4|9|20>>",
            "{{8L, 1L, 6L}, {3L, -5L, 7L}, {4L, 9L, 20L}}",
            "- - 8\n  - 1\n  - 6\n- - 3\n  - -5\n  - 7\n- - 4\n  - 9\n  - 20",
            "matrix([8,1,6],[3,-5,7],[4,9,20])",
            "[array([8, 1, 6]), array([ 3, -5,  7]), array([ 4,  9, 20])]",
            "M = [8 1 6; ...\n 3 -5 7; ...\n 4 9 20];",
            "Matrix(3, 3, [8, 1, 6, 3, -5, 7, 4, 9, 20])",
            "np.array([8, 1, 6, 3, -5,\n  7, 4, 9, 20]).reshape(3, 3)",
            "[[np.int64(8), np.int64(1), np.int64(6)], [3, np.int64(-5), 7], [4, 9, 20]]",
            "A = [8 1 6\n     3 -5 7\n     4 9 20];",
            "{\"order\":3,\"cells\":[[8,1,6],[3,-5,7],[4,9,20]],\"sum\":null}",
            "{\"r1\": [\"8\",\"1\",\"6\"], \"r2\": [3,-5,7], \"r3\": [4,9,20]}",
            "{\"size\": [3, 3], \"cells\": [8,1,6,3,-5,7,4,9,20]}",
            "[\n [\n  8,\n  1,\n  6\n ],\n [\n  3,\n  -5,\n  7\n ],\n [\n  4,\n  9,\n  20\n ]\n]",
            "square:\n  - [8, 1, 6]\n  - [3, -5, 7]\n  - [4, 9, 20]",
        ],
    );
}

#[test]
fn numeric_tools() {
    all_read_as(
        &[&PLAIN],
        &[
            "array([[ 8.,  1.,  6.],\n       [ 3., -5.,  7.],\n       [ 4.,  9., 20.]], dtype=float32)",
            "[[ 8  1\n   6]\n [ 3 -5\n   7]\n [ 4  9\n  20]]",
            "8.000e+00 1.000e+00 6.000e+00\n3.000e+00 -5.000e+00 7.000e+00\n4.000e+00 9.000e+00 2.000e+01",
            "8.000 1.000 6.000\n3.000 -5.000 7.000\n4.000 9.000 20.000",
            "   0  1   2\n0  8  1   6\n1  3 -5   7\n2  4  9  20\n\n[3 rows x 3 columns]",
            ",0,1,2\n0,8,1,6\n1,3,-5,7\n2,4,9,20",
            "0,1,2\n8,1,6\n3,-5,7\n4,9,20",
            "> m\n     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3   -5    7\n[3,]    4    9   20",
            "[1]  8  1  6  3\n[5] -5  7  4  9\n[9] 20",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,1,6\n\"2\",3,-5,7\n\"3\",4,9,20",
            "julia> m\n3×3 Matrix{Int64}:\n 8   1   6\n 3  -5   7\n 4   9  20",
            ">> magic(3)\n\nans =\n\n  3x3 int32 matrix\n\n   8   1   6\n   3  -5   7\n   4   9  20",
            "⎡8  1   6 ⎤\n⎢         ⎥\n⎢3  -5  7 ⎥\n⎢         ⎥\n⎣4  9   20⎦",
            "3\n8 1 6\n3 -5 7\n4 9 20",
            "[8  1   6 ]\n[         ]\n[3  -5  7 ]\n[         ]\n[4  9   20]",
            "<tf.Tensor: shape=(3, 3), dtype=int32, numpy=\narray([[8, 1, 6],\n[3, -5, 7],\n[4, 9, 20]], dtype=int32)>",
            "[[ 8  1  6]\n [ 3 -5  7]\n [ 4  9 20]]\n[15  5 33]\n[15  5 33]",
            "3 3\n8 1 6\n3 -5 7\n4 9 20",
            "   0  1  \\\n0  8  1\n1  3 -5\n2  4  9\n\n    2\n0   6\n1   7\n2  20",
        ],
    );
}

#[test]
fn columns_printed_in_blocks() {
    let counting: Vec<i64> = (11..27).collect();
    all_read_as(
        &[&counting],
        &[
            "Columns 1 through 3\n\n11 12 13\n15 16 17\n19 20 21\n23 24 25\n\nColumn 4\n\n14\n18\n22\n26",
            "[,1] [,2]\n[1,] 11 12\n[2,] 15 16\n[3,] 19 20\n[4,] 23 24\n\
         [,3] [,4]\n[1,] 13 14\n[2,] 17 18\n[3,] 21 22\n[4,] 25 26",
        ],
    );
}

#[test]
fn markup() {
    all_read_as(
        &[&PLAIN],
        &[
            "| 8 | 1 | 6 |\n|:-:|--:|---|\n| 3 | **-5** | 7 |\n| _4_ | `9` | $20$ |",
            "| | 1 | 2 | 3 |\n|-|-|-|-|\n| **1** | 8 | 1 | 6 |\n| **2** | 3 | -5 | 7 |\n| **3** | 4 | 9 | 20 |",
            "```text\n8 1 6\n3 -5 7\n4 9 20\n```",
            "$$\\left[\\begin{array}{*{3}{c}}8&1&6\\\\[2pt]3&-5&7\\\\4&9&20\\end{array}\\right]$$",
            "\\begin{table}[h]\n\\begin{tabular}{|p{1cm}|c|c|}\\hline\n8 & 1 &\n 6 \\\\ \\cline{1-3} % 1 2 3\n\
         3 & \\cellcolor[gray]{0.8}$-5$ & \\textbf{7} \\\\\n4 & \\multicolumn{1}{c}{9} & 20\n\
         \\end{tabular}\n\\caption{Order 3}\n\\end{table}",
            "\\pmatrix{8 & 1 & 6 \\cr 3 & -5 & 7 \\cr 4 & 9 & 20}",
            "{| class=\"wikitable\" width=\"90\"\n|+ Order 3\n|-\n| 8 || 1 || 6\n|-\n| 3\n\
         | style=\"width:2em\" | -5\n| '''7'''\n|-\n|4||9||20\n|}",
            "<style>td { margin: 1 2 3 4 }</style><table border=1>\n<caption>Order 3</caption>\n\
         <tr><td>8</td>\n<td><p>1</p></td><td>6<!-- 7 --></td></tr>\n\
         <TR><TD>3<TD>&minus;5<TD>&nbsp;7<tr><td>&#52;<td>9<td><b>2</b>0</table>",
            "<p>8 1 6<br>3 &#x2212;5 7<br/>4 9 20</p>",
            "+---+----+----+\n| 8 |  1 |  6 |\n+---+----+----+\n| 3 | -5 |  7 |\n+---+----+----+\n| 4 |  9 | 20 |\n+---+----+----+",
            "╔═╤══╤══╗\n║8│ 1│ 6║\n╟─┼──┼──╢\n║3│-5│ 7║\n║4│ 9│20║\n╚═╧══╧══╝",
        ],
    );
}

#[test]
fn titles_notes_and_sums() {
    all_read_as(&[&[1, 2, 3, 4]], &["2024-01-05\n\n\n1 2\n3 4"]);
    all_read_as(&[&MAGIC], &["2024 01 05\n\n\n8 1 6\n3 5 7\n4 9 2"]);
    all_read_as(
        &[&PLAIN],
        &[
            "Figure 12: a 3 x 3 square (1514)\n8 1 6\n3 -5 7\n4 9 20\nSee pages 10, 11, 12",
            "12:30:45\n8 1 6\n3 -5 7\n4 9 20",
            "1514\n\n8 1 6\n3 -5 7\n4 9 20\n\n2024-01-05",
            "Size: 3 3\nSeen: 1514 1890\n8 1 6\n3 -5 7\n4 9 20",
            "8 1 6\n3 -5 7\nPage 2 of 7\n4 9 20",
            "8 1 6\n3 -5 7\n4 9 20\nRow sums: 15 5 33\nColumn sums: 15 5 33\nDiagonals: 23 5",
            "Row 1: 8 + 1 + 6 = 15\nRow 2: 3 + -5 + 7 = 5\nRow 3: 4 + 9 + 20 = 33",
            "8 1 6 -> 15\n3 -5 7 -> 5\n4 9 20 -> 33",
            "8 1 6 (15)\n3 -5 7 (5)\n4 9 20 (33)",
            "8 1 6 | 15\n3 -5 7 | 5\n4 9 20 | 33\n-------\n15 5 33",
            "5\n8 1 6 15\n3 -5 7 5\n4 9 20 33\n15 5 33 23",
            "8 1 6 15\n3 -5 7 5\n4 9 20 33\n5 15 5 33 23",
            "A square with sum 15: 8 1 6 3 -5 7 4 9 20",
            "8 1 6\n3 -5 7\n4 9 20\n\nRows: 15 5 33\nColumns: 15 5 33",
            "8 1 6\n3 -5 7\n4 9 20\nTop: 8 + 1 + 6 = 15\nLeft: 8 + 3 + 4 = 15",
            "First row\n8 1 6\nSecond row\n3 -5 7\nThird row\n4 9 20",
        ],
    );
    all_read_as(
        &[&MAGIC],
        &["0 1 2 3\n1 8 1 6\n2 3 5 7\n3 4 9 2", "8 1 6 3 5\n7 4 9 2"],
    );
}

#[test]
fn spellings_of_large_numbers() {
    all_read_as(
        &[&[1024, -2000, 3, 1_000_000]],
        &[
            "1,024 -2,000\n3 1,000,000",
            "\"1,024\",\"-2,000\"\n3,\"1,000,000\"",
            "1 024;-2 000\n3;1 000 000",
            "1\u{202f}024 -2\u{202f}000\n3 1\u{202f}000\u{202f}000",
            "1.024,00;-2.000,00\n3,00;1.000.000,00",
            "[[1_024, -2_000], [+3, 1e6]]",
            "32² -2'000\n03 10^6",
            "\\begin{matrix}2^{10} & -2{,}000 \\\\ 3 & 1\\,000\\,000\\end{matrix}",
        ],
    );
    all_read_as(
        &[&[101, 102, 103, 204, 205, 206, 307, 308, 309]],
        &[
            "101,102,103\n204,205,206\n307,308,309",
            "101,102,103;204,205,206;307,308,309",
            "101,102,103 = 306\n204,205,206 = 615\n307,308,309 = 924",
            "101 102 103 | 306\n204 205 206 | 615\n307 308 309 | 924",
        ],
    );
}

#[test]
fn several_squares() {
    all_read_as(
        &[&MAGIC, &OTHER],
        &[
            "8 1 6\n3 5 7\n4 9 2\n2 7 6\n9 5 1\n4 3 8",
            "8 1 6   2 7 6\n3 5 7   9 5 1\n4 9 2   4 3 8",
            "8 1 6 3 5 7 4 9 2\n2 7 6 9 5 1 4 3 8",
        ],
    );
    all_read_as(
        &[&PLAIN, &OTHER],
        &[
            "Square 1\n8 1 6\n3 -5 7\n4 9 20\nSquare 2\n2 7 6\n9 5 1\n4 3 8",
            "2\n3\n8 1 6\n3 -5 7\n4 9 20\n3\n2 7 6\n9 5 1\n4 3 8",
            "8 1 6\n3 -5 7\n4 9 20\n---\n2 7 6\n9 5 1\n4 3 8",
            "8,1,6,,2,7,6\n3,-5,7,,9,5,1\n4,9,20,,4,3,8",
            "8 1 6     2 7 6\n3 -5 7    9 5 1\n4 9 20    4 3 8",
            "[8 1 6]  [2 7 6]\n[3 -5 7]  [9 5 1]\n[4 9 20]  [4 3 8]",
            "[[[8,1,6],[3,-5,7],[4,9,20]],[[2,7,6],[9,5,1],[4,3,8]]]",
            "A = [8 1 6; 3 -5 7; 4 9 20]; B = [2 7 6; 9 5 1; 4 3 8]",
            "8 1 6 3 -5 7 4 9 20\n\n2 7 6 9 5 1 4 3 8",
            "a: 8 1 6 3 -5 7 4 9 20\nb: 2 7 6 9 5 1 4 3 8",
        ],
    );
    all_read_as(
        &[&PLAIN, &[1, 2, 3, 4]],
        &["8 1 6\n3 -5 7\n4 9 20\n\n1 2\n3 4"],
    );
}

#[test]
fn a_square_that_only_looks_as_if_it_had_margins_is_kept_whole() {
    all_read_as(&[&[0; 16]], &[&"0 0 0 0\n".repeat(4)]);
    all_read_as(&[&[0, 1, 2, 1, 2, 0, 2, 0, 1]], &["0 1 2\n1 2 0\n2 0 1"]);
    all_read_as(&[&[1, 1, 2, 1, 1, 2, 2, 2, 4]], &["1 1 2\n1 1 2\n2 2 4"]);
    all_read_as(&[&[7]], &["7", "[[7]]"]);
}

#[test]
fn whatever_is_set_aside_is_noted_with_its_line() {
    let notes = |text: &str| read(text.as_bytes()).unwrap().notes;
    assert_eq!(notes("8 1 6\n3 5 7\n4 9 2"), [""; 0]);
    assert_eq!(
        notes("Lo Shu (3 x 3)\n\na 8 1 6 15\nb 3 5 7 15\nc 4 9 1 15\nTotal 15 15 15"),
        [
            "Line 1: set aside “Lo Shu (3 x 3)”.",
            "Line 3: set aside “a”, “b”, “c”, beside the numbers.",
            "Line 3: set aside the sums right of the square, 1 of them wrong.",
            "Line 6: set aside “Total 15 15 15”.",
        ]
    );
    assert_eq!(
        notes("1 2\n3 4,000"),
        ["Line 2: read “4,000” as 4000, and others likewise."]
    );
    let two_ways = notes("8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15");
    assert!(
        two_ways
            .iter()
            .any(|note| note.contains("could also be a square of order 4"))
    );
    let many = notes(&format!("{}1 2\n3 4", "word\n".repeat(100)));
    assert_eq!(many[40..], ["And 60 more notes."]);
}

#[test]
fn a_spaced_minus_in_a_first_cell_is_no_bullet() {
    all_read_as(
        &[&[-1, 4, -2, 3]],
        &["\\begin{pmatrix} - 1 & 4\\\\ - 2 & 3\\end{pmatrix}"],
    );
}

#[test]
fn nine_lines_of_nine_are_one_square_unless_each_is_magic() {
    let lines =
        |cells: [i64; 9], end: &str| (cells.map(|cell| cell.to_string()).join(" ") + end).repeat(9);
    all_read_as(
        &[&MAGIC[..]; 9],
        &[&lines(MAGIC, "\n"), &lines(MAGIC, "\nNext\n")],
    );
    all_read_as(
        &[&PLAIN.repeat(9)],
        &[&lines(PLAIN, "\n"), &lines(PLAIN, "\nNext\n")],
    );
}
