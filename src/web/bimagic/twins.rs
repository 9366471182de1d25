//! A square beside the square of its squares, with one line lit in both and added up.

use super::{BimagicPanel, part};
use crate::magic::{Line, Square};
use crate::web::panel::Handle;
use crate::web::square_table::SquareTable;
use crate::words::grouped;
use web_sys::Event;

pub struct Twins {
    /// Empty until a square is rendered.
    tables: Vec<SquareTable>,
    line: Line,
}

impl Twins {
    pub fn mount(handle: &Handle<BimagicPanel>) -> Self {
        for kind in ["pointerover", "focusin"] {
            handle.on(&part("twins"), kind, |panel, event| {
                panel.twins.point(event)
            });
        }
        Self {
            tables: Vec::new(),
            line: Line::Row(0),
        }
    }

    pub fn forget(&mut self) {
        self.tables.clear();
        self.line = Line::Row(0);
    }

    /// A sum picks its line. A cell keeps the lit line if it is on it, so that a pointer can run
    /// along a column or diagonal, and otherwise picks its row.
    fn point(&mut self, event: &Event) {
        let Some(table) = self.tables.first() else {
            return;
        };
        if let Some(line) = table.line_hit(event) {
            self.line = line;
        } else if let Some(cell) = table.cell_hit(event)
            && !self.line.cells(table.order()).any(|on| on == cell)
        {
            self.line = Line::Row(cell.0);
        }
    }

    pub fn render(&mut self, square: &Square) {
        for (power, name, label) in [
            (1, "numbers", "The bimagic square, with its sums"),
            (2, "squares", "Each number squared, with the sums"),
        ] {
            if self.tables.len() < power as usize {
                let table = SquareTable::new(&part(name), label, square.order(), true);
                table.fill(square, power, Some(square.power_sum(Line::Row(0), power)));
                // One table's sums are stops enough, since a line lights in both.
                for (_, sum) in table.sums() {
                    sum.attr("tabindex", if power == 1 { "0" } else { "-1" });
                }
                self.tables.push(table);
            }
            self.tables[power as usize - 1].mark("lit", &[self.line]);
            let raised = if power == 1 { "" } else { "²" };
            let terms: Vec<_> = square
                .along(self.line)
                .map(|x| format!("{x}{raised}"))
                .collect();
            let total = grouped(square.power_sum(self.line, power));
            part(&format!("{name}-sum")).text(&format!("{} = {total}", terms.join(" + ")));
        }
        part("line").text(&self.line.to_string());
    }
}
