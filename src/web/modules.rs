//! The app is three wasm modules, so that the first picture waits for only a small one.

use super::dom::by_id;

/// A fingerprint of the source. Modules of different builds refuse to work together.
pub const BUILD: &str = env!("SQUAREDANCE_BUILD");
pub const STALE: &str = "Square Dance has been updated since this page was loaded. Reload it.";

/// The modules that the page starts.
#[derive(Clone, Copy)]
pub enum Module {
    Worker,
    Squares,
}

impl Module {
    /// The address of a script that starts it. The single-file build supplies its own.
    pub fn script(self) -> String {
        let name = ["worker", "squares"][self as usize];
        by_id("app")
            .get_attribute(&format!("data-{name}"))
            .unwrap_or_else(|| format!("start.js?{name}&{BUILD}"))
    }
}

/// Starts the panels about squares, unless that has been done.
pub fn load_squares() {
    let app = by_id("app");
    if !app.has_attribute("data-build") {
        app.attr("data-build", BUILD)
            .add("script", "")
            .attr("src", &Module::Squares.script());
    }
}

/// Whether the page that loaded this module is of the same build.
pub fn matches_page() -> bool {
    by_id("app").get_attribute("data-build").as_deref() == Some(BUILD)
}
