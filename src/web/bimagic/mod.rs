//! The Bimagic panel.

use super::panel::{Handle, Panel};
use crate::link::Link;

pub struct BimagicPanel;

impl Panel for BimagicPanel {
    const ROUTE: &'static str = "bimagic";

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
pub struct BimagicService;

impl super::worker::Service for BimagicService {
    const NAME: &'static str = "bimagic";
    type Request = ();
    type Reply = ();

    fn handle(&mut self, (): (), _outbox: &super::worker::Outbox<()>) {}
}
