//! The box, how its text was read, and the folds.

use super::report::Report;
use super::service::{Remark, Sheet};
use super::stage::pointing;
use super::{Action, BOX, Check, LARGEST_IN_LINK, MOST_IN_BOX};
use crate::export::LARGEST_NUMBERED;
use crate::magic::{Square, WrittenGrid};
use crate::text::field::is_many;
use crate::web::event::{Event, Kind};
use crate::web::prelude::*;
use crate::web::square_saving::Save;

const FAULTS: &str = "Sums that are off";
const REPEATS: &str = "Squares that are the same";
const COCCOZ: &str = "Coccoz’s method";
const LEADS: &str = "Making it bimagic";
pub const OPEN_AT_FIRST: [&str; 4] = [FAULTS, REPEATS, COCCOZ, LEADS];
/// The largest square that is legible in the side column.
const LARGEST_ASIDE: usize = 12;

impl Check {
    pub(super) fn intake_view(&self) -> Vec<Html<Action>> {
        let refusal = self.answer.as_ref().and_then(|it| it.as_ref().err());
        let (text, hint) = match self.text().len() {
            ..=MOST_IN_BOX => (self.text(), "Paste or type a square here"),
            _ => ("", "The text is too long to show here"),
        };
        let is_untouched = self.is_untouched;
        let area = el("textarea")
            .attr("id", BOX)
            .label("The square, as text")
            .attr("placeholder", hint)
            .attr("wrap", "off")
            .attr("spellcheck", false)
            .attr("autocapitalize", "off")
            .attr("aria-invalid", refusal.is_some())
            .attr("value", text)
            .on_input(Action::Type)
            .on(Kind::Paste, move |event| match event {
                Event::Paste(text) if is_untouched && is_many(text) => {
                    Some(Action::Replace(text.replace("\r\n", "\n")))
                }
                _ => None,
            });
        let file = el("input.visually-hidden").attr("type", "file");
        let file = file.on_file(|file| Action::Offer(file.map(|it| it.bytes)));
        let buttons = el("div.row")
            .child(el("label.button").child("Choose a file").child(file))
            .child(button("Clear", Action::Replace(String::new())));
        let refusal = refusal.and_then(|it| {
            let find = self.line_of(it).map(|go| button("Go to the line", go));
            Some(problem(Some(el("span").child(&*it.sentence)))?.child(find))
        });
        let mend = self
            .pasting
            .refused_text()
            .filter(|it| it.len() <= MOST_IN_BOX);
        let mend = mend.map(|text| button("Mend it in the box", Action::Replace(text.to_owned())));
        let pasting = self.pasting.outcome().map(Action::Pasting).child(mend);
        let messages = [Some(pasting), refusal];
        let intake = el("div.intake").child(area).child(buttons);
        vec![intake, el("div.messages").children(messages)]
    }

    fn line_of(&self, remark: &Remark) -> Option<Action> {
        let line = remark.line.filter(|_| self.text().len() <= MOST_IN_BOX);
        line.map(Action::GoToLine)
    }

    fn fold(&self, title: &'static str, content: &dyn Fn() -> Html<Action>) -> Html<Action> {
        self.folds.view(title, Action::Fold, content)
    }

    pub(super) fn more(&self) -> Vec<Html<Action>> {
        let prose = |title, text| self.fold(title, &|| el("div.prose").markup(text));
        let found = self.sheet().map(|it| self.findings(it));
        let unready = match self.sheet().and_then(|it| it.report.as_ref()) {
            None => Some("There is no whole square to save."),
            Some(_) => (self.judge.is_running()).then_some("The square is still being read."),
        };
        let save = || Save::buttons().map(Action::Save).disabled(unready);
        let is_too_large = self.sheet().is_some_and(|it| it.order > LARGEST_NUMBERED);
        let line = switch(
            "Draw the magic line",
            self.has_line,
            Action::MagicLine(!self.has_line),
        )
        .disabled(is_too_large.then_some("At this order the line would hide the square."));
        vec![
            line,
            el("div.findings").children(found.into_iter().flatten()),
            prose("Famous squares", include_str!("famous.html")),
            prose("What it all means", include_str!("meanings.html")),
            self.fold("Save", &save),
            self.saving.statuses().map(Action::File),
        ]
    }

    fn findings(&self, sheet: &Sheet) -> [Option<Html<Action>>; 7] {
        let overview = &sheet.overview;
        let report = sheet.report.as_ref();
        let summary = note(overview.summary.as_str())
            .child((sheet.order > LARGEST_IN_LINK).then_some(" It is too large for a link."));
        let notes = lines(&overview.notes, &|it| match self.line_of(it) {
            Some(go) => button(&*it.sentence, go),
            None => note(&*it.sentence),
        });
        let repeats = || lines(&overview.repeats, &|it| button(&*it.1, Action::Turn(it.0)));
        let at_fault = report.filter(|it| it.fault_count > 0);
        let position = report.and_then(|it| it.position.as_ref());
        let leads = report.and_then(|it| it.leads.as_ref());
        [
            Some(summary),
            (!overview.notes.is_empty()).then(|| notes.class("notes", true)),
            (!overview.repeats.is_empty()).then(|| self.fold(REPEATS, &repeats)),
            position.map(|it| self.fold(COCCOZ, &|| coccoz(&it.0, &it.1))),
            leads.map(|it| self.fold(LEADS, &|| making_bimagic(sheet, &it.0, &it.1))),
            at_fault.map(|it| self.fold(FAULTS, &|| faults(it))),
            report.map(|it| self.fold("Standard form", &|| standard_form(it))),
        ]
    }
}

fn lines<T>(items: &[T], line: &dyn Fn(&T) -> Html<Action>) -> Html<Action> {
    el("ul.lines").children(items.iter().map(|it| el("li").child(line(it))))
}

fn faults(report: &Report) -> Html<Action> {
    let list = lines(&report.faults, &|(cells, clause)| {
        pointing(el("button").child(&**clause), cells.clone())
    });
    let raised = [
        None,
        Some("With entries squared:"),
        Some("With entries cubed:"),
    ];
    let rest = report.fault_count - report.faults.len();
    el("div")
        .child(raised[report.power as usize - 1].map(note))
        .child(list)
        .child((rest > 0).then(|| note(format!("And {} more.", words::grouped(rest)))))
}

/// A small square, with a link that checks it.
fn aside(label: &str, square: &WrittenGrid) -> Html<Action> {
    let entries = square.entries();
    let cell = |row, column| square::cell().text(&entries[row * square.order() + column]);
    let table = (square.order() <= LARGEST_ASIDE)
        .then(|| square::table(label, square.order(), &cell, None));
    let open = link(
        format!("Check its {label}"),
        &Link::to("check").with("square", square.to_link()),
    );
    let aside = el("div.aside").style("--order", square.order());
    aside.child(table).child(el("p").child(open))
}

fn standard_form(report: &Report) -> Html<Action> {
    let (sentence, form) = &report.standard;
    let meaning = "Of a square’s eight turns and reflections, Frénicle’s standard form has the least \
                   corner at the top left, and a smaller number beside that than below it.";
    el("div")
        .child(el("p").child(&**sentence))
        .child(form.as_ref().map(|it| aside("standard form", it)))
        .child(note(meaning))
}

fn coccoz(reach: &str, position: &Square) -> Html<Action> {
    let ways =
        "Of the 1,536 ways to turn and reorder it that keep it magic, this is the standard one:";
    el("div")
        .children([reach, ways].map(|it| el("p").child(it)))
        .child(aside("standard position", &position.into()))
}

fn making_bimagic(sheet: &Sheet, diagonals: &[[u8; 8]], squares: &[Square]) -> Html<Action> {
    let series = words::counted(diagonals.len() as u64, "series meets", "series meet");
    let list = lines(diagonals, &|series| {
        let place = |&it: &u8| {
            sheet
                .grid
                .cells()
                .iter()
                .position(|&cell| cell == Some(i64::from(it).into()))
        };
        let numbers = series.map(|it| it.to_string()).join(" ");
        pointing(
            el("button").child(numbers),
            series.iter().filter_map(place).collect(),
        )
    });
    let outcome = match words::counted(squares.len() as u64, "bimagic square", "bimagic squares") {
        _ if squares.is_empty() => "No two fit together, so no reordering makes it bimagic.".into(),
        some => format!("Reordering its rows and columns gives {some}:"),
    };
    let lead = |(number, square): (usize, _)| {
        let lead = link(number.to_string(), &Link::to_check(square)).class("button", true);
        lead.label(format_args!("Check bimagic square {number}"))
    };
    el("div")
        .child(el("p").child(series + " every row and column once, and so could be a diagonal."))
        .child(list)
        .child(el("p").child(outcome))
        .child(el("div.row").children((1..).zip(squares).map(lead)))
}
