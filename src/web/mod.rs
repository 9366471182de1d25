//! The browser app. All but `browser` is plain Rust, which `cargo test` drives with no browser.

mod app;
#[cfg(feature = "web")]
mod browser;
mod drawing;
mod event;
mod html;
mod job;
mod panel;
mod parts;
mod saving;
mod service;
mod square_saving;
#[cfg(test)]
mod trial;
mod work;

mod bimagic;
mod check;
mod dance;
mod magic;
mod magic_story;
mod puzzle;
mod shapes;
mod story;

#[cfg(feature = "web")]
pub use browser::{start_page, start_worker};

/// What a panel's files import.
mod prelude {
    pub use super::drawing::Drawing;
    pub use super::html::{Child, Html, el};
    pub use super::job::{Job, JobAction, JobRequest};
    pub use super::panel::{Effects, Panel, Shortcut, shortcut};
    pub use super::parts::transport::{self, Command, Speed};
    pub use super::parts::*;
    pub use super::service::{Halt, Outbox, Service, ServiceEntry, offer};
    pub use super::work::Work;
    pub use crate::link::Link;
    pub(crate) use crate::text::field;
    pub(crate) use crate::words;
    pub use serde::{Deserialize, Serialize};
}

/// A fingerprint of the source. A worker or a kept state of another build is not used.
const BUILD: &str = env!("SQUAREDANCE_BUILD");

/// All that the worker can do.
const SERVICES: &[&[service::ServiceEntry]] = &[
    bimagic::SERVICES,
    check::SERVICES,
    dance::SERVICES,
    magic::SERVICES,
    magic_story::SERVICES,
    puzzle::SERVICES,
    saving::SERVICES,
    shapes::SERVICES,
    square_saving::SERVICES,
    story::SERVICES,
];

/// Opens an address in its panel, draws it, and returns the link that the panel writes back.
/// It is how the fuzzer reaches each panel's reading of its values.
pub fn reopen(address: &str) -> String {
    let mut link = crate::link::Link::parse(address);
    let route = app::ROUTES
        .iter()
        .find(|route| route.names.contains(&link.route()));
    let panel = (route.unwrap_or(&app::ROUTES[0]).open)(&mut link, &mut panel::Effects::new(0));
    drop((panel.view(), panel.calls()));
    panel.link().to_string()
}
