//! Reads a board as people type or save one.

use super::Board;
use super::layout::{self, Place, Places};
use crate::text::glyphs::seen;
use crate::text::labels::is_word;
use crate::text::notes::Note;
use crate::text::sheet::{Gap, Kind, Row, TextCell, source};
use crate::text::table::{Format, Table};
use crate::text::{Content, decode};
use crate::words::quoted;
use std::str::FromStr;

const CELL_MARKS: &str = "#Xx1*■█⬛";
/// These are cells only in a board that has no other mark for a cell. Beside X, they may be gaps.
const ROUND_MARKS: &str = "Oo";
const GAP_MARKS: &str = ".0_-·□⬜";
/// Far more than 64 x 64 cells need, with their labels and brackets.
const MOST_ENTRIES: usize = 100_000;

/// Why a text is not a board. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    any(test, feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ReadError {
    #[error("the board is empty: write lines of # for a cell and . for a gap")]
    Empty,
    #[error("line {line} has {}, which is neither a cell (#, X or 1) nor a gap (. or 0)", quoted(.mark))]
    Mark { line: usize, mark: String },
    #[error(
        "the board is ragged: line {line} is {found} wide, but line {other_line} is {expected} wide. Write . for each gap"
    )]
    Ragged {
        line: usize,
        found: usize,
        other_line: usize,
        expected: usize,
    },
    #[error("line {line} is empty, inside the board: remove it, or write . for each of its gaps")]
    EmptyLine { line: usize },
    #[error("a board can be at most 64 x 64, and this one is {width} wide and {height} high")]
    Size { width: usize, height: usize },
    /// Contests begin with a size, and mean by `.` what is meant here by `#`.
    #[error(
        "line {line} gives a size, as contests do, and their cells are often {free} and not {blocked}"
    )]
    WhichMark {
        line: usize,
        free: char,
        blocked: char,
    },
    /// The layout does not show plainly what the board is.
    #[error("{0}")]
    Unclear(String),
}

/// Like [`Board::read`], without the notes.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text, None).map(|(board, _)| board)
    }
}

impl Board {
    /// Reads a board, and gives a sentence for each thing that was set aside.
    ///
    /// Cells may be `#`, `X`, `1` or `*`, and gaps `.`, `0`, `_`, `-` or left blank. If a `cell` mark
    /// is given, it alone is a cell, and the others are gaps.
    ///
    /// ```
    /// use squaredance::regions::Board;
    /// let (board, _) = Board::read("2 3\n..#\n...", Some('.')).unwrap();
    /// assert_eq!(board.to_string(), "##.\n###\n");
    /// ```
    pub fn read(text: &str, cell: Option<char>) -> Result<(Self, Vec<String>), ReadError> {
        let text = &decode(text.as_bytes()).map_err(|it| ReadError::Unclear(it.to_string()))?;
        let marks = format!(
            "{CELL_MARKS}{ROUND_MARKS}{GAP_MARKS}{}",
            String::from_iter(cell)
        );
        let entry = |cell: &TextCell| {
            let written = written(cell, text);
            // A row with a slip in it must be refused, so it may not pass for a word.
            let known = written
                .chars()
                .filter(|&c| marks.contains(c) && !ROUND_MARKS.contains(c));
            let is_mostly_marks = known.count() * 2 >= written.chars().count();
            let is_marks = written.chars().all(|c| marks.contains(c) || c == ' ');
            (is_marks || is_mostly_marks && is_word(&written)).then_some(Kind::Mark)
        };
        let format = Format {
            content: Content::Board { marks: &marks },
            most_cells: MOST_ENTRIES,
            entry: &entry,
        };
        let unclear = |note: Note| ReadError::Unclear(note.refusal(text).to_string());
        let Table {
            mut rows,
            mut notes,
        } = Table::read(text, &format).map_err(unclear)?;
        if let Some(doubt) = swapping_legend(text).filter(|_| cell.is_none()) {
            return Err(unclear(doubt));
        } else if let Some(doubt) = short_rule(&rows, text) {
            return Err(unclear(doubt));
        }
        if gives_size(&rows, text) {
            let size = rows.remove(0);
            notes.set_aside(text, &size.cells);
            if cell.is_none() {
                return Err(which_mark(&size, &rows, text));
            }
        }
        let uses = |marks: &str| {
            rows.iter()
                .flat_map(|row| &row.cells)
                .any(|it| written(it, text).contains(|c| marks.contains(c)))
        };
        let cells = match cell {
            Some(mark) => &mark.to_string(),
            None if uses(CELL_MARKS) => CELL_MARKS,
            None => ROUND_MARKS,
        };
        let place = |mark: char| match mark {
            _ if cells.contains(mark) => Some(Place::Cell),
            _ if GAP_MARKS.contains(mark) || cell.is_some() && marks.contains(mark) => {
                Some(Place::Gap)
            }
            _ => None,
        };
        let board = Self::of_places(&layout::places(&rows, text, &place)?)?;
        let notes = notes.sentences(text).into_iter().map(|(_, note)| note);
        Ok((board, notes.collect()))
    }

    fn of_places(rows: &[Places]) -> Result<Self, ReadError> {
        let height = rows.len();
        let width = rows.iter().map(|row| row.places.len()).max().unwrap_or(0);
        if !rows.iter().any(|row| row.places.contains(&Place::Cell)) {
            return Err(ReadError::Empty);
        }
        let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        let board = Self::from_fn(side(width), side(height), |(row, column)| {
            rows[row as usize].places.get(column as usize) == Some(&Place::Cell)
        });
        board.or(Err(ReadError::Size { width, height }))
    }
}

/// An entry as one mark or several, without its quotes. `1.0` and `true` are the mark 1.
pub(super) fn written(cell: &TextCell, text: &str) -> String {
    let seen = seen(cell.source(text));
    let bare = seen.trim_matches(['"', '\'', '`', '$']);
    let means = |number: &str, word: &str| {
        let zeros = bare
            .strip_prefix(number)
            .map(|rest| rest.trim_end_matches("e+00"));
        let is_float =
            zeros.is_some_and(|it| it.starts_with('.') && it[1..].bytes().all(|b| b == b'0'));
        let has_exponent = bare.contains(['e', 'E']) && bare.parse::<f64>() == number.parse();
        is_float || has_exponent || bare.eq_ignore_ascii_case(word)
    };
    match (means("1", "true"), means("0", "false")) {
        (true, _) => "1".into(),
        (_, true) => "0".into(),
        _ => bare.into(),
    }
}

/// A legend such as ". = free, # = wall", which means by the marks the opposite of what is meant here.
fn swapping_legend(text: &str) -> Option<Note> {
    const FOR_GAPS: [&str; 5] = ["wall", "blocked", "obstacle", "hole", "removed"];
    const FOR_CELLS: [&str; 3] = ["free", "floor", "open"];
    let is_filler = |word: &&str| ["", "is", "are", "a", "an", "means"].contains(word);
    let swaps = |line: &&str| {
        let line = line.to_ascii_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || ",;=:'\"`()".contains(c));
        let words = Vec::from_iter(words.filter(|word| !is_filler(word)));
        // A line that begins "# Wall" is a heading, so a legend must have a sign or a verb too.
        let is_legend =
            line.contains(['=', ':']) || line.contains(" is ") || line.contains(" means ");
        is_legend
            && words.windows(2).any(|pair| {
                let is_in = |marks: &str| pair[0].chars().count() == 1 && marks.contains(pair[0]);
                let meaning = pair[1].trim_end_matches(['.', 's']);
                is_in(CELL_MARKS) && FOR_GAPS.contains(&meaning)
                    || is_in(GAP_MARKS) && FOR_CELLS.contains(&meaning)
            })
    };
    let line = text.lines().find(swaps)?;
    let clause = format!(
        "{} gives the marks other meanings: write # for a cell to cover and . for a gap, and delete this line",
        quoted(line.trim())
    );
    Some(Note::new(text.find(line)? as u32, clause))
}

/// In Markdown, "|-|-|" under the first row is a rule. But a dash may be a gap too.
fn short_rule(rows: &[Row], text: &str) -> Option<Note> {
    let is_dash = |cell: &TextCell| cell.source(text) == "-";
    let [first, second, rest @ ..] = rows else {
        return None;
    };
    let has_other_dash = (rest.iter().chain([first])).any(|row| row.cells.iter().any(is_dash));
    let is_rule = second.cells.iter().all(is_dash)
        && source(text, &second.cells).contains("-|-")
        && second.gap == Gap::NONE;
    let clause = "this may be a rule or a row of gaps: write |---| for a rule, or . for each gap";
    (is_rule && !has_other_dash).then(|| Note::new(second.start(), clause))
}

/// Whether the first row is one or two numbers, of which one is the height of the rest.
fn gives_size(rows: &[Row], text: &str) -> bool {
    let [first, second, ..] = rows else {
        return false;
    };
    let sides = first
        .cells
        .iter()
        .map(|it| it.source(text).parse::<usize>().ok());
    let sides = sides.collect::<Option<Vec<_>>>().unwrap_or_default();
    let length = |row: &Row| source(text, &row.cells).len();
    // "10 11" could be marks too, but then it would be as long as the next row.
    let is_no_row = first.width() < first.cells.len() || length(first) != length(second);
    (1..=2).contains(&sides.len())
        && sides.contains(&(rows.len() - 1))
        && is_no_row
        && sides.iter().any(|&it| it > 1)
}

fn which_mark(size: &Row, rows: &[Row], text: &str) -> ReadError {
    let used = |marks: &str, usual| {
        let mut all = rows.iter().flat_map(|row| &row.cells);
        let mark = all.find_map(|it| written(it, text).chars().find(|&c| marks.contains(c)));
        mark.unwrap_or(usual)
    };
    ReadError::WhichMark {
        line: Note::new(size.start(), "").line(text),
        free: used(GAP_MARKS, '.'),
        blocked: used(CELL_MARKS, '#'),
    }
}
