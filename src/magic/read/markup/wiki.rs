//! MediaWiki tables.

use super::super::text::{CELL, FOLD, ROW, TABLE};
use super::skip;

pub fn strip(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut in_table = false;
    for line in text.split('\n') {
        let start = line.trim_start();
        if start.starts_with("{|") && !start.contains("|}") {
            in_table = true;
            out.push(TABLE);
            skip(line, &mut out);
        } else if !in_table {
            out.push_str(line);
        } else if let Some(rest) = start.strip_prefix("|}") {
            in_table = false;
            out.push(TABLE);
            out.push_str(rest);
        } else if let Some(caption) = start.strip_prefix("|+") {
            out.push_str(caption);
            out.push(ROW);
        } else if start
            .strip_prefix("|-")
            .is_some_and(|rest| !starts_with_digit(rest))
        {
            out.push(ROW);
            skip(line, &mut out);
        } else if let Some(cells) = start.strip_prefix(['|', '!']) {
            for cell in cells.split("||").flat_map(|cell| cell.split("!!")) {
                out.push(CELL);
                out.push_str(without_attributes(cell));
            }
        } else {
            out.push_str(line);
        }
        out.push(if in_table { FOLD } else { '\n' });
    }
    out
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn without_attributes(cell: &str) -> &str {
    match cell.split_once('|') {
        Some((attributes, content)) if attributes.contains('=') => content,
        _ => cell,
    }
}
