//! The Check panel: paste a square, and see what is true of it.

mod coccoz;
mod grid;
mod intake;
mod map;
mod report;
mod work;

pub use work::CheckService;

use super::dom::{El, by_id};
use super::panel::{Handle, Panel};
use super::share;
use super::worker::{Answer, Client};
use crate::bimagic::analysis::Analysis;
use crate::link::Link;
use crate::magic::read::read;
use crate::magic::verdict::{Property, Verdict};
use crate::magic::{Line, Notation, Square};
use crate::words::quoted;

use work::{Job, Outcome, Refusal};

/// Dürer's square with two digits swapped, so that there is something to mend.
const EXAMPLE: &str =
    "Dürer, 1514, miscopied\n\n16  3  2 13\n 5 10 11  8\n 9  6  7 21\n 4 15 14  1\n";

/// A larger square would make a link of more than 50 KB.
const LARGEST_IN_LINK: usize = 100;

pub struct CheckPanel {
    client: Client<CheckService>,
    /// Counts changes, so that work on an earlier state is ignored.
    ticket: u32,
    /// What the text came from, if it is not in the box.
    source: Option<String>,
    /// Whether the box holds only what the panel opened with, which a paste replaces.
    is_untouched: bool,
    squares: Vec<Square>,
    notes: Vec<String>,
    refusal: Option<Refusal>,
    current: usize,
    /// The current square as it was read, once it has been edited.
    unedited: Option<Square>,
    /// Why a cell's text cannot be used, and which cell.
    bad_cells: Vec<(usize, String)>,
    asked: Option<Property>,
    verdict: Option<Box<Verdict>>,
    analysis: Option<Analysis>,
    is_working: bool,
    /// The cells under the pointer's line, or on the chosen series.
    singled_out: Vec<usize>,
    grid: Option<grid::Grid>,
    /// Whether more than `singled_out` has changed since the last render.
    is_dirty: bool,
}

fn part(name: &str) -> El {
    by_id(&format!("check-{name}"))
}

impl Panel for CheckPanel {
    const ROUTE: &'static str = "check";

    fn mount(handle: &Handle<Self>) -> Self {
        intake::listen(handle);
        grid::listen(handle);
        map::listen(handle);
        report::listen(handle);
        coccoz::listen(handle);
        handle.on_click("check-previous", |panel| {
            panel.turn_to(panel.current.wrapping_sub(1))
        });
        handle.on_click("check-next", |panel| panel.turn_to(panel.current + 1));
        handle.on_click("check-undo", Self::undo);
        handle.on_click("check-copy", |panel| panel.copy("Square", Notation::Text));
        handle.on_click("check-latex", |panel| panel.copy("LaTeX", Notation::Latex));
        handle.on_click("check-csv", |panel| {
            // Only numbers are written, so nothing that was pasted can become a formula.
            if let Some(square) = panel.square() {
                share::download(
                    "square.csv",
                    "text/csv",
                    square.written(Notation::Csv).as_bytes(),
                );
            }
        });
        Self {
            client: Client::new(handle, Self::receive),
            ticket: 0,
            source: None,
            is_untouched: true,
            squares: Vec::new(),
            notes: Vec::new(),
            refusal: None,
            current: 0,
            unedited: None,
            bad_cells: Vec::new(),
            asked: None,
            verdict: None,
            analysis: None,
            is_working: false,
            singled_out: Vec::new(),
            grid: None,
            is_dirty: true,
        }
    }

    fn open(&mut self, link: &mut Link) {
        let given = link.text("square").map(str::to_owned);
        let text = given.as_deref().unwrap_or(EXAMPLE);
        self.forget();
        self.asked = link.read("show", Property::parse);
        match read(text.as_bytes()) {
            Ok(reading)
                if text
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || b",-".contains(&byte)) =>
            {
                self.offer_text(&reading.squares[0].to_string(), "The link");
                self.accept(Outcome::Read(reading.squares, Vec::new()));
            }
            Ok(reading) => {
                self.offer_text(text, "The link");
                self.accept(Outcome::Read(reading.squares, reading.notes));
            }
            Err(error) => {
                link.complain("square", &format!("cannot be read ({error})"));
                self.offer_text(text, "The link");
                self.accept(Outcome::Refused(error.into()));
            }
        }
        self.is_untouched = true;
    }

    fn link(&self) -> Link {
        match self
            .square()
            .filter(|square| square.order() <= LARGEST_IN_LINK)
        {
            Some(square) => {
                Link::to_check(square).with_some("show", self.asked.map(Property::name))
            }
            None => Link::to(Self::ROUTE),
        }
    }

    fn render(&mut self) {
        if std::mem::take(&mut self.is_dirty) {
            intake::render(self);
            report::render(self);
            coccoz::render(self);
            grid::render(self);
            map::render(self);
        }
        if let Some(grid) = &self.grid {
            grid.single_out(&self.singled_out);
        }
    }
}

impl CheckPanel {
    fn square(&self) -> Option<&Square> {
        self.squares.get(self.current)
    }

    /// Overtakes any work in hand.
    fn change(&mut self) {
        self.ticket = self.ticket.wrapping_add(1);
        self.is_working = false;
        self.is_dirty = true;
        self.singled_out.clear();
    }

    /// Makes way for a new text.
    fn forget(&mut self) {
        self.leave_square();
        self.change();
        if self.client.is_busy() {
            self.client.cancel();
        }
        (self.squares, self.notes, self.current) = (Vec::new(), Vec::new(), 0);
        (self.refusal, self.asked) = (None, None);
    }

    fn leave_square(&mut self) {
        (self.unedited, self.verdict, self.analysis, self.grid) = (None, None, None, None);
        self.bad_cells.clear();
    }

    fn read(&mut self, bytes: Vec<u8>) {
        self.forget();
        if bytes.len() > work::SMALL_BYTES {
            self.send(Job::Read(bytes));
        } else if !bytes.trim_ascii().is_empty() {
            self.accept(work::reading_of(&bytes));
        }
    }

    fn judge(&mut self) {
        self.change();
        self.analysis = None;
        let Some(square) = self.square() else { return };
        if square.order() > work::SMALL_ORDER {
            return self.send(Job::Judge(square.clone(), self.asked));
        }
        let verdict = Verdict::of(square, self.asked);
        if square.order() == 8 && verdict.properties.semi_bimagic {
            self.client
                .send(&(self.ticket, Job::Analyse(square.clone())));
        }
        self.verdict = Some(verdict.into());
    }

    fn send(&mut self, job: Job) {
        self.is_working = true;
        self.client.send(&(self.ticket, job));
    }

    fn receive(&mut self, answer: Answer<(u32, Outcome)>) {
        match answer {
            Answer::Reply((ticket, outcome), _) if ticket == self.ticket => self.accept(outcome),
            Answer::Reply(..) => {}
            Answer::Failed(reason) => {
                if self.is_working {
                    self.verdict = None;
                }
                self.refuse(reason.into());
            }
        }
    }

    fn refuse(&mut self, sentence: String) {
        self.accept(Outcome::Refused(Refusal {
            sentence,
            line: None,
        }));
    }

    fn accept(&mut self, outcome: Outcome) {
        (self.is_working, self.is_dirty, self.refusal) = (false, true, None);
        match outcome {
            Outcome::Read(squares, notes) => {
                (self.squares, self.notes) = (squares, notes);
                self.judge();
            }
            Outcome::Refused(refusal) => self.refusal = Some(refusal),
            Outcome::Judged(verdict) => self.verdict = Some(verdict),
            Outcome::Analysed(analysis) => self.analysis = analysis,
        }
    }

    /// Moves to another square of the text. The one that is left goes back to how it was read.
    fn turn_to(&mut self, index: usize) {
        if index < self.squares.len() {
            if let Some(unedited) = self.unedited.take() {
                self.squares[self.current] = unedited;
            }
            self.leave_square();
            self.current = index;
            self.judge();
        }
    }

    fn undo(&mut self) {
        self.turn_to(self.current);
        let _ = part("picture").focus();
    }

    /// Takes what was typed in a cell. If it is no number, the verdict waits until it is.
    fn edit(&mut self, at: usize, text: &str) {
        self.is_dirty = true;
        self.bad_cells.retain(|bad| bad.0 != at);
        let Some(square) = self.squares.get_mut(self.current) else {
            return;
        };
        let reading = read(text.as_bytes())
            .ok()
            .filter(|reading| reading.squares.len() == 1);
        let Some(&[entry]) = reading.as_ref().map(|reading| reading.squares[0].cells()) else {
            let (row, column) = (at / square.order() + 1, at % square.order() + 1);
            let instead = match text.trim() {
                "" => String::new(),
                text => format!(" of up to 18 digits, not {}", quoted(text)),
            };
            let sentence = format!("Row {row}, column {column} needs a whole number{instead}.");
            return self.bad_cells.push((at, sentence));
        };
        let mut cells = square.cells().to_vec();
        cells[at] = entry;
        if let Some(edited) = Square::new(cells) {
            let before = std::mem::replace(square, edited);
            self.unedited = self
                .unedited
                .take()
                .or(Some(before))
                .filter(|read| read != square);
        }
        self.judge();
    }

    fn point_at(&mut self, line: Option<Line>) {
        let order = self.square().map_or(0, Square::order);
        let cells = line.into_iter().flat_map(|line| line.cells(order));
        self.singled_out = cells.map(|(row, column)| row * order + column).collect();
    }

    fn copy(&self, what: &'static str, notation: Notation) {
        if let Some(square) = self.square() {
            share::copy(what, &square.written(notation));
        }
    }
}
