//! The panel as a whole: the stage, the main controls and the folds.

use super::board::{Frame, LARGEST_TABLE, Look};
use super::link::{ORDER, SEED};
use super::service::{How, Source};
use super::story::{Step, Story};
use super::{Action, Bimagic, STAGES, captions, census, figures, workshop};
use crate::bimagic::{Construction, ORDERS};
use crate::web::prelude::*;

const LEDE: &str = "In a magic square every row, column and diagonal has the same sum. It is <b>bimagic</b> if that \
    stays true when every number is squared.";

const HOW: &str = "<p>The square holds each number from 1 up once, and its <b>order</b> is its number of rows. Each \
    margin gives a line’s sum, and then the sum of its squares. Nothing is stored: the seed decides the square, and \
    your browser makes it.</p>\
    <p>Order 8, the smallest there is, follows Victor Coccoz’s method, as set out at \
    <a href=\"https://www.entertainmentmathematics.nl/\">entertainmentmathematics.nl</a> (Magic Squares, Exhibit 15.2). \
    That page does not define its five groups, so the rule used here was worked out to fit it. The standard position \
    is Walter Trump’s.</p>\
    <p>Eleven powers of primes have a formula in digits, after <a href=\"https://arxiv.org/abs/math/0504083\">Derksen, \
    Eggermont and van den Essen</a>, and order 72 is a product.</p>\
    <p>Every other order is a search, on Coccoz’s plan. To find a line it lists the totals of many first halves and \
    many second halves, and looks for two that make up both sums. The story leaves out its dead ends. Order 10 is \
    the hardest: none was known until Fredrik Jansson found one in 2004.</p>";

pub fn panel(panel: &Bimagic) -> Html<Action> {
    let story = panel.story();
    let (story, position) = (story.as_ref(), panel.player.position());
    let worked = story.and_then(Story::worked);
    let bits = worked.zip(panel.bits);
    let step = story.map(|story| story.step(position));
    let frame = story
        .zip(step)
        .and_then(|(story, step)| story.frame(step))
        .filter(|_| bits.is_none());

    let figure = match (story, bits) {
        (None, _) => waiting(panel),
        (_, Some((worked, group))) => {
            figures::bits(worked, group).map(|group| Action::Bits(Some(group)))
        }
        (Some(story), _) => figure(panel, story, frame.as_ref()),
    };
    let status = panel.job.status("Making the square", |progress| {
        let (found, lines) = progress.lines();
        (found as f64 / lines as f64, progress.to_string())
    });
    let slide = panel.player.step_seconds() / story.map_or(1.0, |story| story.haste(position));
    let picture = el("div.picture")
        .style(
            "--slide",
            format_args!("{}ms", (slide * 750.0).min(900.0) as u32),
        )
        .child(figure)
        .child(status.map(|status| status.map(Action::Job)));
    let caption = match bits {
        Some((worked, group)) => Some(captions::of_bits(worked, group)),
        None => story.map(|story| story.caption(story.step(position))),
    };
    let transport = panel
        .player
        .transport()
        .view(caption, "step", "stage")
        .map(Action::Transport);

    let controls = el("div.row")
        .child(panel.order.view(&ORDER).map(Action::Order))
        .child(button("Make another", Action::Another).class("primary", true))
        .child(button("Show how", Action::Tell));
    let way_out = worked
        .and_then(workshop::way_out)
        .map(|it| it.map(Action::Workshop));
    let choosing = panel.choice().map(|choice| {
        let workshop = || panel.workshop.view(choice, worked).map(Action::Workshop);
        panel
            .folds
            .view("Choose the generators", Action::Fold, workshop)
    });
    let layout = Layout {
        name: "bimagic",
        title: "Bimagic squares",
        lede: el("p").markup(LEDE),
        stage: vec![stages(story, position), picture, transport],
        main: vec![controls, way_out.into_html()],
        more: vec![
            el("div.beside").child(story.map(|story| beside(panel, story, frame.as_ref()))),
            panel
                .folds
                .view("Seed and method", Action::Fold, || settings(panel)),
            choosing.into_html(),
            panel.folds.view("Save", Action::Fold, || save(panel)),
            panel
                .folds
                .view("How it works", Action::Fold, || el("div").markup(HOW)),
            el("div.row.onward").child(check(panel)).child(button(
                "Count the squares ↓",
                Action::Census(census::Action::Run),
            )),
        ],
    };
    layout
        .view()
        .class("large", panel.order.get() > 9)
        .child(panel.census.view().map(Action::Census))
}

fn stages(story: Option<&Story>, position: usize) -> Html<Action> {
    let buttons = story.into_iter().flat_map(|story| {
        (0..=story.last())
            .filter(|&at| story.starts_a_stage(at))
            .map(move |at| {
                let current = if story.stage(at) == story.stage(position) {
                    "step"
                } else {
                    "false"
                };
                button(story.stage(at), Action::Transport(Command::Seek(at)))
                    .attr("aria-current", current)
            })
    });
    let group = el("div.stages")
        .attr("id", STAGES)
        .attr("tabindex", -1)
        .attr("role", "group");
    group.label("How it was made").children(buttons)
}

/// An empty square, which fills as the search finds its columns and then its rows.
fn waiting(panel: &Bimagic) -> Html<Action> {
    let found = match &panel.job {
        Job::Running(_, Some(progress)) | Job::Stopped(_, Some(progress)) => progress.lines().0,
        _ => 0,
    };
    el("div.blank")
        .style("--order", panel.order.get())
        .style("--found", found)
}

fn figure(panel: &Bimagic, story: &Story, frame: Option<&Frame>) -> Html<Action> {
    let position = panel.player.position();
    match (frame, story.step(position), story.worked()) {
        (Some(frame), ..) => {
            let came_from = panel.came_from.filter(|_| story.order <= LARGEST_TABLE);
            let before = came_from.and_then(|at| story.frame(story.step(at)));
            panel
                .board
                .view(frame, before.as_ref(), position)
                .map(Action::Look)
        }
        (_, Step::Plan, _) => figures::plan(),
        (_, step, Some(worked)) => figures::loom(worked, step),
        _ => working(panel, story).into_html(),
    }
}

/// The formula, if there is one, working out the picked cell.
fn working(panel: &Bimagic, story: &Story) -> Option<Html<Action>> {
    let (square, cell) = (
        story.reply.square.as_ref()?,
        panel.board.cell.unwrap_or((4, 6)),
    );
    match (&story.reply.how, story.step(panel.player.position())) {
        (How::Digits(matrix), Step::Layer(at)) => {
            Some(figures::matrix(matrix, square, cell, Some(at)))
        }
        (How::Digits(matrix), _) => Some(figures::matrix(matrix, square, cell, None)),
        (How::Product(factors), _) => Some(figures::factors(factors, square, cell)),
        _ => None,
    }
}

/// What goes with the picture: the picked cell's lines and formula, the list of diagonals, or the way to the aside.
fn beside(panel: &Bimagic, story: &Story, frame: Option<&Frame>) -> Html<Action> {
    let step = story.step(panel.player.position());
    let summed = frame.filter(|frame| frame.has_sums);
    let powers = [("The numbers", false), ("Each one squared", true)];
    let powers = powers.map(|(name, on)| {
        (
            name,
            panel.board.is_squared == on,
            Action::Look(Look::Squared(on)),
        )
    });
    let formula = frame.and_then(|_| working(panel, story));
    let hint =
        (formula.is_some() && summed.is_none()).then(|| note("Touch any cell to work it out."));
    let aside = match (panel.bits, step) {
        (Some(_), _) => Some(button("Back to the story", Action::Bits(None))),
        (_, Step::Series | Step::Column(_) | Step::Row(_)) => Some(button(
            "An aside: the groups, in bits",
            Action::Bits(Some(0)),
        )),
        _ => None,
    };
    let diagonals = story
        .woven()
        .filter(|_| story.stage(panel.player.position()) == "Diagonals")
        .map(|woven| {
            let shown = story.listed_diagonals(step);
            el("ol.diagonals").label("Possible diagonals").children(
                woven.diagonals.iter().enumerate().map(|(at, series)| {
                    el("li")
                        .class(
                            "first",
                            step == Step::Diagonal(at) || shown.first() == Some(&at),
                        )
                        .class("second", shown.last() == Some(&at))
                        .child(series.numbers.map(|number| number.to_string()).join(" "))
                }),
            )
        });
    el("div")
        .child(summed.map(|_| choice("Show", powers)))
        .child(
            story
                .worked()
                .and(aside)
                .map(|button| el("div.row").child(button)),
        )
        .child(diagonals)
        .child(summed.map(|frame| panel.board.reading(&frame.square)))
        .child(hint)
        .child(formula)
}

fn settings(panel: &Bimagic) -> Html<Action> {
    let (order, is_searched) = (
        panel.order.get(),
        matches!(panel.request().construction, Construction::Search(_)),
    );
    let fixed = match Construction::search(order) {
        Err(_) => Some("The search starts at order 10."),
        Ok(_) => (!ORDERS.contains(&order))
            .then_some("This order has no formula, so it is always searched."),
    };
    let by_hand = panel.source != Source::Seed;
    let orders = ORDERS.map(|order| order.to_string())[1..].join(", ");
    el("div")
        .child(panel.seed.view(&SEED).map(Action::Seed))
        .child(by_hand.then(|| {
            note("This square’s generators were chosen by hand, so the seed plays no part in it.")
        }))
        .child(
            switch(
                "Search, even where there is a formula",
                is_searched,
                Action::Search(!is_searched),
            )
            .disabled(fixed),
        )
        .child(note(format!("Orders {orders} have a formula.")))
}

const NO_SQUARE: &str = "There is no square yet.";

fn save(panel: &Bimagic) -> Html<Action> {
    square::Take::buttons()
        .map(Action::Take)
        .disabled(panel.square().is_none().then_some(NO_SQUARE))
}

/// A large square's link is too long to write at every step.
fn check(panel: &Bimagic) -> Html<Action> {
    match panel.square() {
        Some(square) if square.order() <= LARGEST_TABLE => {
            link("Open in Check", &Link::to_check(square)).class("button", true)
        }
        square => {
            button("Open in Check", Action::Check).disabled(square.is_none().then_some(NO_SQUARE))
        }
    }
}
