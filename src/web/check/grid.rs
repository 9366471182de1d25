//! The square as a table whose cells can be edited, with the evidence lit on it.

use super::{CheckPanel, part};
use crate::magic::Square;
use crate::magic::verdict::Verdict;
use crate::web::dom::El;
use crate::web::panel::Handle;
use crate::web::square_table::SquareTable;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

/// Beyond this the numbers are too many to read, and `map` takes over.
pub const LARGEST_ORDER: usize = 32;

/// From here on a cell is too narrow for its column's sum, which is then set on its side.
const CROWDED_ORDER: usize = 11;

pub struct Grid {
    table: SquareTable,
    fields: Vec<El>,
}

pub fn listen(handle: &Handle<CheckPanel>) {
    let host = part("grid");
    handle.on(&host, "input", |panel, event| {
        if let (Some(at), Some(field)) =
            (El::number_hit(event, "data-cell"), El::hit(event, "input"))
        {
            panel.edit(at, &field.value());
        }
    });
    // The grid is one stop for Tab, at the cell that was last used. This is no update of the panel,
    // which would be put off until the next keys had been typed.
    let enter = |event: &Event| {
        if let Some(field) = El::hit(event, "input") {
            part("grid").find("[tabindex='0']").attr("tabindex", "-1");
            field
                .attr("tabindex", "0")
                .unchecked_ref::<HtmlInputElement>()
                .select();
        }
    };
    EventListener::new(&host, "focusin", enter).forget();
    handle.on(&host, "keydown", |panel, event| {
        if let Some(grid) = &panel.grid {
            grid.steer(event);
        }
    });
    handle.on(&host, "pointerover", |panel, event| {
        panel.point_at(
            panel
                .grid
                .as_ref()
                .and_then(|grid| grid.table.line_hit(event)),
        );
    });
    handle.on(&host, "pointerleave", |panel, _| panel.point_at(None));
}

pub fn render(panel: &mut CheckPanel) {
    let square = panel
        .squares
        .get(panel.current)
        .filter(|square| square.order() <= LARGEST_ORDER);
    part("sheet").show(square.is_some());
    let (Some(square), Some(verdict)) = (square, &panel.verdict) else {
        part("grid").clear();
        return;
    };
    let grid = panel.grid.get_or_insert_with(|| Grid::new(square));
    grid.light(square, verdict);
    for (at, field) in grid.fields.iter().enumerate() {
        let is_edited = panel
            .unedited
            .as_ref()
            .is_some_and(|read| read.cells()[at] != square.cells()[at]);
        field.class("edited", is_edited).state(
            "aria-invalid",
            panel.bad_cells.iter().any(|bad| bad.0 == at),
        );
    }
}

/// How many of the faults each cell lies in. Where a wrong row meets a wrong column, it is 2.
pub fn faults_by_cell(order: usize, verdict: &Verdict) -> Vec<u8> {
    let mut counts = vec![0; order * order];
    let on_lines = verdict
        .evidence
        .faults()
        .flat_map(|fault| fault.line.cells(order));
    on_lines.for_each(|(row, column)| counts[row * order + column] += 1);
    verdict
        .evidence
        .cells
        .iter()
        .for_each(|&at| counts[at] += 1);
    counts
}

impl Grid {
    fn new(square: &Square) -> Self {
        let order = square.order();
        let table = SquareTable::new(
            &part("grid"),
            "The square, with the sums of its lines",
            order,
            true,
        );
        let field = |(at, entry): (usize, &i64)| {
            let (row, column) = (at / order, at % order);
            let field = table.cell(row, column).add("input", "");
            field
                .attr(
                    "aria-label",
                    &format!("Row {}, column {}", row + 1, column + 1),
                )
                .attr("tabindex", if at == 0 { "0" } else { "-1" })
                .attr("autocomplete", "off")
                .set_value(&entry.to_string());
            field
        };
        let fields = square.cells().iter().enumerate().map(field).collect();
        part("sheet")
            .css("--order", &order.to_string())
            .class("crowded", order >= CROWDED_ORDER);
        Self { table, fields }
    }

    fn cell(&self, at: usize) -> &El {
        self.table
            .cell(at / self.table.order(), at % self.table.order())
    }

    fn light(&self, square: &Square, verdict: &Verdict) {
        let (evidence, mut sum_width) = (&verdict.evidence, 1);
        let faults = faults_by_cell(square.order(), verdict);
        for (at, (&entry, faults)) in square.cells().iter().zip(faults).enumerate() {
            let cell = self.cell(at);
            cell.attr("data-faults", ["0", "1", "2"][usize::from(faults.min(2))]);
            cell.class("repeated", verdict.entries.is_repeated(entry));
        }
        for (line, margin) in self.table.sums() {
            let judged = evidence.lines.iter().find(|sum| sum.line == line);
            let off_by = judged.and_then(|sum| sum.off_by.as_deref());
            let plain = square.power_sum(line, 1);
            let is_right = match judged {
                Some(_) if evidence.power == 1 => off_by.is_none(),
                _ => verdict.properties.sum.is_some_and(|sum| plain == sum),
            };
            margin
                .clear()
                .class("right", is_right)
                .class("off", off_by.is_some());
            let raised = judged
                .filter(|_| evidence.power > 1)
                .map(|sum| sum.sum.as_str());
            let plain = plain.to_string();
            for (class, text) in [
                ("plain", Some(plain.as_str())),
                ("raised", raised),
                ("off-by", off_by),
            ] {
                if let Some(text) = text {
                    margin.add("div", class).text(&text.replace('-', "−"));
                    sum_width = sum_width.max(text.len());
                }
            }
        }
        let cell_width = square
            .cells()
            .iter()
            .map(|entry| entry.to_string().len())
            .max()
            .unwrap_or(1);
        self.table.fit(cell_width, sum_width);
        let sheet = part("sheet");
        sheet
            .css("--digits", &cell_width.to_string())
            .css("--sum-digits", &sum_width.to_string())
            .attr("data-power", &evidence.power.to_string());
    }

    pub fn single_out(&self, cells: &[usize]) {
        let table = self.table.table();
        for cell in table.find_all(".singled") {
            cell.class("singled", false);
        }
        for &at in cells {
            self.cell(at).class("singled", true);
        }
    }

    /// Arrow keys move between cells, as in a spreadsheet, once the caret has no further to go.
    fn steer(&self, event: &Event) -> Option<()> {
        let (row, column) = self.table.cell_hit(event)?;
        let order = self.table.order();
        let field = self.fields[row * order + column].unchecked_ref::<HtmlInputElement>();
        let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
        let (row, column) = match event.dyn_ref::<KeyboardEvent>()?.key().as_str() {
            "ArrowUp" => (row.checked_sub(1)?, column),
            "ArrowDown" | "Enter" => (row + 1, column),
            "ArrowLeft" if start == 0 => (row, column.checked_sub(1)?),
            "ArrowRight" if end as usize >= field.value().encode_utf16().count() => {
                (row, column + 1)
            }
            _ => return None,
        };
        let next = self
            .fields
            .get(row * order + column)
            .filter(|_| column < order)?;
        event.prevent_default();
        next.focus().ok()
    }
}
