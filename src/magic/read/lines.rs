//! Finds the entries in each row, and tells rows of entries from captions.

use super::fault::{Cause, Fault};
use super::markup::{among, separators::SUM_WORDS};
use super::notes::{Note, Remark, source};
use super::sheet::{Cell, Gap, Kind, Sheet, Span};

/// A row as labels, then a run of entries, then more labels.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub cells: &'a [Cell],
    start: u32,
    end: u32,
    width: u32,
    /// Its place among the sheet's rows.
    pub row: u32,
    pub gap: Gap,
    is_caption: bool,
}

impl<'a> Line<'a> {
    /// The run covers the stretches between dividers that are long enough to be rows.
    pub fn of(cells: &'a [Cell], row: u32, gap: Gap) -> Self {
        let count = |cells: &[Cell]| cells.iter().filter(|cell| cell.is_entry()).count();
        let stretches = cells.split(|cell| matches!(cell.kind, Kind::Divider | Kind::Bracket));
        let enough = stretches.clone().map(count).max().unwrap_or(0).clamp(1, 3);
        let (mut start, mut end, mut at) = (0, 0, 0);
        for stretch in stretches {
            if count(stretch) >= enough {
                // Of numbers that stand alone, as in "1: 33", the last is the entry.
                if end == 0 || enough == 1 {
                    start = at + stretch.iter().position(Cell::is_entry).unwrap_or(0);
                }
                end = at + stretch.iter().rposition(Cell::is_entry).unwrap_or(0) + 1;
            }
            at += stretch.len() + 1;
        }
        let [start, end, width] = [start, end, count(&cells[start..end])].map(|at| at as u32);
        Self {
            cells,
            start,
            end,
            width,
            row,
            gap,
            is_caption: false,
        }
    }

    /// From the first entry to the last, with any words among them.
    pub fn run(&self) -> &'a [Cell] {
        &self.cells[self.start as usize..self.end as usize]
    }

    pub fn entries(&self) -> impl Iterator<Item = &'a Cell> + Clone + use<'a> {
        self.run().iter().filter(|cell| cell.is_entry())
    }

    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// Whether nothing interrupts the entries.
    pub fn is_clean(&self) -> bool {
        self.run().len() == self.width()
    }

    /// How many entries come before the first empty field among them.
    pub fn before_empty_cell(&self) -> Option<usize> {
        let mut pairs = self.run().windows(2);
        Some(1 + pairs.position(|pair| pair[1].field > pair[0].field + 1)?)
    }

    /// What comes before the run, and what comes after, less the brackets next to it.
    pub fn labels(&self) -> [&'a [Cell]; 2] {
        [
            &self.cells[..self.start as usize],
            &self.cells[self.end as usize..],
        ]
        .map(|label| {
            let is_text = |cell: &Cell| cell.kind != Kind::Bracket;
            let end = label.iter().rposition(is_text).map_or(0, |last| last + 1);
            &label[label.iter().position(is_text).unwrap_or(0)..end]
        })
    }

    pub fn is_labelled(&self) -> bool {
        self.labels().iter().any(|label| !label.is_empty())
    }

    /// Whether it could be a flat list. Four numbers are too few to tell from a row.
    pub fn could_be_list(&self) -> bool {
        self.width >= 9 && is_square(self.width())
    }

    /// Its entries and words.
    pub fn items(&self) -> impl Iterator<Item = &'a Cell> + Clone + use<'a> {
        self.cells
            .iter()
            .filter(|cell| cell.is_entry() || cell.is_word())
    }

    /// How many of its items are plainly not numbers.
    pub fn words(&self) -> usize {
        self.items()
            .filter(|cell| matches!(cell.kind, Kind::Word | Kind::Dash))
            .count()
    }

    pub fn is_mostly_numbers(&self) -> bool {
        self.words() * 2 < self.items().count()
    }

    pub fn at(&self) -> u32 {
        self.cells[0].span.first
    }
}

pub fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

pub fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    cells
        .clone()
        .zip(cells.skip(1))
        .all(|(cell, next)| follows(cell, next))
}

fn follows(cell: &Cell, next: &Cell) -> bool {
    next.number().is_some() && cell.number().and_then(|value| value.checked_add(1)) == next.number()
}

/// The sheet's rows of entries, and its captions.
pub fn sort<'a>(
    sheet: &'a Sheet,
    text: &str,
    notes: &mut Vec<Note>,
) -> Result<[Vec<Line<'a>>; 2], Fault> {
    let rows = sheet.rows.iter().zip(0..);
    let mut lines: Vec<Line> = rows
        .map(|(row, at)| Line::of(sheet.cells_of(row), at, row.gap))
        .collect();
    drop_line_numbers(&mut lines, text, notes);
    let mut above = Gap::NONE;
    lines.retain_mut(|line| {
        line.gap = std::mem::replace(&mut above, Gap::NONE).and(line.gap);
        if line.cells.is_empty() {
            above = line.gap.and(Gap::EMPTY_LINE);
        }
        !line.cells.is_empty()
    });
    let quote = |cells: &[Cell]| source(text, Span::of(cells));
    // MATLAB writes "1.0e+03 *" above a matrix that it has divided by that, and rounded.
    let is_factor = |line: &&Line| matches!(line.cells, [factor, _] if quote(&[*factor]).starts_with("1.0e") && quote(line.cells).ends_with('*'));
    if let Some(line) = lines.iter().find(is_factor) {
        let cause =
            Cause::Said("the cells below are scaled and rounded: print them as whole numbers");
        return Err(Fault::new(Span::of(line.cells), cause));
    }
    mark_captions(&mut lines, sheet, text);
    let captions = lines
        .iter()
        .filter(|line| line.is_caption)
        .copied()
        .collect();
    above = Gap::NONE;
    lines.retain_mut(|line| {
        line.gap = std::mem::replace(&mut above, Gap::NONE).max(line.gap);
        if line.is_caption {
            // A page may end anywhere, so its number parts nothing.
            let is_page = among("page", quote(&line.cells[..1])) && line.width > 0;
            above = line.gap.max(if is_page {
                Gap::EMPTY_LINE
            } else {
                Gap::Caption
            });
        }
        !line.is_caption
    });
    Ok([lines, captions])
}

/// A listing numbers every line, even one that holds a rule, a title or nothing.
fn drop_line_numbers(lines: &mut [Line], text: &str, notes: &mut Vec<Note>) {
    let goes_on = |above: &Line, below: &Line| match (above.cells, below.cells) {
        ([one, ..], [next, ..]) => below.gap == Gap::NONE && follows(one, next),
        _ => false,
    };
    for listing in lines
        .chunk_by_mut(goes_on)
        .filter(|listing| listing.len() > 3)
    {
        let has_no_more = |line: &Line| !line.cells[1..].iter().any(Cell::is_entry);
        let titled = &listing[usize::from(listing[0].cells.len() == 1)..];
        if !titled.iter().any(has_no_more)
            || listing.iter().filter(|line| line.width > 2).count() < 3
        {
            continue;
        }
        notes.push(Note::new(
            listing[0].at(),
            Remark::Said("set aside the line numbers"),
        ));
        for line in listing {
            let rest = &line.cells[1..];
            let says_something =
                !rest.is_empty() && source(text, Span::of(rest)).contains(char::is_alphanumeric);
            *line = Line::of(if says_something { rest } else { &[] }, line.row, line.gap);
        }
    }
}

fn mark_captions(lines: &mut [Line], sheet: &Sheet, text: &str) {
    let quote = |cells: &[Cell]| {
        if cells.is_empty() {
            ""
        } else {
            source(text, Span::of(cells))
        }
    };
    let may_be_date = |line: &Line| sheet.rows[line.row as usize].may_be_date;
    // "3 3", above rows of three.
    let is_size = |line: &Line, below: &Line| {
        let gives = |order: i64| [order, order.saturating_mul(order)].contains(&below.width.into());
        matches!(line.run(), [rows, columns] if rows.value == columns.value && below.width > 2 && gives(rows.value))
    };
    mark(lines, |line, near| {
        line.width == 0
            || near[1].is_some_and(|below| is_size(line, below))
            || !line.is_clean() && !is_spoilt_row(line, near)
            || may_be_date(line) && !near.iter().flatten().any(|other| may_be_date(other))
    });
    // "Total 15 15 15", and "Corners: 16 + 13 + 4 + 1 = 34", where there is something else to read.
    let is_named_sums = |line: &Line| {
        let mut words = quote(line.labels()[0]).split(|c: char| !c.is_alphanumeric() && c != '∑');
        !words.clone().any(super::glyphs::has_digit) && words.any(|word| among(SUM_WORDS, word))
    };
    let is_working =
        |line: &Line| quote(line.labels()[1]).starts_with('=') && quote(line.run()).contains('+');
    let kept = |lines: &[Line], test: &dyn Fn(&Line) -> bool| {
        lines.iter().any(|line| !line.is_caption && test(line))
    };
    let has_others = kept(lines, &|line| {
        line.width > 1 && !is_named_sums(line) || !line.is_labelled()
    });
    let has_plain = kept(lines, &|line| line.width > 2 && !line.is_labelled());
    mark(lines, |line, _| {
        has_others && is_named_sums(line) || has_plain && is_working(line)
    });

    let widths = lines
        .iter()
        .filter(|line| !line.is_caption)
        .map(Line::width);
    let widest = widths.max().unwrap_or(0);
    let tag = |line: &Line| {
        line.labels()[0]
            .last()
            .filter(|cell| cell.kind == Kind::Word)
            .map(|cell| quote(&[*cell]))
    };
    // Numbers with words beside them are entries only if a neighbour is like them, or as a flat list.
    mark(lines, |line, near| {
        let is_alike = |other: &&Line| match other.is_labelled() {
            true if tag(line).is_some() && tag(line) == tag(other) && other.width > 2 => true,
            true => {
                other.width.abs_diff(line.width) <= 1
                    && other.width().max(line.width()) >= widest.min(3)
            }
            false => other.width == line.width,
        };
        let is_list = is_square(line.width()) && line.width() >= widest.min(9) || line.width > 9;
        line.is_labelled()
            && line.width > 1
            && !is_list
            && !is_spoilt_row(line, near)
            && !near.iter().flatten().any(is_alike)
    });
    // A number alone on its line is an order, a year or a sum, unless it is in a column.
    let has_rows = kept(lines, &|line| line.width > 1);
    let is_lone = |line: &Line| {
        line.width == 1
            && !line.is_caption
            && (line.words() > 0 || line.items().filter(|cell| cell.is_word()).count() < 2)
    };
    let are_alike = |one: &Line, other: &Line| {
        is_lone(one) && is_lone(other) && one.is_labelled() == other.is_labelled()
    };
    for column in lines
        .chunk_by_mut(are_alike)
        .filter(|column| is_lone(&column[0]))
    {
        let varies = column
            .iter()
            .any(|line| line.run()[0].value != column[0].run()[0].value);
        let is_caption = match column[0].is_labelled() {
            true => has_rows || column.len() < 9,
            false => has_rows && (column.len() < 4 || !varies),
        };
        column
            .iter_mut()
            .for_each(|line| line.is_caption = is_caption);
    }
}

/// Marks more captions. The rule sees the nearest row of entries on each side, which may lie beyond
/// one caption.
fn mark(lines: &mut [Line], rule: impl Fn(&Line, &[Option<&Line>; 2]) -> bool) {
    let verdict = |at: usize| {
        let above = (1..=at.min(2)).take_while(|step| lines[at + 1 - step].gap < Gap::Table);
        let mut below = lines[at + 1..]
            .iter()
            .take(2)
            .take_while(|line| line.gap < Gap::Table);
        let near = [
            above
                .map(|step| &lines[at - step])
                .find(|line| !line.is_caption),
            below.find(|line| !line.is_caption),
        ];
        lines[at].is_caption || rule(&lines[at], &near)
    };
    let verdicts: Vec<bool> = (0..lines.len()).map(verdict).collect();
    (lines.iter_mut().zip(verdicts)).for_each(|(line, verdict)| line.is_caption = verdict);
}

/// Whether a row with words in it belongs with its neighbours, and so must not pass for a caption.
fn is_spoilt_row(line: &Line, near: &[Option<&Line>; 2]) -> bool {
    let (items, words) = (line.items().count(), line.words());
    let is_alike = |other: &&Line| match other.is_clean() {
        true if words == 0 => items == other.items().count() || items == other.width(),
        true => {
            line.width > 3
                && (items == other.width() || !line.is_clean() && line.width == other.width)
        }
        false => {
            let lower = if other.row > line.row { other } else { line };
            other.is_mostly_numbers()
                && items == other.items().count()
                && lower.gap < Gap::EMPTY_LINE
        }
    };
    items > 2
        && line.is_mostly_numbers()
        && (line.width >= 8 && words <= 2 || near.iter().flatten().any(is_alike))
}
