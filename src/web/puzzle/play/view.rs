//! The puzzle, what is said about it, and the numbers to fill it with.

use super::{Action, CELLS, HINT_BUTTON, Hint, PICTURE, Play, SAYS};
use crate::magic::puzzle::Puzzle;
use crate::magic::solve::words::signed;
use crate::magic::{Partial, construct::Cell};
use crate::web::magic_story::chapter_link;
use crate::web::prelude::*;
use crate::web::puzzle::grid::{self, Mark, Marks, blank};
use crate::web::puzzle::settings::{self, Change};
use crate::web::puzzle::{missing, walk::sentences};

const LEDE: &str = "Fill the blanks so that every line adds up to <b>{sum}</b>. <span class=\"optional\">The margins \
    show each line’s total so far.</span>";

pub fn panel(play: &Play) -> Html<Action> {
    let puzzle = play.puzzle();
    let settings = &play.settings;
    let is_solved = puzzle.as_ref().is_some_and(|it| play.is_solved(it));
    let mut stage = match (&puzzle, &play.walk, play.explanation()) {
        (_, Some(walk), Some(steps)) => {
            let parts = walk.view(steps, &settings.task());
            parts.map(|part| part.map(Action::Transport)).into()
        }
        (Some(puzzle), None, _) => attempt(play, puzzle),
        _ => {
            let grid = puzzle
                .as_ref()
                .map_or_else(|| blank(settings.order), Puzzle::grid);
            let table = grid::table("The puzzle", &grid, &Marks::default());
            vec![picture(play, table), el("p.caption").child(settings.task())]
        }
    };
    let picture = stage.remove(0).attr("id", PICTURE);
    stage.insert(0, picture);
    let new = button("New puzzle", Action::Settings(Change::Fresh));
    let actions = match (&play.walk, is_solved) {
        (Some(_), _) => vec![
            button("Back to my puzzle", Action::ShowMe).class("primary", true),
            new,
        ],
        (None, true) => vec![
            new.class("primary", true),
            button("Show me", Action::ShowMe),
        ],
        (None, false) => {
            let is_wrong = puzzle
                .as_ref()
                .is_some_and(|it| play.marked(it).1.is_some());
            let hint = match play.hint {
                Some(Hint::Mistake) => "Take it out",
                None => "Hint",
                Some(_) if is_wrong => "Hint",
                Some(Hint::Line) => "Tell me more",
                Some(Hint::Number) => "Fill it in",
            };
            let nothing = play
                .earlier
                .is_empty()
                .then_some("There is nothing to undo.");
            vec![
                button(hint, Action::Hint)
                    .attr("id", HINT_BUTTON)
                    .class("primary", true),
                button("Undo", Action::Undo).disabled(nothing),
                button("Show me", Action::ShowMe),
            ]
        }
    };
    let is_playing = play.walk.is_none() && !is_solved;
    let others = el("div.row")
        .child(button("New puzzle", Action::Settings(Change::Fresh)))
        .child(button("Clear my entries", Action::Clear));
    let fold = |title, content: &dyn Fn() -> _| play.folds.view(title, Action::Fold, content);
    let layout = Layout {
        name: "puzzle",
        title: "Magic square puzzles",
        lede: el("p").markup_with(
            LEDE,
            &[("sum", signed(settings.numbers().sum(settings.order)))],
        ),
        stage,
        main: vec![el("div.row.actions").children(actions)],
        more: vec![
            note(chapter_link(
                "New to magic squares? Read their story.",
                "by-hand",
            )),
            settings.view().map(Action::Settings),
            is_playing.then_some(others).into_html(),
            fold(settings::FOLD, &|| settings.fold().map(Action::Settings)),
            fold("Save", &|| save(play, is_solved)),
        ],
    };
    layout
        .view()
        .class("solved", is_solved && play.walk.is_none())
}

fn picture(play: &Play, table: Html<Action>) -> Html<Action> {
    let making = play
        .making
        .status("Making a puzzle", |_| (1.0, String::new()));
    let help = play.help.status("Reasoning", |()| (0.0, String::new()));
    el("div.picture")
        .child(table)
        .child(making.map(|status| status.map(Action::Making)))
        .child(help.map(|status| status.map(Action::Help)))
}

fn attempt(play: &Play, puzzle: &Puzzle) -> Vec<Html<Action>> {
    let given = puzzle.grid();
    let filled = play.grid.partial();
    let order = given.order();
    let numbers = play.settings.numbers();
    let sum = numbers.sum(order);
    let is_solved = play.is_solved(puzzle);
    let missing = missing(puzzle);
    let mut marks = Marks {
        given: Some(&given),
        sum: Some(sum.into()),
        ..Marks::default()
    };
    let mut cells: Vec<_> = play
        .grid
        .selected
        .map(|at| (at, Mark::Selected))
        .into_iter()
        .collect();
    let caption = match (play.hint, play.marked(puzzle).1, play.hinted()) {
        (Some(Hint::Mistake), Some(at), _) => {
            cells.push((at, Mark::Wrong));
            let number = filled.cells()[at].map_or("entry".into(), signed);
            format!("The {number} in {} is not right.", Cell::at(at, order))
        }
        (Some(hint), _, Some(step)) => {
            marks.lit = &step.lines;
            if hint == Hint::Line {
                step.hint.clone()
            } else {
                cells.extend(step.cell.map(|at| (at, Mark::Target)));
                step.reason.clone()
            }
        }
        _ if is_solved => format!(
            "Solved! Every row, every column and both diagonals add up to {}.",
            signed(sum)
        ),
        _ if filled.full().is_some() => {
            format!(
                "Every cell is filled, but the red sums are not {}.",
                signed(sum)
            )
        }
        _ => play.settings.task(),
    };
    // A problem takes the caption's place, and must not hide which entry a hint would take out.
    let is_quiet = play.hint == Some(Hint::Mistake);
    let slip = slip(play, &given, &missing).filter(|_| !is_quiet);
    let fault = play.grid.fault().filter(|_| !is_quiet);
    cells.extend(slip.as_ref().map(|(at, _)| (*at, Mark::Wrong)));
    marks.cells = &cells;
    let table = play
        .grid
        .view(CELLS, "The puzzle", &marks)
        .map(Action::Grid);
    let keys = |key: &str| match key {
        "h" => Some(Action::Hint),
        "Ctrl+z" => Some(Action::Undo),
        _ => None,
    };
    let hints = (is_solved && play.hints_taken > 0).then(|| {
        let count = words::counted(play.hints_taken, "hint", "hints");
        el("span")
            .unlinked()
            .text(format_args!(" You took {count}."))
    });
    let tiles = missing.iter().map(|&number| {
        let is_used = filled.cells().contains(&Some(number));
        let used = is_used.then(|| el("span.visually-hidden").child(", used"));
        let tile = button(
            el("span").untranslated().child(signed(number)),
            Action::Put(Some(number)),
        );
        tile.class("used", is_used).child(used)
    });
    let tray = el("div.tray")
        .attr("role", "group")
        .label("The missing numbers");
    let erase = icon_button(icons::CLOSE, "Empty the cell", Action::Put(None));
    let caption = el("span").child(sentences(&caption)).child(hints);
    vec![
        picture(play, table).on_key(keys),
        tray.children(tiles).child(erase),
        el("div.says")
            .attr("id", SAYS)
            .child(problem(fault.or(slip.map(|(_, sentence)| sentence))))
            .child(el("p.caption").attr("aria-live", "polite").child(caption)),
    ]
}

/// The first finished entry that breaks the rule on which numbers to use, and a sentence on it.
fn slip(play: &Play, given: &Partial, missing: &[i64]) -> Option<(usize, String)> {
    let filled = play.grid.partial();
    let name = |at| Cell::at(at, given.order());
    let mut entries = given.blanks().filter(|&at| play.grid.typing != Some(at));
    entries.find_map(|at| {
        let number = filled.cells()[at]?;
        let is_twin = |&other: &usize| {
            other != at && play.grid.typing != Some(other) && filled.cells()[other] == Some(number)
        };
        let clause = match (0..filled.cells().len()).find(is_twin) {
            Some(twin) => format!("is also in {}", name(twin)),
            None if missing.contains(&number) => return None,
            None => "is not one of the missing numbers".to_owned(),
        };
        Some((
            at,
            format!("The {} in {} {clause}.", signed(number), name(at)),
        ))
    })
}

fn save(play: &Play, is_solved: bool) -> Html<Action> {
    let to_solver = Action::ToSolver(grid::written(&play.grid.partial()), play.settings.numbers());
    let puzzle = el("div.row")
        .child(button("Copy the puzzle", Action::CopyPuzzle))
        .child(button("Open in the solver", to_solver));
    let secret = (!is_solved && play.walk.is_none())
        .then_some("These give the answer. Solve the puzzle first, or press Show me.");
    let unmade = play
        .making
        .done()
        .is_none()
        .then_some("There is no puzzle yet.");
    el("div")
        .child(puzzle)
        .child(el("h3").child("The answer"))
        .child(square::Take::buttons().map(Action::Take).disabled(secret))
        .disabled(unmade)
}
