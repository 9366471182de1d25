//! Icons, as strokes on a 24 x 24 grid.

use crate::web::html::{Html, el};

pub const PLAY: &str = "M8.5 6v12l10-6z";
pub const PAUSE: &str = "M8 6v12h1.5V6zm6.5 0v12H16V6z";
pub const FIRST: &str = "m17 6-6 6 6 6M7 6v12";
pub const LEAP_BACK: &str = "m18 6-6 6 6 6M11 6l-6 6 6 6";
pub const BACK: &str = "m14 6-6 6 6 6";
pub const NEXT: &str = "m10 6 6 6-6 6";
pub const LEAP: &str = "m6 6 6 6-6 6M13 6l6 6-6 6";
pub const LAST: &str = "m7 6 6 6-6 6M17 6v12";
pub const PLUS: &str = "M6 12h12M12 6v12";
pub const MINUS: &str = "M6 12h12";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const LINK: &str = "M10 7H7a5 5 0 0 0 0 10h3M14 7h3a5 5 0 0 1 0 10h-3M8 12h8";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3";
pub const QR_CODE: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z";
pub const FULL_SCREEN: &str = "M14 5h5v5M19 5l-5 5M10 19H5v-5M5 19l5-5";
pub const MENU: &str = "M5 7h14M5 12h14M5 17h14";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";

pub fn icon<A>(path: &'static str) -> Html<A> {
    el("svg")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", true)
        .child(el("path").attr("d", path))
}
