//! The Dance panel.

use super::panel::{Handle, Panel};
use crate::link::Link;

pub struct DancePanel;

impl Panel for DancePanel {
    const ROUTE: &'static str = "dance";

    fn mount(_handle: &Handle<Self>) -> Self {
        Self
    }

    fn open(&mut self, _link: &mut Link) {}

    fn link(&self) -> Link {
        Link::to(Self::ROUTE)
    }

    fn render(&mut self) {}
}

#[derive(Default)]
pub struct DanceService;

impl super::worker::Service for DanceService {
    const NAME: &'static str = "dance";
    type Request = ();
    type Reply = ();

    fn handle(&mut self, (): (), _outbox: &super::worker::Outbox<()>) {}
}
