//! The verdict in words.

use super::{CheckPanel, part};
use crate::magic::verdict::{Property, Verdict};
use crate::web::dom::El;
use crate::web::dom::by_id;
use crate::web::panel::{Handle, Panel};
use crate::words::grouped;

const MOST_FAULTS: usize = 66;

pub fn listen(handle: &Handle<CheckPanel>) {
    for (button, property) in part("properties")
        .find_all("button")
        .iter()
        .zip(Property::ALL)
    {
        handle.on(button, "click", move |panel, _| {
            // Pressing it again goes back to following the first failure.
            panel.asked = Some(property).filter(|_| panel.asked != Some(property));
            panel.judge();
        });
    }
    for kind in ["pointerover", "focusin"] {
        handle.on(&part("faults"), kind, |panel, event| {
            let fault = |at| Some(panel.verdict.as_ref()?.evidence.faults().nth(at)?.line);
            panel.point_at(El::number_hit(event, "data-fault").and_then(fault));
        });
    }
    for kind in ["pointerleave", "focusout"] {
        handle.on(&part("faults"), kind, |panel, _| panel.point_at(None));
    }
}

pub fn render(panel: &CheckPanel) {
    let verdict = panel.verdict.as_deref();
    let bad_cell = panel.bad_cells.last().map(|bad| bad.1.as_str());
    by_id(CheckPanel::ROUTE)
        .class("empty", verdict.is_none())
        .class("waiting", bad_cell.is_some() || panel.is_working)
        .class(
            "magic",
            verdict.is_some_and(|verdict| verdict.properties.magic),
        );
    part("headline").text(match verdict {
        _ if panel.is_working => "Working…",
        _ if bad_cell.is_some() => "Not yet a square.",
        Some(verdict) => &verdict.headline,
        None if panel.refusal.is_some() => "That could not be read.",
        None => "Paste a square, or drop a file.",
    });
    let evidence = verdict.map(|verdict| verdict.evidence.sentence.as_str());
    part("caption")
        .text(bad_cell.or(evidence).unwrap_or(""))
        .class("bad", bad_cell.is_some());
    part("remarks").text(&verdict.map_or(String::new(), |verdict| verdict.remarks.join(" ")));

    let count = panel.squares.len();
    part("pager").show(count > 1);
    part("place").text(&format!(
        "{} of {}",
        grouped(panel.current + 1),
        grouped(count)
    ));
    part("previous").state("aria-disabled", panel.current == 0);
    part("next").state("aria-disabled", panel.current + 1 >= count);
    part("undo").show(panel.unedited.is_some() || bad_cell.is_some());
    if let Some(verdict) = verdict {
        render_properties(verdict);
        render_faults(verdict);
    }
}

fn render_properties(verdict: &Verdict) {
    for (button, property) in part("properties")
        .find_all("button")
        .iter()
        .zip(Property::ALL)
    {
        let holds = property.holds(&verdict.properties);
        button
            .class("holds", holds)
            .state("aria-pressed", property == verdict.evidence.property);
        button
            .find("span")
            .text(if holds { ": yes" } else { ": no" });
    }
}

fn render_faults(verdict: &Verdict) {
    let (list, evidence) = (part("faults"), &verdict.evidence);
    let count = evidence.faults().count();
    let raised = ["", ", squared", ", cubed"][evidence.power as usize - 1];
    part("fault-fold").show(count > 0);
    part("fault-title").text(&format!("Lines that are off{raised} ({})", grouped(count)));
    list.clear();
    for (index, fault) in evidence.faults().take(MOST_FAULTS).enumerate() {
        let button = list.add("li", "").add("button", "");
        button
            .attr("data-fault", &index.to_string())
            .text(&fault.to_string());
    }
    if count > MOST_FAULTS {
        list.add("li", "note")
            .text(&format!("and {} more", grouped(count - MOST_FAULTS)));
    }
}
