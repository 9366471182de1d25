//! The eight magic squares with their prices, and one of them shown large.

use crate::link::Link;
use crate::magic::Square;
use crate::magic::construct::{Cell, Construction};
use crate::magic::repair::{Candidate, Repair};
use crate::web::dom::{El, by_id};
use crate::web::square_table::SquareTable;
use crate::words::grouped;

struct Card {
    root: El,
    button: El,
    table: SquareTable,
}

pub struct Cards {
    cards: Vec<Card>,
    large: SquareTable,
}

impl Cards {
    pub fn new() -> Self {
        let cards = by_id("repair-cards")
            .find_all("li")
            .into_iter()
            .map(|root| {
                let name = root.text_content().unwrap_or_default();
                let table = SquareTable::new(&root.add("div", ""), &name, 3, false);
                let button = root.add("button", "");
                Card {
                    root,
                    button,
                    table,
                }
            });
        Self {
            cards: cards.collect(),
            large: SquareTable::new(&by_id("repair-result"), "The repaired grid", 3, true),
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &El> {
        self.cards.iter().map(|card| &card.button)
    }

    pub fn show(&self, grid: &Square, repair: &Repair, chosen: Option<usize>) {
        let (least, candidates) = (repair.cost(), repair.candidates());
        let cheapest = candidates.iter().position(|one| one.cost() == least);
        let shown = chosen.or(cheapest).unwrap_or(0);
        for (index, (card, candidate)) in self.cards.iter().zip(candidates).enumerate() {
            let is_cheapest = candidate.cost() == least;
            card.root.class("cheapest", is_cheapest);
            card.button
                .text(&format!("Cost {}", grouped(candidate.cost())))
                .state("aria-pressed", index == shown);
            if is_cheapest {
                card.button.add("b", "").text(" cheapest");
            }
            show_changes(&card.table, grid, candidate);
        }
        show_changes(&self.large, grid, &candidates[shown]);
        by_id("repair-check").attr(
            "href",
            &Link::to_check(&candidates[shown].square).to_string(),
        );
        by_id("repair-caption").text(&caption(repair, &candidates[shown]));
    }
}

/// Shows a magic square, with the old entry and the price in each cell that changes.
fn show_changes(table: &SquareTable, grid: &Square, candidate: &Candidate) {
    let constant = Construction::LO_SHU.constant();
    table.fill(&candidate.square, 1, Some(constant.into()));
    for (index, &cost) in candidate.costs.iter().enumerate() {
        let Cell { row, column } = Cell::at(index, 3);
        let cell = table.cell(row, column).class("changed", cost > 0);
        if cost > 0 {
            let old = grid.get(row, column).to_string();
            for (tag, label, figure) in [
                ("del", " was ", old),
                ("small", " costs ", cost.to_string()),
            ] {
                cell.add("span", "visually-hidden").text(label);
                cell.add(tag, "").attr("title", &figure).text(&figure);
            }
        }
    }
}

fn caption(repair: &Repair, shown: &Candidate) -> String {
    let changes = shown.costs.iter().filter(|&&cost| cost > 0);
    let mut working = changes.map(grouped).collect::<Vec<_>>().join(" + ");
    if working.contains('+') {
        working += &format!(" = {}", grouped(shown.cost()));
    }
    match (shown.cost() - repair.cost(), repair.cheapest().count()) {
        _ if shown.cost() == 0 => "This grid is already magic, so it costs nothing.".to_owned(),
        (0, 1) => format!("The cheapest repair costs {working}."),
        (0, ties) => format!("{ties} squares tie for cheapest. This one costs {working}."),
        (more, _) => format!(
            "This repair costs {working}, which is {} more than the cheapest.",
            grouped(more)
        ),
    }
}
