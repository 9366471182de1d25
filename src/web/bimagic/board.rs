//! The picture for each step of a story.
//!
//! Numbers sit in real tables. One that has moved is given its old offset, and the style sheet
//! slides it home.

use super::part;
use super::story::{Step, Story};
use crate::bimagic::{GROUP_MASKS, Generator, Grid, Outcome, Series};
use crate::magic::Square;
use crate::web::dom::El;
use crate::web::square_table::SquareTable;
use std::cell::LazyCell;

/// Its tables are built when first shown, since the panel opens without them.
pub struct Board {
    /// Generator A stands above the woven square, and B to its left.
    a: LazyCell<SquareTable>,
    b: LazyCell<SquareTable>,
    woven: LazyCell<SquareTable>,
    large: LazyCell<SquareTable>,
    shown: Option<usize>,
    /// Where the numbers of the large square were last seen.
    before: Option<Grid>,
}

impl Board {
    pub fn mount() -> Self {
        fn table(name: &str, label: &str, sums: bool) -> SquareTable {
            SquareTable::new(&part(name), label, 8, sums)
        }
        Self {
            a: LazyCell::new(|| table("a", "Generator A, a series in each column", false)),
            b: LazyCell::new(|| table("b", "Generator B, a series in each row", false)),
            woven: LazyCell::new(|| table("woven", "Where the series meet", false)),
            large: LazyCell::new(|| {
                table(
                    "large",
                    "The square so far, with sums and sums of squares",
                    true,
                )
            }),
            shown: None,
            before: None,
        }
    }

    pub fn forget(&mut self) {
        (self.shown, self.before) = (None, None);
    }

    pub fn render(&mut self, story: &Story, position: usize, step_seconds: f64) {
        let last_shown = self.shown.replace(position);
        if last_shown == Some(position) {
            return;
        }
        let step = story.step(position);
        for (stage, button) in part("stages").find_all("button").iter().enumerate() {
            button
                .attr(
                    "aria-current",
                    if stage == step.stage() {
                        "step"
                    } else {
                        "false"
                    },
                )
                .flag("disabled", story.start_of(stage).is_none());
        }
        if step == Step::Done {
            self.before = None;
            return;
        }
        let milliseconds = (step_seconds / step.haste() * 850.0).min(900.0) as u32;
        part("story")
            .attr("data-stage", &step.stage().to_string())
            .class("dead-end", position == story.last())
            .css("--slide", &format!("{milliseconds}ms"));
        let weaving = step.stage() == 1 || matches!(step, Step::Meet(_) | Step::NoSquare);
        part("loom").show(weaving);
        part("large").show(!weaving);
        if weaving {
            self.before = None;
            self.weave(story, step);
        } else {
            self.arrange(story, step);
        }
        show_bits(story.series(step), step);
        list_diagonals(story, step);
    }

    fn weave(&self, story: &Story, step: Step) {
        // How many series of A and B are out and how many cells filled, and the lines in play.
        let (columns, rows, cells, row, column) = match (step, &story.outcome) {
            (Step::Column(at), _) => (at + 1, 0, 0, None, Some(at)),
            (Step::Row(at), _) => (8, at + 1, 0, Some(at), None),
            (Step::Meet(at), _) => (8, 8, at + 1, Some(at / 8), Some(at % 8)),
            (_, &Outcome::Clash { row, column, .. }) => (8, 8, 0, Some(row), Some(column)),
            _ => (8, 0, 0, None, None),
        };
        let grid = story.grid(step);
        let met = grid
            .zip(row.zip(column))
            .map(|(grid, (row, column))| grid.0[row][column]);
        let lay = |name, lines: Option<&Generator>, count, active: Option<usize>| {
            let labels = part(name);
            labels.clear();
            for at in 0..8 {
                let series = lines.filter(|_| at < count).map(|lines| lines.0[at]);
                let class = series.map(group_class).unwrap_or_default();
                labels
                    .add("span", &class)
                    .text(&series.map(group_name).unwrap_or_default());
                for place in 0..8 {
                    let cell = match name {
                        "a-groups" => self.a.cell(place, at),
                        _ => self.b.cell(at, place),
                    };
                    cell.clear();
                    if let Some(number) = series.map(|series| series.numbers()[place]) {
                        let tile = add_tile(cell, number, &class);
                        tile.class("active", active == Some(at))
                            .class("met", met == Some(number));
                    }
                }
            }
        };
        lay("a-groups", Some(&story.a), columns, column);
        lay("b-groups", story.b(), rows, row);

        for (at, cell) in (0..64).map(|at| (at, self.woven.cell(at / 8, at % 8))) {
            let (on_row, on_column) = (row == Some(at / 8), column == Some(at % 8));
            cell.clear().class("lit", on_row || on_column);
            cell.class("wrong", step == Step::NoSquare && on_row && on_column);
            let (Some(grid), Some(b), true) = (grid, story.b(), at < cells) else {
                continue;
            };
            let (number, across, down) = (grid.0[at / 8][at % 8], b.0[at / 8], story.a.0[at % 8]);
            let tile = add_tile(cell, number, &group_class(across));
            tile.css("--other", &format!("var(--{})", group_class(down)));
            if at + 1 == cells {
                // One copy comes along the row from B, and another down the column from A.
                let from = |series: Series, line: usize| {
                    let place = series
                        .numbers()
                        .iter()
                        .filter(|&&less| less < number)
                        .count();
                    place as isize - line as isize - 9
                };
                slide(tile.class("met", true), from(across, at % 8), 0);
                let echo = cell.add("span", "tile met echo");
                slide(
                    echo.attr("data-number", &number.to_string()),
                    0,
                    from(down, at / 8),
                );
            }
        }
    }

    fn arrange(&mut self, story: &Story, step: Step) {
        let counting = || Grid::from_fn(|row, column| (row * 8 + column + 1) as u8);
        let series = story.series(step);
        let grid = story
            .grid(step)
            .filter(|_| series.is_none())
            .unwrap_or_else(counting);
        let before = std::mem::replace(&mut self.before, series.is_none().then_some(grid));
        let before = before.filter(|_| series.is_none()).unwrap_or(grid);

        let diagonals = story.conjugated().map_or(&[][..], |(_, all, _)| all);
        let [first, second] = story.diagonals(step).map(|at| diagonals.get(at?).copied());
        let unpaired = story.unpaired().filter(|_| step == Step::Coccoz);
        let marks = [
            (first, "first".into()),
            (second, "second".into()),
            (unpaired, "first".into()),
            (unpaired.map(Series::complement), "second".into()),
            (
                series,
                series.map(group_class).unwrap_or_default() + " active",
            ),
        ];
        let blocks = step == Step::Coccoz && unpaired.is_none();
        for (row, column) in (0..64).map(|at| (at / 8, at % 8)) {
            let number = grid.0[row][column];
            let mark = marks
                .iter()
                .find(|(line, _)| line.is_some_and(|line| line.contains(number)));
            let cell = self.large.cell(row, column).clear();
            let tile = add_tile(cell, number, mark.map_or("", |(_, class)| class));
            tile.class("block", blocks && (row / 2 + column / 2) % 2 == 0);
            if blocks && row % 2 == 0 && column % 2 == 0 {
                let sum = number + grid.0[row + 1][column + 1];
                cell.add("span", "block-sum")
                    .attr("data-sum", &sum.to_string());
            }
            let (old_row, old_column) = before.place_of(number);
            slide(
                &tile,
                old_column as isize - column as isize,
                old_row as isize - row as isize,
            );
        }

        let square = Square::from(grid);
        for (line, margin) in self.large.sums() {
            let [sum, squares] = [1, 2].map(|power| square.power_sum(line, power));
            let right = sum == 260 && squares == 11_180;
            margin
                .text(&format!("{sum}\n{squares}"))
                .class("right", right)
                .class("wrong", !right);
        }
        let pair = first
            .zip(second)
            .filter(|_| matches!(step, Step::Fit(_) | Step::Chosen));
        outline_rectangles(&self.large, &grid, pair);
    }
}

/// Two diagonals that fit take opposite corners of four rectangles.
fn outline_rectangles(table: &SquareTable, grid: &Grid, pair: Option<(Series, Series)>) {
    let Some((first, second)) = pair else { return };
    for (top, cells) in grid.0.iter().enumerate() {
        let column = |line: Series| {
            cells
                .iter()
                .take_while(|&&cell| !line.contains(cell))
                .count()
        };
        let (c, d) = (column(first), column(second));
        if let Some(bottom) = (top + 1..8).find(|&row| first.contains(grid.0[row][d])) {
            let outline = table.cell(top, c.min(d)).add("i", "rectangle");
            outline.css("--across", &c.abs_diff(d).to_string());
            outline.css("--down", &(bottom - top).to_string());
        }
    }
}

fn add_tile(cell: &El, number: u8, class: &str) -> El {
    let tile = cell.add("span", &format!("tile {class}"));
    tile.text(&number.to_string());
    tile
}

fn slide(tile: &El, across: isize, down: isize) {
    if (across, down) != (0, 0) {
        tile.class("slides", true)
            .css("--from", &format!("{across}00% {down}00%"));
    }
}

fn group_class(series: Series) -> String {
    format!("group-{}", series.group().unwrap_or(0))
}

fn group_name(series: Series) -> String {
    series.group().map_or("–".into(), |group| group.to_string())
}

/// Each number less one in binary and, once groups are known, what flipping turns it into.
fn show_bits(series: Option<Series>, step: Step) {
    let table = part("bits");
    table.show(series.is_some());
    let Some(series) = series else { return };
    let group = series
        .group()
        .filter(|_| !matches!(step, Step::Series | Step::Balanced));
    let mask = group.map_or(0, |group| GROUP_MASKS[usize::from(group - 1)]);
    table
        .attr("class", &group_class(series))
        .class("unflipped", mask == 0);
    let body = table.find("tbody");
    body.clear();
    for number in series.numbers() {
        let row = body.add("tr", "");
        row.add("th", "")
            .attr("scope", "row")
            .text(&number.to_string());
        for bit in (0..6).rev() {
            let cell = row
                .add("td", "")
                .class("flips", mask >> bit & 1 == 1)
                .clone();
            let is_one = (number - 1) >> bit & 1 == 1;
            cell.class("one", is_one)
                .text(if is_one { "1" } else { "0" });
        }
        row.add("td", "")
            .text(&(((number - 1) ^ mask) + 1).to_string());
    }
}

fn list_diagonals(story: &Story, step: Step) {
    let (list, pairs) = (part("diagonals"), part("pairs"));
    let found = story
        .conjugated()
        .filter(|_| step.stage() > Step::Coccoz.stage());
    list.clear().show(found.is_some());
    pairs
        .clear()
        .show(found.is_some() && !matches!(step, Step::Diagonal(_)));
    let Some((_, diagonals, fits)) = found else {
        return;
    };
    let [first, second] = story.diagonals(step);
    for (at, diagonal) in diagonals.iter().enumerate() {
        let item = list.add("li", "");
        item.class("first", first == Some(at))
            .class("second", second == Some(at));
        item.text(&diagonal.to_string());
    }
    for fit in fits {
        let [one, other] = fit.diagonals;
        let item = pairs.add("li", "");
        item.class("active", [Some(one), Some(other)] == [first, second]);
        item.text(&format!("{} & {}", one + 1, other + 1));
    }
}
