//! A story on paper: questions with room for their answers, and a way back to the page.

use super::{Essay, Manuscript, chapter_link};
use crate::web::html::{Html, el};
use crate::web::parts::QrCode;

/// One numbered question. It must give no answer away, nor may its pictures.
pub struct Task<A> {
    pub question: &'static str,
    /// Boards to cover or grids to fill.
    pub pictures: Vec<Html<A>>,
    /// How many lines are ruled for a written answer.
    pub lines: usize,
}

impl Essay {
    /// What is printed in place of the story. It is the last child of the story's view.
    pub fn handout<A>(&self, manuscript: &Manuscript, tasks: Vec<Task<A>>) -> Html<A> {
        let address = format!("{}{}", self.site, chapter_link(manuscript.route, 0));
        let code = self.qr_code.get_or_init(|| QrCode::new(&address));
        let heading = el("div")
            .child(el("h2").child(manuscript.title))
            .child(el("p.name").child("Name"))
            .child(
                el("p.note")
                    .child("Try these first. Then scan the code, and see the story behind them."),
            )
            .child(el("p.note").untranslated().child(address));
        let head = el("div.handout-head").child(heading).child(
            code.as_ref()
                .map(|code| code.view("A QR code of the story’s address")),
        );
        let tasks = tasks.into_iter().map(|task| {
            el("li")
                .child(el("p").child(task.question))
                .child(el("div.to-fill").children(task.pictures))
                .children((0..task.lines).map(|_| el("div.ruled")))
        });
        el("div.handout")
            .unlinked()
            .child(head)
            .child(el("ol").children(tasks))
    }
}
