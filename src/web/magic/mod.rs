//! The Magic panel.

use super::panel::{Handle, Panel};
use crate::link::Link;

pub struct MagicPanel;

impl Panel for MagicPanel {
    const ROUTE: &'static str = "magic";

    fn mount(_handle: &Handle<Self>) -> Self {
        Self
    }

    fn open(&mut self, _link: &mut Link) {}

    fn link(&self) -> Link {
        Link::to(Self::ROUTE)
    }

    fn render(&mut self) {}
}
