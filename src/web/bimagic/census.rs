//! The census: its controls, and its counts beside the published ones.

use super::gallery::{Gallery, Selection};
use super::service::{BimagicService, Reply, Traits};
use super::{BimagicPanel, add_button, on_button, part};
use crate::bimagic::{Collection, Report, Scope, published};
use crate::link::Link;
use crate::web::dom::El;
use crate::web::panel::Handle;
use crate::web::worker::{Answer, Client};
use crate::words::{grouped, quoted};

const SCOPES: [(&str, Scope); 2] = [("published", Scope::Collections), ("all", Scope::All)];

pub struct CensusView {
    client: Client<BimagicService>,
    running: Option<Scope>,
    pub result: Option<(Report, Vec<Traits>)>,
    /// What each button in the tables opens.
    selections: Vec<Selection>,
    pub gallery: Gallery,
    tables_are_current: bool,
}

impl CensusView {
    pub fn mount(handle: &Handle<BimagicPanel>) -> Self {
        handle.on_click("bimagic-to-census", |panel| {
            if panel.census.scope().is_none() {
                panel.census.run();
            }
            // The page cannot scroll far enough until the tables are there.
            panel.census.render();
            let _ = part("run").focus();
            part("census").scroll_into_view_with_bool(true);
        });
        handle.on_click("bimagic-run", |panel| match panel.census.running {
            Some(_) => panel.census.stop("Cancelled."),
            None => panel.census.run(),
        });
        handle.on(&part("all"), "change", |panel, _| panel.census.run());
        on_button(handle, "tables", |panel, at| {
            if let Some(&selection) = panel.census.selections.get(at) {
                panel.census.gallery.open(selection);
            }
        });
        Self {
            client: Client::new(handle, |panel: &mut BimagicPanel, answer| {
                panel.census.receive(answer)
            }),
            running: None,
            result: None,
            selections: Vec::new(),
            gallery: Gallery::mount(handle),
            tables_are_current: false,
        }
    }

    pub fn open(&mut self, link: &mut Link) {
        let scope = link.read("census", |text| {
            let named = SCOPES.iter().find(|(name, _)| *name == text);
            let refusal = || format!("must be “published” or “all”, not {}", quoted(text));
            named.map(|&(_, scope)| scope).ok_or_else(refusal)
        });
        if scope.is_some() && scope != self.scope() {
            part("all").set_checked(scope == Some(Scope::All));
            self.run();
        }
    }

    pub fn write(&self, link: Link) -> Link {
        let named = SCOPES
            .iter()
            .find(|&&(_, scope)| Some(scope) == self.scope());
        link.with_some("census", named.map(|(name, _)| name))
    }

    fn scope(&self) -> Option<Scope> {
        self.running
            .or(self.result.as_ref().map(|(report, _)| report.scope))
    }

    fn run(&mut self) {
        self.stop("Counting…");
        let scope = SCOPES[usize::from(part("all").checked())].1;
        (self.running, self.result, self.tables_are_current) = (Some(scope), None, false);
        part("progress").attr("value", "0");
        self.client.send(&scope);
    }

    /// Ending the worker also gives its memory back.
    fn stop(&mut self, status: &str) {
        self.client.cancel();
        self.running = None;
        part("status").text(status);
    }

    fn receive(&mut self, answer: Answer<Reply>) {
        match answer {
            Answer::Reply(Reply::Progress { done, total }, _) => {
                part("progress")
                    .attr("max", &total.to_string())
                    .attr("value", &done.to_string());
            }
            Answer::Reply(Reply::Done(report, traits), _) => {
                self.stop(&format!(
                    "{} generators lead to {} essentially different squares: {} of the {} that exist.",
                    grouped(report.generators),
                    grouped(report.grids.len()),
                    published::share(report.grids.len()),
                    grouped(published::KNOWN_SQUARES),
                ));
                (self.result, self.tables_are_current) = (Some((report, traits)), false);
                self.gallery.reset();
            }
            Answer::Failed(reason) => self.stop(reason),
        }
    }

    pub fn render(&mut self) {
        part("run").text(if self.running.is_some() {
            "Cancel"
        } else {
            "Run the census"
        });
        part("progress").show(self.running.is_some());
        let has_begun = self.scope().is_some();
        part("tables").show(has_begun);
        if has_begun && !std::mem::replace(&mut self.tables_are_current, true) {
            let mut tables = Tables {
                report: self.result.as_ref().map(|(report, _)| report),
                selections: Vec::new(),
            };
            tables.totals();
            tables.conjugations();
            tables.completions();
            self.selections = tables.selections;
        }
        self.gallery.render(self.result.as_ref());
    }
}

struct Tables<'a> {
    report: Option<&'a Report>,
    selections: Vec<Selection>,
}

impl Tables<'_> {
    fn totals(&mut self) {
        let report = self.report;
        let cells = part("totals").find_all("dd");
        let [semi_bimagic, productive, squares] = published::CONJUGATED;
        let opens = Some(Selection::Conjugated);
        for (cell, (computed, published, opens)) in cells.iter().zip([
            (report.map(|report| report.series), published::SERIES, None),
            (
                report.map(|report| report.conjugated.semi_bimagic),
                semi_bimagic,
                None,
            ),
            (
                report.map(|report| report.conjugated.productive),
                productive,
                opens,
            ),
            (
                report.map(|report| report.conjugated.squares),
                squares,
                opens,
            ),
        ]) {
            self.fill(cell.clear(), computed, Some(published), opens);
        }
    }

    fn conjugations(&mut self) {
        let table = part("conjugations");
        let head = headed_row(table.find("thead").clear(), "Gen");
        let body = table.find("tbody");
        body.clear();
        for a in Collection::all() {
            head.add("th", "").attr("scope", "col").text(&a.to_string());
            let row = headed_row(&body, &a.to_string());
            for b in Collection::all() {
                let count = self
                    .report
                    .map(|report| report.conjugation(a, b).semi_bimagic);
                let published = published::conjugated(a, b);
                let cell = row.add("td", if published == 0 { "nothing" } else { "" });
                self.fill(&cell, count, Some(published), Some(Selection::Pair(a, b)));
            }
        }
    }

    fn completions(&mut self) {
        let (report, body) = (self.report, part("completions").find("tbody"));
        body.clear();
        for (at, collection) in Collection::all().enumerate() {
            let row = headed_row(&body, &collection.to_string());
            let found = report.and_then(|report| report.collections.get(at));
            let generators = found.map(|found| found.generators);
            self.fill(
                &row.add("td", ""),
                generators,
                Some(published::GENERATORS),
                None,
            );
            self.fill_both(
                &row,
                found.map(|found| [found.counts.productive, found.counts.squares]),
                Some([published::PRODUCTIVE[at], published::SQUARES[at]]),
                Some(Selection::Collection(collection)),
            );
        }
        let row = headed_row(&body, "Sum");
        row.add("td", "");
        let sums = [published::PRODUCTIVE, published::SQUARES].map(|counts| counts.iter().sum());
        self.fill_both(&row, report.map(Report::sums), Some(sums), None);

        let scope = report.map_or(Scope::Collections, |report| report.scope);
        let row = headed_row(
            &body,
            if scope == Scope::All {
                "Wider run"
            } else {
                "Different"
            },
        );
        self.fill(
            &row.add("td", ""),
            report.map(|report| report.generators),
            None,
            None,
        );
        let different = report.map(|report| [report.productive, report.grids.len()]);
        self.fill_both(
            &row,
            different,
            published::distinct(scope),
            Some(Selection::All),
        );
    }

    /// The productive and bimagic squares of a row.
    fn fill_both(
        &mut self,
        row: &El,
        computed: Option<[usize; 2]>,
        published: Option<[usize; 2]>,
        opens: Option<Selection>,
    ) {
        for at in 0..2 {
            let [computed, published] = [computed, published].map(|both| Some(both?[at]));
            self.fill(&row.add("td", ""), computed, published, opens);
        }
    }

    fn fill(
        &mut self,
        cell: &El,
        computed: Option<usize>,
        published: Option<usize>,
        opens: Option<Selection>,
    ) {
        let text = computed.map_or("·".into(), grouped);
        if let (Some(selection), Some(1..)) = (opens, computed) {
            add_button(cell, self.selections.len(), &text).attr("title", &selection.to_string());
            self.selections.push(selection);
        } else {
            cell.add("b", "").text(&text);
        }
        let differs = computed
            .zip(published)
            .is_some_and(|(ours, theirs)| ours != theirs);
        cell.class("differs", differs);
        let beside = cell.add("small", "");
        if let Some(published) = published {
            beside.text(&format!(" [{}]", grouped(published)));
        }
    }
}

fn headed_row(parent: &El, heading: &str) -> El {
    let row = parent.add("tr", "");
    row.add("th", "").text(heading);
    row
}
