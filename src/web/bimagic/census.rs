//! The census: it fills the gallery, and a fold sets its counts beside the published ones.

use super::figures::heading;
use super::gallery::{self, Card, Gallery, Selection};
use crate::bimagic::{self, Collection, Report, Scope, published};
use crate::web::prelude::*;
use std::sync::OnceLock;

const SCOPES: [Scope; 2] = [Scope::Collections, Scope::All];

/// A run's name in links.
fn name(scope: Scope) -> &'static str {
    match scope {
        Scope::Collections => "published",
        Scope::All => "all",
    }
}

#[derive(Default)]
pub struct Counter;

impl Service for Counter {
    const NAME: &str = "census";
    type Request = Scope;
    type Progress = f64;
    type Reply = (Report, Vec<Card>);

    fn run(&mut self, scope: Scope, outbox: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        // Nothing but the scope decides a census, so each is counted once.
        static PUBLISHED: OnceLock<(Report, Vec<Card>)> = OnceLock::new();
        static WIDER: OnceLock<(Report, Vec<Card>)> = OnceLock::new();
        let cache = match scope {
            Scope::Collections => &PUBLISHED,
            Scope::All => &WIDER,
        };
        let counted = cache.get_or_init(|| {
            let mut census = bimagic::Census::new(scope);
            while census.step() {
                let (done, total) = census.progress();
                outbox.progress(|| done as f64 / total as f64);
            }
            let mut report = census.finish();
            let grids = std::mem::take(&mut report.grids);
            (report, grids.into_iter().map(Card::of).collect())
        });
        Ok(counted.clone())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Census {
    published: Job<Counter>,
    /// Each run keeps its result whatever the other does.
    wider: Job<Counter>,
    goes_further: bool,
    shows_tables: bool,
    gallery: Gallery,
}

#[derive(Clone)]
pub enum Action {
    /// The gallery comes into view (true), or leaves it.
    Seen(bool),
    Browse,
    Tables(bool),
    GoFurther(bool),
    Job(Scope, JobAction<Counter>),
    Gallery(gallery::Action),
}

impl Census {
    pub fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let scope = link.read("census", |text| field::one_of(text, &SCOPES, name));
        let gallery = Gallery::open(link);
        let is_browsing = gallery != Gallery::default();
        let mut census = Self {
            published: Job::Idle,
            wider: Job::Idle,
            goes_further: scope == Some(Scope::All),
            shows_tables: scope.is_some(),
            gallery,
        };
        if scope.is_some() || is_browsing {
            census.run();
        }
        if is_browsing {
            effects.reveal(gallery::ID);
        }
        census
    }

    pub fn write(&self, link: Link) -> Link {
        let name = (self.shows_tables || self.goes_further).then(|| name(self.widest()));
        self.gallery.write(link.with_some("census", name))
    }

    fn widest(&self) -> Scope {
        if self.goes_further {
            Scope::All
        } else {
            Scope::Collections
        }
    }

    fn job(&self, scope: Scope) -> &Job<Counter> {
        match scope {
            Scope::Collections => &self.published,
            Scope::All => &self.wider,
        }
    }

    fn run(&mut self) {
        self.published.start(Scope::Collections);
        if self.goes_further {
            self.wider.start(Scope::All);
        }
    }

    /// The widest result that is asked for and has come.
    fn result(&self) -> Option<&(Report, Vec<Card>)> {
        let wider = self.wider.done().filter(|_| self.goes_further);
        wider.or(self.published.done()).map(|(_, result)| result)
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            // A count that was cancelled does not start again by itself.
            Action::Seen(true) if self.published.request().is_none() => self.run(),
            Action::Seen(_) => {}
            Action::Browse => {
                self.run();
                effects.focus(gallery::ID);
                effects.reveal(gallery::ID);
            }
            Action::Tables(on) => {
                self.shows_tables = on;
                self.run();
            }
            Action::GoFurther(further) => {
                self.goes_further = further;
                if self.wider.done().is_none() {
                    self.wider = Job::Idle;
                }
                self.run();
            }
            Action::Job(Scope::Collections, action) => drop(self.published.update(action)),
            Action::Job(Scope::All, action) => drop(self.wider.update(action)),
            Action::Gallery(gallery::Action::Save(format)) => {
                self.result().inspect(|(report, cards)| {
                    self.gallery.save(report.scope, cards, format, effects)
                });
            }
            Action::Gallery(action) => {
                self.run();
                self.gallery.update(action, effects);
            }
        }
    }

    pub fn wants(&self) -> impl Iterator<Item = JobRequest<Action>> {
        let want = |scope| {
            Some(
                self.job(scope)
                    .want()?
                    .map(move |it| Action::Job(scope, it)),
            )
        };
        SCOPES.into_iter().filter_map(want)
    }

    pub fn view(&self) -> Html<Action> {
        let status = |scope| {
            let doing = match scope {
                Scope::Collections => "Counting",
                Scope::All => "The wider count",
            };
            let status = self
                .job(scope)
                .status(doing, |&share| (share, String::new()));
            status.map(|status| status.map(move |action| Action::Job(scope, action)))
        };
        let summary = self.result().map(|(report, cards)| {
            let [generators, squares, known] = [report.generators, cards.len(), published::KNOWN_SQUARES].map(words::grouped);
            let share = published::share(cards.len());
            format!("{generators} generators lead to {squares} essentially different squares: {share} of the {known} that exist.")
        });
        let further = switch(
            "Go further: every generator of balanced series",
            self.goes_further,
            Action::GoFurther(!self.goes_further),
        );
        // The tables and the gallery stand empty while it counts, so the page keeps its length through a reload.
        let tables = self.shows_tables.then(|| {
            let report = self.result().map(|(report, _)| report);
            el("div")
                .child(el("p").child(
                    "In 2014, Walter Trump and Francis Gaspalou counted every bimagic square of order 8. How many of \
                     them can Coccoz’s method make? Your browser counts them from the definitions.",
                ))
                .child(further)
                .child(el("div.outcome").child(status(Scope::All)).child(el("p").attr("role", "status").child(summary)))
                .child(note("Published figures are in [brackets]. Press a count to see its squares."))
                .child(el("div.tables").child(conjugations(report)).child(self.completions(report)))
        });
        let title = el("summary")
            .child("The census")
            .on_click(Action::Tables(!self.shows_tables));
        let wider = status(Scope::All).filter(|_| !self.shows_tables);
        let progress = el("div").child(status(Scope::Collections)).child(wider);
        el("div.wide.census")
            .child(
                self.gallery
                    .view(self.result())
                    .map(Action::Gallery)
                    .on_seen(Action::Seen),
            )
            .child(progress.class("counting", true))
            .child(
                el("details")
                    .flag("open", self.shows_tables)
                    .child(title)
                    .child(tables),
            )
    }

    fn completions(&self, report: Option<&Report>) -> Html<Action> {
        let productive = published::PRODUCTIVE;
        let squares = published::SQUARES;
        let mut rows = Vec::new();
        for (at, collection) in Collection::all().enumerate() {
            let found = report.map(|report| report.collections[at]);
            let ours = found.map(|it| [it.generators, it.counts.productive, it.counts.squares]);
            let theirs = [published::GENERATORS, productive[at], squares[at]].map(Some);
            let opens = Some(Selection::Collection(collection));
            rows.push(row(&collection.to_string(), ours, theirs, opens));
        }
        let generators = |it: &Report| it.collections.iter().map(|one| one.generators).sum();
        let sums = report.map(|it| [generators(it), it.sums()[0], it.sums()[1]]);
        let [productive, squares] = [productive, squares].map(|all| Some(all.iter().sum()));
        rows.push(row("Sum", sums, [None, productive, squares], None));
        let wider = self.goes_further.then_some((Scope::All, "Wider run"));
        for (scope, name) in [(Scope::Collections, "Different")].into_iter().chain(wider) {
            let done = self.job(scope).done();
            let ours = done.map(|(_, (it, cards))| [it.generators, it.productive, cards.len()]);
            let theirs = published::distinct(scope).map(|[a, b]| [None, Some(a), Some(b)]);
            let opens = (scope == self.widest()).then_some(Selection::All);
            rows.push(row(name, ours, theirs.unwrap_or_default(), opens));
        }
        let title = "One generator, completed with any series";
        let text = "A square is productive if two of its diagonals fit. One can be reached by its rows and by its columns.";
        let head = ["Gen", "Generators", "Productive", "Bimagic"].map(String::from);
        table(title, text, &head, rows)
    }
}

/// Counts of generators, productive squares and bimagic ones. The last two lead to the gallery.
fn row(
    name: &str,
    ours: Option<[usize; 3]>,
    theirs: [Option<usize>; 3],
    opens: Option<Selection>,
) -> Html<Action> {
    let cell = |at: usize| count(ours.map(|it| it[at]), theirs[at], opens.filter(|_| at > 0));
    let row = el("tr").child(heading("row", 1, name));
    row.children((0..3).map(cell))
}

fn conjugations(report: Option<&Report>) -> Html<Action> {
    let rows = Collection::all().map(|a| {
        let cell = |b: Collection| {
            if b.index() < a.index() {
                return el("td");
            }
            let ours = report.map(|report| report.conjugation(a, b).semi_bimagic);
            let theirs = Some(published::conjugated(a, b));
            count(ours, theirs, Some(Selection::Pair(a, b)))
        };
        el("tr")
            .child(heading("row", 1, a))
            .children(Collection::all().map(cell))
    });
    let mut head = vec!["Gen".to_owned()];
    head.extend(Collection::all().map(|it| it.to_string()));
    let text = "A series is eight numbers with both sums right. A generator is eight series that use each number once, \
        and Gen 1,2 to Gen 4,5 are collections of them. These are the semi-bimagic squares from each two collections.";
    let pairs = table("Two generators, conjugated", text, &head, rows.collect());

    let counts = report.map(|report| report.conjugated);
    let ours = counts.map(|it| [it.semi_bimagic, it.productive, it.squares]);
    let total = |at: usize| {
        let theirs = Some(published::CONJUGATED[at]);
        count(ours.map(|it| it[at]), theirs, Some(Selection::Conjugated))
    };
    let series = count(report.map(|it| it.series), Some(published::SERIES), None);
    let totals = el("tr").child(series).children((0..3).map(total));
    let names = ["Series", "Semi-bimagic", "Productive", "Bimagic"].map(String::from);
    el("div")
        .child(pairs.class("pairs", true))
        .child(table("In all", "", &names, vec![totals]))
}

fn table(title: &str, text: &str, head: &[String], rows: Vec<Html<Action>>) -> Html<Action> {
    let head =
        el("thead").child(el("tr").children(head.iter().map(|name| heading("col", 1, name))));
    let table = el("table").child(head).child(el("tbody").children(rows));
    let scroller = el("div.scrolls")
        .attr("role", "group")
        .label(title)
        .attr("tabindex", 0)
        .child(table);
    el("div")
        .child(el("h3").child(title))
        .child(note(text))
        .child(scroller)
}

fn count(ours: Option<usize>, theirs: Option<usize>, opens: Option<Selection>) -> Html<Action> {
    let text = ours.map_or("·".into(), words::grouped);
    let figure = match ours.and(opens) {
        Some(selection) => button(text, Action::Gallery(gallery::Action::Select(selection)))
            .attr("title", selection),
        None => el("b").child(text),
    };
    el("td")
        .untranslated()
        .class("nothing", ours == Some(0))
        .class("differs", ours.and(theirs).is_some() && ours != theirs)
        .child(figure)
        .child(el("small").child(theirs.map(|theirs| format!("[{}]", words::grouped(theirs)))))
}
