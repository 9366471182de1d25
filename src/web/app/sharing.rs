//! Passing on what is on show: its link, the phone's share sheet, a QR code and the embed code.

use super::App;
use crate::link::Link;
use crate::web::html::{Html, Node, el};
use crate::web::panel::{Effect, Effects};
use crate::web::parts::{QrCode, note, problem};

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    /// The figure grows to the picture, by `play=1`.
    Playing,
}

#[derive(Clone, Copy)]
pub enum Share {
    Link(Motion),
    /// By the system's own share sheet.
    Sheet,
    EmbedCode,
}

impl App {
    /// Whoever watched the figure grow wants others to see it grow.
    pub(super) fn usual_motion(&self) -> Motion {
        match self.panel().playing_link() {
            Some(_) => Motion::Playing,
            None => Motion::Still,
        }
    }

    pub(super) fn share(&mut self, share: Share, effects: &mut Effects) {
        let motion = match share {
            Share::Link(motion) => motion,
            Share::Sheet | Share::EmbedCode => self.usual_motion(),
        };
        let link = self.shared_link(motion);
        let title = self.route().title;
        let caveat = self.link_caveat();
        let plays = (motion == Motion::Playing).then_some("It plays from the start.");
        self.chrome.copy_remark = caveat.or(plays);
        match share {
            Share::Link(_) => effects.copy("Link", self.whole_address(&link)),
            Share::Sheet => {
                let address = self.whole_address(&link);
                effects.asked.push(Effect::Share { title, address });
                if let Some(caveat) = caveat {
                    effects.say(caveat);
                }
            }
            Share::EmbedCode => {
                let source = self.whole_address(&link.with("embed", 1));
                effects.copy("Embed code", embed_code(&source, title));
            }
        }
    }

    /// What to say once the clipboard has taken something.
    pub fn confirm_copy(&mut self, what: &str) {
        let remark = self.chrome.copy_remark.take().unwrap_or("");
        self.chrome.say(format!("{what} copied. {remark}"));
    }

    pub(super) fn poster(&self) -> Poster {
        Poster {
            code: QrCode::new(&self.whole_address(&self.shared_link(self.usual_motion()))),
            caveat: self.link_caveat(),
        }
    }

    /// It is written from the state, since the address bar may lag behind.
    fn shared_link(&self, motion: Motion) -> Link {
        let panel = self.panel();
        match motion {
            Motion::Still => panel.link(),
            Motion::Playing => {
                (panel.playing_link().unwrap_or_else(|| panel.link())).with("play", 1)
            }
        }
    }

    fn whole_address(&self, link: &Link) -> String {
        format!("{}{link}", self.chrome.site)
    }

    fn link_caveat(&self) -> Option<&'static str> {
        let is_refused = |node: &Node| node.get("aria-invalid") == Some("true");
        let has_refusal = self.panel().view().find(&is_refused).is_some();
        (self.panel().link_caveat())
            .or(has_refusal.then_some("It leaves out the entry that was refused."))
    }
}

fn embed_code(source: &str, title: &str) -> String {
    let source = source.replace('&', "&amp;");
    let size = r#"width="560" height="720" style="max-width:100%;border:0""#;
    let rights = r#"allow="fullscreen; clipboard-write""#;
    format!(r#"<iframe src="{source}" title="{title}" {size} {rights}></iframe>"#)
}

/// The link as a QR code that fills the screen. It holds still while the figure behind it plays.
#[derive(Clone, PartialEq)]
pub struct Poster {
    code: Option<QrCode>,
    caveat: Option<&'static str>,
}

impl Poster {
    pub fn view<A>(&self) -> Html<A> {
        let too_long = "This link is too long for a QR code. Copy the link instead.";
        el("div.poster")
            .child(
                self.code
                    .as_ref()
                    .map(|code| code.view("A QR code of this page’s link")),
            )
            .child(problem(self.code.is_none().then_some(too_long)))
            .child(self.caveat.map(note))
    }
}
