//! The Shapes panel.

use super::prelude::*;

pub const SERVICES: &[Offer] = &[];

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
