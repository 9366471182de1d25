//! The Check panel.

use super::panel::{Handle, Panel};
use crate::link::Link;

pub struct CheckPanel;

impl Panel for CheckPanel {
    const ROUTE: &'static str = "check";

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
pub struct CheckService;

impl super::worker::Service for CheckService {
    const NAME: &'static str = "check";
    type Request = ();
    type Reply = ();

    fn handle(&mut self, (): (), _outbox: &super::worker::Outbox<()>) {}
}
