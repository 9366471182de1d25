//! The Shapes panel.

mod figure;

use super::prelude::*;

pub const SERVICES: &[Offer] = &[];

pub fn board_link(board: &crate::regions::Board) -> Link {
    let rows = board
        .to_string()
        .trim_end()
        .replace('#', "1")
        .replace('.', "0");
    Link::to("shapes").with("board", rows.replace('\n', ";"))
}

pub fn shape_link(shape: crate::regions::Shape, seed: u64) -> Link {
    Link::to("shapes").with("shape", shape).with("seed", seed)
}

#[derive(Serialize, Deserialize)]
pub struct Shapes;

impl Panel for Shapes {
    type Action = ();

    fn open(_: &mut Link, _: &mut Effects) -> Self {
        Self
    }

    fn link(&self) -> Link {
        Link::to("shapes")
    }

    fn update(&mut self, (): (), _: &mut Effects) {}

    fn view(&self) -> Html<()> {
        el("p").child("This panel is being rebuilt.")
    }
}
