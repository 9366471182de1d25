//! The panel as a whole: the stage, the main controls and the folds.

use super::board::{LARGEST_TABLE, Look};
use super::frame::{Frame, RowAndColumn, Shade, Tint};
use super::link::{ORDER, SEED};
use super::service::Source;
use super::story::{How, MethodStep, Stage, Story};
use super::worked::Family;
use super::{Action, Bimagic, STAGES, census, figures, workshop};
use crate::bimagic::{Construction, ORDERS};
use crate::web::magic_story::chapter_link;
use crate::web::prelude::*;
use crate::web::square_saving::Save;

/// Up to this order, a wide screen has room for the square beside its squares.
const LARGEST_TWINS: usize = 9;

/// The cell that a formula works out until one is picked.
const FIRST_CELL: RowAndColumn = (4, 6);

const POWERS: [(&str, bool); 2] = [("The numbers", false), ("Each one squared", true)];

const LEDE: &str =
    "A <b>bimagic</b> square has one sum along every line, even after its numbers are squared. ";

const HOW: &str = "<p>The square holds each number from 1 up once, and its <b>order</b> is its number of rows. Each \
    margin gives a line’s sum, and then the sum of its squares. Nothing is stored: the seed decides the square, and \
    your browser makes it.</p>\
    <p>Order 8, the smallest there is, follows Victor Coccoz’s method, as set out at \
    <a href=\"https://www.entertainmentmathematics.nl/\">entertainmentmathematics.nl</a> (Magic Squares, Exhibit 15.2). \
    That page does not define its five groups, so the rule used here was worked out to fit it. The standard position \
    is Walter Trump’s.</p>\
    <p>Eleven powers of primes have a formula in digits, after <a href=\"https://arxiv.org/abs/math/0504083\">Derksen, \
    Eggermont and van den Essen</a>, and order 72 is a product. At five of those orders the formula can keep the \
    sum of cubes too, which makes the square <b>trimagic</b>.</p>\
    <p>Every other order is a search, on Coccoz’s plan. To find a line it lists the totals of many first halves and \
    many second halves, and looks for two that make up both sums. The story leaves out its dead ends. Order 10 is \
    the hardest: none was known until Fredrik Jansson found one in 2004.</p>";

impl Bimagic {
    pub(super) fn page(&self) -> Html<Action> {
        let story = self.story();
        let position = self.player.position();
        let worked = story.and_then(Story::worked);
        let frame = story.and_then(|story| story.frame(story.step(position)));
        let frame = frame.filter(|_| self.bits.is_none());
        let aside = (worked.zip(self.bits))
            .and_then(|(worked, family)| Some((family, worked.aside(family)?)));
        let (figure, caption) = match (story, aside) {
            (None, _) => (self.waiting(), None),
            (_, Some((family, (series, caption)))) => (
                figures::bits(series, family).map(|family| Action::Bits(Some(family))),
                Some(caption),
            ),
            (Some(story), _) => (self.figure(story, &frame), story.captions.get(position)),
        };
        let status = self.job.status("Making the square", |progress| {
            let (found, lines) = progress.lines();
            (found as f64 / lines as f64, progress.to_string())
        });
        let slide = (self.player.step_seconds() / self.haste() * 750.0).min(900.0) as u32;
        let picture = el("div.picture")
            .style("--slide", format_args!("{slide}ms"))
            .child(figure)
            .child(status.map(|status| status.map(Action::Job)));
        let transport = (self.player.transport()).view(caption.cloned(), "step", "stage");
        let transport = transport.disabled(story.is_none().then_some("It is not made yet."));

        let order = match self.is_trimagic {
            true => Setting {
                label: "Order",
                ..ORDER
            },
            false => ORDER,
        };
        let controls = el("div.row")
            .child(self.order.view(&order).map(Action::Order))
            .child(button("Make another", Action::Another).class("primary", true))
            .child(button("Show how", Action::Tell));
        let way_out = worked.and_then(workshop::way_out).into_html();
        let no_square = self.square().is_none().then_some("There is no square yet.");
        let check = match self.square() {
            Some(square) if square.order() <= LARGEST_TABLE => {
                link("Open in Check", &Link::to_check(square)).class("button", true)
            }
            // A large square's link is too long to write at every step.
            _ => button("Open in Check", Action::Check).disabled(no_square),
        };
        let browse = button(
            "Browse the gallery ↓",
            Action::Census(census::Action::Browse),
        );
        let has_line = self.board.has_line;
        let is_trimagic = self.is_trimagic;
        let switches = el("div.switches")
            .child(switch(
                "Draw the magic line",
                has_line,
                Action::Look(Look::MagicLine(!has_line)),
            ))
            .child(switch(
                "Trimagic: magic when cubed too",
                is_trimagic,
                Action::Trimagic(!is_trimagic),
            ));
        let fold = |title, view: &dyn Fn() -> _| self.folds.view(title, Action::Fold, view);
        let choosing = self.choice().map(|choice| {
            let workshop = || self.workshop.view(choice, worked).map(Action::Workshop);
            fold("Choose the generators", &workshop)
        });
        let save = || Save::buttons().map(Action::Save).disabled(no_square);
        let layout = Layout {
            name: "bimagic",
            title: "Bimagic squares",
            lede: el("p")
                .child(el("span").markup(LEDE))
                .child(chapter_link("Why is that hard?", "squared")),
            stage: vec![self.stages(), picture, transport.map(Action::Transport)],
            main: vec![controls, way_out.map(Action::Workshop)],
            more: vec![
                el("div.row.onward").child(browse).child(check),
                switches,
                el("div.beside").child(story.map(|story| self.beside(story, frame.as_ref()))),
                fold("Seed and method", &|| self.settings()),
                choosing.into_html(),
                fold("Save", &save),
                self.saving.statuses().map(Action::File),
                fold("How it works", &|| el("div").markup(HOW)),
            ],
        };
        (layout.view().class("large", self.order.get() > 9))
            .child(self.census.view().map(Action::Census))
    }

    fn stages(&self) -> Html<Action> {
        let group = el("div.stages").attr("id", STAGES).attr("tabindex", -1);
        let group = group.attr("role", "group").label("How it was made");
        let Some(story) = self.story() else {
            return group;
        };
        let starts = (0..=story.last()).filter(|&at| story.starts_a_stage(at));
        group.children(starts.map(|at| {
            let is_current = story.stage(at) == story.stage(self.player.position());
            button(
                story.stage(at).label(),
                Action::Transport(Command::Seek(at)),
            )
            .attr("aria-current", if is_current { "step" } else { "false" })
        }))
    }

    /// An empty square, which fills as the search finds its columns and then its rows.
    fn waiting(&self) -> Html<Action> {
        let found = match &self.job {
            Job::Running(_, Some(progress)) | Job::Stopped(_, Some(progress)) => progress.lines().0,
            _ => 0,
        };
        let blank = el("div.blank").style("--order", self.order.get());
        blank.style("--found", found)
    }

    fn figure(&self, story: &Story, frame: &Option<Frame>) -> Html<Action> {
        let position = self.player.position();
        let chosen = self.board.is_squared;
        let came_from = self.came_from.filter(|_| story.order <= LARGEST_TABLE);
        let before = came_from.and_then(|at| story.frame(story.step(at)));
        let board = |frame: &Frame, is_squared| {
            let frame = frame.clone().squared(is_squared);
            (self.board.view(&frame, before.as_ref(), position)).map(Action::Look)
        };
        match (frame, story.step(position), story.worked()) {
            (Some(frame), MethodStep::Done, _) if story.order <= LARGEST_TWINS => el("div.twins")
                .children(POWERS.map(|(name, is_squared)| {
                    let twin = el("figure").class("chosen", is_squared == chosen);
                    twin.children([el("figcaption").child(name), board(frame, is_squared)])
                })),
            (Some(frame), ..) => board(frame, chosen),
            (_, MethodStep::Plan, _) => figures::plan(),
            (_, step, Some(worked)) => figures::loom(worked, step),
            _ => self.working(story).into_html(),
        }
    }

    /// The formula, if there is one, working out the picked cell.
    fn working(&self, story: &Story) -> Option<Html<Action>> {
        let square = story.square.as_ref()?;
        let cell = self.board.cell.unwrap_or(FIRST_CELL);
        let lit = match story.step(self.player.position()) {
            MethodStep::Layer(at) => Some(at),
            _ => None,
        };
        match &story.how {
            How::Digits(matrix) => Some(figures::matrix(matrix, square, cell, lit)),
            How::Product(factors) => Some(figures::factors(factors, square, cell)),
            _ => None,
        }
    }

    /// What goes with the picture: the picked cell's lines and formula, the diagonals, or the aside.
    fn beside(&self, story: &Story, frame: Option<&Frame>) -> Html<Action> {
        let step = story.step(self.player.position());
        let summed = frame.filter(|frame| frame.has_sums);
        let powers =
            POWERS.map(|(name, on)| (name, self.board.is_squared == on, Look::Squared(on)));
        let formula = match (step, &story.square) {
            // The formula has the stage, so the square to pick from stands here.
            (MethodStep::Formula, Some(square)) => {
                let (row, column) = self.board.cell.unwrap_or(FIRST_CELL);
                let frame = Frame::bare(square.clone(), Shade::Number);
                let frame = frame.tinted(&[square.get(row, column)], Tint::Lit);
                let board = self.board.view(&frame, None, 0);
                Some(el("div.picker").child(board.map(Action::Look)))
            }
            _ => frame.and_then(|_| self.working(story)),
        };
        let hint = note("Touch any cell to work it out.");
        el("div")
            .child(summed.map(|_| choice("Show", powers).map(Action::Look)))
            .child(self.aside(story, step).map(|it| el("div.row").child(it)))
            .child(self.diagonals(story, step))
            .child(summed.map(|frame| self.board.reading(&frame.square, self.is_trimagic)))
            .child((formula.is_some() && summed.is_none()).then_some(hint))
            .child(formula)
    }

    /// At order 8, the way into the aside on bits, or out of it.
    fn aside(&self, story: &Story, step: MethodStep) -> Option<Html<Action>> {
        let [a, b] = &story.worked()?.generators;
        let family = match step {
            _ if self.bits.is_some() => {
                return Some(button("Back to the story", Action::Bits(None)));
            }
            MethodStep::Series => Family::Balanced,
            MethodStep::Column(at) => Family::Group(a[at].group?),
            MethodStep::Row(at) => Family::Group(b[at].group?),
            _ => return None,
        };
        let label = match family {
            Family::Balanced => "An aside: five groups of series".to_owned(),
            Family::Group(group) => format!("An aside: this series is in group {group}"),
        };
        Some(button(label, Action::Bits(Some(family))))
    }

    fn diagonals(&self, story: &Story, step: MethodStep) -> Option<Html<Action>> {
        let is_wanted = story.stage(self.player.position()) == Stage::Diagonals;
        let woven = story.woven().filter(|_| is_wanted)?;
        let shown = story.listed_diagonals(step);
        let items = woven.diagonals.iter().enumerate().map(|(at, series)| {
            let is_first = step == MethodStep::Diagonal(at) || shown.first() == Some(&at);
            el("li")
                .class("first", is_first)
                .class("second", shown.last() == Some(&at))
                .child(el("b").text(format_args!("Diagonal {}", at + 1)))
                .children(
                    series
                        .numbers
                        .map(|number| el("span").untranslated().text(number)),
                )
        });
        let list = el("ol.diagonals").label("Possible diagonals");
        Some(list.children(items))
    }

    fn settings(&self) -> Html<Action> {
        let order = self.order.get();
        let is_searched = matches!(self.request().construction, Construction::Search(_));
        let fixed = match Construction::search(order) {
            Err(_) => Some("The search starts at order 10."),
            _ if self.is_trimagic => Some("The search cannot make a trimagic square."),
            _ if ORDERS.contains(&order) => None,
            _ => Some("This order has no formula, so it is always searched."),
        };
        let label = "Search, even where there is a formula";
        let by_hand = note("This square’s generators were chosen by hand, not by the seed.");
        let orders = ORDERS.map(|order| order.to_string())[1..].join(", ");
        el("div")
            .child(self.seed.view(&SEED).map(Action::Seed))
            .child((self.source != Source::Seed).then_some(by_hand))
            .child(switch(label, is_searched, Action::Search(!is_searched)).disabled(fixed))
            .child(note(format!("Orders {orders} have a formula.")))
    }
}
