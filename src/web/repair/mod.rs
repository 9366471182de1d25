//! The Repair panel.

use super::panel::{Handle, Panel};
use crate::link::Link;

pub struct RepairPanel;

impl Panel for RepairPanel {
    const ROUTE: &'static str = "repair";

    fn mount(_handle: &Handle<Self>) -> Self {
        Self
    }

    fn open(&mut self, _link: &mut Link) {}

    fn link(&self) -> Link {
        Link::to(Self::ROUTE)
    }

    fn render(&mut self) {}
}
