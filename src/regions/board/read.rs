//! Reads a board as people type or save one.

use super::Board;
use crate::words;
use std::str::FromStr;

const CELL_MARKS: &str = "#Xx1*■█⬛";
const GAP_MARKS: &str = ".0_-·□⬜";
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// What programs put round rows and entries.
const WRAPPING: [char; 9] = ['[', ']', '{', '}', '(', ')', '"', '\'', '`'];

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
    #[error("line {line} has {}, which is neither a cell (#, X or 1) nor a gap (. or 0)", words::quoted(.mark))]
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
}

/// Cells may be `#`, `X`, `1` or `*`, and gaps `.`, `0`, `_`, `-` or left blank. Commas, semicolons,
/// tabs, bars or spaces may come between them. Lines of words above and below are passed over.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(board, _)| board)
    }
}

/// A line's number, and its text.
type Line = (usize, String);

impl Board {
    /// The board, and the titles and notes that were passed over.
    pub(crate) fn read(text: &str) -> Result<(Self, Vec<Line>), ReadError> {
        let (lines, passed_over) = without_titles(numbered_lines(text));
        let layout = Layout::of(&lines);
        let rows = lines.iter().map(|(line, text)| {
            let places = layout.split(text).into_iter();
            let places = places.map(|mark| Place::read(mark, *line));
            Ok((*line, places.collect::<Result<_, _>>()?))
        });
        let mut rows = rows.collect::<Result<Vec<Row>, _>>()?;
        let gaps_are_marked = rows.iter().any(|(_, row)| row.contains(&Place::Gap));
        let has_empty_fields = matches!(layout, Layout::Separated) && !gaps_are_marked;
        drop_empty_lines(&mut rows, has_empty_fields)?;
        let width = trim_to_width(&mut rows, gaps_are_marked)?;
        let height = rows.len();
        let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        let board = Self::from_fn(side(width), side(height), |(row, column)| {
            rows[row as usize].1.get(column as usize) == Some(&Place::Cell)
        });
        let board = board.or(Err(ReadError::Size { width, height }))?;
        Ok((board, passed_over))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Cell,
    Gap,
    Blank,
}

/// A line's number, and what is on it.
type Row = (usize, Vec<Place>);

impl Place {
    fn read(mark: &str, line: usize) -> Result<Self, ReadError> {
        let mark = mark.trim();
        let is_one_of = |marks: &str| mark.chars().count() == 1 && marks.contains(mark);
        let means =
            |number: f64, word: &str| mark.parse() == Ok(number) || mark.eq_ignore_ascii_case(word);
        if mark.is_empty() {
            Ok(Self::Blank)
        } else if is_one_of(CELL_MARKS) || means(1.0, "true") {
            Ok(Self::Cell)
        } else if is_one_of(GAP_MARKS) || means(0.0, "false") {
            Ok(Self::Gap)
        } else {
            let mark = mark.chars().take(40).collect();
            Err(ReadError::Mark { line, mark })
        }
    }
}

/// The lines without brackets, quotes, and the rule under a Markdown table's first row.
fn numbered_lines(text: &str) -> Vec<Line> {
    // A byte order mark, and the sign that asks for a square to be shown as an emoji.
    let text = (text.replace(['\u{feff}', '\u{fe0f}'], "")).replace("\r\n", "\n");
    let is_rule = |line: &str| {
        line.contains('|') && line.contains("--") && line.chars().all(|it| "|-: ".contains(it))
    };
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        // A list of rows may be all on one line. Rows in quotes are longer than any one entry.
        let is_list_of_texts = line.contains('[')
            && line
                .split('"')
                .nth(1)
                .is_some_and(|it| Place::read(it, 0).is_err());
        let row_end = if is_list_of_texts { "\"," } else { "]," };
        let line = line.trim_end_matches("],");
        for row in line.split(row_end).filter(|_| !is_rule(line)) {
            let row = match row.rsplit_once('[') {
                Some((_, listed)) => listed,
                None if is_list_of_texts => row.trim_start(),
                None => row,
            };
            lines.push((number, row.replace(WRAPPING, "")));
        }
    }
    lines
}

/// The lines from the board's first row to its last, and the others that hold anything.
fn without_titles(mut lines: Vec<Line>) -> (Vec<Line>, Vec<Line>) {
    let is_row = |(_, line): &Line| entries(line).next().is_some() && !is_title(line);
    let (first, last) = (
        lines.iter().position(is_row),
        lines.iter().rposition(is_row),
    );
    // With no row at all, every line is read as one, so that the error quotes the first.
    let rows = first.unwrap_or(0)..last.map_or(lines.len(), |last| last + 1);
    let rows = lines.drain(rows).collect();
    lines.retain(|(_, line)| entries(line).next().is_some());
    (rows, lines)
}

fn entries(line: &str) -> impl Iterator<Item = &str> {
    let entries = line.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it));
    entries.filter(|entry| !entry.is_empty())
}

/// A row with a slip in it must be reported, so a title is only what no row looks like: words,
/// an underline, a size such as `4x3`, or column headings that count upward.
fn is_title(line: &str) -> bool {
    let is_word = |entry: &str| {
        let letters = entry.chars().take_while(|it| it.is_alphabetic());
        let unmarked: Vec<_> = letters.filter(|&it| !CELL_MARKS.contains(it)).collect();
        let is_varied = unmarked.len() >= 3 && unmarked.iter().any(|&it| it != unmarked[0]);
        is_varied && Place::read(entry, 0).is_err()
    };
    let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
    let is_size = (line.split_once(['x', '×']))
        .is_some_and(|(one, other)| is_number(one) && is_number(other));
    let rank = |heading: &str| match heading.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter)),
        _ => heading
            .trim_start_matches(char::is_alphabetic)
            .parse::<u32>()
            .ok()
            .map(u64::from),
    };
    let ranks = entries(line)
        .map(rank)
        .collect::<Option<Vec<_>>>()
        .unwrap_or_default();
    // After an empty corner the rows have headings too, which must not be taken for cells.
    let is_headings = ranks.len() >= 3
        && ranks.windows(2).all(|pair| pair[0] + 1 == pair[1])
        && !line.starts_with(SEPARATORS);
    let uncommented = || entries(line.trim_start_matches("# "));
    let marks = uncommented().filter(|it| Place::read(it, 0).is_ok());
    let is_words = entries(line).any(is_word) && 2 * marks.count() <= uncommented().count();
    is_words || line.trim().chars().all(|it| it == '=') || is_size || is_headings
}

/// How the places of a row are set apart.
#[derive(Clone, Copy)]
enum Layout {
    /// `#,,#`
    Separated,
    /// `# . #`, where spaces mean nothing.
    Words,
    /// `#   #`, where every other character is a place, starting from this one.
    Spread(usize),
    /// `#.#` or `# #`
    Packed,
}

impl Layout {
    fn of(lines: &[Line]) -> Self {
        let texts = || lines.iter().map(|(_, text)| text.trim());
        let is_one_mark = |word| Place::read(word, 0).is_ok();
        let has_gap_mark = |word| Place::read(word, 0) == Ok(Place::Gap);
        let words = || texts().flat_map(str::split_whitespace);
        let mut parities = lines.iter().flat_map(|(_, text)| {
            let marks = text
                .chars()
                .enumerate()
                .filter(|(_, it)| !it.is_whitespace());
            marks.map(|(at, _)| at % 2)
        });
        let is_spaced = texts().any(|text| text.contains(char::is_whitespace));
        if texts().any(|text| text.trim_matches(SEPARATORS).contains(SEPARATORS)) {
            Self::Separated
        } else if !is_spaced || !words().all(is_one_mark) {
            Self::Packed
        } else if !words().any(has_gap_mark)
            && let Some(first) = parities.next()
            && parities.all(|parity| parity == first)
        {
            Self::Spread(first)
        } else {
            Self::Words
        }
    }

    fn split(self, text: &str) -> Vec<&str> {
        let characters = text.trim_matches(SEPARATORS).split_inclusive(|_| true);
        match self {
            Self::Separated => text.split(SEPARATORS).collect(),
            Self::Words => text.split_whitespace().collect(),
            Self::Spread(first) => characters.skip(first).step_by(2).collect(),
            Self::Packed => characters.collect(),
        }
    }
}

/// Double spacing means nothing. Any other empty line might be a row of gaps, or part two boards.
fn drop_empty_lines(rows: &mut Vec<Row>, has_empty_fields: bool) -> Result<(), ReadError> {
    let is_empty = |(_, places): &Row| {
        places.iter().all(|&place| place == Place::Blank) && !(has_empty_fields && places.len() > 1)
    };
    let is_double_spaced = (rows.windows(2)).all(|pair| pair.iter().any(is_empty));
    match rows.iter().find(|row| is_empty(row)) {
        Some(&(line, _)) if !is_double_spaced => return Err(ReadError::EmptyLine { line }),
        _ => rows.retain(|row| !is_empty(row)),
    }
    let has_cells = rows.iter().any(|(_, row)| row.contains(&Place::Cell));
    has_cells.then_some(()).ok_or(ReadError::Empty)
}

/// Takes off blank margins, and returns the width. Rows may stop short only where blanks are
/// plainly used as gaps, since editors drop the spaces at the end of a line.
fn trim_to_width(rows: &mut [Row], gaps_are_marked: bool) -> Result<usize, ReadError> {
    let is_marked = |place: &Place| *place != Place::Blank;
    let starts = rows
        .iter()
        .filter_map(|(_, row)| row.iter().position(is_marked));
    let margin = starts.min().unwrap_or(0);
    let are_level = rows.iter().all(|(_, row)| row.len() == rows[0].1.len());
    for (_, row) in rows.iter_mut() {
        row.truncate(row.iter().rposition(is_marked).map_or(0, |last| last + 1));
        row.drain(..margin.min(row.len()));
    }
    let has_blanks = rows.iter().any(|(_, row)| row.contains(&Place::Blank));
    let widths = || rows.iter().map(|(line, row)| (*line, row.len()));
    let (other_line, expected) = widths().next().ok_or(ReadError::Empty)?;
    match widths().find(|&(_, width)| width != expected) {
        Some((line, found)) if gaps_are_marked || !(are_level || has_blanks) => {
            Err(ReadError::Ragged {
                line,
                found,
                other_line,
                expected,
            })
        }
        _ => Ok(widths().map(|(_, width)| width).fold(0, usize::max)),
    }
}
