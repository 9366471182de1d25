//! The grid beside its repair, and the eight magic squares with their prices.

use super::{ATTEMPT, Action, EXAMPLE, GRID, Repairing};
use crate::magic::construct::Cell;
use crate::magic::repair::{Candidate, Repair};
use crate::magic::solve::words::signed;
use crate::magic::{Partial, Square};
use crate::web::magic_story::chapter_link;
use crate::web::prelude::*;
use crate::web::puzzle::grid::{self, EntryGrid, Mark, Marks};
use words::grouped;

const LEDE: &str = "Make the grid a magic square of 1 to 9. Changing <var>a</var> to <var>b</var> costs the \
    difference between them. What is the cheapest way?";

const WHY: &str = "<p>Every line adds up to 15. The four lines through the centre make 60, and they cover all 45 \
    of the grid with the centre counted three more times. So the centre is 5.</p>\
    <p>A corner lies on three lines, but 1 belongs to only two sums of 15, as do 3, 7 and 9. So the corners are \
    even. There are four corners for 2, which puts 8 opposite, and then two for 4. The rest is forced.</p>\
    <p>Those eight are the <a href=\"#/magic?method=siamese&amp;order=3&amp;step=9\">Siamese square</a>, turned \
    and mirrored. Pricing each one finds the cheapest.</p>\
    <p class=\"note\">The problem is known from HackerRank as “Forming a Magic Square”.</p>";

/// How the Siamese square is turned, in the order of [`Repair::candidates`].
const TURNS: [&str; 4] = [
    "",
    " after a quarter turn",
    " after a half turn",
    " after three quarter turns",
];

fn name(index: usize) -> String {
    let mirrored = if index < 4 { "" } else { ", mirrored" };
    format!("Siamese square{}{mirrored}", TURNS[index % 4])
}

fn marks<'a>(cells: &'a [(usize, Mark)]) -> Marks<'a> {
    Marks {
        sum: Some(15),
        cells,
        ..Marks::default()
    }
}

/// Marks the cells in which `new` has another number than `old`.
fn changes(old: &Partial, new: &Partial) -> Vec<(usize, Mark)> {
    let is_changed = |&at: &usize| new.cells()[at].is_some() && new.cells()[at] != old.cells()[at];
    (0..9)
        .filter(is_changed)
        .map(|at| (at, Mark::Changed))
        .collect()
}

pub fn panel(panel: &Repairing) -> Html<Action> {
    let priced = panel.priced();
    let start = panel.grid.partial();
    let answer = priced.as_ref().filter(|_| !panel.is_hidden);
    let shown = answer.map(|(_, repair)| &repair.candidates()[panel.shown(repair)]);
    let attempt = panel.is_hidden.then(|| panel.attempt());
    let (heading, repaired) = match (&attempt, answer.zip(shown)) {
        (Some(attempt), _) => {
            let changes = changes(&start, &attempt.partial());
            let table = attempt.view(ATTEMPT, "Your repair", &marks(&changes));
            ("Your repair", table.map(Action::Attempt))
        }
        (_, Some(((grid, _), shown))) => ("Made magic", large(grid, shown)),
        _ => (
            "Made magic",
            marks(&[]).table("No repair", &grid::blank(3), &|_| el("span")),
        ),
    };
    let side = |heading, table| el("div").child(el("h3").child(heading)).child(table);
    let own = panel
        .grid
        .view(GRID, "The grid", &marks(&[]))
        .map(Action::Grid);
    let pair = el("div.pair")
        .child(side("The grid", own))
        .child(side(heading, repaired));
    let picture = el("div.picture").child(pair);

    let (caption, is_best) = match (&priced, &attempt, shown) {
        (Some((grid, repair)), Some(attempt), _) => progress(grid, repair, attempt),
        (Some((_, repair)), _, Some(shown)) => (caption(repair, shown), false),
        _ => {
            let cell = Cell::at(start.blanks().next().unwrap_or(0), 3);
            (format!("The cell in {cell} needs a number."), false)
        }
    };
    let fault = panel.grid.fault().or_else(|| attempt.as_ref()?.fault());
    let caption = el("p.caption").attr("aria-live", "polite").child(caption);
    let says = el("div.says")
        .child(problem(fault))
        .child(caption.class("good", is_best));
    let cards = el("ul.prices").label("All eight magic squares");
    let cards = answer.map(|(_, repair)| {
        cards.children((0..8).map(|index| card(&start, repair, index, panel.shown(repair))))
    });

    let toggle = if panel.is_hidden {
        "Show the answer"
    } else {
        "Try it myself"
    };
    let sign = if panel.is_attempting {
        Action::Attempt
    } else {
        Action::Grid
    };
    let actions = el("div.row.actions")
        .child(button(toggle, Action::Hide(!panel.is_hidden)).class("primary", true))
        .child(button("Random", Action::Random))
        .child(grid::sign_button().map(sign));
    let check =
        shown.map(|it| link("Open in Check", &Link::to_check(&it.square)).class("button", true));
    let others = el("div.row")
        .child(button("All fives", Action::Load([5; 9])))
        .child(button("Example", Action::Load(EXAMPLE)))
        .child(check);
    let legend = answer.map(|(_, repair)| {
        format!(
            " A tinted cell has its old number struck out, and its cost below. Choose any of the eight to \
             see it large: this is the {}.",
            name(panel.shown(repair))
        )
    });
    let unshown = shown
        .is_none()
        .then_some("There is no answer on show to save.");
    let save = || square::Take::buttons().map(Action::Take).disabled(unshown);
    let layout = Layout {
        name: "repair",
        title: "Repair a grid",
        lede: el("p").markup(LEDE),
        stage: vec![picture, says, cards.into_html()],
        main: vec![actions, panel.pasting.outcome().map(Action::Pasting)],
        more: vec![
            note(chapter_link("Why are there only eight?", "triples")),
            note("Type any nine whole numbers in the grid, or paste a whole grid.").child(legend),
            others,
            (panel.folds).view("Why there are only eight", Action::Fold, || {
                el("div").markup(WHY)
            }),
            panel.folds.view("Save", Action::Fold, save),
        ],
    };
    layout.view()
}

/// A magic square, with the old entry and the price in each cell that changes.
fn large(grid: &Square, shown: &Candidate) -> Html<Action> {
    let square = Partial::from(&shown.square);
    let figure = |element: &'static str, meaning, figure: String| {
        let meaning = el("span.visually-hidden").child(meaning);
        el(element)
            .attr("title", &figure)
            .child(meaning)
            .child(figure)
    };
    marks(&changes(&grid.into(), &square)).table("The repaired grid", &square, &|at| {
        let is_changed = shown.costs[at] > 0;
        el("span")
            .text(shown.square.cells()[at])
            .child(is_changed.then(|| figure("del", " was ", signed(grid.cells()[at]))))
            .child(is_changed.then(|| figure("small", " costs ", grouped(shown.costs[at]))))
    })
}

fn card(start: &Partial, repair: &Repair, index: usize, shown: usize) -> Html<Action> {
    let candidate = &repair.candidates()[index];
    let square = (&candidate.square).into();
    let is_cheapest = candidate.cost() == repair.cost();
    let marks = Marks {
        cells: &changes(start, &square),
        hides_sums: true,
        ..Marks::default()
    };
    let price = button(
        format!("Cost {}", grouped(candidate.cost())),
        Action::Choose(index),
    )
    .attr("aria-pressed", index == shown)
    .attr("title", name(index))
    .child(is_cheapest.then(|| el("span.visually-hidden").child(", the cheapest")));
    el("li")
        .class("cheapest", is_cheapest)
        .child(grid::table(&name(index), &square, &marks))
        .child(price)
}

/// "3 + 1 + 3 = 7".
fn working(costs: &[u64]) -> String {
    let terms: Vec<_> = costs
        .iter()
        .filter(|&&cost| cost > 0)
        .map(grouped)
        .collect();
    let total = grouped(costs.iter().map(|&cost| u128::from(cost)).sum::<u128>());
    match terms.len() {
        0 | 1 => total,
        _ => format!("{} = {total}", terms.join(" + ")),
    }
}

fn caption(repair: &Repair, shown: &Candidate) -> String {
    let working = working(&shown.costs);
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

/// What the reader's repair costs, without giving the best away, and whether it is the best.
fn progress(grid: &Square, repair: &Repair, attempt: &EntryGrid) -> (String, bool) {
    let attempt = attempt.partial();
    let cost = |at: usize| attempt.cells()[at].map_or(0, |new| new.abs_diff(grid.cells()[at]));
    let costs = std::array::from_fn::<_, 9, _>(cost);
    let full = attempt.full();
    let working = working(&costs);
    let reached = repair
        .candidates()
        .iter()
        .find(|it| Some(&it.square) == full.as_ref());
    let is_best = reached.is_some_and(|it| it.cost() == repair.cost());
    let sentence = match reached {
        Some(it) if it.cost() == 0 => caption(repair, it),
        Some(_) if is_best => format!("Repaired! It costs {working}, and no way is cheaper."),
        Some(_) => format!("That is magic, and costs {working}. There is a cheaper way."),
        None if costs == [0; 9] => {
            "Type in the right-hand grid until it has 1 to 9, and 15 on every line.".to_owned()
        }
        None => format!("So far it costs {working}. It needs 1 to 9, and 15 on every line."),
    };
    (sentence, is_best)
}
