//! The figure that shows why a corner freezes: one domino there forces many more.

use super::board;
use super::covering::diamond;
use crate::web::prelude::*;
use essay::{Figure, answers};
use tiling::board_link;

pub const FORCING_ORDER: u32 = 5;

/// What is laid in the top corner of the diamond.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Top {
    Flat,
    #[default]
    Upright,
    FlatThenUpright,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Forcing {
    top: Top,
    /// The avalanche runs each time that it comes into view.
    #[serde(skip)]
    is_seen: bool,
}

#[derive(Clone)]
pub enum Action {
    Top(Top),
    Seen(bool),
}

impl Forcing {
    pub fn update(&mut self, action: Action) {
        match action {
            Action::Top(top) => self.top = top,
            Action::Seen(is_seen) => self.is_seen = is_seen,
        }
    }

    pub fn figure(&self) -> Figure<Action> {
        let board = diamond(FORCING_ORDER);
        let left = FORCING_ORDER - 1;
        let flat = ((0, left), (0, left + 1));
        let pairs: &[_] = match self.top {
            Top::Flat => &[flat],
            Top::Upright => &[((0, left), (1, left))],
            Top::FlatThenUpright => &[flat, ((1, left - 1), (2, left - 1))],
        };
        let laid = pairs
            .iter()
            .filter_map(|&(one, other)| board.domino(one, other));
        let laid: Vec<_> = laid.collect();
        let forced = board
            .forced(&laid)
            .expect("each opening leaves a board that can be tiled");
        let caption = match forced.len() {
            0 => "A flat domino forces nothing.".to_owned(),
            count if self.top == Top::FlatThenUpright => {
                format!("An upright domino in the next corner down forces {count} more.")
            }
            count => format!(
                "One upright domino forces {count} more, and leaves a diamond of order {}.",
                FORCING_ORDER - 1
            ),
        };
        let dominoes = laid
            .iter()
            .map(|&it| board::domino(it).class("first", true));
        let forced = forced.into_iter().map(|it| {
            board::domino(it)
                .class("forced", self.is_seen)
                .style("--turn", it.row + 1)
        });
        let picture = board::picture(&board, dominoes.chain(forced))
            .class("large kinds", true)
            .on_seen(Action::Seen)
            .attr("role", "img")
            .label("A diamond, with the dominoes that its top one forces");
        let tops = [
            ("Flat", Top::Flat),
            ("Upright", Top::Upright),
            ("Flat, then upright", Top::FlatThenUpright),
        ];
        let control = answers("The top domino", tops, self.top).map(Action::Top);
        Figure::new(picture, caption, control).opens_in("Shapes", board_link(&board, &laid))
    }
}
