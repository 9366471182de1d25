//! The figures of the chapter on order 4.

use super::kept::{read_list, write_list};
use super::service::Counts;
use super::slate::{self, fair_share, slate, tile, tiles};
use crate::magic::Square;
use crate::magic::construct::{Cell, Construction};
use crate::web::prelude::*;
use essay::{Figure, Prediction, answers, dial};

const GUESSES: [usize; 4] = [1, 24, 880, 50_000];
/// How many magic lines are on show at once.
const PAGE: usize = 40;

/// Cells to suggest, by index: a corner block, the centre, the corners, two kites and so on.
const SUGGESTIONS: [[usize; 4]; 8] = [
    [0, 1, 5, 4],
    [5, 6, 10, 9],
    [0, 3, 15, 12],
    [1, 2, 14, 13],
    [1, 7, 14, 8],
    [1, 4, 11, 14],
    [0, 2, 10, 8],
    [1, 4, 13, 6],
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Counted,
    Swapped,
    Durer,
}

#[derive(Serialize, Deserialize)]
pub struct Even {
    stage: Stage,
    /// The cells of the pattern in hand.
    chosen: Vec<usize>,
    /// Each pattern that has had the sum, with a bit for each of its cells.
    found: Vec<usize>,
    suggested: usize,
    guess: Prediction<usize>,
    page: u32,
}

#[derive(Clone)]
pub enum Action {
    Stage(Stage),
    Touch(usize),
    Suggest,
    Guess(Prediction<usize>),
    Page(u32),
}

impl Stage {
    pub fn square(self) -> Square {
        let swapped = Construction::of_order(4).expect("4 has a method").square();
        Square::from_fn(4, |row, column| match self {
            Self::Counted => (4 * row + column + 1) as i64,
            Self::Swapped => swapped.get(row, column),
            Self::Durer => swapped.get(row, [0, 2, 1, 3][column]),
        })
    }
}

impl Even {
    pub fn open(work: &mut Link) -> Self {
        Self {
            stage: Stage::Counted,
            chosen: Vec::new(),
            found: read_list(work, "patterns", u16::MAX.into()),
            suggested: 0,
            guess: Prediction::read(work, "fours", &GUESSES),
            page: 1,
        }
    }

    pub fn write(&self, work: Link) -> Link {
        self.guess
            .write(write_list(work, "patterns", &self.found), "fours", &GUESSES)
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Stage(stage) => self.stage = stage,
            Action::Touch(cell) if self.chosen.contains(&cell) => {
                self.chosen.retain(|&it| it != cell)
            }
            Action::Touch(cell) if self.chosen.len() == 4 => self.chosen = vec![cell],
            Action::Touch(cell) => self.chosen.push(cell),
            Action::Suggest => {
                self.chosen = SUGGESTIONS[self.suggested].to_vec();
                self.suggested = (self.suggested + 1) % SUGGESTIONS.len();
            }
            Action::Guess(guess) => self.guess = guess,
            Action::Page(page) => self.page = page,
        }
        let pattern = self.chosen.iter().map(|cell| 1 << cell).sum();
        if self.has_the_sum() && !self.found.contains(&pattern) {
            self.found.push(pattern);
        }
    }

    fn numbers(&self) -> Vec<i64> {
        let square = Stage::Durer.square();
        self.chosen
            .iter()
            .map(|&cell| square.cells()[cell])
            .collect()
    }

    fn has_the_sum(&self) -> bool {
        self.chosen.len() == 4 && self.numbers().iter().sum::<i64>() == fair_share(4, 1)
    }

    pub fn durer(&self) -> Figure<Action> {
        let square = self.stage.square();
        let tile = |number: i64| {
            let is_lit = match self.stage {
                Stage::Durer => matches!(number, 14 | 15),
                _ => Cell::at(number as usize - 1, 4).is_shaded(),
            };
            tile(number).class("lit", is_lit)
        };
        let picture = slate(4)
            .child(tiles(&square, &tile))
            .child(slate::sums(&square, 1));
        let caption = match self.stage {
            Stage::Counted => "The numbers in order, with the diagonals marked.",
            Stage::Swapped => "Each marked number has crossed the centre, and every line agrees.",
            Stage::Durer => "With the middle columns exchanged it is still magic, and reads 15 14.",
        };
        let stages = [
            ("Count", Stage::Counted),
            ("Swap", Stage::Swapped),
            ("Dürer’s", Stage::Durer),
        ];
        let control = answers("The stage", stages, self.stage).map(Action::Stage);
        let link = Link::to("magic")
            .with("method", "complement")
            .with("order", 4);
        Figure::new(picture, caption, control).opens_in("Build", link)
    }

    pub fn patterns(&self) -> Figure<Action> {
        let square = Stage::Durer.square();
        let numbers = self.numbers();
        let terms = Vec::from_iter(numbers.iter().map(i64::to_string)).join(" + ");
        let sum = numbers.iter().sum::<i64>();
        let wanted = fair_share(4, 1);
        let caption = match numbers.len() {
            0 => format!("Touch four numbers that add to {wanted}. Try a symmetric shape."),
            4 if sum == wanted => {
                format!("{terms} = {sum}. Patterns so far: {}.", self.found.len())
            }
            4 => format!("{terms} = {sum}, not {wanted}. Touch a number to take it back."),
            _ => format!("{terms} + …"),
        };
        let small = self.found.iter().rev().take(14).rev().map(|pattern| {
            let cells = (0..16).filter(|cell| pattern >> cell & 1 == 1);
            let dots = String::from_iter(cells.map(|cell| format!("M{} {}h0", cell % 4, cell / 4)));
            slate::strokes(4)
                .class("dots", true)
                .child(el("path").attr("d", dots))
        });
        let board = slate(4)
            .child(tiles(&square, &|number| {
                tile(number).class("lit", numbers.contains(&number))
            }))
            .child(slate::targets("patterns", &square).map(Action::Touch));
        let picture = el("div.patterns")
            .child(board)
            .child(el("div.found").children(small));
        Figure::new(picture, caption, button("Show me one", Action::Suggest))
            .opens_in("Check", Link::to_check(&square))
            .succeeding(self.has_the_sum())
    }

    /// `counts` is missing until the worker has found the squares.
    pub fn census(&self, counts: Option<&Counts>) -> Figure<Action> {
        let is_asking = self.guess.is_open();
        let squares = counts
            .filter(|_| !is_asking)
            .map_or(&[][..], |it| &it.squares_of_four);
        let first = (self.page as usize - 1) * PAGE;
        let shown = (first..first + PAGE).map(|at| match squares.get(at) {
            Some(square) => slate::emblem(square),
            None if at == 0 => slate::emblem(&Stage::Durer.square()),
            None => slate::strokes(4).class("emblem", true),
        });
        let picture = el("div.wall")
            .attr("role", "img")
            .label("The magic lines of squares of order 4");
        let caption = match squares.len() {
            0 => "This is the magic line of Dürer’s square. Not counting turns and flips, how many squares of order 4 are there?".into(),
            all => format!("There are {all}. These are the magic lines of squares {} to {} in the list.", first + 1, first + PAGE),
        };
        let pages = squares.len().div_ceil(PAGE) as u32;
        let control = el("div.stack")
            .child(
                self.guess
                    .view(GUESSES.map(|it| (words::grouped(it), it)))
                    .map(Action::Guess),
            )
            .child(
                (pages > 0)
                    .then(|| dial("Page", self.page, [1, pages], self.page).map(Action::Page)),
            );
        Figure::new(picture.children(shown), caption, control)
            .succeeding(self.guess == Prediction::Made(squares.len()))
            .asking(is_asking)
    }
}

#[cfg(test)]
#[test]
fn every_suggestion_is_a_new_pattern_with_the_sum() {
    let mut even = Even::open(&mut Link::default());
    SUGGESTIONS
        .iter()
        .for_each(|_| even.update(Action::Suggest));
    assert_eq!(even.found.len(), SUGGESTIONS.len());
}
