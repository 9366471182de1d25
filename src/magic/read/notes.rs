//! What the reader tells of its work.

use super::text;
use crate::words::{counted, quoted};

/// More notes than this are counted, not spelt out.
const MOST: usize = 40;

#[derive(Default)]
pub struct Notes {
    kept: Vec<(u32, String)>,
    left_out: u64,
}

impl Notes {
    pub fn add(&mut self, line: u32, clause: impl FnOnce() -> String) {
        if self.kept.len() < MOST {
            let place = self.kept.partition_point(|note| note.0 <= line);
            self.kept.insert(place, (line, clause()));
        } else {
            self.left_out += 1;
        }
    }

    pub fn set_aside(&mut self, line: u32, text: &str) {
        self.add(line, || format!("set aside {}", shown(text)));
    }

    pub fn into_sentences(self) -> Vec<String> {
        let sentence = |(line, clause)| format!("Line {line}: {clause}.");
        let mut sentences: Vec<String> = self.kept.into_iter().map(sentence).collect();
        if self.left_out > 0 {
            let rest = counted(self.left_out, "more note", "more notes");
            sentences.push(format!("And {rest}."));
        }
        sentences
    }
}

/// Quotes a piece of the stripped text, without the reader's own marks.
pub fn shown(piece: &str) -> String {
    let words = piece.trim_matches(text::is_filler);
    let words = words.split(|c: char| c.is_control() || c == ' ');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(33).collect();
    quoted(&words.join(" "))
}
