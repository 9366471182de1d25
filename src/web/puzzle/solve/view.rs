//! The grid with what is found standing behind its blanks, and the ways to look further.

use super::service::Findings;
use super::settings::{DATE, ORDER, SUM};
use super::{Action, CELLS, Solve};
use crate::magic::solve::DEFAULT_LIMIT;
use crate::magic::solve::words::capital;
use crate::magic::{Line, Partial};
use crate::web::prelude::*;
use crate::web::puzzle::grid::{self, Mark, Marks};
use crate::web::puzzle::walk::sentences;

pub const PICTURE: &str = "solve-picture";

pub fn panel(solve: &Solve) -> Html<Action> {
    let walk = solve.walk.as_ref().zip(solve.findings());
    let stage = match walk {
        Some((walk, findings)) => {
            let parts = walk.view(&findings.explanation, "These numbers are given.");
            parts.map(|part| part.map(Action::Transport)).into()
        }
        None => vec![picture(solve), says(solve)],
    };
    let has_answers = solve.findings().is_some_and(|it| it.has_many) && !solve.answers().is_empty();
    let show_me = match walk {
        Some(_) => button("Back to my square", Action::ShowMe).class("primary", true),
        None => (button("Show me the steps", Action::ShowMe).disabled(no_steps(solve)))
            .class("primary", !has_answers && no_steps(solve).is_none()),
    };
    let sign = walk
        .is_none()
        .then(|| grid::sign_button().map(Action::Grid));
    let actions = el("div.row.actions").child(show_me);
    let fold = |title, content: &dyn Fn() -> _| solve.folds.view(title, Action::Fold, content);
    let layout = Layout {
        name: "solve",
        title: "Solve my own",
        lede: el("p").child("Type the numbers that you know, or paste a square into any cell with _ or a letter for each blank. What follows from them appears in blue."),
        stage,
        main: vec![
            (has_answers && walk.is_none()).then(|| pager(solve)).into_html(),
            actions.child(button("Clear", Action::Clear)).child(sign),
            solve.pasting.outcome().map(Action::Pasting),
            any_numbers(solve),
        ],
        more: vec![
            el("div.row")
                .child(solve.order.view(&ORDER).map(Action::Order))
                .child(solve.sum.view(&SUM).map(Action::Sum)),
            fold("Birthday square", &|| birthday(solve)),
            fold("Save", &|| save(solve)),
        ],
    };
    layout.view().style("--order", solve.order.get())
}

/// Why there are no steps to show, if there are none.
pub fn no_steps(solve: &Solve) -> Option<&'static str> {
    match solve.findings() {
        None => Some("The square has not been solved."),
        Some(findings) if !findings.explanation.steps.is_empty() => None,
        Some(findings) if findings.has_many => Some("No cell follows from these numbers alone."),
        Some(_) => Some("It takes no steps to see this."),
    }
}

fn picture(solve: &Solve) -> Html<Action> {
    let answer = solve.answer().map(Partial::from);
    let mut marks = Marks {
        unit: solve.grid.written().map(|it| it.unit()).unwrap_or_default(),
        ..Marks::default()
    };
    let mut cells = Vec::new();
    if let Some(findings) = solve.findings() {
        let mark = if findings.is_impossible {
            Mark::Clash
        } else {
            Mark::Free
        };
        let marked = findings.marked.iter().filter(|_| answer.is_none());
        cells.extend(marked.map(|&at| (at, mark)));
        marks = Marks {
            found: answer.as_ref().or(Some(&findings.settled)),
            sum: (answer.as_ref().map(|it| it.total(Line::Row(0)))).or(findings.sum),
            unit: findings.problem.unit,
            clashing: &findings.clashing,
            cells: &cells,
            ..marks
        };
    }
    let table = solve.grid.view(CELLS, "My square", &marks);
    let picture = el("div.picture").attr("id", PICTURE);
    picture.child(table.map(Action::Grid))
}

fn says(solve: &Solve) -> Html<Action> {
    let (sentence, is_solved) = match solve.solving.done() {
        Some((_, Ok(findings))) => (
            caption(solve, findings),
            !findings.has_many && !findings.is_impossible,
        ),
        Some((_, Err(refusal))) => (refusal.clone(), false),
        None => (String::new(), false),
    };
    let status = solve.solving.status("Searching", |&tries| {
        let share = tries as f64 / DEFAULT_LIMIT as f64;
        let [tries, limit] = [tries, DEFAULT_LIMIT].map(|count| count / 1_000_000);
        (share, format!("{tries} of at most {limit} million tries"))
    });
    let unfit = solve
        .problem()
        .err()
        .map(|clause| format!("{}.", capital(clause)));
    let caption = el("p.caption").attr("aria-live", "polite");
    el("div.says")
        .child(status.map(|status| status.map(Action::Solving)))
        .child(problem(solve.grid.fault().or(unfit)))
        .child(caption.class("good", is_solved).child(sentences(&sentence)))
}

fn caption(solve: &Solve, findings: &Findings) -> String {
    if solve.place == 0 || !findings.has_many || findings.squares.is_empty() {
        return findings.summary.clone();
    }
    let [place, count] = [solve.place, solve.answers().len()].map(words::grouped);
    let rest = match findings.rest.as_str() {
        "" if solve.is_standard => {
            " in standard form: the least corner is at the top left, and the cell to its right is \
             less than the cell below it."
        }
        "" => ".",
        rest => rest,
    };
    format!("Answer {place} of {count}{rest}")
}

fn pager(solve: &Solve) -> Html<Action> {
    let place = solve.place;
    let count = solve.answers().len();
    let back = icon_button(
        icons::BACK,
        "Previous answer",
        Action::Leaf(place.max(1) - 1),
    );
    let scrubber = slider("Answer", 0.0..=count as f64, 1.0, place as f64);
    let next = if place == 0 {
        "First answer"
    } else {
        "Next answer"
    };
    let next = button(next, Action::Leaf(place + 1)).class("primary", true);
    let row = el("div.row.pager")
        .child(back.disabled((place == 0).then_some("No answer is on show.")))
        .child(scrubber.map(|place| Action::Leaf(place as usize)))
        .child(next.disabled((place == count).then_some("This is the last one listed.")));
    let has_forms = solve
        .findings()
        .is_some_and(|it| !it.standard_forms.is_empty());
    let label = "Leave out turns and reflections";
    let is_on = solve.is_standard;
    let standard = has_forms.then(|| switch(label, is_on, Action::Standard(!is_on)));
    el("div").child(row).child(standard)
}

fn any_numbers(solve: &Solve) -> Html<Action> {
    let numbers = solve.numbers.listed(solve.order.get());
    let reason = solve.problem().ok().and_then(|mut problem| {
        let is_other_sum = problem
            .sum
            .is_some_and(|it| it != solve.numbers.sum(solve.order.get()));
        problem.any = false;
        match problem.is_normal() {
            false => Some(format!("A given number is not among {numbers}.")),
            true => is_other_sum.then(|| format!("{numbers} cannot make this sum.")),
        }
    });
    let reason = reason.as_deref();
    let label = format!("Any numbers, not just {numbers}");
    switch(
        label,
        solve.any || reason.is_some(),
        Action::Any(!solve.any),
    )
    .disabled(reason)
}

fn birthday(solve: &Solve) -> Html<Action> {
    let row = el("div.row")
        .child(solve.date.view(&DATE).map(Action::Date))
        .child(button("Make its square", Action::Birthday));
    el("div").child(row).child(note(
        "The date goes along the top. The other cells get different positive numbers, wherever that is possible.",
    ))
}

fn save(solve: &Solve) -> Html<Action> {
    let count = solve.answers().len();
    let all = format!("Save {} answers", words::grouped(count));
    let row = el("div.row")
        .child(button("Copy my square", Action::CopyGrid))
        .child((count > 1).then(|| button(all, Action::SaveAll)));
    let answer = solve.answer();
    let none = answer.is_none().then_some("No answer is on show.");
    let check = answer.map(|it| {
        el("p").child(link(
            "Open it in Check",
            &Link::to("check").with("square", solve.entries(it).join(",")),
        ))
    });
    el("div")
        .child(row)
        .child(el("h3").child("The answer"))
        .child(square::Take::buttons().map(Action::Take).disabled(none))
        .child(check)
}
