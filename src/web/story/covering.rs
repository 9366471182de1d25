//! The figures of the first three chapters: covering boards by hand, and counting the ways.

use super::board::{self, ByHand, Hand, tilings};
use super::facts::coins;
use super::figure::{Figure, answers, dance_link, dial};
use crate::aztec::Domino;
use crate::regions::Board;
use crate::web::prelude::*;
use crate::web::shapes::board_link;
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
    guess: Option<usize>,
}

#[derive(Clone)]
pub enum Action {
    Cover(Hand),
    Cut(Hand),
    Chequer(bool),
    Strip(u32),
    Eight(Hand),
    ShowAll,
    Guess(usize),
}

impl Covering {
    pub fn new() -> Self {
        Self {
            cover: ByHand::new(small_board()),
            cut: ByHand::new(cut_board()),
            is_chequered: false,
            strip: 4,
            eight: ByHand::new(diamond(2)),
            found: Vec::new(),
            shows_all: false,
            guess: None,
        }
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
            Action::ShowAll => self.shows_all ^= true,
            Action::Guess(guess) => self.guess = Some(guess),
        }
    }

    pub fn view(&self, name: &str) -> Option<Html<Action>> {
        let figure = match name {
            "cover" => self.cover(),
            "cut" => self.cut(),
            "strips" => self.strips(),
            "eight" => self.eight(),
            "guess" => self.guess(),
            _ => return None,
        };
        Some(figure.view())
    }

    fn cover(&self) -> Figure<Action> {
        let (hand, left) = (&self.cover, self.cover.left());
        let caption = match left.len() {
            0 => format!(
                "That is a tiling: {} dominoes, and no cell bare.",
                hand.laid.len()
            ),
            _ => progress(hand),
        };
        let picture = hand.view("cover").map(Action::Cover);
        Figure::new(
            picture,
            caption,
            clear(hand).map(Action::Cover),
            board_link(&hand.board, &hand.laid),
        )
        .succeeding(left.is_empty())
    }

    fn cut(&self) -> Figure<Action> {
        let (hand, left) = (&self.cut, self.cut.left());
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
        Figure::new(
            picture,
            caption,
            control,
            board_link(&hand.board, &hand.laid),
        )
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
        Figure::new(picture, caption, control, board_link(&strip, &[]))
    }

    /// Which tiling of order 2 the reader's board now holds, if it is covered.
    fn made(&self) -> Option<usize> {
        let is_laid =
            |tiling: &Vec<Domino>| tiling.iter().all(|domino| self.eight.laid.contains(domino));
        tilings(&self.eight.board).iter().position(is_laid)
    }

    fn eight(&self) -> Figure<Action> {
        let (hand, all) = (&self.eight, tilings(&self.eight.board));
        let (found, made) = (self.found.len(), self.made());
        let caption = match made {
            _ if found == all.len() => format!("You have found all {found}."),
            Some(made) if self.found.last() != Some(&made) => {
                "You have that one. Lift some dominoes, and try another.".to_owned()
            }
            Some(_) => format!("That makes {found}. Lift some dominoes, and find another."),
            None => progress(hand),
        };
        let missing = (0..all.len()).filter(|at| !self.found.contains(at));
        let slots = self.found.iter().copied().chain(missing).map(|at| {
            let is_found = self.found.contains(&at);
            let dominoes = all[at].iter().filter(|_| is_found || self.shows_all);
            board::picture(
                &hand.board,
                dominoes.map(|&it| board::domino(it).class("first", is_found)),
            )
        });
        let gallery = el("div.thumbnails")
            .attr("role", "img")
            .label(format_args!("{found} found"))
            .children(slots);
        let picture = el("div.eight")
            .child(hand.view("eight").map(Action::Eight))
            .child(gallery);
        let reveal = button(
            if self.shows_all {
                "Hide the rest"
            } else {
                "Show the rest"
            },
            Action::ShowAll,
        );
        let control = el("div.row")
            .child(clear(hand).map(Action::Eight))
            .child((found < all.len()).then_some(reveal));
        Figure::new(
            picture,
            caption,
            control,
            board_link(&hand.board, &hand.laid),
        )
        .succeeding(found == all.len())
    }

    fn guess(&self) -> Figure<Action> {
        let count = |order| 1_u64 << coins(order);
        let (last, truth) = (count(GUESSED_ORDER - 1), count(GUESSED_ORDER));
        let options = [last * 2, truth / 2, truth, truth * 2];
        let is_right = self.guess.map(|guess| options[guess] == truth);
        let rule = format!("{} × {} = {}", grouped(last), truth / last, grouped(truth));
        let caption = match is_right {
            None => format!("How many tilings has order {GUESSED_ORDER}?"),
            Some(true) => format!("Yes: {rule}."),
            Some(false) => format!("Not quite. It is {rule}."),
        };
        let columns = (1..=GUESSED_ORDER).map(|order| {
            let is_told = order < GUESSED_ORDER || is_right.is_some();
            el("div")
                .child(board::picture(&diamond(order), []))
                .child(el("b").child(if is_told {
                    grouped(count(order))
                } else {
                    "?".to_owned()
                }))
                .child(
                    el("span").child(
                        (is_right.is_some() && order > 1)
                            .then(|| format!("× {}", count(order) / count(order - 1))),
                    ),
                )
        });
        let options = options.map(grouped);
        let control = answers(
            "Your guess",
            &options.each_ref().map(String::as_str),
            self.guess,
        )
        .map(Action::Guess);
        Figure::new(
            el("div.orders").children(columns),
            caption,
            control,
            dance_link(GUESSED_ORDER, 1),
        )
        .succeeding(is_right == Some(true))
    }
}

fn progress(hand: &ByHand) -> String {
    let left = hand.left();
    match left.iter().any(|&cell| hand.is_stranded(cell)) {
        true => "A cell is stranded, with no bare neighbour. Touch a domino to lift it.".to_owned(),
        false if hand.laid.is_empty() => "Touch a cell, and then its neighbour.".to_owned(),
        false => format!("{} to cover.", counted(left.len() as u64, "cell", "cells")),
    }
}

fn clear(hand: &ByHand) -> Html<Hand> {
    button("Clear", Hand::Clear)
        .disabled(hand.laid.is_empty().then_some("The board is bare already."))
}
