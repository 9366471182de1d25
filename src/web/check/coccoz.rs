//! What Coccoz's method says about a square of order 8.

use super::{CheckPanel, part};
use crate::bimagic::analysis::Analysis;
use crate::link::Link;
use crate::magic::Square;
use crate::web::dom::El;
use crate::web::panel::Handle;
use crate::web::square_table::SquareTable;
use crate::words::counted;

pub fn listen(handle: &Handle<CheckPanel>) {
    for kind in ["pointerover", "focusin"] {
        handle.on(&part("diagonals"), kind, |panel, event| {
            let cells =
                El::number_hit(event, "data-diagonal").and_then(|index| cells_on(panel, index));
            panel.singled_out = cells.unwrap_or_default();
        });
    }
    for kind in ["pointerleave", "focusout"] {
        handle.on(&part("diagonals"), kind, |panel, _| panel.point_at(None));
    }
}

fn cells_on(panel: &CheckPanel, index: usize) -> Option<Vec<usize>> {
    let Analysis::SemiBimagic { diagonals, .. } = panel.analysis.as_ref()? else {
        return None;
    };
    let (series, cells) = (
        diagonals.get(index)?.map(i64::from),
        panel.square()?.cells(),
    );
    Some(
        (0..cells.len())
            .filter(|&at| series.contains(&cells[at]))
            .collect(),
    )
}

pub fn render(panel: &CheckPanel) {
    let analysis = panel.analysis.as_ref();
    part("bimagic").show(matches!(analysis, Some(Analysis::Bimagic { .. })));
    part("semi").show(matches!(analysis, Some(Analysis::SemiBimagic { .. })));
    match analysis {
        Some(Analysis::Bimagic { standard, reach }) => {
            part("reach").text(&reach.to_string());
            SquareTable::new(
                &part("standard"),
                "The square in standard position",
                8,
                false,
            )
            .fill(standard, 1, None);
            part("open-standard").attr("href", &Link::to_check(standard).to_string());
        }
        Some(Analysis::SemiBimagic { diagonals, squares }) => render_leads(diagonals, squares),
        None => {}
    }
}

fn render_leads(diagonals: &[[u8; 8]], squares: &[Square]) {
    let series = counted(diagonals.len() as u64, "series meets", "series meet");
    part("diagonal-count").text(&format!(
        "{series} every row and column once, and so could be a diagonal."
    ));
    let list = part("diagonals");
    list.clear().show(!diagonals.is_empty());
    for (index, diagonal) in diagonals.iter().enumerate() {
        let numbers = diagonal.map(|number| number.to_string()).join(" ");
        list.add("li", "")
            .add("button", "")
            .attr("data-diagonal", &index.to_string())
            .text(&numbers);
    }
    part("lead-count").text(&match squares.len() {
        0 => "No two fit together, so no order of its rows and columns is bimagic.".into(),
        count => format!(
            "Reordering its rows and columns gives {}:",
            counted(count as u64, "bimagic square", "bimagic squares")
        ),
    });
    let leads = part("leads");
    leads.clear();
    for (index, square) in squares.iter().enumerate() {
        let number = (index + 1).to_string();
        let link = leads.add("a", "button");
        link.attr("href", &Link::to_check(square).to_string())
            .attr("aria-label", &format!("Check bimagic square {number}"))
            .text(&number);
    }
}
