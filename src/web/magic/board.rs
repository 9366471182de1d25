//! One construction on the page: its grid and sums, with the step drawn over them.

use super::lesson::Mode;
use super::practice::{Help, Round};
use super::sketch::{self, CELL, Point, Sketch};
use crate::magic::construct::{Cell, Construction, Method, Step};
use crate::web::dom::{El, by_id};
use crate::web::square_table::SquareTable;
use web_sys::Event;

/// From this order the sums have four digits, and the column sums stand on end.
const LARGE: usize = 13;

pub struct Board {
    pub construction: Construction,
    root: El,
    window: El,
    table: SquareTable,
    /// The text of each cell, apart from the cell so that it can travel.
    numbers: Vec<El>,
    shown: Option<usize>,
}

impl Board {
    /// Adds an empty board to `host`.
    pub fn new(host: &El, construction: Construction, mode: Mode) -> Self {
        let (order, method) = (construction.order(), construction.method());
        let root = host.add("div", &format!("magic-board {method}"));
        root.set_inner_html(&by_id("magic-board").inner_html());
        root.class("large", order >= LARGE)
            .css("--order", &order.to_string());
        let label = format!("The {method} square of order {order}");
        let table = SquareTable::new(&root.find(".grid"), &label, order, true);
        let window = root.find(".window");
        window.attr("aria-label", &label);
        if mode == Mode::Practice {
            table.table().attr("role", "grid");
            window.attr("tabindex", "-1");
        }
        let mut board = Self {
            construction,
            root,
            window,
            table,
            numbers: Vec::new(),
            shown: None,
        };
        board.numbers = board.cells().map(|(_, td)| td.add("span", "")).collect();
        board.move_sums_aside();
        board.draw_guides();
        board
    }

    /// Shows the grid after `position` steps. One past the last number is the mirror.
    pub fn show(&mut self, position: usize) {
        let before = self.shown.replace(position);
        if before == Some(position) {
            return;
        }
        let construction = self.construction;
        let grid = construction.after(position);
        for (((_, td), text), &number) in self.cells().zip(&self.numbers).zip(grid.cells()) {
            text.text(&blank_if_zero(number));
            td.class("filled", number > 0)
                .class("newest", number > 0 && number == position as i64);
        }
        for (line, margin) in self.table.sums() {
            let sum: i64 = grid.along(line).sum();
            margin
                .text(&sum.to_string())
                .class("right", sum as u64 == construction.constant());
        }
        let [near, far] = sketch::trail(construction, position);
        self.path(".trail.near", &near);
        self.path(".trail.far", &far);
        self.root.class("mirror", position > construction.last());

        let step = construction.step(position);
        self.draw_step(step);
        if let Some(step) = step.or(construction.step(position + 1)) {
            self.keep_in_view(step.cell);
        }
        // Reading the layout between the two changes is what starts the animations afresh.
        self.root.class("moving", false).offset_width();
        self.root
            .class("moving", before.map(|step| step + 1) == Some(position));
    }

    /// Marks the cursor, and a mistake or a hinted cell.
    pub fn show_round(&self, round: Round, placed: usize) {
        let construction = self.construction;
        let next = construction.step(placed + 1).map(|step| step.cell);
        for (index, (cell, td)) in self.cells().enumerate() {
            let number = Some(construction.number_at(cell)).filter(|&number| number <= placed);
            let content = number.map_or("empty".to_owned(), |number| number.to_string());
            let guide = match construction.method() {
                Method::Complement if cell.is_shaded() => &format!(", shaded cell {}", index + 1),
                Method::Complement => &format!(", cell {}", index + 1),
                Method::Lux => &format!(", {} block", construction.letter_of(cell).name()),
                _ => "",
            };
            td.attr("aria-label", &format!("{cell}{guide}: {content}"))
                .attr("tabindex", if index == round.cursor { "0" } else { "-1" })
                .class("wrong", round.help == Help::Mistake(cell))
                .class("hinted", round.help == Help::Cell && next == Some(cell));
        }
        if let (Help::Cell, Some(cell)) = (round.help, next) {
            self.keep_in_view(cell);
        }
    }

    pub fn focus(&self, cell: Cell) {
        let _ = self.td(cell).focus();
    }

    /// The cell that an event happened in, if it was on this board.
    pub fn cell_hit(&self, event: &Event) -> Option<Cell> {
        El::hit(event, ".magic-board").filter(|board| *board == self.root)?;
        let (row, column) = self.table.cell_hit(event)?;
        Some(Cell { row, column })
    }

    fn td(&self, cell: Cell) -> &El {
        self.table.cell(cell.row, cell.column)
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &El)> {
        let order = self.construction.order();
        (0..order * order).map(move |index| {
            let cell = Cell::at(index, order);
            (cell, self.td(cell))
        })
    }

    fn path(&self, selector: &str, path: &str) {
        self.root.find(selector).attr("d", path);
    }

    /// Moves leave by the top and the right, so the sums go on the left and below.
    fn move_sums_aside(&self) {
        let rows = self.table.table().find_all("tr");
        for (index, row) in rows.iter().enumerate().skip(1) {
            let source = if index + 1 < rows.len() {
                row
            } else {
                &rows[0]
            };
            let _ = row.prepend_with_node_1(&source.find(".sum"));
        }
        rows[0].remove();
    }

    /// What a person would pencil in before starting: shading, blocks and letters.
    fn draw_guides(&self) {
        let (order, method) = (self.construction.order(), self.construction.method());
        let side = order as i32 * CELL;
        let svg = self.root.find("svg");
        svg.attr("viewBox", &format!("0 0 {side} {side}"));
        self.path(".axis", &format!("M-20 {0}L{0} -20", side + 20));
        let letters = svg.find(".letters");
        for (cell, td) in self.cells() {
            let share = 100 * self.construction.number_at(cell) / self.construction.last();
            td.css("--share", &share.to_string());
            match method {
                Method::Complement => {
                    td.class("shaded", cell.is_shaded())
                        .attr("data-count", &(cell.index(order) + 1).to_string());
                }
                Method::Lux if cell.row % 2 + cell.column % 2 == 0 => {
                    let letter = self.construction.letter_of(cell).name();
                    let badge = letters.add_svg("g");
                    place(
                        badge.attr("class", letter),
                        Point::middle(cell.block(), 2 * CELL),
                    );
                    badge.add_svg("circle").attr("r", "19");
                    badge.add_svg("text").text(letter);
                }
                Method::Lux => {}
                Method::Siamese | Method::MiddleRight => {
                    // Its mirror image is this many cells down, and as many to the right.
                    let across = (order - 1) as i32 - (cell.row + cell.column) as i32;
                    let across = if method == Method::Siamese {
                        across
                    } else {
                        -across
                    };
                    td.class("near-side", across > 0)
                        .class("far-side", across < 0)
                        .css("--across", &across.to_string());
                }
            }
        }
        let block = match method {
            Method::Complement => 4,
            Method::Lux => 2,
            Method::Siamese | Method::MiddleRight => order,
        };
        self.path(".blocks", &sketch::block_lines(order, block));
    }

    fn draw_step(&self, step: Option<Step>) {
        let sketch = step.map(|step| Sketch::of(self.construction, step));
        let sketch = sketch.unwrap_or_default();
        self.path(".ghost", &sketch.ghost);
        self.path(".obstacle", &sketch.obstacle);
        self.path(".bounce", &sketch.bounce);
        self.path(".move.first", &sketch.first);
        self.path(".move.second", &sketch.second);
        let ghost = self.root.find(".ghost-number");
        ghost.clear();
        let rule = step.map_or("", |step| step.rule.name());
        self.root.attr("data-rule", rule).find(".rule").text(rule);
        let Some(step) = step else { return };
        if let Some(middle) = sketch.ghost_number {
            place(ghost.text(&step.number.to_string()), middle);
        }
        let number = &self.numbers[step.cell.index(self.construction.order())];
        for (index, stop) in sketch.route.into_iter().enumerate() {
            let Point(across, down) = stop - Point::middle(step.cell, CELL);
            // The text is as large as its cell, so a per cent is a hundredth of a cell.
            number.css(&format!("--stop-{index}"), &format!("{across}% {down}%"));
        }
    }

    pub fn is_clipped(&self) -> bool {
        let window = &self.window;
        window.scroll_height() > window.client_height() + 4
            || window.scroll_width() > window.client_width() + 4
    }

    /// Scrolls a board that is larger than its window, and never the page.
    fn keep_in_view(&self, cell: Cell) {
        let window = self.window.get_bounding_client_rect();
        let cell = self.td(cell).get_bounding_client_rect();
        let shift = |cell_start: f64, start: f64, length: f64| {
            let off_centre = cell_start + cell.width() / 2.0 - start - length / 2.0;
            let is_near_edge = off_centre.abs() > length / 2.0 - 2.5 * cell.width();
            if is_near_edge { off_centre } else { 0.0 }
        };
        self.window.scroll_by_with_x_and_y(
            shift(cell.left(), window.left(), window.width()),
            shift(cell.top(), window.top(), window.height()),
        );
    }
}

fn place(element: &El, at: Point) {
    element.attr("transform", &format!("translate({at})"));
}

fn blank_if_zero(number: i64) -> String {
    match number {
        0 => String::new(),
        _ => number.to_string(),
    }
}
