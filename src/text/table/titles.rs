//! Takes away the titles above a table and the notes below it.

use super::{sides, slots};
use crate::text::labels;
use crate::text::notes::Notes;
use crate::text::sheet::{Kind, Row, TextCell, source};
use std::collections::HashSet;

/// Leaves the table's rows, and gives the last title above them, which may name the columns.
pub fn take(rows: &mut Vec<Row>, text: &str, notes: &mut Notes) -> Option<Row> {
    // The model is what a row of this table looks like: the widest of those with no prose, if any.
    let with_entries = rows.iter().filter(|row| row.width() > 0 && row.is_clean());
    let candidates = with_entries.filter(|row| !row.is_size(text) && !is_assignment(row, text));
    let model = candidates.max_by_key(|row| (!row.has_prose(text), slots(row).len()))?;
    let marks = rows
        .iter()
        .flat_map(Row::entries)
        .filter(|it| it.kind == Kind::Mark);
    let marks: HashSet<char> = marks.flat_map(|it| it.source(text).chars()).collect();
    // A lone word with one of a board's own marks in it may be a row with a slip.
    let may_be_packed = |row: &Row| match &row.cells[..] {
        [word] => {
            slots(model).len() == 1
                && !row.is_size(text)
                && word
                    .source(text)
                    .contains(|c| marks.contains(&c) || !marks.is_empty() && "01".contains(c))
        }
        _ => false,
    };
    let is_aside =
        |row: &Row| !row.cells.is_empty() && is_title(row, model, text) && !may_be_packed(row);
    let is_row = |row: &Row| !row.cells.is_empty() && !is_aside(row);
    let (first, last) = (
        rows.iter().position(is_row)?,
        rows.iter().rposition(is_row)?,
    );
    // Rows of empty fields stay, since in a board they are rows of gaps.
    let top = rows[..first]
        .iter()
        .rposition(is_aside)
        .map_or(0, |at| at + 1);
    let bottom = rows[last..]
        .iter()
        .position(is_aside)
        .map_or(rows.len(), |at| last + at);
    let below = rows.split_off(bottom);
    let mut above: Vec<Row> = rows.drain(..top).collect();
    for row in above
        .iter()
        .chain(&below)
        .filter(|row| !row.cells.is_empty())
    {
        notes.set_aside(text, &row.cells);
    }
    above.pop().filter(|title| !is_code(title, text))
}

/// A line such as "A =" or "array([" names no columns, however many words it has.
fn is_code(row: &Row, text: &str) -> bool {
    let is_sign = |cell: &TextCell| cell.kind == Kind::Bracket || cell.source(text) == "=";
    row.cells.iter().any(is_sign) || is_assignment(row, text)
}

/// Whether a list as long as the `usual` row begins the row and closes there, before more code.
fn begins_with_list(row: &Row, usual: usize) -> bool {
    let mut cells = row.cells.iter().skip_while(|it| it.kind == Kind::Bracket);
    usual > 1
        && cells.by_ref().take(usual).all(TextCell::is_entry)
        && cells.next().is_some_and(|it| it.kind == Kind::Bracket)
}

/// The start of a line of code, such as "w[2][2] =", when its table begins on the next row.
fn is_assignment(row: &Row, text: &str) -> bool {
    let last = row.cells.iter().rposition(|cell| is_assigning(cell, text));
    last.is_some_and(|at| !row.cells[at..].iter().any(TextCell::is_entry))
}

pub fn is_assigning(cell: &TextCell, text: &str) -> bool {
    matches!(cell.source(text), "=" | "<-" | ":")
}

fn is_title(row: &Row, model: &Row, text: &str) -> bool {
    let line = source(text, &row.cells);
    let usual = slots(model);
    let assigned = row
        .cells
        .rsplit(|cell| is_assigning(cell, text))
        .next()
        .unwrap_or_default();
    let has_usual_count = assigned
        .iter()
        .filter(|it| it.kind != Kind::Bracket)
        .count()
        == usual.len();
    let begins_with_word = row.cells.get(1).is_some_and(|it| it.kind == Kind::Word);
    let is_comment = line.strip_prefix("# ").is_some_and(|comment| {
        begins_with_word && (!has_usual_count || comment.starts_with(char::is_uppercase))
    });
    let is_prompt = line.starts_with("> ") || line.starts_with(">>");
    // pandas gives a large frame's size under it.
    let is_frame_size =
        line.contains(" rows x ") && line.trim_end_matches(']').ends_with(" columns");
    if begins_with_list(row, usual.len()) {
        return false;
    }
    if is_comment
        || is_prompt && row.width() == 0
        || is_frame_size
        || row.is_size(text)
        || is_assignment(row, text)
    {
        return true;
    }
    if row.width() == 0 {
        let names = row.cells.iter().map(|cell| cell.source(text));
        return row.has_prose(text) || labels::count_up(names);
    }
    let own = slots(row);
    let [before, _] = sides(row);
    // One entry that is as long as a row of the table may be the packed marks of a board.
    let length = |cells: &[TextCell]| source(text, cells).chars().count();
    let is_as_wide = own.len() == usual.len() && (own.len() > 1 || length(own) == length(usual));
    let is_labelled_row =
        row.width() == own.len() && is_as_wide && (before.is_empty() || length(own) > 1);
    // "Table 2" is a title, but "two 2" or "Two,2" may be a row with a slip in it.
    let is_one_field = row
        .cells
        .iter()
        .all(|cell| cell.field == row.cells[0].field);
    let is_sentence =
        is_one_field && row.cells[0].kind == Kind::Word && line.starts_with(char::is_uppercase);
    let may_be_slip = has_usual_count && !is_sentence;
    let is_like_model = row.is_formed_like(model) && own.len() == usual.len();
    row.is_phrase(text) && !(is_labelled_row || may_be_slip || is_like_model)
}
