//! Coccoz's method, worked through for one choice, so that the page has nothing left to compute.

use crate::bimagic::{Catalogue, Choice, GROUP_MASKS, Outcome, Partner, Semi, Series, published};
use crate::magic::Square;
use crate::web::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Worked {
    pub choice: Choice,
    /// Generator A's series, then B's if there is a B.
    pub generators: [Vec<Listed>; 2],
    /// A series of B and one of A that do not meet.
    pub clash: Option<(usize, usize)>,
    pub woven: Option<Woven>,
    /// What the choice leads to, or why it leads nowhere.
    pub verdict: String,
    /// How many series there are.
    pub series: usize,
    /// For the aside on bits, a series and a caption for each family.
    bits: Vec<(Family, Listed, String)>,
    pub completions: usize,
    /// At a dead end, the way out.
    pub nearest: Option<Choice>,
    pub by_other_route: Choice,
    pub example: Option<Choice>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Listed {
    pub numbers: [i64; 8],
    pub group: Option<u8>,
}

/// The series that the aside on bits is about.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Family {
    Balanced,
    /// One of the five groups, counted from 1.
    Group(u8),
}

impl Family {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=5).map(Self::numbered)
    }

    /// Links write all the balanced series as 0, and a group as its number.
    pub fn numbered(number: u8) -> Self {
        match number {
            0 => Self::Balanced,
            group => Self::Group(group),
        }
    }

    pub fn number(self) -> u8 {
        match self {
            Self::Balanced => 0,
            Self::Group(group) => group,
        }
    }

    /// The bits whose flipping gives each series of a group its own numbers back.
    pub fn mask(self) -> Option<i64> {
        match self {
            Self::Balanced => None,
            Self::Group(group) => Some(GROUP_MASKS[usize::from(group) - 1].into()),
        }
    }
}

/// What two conjugate generators make.
#[derive(Clone, Serialize, Deserialize)]
pub struct Woven {
    pub semi: Square,
    pub coccoz: Option<Square>,
    pub diagonals: Vec<Listed>,
    /// Those that fit, by their places among the diagonals.
    pub pairs: Vec<[usize; 2]>,
    /// The orders of the rows and columns of [`Self::start`] that straighten the chosen pair.
    pub orders: Option<[[usize; 8]; 2]>,
}

impl Woven {
    /// The later steps go on from the Coccoz square, so that nothing moves without cause.
    pub fn start(&self) -> &Square {
        self.coccoz.as_ref().unwrap_or(&self.semi)
    }
}

impl Worked {
    /// A series of this family, and what to say of it.
    pub fn aside(&self, family: Family) -> Option<(Listed, &String)> {
        let (_, series, caption) = self.bits.iter().find(|(it, ..)| *it == family)?;
        Some((*series, caption))
    }

    pub fn of(choice: Choice) -> Self {
        let a = choice.a.generator();
        let outcome = choice.outcome();
        let (b, clash, woven) = match &outcome {
            Outcome::NoCompletion(_) => (Vec::new(), None, None),
            Outcome::Clash { b, row, column } => (list(&b.0), Some((*row, *column)), None),
            Outcome::Conjugate {
                semi,
                diagonals,
                fits,
            } => {
                let coccoz = semi.coccoz_square();
                let start = Semi::of(&coccoz.unwrap_or_else(|| semi.grid()));
                let woven = Woven {
                    semi: semi.grid().into(),
                    coccoz: coccoz.map(Square::from),
                    diagonals: list(diagonals),
                    pairs: fits.iter().map(|fit| fit.diagonals).collect(),
                    orders: start
                        .fits(diagonals)
                        .get(choice.fit)
                        .map(|fit| [fit.rows, fit.columns]),
                };
                (list(&semi.rows.0), None, Some(woven))
            }
        };
        let nearest = || match choice.fits() {
            0 => choice.nearest_productive(),
            fits => Some(Choice {
                fit: fits - 1,
                ..choice
            }),
        };
        Self {
            choice,
            generators: [list(&a.0), b],
            clash,
            woven,
            verdict: verdict(choice, &outcome),
            series: Catalogue::get().series().len(),
            bits: Family::all()
                .filter_map(|family| bits(&a.0, family))
                .collect(),
            completions: choice.a.completions().len(),
            nearest: choice.square().is_none().then(nearest).flatten(),
            by_other_route: choice.by_route(matches!(choice.b, Partner::Completion(_))),
            example: published::example(),
        }
    }
}

/// A series of `family`, one of `own` if it can be, and what to say of it.
fn bits(own: &[Series], family: Family) -> Option<(Family, Listed, String)> {
    let group = family.number();
    let balanced = Catalogue::get().balanced();
    let is_in = |series: &&Series| family == Family::Balanced || series.group() == Some(group);
    let count = balanced.iter().filter(is_in).count();
    let caption = match family.mask() {
        None => format!(
            "Only {count} series are balanced: any two columns of their bits show 00, 01, 10 and 11 twice each."
        ),
        Some(mask) => format!(
            "Group {group} has {count} series. Flip the marked bits (XOR {mask}), and each one gives back its own eight numbers."
        ),
    };
    Some((
        family,
        listed(own.iter().chain(balanced).find(is_in)?),
        caption,
    ))
}

fn listed(series: &Series) -> Listed {
    Listed {
        numbers: series.numbers().map(i64::from),
        group: series.group(),
    }
}

fn list(series: &[Series]) -> Vec<Listed> {
    series.iter().map(listed).collect()
}

fn verdict(choice: Choice, outcome: &Outcome) -> String {
    let count = |count: usize, one, many| words::counted(count as u64, one, many);
    match outcome {
        Outcome::NoCompletion(0) => {
            "No eight series can be the rows for these columns: this generator has no completion."
                .into()
        }
        &Outcome::NoCompletion(all) => format!(
            "This generator has only {}.",
            count(all, "completion", "completions")
        ),
        Outcome::Clash { row, column, .. } => {
            let shared = match choice.b {
                Partner::Conjugate(b) => b.collection.shared_group(choice.a.collection),
                Partner::Completion(_) => None,
            };
            let hopeless = shared.map(|group| format!(" No two that both use group {group} do."));
            let row = row + 1;
            let column = column + 1;
            let hopeless = hopeless.unwrap_or_default();
            format!(
                "Row {row} shares no number with column {column}, so these generators make no square.{hopeless}"
            )
        }
        Outcome::Conjugate {
            diagonals, fits, ..
        } => {
            let diagonals = count(diagonals.len(), "possible diagonal", "possible diagonals");
            let pairs = count(fits.len(), "pair that fits", "pairs that fit");
            match fits.len() {
                0 => format!("A dead end: this square has {diagonals}, and it needs two that fit."),
                fits if choice.fit >= fits => format!(
                    "There is no pair {}: this square has only {pairs}.",
                    choice.fit + 1
                ),
                _ => format!("The rows and columns have {diagonals}, with {pairs}."),
            }
        }
    }
}
