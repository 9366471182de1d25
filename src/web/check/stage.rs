//! The square, with its verdict above and its properties below.

use super::patterns::indices;
use super::report::{Report, Sum};
use super::service::Sheet;
use super::{Action, Check, LARGEST_TABLE, PLACES, pasted};
use crate::magic::{Line, solve, verdict::Property};
use crate::text::Number;
use crate::text::field::{PastedLine, is_many};
use crate::web::event::{Event, Kind, Touch};
use crate::web::prelude::*;
use std::rc::Rc;

pub const GRID: &str = "check";
/// How many digits fit legibly across a phone. With more, the columns' sums are set on their sides.
const MOST_DIGITS_ACROSS: usize = 50;

impl Check {
    pub(super) fn stage(&self) -> Vec<Html<Action>> {
        let sheet = self.sheet();
        let report = sheet.and_then(|it| it.report.as_ref());
        let is_magic = report.is_some_and(|it| it.held.contains(&Property::Magic));
        let is_franklin = report.is_some_and(|it| it.held.contains(&Property::Franklin));
        let headline = match (&self.answer, report) {
            (_, Some(report)) => report.headline.clone(),
            (Some(Ok(sheet)), _) if sheet.refused.is_empty() => {
                let blanks = sheet.grid.cells().iter().filter(|it| it.is_none()).count();
                words::counted(blanks as u64, "cell is blank.", "cells are blank.")
            }
            (Some(_), _) => "Not yet a square.".into(),
            (None, _) if self.judge.request().is_some() => String::new(),
            (None, _) => "Paste a square, or drop a file.".into(),
        };
        let headline = el("p.headline").attr("role", "status").child(headline);
        let status = self.judge.status("Checking", |&it| (it, String::new()));
        let picture = el("div.picture")
            .class("magic", is_magic)
            .class("large", sheet.is_some_and(|it| it.order > 5))
            .attr("aria-busy", self.judge.is_running())
            .child(match sheet {
                Some(sheet) if sheet.order > LARGEST_TABLE => self.map(sheet),
                Some(sheet) => self.table(sheet),
                None => el("div.no-square"),
            })
            .child(status.map(|it| it.map(Action::Judge)));
        let top = el("div.top")
            .child(self.pager())
            .child(headline.class("good", is_magic || is_franklin));
        let caption = el("div.caption").child(sheet.map(|it| self.caption(it)));
        let properties = el("div.under")
            .child(report.map(key))
            .child(report.map(|it| self.properties(it)));
        vec![top, picture, caption.attr("role", "status"), properties]
    }

    fn pager(&self) -> Option<Html<Action>> {
        let count = Some(self.sheet()?.overview.count).filter(|&it| it > 1)?;
        let turn = |icon, label, place: Option<usize>| {
            icon_button(icon, label, Action::Turn(place.unwrap_or(1)))
                .disabled(place.is_none().then_some("There are no more that way."))
        };
        let [before, after] = self.neighbours();
        let pager = el("div.row.pager")
            .child(turn(icons::BACK, "Previous square", before))
            .child(self.place(0))
            .child(el("span").text(format_args!("of {}", words::grouped(count))))
            .child(turn(icons::NEXT, "Next square", after));
        Some(pager)
    }

    fn place(&self, which: usize) -> Html<Action> {
        let field = self.places[which].view(&PLACES[which]);
        field.map(move |edit| Action::EditPlace(which, edit))
    }

    fn caption(&self, sheet: &Sheet) -> Html<Action> {
        let onward = |label, route, key| {
            let to = Link::to(route).with(key, self.listed(&sheet.grid));
            link(label, &to).class("button", true)
        };
        let Some(report) = &sheet.report else {
            let solve = (sheet.order <= solve::MAX_ORDER)
                .then(|| onward("Solve my own", "puzzle", "solve").class("primary", true));
            return problem(sheet.refused.last().map(|it| it.1.as_str())).unwrap_or_else(|| {
                let offer = solve.as_ref().map_or("", |_| ", or have it solved");
                el("p")
                    .text(format_args!("Fill it in{offer}. "))
                    .child(solve)
            });
        };
        let is_sound = [Property::Magic, Property::Normal].map(|it| report.held.contains(&it));
        let repair = (sheet.order == 3 && sheet.grid.unit().is_whole() && is_sound != [true; 2])
            .then(|| onward("Repair it", "repair", "square"));
        // Contests write a puzzle's blanks as zeros, and the solver takes them so.
        let is_zero = |cell: &&Option<Number>| cell.and_then(Number::whole) == Some(0);
        let has_zeros = sheet.order <= solve::MAX_ORDER
            && !is_sound[0]
            && sheet.grid.cells().iter().filter(is_zero).count() > 1;
        let solve = has_zeros.then(|| onward("Solve for the zeros", "puzzle", "solve"));
        el("p")
            .text(format_args!("{} ", report.finding))
            .child(el("span.muted").text(format_args!("{} ", report.remarks)))
            .child(sheet.likeness.as_deref().map(|it| el("b").child(it)))
            .child(solve.or(repair))
    }

    /// The cell that the Row and Column boxes name, which is also the table's one stop for Tab.
    fn visited(&self, order: usize) -> usize {
        (self.places[1].get() as usize - 1) * order + self.places[2].get() as usize - 1
    }

    fn entry(&self, sheet: &Sheet, at: usize) -> Html<Action> {
        let read = sheet.grid.cells()[at].map_or(String::new(), |it| it.to_string());
        let text = self.typed(at).unwrap_or(&read);
        let order = sheet.order;
        let is_refused = sheet.refused.iter().any(|it| it.0 == at);
        square::entry(at / sheet.order, at % sheet.order, text, is_refused)
            .map(move |text| Action::EditCell(at, text))
            .on(Kind::Paste, move |event| match event {
                Event::Paste(text) if is_many(text) => {
                    let line = PastedLine::read(text).and_then(|it| it.placed(order, at));
                    Some(line.map_or_else(|| pasted(text.clone()), Action::Fill))
                }
                _ => None,
            })
    }

    fn table(&self, sheet: &Sheet) -> Html<Action> {
        let order = sheet.order;
        let report = sheet.report.as_ref();
        let cell = |row, column| {
            let at = row * order + column;
            let (faults, is_repeated) = report.map_or((0, false), |it| it.marks[at]);
            let tint = report.and_then(|it| it.tints[at]);
            let entry = (self.entry(sheet, at).at(Kind::Focus, Action::Visit(at)))
                .attr("tabindex", if at == self.visited(order) { 0 } else { -1 });
            square::cell()
                .attr("data-faults", faults.min(2))
                .class("repeated", is_repeated)
                .class("singled", self.singled_out.contains(&at))
                .class("lit", sheet.grid.cells()[at].is_none())
                .class("patterned", tint.is_some())
                .attr("data-tint", tint.unwrap_or(0))
                .child(square::navigable(entry, GRID, order, at, |_| true))
                .child((at == 0).then(|| self.magic_line()))
        };
        let sums = report.map_or(&[][..], |it| &it.sums);
        // The margins stay while a cell is blank, so that the table holds still.
        let margin = |line| match sums.iter().find(|it| it.line == line) {
            Some(sum) => pointing(margin(sum), cells_on(line, order)),
            None => square::sum("", None),
        };
        let widest =
            |most: usize, it: &Sum| most.max(it.raised.as_ref().unwrap_or(&it.plain).len());
        let sum_digits = sums.iter().fold(2, widest);
        let longest = |most: usize, it: &Number| most.max(it.to_string().chars().count());
        let label = "The square, with the sums of its lines";
        el("div.scroll").child(
            el("div.paper")
                .class(
                    "crowded",
                    order > 5 && (order + 1) * sum_digits > MOST_DIGITS_ACROSS,
                )
                .class("roomy", order < 9)
                .attr(
                    "data-power",
                    self.asked.and(report).map_or(1, |it| it.power),
                )
                .style("--order", order)
                .style(
                    "--entry",
                    sheet.grid.cells().iter().flatten().fold(1, longest),
                )
                .style("--sum", sum_digits)
                .child(square::table(label, order, &cell, Some(&margin))),
        )
    }

    /// A square too large to read: a pixel for each cell, and boxes to look at or change one.
    fn map(&self, sheet: &Sheet) -> Html<Action> {
        let order = sheet.order;
        let pick = move |event: &Event| match event {
            Event::Pointer(it) if it.touch == Touch::Up => {
                let line =
                    |at: f64| ((at / it.within.width * order as f64) as usize).min(order - 1);
                Some(Action::Visit(line(it.at.y) * order + line(it.at.x)))
            }
            _ => None,
        };
        let blank = || Rc::new([0x8d, 0x88, 0x7c, 60].repeat(order));
        let pixels = sheet
            .report
            .as_ref()
            .map_or_else(blank, |_| Rc::clone(&self.pixels));
        let canvas = el("canvas")
            .class("cells", order < 300)
            .attr("role", "img")
            .label("The square, with a dot for each cell: darker for a larger entry")
            .drawing(Drawing::of_pixels(order as u32, pixels))
            .on(Kind::Pointer, pick);
        let entry = self.entry(sheet, self.visited(order)).label("Entry");
        let entry = el("label.field")
            .child(el("span").child("Entry"))
            .child(entry);
        let boxes = el("div.row").children([self.place(1), self.place(2), entry]);
        let canvas = el("div.dots").child(canvas).child(self.magic_line());
        el("div.map").child(canvas).child(boxes.unlinked())
    }

    fn magic_line(&self) -> Option<Html<Action>> {
        let square = self.lined()?;
        Some(square::magic_line(square.order(), &square.magic_line()))
    }

    /// What holds, and on request the rest. One that another implies counts among the rest.
    fn properties(&self, report: &Report) -> Html<Action> {
        let holds = |property| report.held.contains(&property);
        let leads = |property| match property {
            Property::SemiMagic if holds(Property::Magic) => false,
            Property::SemiBimagic if holds(Property::Bimagic) => false,
            Property::Distinct if holds(Property::Normal) => false,
            _ => holds(property),
        };
        let chip = |property: Property| {
            let answer = if holds(property) { ": yes" } else { ": no" };
            button(property.to_string(), Action::Ask(property))
                .class("chip", true)
                .class("holds", holds(property))
                .attr("aria-pressed", property == report.shown)
                .child(el("span.visually-hidden").child(answer))
        };
        let leading = Property::ALL.iter().map(|&it| leads(it).then(|| chip(it)));
        let rest = Property::ALL.iter().map(|&it| match it {
            _ if leads(it) => None,
            _ if it == report.shown => Some(chip(it)),
            _ => self.lists_all.then(|| chip(it).unlinked()),
        });
        let label = if self.lists_all { "Fewer" } else { "More…" };
        let toggle = button(label, Action::ListAll(!self.lists_all))
            .attr("id", "check-more")
            .attr("aria-expanded", self.lists_all);
        let group = el("div.properties").attr("role", "group");
        (group.label("Properties: press one to see why"))
            .children(leading)
            .children(rest)
            .child(toggle.unlinked())
    }
}

fn margin(sum: &Sum) -> Html<Action> {
    let part = |tag, text: &str| el(tag).child(text.replace('-', "−"));
    el("td.sum")
        .class("right", sum.is_right)
        .class("off", sum.off_by.is_some())
        .child(part("div.plain", &sum.plain))
        .child(sum.raised.as_ref().map(|it| part("div.raised", it)))
        .child(sum.off_by.as_ref().map(|it| part("div.off-by", it)))
}

/// What the colours on the grid stand for.
fn key(report: &Report) -> Html<Action> {
    let entry = |(tint, label): (usize, &String)| el("li").attr("data-tint", tint).child(&**label);
    el("ul.key").children(report.key.iter().enumerate().map(entry))
}

fn cells_on(line: Line, order: usize) -> Vec<usize> {
    indices(line.cells(order), order)
}

/// Makes `element` single out these cells while it is pointed at.
pub fn pointing(element: Html<Action>, cells: Vec<usize>) -> Html<Action> {
    let point = Action::SingleOut(cells.clone());
    (element.on_click(point.clone()).at(Kind::Focus, point))
        .on_hover(move |is_over| Action::SingleOut(if is_over { cells.clone() } else { vec![] }))
}
