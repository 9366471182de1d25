//! A square as a `<table>`, with the sums of its lines in the margins.

use super::dom::El;
use crate::magic::{Line, Square};
use web_sys::Event;

/// Row sums stand on the right and column sums below. Each diagonal's sum is in the right-hand
/// corner that it points to. The table fills its host's width, and its type scales to fit.
pub struct SquareTable {
    table: El,
    order: usize,
    cells: Vec<El>,
    /// In the order of [`Line::main`].
    sums: Vec<El>,
}

impl SquareTable {
    /// Replaces what is in `host` with an empty table, named `label` for screen readers.
    pub fn new(host: &El, label: &str, order: usize, with_sums: bool) -> Self {
        let table = host
            .clear()
            .class("square-host", true)
            .add("table", "square");
        table
            .attr("aria-label", label)
            .css("--columns", &(order + usize::from(with_sums)).to_string());
        let body = table.add("tbody", "");
        let (mut cells, mut sums) = (Vec::new(), Vec::new());
        let rising = with_sums.then(|| {
            let top = body.add("tr", "margin");
            top.add("td", "").attr("colspan", &order.to_string());
            top.add("td", "sum")
        });
        for row in 0..order {
            let tr = body.add("tr", "");
            for column in 0..order {
                let cell = tr.add("td", "cell");
                cell.attr("data-cell", &(row * order + column).to_string());
                cells.push(cell);
            }
            sums.extend(with_sums.then(|| tr.add("td", "sum")));
        }
        if let Some(rising) = rising {
            let bottom = body.add("tr", "margin");
            sums.extend((0..=order).map(|_| bottom.add("td", "sum")));
            sums.push(rising);
        }
        for (index, (sum, line)) in sums.iter().zip(Line::main(order)).enumerate() {
            sum.attr("data-line", &index.to_string())
                .attr("title", &format!("Sum of {line}"));
        }
        Self {
            table,
            order,
            cells,
            sums,
        }
    }

    pub fn table(&self) -> &El {
        &self.table
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn cell(&self, row: usize, column: usize) -> &El {
        &self.cells[row * self.order + column]
    }

    /// Each main line with its cell in the margin.
    pub fn sums(&self) -> impl Iterator<Item = (Line, &El)> {
        Line::main(self.order).zip(&self.sums)
    }

    /// Sizes the type for cells of this many characters, and sums of that many.
    pub fn fit(&self, cell_width: usize, sum_width: usize) {
        self.table
            .css("--digits", &cell_width.to_string())
            .css("--sum-digits", &sum_width.to_string());
    }

    /// Shows `square` with its entries raised to `power`, and ticks the sums that equal `wanted`.
    pub fn fill(&self, square: &Square, power: u32, wanted: Option<ethnum::I256>) {
        let write = |element: &El, number: ethnum::I256| {
            let text = number.to_string();
            element.text(&text);
            text.len()
        };
        let entries = self.cells.iter().zip(square.cells());
        let cell_width = entries
            .map(|(cell, &entry)| write(cell, ethnum::I256::from(entry).pow(power)))
            .max();
        let sums = self.sums().map(|(line, margin)| {
            let sum = square.power_sum(line, power);
            write(margin.class("right", Some(sum) == wanted), sum)
        });
        self.fit(cell_width.unwrap_or(1), sums.max().unwrap_or(1));
    }

    /// Gives `class` to the cells and sums of `lines`, and takes it from the rest.
    pub fn mark(&self, class: &str, lines: &[Line]) {
        for marked in self.table.find_all(&format!(".{class}")) {
            marked.class(class, false);
        }
        for (row, column) in lines.iter().flat_map(|line| line.cells(self.order)) {
            self.cell(row, column).class(class, true);
        }
        for (_, sum) in self.sums().filter(|(line, _)| lines.contains(line)) {
            sum.class(class, true);
        }
    }

    /// The (row, column) that an event happened in.
    pub fn cell_hit(&self, event: &Event) -> Option<(usize, usize)> {
        let at = El::number_hit(event, "data-cell").filter(|&at| at < self.cells.len())?;
        Some((at / self.order, at % self.order))
    }

    /// The line whose sum an event happened in.
    pub fn line_hit(&self, event: &Event) -> Option<Line> {
        Line::main(self.order).nth(El::number_hit(event, "data-line")?)
    }
}
