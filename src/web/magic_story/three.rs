//! The figures of the first two chapters: the square of order 3, and why there is only one.

use super::kept::{read_list, write_list};
use super::slate::{self, cell_of, fair_share, slate, tile, tiles, tinted, total};
use crate::magic::construct::{Cell, Construction};
use crate::magic::standard::Symmetry;
use crate::magic::{Line, Square};
use crate::web::prelude::*;
use essay::{Figure, Prediction};

/// The reader's grid at first. It gives away neither the sum nor the centre.
const JUMBLE: [usize; 9] = [3, 1, 8, 5, 9, 2, 7, 4, 6];
const CENTRE: usize = 4;
pub const CORNERS: [usize; 4] = [0, 2, 6, 8];
const NUMBERS: [i64; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/// `None` stands for the answer that several sums can be had.
const SUMS: [Option<i64>; 4] = [Some(12), Some(15), Some(18), None];

#[derive(Serialize, Deserialize)]
pub struct Three {
    by_hand: Vec<usize>,
    /// The cell whose number is about to be swapped.
    held: Option<usize>,
    sum: Prediction<Option<i64>>,
    inspected: usize,
    centre: Prediction<i64>,
    /// The cells that the reader has chosen for the 2, and then for the 4.
    corners: Vec<usize>,
    has_finished: bool,
    /// Which of [`Symmetry::ALL`] have been reached by turning. The last is on show.
    turns: Vec<usize>,
}

#[derive(Clone)]
pub enum Action {
    Swap(usize),
    Sum(Prediction<Option<i64>>),
    Inspect(usize),
    Centre(Prediction<i64>),
    Corner(usize),
    Corners(Vec<usize>),
    Turn(Symmetry),
}

/// Every three different numbers up to 9 that have the magic sum.
pub fn triples() -> Vec<[i64; 3]> {
    let pairs = (1..=9).flat_map(|least| (least + 1..=9).map(move |middle| (least, middle)));
    let completed = pairs.map(|(least, middle)| [least, middle, fair_share(3, 1) - least - middle]);
    completed
        .filter(|&[_, middle, greatest]| (middle + 1..=9).contains(&greatest))
        .collect()
}

/// All that follows from 5 in the centre, and these cells for the 2 and then the 4.
pub fn forced(corners: &[usize]) -> Square {
    let mut cells = [0; 9];
    cells[CENTRE] = 5;
    for (&corner, number) in corners.iter().zip([2, 4]) {
        cells[corner] = number;
        cells[8 - corner] = 10 - number;
    }
    if corners.len() == 2 {
        for [one, side, other] in [[0, 1, 2], [0, 3, 6], [2, 5, 8], [6, 7, 8]] {
            cells[side] = fair_share(3, 1) - cells[one] - cells[other];
        }
    }
    Square::from_fn(3, |row, column| cells[3 * row + column])
}

pub fn is_open_corner(corners: &[usize], cell: usize) -> bool {
    CORNERS.contains(&cell) && forced(corners).cells()[cell] == 0
}

fn turned(index: usize) -> Square {
    Symmetry::ALL[index].apply(&Construction::LO_SHU.square())
}

fn lines_through(index: usize) -> impl Iterator<Item = Line> {
    Line::main(3).filter(move |line| line.cells(3).any(|cell| cell == (index / 3, index % 3)))
}

impl Three {
    pub fn open(work: &mut Link) -> Self {
        let by_hand = read_list(work, "nine", 9);
        let is_whole = by_hand.len() == 9 && !by_hand.contains(&0);
        let mut three = Self {
            by_hand: if is_whole { by_hand } else { JUMBLE.to_vec() },
            held: None,
            sum: Prediction::read(work, "sum", &SUMS),
            inspected: CENTRE,
            centre: Prediction::read(work, "centre", &NUMBERS),
            corners: Vec::new(),
            has_finished: work.flag("finished") == Some(true),
            turns: read_list(work, "turns", Symmetry::ALL.len() - 1),
        };
        for corner in read_list(work, "corners", 8) {
            three.update(Action::Corner(corner));
        }
        if three.turns.is_empty() {
            three.turns.push(0);
        }
        three
    }

    pub fn write(&self, work: Link) -> Link {
        let work = write_list(work, "nine", &self.by_hand);
        let work = self.sum.write(work, "sum", &SUMS);
        let work = self.centre.write(work, "centre", &NUMBERS);
        let work = write_list(work, "corners", &self.corners);
        write_list(work, "turns", &self.turns).with_some("finished", self.has_finished.then_some(1))
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Swap(cell) => match self.held.take() {
                Some(other) => self.by_hand.swap(cell, other),
                None => self.held = Some(cell),
            },
            Action::Sum(sum) => self.sum = sum,
            Action::Inspect(cell) => self.inspected = cell,
            Action::Centre(centre) => self.centre = centre,
            Action::Corner(cell) if is_open_corner(&self.corners, cell) => self.corners.push(cell),
            Action::Corner(_) => {}
            Action::Corners(corners) => self.corners = corners,
            Action::Turn(symmetry) => {
                let reached = symmetry.apply(&turned(self.facing()));
                let index = (0..Symmetry::ALL.len()).find(|&index| turned(index) == reached);
                self.turns.retain(|&other| Some(other) != index);
                self.turns.extend(index);
            }
        }
        self.has_finished |= self.corners.len() == 2;
    }

    fn facing(&self) -> usize {
        self.turns.last().copied().unwrap_or(0)
    }

    pub fn figure(&self, name: &str) -> Option<Figure<Action>> {
        Some(match name {
            "by-hand" => self.by_hand(),
            "sum" => self.sum(),
            "lines" => self.lines(),
            "triples" => self.triples(),
            "finish" => self.finish(),
            "turns" => self.turns(),
            _ => return None,
        })
    }

    fn by_hand(&self) -> Figure<Action> {
        let grid = Square::from_fn(3, |row, column| self.by_hand[3 * row + column] as i64);
        let totals = Vec::from_iter(Line::main(3).map(|line| total(&grid, line, 1)));
        let agreeing = |sum: i64| totals.iter().filter(|&&other| other == sum).count();
        // Until the story has told the sum, the lines are measured against one another.
        let aim = match self.sum.is_open() {
            true => totals.iter().copied().max_by_key(|&sum| agreeing(sum)),
            false => None,
        };
        let aim = aim.unwrap_or(fair_share(3, 1));
        let is_magic = agreeing(aim) == totals.len();
        let held = self.held.map(|cell| grid.cells()[cell]);
        let caption = match held {
            Some(number) => format!("Now touch the number to swap with {number}."),
            None if is_magic => format!("Magic! Every line adds to {aim}."),
            None => format!(
                "Lines that add to {aim}: {} of {}.",
                agreeing(aim),
                totals.len()
            ),
        };
        let margin = |line| slate::sum(total(&grid, line, 1), total(&grid, line, 1) == aim);
        let picture = slate(3)
            .child(tiles(&grid, &|number| {
                tile(number).class("held", held == Some(number))
            }))
            .child(slate::margins(3, &margin))
            .child(slate::targets("by-hand", &grid).map(Action::Swap));
        Figure::new(picture, caption, el("div"))
            .opens_in("Check", Link::to_check(&grid))
            .succeeding(is_magic)
    }

    /// Each number is a rod of its own length, and the rods of a row lie end to end.
    fn sum(&self) -> Figure<Action> {
        let is_asking = self.sum.is_open();
        let truth = fair_share(3, 1);
        let grid = match is_asking {
            true => Square::from_fn(3, |row, column| NUMBERS[3 * row + column]),
            false => Construction::LO_SHU.square(),
        };
        let rods = NUMBERS.into_iter().filter_map(|number| {
            let Cell { row, column } = cell_of(&grid, number)?;
            let start: i64 = (0..column).map(|before| grid.get(row, before)).sum();
            let rod = tinted(number, number - 1, 9).style("--length", number);
            Some(slate::placed(rod, row as isize, start as isize))
        });
        let ends = (0..3).map(|row| {
            let length = total(&grid, Line::Row(row), 1);
            slate::placed(
                slate::sum(length, !is_asking),
                row as isize,
                length as isize,
            )
        });
        let picture = el("div.rods").class("shared", !is_asking).untranslated();
        let reason = format!("{} shared among 3 rows is {truth} each.", 3 * truth);
        let caption = match self.sum {
            Prediction::Open => {
                "Here are three unequal rows. If they were equal, how long would each be?".into()
            }
            Prediction::Made(guess) if guess == Some(truth) => format!("Yes: {reason}"),
            Prediction::Made(_) => format!("It can only be {truth}: {reason}"),
            Prediction::Skipped => reason,
        };
        let label = |sum: Option<i64>| sum.map_or("It depends".into(), |sum| sum.to_string());
        let control = self
            .sum
            .view(SUMS.map(|sum| (label(sum), sum)))
            .map(Action::Sum);
        Figure::new(picture.children(rods).children(ends), caption, control)
            .succeeding(self.sum == Prediction::Made(Some(truth)))
            .asking(is_asking)
    }

    fn lines(&self) -> Figure<Action> {
        let counts = Square::from_fn(3, |row, column| {
            lines_through(3 * row + column).count() as i64
        });
        let strokes = Line::main(3).map(|line| {
            let is_lit = lines_through(self.inspected).any(|other| other == line);
            slate::path(line.cells(3))
                .class("thread", true)
                .class("lit", is_lit)
        });
        let Cell { row, column } = Cell::at(self.inspected, 3);
        let count = counts.get(row, column);
        let badge = slate::placed(
            tile(count).class("bead", true),
            row as isize,
            column as isize,
        );
        let place = match self.inspected {
            CENTRE => "The centre",
            cell if CORNERS.contains(&cell) => "A corner",
            _ => "The middle of a side",
        };
        let picture = slate(3)
            .child(slate::strokes(3).children(strokes))
            .child(badge)
            .child(slate::targets("lines", &counts).map(Action::Inspect));
        Figure::new(
            picture,
            format!("{place} lies in {count} lines."),
            el("div"),
        )
    }

    fn triples(&self) -> Figure<Action> {
        let chosen = match self.centre {
            Prediction::Open => None,
            Prediction::Skipped => Some(5),
            Prediction::Made(number) => Some(number),
        };
        let holds = |triple: &[i64; 3]| triple.iter().any(|&it| Some(it) == chosen);
        let listed = triples().into_iter().map(|triple| {
            let numbers = triple.map(|number| tile(number).class("lit", Some(number) == chosen));
            el("li")
                .class("faint", chosen.is_some() && !holds(&triple))
                .children(numbers)
        });
        let count = triples().into_iter().filter(holds).count();
        let caption = chosen.map_or("Which number can go in the centre?".into(), |number| {
            let fate = match count {
                4 => "It is the only one that can fill the centre.",
                3 => "That is enough for a corner, but not for the centre.",
                _ => "That is only enough for the middle of a side.",
            };
            format!("{number} is in {count} triples. {fate}")
        });
        let control = self
            .centre
            .view(NUMBERS.map(|number| (number.to_string(), number)));
        let picture = el("ul.triples").untranslated().children(listed);
        Figure::new(picture, caption, control.map(Action::Centre))
            .succeeding(self.centre == Prediction::Made(5))
            .asking(self.centre.is_open())
    }

    fn finish(&self) -> Figure<Action> {
        let grid = forced(&self.corners);
        let is_full = self.corners.len() == 2;
        let caption = match self.corners.len() {
            0 => "Touch a corner for the 2.",
            1 => "The 8 has to face it. Now touch a corner for the 4.",
            _ => "Everything else was forced, and it is magic.",
        };
        // A forced number comes after the ones that force it.
        let tile = |number: i64| {
            let wait = match number {
                2 | 4 | 5 => 0,
                6 | 8 => 1,
                _ => 2 + number / 3,
            };
            tile(number)
                .class("lit", matches!(number, 2 | 4))
                .style("--wait", wait)
        };
        let open = CORNERS.map(|cell| {
            let offer = || slate::placed(el("i.offer"), cell as isize / 3, cell as isize % 3);
            is_open_corner(&self.corners, cell).then(offer)
        });
        let picture = slate(3)
            .child(el("div").children(open))
            .child(tiles(&grid, &tile))
            .child(is_full.then(|| slate::sums(&grid, 1).class("late", true)))
            .child(slate::targets("finish", &grid).map(Action::Corner));
        let control = match is_full {
            true => button("Choose again", Action::Corners(Vec::new())),
            false => button("Choose for me", Action::Corners(vec![8, 6])).class("skip", true),
        };
        Figure::new(picture, caption, control)
            .succeeding(is_full)
            .asking(!self.has_finished)
    }

    fn turns(&self) -> Figure<Action> {
        let square = turned(self.facing());
        let all = Symmetry::ALL.len();
        let line = slate::path(square.magic_line()).class("magic-line", true);
        let small = (0..all).map(|index| {
            slate(3)
                .class("faint", !self.turns.contains(&index))
                .class("current", index == self.facing())
                .child(tiles(&turned(index), &tile))
        });
        let large = slate(3)
            .child(slate::strokes(3).child(line))
            .child(tiles(&square, &|number| tile(number).class("bead", true)));
        let picture = el("div.turns")
            .child(large)
            .child(el("div.eight").children(small));
        let caption = match self.turns.len() {
            seen if seen == all => {
                format!("You have reached all {all}, without changing the square.")
            }
            seen => format!("You have reached {seen} of the {all}. Can you reach them all?"),
        };
        let control = el("div.row")
            .child(button("Turn", Action::Turn(Symmetry::QuarterTurn)))
            .child(button("Flip", Action::Turn(Symmetry::MirrorLeftRight)));
        Figure::new(picture, caption, control)
            .opens_in("Check", Link::to_check(&square))
            .succeeding(self.turns.len() == all)
    }
}
