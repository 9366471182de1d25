//! The census: every square that Coccoz's method reaches, counted a little at a time.

use super::Series;
use super::catalogue::Catalogue;
use super::generator::{Collection, Generator};
use super::grid::OrderEight;
use super::semi::Semi;
use crate::magic::Square;
use serde::{Deserialize, Serialize};

/// Which generators a [`Census`] completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// Those with four series from each of two groups, as published.
    Collections,
    /// All that the balanced series can form.
    All,
}

/// What some generators lead to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Semi-bimagic squares.
    pub semi_bimagic: usize,
    /// Those of them that have two diagonals that fit.
    pub productive: usize,
    /// Essentially different bimagic squares.
    pub squares: usize,
}

impl Counts {
    fn record(&mut self, fits: usize) {
        self.semi_bimagic += 1;
        self.productive += usize::from(fits > 0);
        self.squares += fits;
    }
}

/// Route 3b for one collection: each of its generators, completed with any series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CollectionCounts {
    /// The collection's two groups.
    pub groups: [u8; 2],
    /// Its size.
    pub generators: usize,
    /// What it leads to.
    pub counts: Counts,
}

/// Route 3a for two collections: each generator of one, conjugated with each of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conjugation {
    /// The groups of each collection.
    pub groups: [[u8; 2]; 2],
    /// What they lead to.
    pub counts: Counts,
}

/// The result of a [`Census`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// Which generators were completed.
    pub scope: Scope,
    /// The number of series.
    pub series: usize,
    /// The number of generators that were completed.
    pub generators: usize,
    /// Route 3b, from Gen 1,2 to Gen 4,5.
    pub collections: Vec<CollectionCounts>,
    /// Route 3a, for each collection with itself and with each later one.
    pub conjugations: Vec<Conjugation>,
    /// Route 3a in all.
    pub conjugated: Counts,
    /// The number of different productive squares in the whole run.
    pub productive: usize,
    pub(crate) grids: Vec<OrderEight>,
}

impl Report {
    /// Each essentially different square of the run, in standard position and dictionary order.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.grids.iter().map(|&grid| grid.into())
    }

    /// Route 3a for two collections, in either order.
    pub(crate) fn conjugation(&self, a: Collection, b: Collection) -> Counts {
        let (a, b) = (a.groups(), b.groups());
        let mut all = self.conjugations.iter();
        let found = all.find(|one| one.groups == [a, b] || one.groups == [b, a]);
        found.map_or_else(Counts::default, |one| one.counts)
    }

    /// Route 3b's productive and bimagic squares, added over the collections, repeats and all.
    pub(crate) fn sums(&self) -> [usize; 2] {
        let counts = self.collections.iter().map(|one| one.counts);
        counts.fold([0, 0], |[productive, squares], counts| {
            [productive + counts.productive, squares + counts.squares]
        })
    }
}

enum Task {
    Conjugate(Collection, Collection),
    Complete(Generator),
}

/// A count in progress. Each step is short, so that a caller can show progress or give up.
///
/// ```
/// use squaredance::bimagic::{Census, Scope};
/// let report = Census::new(Scope::Collections).finish();
/// assert_eq!((report.conjugated.squares, report.squares().len()), (1050, 5376));
/// ```
pub struct Census {
    tasks: Vec<Task>,
    done: usize,
    productive: Vec<OrderEight>,
    report: Report,
}

impl Census {
    /// Lists the work, and does none of it.
    pub fn new(scope: Scope) -> Self {
        let catalogue = Catalogue::get();
        let mut tasks = Vec::new();
        let mut collections = Vec::new();
        let mut generators = Vec::new();
        for a in Collection::all() {
            let later = Collection::all().skip(a.index());
            tasks.extend(later.map(|b| Task::Conjugate(a, b)));
            generators.extend(catalogue.collection(a));
            collections.push(CollectionCounts {
                groups: a.groups(),
                generators: catalogue.collection(a).len(),
                counts: Counts::default(),
            });
        }
        if scope == Scope::All {
            generators = catalogue.all_generators();
        }
        let report = Report {
            scope,
            series: catalogue.series().len(),
            generators: generators.len(),
            collections,
            conjugations: Vec::new(),
            conjugated: Counts::default(),
            productive: 0,
            grids: Vec::new(),
        };
        tasks.extend(generators.into_iter().map(Task::Complete));
        Self {
            tasks,
            done: 0,
            productive: Vec::new(),
            report,
        }
    }

    /// The steps taken, and the steps in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.tasks.len())
    }

    /// Takes one step. False if there was none left.
    pub fn step(&mut self) -> bool {
        match self.tasks.get(self.done) {
            Some(&Task::Conjugate(a, b)) => self.conjugate(a, b),
            Some(&Task::Complete(generator)) => self.complete(generator),
            None => return false,
        }
        self.done += 1;
        true
    }

    /// Takes the steps that are left.
    pub fn finish(mut self) -> Report {
        while self.step() {}
        for grids in [&mut self.productive, &mut self.report.grids] {
            grids.sort_unstable();
            grids.dedup();
        }
        self.report.productive = self.productive.len();
        self.report
    }

    fn conjugate(&mut self, a: Collection, b: Collection) {
        let catalogue = Catalogue::get();
        let mut counts = Counts::default();
        for (in_a, in_b) in catalogue.conjugates(a, b) {
            let semi = Semi {
                rows: catalogue.collection(b)[in_b],
                columns: catalogue.collection(a)[in_a],
            };
            let fits = semi.fits(&semi.diagonals()).len();
            counts.record(fits);
            self.report.conjugated.record(fits);
        }
        let groups = [a.groups(), b.groups()];
        self.report
            .conjugations
            .push(Conjugation { groups, counts });
    }

    fn complete(&mut self, columns: Generator) {
        let collection = columns.collection().map(Collection::index);
        Catalogue::get().complete(&columns, &mut |rows, diagonals: &[Series]| {
            let semi = Semi { rows, columns };
            let fits = semi.fits(diagonals);
            if let Some(at) = collection {
                self.report.collections[at].counts.record(fits.len());
            }
            if !fits.is_empty() {
                self.productive.push(semi.grid().semi_standard());
                self.report
                    .grids
                    .extend(fits.iter().map(|fit| semi.bimagic(fit)));
            }
        });
    }
}
