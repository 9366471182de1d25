//! The Story panel.

use super::prelude::*;

pub const SERVICES: &[Offer] = &[];

#[derive(Serialize, Deserialize)]
pub struct Story;

impl Panel for Story {
    type Action = ();

    fn open(_: &mut Link, _: &mut Effects) -> Self {
        Self
    }

    fn link(&self) -> Link {
        Link::to("story")
    }

    fn update(&mut self, (): (), _: &mut Effects) {}

    fn view(&self) -> Html<()> {
        el("p").child("This panel is being rebuilt.")
    }
}
