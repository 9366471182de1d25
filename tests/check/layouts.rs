//! The ways in which the random tests write a table.

/// What goes before a table, before a row, between cells, after a row, between rows and after all.
pub type Layout = [&'static str; 6];

/// Layouts that have room for labels and sums.
pub const TABLES: [Layout; 13] = [
    ["", "", " ", "", "\n", ""],
    ["", "   ", "    ", " ", "\n\n", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", "\t", "", "\n", ""],
    [";;;\n", ";", ";", ";;", "\n", "\n;;;"],
    ["", "\"", "\",\"", "\"", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["+--+--+\n", "|", "|", "|", "\n+--+--+\n", "\n+--+--+"],
    ["┌──┬──┐\n", "│ ", " │ ", " │", "\n├──┼──┤\n", "\n└──┴──┘"],
    [
        "\\begin{tabular}{|c|c|}\n",
        "$",
        "$ & $",
        "$",
        " \\\\ \\hline\n",
        "\n\\end{tabular}",
    ],
    [
        "<table>\n",
        "<tr><td>",
        "</td>\n<td class=\"c1\">",
        "</td></tr>",
        "\n",
        "</table>",
    ],
    [
        "{| class=\"wikitable\"\n",
        "| ",
        " || ",
        "",
        "\n|-\n",
        "\n|}",
    ],
    ["{|\n", "| ", "\n| ", "", "\n|-\n", "\n|}"],
];

pub const LISTS: [Layout; 10] = [
    ["[", "[", ",", "]", ",", "]"],
    ["array([", "[", ", ", "]", ",\n       ", "])"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["m = {", "{", ", ", "}", ", ", "};"],
    ["(", "(", " ", ")", " ", ")"],
    ["M = [", "", " ", "", "; ", "]"],
    ["{\"cells\": [\n", " [\n  ", ",\n  ", "\n ]", ",\n", "\n]}"],
    ["", "[", " ", "]", "\n", ""],
    ["", "", " ", "", " ", ""],
    ["[", "", ",", "", ",", "]"],
];

pub const CAPTIONS: [&str; 9] = [
    "",
    "A square",
    "Dürer, 1514",
    "Table 2: order 4 (sum 34)",
    "4 x 4",
    "order,4",
    "# made 2024-01-05 12:30",
    "Rows 1 and 2 add to 34, as do 3 others.",
    "1890",
];

pub fn laid_out(rows: &[Vec<String>], layout: Layout) -> String {
    let [open, before, between, after, row_end, close] = layout;
    let rows: Vec<String> = rows
        .iter()
        .map(|row| format!("{before}{}{after}", row.join(between)))
        .collect();
    format!("{open}{}{close}", rows.join(row_end))
}
