//! What the reader tells of its work.

use super::ReadError;
use super::sheet::{TextCell, source};
use crate::words::{counted, quoted};

/// More notes than this are counted, not spelt out. Warnings have as much room again.
const MOST: usize = 40;

/// Each note as a sentence, after the line that it is about, if there is one.
pub type PlacedNotes = Vec<(Option<usize>, String)>;

/// A clause about a place in the text: a remark, or a fault.
#[derive(Clone)]
pub struct Note {
    pub at: u32,
    pub clause: String,
}

impl Note {
    pub fn new(at: u32, clause: impl Into<String>) -> Self {
        let clause = clause.into();
        Self { at, clause }
    }

    pub fn line(&self, text: &str) -> usize {
        1 + text[..self.at as usize].matches('\n').count()
    }

    pub fn refusal(&self, text: &str) -> ReadError {
        ReadError::new(Some(self.line(text)), &self.clause)
    }
}

/// The start of some cells' text, on one line and in quotation marks.
pub fn quote(text: &str, cells: &[TextCell]) -> String {
    let words: Vec<&str> = source(text, cells).split_whitespace().take(33).collect();
    quoted(&words.join(" "))
}

#[derive(Default)]
pub struct Notes {
    /// Remarks, and warnings.
    kept: [Vec<Note>; 2],
    left_out: u64,
}

impl Notes {
    pub fn add(&mut self, note: Note, is_warning: bool) {
        match &mut self.kept[usize::from(is_warning)] {
            kept if kept.len() < MOST => kept.push(note),
            _ => self.left_out += 1,
        }
    }

    pub fn say(&mut self, cell: &TextCell, clause: impl Into<String>) {
        self.add(Note::new(cell.start, clause), false);
    }

    /// Tells that some cells, of which there is at least one, were not read.
    pub fn set_aside(&mut self, text: &str, cells: &[TextCell]) {
        self.say(&cells[0], format!("set aside {}", quote(text, cells)));
    }

    pub fn append(&mut self, other: Self) {
        self.left_out += other.left_out;
        for (kept, is_warning) in other.kept.into_iter().zip([false, true]) {
            kept.into_iter().for_each(|note| self.add(note, is_warning));
        }
    }

    pub fn sentences(&self, text: &str) -> PlacedNotes {
        let mut notes: Vec<&Note> = self.kept.iter().flatten().collect();
        notes.sort_by_cached_key(|note| note.line(text));
        let sentence = |note: &&Note| {
            let line = note.line(text);
            (Some(line), format!("Line {line}: {}.", note.clause))
        };
        let rest = counted(self.left_out, "more note", "more notes");
        let rest = (self.left_out > 0).then(|| (None, format!("And {rest}.")));
        notes.iter().map(sentence).chain(rest).collect()
    }
}
