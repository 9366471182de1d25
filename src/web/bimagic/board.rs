//! A square with both sums of each line, and what the reader points at in it.

use super::heat;
use crate::magic::{Line, Square};
use crate::web::event::Kind;
use crate::web::prelude::*;

/// Above this order the numbers no longer fit, and colours stand for them.
pub const LARGEST_TABLE: usize = 16;

/// A square as one step of its story shows it.
pub struct Frame {
    pub square: Square,
    /// For each cell, row by row.
    pub tints: Vec<Option<Tint>>,
    pub shade: Shade,
    pub has_sums: bool,
    /// Whether to join the corners that the two diagonals take.
    pub has_rectangles: bool,
    pub has_blocks: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    First,
    Second,
    Lit,
}

/// What a colour stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Number,
    /// The column that a number started in: a row's numbers are too alike to show their moves.
    Place,
    /// The cells hold only digits or factors, from the one number to the other.
    Between(i64, i64),
}

impl Frame {
    pub fn of(square: Square) -> Self {
        Self {
            has_sums: true,
            ..Self::bare(square, Shade::Number)
        }
    }

    pub fn bare(square: Square, shade: Shade) -> Self {
        let tints = vec![None; square.cells().len()];
        Self {
            square,
            tints,
            shade,
            has_sums: false,
            has_rectangles: false,
            has_blocks: false,
        }
    }

    pub fn tinted(mut self, numbers: &[i64], tint: Tint) -> Self {
        let places = self.places();
        numbers
            .iter()
            .for_each(|&number| self.tints[places[number as usize]] = Some(tint));
        self
    }

    pub fn lit(self, line: Line) -> Self {
        let numbers: Vec<_> = self.square.along(line).collect();
        self.tinted(&numbers, Tint::Lit)
    }

    /// For each number, the cell that holds it.
    fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.tints.len() + 1];
        for (at, &number) in self.square.cells().iter().enumerate() {
            places[number as usize] = at;
        }
        places
    }

    /// How many columns right and rows down the far corner is, if a rectangle has this cell top left.
    fn rectangle(&self, row: usize, column: usize) -> Option<(usize, usize)> {
        let order = self.square.order();
        let is_corner = |row: usize, column: usize| self.tints[row * order + column].is_some();
        let across =
            (1..order - column).find(|by| is_corner(row, column) && is_corner(row, column + by))?;
        Some((
            across,
            (1..order - row).find(|by| is_corner(row + by, column))?,
        ))
    }
}

/// A line's sum, and its sum of squares.
pub fn sums(square: &Square, line: Line) -> [i64; 2] {
    square.along(line).fold([0, 0], |[sum, squares], number| {
        [sum + number, squares + number * number]
    })
}

/// What they are in a bimagic square.
pub fn goal(order: usize) -> [i64; 2] {
    let (order, cells) = (order as i64, (order * order) as i64);
    [
        order * (cells + 1) / 2,
        order * (cells + 1) * (2 * cells + 1) / 6,
    ]
}

/// How the reader is looking at the square.
#[derive(Default, Serialize, Deserialize)]
pub struct Board {
    pub is_squared: bool,
    /// Row, then column.
    pub cell: Option<(usize, usize)>,
    line: Option<Line>,
}

#[derive(Clone, Copy)]
pub enum Look {
    Squared(bool),
    Cell(Option<(usize, usize)>),
    Line(Option<Line>),
}

impl Board {
    pub fn update(&mut self, look: Look) {
        match look {
            Look::Squared(is_squared) => self.is_squared = is_squared,
            Look::Cell(cell) => (self.cell, self.line) = (cell, None),
            Look::Line(line) => self.line = line,
        }
    }

    /// The line that is pointed at, or else those through the picked cell.
    fn lines(&self, order: usize) -> Vec<Line> {
        let is_picked = |line: &Line| match self.line {
            Some(pointed) => *line == pointed,
            None => self
                .cell
                .is_some_and(|cell| line.cells(order).any(|on| on == cell)),
        };
        Line::main(order).filter(is_picked).collect()
    }

    /// What a cell shows: its number, or the square of it.
    pub fn shown(&self, frame: &Frame, number: i64) -> i64 {
        if self.is_squared && frame.has_sums {
            number * number
        } else {
            number
        }
    }

    /// Numbers slide from where they were `before`. They do so again whenever `moment` changes.
    pub fn view(&self, frame: &Frame, before: Option<&Frame>, moment: usize) -> Html<Look> {
        let (order, picked) = (frame.square.order(), self.cell);
        let figure = match order {
            ..=LARGEST_TABLE => self.table(
                frame,
                before.filter(|it| it.has_sums && frame.has_sums),
                moment,
            ),
            _ => heat::view(frame, self),
        };
        let step = move |key: &str| {
            let (down, across) = match key {
                "ArrowUp" => (-1, 0),
                "ArrowDown" => (1, 0),
                "ArrowLeft" => (0, -1),
                "ArrowRight" => (0, 1),
                "Escape" => return picked.map(|_| Look::Cell(None)),
                _ => return None,
            };
            let moved = |at: usize, by| at.saturating_add_signed(by).min(order - 1);
            Some(Look::Cell(Some(picked.map_or((0, 0), |(row, column)| {
                (moved(row, down), moved(column, across))
            }))))
        };
        el("div.board")
            .class("crowded", order > 9)
            .class("bare", !frame.has_sums)
            .style("--order", order)
            .attr("tabindex", 0)
            .attr("role", "group")
            .label("The square. Arrow keys pick a cell.")
            .on_key(step)
            .child(figure)
    }

    fn table(&self, frame: &Frame, before: Option<&Frame>, moment: usize) -> Html<Look> {
        let (square, order) = (&frame.square, frame.square.order());
        let (lines, places) = (self.lines(order), before.map(Frame::places));
        // The reader's own marks give way to the story's.
        let is_plain = frame.has_sums && frame.tints.iter().all(Option::is_none);
        let cell = |row, column| {
            let (number, tint, here) = (
                square.get(row, column),
                frame.tints[row * order + column],
                (row, column),
            );
            let is_on_line = is_plain
                && lines
                    .iter()
                    .any(|line| line.cells(order).any(|on| on == here));
            let mut tile = el("span.tile")
                .class("first", tint == Some(Tint::First))
                .class("second", tint == Some(Tint::Second))
                .class("lit", tint == Some(Tint::Lit) || is_on_line)
                .class("block", frame.has_blocks && (row / 2 + column / 2) % 2 == 0)
                .text(self.shown(frame, number));
            if let Shade::Between(_, greatest) = frame.shade {
                tile = shaded(tile, number, greatest);
            }
            if let Some(old) = places.as_ref().map(|places| places[number as usize]) {
                let [across, down] = [(old % order, column), (old / order, row)]
                    .map(|(old, new)| old as isize - new as isize);
                tile = sliding(tile, across, down, moment);
            }
            let rectangle = frame
                .has_rectangles
                .then(|| frame.rectangle(row, column))
                .flatten();
            let rectangle = rectangle.map(|(across, down)| {
                el("i.rectangle")
                    .style("--across", across)
                    .style("--down", down)
            });
            let is_picked = self.cell == Some(here);
            let look = Look::Cell((!is_picked).then_some(here));
            square::cell()
                .class("picked", is_picked)
                .on_click(look)
                .child(tile)
                .child(rectangle)
        };
        let margin = |line| {
            let (sums, goal) = (sums(square, line), goal(order));
            let both = (0..2).map(|at| {
                el("span")
                    .class("right", sums[at] == goal[at])
                    .text(sums[at])
            });
            el("td.sum")
                .class("lit", is_plain && lines.contains(&line))
                .class("across", !matches!(line, Line::Column(_)))
                .at(Kind::Click, Look::Line(Some(line)))
                .on_hover(move |is_over| Look::Line(is_over.then_some(line)))
                .children(both)
        };
        let label = if frame.has_sums {
            "The square, with each line’s sum and sum of squares"
        } else {
            "The square"
        };
        square::table(label, order, &cell, frame.has_sums.then_some(&margin))
            .class("joined", frame.has_rectangles)
    }

    /// The picked lines, added up.
    pub fn reading<A>(&self, square: &Square) -> Html<A> {
        let order = square.order();
        let added = |line: Line| {
            let sum = |(total, power): (i64, &str)| {
                let mut terms: Vec<_> = square
                    .along(line)
                    .map(|number| format!("{number}{power}"))
                    .collect();
                if order > LARGEST_TABLE {
                    terms.splice(3..order - 1, ["…".to_owned()]);
                }
                el("dd")
                    .text(format_args!("{} = ", terms.join(" + ")))
                    .child(el("b").child(words::grouped(total)))
            };
            el("div")
                .child(el("dt").text(line))
                .children(sums(square, line).into_iter().zip(["", "²"]).map(sum))
        };
        let lines = self.lines(order);
        let hint = lines
            .is_empty()
            .then(|| note("Touch any cell to add up its lines."));
        el("div.reading")
            .attr("aria-live", "polite")
            .child(hint)
            .child(el("dl").children(lines.into_iter().map(added)))
    }
}

/// Darker as `number` nears `greatest`.
pub fn shaded<A>(tile: Html<A>, number: i64, greatest: i64) -> Html<A> {
    tile.class("shaded", true)
        .style("--level", format_args!("{}%", 100 * number / greatest))
}

/// It comes from this many cells away, if it has moved.
pub fn sliding<A>(tile: Html<A>, across: isize, down: isize, moment: usize) -> Html<A> {
    if (across, down) == (0, 0) {
        return tile;
    }
    tile.class("slides", true)
        .style("--across", across)
        .style("--down", down)
        .key(moment)
}
