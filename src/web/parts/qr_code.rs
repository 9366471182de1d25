//! A QR code, for a projector or for paper.

use crate::web::html::{Html, el};
use qrcodegen::QrCodeEcc;

/// The blank border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// Encoding takes a moment, so a view that is drawn at every frame should keep one of these.
#[derive(Clone, PartialEq)]
pub struct QrCode {
    /// The number of modules, which are the code's little squares, along a side.
    side: i32,
    /// An SVG path over the dark modules.
    path: String,
}

impl QrCode {
    /// `None` if the text is too long for any QR code, as one of over 2,953 bytes is.
    pub fn new(text: &str) -> Option<Self> {
        // The least error correction gives the largest modules, which scan from furthest away.
        let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let side = code.size();
        let modules = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(Self { side, path })
    }

    /// An `svg.qr-code`, black on white in any colour scheme. The style sheet gives it a width.
    pub fn view<A>(&self, label: &str) -> Html<A> {
        let corner = -QUIET_ZONE;
        let side = self.side + 2 * QUIET_ZONE;
        let ground = format!("M{corner} {corner}h{side}v{side}h-{side}z");
        el("svg.qr-code")
            .attr("viewBox", format_args!("{corner} {corner} {side} {side}"))
            .attr("shape-rendering", "crispEdges")
            .attr("role", "img")
            .label(label)
            .child(el("path").attr("fill", "#fff").attr("d", ground))
            .child(el("path").attr("fill", "#000").attr("d", &self.path))
    }
}
