//! The series and generators. Each part is worked out on first use, so one square costs little.

use super::Series;
use super::generator::{Collection, Generator};
use super::index::{Index, Subsets};
use std::sync::{LazyLock, OnceLock};

pub(crate) struct Catalogue {
    all: Index,
    balanced: Vec<Series>,
    /// For each balanced series, which of all the series meet it. It pays only in long searches.
    meeting_balanced: OnceLock<Subsets>,
    collections: [OnceLock<Vec<Generator>>; 10],
}

impl Catalogue {
    pub fn get() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::new);
        &CATALOGUE
    }

    fn new() -> Self {
        let all = Index::new(Series::all());
        let mut balanced = all.series.clone();
        balanced.retain(|series| series.is_balanced());
        Self {
            collections: Default::default(),
            meeting_balanced: OnceLock::new(),
            balanced,
            all,
        }
    }

    pub fn series(&self) -> &[Series] {
        &self.all.series
    }

    pub fn balanced(&self) -> &[Series] {
        &self.balanced
    }

    /// A collection's generators, in dictionary order.
    pub fn collection(&self, collection: Collection) -> &[Generator] {
        self.collections[collection.index()].get_or_init(|| {
            let [low, high] = collection.groups().map(Some);
            let mut series = self.balanced.clone();
            series.retain(|series| [low, high].contains(&series.group()));
            let in_low: Vec<_> = series.iter().map(|one| one.group() == low).collect();
            generators(series, &|places| {
                places.iter().filter(|&&at| in_low[at]).count() == 4
            })
        })
    }

    /// Every generator that the balanced series can form.
    pub fn all_generators(&self) -> Vec<Generator> {
        generators(self.balanced.clone(), &|_| true)
    }

    /// The series that meet each line of `generator` once.
    pub fn crossing(&self, generator: &Generator) -> Vec<Series> {
        let places = generator
            .0
            .map(|line| self.balanced.binary_search_by(|other| line.cmp(other)).ok());
        match self.meeting_balanced.get() {
            Some(meeting) if !places.contains(&None) => self
                .all
                .in_all(meeting, places.map(Option::unwrap_or_default)),
            _ => self.all.in_all(
                &self.all.meeting_each(&generator.0),
                [0, 1, 2, 3, 4, 5, 6, 7],
            ),
        }
    }

    /// Visits every generator that is conjugate to `generator`, in dictionary order, with the
    /// diagonals of the square that the two make.
    pub fn complete(&self, generator: &Generator, visit: &mut dyn FnMut(Generator, &[Series])) {
        self.meeting_balanced
            .get_or_init(|| self.all.meeting_each(&self.balanced));
        let index = Index::new(self.crossing(generator));
        index.partitions(&mut |places, meeting| {
            let lines = Generator(places.map(|at| index.series[at]));
            visit(lines, &index.in_all(meeting, places));
        });
    }

    /// Route 3a: the places, in `a` and in `b`, of each two generators that are conjugate.
    pub fn conjugates(&self, a: Collection, b: Collection) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        let others = self.collection(b);
        for (in_a, one) in self.collection(a).iter().enumerate() {
            let mut in_b = 0;
            // Generators in dictionary order come in runs, which one bad first series rules out.
            for run in others.chunk_by(|x, y| x.0[0] == y.0[0]) {
                if one.is_crossed_by(run[0].0[0]) {
                    let conjugate = (0..run.len()).filter(|&at| one.is_conjugate_to(&run[at]));
                    found.extend(conjugate.map(|at| (in_a, in_b + at)));
                }
                in_b += run.len();
            }
        }
        found
    }
}

fn generators(series: Vec<Series>, keep: &dyn Fn([usize; 8]) -> bool) -> Vec<Generator> {
    let index = Index::new(series);
    let mut found = Vec::new();
    index.partitions(&mut |places, _| {
        if keep(places) {
            found.push(Generator(places.map(|at| index.series[at])));
        }
    });
    found
}
