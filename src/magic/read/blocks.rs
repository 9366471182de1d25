//! Groups rows of numbers into squares.
//!
//! A block of rows is tried whole, so that rules and empty lines inside a square do no harm. Failing
//! that, it is cut at its widest gaps and each part is tried. Gaps have few widths, so a row is
//! looked at only a few times. A shape that could be a mistake is accepted only if it proves magic.

use super::margins::{Framed, counts_up, is_constant};
use super::notes::shown;
use super::number::Spelling;
use super::rows::{Row, Sheet, gap};
use super::tokens::Kind;
use super::{MAX_ORDER, Notes, ReadError, Square, blame};
use crate::magic::Line;

pub fn squares(sheet: &Sheet, notes: &mut Notes) -> Result<Vec<Square>, ReadError> {
    let rows: Vec<&Row> = sheet.rows.iter().filter(|row| !row.caption).collect();
    let is_number_in_prose = rows.len() == 1 && rows[0].width() == 1 && sheet.rows.len() > 1;
    if rows.is_empty() || is_number_in_prose {
        return Err(blame::no_square(sheet));
    }
    let squares = Vec::new();
    let mut finder = Finder {
        sheet,
        notes,
        squares,
        row_count: rows.len(),
        rows_of_three: rows.iter().filter(|row| row.width() == 3).count(),
    };
    finder.block(&rows)?;
    let squares = finder.squares;
    if squares.is_empty() {
        return Err(blame::misshapen(sheet, &rows));
    }
    for row in sheet.rows.iter().filter(|row| row.caption) {
        notes.set_aside(row.line, sheet.text(row));
    }
    Ok(squares)
}

struct Finder<'a> {
    sheet: &'a Sheet<'a>,
    notes: &'a mut Notes,
    squares: Vec<Square>,
    row_count: usize,
    rows_of_three: usize,
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Whether sums this regular show that a doubtful shape was read rightly.
fn proves_itself(square: &Square) -> bool {
    square.order() > 2 && !is_constant(square.cells()) && square.properties().semi_magic
}

impl Finder<'_> {
    fn block(&mut self, rows: &[&Row]) -> Result<(), ReadError> {
        let is_stray = rows.len() == 1 && self.row_count > 1 && self.is_stray(rows[0]);
        if is_stray || self.are_sums_of_last(rows) {
            for row in rows {
                self.notes.set_aside(row.line, self.sheet.text(row));
            }
            return Ok(());
        }
        let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
        // A flat list with a label is parted from its neighbours by that alone.
        let stands_alone = |row: &Row| row.labelled && row.could_be_list();
        let parts: Vec<&[&Row]> = rows
            .chunk_by(|above, below| match widest {
                0 => !stands_alone(above) && !stands_alone(below),
                _ => below.gap < widest,
            })
            .collect();
        if let Some(squares) = self.shape(rows, &parts, widest) {
            return self.accept(rows, squares);
        } else if parts.len() == 1 {
            return Err(blame::misshapen(self.sheet, rows));
        }
        let sheet = self.sheet;
        let is_short =
            |part: &[&Row]| part.len() < part[0].width() && Framed::find(sheet, part).is_none();
        let belong_together = |above: &&[&Row], below: &&[&Row]| {
            let is_alike = above[0].width().abs_diff(below[0].width()) <= 1;
            widest < gap::TABLE && is_alike && is_short(above) && is_short(below)
        };
        let mut rest = rows;
        for bands in parts.chunk_by(belong_together) {
            let these;
            (these, rest) = rest.split_at(bands.iter().map(|band| band.len()).sum());
            if bands.len() == 1 {
                self.block(these)?;
            } else if these.len() < rows.len()
                && let Some(squares) = self.shape(these, bands, widest)
            {
                self.accept(these, squares)?;
            } else {
                self.bands(these, bands, widest)?;
            }
        }
        Ok(())
    }

    /// Takes short blocks of one width apart, unless they look like one square that has a fault.
    /// The danger is to read each row of a faulty square of order 9 as a square of order 3.
    fn bands(&mut self, rows: &[&Row], bands: &[&[&Row]], widest: u8) -> Result<(), ReadError> {
        if let Some(error) = blame::mistyped_row(self.sheet, rows) {
            return Err(error);
        }
        let like_a_square = rows[0].width() / 2 + 1..=rows[0].width() + 2;
        let are_no_square = widest != gap::RULE && !like_a_square.contains(&rows.len());
        let are_lists = bands.len() == rows.len()
            && rows.iter().all(|row| row.could_be_list())
            && (are_no_square || widest == gap::CAPTION);
        let has_lone_row = bands
            .iter()
            .any(|band| band.len() == 1 && !self.is_stray(band[0]));
        if has_lone_row && !are_lists {
            return Err(blame::misshapen(self.sheet, rows));
        }
        match bands.iter().try_for_each(|band| self.block(band)) {
            Err(_) if !are_lists && rows.len() <= rows[0].width() + 1 => {
                Err(blame::misshapen(self.sheet, rows))
            }
            outcome => outcome,
        }
    }

    /// Whether a row that stands apart from others is a date, a size or a row of sums.
    fn is_stray(&self, row: &Row) -> bool {
        let cells = self.sheet.cells(row);
        cells.len() < 3
            || cells.len() == 3 && self.rows_of_three == 1
            || row.labelled && cells.len() < 9
            || is_constant(cells) && !row.flawed && !row.could_be_list()
    }

    /// Whether these few rows only give the sums of the square before them.
    fn are_sums_of_last(&self, rows: &[&Row]) -> bool {
        let Some(square) = self.squares.last().filter(|_| rows.len() <= 3) else {
            return false;
        };
        let order = square.order();
        let gives = |row: &Row, line: fn(usize) -> Line| {
            let mut cells = self.sheet.cells(row).iter().enumerate();
            cells.all(|(at, &cell)| square.power_sum(line(at), 1) == i128::from(cell))
        };
        order > 2
            && !is_constant(square.cells())
            && rows.iter().all(|row| {
                row.width() == order
                    && !row.flawed
                    && (gives(row, Line::Row) || gives(row, Line::Column))
            })
    }

    fn joined(&self, rows: &[&Row]) -> Option<Square> {
        let count = rows.iter().map(|row| row.width()).sum();
        let cells = rows.iter().flat_map(|row| self.sheet.cells(row)).copied();
        is_square(count).then(|| Square::new(cells.collect()))?
    }

    fn shape(&mut self, rows: &[&Row], parts: &[&[&Row]], widest: u8) -> Option<Vec<Square>> {
        let (line, height, width) = (rows[0].line, rows.len(), rows[0].width());
        let is_complete = |part: &&[&Row]| Framed::find(self.sheet, part).is_some();
        let is_even = rows.iter().all(|row| row.width() == width);
        let is_full = is_even && height == width;
        if widest == gap::TABLE
            || widest == gap::CAPTION && parts.len() == height && !(is_full && width > 2)
            || widest > gap::NARROW && parts.iter().any(is_complete)
        {
            return None;
        }
        let framed = Framed::find(self.sheet, rows);
        if is_full {
            return self
                .list_to_a_line(rows)
                .or_else(|| Some(vec![self.whole_or_framed(rows, framed)?]));
        }
        if let Some(framed) = framed {
            framed.note(self.sheet, rows, self.notes);
            return Some(vec![framed.square]);
        }
        let is_list = height == 1 && rows[0].before_hole == 0 || is_even && width == 1;
        let (squares, how) = if is_list {
            // Two columns with a gap between them are two lists, even if together they would fit.
            let are_apart = parts.len() < height && parts.iter().all(|part| is_square(part.len()));
            let square = self
                .joined(rows)
                .filter(|_| parts.len() == 1 || !are_apart)?;
            (vec![square], "read a flat list, row by row")
        } else if let Some(square) = self.wrapped_columns(parts) {
            (vec![square], "joined columns that were printed in blocks")
        } else if is_even && let Some(squares) = self.tiled(rows).filter(|_| widest < gap::CAPTION)
        {
            (squares, "read these rows as several squares")
        } else {
            let is_wrapped = |square: &Square| square.order() != height && proves_itself(square);
            let square = self
                .joined(rows)
                .filter(|_| widest == 0)
                .filter(is_wrapped)?;
            (
                vec![square],
                "read a flat list that runs over several lines",
            )
        };
        if height * width > 1 {
            self.notes.add(line, || how.into());
        }
        Some(squares)
    }

    /// Nine magic squares of order 3, each on a line, have the shape of one square of order 9.
    fn list_to_a_line(&mut self, rows: &[&Row]) -> Option<Vec<Square>> {
        let square = |row: &&Row| self.joined(&[row]).filter(proves_itself);
        let squares: Vec<Square> = rows.iter().map(square).collect::<Option<_>>()?;
        if proves_itself(&self.joined(rows)?) {
            return None;
        }
        self.notes.add(rows[0].line, || {
            "read each line as a square. To read them as one, put its numbers on one line".into()
        });
        Some(squares)
    }

    /// Chooses between a square grid and a smaller square inside it, and says that there was a choice.
    fn whole_or_framed(&mut self, rows: &[&Row], framed: Option<Framed>) -> Option<Square> {
        let (whole, line) = (self.joined(rows)?, rows[0].line);
        let Some(framed) = framed.filter(|_| !whole.properties().semi_magic) else {
            return Some(whole);
        };
        let (outer, inner) = (whole.order(), framed.square.order());
        if framed.is_likelier_than(&whole) {
            framed.note(self.sheet, rows, self.notes);
            self.notes.add(line, || {
                format!(
                    "this could also be a square of order {outer}, margins and all. \
                     To read it so, put its numbers on one line"
                )
            });
            return Some(framed.square);
        }
        self.notes.add(line, || {
            format!(
                "this could also be a square of order {inner} with numbering or sums round it. \
                 To read it so, delete them"
            )
        });
        Some(whole)
    }

    /// Squares with nothing between them: a list to a line, one above another, or side by side.
    fn tiled(&self, rows: &[&Row]) -> Option<Vec<Square>> {
        let (height, width) = (rows.len(), rows[0].width());
        let all_magic = |squares: &Vec<Square>| squares.iter().all(proves_itself);
        let stacked = |each: usize| rows.chunks(each).map(|rows| self.joined(rows)).collect();
        let beside = |start: usize| {
            Square::from_fn(height, |row, column| {
                self.sheet.cells(rows[row])[start + column]
            })
        };
        let has_aisle = || rows.iter().all(|row| self.sheet.aisle(row) == height);
        let beside = (height > 1 && width.is_multiple_of(height))
            .then(|| (0..width).step_by(height).map(beside).collect());
        let beside = beside.filter(|squares| has_aisle() || all_magic(squares));
        beside
            .or_else(|| Option::filter(stacked(1), all_magic).filter(|_| height > 1))
            .or_else(|| {
                Option::filter(stacked(width), all_magic).filter(|_| height.is_multiple_of(width))
            })
    }

    /// A wide matrix as numeric tools print it: some columns, then the next few below them.
    fn wrapped_columns(&self, parts: &[&[&Row]]) -> Option<Square> {
        let mut blocks = parts.to_vec();
        for block in &mut blocks {
            if block.len() > 1 && block[0].width() + 1 == block[1].width() {
                let heading = self.sheet.cells(block[0]).windows(2);
                if heading
                    .into_iter()
                    .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
                {
                    *block = &block[1..];
                }
            }
        }
        let order = blocks[0].len();
        let is_even = |block: &&[&Row]| {
            block.len() == order && block.iter().all(|row| row.width() == block[0].width())
        };
        let is_indexed =
            |block: &&[&Row]| counts_up(block.iter().map(|row| self.sheet.cells(row)[0]));
        let index = usize::from(blocks.iter().all(is_indexed));
        let width: usize = blocks.iter().map(|block| block[0].width() - index).sum();
        if blocks.len() < 2 || order < 3 || width != order || !blocks.iter().all(is_even) {
            return None;
        }
        let row = |at: usize| {
            blocks
                .iter()
                .flat_map(move |block| &self.sheet.cells(block[at])[index..])
        };
        Square::new((0..order).flat_map(row).copied().collect())
    }

    fn accept(&mut self, rows: &[&Row], squares: Vec<Square>) -> Result<(), ReadError> {
        if squares.iter().any(|square| square.order() > MAX_ORDER) {
            return Err(ReadError::over_order(rows[0].line));
        }
        blame::check_cells(self.sheet, rows)?;
        self.note_labels(rows);
        self.note_spelling(rows, Spelling::Worked);
        self.note_spelling(rows, Spelling::Dotted);
        self.squares.extend(squares);
        Ok(())
    }

    fn note_labels(&mut self, rows: &[&Row]) {
        let Some(first) = rows.iter().find(|row| row.labelled) else {
            return;
        };
        let labels = rows.iter().flat_map(|row| self.sheet.labels(row));
        let mut labels = labels.filter(|label| !label.is_empty());
        self.notes.add(first.line, || {
            let named: Vec<String> = labels.by_ref().take(4).map(shown).collect();
            let more = if labels.next().is_some() {
                " and more"
            } else {
                ""
            };
            format!("set aside {}{more}, beside the numbers", named.join(", "))
        });
    }

    fn note_spelling(&mut self, rows: &[&Row], wanted: Spelling) {
        let Some(row) = rows.iter().find(|row| row.has(wanted)) else {
            return;
        };
        for token in self.sheet.tokens(row) {
            if let Kind::Number(Ok((value, spelling))) = token.kind
                && spelling == wanted
            {
                let clause =
                    || format!("read {} as {value}, and others likewise", shown(token.text));
                return self.notes.add(self.sheet.line_of(row, &token), clause);
            }
        }
    }
}
