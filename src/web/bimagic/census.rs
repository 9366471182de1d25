//! The census: its controls, and its counts beside the published ones.

use super::figures::heading;
use super::gallery::{self, Card, Gallery, Selection};
use crate::bimagic::{self, Collection, Grid, Report, Scope, published};
use crate::web::prelude::*;
use std::sync::OnceLock;

const ID: &str = "census";
/// The two runs, by their names in links.
const NAMES: [&str; 2] = ["published", "all"];
const SCOPES: [Scope; 2] = [Scope::Collections, Scope::All];

#[derive(Default)]
pub struct Counter;

impl Service for Counter {
    const NAME: &str = "census";
    type Request = Scope;
    type Progress = f64;
    type Reply = (Report, Vec<Card>);

    fn run(&mut self, scope: Scope, outbox: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        // Nothing but the scope decides a census, so each is counted once.
        static COUNTED: [OnceLock<(Report, Vec<Card>)>; 2] = [const { OnceLock::new() }; 2];
        let counted = COUNTED[usize::from(scope == Scope::All)].get_or_init(|| {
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
    /// The published run and the wider one. Each keeps its result whatever the other does.
    runs: [Job<Counter>; 2],
    goes_further: bool,
    gallery: Gallery,
}

#[derive(Clone)]
pub enum Action {
    Run,
    GoFurther(bool),
    Job(usize, JobAction<Counter>),
    Gallery(gallery::Action),
    /// For the panel: tell how this square is made.
    Show(Grid),
}

impl Census {
    pub fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let wider = link.read("census", |text| words::one_of(text, &NAMES, |name| name));
        let gallery = Gallery::open(link);
        let is_browsing = gallery != Gallery::default();
        let mut census = Self {
            runs: Default::default(),
            goes_further: wider == Some("all"),
            gallery,
        };
        if wider.is_some() || is_browsing {
            census.run();
        }
        if is_browsing {
            effects.reveal(gallery::ID);
        }
        census
    }

    pub fn write(&self, link: Link) -> Link {
        let name = (self.has_begun()).then_some(NAMES[usize::from(self.goes_further)]);
        self.gallery.write(link.with_some("census", name))
    }

    fn has_begun(&self) -> bool {
        self.runs[0].request().is_some()
    }

    fn run(&mut self) {
        self.runs[0].start(Scope::Collections);
        if self.goes_further {
            self.runs[1].start(Scope::All);
        }
    }

    /// The widest result that is asked for and has come.
    fn result(&self) -> Option<&(Report, Vec<Card>)> {
        let wider = self.runs[1].done().filter(|_| self.goes_further);
        wider.or(self.runs[0].done()).map(|(_, result)| result)
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Run => {
                self.run();
                effects.focus(ID);
                effects.reveal(ID);
            }
            Action::GoFurther(further) => {
                self.goes_further = further;
                if self.runs[1].done().is_none() {
                    self.runs[1] = Job::Idle;
                }
                self.run();
            }
            Action::Job(at, action) => drop(self.runs[at].update(action)),
            Action::Gallery(gallery::Action::Save(is_csv)) => {
                self.result().inspect(|(report, cards)| {
                    self.gallery.save(report.scope, cards, is_csv, effects)
                });
            }
            Action::Gallery(action) => self.gallery.update(action, effects),
            Action::Show(_) => {}
        }
    }

    pub fn wants(&self) -> impl Iterator<Item = Want<Action>> {
        (0..2).filter_map(|at| Some(self.runs[at].want()?.map(move |it| Action::Job(at, it))))
    }

    pub fn view(&self) -> Html<Action> {
        let status = |at: usize| {
            let doing = ["Counting", "The wider count"][at];
            let status = self.runs[at].status(doing, |&share| (share, String::new()));
            status.map(|status| status.map(move |action| Action::Job(at, action)))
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
        let start = (!self.has_begun())
            .then(|| button("Run the census", Action::Run).class("primary", true));
        // The tables and the gallery stand empty while it counts, so the page keeps its length through a reload.
        let results = self.has_begun().then(|| {
            let report = self.result().map(|(report, _)| report);
            let tables = el("div.tables")
                .child(conjugations(report))
                .child(self.completions(report));
            el("div")
                .child(note(
                    "Published figures are in [brackets]. Press a count to see its squares.",
                ))
                .child(tables)
                .child(self.gallery.view(self.result()))
        });
        el("div.wide.census")
            .child(el("h2").attr("id", ID).attr("tabindex", -1).child("The census"))
            .child(el("p").child(
                "In 2014, Walter Trump and Francis Gaspalou counted every bimagic square of order 8. How many of them \
                 can Coccoz’s method make? Your browser can count them from the definitions.",
            ))
            .child(el("div.row").child(start).child(further))
            .child(el("div.outcome").children((0..2).map(status)).child(el("p").attr("role", "status").child(summary)))
            .child(results)
    }

    fn completions(&self, report: Option<&Report>) -> Html<Action> {
        let (productive, squares) = (published::PRODUCTIVE, published::SQUARES);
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
        let widest = usize::from(self.goes_further);
        for (at, name) in ["Different", "Wider run"][..=widest].iter().enumerate() {
            let done = self.runs[at].done();
            let ours = done.map(|(_, (it, cards))| [it.generators, it.productive, cards.len()]);
            let theirs = published::distinct(SCOPES[at]).map(|[a, b]| [None, Some(a), Some(b)]);
            let opens = (at == widest).then_some(Selection::All);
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
        .class("nothing", ours == Some(0))
        .class("differs", ours.and(theirs).is_some() && ours != theirs)
        .child(figure)
        .child(el("small").child(theirs.map(|theirs| format!("[{}]", words::grouped(theirs)))))
}
