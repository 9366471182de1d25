//! The reader's own table of weights: typed, pasted or dropped, and read in either layout.

use super::period;
use crate::aztec::{Error, Weights};
use crate::web::event::File;
use crate::web::prelude::*;

pub const BOX: Setting<String> = Setting {
    key: "weights",
    label: "A table of weights",
    subject: "The weights",
    keyboard: Keyboard::Lines,
    read: |text| Ok(text.to_owned()),
};

/// The part that asks how to read a table, and shows what was understood.
pub const READING_ID: &str = "weights-reading";

/// What one number of a table stands for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Blocks,
    Dominoes,
}

#[derive(Clone, Serialize, Deserialize)]
struct TextFile {
    name: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
pub struct OwnTable {
    /// The weights that all the rest is about.
    weights: Option<Weights>,
    text: Field<String>,
    /// A file stands in for the box.
    file: Option<TextFile>,
    /// None while the reader is being asked about a file.
    layout: Option<Layout>,
    /// What was assumed or set aside to read the weights.
    notes: Vec<String>,
    /// Why the last file or layout could not be taken.
    refusal: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    File(Result<File, String>),
    Layout(Layout),
}

/// Weights or none, with the notes on reading them.
type Reading = (Option<Weights>, Vec<String>);

impl Layout {
    /// The error is a clause that follows "The weights".
    fn read(self, text: &str) -> Result<Reading, String> {
        let reading = match self {
            _ if text.trim().is_empty() => return Ok((None, Vec::new())),
            Self::Blocks => Weights::read(text),
            Self::Dominoes => Weights::read_domino_table(text),
        };
        reading
            .map(|(weights, notes)| (Some(weights), notes))
            .map_err(clause)
    }
}

fn clause(error: Error) -> String {
    match error {
        Error::Weights(clause) => clause,
        other => format!("cannot be used: {other}"),
    }
}

impl OwnTable {
    /// The box holds the weights as rows of blocks, if they are a short table.
    pub fn showing(weights: Option<&Weights>) -> Self {
        let short = weights.filter(|it| it.table_size().is_some() && it.fit_in_a_link());
        let line = short.map_or(String::new(), Weights::to_string);
        Self {
            weights: weights.cloned(),
            text: Field::new(line.replace(',', " ").replace(';', "\n")),
            file: None,
            layout: Some(Layout::Blocks),
            notes: Vec::new(),
            refusal: None,
        }
    }

    pub fn weights(&self) -> Option<&Weights> {
        self.weights.as_ref()
    }

    pub fn could_replace(&self, action: &Action) -> bool {
        match action {
            Action::Edit(edit) => matches!(edit, Edit::Commit) && self.text.has_draft(),
            Action::File(_) | Action::Layout(_) => true,
        }
    }

    pub fn update(&mut self, action: Action) {
        let outcome = match action {
            Action::Edit(edit) => Ok(self.edit(edit)),
            Action::File(file) => file.and_then(|file| self.open(&file)),
            Action::Layout(layout) => self.read_as(layout),
        };
        self.refusal = outcome.as_ref().err().cloned();
        if let Ok(Some((weights, notes))) = outcome {
            self.weights = weights;
            self.notes = notes;
        }
    }

    fn edit(&mut self, edit: Edit) -> Option<Reading> {
        let layout = self.layout.unwrap_or(Layout::Blocks);
        let checked = |text: &str| layout.read(text).map(|_| text.to_owned());
        let text = self.text.edit_with(edit, BOX.subject, &checked)?;
        self.file = None;
        self.layout = Some(layout);
        layout.read(&text).ok()
    }

    /// There is no reading yet if the file could be either layout.
    fn open(&mut self, File { name, bytes }: &File) -> Result<Option<Reading>, String> {
        let refused = |clause| format!("The weights in {} {clause}.", words::quoted(name));
        if Weights::is_npy(bytes) {
            let weights = Weights::from_npy(bytes).map_err(clause).map_err(refused)?;
            *self = Self::showing(Some(&weights));
            let note = format!(
                "Read {} with a number for each domino.",
                words::quoted(name)
            );
            return Ok(Some((Some(weights), vec![note])));
        }
        let text = crate::text::decode(bytes).map_err(|cause| cause.to_string())?;
        if text.trim().is_empty() {
            return Err(format!("{} is empty.", words::quoted(name)));
        }
        let only = match [Layout::Blocks, Layout::Dominoes].map(|layout| layout.read(&text)) {
            [Err(clause), Err(_)] => return Err(refused(clause)),
            [Ok(reading), Err(_)] => Some((Layout::Blocks, reading)),
            [Err(_), Ok(reading)] => Some((Layout::Dominoes, reading)),
            [Ok(_), Ok(_)] => None,
        };
        let name = name.clone();
        self.file = Some(TextFile { name, text });
        self.text.set(String::new());
        self.layout = only.as_ref().map(|(layout, _)| *layout);
        Ok(only.map(|(_, reading)| reading))
    }

    fn read_as(&mut self, layout: Layout) -> Result<Option<Reading>, String> {
        // A refused entry may be good in the other layout.
        if self.text.has_draft() {
            self.layout = Some(layout);
            return Ok(self.edit(Edit::Commit));
        }
        let text = (self.file.as_ref()).map_or(self.text.get(), |file| file.text.clone());
        let reading = layout
            .read(&text)
            .map_err(|clause| format!("The weights {clause}."))?;
        self.layout = Some(layout);
        Ok(Some(reading).filter(|(weights, _)| weights.is_some()))
    }

    pub fn view(&self) -> Html<Action> {
        let layouts = [("a block", Layout::Blocks), ("a domino", Layout::Dominoes)];
        let layouts = layouts.map(|(name, it)| (name, self.layout == Some(it), Action::Layout(it)));
        let question = match (&self.file, self.layout) {
            (Some(file), None) => format!(
                "What does each number in {} weigh?",
                words::quoted(&file.name)
            ),
            (Some(file), _) => format!("Each number in {} weighs", words::quoted(&file.name)),
            (None, _) => "Each number weighs".to_owned(),
        };
        let help = match self.layout {
            Some(Layout::Blocks) => {
                "A block is four cells, with a domino's place on each side. Write one weight for all four, \
                 or north:south:east:west."
            }
            Some(Layout::Dominoes) => {
                "Each square of four numbers is north, east over west, south."
            }
            None => "A block is four cells. Other samplers write a number for each domino.",
        };
        let layout = el("div.layout")
            .class("asking", self.layout.is_none())
            .child(el("p").attr("role", "status").child(question))
            .child(choice("What each number weighs", layouts))
            .child(problem(self.refusal.as_deref()));
        let file = el("input.visually-hidden")
            .attr("type", "file")
            .on_file(Action::File);
        let taken = self.weights.as_ref().filter(|_| self.layout.is_some());
        let notes = (taken.is_some() && !self.notes.is_empty()).then(|| self.notes.join(" "));
        let reading = el("div")
            .attr("id", READING_ID)
            .child(layout)
            .child(notes.map(|notes| el("p").attr("role", "status").child(notes)))
            .child(taken.and_then(period::view));
        el("div")
            .child(self.text.view(&BOX).map(Action::Edit))
            .child(reading)
            .child(note(help))
            .child(el("div.row").child(el("label.button").child("Choose a file").child(file)))
    }
}
