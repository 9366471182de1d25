//! Weights as text: in a link, typed, or saved by a spreadsheet or a program.

use super::{Error, LONGEST_PERIOD, Weights};
use crate::magic::read::respelt;
use crate::words::{counted, quoted};
use std::str::FromStr;

/// Like [`Weights::read`], without the notes.
impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?.0)
    }
}

impl Weights {
    /// Reads weights, and gives a sentence for each thing that was set aside.
    ///
    /// ```
    /// use squaredance::aztec::Weights;
    /// let (weights, notes) = Weights::read("My weights\n0.5,1\n1,0.5").unwrap();
    /// assert_eq!(weights.to_string(), "0.5,1;1,0.5");
    /// assert_eq!(notes, ["Set aside “My weights”, beside the weights."]);
    /// ```
    pub fn read(text: &str) -> Result<(Self, Vec<String>), Error> {
        let (rows, mut notes) = rows(text);
        let mut blocks: Vec<Vec<[f64; 4]>> = Vec::new();
        let (mut first_margin, mut ends_empty, mut comma_note) = (None, true, None);
        for (number, row) in (1..).zip(rows) {
            let refuse = |rule: &str, fault: &str| {
                Error::Weights(format!("{rule}, but row {number} {fault}"))
            };
            let cells = cells(&row);
            // A spreadsheet's empty columns are alike in every row. Any other empty cell is a slip.
            let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
            let end = cells.iter().rposition(|cell| !cell.is_empty());
            let end = end.map_or(margin, |last| last + 1);
            ends_empty &= end < cells.len();
            let cells = &cells[margin..end];
            if cells.contains(&"") || *first_margin.get_or_insert(margin) != margin {
                return Err(refuse("must fill every cell", "has an empty one"));
            }
            // Where tabs or semicolons part the blocks, a comma can only be a decimal one.
            let takes_commas = cells.len() > 1 && row.contains(['\t', ';']);
            let mut row_of_blocks = Vec::new();
            for cell in cells {
                let pointed = takes_commas.then(|| with_decimal_point(cell)).flatten();
                if comma_note.is_none()
                    && let Some(pointed) = &pointed
                {
                    comma_note = Some(format!(
                        "Read {} as {pointed}, and others likewise.",
                        quoted(cell)
                    ));
                }
                let block = read_block(pointed.as_deref().unwrap_or(cell))
                    .map_err(|rule| refuse(rule, &format!("has {}", quoted(cell))))?;
                row_of_blocks.push(block);
            }
            blocks.push(row_of_blocks);
        }
        let weights = Self::from_blocks(&blocks)?;
        notes.extend(comma_note);
        let columns = counted(blocks[0].len() as u64, "column", "columns");
        for (side, is_empty) in [("first", first_margin > Some(0)), ("last", ends_empty)] {
            let note =
                format!("The {side} column is empty, so the weights repeat after {columns}.");
            notes.extend(is_empty.then_some(note));
        }
        Ok((weights, notes))
    }

    /// The same, for a [domino table](Self::from_domino_table).
    pub fn read_domino_table(text: &str) -> Result<(Self, Vec<String>), Error> {
        let (rows, notes) = rows(text);
        let read_row = |(number, row): (usize, String)| {
            let read = |cell: &str| {
                let fault = format!(
                    "must be plain numbers, but row {number} has {}",
                    quoted(cell)
                );
                cell.parse().or(Err(Error::Weights(fault)))
            };
            cells(&row).into_iter().map(read).collect()
        };
        let rows: Vec<Vec<f64>> = (1..).zip(rows).map(read_row).collect::<Result<_, _>>()?;
        Ok((Self::from_domino_table(&rows)?, notes))
    }
}

/// The rows of weights, and a note for each title or footer.
fn rows(text: &str) -> (Vec<String>, Vec<String>) {
    let text: String = text
        .replace('\r', "\n")
        .chars()
        .filter_map(respelt)
        .collect();
    let has_content =
        |line: &str| line.contains(|c: char| !c.is_whitespace() && !",;\"".contains(c));
    let says_how_to_read = |line: &str| {
        let line = line.trim_start_matches([' ', '"']).to_ascii_lowercase();
        ["sep=", "```", "~~~"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    // A comment needs its space, or a spreadsheet's "#N/A" would hide the rest of its row.
    let lines = text.lines().filter_map(|line| line.split("# ").next());
    let lines = lines.filter(|line| *line != "#" && has_content(line) && !says_how_to_read(line));
    let lines: Vec<&str> = lines.collect();
    let first = lines.iter().position(|line| !is_caption(line)).unwrap_or(0);
    let end = lines
        .iter()
        .rposition(|line| !is_caption(line))
        .map_or(lines.len(), |last| last + 1);
    let captions = lines[..first]
        .iter()
        .chain(&lines[end..])
        .take(LONGEST_PERIOD);
    let bare = |line: &'_ &str| quoted(line.trim_matches([' ', '\t', ',', ';', '"']));
    let notes = captions.map(|line| format!("Set aside {}, beside the weights.", bare(line)));

    let mut rows = Vec::new();
    for line in &lines[first..end] {
        for (index, part) in line.split([']', '}']).enumerate() {
            let part = if index > 0 {
                part.trim_start_matches([',', ' '])
            } else {
                part
            };
            rows.extend(Some(part.replace(['[', '{'], "")).filter(|row| has_content(row)));
        }
    }
    // Semicolons end rows on a single line, as in a link. Over several they are a spreadsheet's separators.
    if let [only] = &rows[..] {
        rows = only
            .split(';')
            .filter(|row| has_content(row))
            .map(String::from)
            .collect();
    }
    (rows, notes.collect())
}

/// Whether a line is words, and not a row with a slip or a spreadsheet's error in it.
fn is_caption(line: &str) -> bool {
    let items = line.split(|c: char| c.is_whitespace() || ",;\"[]{}".contains(c));
    let items: Vec<&str> = items.filter(|item| !item.is_empty()).collect();
    let is_word = |item: &&&str| {
        let is_missing =
            ["nan", "na", "n/a", "inf", "null", "none"].contains(&&*item.to_ascii_lowercase());
        item.trim_start_matches(['(', '*'])
            .starts_with(char::is_alphabetic)
            && !is_missing
    };
    let words = items.iter().filter(is_word).count();
    let numbers = items
        .iter()
        .filter(|item| item.parse::<f64>().is_ok())
        .count();
    // "Table 2" is a title. "x,2" and "two,2" may be rows.
    let fields = line.split([',', ';', '\t']);
    let is_phrase = fields.filter(|field| !field.trim().is_empty()).count() == 1;
    words > numbers
        || words == 1 && numbers == 1 && is_word(&&items[0]) && items[0].len() > 2 && is_phrase
}

/// Cuts at the strongest separator that the row has, so that a decimal comma stays in its cell.
fn cells(row: &str) -> Vec<&str> {
    let is_spaced = |field: &str| field.trim().contains(' ');
    let separators: &[char] = if row.contains(['\t', ';']) {
        &['\t', ';']
    } else if row.contains(',') && !row.split(',').any(is_spaced) {
        &[',']
    } else {
        return row.split_whitespace().collect();
    };
    let mut in_quotes = false;
    let fields = row.split(|c| {
        in_quotes ^= c == '"';
        !in_quotes && separators.contains(&c)
    });
    fields
        .map(|field| field.trim_matches(|c: char| c.is_whitespace() || c == '"'))
        .collect()
}

/// `None` for 1,500 too, which is fifteen hundred to some readers.
fn with_decimal_point(cell: &str) -> Option<String> {
    let (whole, decimals) = cell.split_once(',')?;
    let is_clear = !decimals.is_empty() && (decimals.len() != 3 || whole == "0");
    is_clear.then(|| format!("{whole}.{decimals}"))
}

fn read_block(cell: &str) -> Result<[f64; 4], &'static str> {
    let read = |side: &str| match side.parse() {
        Ok(weight) => Ok(weight),
        Err(_) if side.contains(',') => Err("take a point for decimals"),
        Err(_) => Err("must be plain numbers, such as 0.5"),
    };
    let sides = cell.trim_end_matches(',').trim_matches('"').split(':');
    match sides.map(read).collect::<Result<Vec<f64>, _>>()?[..] {
        [all] => Ok([all; 4]),
        [north, south, east, west] => Ok([north, south, east, west]),
        _ => Err("must give a block one number, or four as north:south:east:west"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(text: &str) -> Vec<String> {
        let (weights, notes) = Weights::read(text).unwrap();
        assert_eq!(weights.to_string(), "0.5,1;1,2", "{text}");
        notes
    }

    #[test]
    fn what_says_how_to_read_a_file_needs_no_note() {
        for text in [
            "sep=;\r\n0.5;1\r\n1;2",
            "```text\n0.5 1\n1 2\n```",
            "0.5\u{a0}1\n1\u{a0}2",
        ] {
            assert_eq!(notes(text), [""; 0]);
        }
    }

    #[test]
    fn titles_and_footers_are_noted() {
        assert_eq!(
            notes("Table 2,\n,\nleft,right\n0.5,1\n1,2\nMade on 2024-01-05"),
            ["Table 2", "left,right", "Made on 2024-01-05"]
                .map(|line| format!("Set aside “{line}”, beside the weights."))
        );
    }

    #[test]
    fn an_emptied_column_is_noted() {
        assert_eq!(
            notes("0.5,1,\n1,2,"),
            ["The last column is empty, so the weights repeat after 2 columns."]
        );
        assert!(notes("\t0.5\t1\n\t1\t2")[0].starts_with("The first column is empty"));
    }

    #[test]
    fn a_decimal_comma_is_taken_where_it_can_be_nothing_else() {
        assert_eq!(
            notes("0,5;1\n1;2,0"),
            ["Read “0,5” as 0.5, and others likewise."]
        );
        assert!(Weights::read("1,500;1\n1;2").is_err() && Weights::read("1,2;\n3,4;").is_err());
    }

    #[test]
    fn a_spoilt_row_is_never_a_title() {
        for text in [
            "x,1\n1,2",
            "two,1\n1,2",
            "x 1\n1 2",
            "1,2\nNaN,NaN",
            "1,2\nnext\n1,2",
            "M = [1 2\n3 4]",
        ] {
            assert!(Weights::read(text).is_err(), "{text}");
        }
    }
}
