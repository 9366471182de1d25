//! Weights as text: in a link, typed, or saved by a spreadsheet or a program.

use super::{Error, Weights};
use crate::text::glyphs::seen;
use crate::text::notes::{Note, quote};
use crate::text::sheet::{Gap, Kind, Row, TextCell, source};
use crate::text::spelling::{self, Flaw, Spelling};
use crate::text::table::{Format, Table};
use crate::text::{Content, decode};
use crate::words::counted;
use std::str::FromStr;

/// The largest domino table, with room for its labels and brackets.
const MOST_ENTRIES: usize = (2 * Weights::MAX_ORDER as usize + 8).pow(2);

/// Like [`Weights::read`], without the notes.
impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?.0)
    }
}

impl Weights {
    /// Reads a table of blocks, and gives a sentence for each thing that was set aside.
    ///
    /// ```
    /// use squaredance::aztec::Weights;
    /// let (weights, notes) = Weights::read("My weights\n1/2,1\n1,1/2").unwrap();
    /// assert_eq!(weights.to_string(), "0.5,1;1,0.5");
    /// assert_eq!(notes, ["Line 1: set aside “My weights”."]);
    /// ```
    pub fn read(text: &str) -> Result<(Self, Vec<String>), Error> {
        let (rows, notes) = match as_in_a_link(text.trim()) {
            Some(rows) => (rows, Vec::new()),
            None => read_table(text, block)?,
        };
        Ok((Self::from_blocks(&rows)?, notes))
    }

    /// The same, for a [domino table](Self::from_domino_table).
    pub fn read_domino_table(text: &str) -> Result<(Self, Vec<String>), Error> {
        let (rows, notes) = read_table(text, weight)?;
        Ok((Self::from_domino_table(&rows)?, notes))
    }
}

/// What this program writes is parsed exactly, so that no row of it can pass for a heading.
fn as_in_a_link(text: &str) -> Option<Vec<Vec<[f64; 4]>>> {
    if !text.bytes().all(|byte| b"0123456789.e-,;:".contains(&byte)) {
        return None;
    }
    let block = |text: &str| four_sides(text.split(':').map(|side| side.parse().ok()));
    let row = |text: &str| text.split(',').map(block).collect();
    text.split(';').map(row).collect()
}

fn four_sides(sides: impl Iterator<Item = Option<f64>>) -> Option<[f64; 4]> {
    match sides.collect::<Option<Vec<f64>>>()?[..] {
        [all] => Some([all; 4]),
        [north, south, east, west] => Some([north, south, east, west]),
        _ => None,
    }
}

/// Reads one entry. The error is what to say after quoting it.
type ReadEntry<T> = fn(&TextCell, &str) -> Result<T, &'static str>;

fn read_table<T>(text: &str, read: ReadEntry<T>) -> Result<(Vec<Vec<T>>, Vec<String>), Error> {
    let unreadable = |cause| Error::Weights(format!("cannot be read: {cause}"));
    let text = &decode(text.as_bytes()).map_err(unreadable)?;
    let entry = |cell: &TextCell| match cell.is_entry() {
        true => Some(cell.kind),
        false => is_block(cell.source(text)).then_some(Kind::Mark),
    };
    let format = Format {
        content: Content::Weights,
        most_cells: MOST_ENTRIES,
        entry: &entry,
    };
    let entries = |mut table: Table| {
        table.rows.retain(|row| !row.cells.is_empty());
        check_layout(&table.rows, text)?;
        if let Some(row) = table.rows.first().filter(|it| it.has_a_cell_to_a_field()) {
            let (first, last) = (&row.cells[0], &row.cells[row.cells.len() - 1]);
            let columns = counted(row.cells.len() as u64, "column", "columns");
            for (side, is_empty) in [
                ("first", first.field > 0),
                ("last", last.field + 1 < row.fields),
            ] {
                if is_empty {
                    let clause = format!(
                        "the {side} column is empty, so the weights repeat after {columns}"
                    );
                    table.notes.say(first, clause);
                }
            }
        }
        let entry = |cell: &TextCell| {
            let fault = |complaint| format!("{} {complaint}", quote(text, &[*cell]));
            read(cell, text).map_err(|complaint| Note::new(cell.start, fault(complaint)))
        };
        let rows = table
            .rows
            .into_iter()
            .map(|row| row.cells.iter().map(entry).collect());
        let notes = table
            .notes
            .sentences(text)
            .into_iter()
            .map(|(_, note)| note);
        Ok((rows.collect::<Result<_, Note>>()?, notes.collect()))
    };
    let read = Table::read(text, &format).and_then(entries);
    read.map_err(|fault: Note| unreadable(fault.refusal(text)))
}

fn is_block(text: &str) -> bool {
    let sides = text.split_once(':');
    sides.is_some_and(|(first, _)| spelling::real(first).is_some())
}

fn block(cell: &TextCell, text: &str) -> Result<[f64; 4], &'static str> {
    if cell.kind != Kind::Mark {
        return weight(cell, text).map(|all| [all; 4]);
    }
    let sides = seen(cell.source(text));
    four_sides(sides.split(':').map(spelling::real))
        .ok_or("is no block: write one number, or four as north:south:east:west")
}

fn weight(cell: &TextCell, text: &str) -> Result<f64, &'static str> {
    use Spelling::{CommaAndThree, DecimalComma, Plain, PointAndThree};
    match cell.kind {
        Kind::Number(CommaAndThree) => {
            Err("may have thousands or decimals: write it with no comma")
        }
        // A float is rounded once, from all its digits, so that a weight is the same as in a link.
        Kind::Number(Plain | PointAndThree | DecimalComma)
        | Kind::Flawed(Flaw::TooFine | Flaw::TooLarge | Flaw::Rounded) => {
            let source = cell.source(text);
            let float = source
                .parse()
                .ok()
                .or_else(|| spelling::real(&seen(source)));
            float.ok_or(Flaw::NoNumber.complaint())
        }
        Kind::Number(_) => Ok(cell.written.to_f64()),
        Kind::Flawed(flaw) => Err(flaw.complaint()),
        _ => Err(Flaw::NoNumber.complaint()),
    }
}

/// Refuses an empty cell, and whatever could as well be read as another table.
fn check_layout(rows: &[Row], text: &str) -> Result<(), Note> {
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let refuse = |row: &Row, clause: &str| Err(Note::new(row.start(), clause));
    let has_hole = |row: &&Row| {
        let is_shifted = row.cells[0].field != first.cells[0].field && row.has_a_cell_to_a_field();
        row.before_empty_cell().is_some() || is_shifted
    };
    if let Some(row) = rows.iter().find(has_hole) {
        return refuse(row, "this row has an empty cell: give every cell a weight");
    }
    let size = [rows.len() - 1, first.cells.len()].map(|side| Some(side as i64));
    if let [height, width] = first.cells[..]
        && rows.len() > 2
        && [height.whole(), width.whole()] == size
    {
        let cure = "delete it if it does, or else write the weights on one line, as 1,2;3,4";
        return refuse(
            first,
            &format!("this row may give the size of the table: {cure}"),
        );
    }
    let mut parts = rows.chunk_by(|_, below| below.gap < Gap::EMPTY_LINE);
    if let (Some(top), Some(next)) = (parts.next(), parts.next())
        && top.len() > 1
        && top.len() == next.len()
    {
        return refuse(
            &next[0],
            "this may be a second table: delete it, or the empty line above it",
        );
    }
    match rows.iter().all(|row| may_have_decimal_commas(row, text)) {
        true => refuse(
            first,
            "some of these commas may be decimal ones: write decimals with a point",
        ),
        false => Ok(()),
    }
}

/// Whether the numbers come in pairs with a bare comma inside, as in "1,5, 2,5" or "1,5;".
fn may_have_decimal_commas(row: &Row, text: &str) -> bool {
    let after = |pair: &[TextCell]| &text[pair[1].end as usize..];
    let is_pair = |pair: &[TextCell]| {
        let halves = source(text, pair)
            .split_once(',')
            .filter(|_| pair.len() == 2);
        halves.is_some_and(|(whole, decimals)| {
            [whole, decimals]
                .concat()
                .bytes()
                .all(|it| it.is_ascii_digit())
        })
    };
    let mut pairs = row.cells.chunks(2);
    pairs.clone().all(is_pair)
        && match pairs.len() {
            1 => pairs.all(|pair| after(pair).starts_with(";\n") || after(pair) == ";"),
            count => pairs
                .take(count - 1)
                .all(|pair| after(pair).starts_with(", ")),
        }
}
