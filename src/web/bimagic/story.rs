//! How a square was made, as a list of steps with a sentence each.

use crate::bimagic::{
    Catalogue, Choice, Fit, GROUP_MASKS, Generator, Grid, Outcome, Partner, Semi, Series, UNMOVED,
    Unpaired,
};
use crate::magic::{Line, Square};
use crate::words::{counted, grouped};

pub const SECONDS_PER_STEP: f64 = 3.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Series,
    Balanced,
    Group(u8),
    /// A series of generator A appears.
    Column(usize),
    /// A series of generator B appears.
    Row(usize),
    /// A has no such completion, or A and B are not conjugate.
    NoSquare,
    /// A number drops into this cell.
    Meet(usize),
    Semi,
    Coccoz,
    Diagonal(usize),
    Fit(usize),
    NoFit,
    Chosen,
    SlideRows,
    SlideColumns,
    Standard,
    Done,
}

impl Step {
    pub fn stage(self) -> usize {
        match self {
            Self::Series | Self::Balanced | Self::Group(_) => 0,
            Self::Column(_) | Self::Row(_) => 1,
            Self::NoSquare | Self::Meet(_) | Self::Semi => 2,
            Self::Coccoz => 3,
            Self::Diagonal(_) | Self::Fit(_) | Self::NoFit => 4,
            Self::Chosen | Self::SlideRows | Self::SlideColumns | Self::Standard => 5,
            Self::Done => 6,
        }
    }

    /// Steps that repeat an idea play faster than those that bring one in.
    pub fn haste(self) -> f64 {
        match self {
            Self::Meet(8..) => 14.0,
            Self::Column(1..) | Self::Row(1..) | Self::Meet(2..) => 4.0,
            Self::Group(2..) | Self::Diagonal(1..) | Self::Fit(1..) => 2.5,
            _ => 1.0,
        }
    }
}

pub struct Story {
    pub choice: Choice,
    pub outcome: Outcome,
    /// At a dead end, the way out.
    pub nearest: Option<Choice>,
    pub a: Generator,
    steps: Vec<Step>,
}

impl Story {
    pub fn new(choice: Choice) -> Self {
        let outcome = choice.outcome();
        let mut steps = vec![Step::Series, Step::Balanced];
        let mut repeat = |count: usize, step: fn(usize) -> Step| steps.extend((0..count).map(step));
        repeat(5, |group| Step::Group(group as u8 + 1));
        repeat(8, Step::Column);
        if !matches!(outcome, Outcome::NoCompletion(_)) {
            repeat(8, Step::Row);
        }
        if let Outcome::Conjugate {
            diagonals, fits, ..
        } = &outcome
        {
            repeat(64, Step::Meet);
            repeat(2, |at| [Step::Semi, Step::Coccoz][at]);
            repeat(diagonals.len(), Step::Diagonal);
            repeat(fits.len(), Step::Fit);
            steps.extend_from_slice(if choice.fit < fits.len() {
                &[
                    Step::Chosen,
                    Step::SlideRows,
                    Step::SlideColumns,
                    Step::Standard,
                    Step::Done,
                ]
            } else {
                &[Step::NoFit]
            });
        } else {
            steps.push(Step::NoSquare);
        }
        let is_dead_end = steps.last() != Some(&Step::Done);
        Self {
            nearest: is_dead_end.then(|| choice.nearest_productive()).flatten(),
            a: choice.a.generator(),
            choice,
            outcome,
            steps,
        }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn step(&self, position: usize) -> Step {
        self.steps[position.min(self.last())]
    }

    pub fn start_of(&self, stage: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.stage() == stage)
    }

    pub fn b(&self) -> Option<&Generator> {
        match &self.outcome {
            Outcome::NoCompletion(_) => None,
            Outcome::Clash { b, .. } => Some(b),
            Outcome::Conjugate { semi, .. } => Some(&semi.rows),
        }
    }

    /// The semi-bimagic square, its diagonals, and the pairs of them that fit.
    pub fn conjugated(&self) -> Option<(&Semi, &[Series], &[Fit])> {
        match &self.outcome {
            Outcome::Conjugate {
                semi,
                diagonals,
                fits,
            } => Some((semi, diagonals, fits)),
            _ => None,
        }
    }

    /// The finished square, if the general checker passes it.
    pub fn square(&self) -> Option<Square> {
        let square = Square::from(self.grid(Step::Done)?);
        square.properties().bimagic.then_some(square)
    }

    /// Where the numbers lie at a step after conjugation.
    pub fn grid(&self, step: Step) -> Option<Grid> {
        let (semi, diagonals, _) = self.conjugated()?;
        if step.stage() < Step::Coccoz.stage() {
            return Some(semi.grid());
        }
        // The later steps go on from the Coccoz square, so that nothing moves without cause.
        let grid = semi.coccoz_square().unwrap_or_else(|_| semi.grid());
        let fit = || {
            Semi::of(&grid)
                .fits(diagonals)
                .get(self.choice.fit)
                .copied()
        };
        Some(match step {
            Step::SlideRows => grid.permuted(fit()?.rows, UNMOVED),
            Step::SlideColumns => grid.permuted(fit()?.rows, fit()?.columns),
            Step::Standard | Step::Done => Semi::of(&grid).bimagic(&fit()?),
            _ => grid,
        })
    }

    /// The series whose bits are on show.
    pub fn series(&self, step: Step) -> Option<Series> {
        match step {
            Step::Series | Step::Balanced => Some(self.a.0[0]),
            Step::Group(group) => {
                let mut all = self.a.0.iter().chain(Catalogue::get().balanced());
                all.find(|series| series.group() == Some(group)).copied()
            }
            Step::Column(at) => Some(self.a.0[at]),
            Step::Row(at) => Some(self.b()?.0[at]),
            _ => None,
        }
    }

    /// The places, in the list of diagonals, of those on show.
    pub fn diagonals(&self, step: Step) -> [Option<usize>; 2] {
        let pair = |at: usize| {
            let fit = self.conjugated().and_then(|(_, _, fits)| fits.get(at));
            fit.map_or([None; 2], |fit| fit.diagonals.map(Some))
        };
        match step {
            Step::Diagonal(at) => [Some(at), None],
            Step::Fit(at) => pair(at),
            _ if step.stage() == Step::Chosen.stage() => pair(self.choice.fit),
            _ => [None; 2],
        }
    }

    pub fn caption(&self, position: usize) -> String {
        let step = self.step(position);
        let catalogue = Catalogue::get();
        let (diagonals, fits) = self.counts();
        let [first, second] = self.diagonals(step).map(|at| at.map_or(0, |at| at + 1));
        match step {
            Step::Series => format!(
                "A series is eight numbers that add to 260, with squares that add to 11,180. \
                 There are {}.",
                grouped(catalogue.series().len())
            ),
            Step::Balanced => format!(
                "Only {} series are balanced: any two columns of their bits show 00, 01, 10 and 11 \
                 twice each.",
                catalogue.balanced().len()
            ),
            Step::Group(group) => {
                let members = catalogue.balanced().iter();
                format!(
                    "Group {group} has {} series. Flip the marked bits (XOR {}), and each one \
                     gives back its own eight numbers.",
                    members
                        .filter(|series| series.group() == Some(group))
                        .count(),
                    GROUP_MASKS[usize::from(group - 1)]
                )
            }
            Step::Column(at) => self.placing("A", "column", at, step),
            Step::Row(at) => self.placing("B", "row", at, step),
            Step::Meet(at) => format!(
                "Series {} of B and series {} of A share just one number: {}.",
                at / 8 + 1,
                at % 8 + 1,
                self.grid(step).map_or(0, |grid| grid.0[at / 8][at % 8])
            ),
            Step::Semi => "Every row and column is a series, so the square is semi-bimagic. \
                           Its diagonals are still to be found."
                .into(),
            Step::Coccoz => match self.unpaired() {
                None => "Each line slides beside its partner. In this Coccoz square, both \
                         diagonals of every 2×2 block add to 65."
                    .into(),
                Some(line) => {
                    let is_row = self.b().is_some_and(|rows| rows.0.contains(&line));
                    let kind = if is_row { "row" } else { "column" };
                    format!(
                        "There is no Coccoz square. Take each number of the marked {kind} from 65: \
                         the results do not fill another {kind}."
                    )
                }
            },
            Step::Diagonal(_) => format!(
                "Diagonal {first} of {diagonals}: a series that meets every row and every column once."
            ),
            Step::Fit(at) => format!(
                "Pair {} of {fits}: diagonals {first} and {second} fit, for they mark the corners \
                 of four rectangles.",
                at + 1
            ),
            Step::NoSquare | Step::NoFit => self.verdict(),
            Step::Chosen => format!(
                "Each pair gives a different bimagic square. Take pair {}: diagonals {first} and {second}.",
                self.choice.fit + 1
            ),
            Step::SlideRows => {
                "The rows slide, until the two rows of each rectangle lie opposite each other."
                    .into()
            }
            Step::SlideColumns => {
                "The columns slide, until both diagonals run straight. The square is bimagic."
                    .into()
            }
            Step::Standard => {
                "Of its 1,536 arrangements, the standard one has the least diagonal number \
                               top left."
                    .into()
            }
            Step::Done => self.square().as_ref().map(summary).unwrap_or_default(),
        }
    }

    /// A line that rules out a Coccoz square.
    pub fn unpaired(&self) -> Option<Series> {
        let Unpaired(line) = self.conjugated()?.0.coccoz_square().err()?;
        Some(line)
    }

    fn counts(&self) -> (usize, usize) {
        let conjugated = self.conjugated();
        conjugated.map_or((0, 0), |(_, diagonals, fits)| (diagonals.len(), fits.len()))
    }

    fn placing(&self, generator: &str, line: &str, at: usize, step: Step) -> String {
        let group = match self.series(step).and_then(Series::group) {
            Some(group) => format!("is from group {group}"),
            None => "is in no group".into(),
        };
        let number = at + 1;
        format!(
            "Series {number} of generator {generator} {group}. Its numbers will fill {line} {number}."
        )
    }

    /// What the choice leads to, or why it leads nowhere.
    pub fn verdict(&self) -> String {
        let count = |count: usize, one, many| counted(count as u64, one, many);
        match (&self.outcome, self.counts()) {
            (Outcome::NoCompletion(0), _) => {
                "No eight disjoint series all cross this generator, so it has no completion.".into()
            }
            (&Outcome::NoCompletion(all), _) => {
                format!(
                    "This generator has only {}.",
                    count(all, "completion", "completions")
                )
            }
            (Outcome::Clash { row, column, .. }, _) => {
                let shared = match self.choice.b {
                    Partner::Conjugate(b) => b.collection.shared_group(self.choice.a.collection),
                    Partner::Completion(_) => None,
                };
                let hopeless =
                    shared.map(|group| format!(" No two that both use group {group} are."));
                format!(
                    "Series {} of B misses series {} of A, so the generators are not conjugate.{}",
                    row + 1,
                    column + 1,
                    hopeless.unwrap_or_default()
                )
            }
            (_, (diagonals, 0)) => format!(
                "The semi-bimagic square has {}, and it needs two that fit.",
                match diagonals {
                    0 => "no diagonal".into(),
                    1 => "only one diagonal".into(),
                    _ => format!("{diagonals} diagonals but no fitting pair"),
                }
            ),
            (_, (diagonals, fits)) => format!(
                "The semi-bimagic square has {diagonals} diagonals, which give {}.",
                count(fits, "bimagic square", "bimagic squares")
            ),
        }
    }
}

/// The sentence for a finished square.
pub fn summary(square: &Square) -> String {
    let [sum, squares] = [1, 2].map(|power| grouped(square.power_sum(Line::Row(0), power)));
    let lines = 2 * square.order() + 2;
    format!("All {lines} lines add to {sum}. Square every number, and they all add to {squares}.")
}
