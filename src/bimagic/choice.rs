//! The choices that make one square by Coccoz's method, and where they lead.

use super::Series;
use super::catalogue::Catalogue;
use super::dice::Dice;
use super::generator::{Collection, Generator};
use super::grid::OrderEight;
use super::semi::{Fit, Semi};
use serde::{Deserialize, Serialize};

/// A generator, by its place in a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pick {
    pub collection: Collection,
    pub index: usize,
}

/// Where generator B comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Partner {
    /// Route 3a.
    Conjugate(Pick),
    /// Route 3b: a place among all the ways to complete A with any series.
    Completion(usize),
}

/// A gives the columns and B the rows, as in the published example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub a: Pick,
    pub b: Partner,
    /// A place among the pairs of diagonals that fit.
    pub fit: usize,
}

/// How far a choice gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Route 3b has only this many completions of A, perhaps none.
    NoCompletion(usize),
    /// This series of B misses that series of A, so they are not conjugate.
    Clash {
        b: Generator,
        row: usize,
        column: usize,
    },
    /// Productive unless `fits` is empty.
    Conjugate {
        semi: Semi,
        diagonals: Vec<Series>,
        fits: Vec<Fit>,
    },
}

impl Pick {
    /// `index` must be less than the size of the collection.
    pub fn generator(self) -> Generator {
        Catalogue::get().collection(self.collection)[self.index].by_group()
    }

    /// Finds a generator, whatever the order of its series.
    pub fn of(generator: &Generator) -> Option<Self> {
        let collection = generator.collection()?;
        let same = |other: &Generator| other.has_same_series(generator);
        let index = Catalogue::get()
            .collection(collection)
            .iter()
            .position(same)?;
        Some(Self { collection, index })
    }

    fn completed_by(self, rows: &Generator) -> Option<Partner> {
        let same = |(other, _): &(Generator, bool)| other.has_same_series(rows);
        self.completions()
            .iter()
            .position(same)
            .map(Partner::Completion)
    }

    /// Each way to complete it with any series, and whether that square is productive.
    pub fn completions(self) -> Vec<(Generator, bool)> {
        let columns = self.generator();
        let mut found = Vec::new();
        Catalogue::get().complete(&columns, &mut |rows, diagonals| {
            found.push((rows, !Semi { rows, columns }.fits(diagonals).is_empty()));
        });
        found
    }
}

impl Choice {
    /// Draws conjugate generators until their square is productive, then one of its fits.
    pub fn seeded(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let collections: Vec<_> = Collection::all().collect();
        loop {
            let [a, b] = [(); 2].map(|()| collections[dice.below(collections.len())]);
            let choices = Self::conjugating(a, b);
            // A few draws for each search of two collections, which costs more than a draw.
            for _ in 0..choices.len().min(8) {
                let choice = choices[dice.below(choices.len())];
                if let fits @ 1.. = choice.fits() {
                    let fit = dice.below(fits);
                    return Self { fit, ..choice };
                }
            }
        }
    }

    /// The choice that makes a bimagic grid, if its rows or columns are in a collection.
    pub fn of(grid: &OrderEight) -> Option<Self> {
        let (a, rows) = match Pick::of(&grid.columns()) {
            Some(a) => (a, grid.rows()),
            None => (Pick::of(&grid.rows())?, grid.columns()),
        };
        let b = Pick::of(&rows)
            .map(Partner::Conjugate)
            .or_else(|| a.completed_by(&rows))?;
        let mut all = (0..).map_while(|fit| Self { a, b, fit }.square());
        let fit = all.position(|square| square == grid.standard())?;
        Some(Self { a, b, fit })
    }

    /// The same square by the other route if there is one, or else the nearest that there is.
    pub fn by_route(self, conjugating: bool) -> Self {
        let b = match (self.b, conjugating) {
            (Partner::Conjugate(b), false) => self.a.completed_by(&b.generator()),
            (Partner::Completion(index), true) => {
                let completions = self.a.completions();
                let b = completions.get(index).and_then(|(rows, _)| Pick::of(rows));
                b.map(Partner::Conjugate)
            }
            (b, _) => Some(b),
        };
        b.map(|b| Self { b, ..self }).unwrap_or_else(|| {
            let b = if conjugating {
                Partner::Conjugate(self.a)
            } else {
                Partner::Completion(0)
            };
            let start = Self { b, fit: 0, ..self };
            start.nearest_productive().unwrap_or(start)
        })
    }

    fn conjugating(a: Collection, b: Collection) -> Vec<Self> {
        let pick = |collection, index| Pick { collection, index };
        let choice = |(in_a, in_b)| Self {
            a: pick(a, in_a),
            b: Partner::Conjugate(pick(b, in_b)),
            fit: 0,
        };
        Catalogue::get()
            .conjugates(a, b)
            .into_iter()
            .map(choice)
            .collect()
    }

    pub fn outcome(&self) -> Outcome {
        let columns = self.a.generator();
        let rows = match self.b {
            Partner::Conjugate(pick) => pick.generator(),
            Partner::Completion(index) => {
                let completions = self.a.completions();
                match completions.get(index) {
                    Some((rows, _)) => rows.by_group(),
                    None => return Outcome::NoCompletion(completions.len()),
                }
            }
        };
        if let Some(at) = (0..64).find(|at| !rows.0[at / 8].meets(columns.0[at % 8])) {
            let b = rows;
            let row = at / 8;
            let column = at % 8;
            return Outcome::Clash { b, row, column };
        }
        let semi = Semi { rows, columns };
        let diagonals = semi.diagonals();
        let fits = semi.fits(&diagonals);
        Outcome::Conjugate {
            semi,
            diagonals,
            fits,
        }
    }

    /// How many pairs of diagonals fit.
    pub fn fits(&self) -> usize {
        match self.outcome() {
            Outcome::Conjugate { fits, .. } => fits.len(),
            _ => 0,
        }
    }

    /// The bimagic square that it leads to, in standard position.
    pub fn square(&self) -> Option<OrderEight> {
        match self.outcome() {
            Outcome::Conjugate { semi, fits, .. } => Some(semi.bimagic(fits.get(self.fit)?)),
            _ => None,
        }
    }

    /// The nearest choice, by the same route and from A's collection, that gives a square.
    pub fn nearest_productive(&self) -> Option<Self> {
        match self.b {
            Partner::Conjugate(b) => self.nearest_conjugation(b),
            Partner::Completion(index) => self.nearest_completion(index),
        }
    }

    /// Keeps B's collection if it can, then as much as it can of A's number, then of B's.
    fn nearest_conjugation(&self, b: Pick) -> Option<Self> {
        let mut nearest = None;
        for collection in Collection::all() {
            for choice in Self::conjugating(self.a.collection, collection) {
                let Partner::Conjugate(other) = choice.b else {
                    continue;
                };
                let distance = [
                    usize::from(collection != b.collection),
                    choice.a.index.abs_diff(self.a.index),
                    other.index.abs_diff(b.index),
                ];
                if nearest.is_none_or(|(least, _)| distance < least) && choice.fits() > 0 {
                    nearest = Some((distance, choice));
                }
            }
        }
        nearest.map(|(_, choice)| choice)
    }

    fn nearest_completion(&self, wanted: usize) -> Option<Self> {
        let size = Catalogue::get().collection(self.a.collection).len();
        outwards(self.a.index, size).find_map(|index| {
            let a = Pick { index, ..self.a };
            let completions = a.completions();
            let found = outwards(wanted, completions.len()).find(|&at| completions[at].1)?;
            let b = Partner::Completion(found);
            Some(Self { a, b, fit: 0 })
        })
    }
}

/// The numbers below `end`, those nearest to `start` first.
fn outwards(start: usize, end: usize) -> impl Iterator<Item = usize> {
    let start = start.min(end);
    (0..=end)
        .flat_map(move |step| [start + step, start.wrapping_sub(step + 1)])
        .filter(move |&at| at < end)
}
