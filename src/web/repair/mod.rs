//! The Repair panel: a 3×3 grid to type in, priced against all eight magic squares.

mod cards;

use super::dom::{El, by_id};
use super::panel::{Handle, Panel};
use super::shell;
use super::square_table::SquareTable;
use crate::link::Link;
use crate::magic::construct::{Cell, Construction};
use crate::magic::{Square, read, repair::Repair};
use crate::words;
use cards::Cards;
use std::num::IntErrorKind;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

const EXAMPLE: [i64; 9] = [5, 3, 4, 1, 5, 8, 6, 4, 2];

pub struct RepairPanel {
    /// The last grid that was whole numbers throughout.
    grid: Square,
    /// What is wrong with the fields, to follow "the". While there is something, no prices are shown.
    fault: Option<String>,
    /// Which of the eight is shown large, if not the first of the cheapest.
    chosen: Option<usize>,
    table: SquareTable,
    fields: Vec<El>,
    cards: Cards,
}

impl Panel for RepairPanel {
    const ROUTE: &'static str = "repair";

    fn mount(handle: &Handle<Self>) -> Self {
        let table = SquareTable::new(&by_id("repair-grid"), "Your grid", 3, true);
        let fields = (0..9).map(|index| {
            let cell = Cell::at(index, 3);
            let field = table.cell(cell.row, cell.column).add("input", "");
            field
                .attr("aria-label", &cell.to_string())
                .attr("aria-describedby", "repair-problem")
                .attr("inputmode", "numeric")
                .attr("autocomplete", "off");
            field
        });
        let fields = fields.collect();
        handle.on(table.table(), "input", |panel, _| panel.read_fields());
        handle.on(table.table(), "paste", Self::paste);
        handle.on(table.table(), "focusin", |_, event| {
            if let Some(field) = El::hit(event, "input").filter(El::has_focus) {
                field.unchecked_ref::<web_sys::HtmlInputElement>().select();
            }
        });
        handle.on_click("repair-random", |panel| {
            let mut seed = shell::fresh_seed();
            panel.replace(Square::from_fn(3, |_, _| {
                seed /= 9;
                (seed % 9 + 1) as i64
            }));
        });
        handle.on_click("repair-fives", |panel| {
            panel.replace(Square::from_fn(3, |_, _| 5));
        });
        handle.on_click("repair-example", |panel| panel.replace(example()));
        let cards = Cards::new();
        for (index, button) in cards.buttons().enumerate() {
            handle.on(button, "click", move |panel, _| panel.chosen = Some(index));
        }
        Self {
            grid: example(),
            fault: None,
            chosen: None,
            table,
            fields,
            cards,
        }
    }

    fn open(&mut self, link: &mut Link) {
        self.take(example());
        link.read("square", |text| {
            let entries: Vec<_> = text.split([',', ';']).collect();
            if entries.len() != self.fields.len() {
                let text = words::quoted(text);
                return Err(format!(
                    "must be nine whole numbers with commas between, not {text}"
                ));
            }
            for (field, entry) in self.fields.iter().zip(entries) {
                field.set_value(entry);
            }
            self.read_fields();
            let clause = |fault| format!("cannot be priced: the {fault}");
            self.fault.as_ref().map(clause).map_or(Ok(()), Err)
        });
        let shown = link.read("show", |text| words::whole_number(text, 1..=8));
        self.chosen = shown.map(|number| number as usize - 1);
    }

    fn link(&self) -> Link {
        let cells: Vec<_> = self.grid.cells().iter().map(i64::to_string).collect();
        Link::to(Self::ROUTE)
            .with("square", cells.join(","))
            .with_some("show", self.chosen.map(|index| index + 1))
    }

    fn render(&mut self) {
        let sentence = self.fault.as_ref().map(|fault| format!("The {fault}."));
        by_id("repair-problem").message(sentence.as_deref());
        by_id("repair").class("faulty", self.fault.is_some());
        let mut widest = 0;
        for (line, margin) in self.table.sums() {
            let sum = self.grid.power_sum(line, 1).as_i128();
            let is_right = sum == i128::from(Construction::LO_SHU.constant());
            widest = widest.max(sum.to_string().len());
            margin.text(&sum.to_string()).class("right", is_right);
        }
        let typed = self.fields.iter().map(|field| field.value().len());
        self.table.fit(typed.fold(1, usize::max).min(20), widest);
        if let Ok(repair) = Repair::of(&self.grid) {
            self.cards.show(&self.grid, &repair, self.chosen);
        }
    }
}

impl RepairPanel {
    /// Puts a grid in the fields.
    fn take(&mut self, grid: Square) {
        for (field, entry) in self.fields.iter().zip(grid.cells()) {
            field.set_value(&entry.to_string());
        }
        self.read_fields();
    }

    /// Takes a grid, and leaves the old one for Back to return to.
    fn replace(&mut self, grid: Square) {
        shell::remember(&self.link());
        self.take(grid);
    }

    fn read_fields(&mut self) {
        (self.fault, self.chosen) = (None, None);
        let mut entries = Vec::new();
        for (index, field) in self.fields.iter().enumerate() {
            let entry = read_entry(&field.value());
            field.state("aria-invalid", entry.is_err());
            match entry {
                Ok(entry) => entries.push(entry),
                Err(clause) => {
                    let fault = format!("cell in {} {clause}", Cell::at(index, 3));
                    self.fault.get_or_insert(fault);
                }
            }
        }
        if self.fault.is_none() {
            self.grid = Square::from_fn(3, |row, column| entries[row * 3 + column]);
        }
    }

    /// A whole grid pasted in any cell fills all nine. A single word is left to the field.
    fn paste(&mut self, event: &Event) {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = data.and_then(|data| data.get_data("text").ok());
        let text = text.unwrap_or_default();
        let digit_runs = text.split(|c: char| !c.is_ascii_digit());
        if digit_runs.filter(|run| !run.is_empty()).count() < 3 {
            return;
        }
        event.prevent_default();
        match read_grid(&text) {
            Ok(grid) => self.replace(grid),
            Err(cause) => shell::notify(&format!("What was pasted cannot be used: {cause}.")),
        }
    }
}

fn example() -> Square {
    Square::from_fn(3, |row, column| EXAMPLE[row * 3 + column])
}

/// Reads one 3×3 grid, in any form that the reader takes.
fn read_grid(text: &str) -> Result<Square, String> {
    let reading = read::read(text.as_bytes()).map_err(|cause| cause.to_string())?;
    let [grid] = <[Square; 1]>::try_from(reading.squares)
        .map_err(|all| format!("it holds {} grids, and repair takes one", all.len()))?;
    Repair::of(&grid).map_err(|cause| cause.to_string())?;
    if !reading.notes.is_empty() {
        shell::toast(&reading.notes.join(" "));
    }
    Ok(grid)
}

/// Reads one cell. The error is a clause that follows the cell's name.
fn read_entry(text: &str) -> Result<i64, String> {
    let text = text.trim();
    let number = text.replace('−', "-").parse::<i64>();
    number.map_err(|cause| match cause.kind() {
        IntErrorKind::Empty => "is empty".to_owned(),
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            format!("is too large for 64 bits: {}", words::quoted(text))
        }
        _ => format!("must be a whole number, not {}", words::quoted(text)),
    })
}
