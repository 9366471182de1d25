//! Weights as text: in a link, typed, or saved by a spreadsheet or a program.

use super::{Error, LONGEST_PERIOD, RANGE, Weights};
use crate::words::quoted;
use std::{fmt, str::FromStr};

impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut weights = Self {
            columns: 0,
            blocks: Vec::new(),
        };
        let mut first_margin = None;
        for (number, row) in (1..).zip(rows(text)) {
            let refuse = |rule: &str, fault: &str| {
                Error::Weights(format!("{rule}, but row {number} {fault}"))
            };
            let cells = cells(&row);
            // A spreadsheet's empty columns are alike in every row. Any other empty cell is a slip.
            let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
            let end = cells
                .iter()
                .rposition(|cell| !cell.is_empty())
                .map_or(margin, |last| last + 1);
            let cells = &cells[margin..end];
            if cells.contains(&"") || *first_margin.get_or_insert(margin) != margin {
                return Err(refuse("must fill every cell", "has an empty one"));
            }
            if number > LONGEST_PERIOD || cells.len() > LONGEST_PERIOD {
                return Err(refuse("must repeat within 8 x 8 blocks", "goes past that"));
            }
            for cell in cells {
                let block = read_block(cell)
                    .map_err(|rule| refuse(rule, &format!("has {}", quoted(cell))))?;
                weights.blocks.push(block);
            }
            if number > 1 && cells.len() != weights.columns {
                let rule = format!("must have {} in each row, as row 1 has", weights.columns);
                return Err(refuse(&rule, &format!("has {}", cells.len())));
            }
            weights.columns = cells.len();
        }
        if weights.blocks.is_empty() {
            return Err(Error::Weights("must hold at least one number".into()));
        }
        Ok(weights)
    }
}

fn rows(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        // A comment needs its space, or a spreadsheet's "#N/A" would hide the rest of its row.
        let line = line
            .split("# ")
            .next()
            .filter(|&line| line != "#")
            .unwrap_or("");
        for (index, part) in line.split([']', '}']).enumerate() {
            let part = if index > 0 {
                part.trim_start_matches([',', ' '])
            } else {
                part
            };
            lines.push(
                part.chars()
                    .filter(|c| !"[{".contains(*c))
                    .collect::<String>(),
            );
        }
    }
    // Semicolons end rows on a single line, as in a link. Over several they are a spreadsheet's separators.
    let has_content = |line: &String| line.contains(|c: char| !",; \t".contains(c));
    lines.retain(has_content);
    if let [only] = &lines[..] {
        lines = only
            .split(';')
            .map(String::from)
            .filter(has_content)
            .collect();
    }
    lines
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
    fields.map(str::trim).collect()
}

fn read_block(cell: &str) -> Result<[f64; 4], &'static str> {
    let read = |side: &str| match side.parse() {
        Ok(weight) if RANGE.contains(&weight) => Ok(weight),
        Ok(_) => Err("must be positive numbers from 1e-12 to 1e12"),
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

/// On one line, as in a link: commas between blocks and semicolons between rows.
impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, &[north, south, east, west]) in self.blocks.iter().enumerate() {
            if at > 0 {
                out.write_str(if at % self.columns == 0 { ";" } else { "," })?;
            }
            write!(out, "{north}")?;
            if [south, east, west] != [north; 3] {
                write!(out, ":{south}:{east}:{west}")?;
            }
        }
        Ok(())
    }
}
