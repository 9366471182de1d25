//! The figures of the first three chapters: covering boards by hand, and counting the ways.

use super::board::{self, ByHand, Hand, tilings};
use crate::aztec::Domino;
use crate::regions::Board;
use crate::web::prelude::*;
use essay::{Figure, Prediction, dial};
use tiling::{board_link, dance_link};
use words::{counted, grouped};

pub const LONGEST_STRIP: u32 = 7;
const GUESSED_ORDER: u32 = 5;

pub fn rectangle(width: u32, height: u32) -> Board {
    Board::rectangle(width, height).expect("the story's boards are small")
}

pub fn diamond(order: u32) -> Board {
    Board::diamond(order).expect("the story's boards are small")
}

pub fn small_board() -> Board {
    rectangle(4, 4)
}

pub fn cut_board() -> Board {
    let mut board = small_board();
    board.set((0, 0), false);
    board.set((board.height() - 1, board.width() - 1), false);
    board
}

#[derive(Serialize, Deserialize)]
pub struct Covering {
    cover: ByHand,
    cut: ByHand,
    is_chequered: bool,
    strip: u32,
    eight: ByHand,
    /// The tilings of order 2 that the reader has made, by their place in the full list.
    found: Vec<usize>,
    shows_all: bool,
    guess: Prediction<u64>,
}

#[derive(Clone)]
pub enum Action {
    Cover(Hand),
    Cut(Hand),
    Chequer(bool),
    Strip(u32),
    Eight(Hand),
    ShowAll,
    Guess(Prediction<u64>),
}

/// The number of coins that decide a diamond, which has 2 to this power tilings.
pub fn coins(order: u32) -> u32 {
    order * (order + 1) / 2
}

fn diamond_tilings(order: u32) -> u64 {
    1 << coins(order)
}

/// The counts that the reader may guess between.
fn guesses() -> [u64; 4] {
    let truth = diamond_tilings(GUESSED_ORDER);
    let doubled = 2 * diamond_tilings(GUESSED_ORDER - 1);
    [doubled, truth / 2, truth, truth * 2]
}

/// Reads a list such as `3,1,8` of the tilings of order 2, each counted from 1.
fn read_found(text: &str) -> Result<Vec<usize>, String> {
    let mut found = Vec::new();
    for number in text.split(',') {
        let place = field::whole_number(number, 1..=diamond_tilings(2))? as usize - 1;
        found.extend((!found.contains(&place)).then_some(place));
    }
    Ok(found)
}

impl Covering {
    /// The figures as [`Self::write`] left them.
    pub fn open(work: &mut Link) -> Self {
        Self {
            cover: ByHand::open(small_board(), work, "cover"),
            cut: ByHand::open(cut_board(), work, "cut"),
            is_chequered: false,
            strip: 4,
            eight: ByHand::open(diamond(2), work, "diamond"),
            found: work.read("found", read_found).unwrap_or_default(),
            shows_all: work.flag("all") == Some(true),
            guess: Prediction::read(work, "count", &guesses()),
        }
    }

    /// Adds the reader's dominoes and answers to kept work.
    pub fn write(&self, work: Link) -> Link {
        let found = Vec::from_iter(self.found.iter().map(|place| (place + 1).to_string()));
        let work = self.cover.write(work, "cover");
        let work = self.cut.write(work, "cut");
        let work = (self.eight.write(work, "diamond"))
            .with_some("found", (!found.is_empty()).then(|| found.join(",")))
            .with_some("all", self.shows_all.then_some(1));
        self.guess.write(work, "count", &guesses())
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Cover(hand) => self.cover.update(hand),
            Action::Cut(hand) => self.cut.update(hand),
            Action::Chequer(on) => self.is_chequered = on,
            Action::Strip(length) => self.strip = length,
            Action::Eight(hand) => {
                self.eight.update(hand);
                self.found
                    .extend(self.made().filter(|made| !self.found.contains(made)));
            }
            Action::ShowAll => self.shows_all = true,
            Action::Guess(guess) => self.guess = guess,
        }
    }

    pub fn figure(&self, name: &str) -> Option<Figure<Action>> {
        Some(match name {
            "cover" => self.cover(),
            "cut" => self.cut(),
            "strips" => self.strips(),
            "eight" => self.eight(),
            "guess" => self.guess(),
            _ => return None,
        })
    }

    fn cover(&self) -> Figure<Action> {
        let hand = &self.cover;
        let left = self.cover.left();
        let caption = match left.len() {
            0 => format!(
                "That is a tiling: {} dominoes, and no cell bare.",
                hand.laying.laid().len()
            ),
            _ => progress(hand),
        };
        let picture = hand.view("cover").map(Action::Cover);
        Figure::new(picture, caption, clear(hand).map(Action::Cover))
            .opens_in("Shapes", hand.link())
            .succeeding(left.is_empty())
    }

    fn cut(&self) -> Figure<Action> {
        let hand = &self.cut;
        let left = self.cut.left();
        let dark = left.iter().filter(|&&cell| Board::is_dark(cell)).count();
        let caption = match self.is_chequered {
            true => format!(
                "Still bare: {dark} dark and {} light. Each domino takes one of each.",
                left.len() - dark
            ),
            false if left.iter().all(|&cell| hand.is_stranded(cell)) => {
                "Stuck. Now colour the board, and look at what is left.".to_owned()
            }
            false => progress(hand),
        };
        let control = el("div.row")
            .child(switch(
                "Chessboard colours",
                self.is_chequered,
                Action::Chequer(!self.is_chequered),
            ))
            .child(clear(hand).map(Action::Cut));
        let picture = hand
            .view("cut")
            .class("chequered", self.is_chequered)
            .map(Action::Cut);
        Figure::new(picture, caption, control).opens_in("Shapes", hand.link())
    }

    fn strips(&self) -> Figure<Action> {
        let strip = rectangle(self.strip, 2);
        let (upright, flat): (Vec<_>, Vec<_>) = tilings(&strip)
            .into_iter()
            .partition(|it| it[0].direction.is_vertical());
        let caption = format!(
            "{}: {} upright, and {} flat.",
            counted((upright.len() + flat.len()) as u64, "tiling", "tilings"),
            counted(upright.len() as u64, "starts", "start"),
            counted(flat.len() as u64, "starts", "start"),
        );
        let group = |tilings: Vec<Vec<Domino>>| {
            el("div.thumbnails").children(tilings.into_iter().map(|tiling| {
                let dominoes = tiling
                    .into_iter()
                    .map(|it| board::domino(it).class("first", it.column == 0));
                board::picture(&strip, dominoes)
            }))
        };
        let picture = el("div.strips")
            .attr("role", "img")
            .label("Every tiling of the strip")
            .child(group(upright))
            .child(group(flat));
        let control = dial("Length", self.strip, [1, LONGEST_STRIP], self.strip).map(Action::Strip);
        Figure::new(picture, caption, control).opens_in("Shapes", board_link(&strip, &[]))
    }

    /// Which tiling of order 2 the reader's board now holds, if it is covered.
    fn made(&self) -> Option<usize> {
        let laying = &self.eight.laying;
        let is_laid = |tiling: &Vec<Domino>| tiling.iter().all(|it| laying.laid().contains(it));
        tilings(laying.board()).iter().position(is_laid)
    }

    fn eight(&self) -> Figure<Action> {
        let hand = &self.eight;
        let all = tilings(hand.laying.board());
        let found = self.found.len();
        let is_asking = found < all.len() && !self.shows_all;
        let caption = match self.made() {
            _ if found == all.len() => format!("You have found all {found}."),
            Some(made) if self.found.last() != Some(&made) => {
                "You have that one. Lift some dominoes, and try another.".to_owned()
            }
            Some(_) => format!("That makes {found}. Lift some dominoes, and find another."),
            None => progress(hand),
        };
        // Until they are shown, not even the number of the missing ones is.
        let missing = (0..all.len()).filter(|at| self.shows_all && !self.found.contains(at));
        let thumbnails = self.found.iter().copied().chain(missing).map(|at| {
            let is_found = self.found.contains(&at);
            let domino = |&it| board::domino(it).class("first", is_found);
            board::picture(hand.laying.board(), all[at].iter().map(domino))
        });
        let gallery = el("div.thumbnails")
            .attr("role", "img")
            .label(format_args!("{found} found"))
            .children(thumbnails)
            .child(is_asking.then(|| el("span.unknown").child("?")));
        let picture = el("div.eight")
            .child(hand.view("eight").map(Action::Eight))
            .child(gallery);
        let control = el("div.row")
            .child(clear(hand).map(Action::Eight))
            .child(is_asking.then(|| button("Show them all", Action::ShowAll)));
        Figure::new(picture, caption, control)
            .opens_in("Shapes", hand.link())
            .succeeding(found == all.len())
            .asking(is_asking)
    }

    fn guess(&self) -> Figure<Action> {
        let last = diamond_tilings(GUESSED_ORDER - 1);
        let truth = diamond_tilings(GUESSED_ORDER);
        let rule = format!("{} × {} = {}", grouped(last), truth / last, grouped(truth));
        let caption = match self.guess {
            Prediction::Open => format!("How many tilings has order {GUESSED_ORDER}?"),
            Prediction::Skipped => format!("It is {rule}."),
            Prediction::Made(guess) if guess == truth => format!("Yes: {rule}."),
            Prediction::Made(_) => format!("Not quite. It is {rule}."),
        };
        let is_asking = self.guess.is_open();
        let columns = (1..=GUESSED_ORDER).map(|order| {
            let count = match is_asking && order == GUESSED_ORDER {
                true => "?".to_owned(),
                false => grouped(diamond_tilings(order)),
            };
            let growth = || format!("× {}", diamond_tilings(order) / diamond_tilings(order - 1));
            el("div")
                .child(board::picture(&diamond(order), []))
                .child(el("b").child(count))
                .child(el("span").child((!is_asking && order > 1).then(growth)))
        });
        let picture = el("div.orders").untranslated().children(columns);
        let control = self.guess.view(guesses().map(|it| (grouped(it), it)));
        Figure::new(picture, caption, control.map(Action::Guess))
            .opens_in("Dance", dance_link(GUESSED_ORDER, 1))
            .succeeding(self.guess == Prediction::Made(truth))
            .asking(is_asking)
    }
}

fn progress(hand: &ByHand) -> String {
    let left = hand.left();
    match left.iter().any(|&cell| hand.is_stranded(cell)) {
        true => "A cell is stranded, with no bare neighbour. Touch a domino to lift it.".to_owned(),
        false if hand.laying.laid().is_empty() => {
            "Touch a cell, and then its neighbour.".to_owned()
        }
        false => format!("{} to cover.", counted(left.len() as u64, "cell", "cells")),
    }
}

fn clear(hand: &ByHand) -> Html<Hand> {
    button("Clear", Hand::Clear).disabled(
        hand.laying
            .laid()
            .is_empty()
            .then_some("The board is bare already."),
    )
}
