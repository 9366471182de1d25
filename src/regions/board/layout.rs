//! Lays the marks of a table out as the places of a board.

use super::read::{ReadError, written};
use crate::text::notes::{Note, quote};
use crate::text::sheet::{Gap, Row, TextCell, source};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Cell,
    Gap,
    /// Nothing is written there.
    Blank,
}

pub struct Places {
    /// Where the row begins in the text.
    at: u32,
    pub places: Vec<Place>,
}

/// How the places of a row are set apart.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// `#,,#`
    Fields,
    /// `# . #`, where spaces mean nothing.
    Words,
    /// `#   #`, where every other character is a place.
    Spread,
    /// `#.#` or `# #`
    Packed,
}

/// The rows of the board. `place` says what a mark means.
pub fn places(
    rows: &[Row],
    text: &str,
    place: &dyn Fn(char) -> Option<Place>,
) -> Result<Vec<Places>, ReadError> {
    let line = |at: u32| Note::new(at, "").line(text);
    let mut rows = listed_rows(rows, text).unwrap_or(rows.to_vec());
    // Empty fields after the last row, such as the semicolon that ends a line of code, are no row.
    rows.truncate(
        rows.iter()
            .rposition(|row| !row.cells.is_empty())
            .map_or(0, |last| last + 1),
    );
    let cells = || rows.iter().flat_map(|row| &row.cells);
    for cell in cells() {
        let marks = written(cell, text);
        if let Some(mark) = marks.chars().find(|&c| c != ' ' && place(c).is_none()) {
            let is_slip = marks.chars().any(|c| place(c).is_some());
            let mark = if is_slip {
                mark.into()
            } else {
                marks.chars().take(40).collect()
            };
            return Err(ReadError::Mark {
                line: line(cell.start),
                mark,
            });
        }
    }
    let gaps_are_marked = cells().any(|it| {
        written(it, text)
            .chars()
            .any(|c| place(c) == Some(Place::Gap))
    });
    let layout = Layout::of(&rows, text, gaps_are_marked);
    if layout != Layout::Fields || gaps_are_marked {
        drop_empty_rows(&mut rows);
    }
    // Double spacing means nothing. Any other empty line might be a row of gaps, or part two boards.
    let is_apart = |row: &&Row| row.gap >= Gap::EMPTY_LINE;
    if let Some(row) = rows.iter().skip(1).find(is_apart)
        && !rows.iter().skip(1).all(|row| is_apart(&row))
    {
        return Err(ReadError::EmptyLine {
            line: line(row.start()).saturating_sub(1),
        });
    }
    let mut laid = Vec::new();
    for row in &rows {
        let places = layout.places(row, text, place).ok_or_else(|| {
            let row_text = quote(text, &row.cells);
            let clause = format!("{row_text} has several marks in one place: part them all alike");
            ReadError::Unclear(Note::new(row.start(), clause).refusal(text).to_string())
        })?;
        laid.push(Places {
            at: row.start(),
            places,
        });
    }
    trim(&mut laid, gaps_are_marked, &line)?;
    Ok(laid)
}

/// A list of texts on one line, as in `["###", "#.#"]`, is a list of rows.
fn listed_rows(rows: &[Row], text: &str) -> Option<Vec<Row>> {
    let [row] = rows else { return None };
    let is_row = |cell: &TextCell| written(cell, text).chars().count() > 1;
    let is_quoted = |cell: &TextCell| cell.source(text).starts_with(['"', '\'']);
    let are_apart = row.has_a_cell_to_a_field() || row.cells.iter().all(is_quoted);
    let as_row = |cell: &TextCell| {
        let mut row = Row::default().with(&[TextCell { field: 0, ..*cell }]);
        row.fields = 1;
        row
    };
    (are_apart && row.cells.iter().all(is_row)).then(|| row.cells.iter().map(as_row).collect())
}

/// Where gaps are marked, a row of empty fields is only an empty line.
fn drop_empty_rows(rows: &mut Vec<Row>) {
    let mut follows_empty = false;
    rows.retain_mut(|row| {
        if std::mem::replace(&mut follows_empty, row.cells.is_empty()) {
            row.gap = Gap::EMPTY_LINE;
        }
        !follows_empty
    });
}

impl Layout {
    fn of(rows: &[Row], text: &str, gaps_are_marked: bool) -> Self {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let are_single = cells().all(|cell| written(cell, text).chars().count() == 1);
        let varies = |measure: fn(&TextCell) -> u32| {
            let first = cells().next().map(measure);
            cells().any(|cell| Some(measure(cell)) != first)
        };
        if varies(|cell| cell.field) {
            Self::Fields
        } else if !are_single || rows.iter().all(|row| row.cells.len() < 2) {
            Self::Packed
        } else if gaps_are_marked
            || varies(|cell| cell.left % 2)
            || cells().any(|it| it.right > it.left + 1)
        {
            Self::Words
        } else {
            Self::Spread
        }
    }

    /// `None` if the row does not fit this layout.
    fn places(
        self,
        row: &Row,
        text: &str,
        place: &dyn Fn(char) -> Option<Place>,
    ) -> Option<Vec<Place>> {
        let mut places = Vec::new();
        // Code round the rows, or quotes round each, may shift them. Then a row begins at its quote.
        let is_quoted = source(text, &row.cells).starts_with(['"', '\'']);
        let before = text[..row.start() as usize]
            .rsplit(['\n', '>'])
            .next()
            .unwrap_or("");
        let is_in_code = is_quoted || before.contains(|c: char| !c.is_whitespace() && c != '|');
        let margin = row
            .cells
            .first()
            .filter(|_| is_in_code)
            .map_or(0, |first| first.left);
        for (index, cell) in row.cells.iter().enumerate() {
            let marks = written(cell, text);
            let is_opening = is_quoted && index == 0;
            let column = match self {
                Self::Fields if marks.chars().count() != 1 => return None,
                Self::Fields => cell.field,
                Self::Words => index as u32,
                Self::Spread => cell.left.saturating_sub(margin) / 2,
                Self::Packed if is_opening => 0,
                Self::Packed => cell.left.saturating_sub(margin + u32::from(is_quoted)),
            };
            if (column as usize) < places.len() {
                return None;
            }
            places.resize(column as usize, Place::Blank);
            places.extend(marks.chars().map(|c| place(c).unwrap_or(Place::Blank)));
        }
        if self == Self::Fields {
            places.resize(places.len().max(row.fields as usize), Place::Blank);
        }
        Some(places)
    }
}

/// Takes off blank margins. Rows may stop short only where blanks are plainly used as gaps, since
/// editors drop the spaces at the end of a line.
fn trim(
    rows: &mut Vec<Places>,
    gaps_are_marked: bool,
    line: &dyn Fn(u32) -> usize,
) -> Result<(), ReadError> {
    let is_marked = |place: &Place| *place != Place::Blank;
    let first_mark = |row: &Places| row.places.iter().position(is_marked);
    let top = rows.iter().position(|row| first_mark(row).is_some());
    let bottom = rows.iter().rposition(|row| first_mark(row).is_some());
    let (top, bottom) = top.zip(bottom).ok_or(ReadError::Empty)?;
    rows.truncate(bottom + 1);
    rows.drain(..top);
    let margin = rows.iter().filter_map(first_mark).min().unwrap_or(0);
    let are_level = rows
        .iter()
        .all(|row| row.places.len() == rows[0].places.len());
    for row in rows.iter_mut().map(|row| &mut row.places) {
        row.truncate(row.iter().rposition(is_marked).map_or(0, |last| last + 1));
        row.drain(..margin.min(row.len()));
    }
    let with_blank = rows.iter().find(|row| row.places.contains(&Place::Blank));
    let expected = rows[0].places.len();
    match (
        rows.iter().find(|row| row.places.len() != expected),
        with_blank,
    ) {
        (Some(row), _) if gaps_are_marked || !are_level && with_blank.is_none() => {
            Err(ReadError::Ragged {
                line: line(row.at),
                found: row.places.len(),
                other_line: line(rows[0].at),
                expected,
            })
        }
        (_, Some(row)) if gaps_are_marked => Err(ReadError::Unclear(format!(
            "line {} leaves a place blank, where other gaps are marked: mark it, or close it up",
            line(row.at)
        ))),
        _ => Ok(()),
    }
}
