//! "Solve my own".

use crate::web::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Solve;

impl Panel for Solve {
    type Action = ();

    fn open(_: &mut Link, _: &mut Effects) -> Self {
        Self
    }

    fn link(&self) -> Link {
        Link::to("puzzle").with("solve", "_")
    }

    fn update(&mut self, (): (), _: &mut Effects) {}

    fn view(&self) -> Html<()> {
        el("div.stage").child("This mode is being built.")
    }
}
