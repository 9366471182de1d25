//! The Save fold of a panel that shows a tiling: a format, a size, and the files being made.

mod service;
#[cfg(test)]
mod tests;

pub use service::{Saver, Subject};

use super::prelude::*;
use crate::aztec::Plan;
use crate::export::{Export, Format, SMALLEST_SIZE};
use crate::picture::{Camera, Look};
use std::rc::Rc;

pub const SERVICES: &[ServiceEntry] = &[offer::<Saver<Plan>>()];

/// A download is built in memory, so the page's limit is below the terminal's.
const LARGEST_SIZE: u32 = 8000;

const SIZE: Setting<u32> = Setting {
    key: "size",
    label: "Pixels",
    subject: "The size",
    keyboard: Keyboard::Digits,
    read: |text| read_size(text, LARGEST_SIZE),
};

fn read_size(text: &str, largest: u32) -> Result<u32, String> {
    let sizes = SMALLEST_SIZE.into()..=largest.min(LARGEST_SIZE).into();
    field::whole_number(text, sizes).map(|size| size as u32)
}

/// What the panel has on show, or the reason why there is nothing to save.
pub type OnShow<T> = Result<(T, Look), &'static str>;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Saving<T: Subject> {
    fold: Folds,
    format: Format,
    still_size: Field<u32>,
    film_size: Field<u32>,
    /// A file leaves when it is saved.
    files: Queue<Saver<T>>,
}

#[derive(Clone)]
pub enum Action<T: Subject> {
    Fold(&'static str),
    Format(Format),
    Size(Edit),
    Save,
    Files(QueueAction<Saver<T>>),
}

impl<T: Subject> Default for Saving<T> {
    fn default() -> Self {
        let usual = |format: Format| Field::new(format.sizes().map_or(0, |(usual, _)| usual));
        Self {
            fold: Folds::default(),
            format: Format::Png,
            still_size: usual(Format::Png),
            film_size: usual(Format::Gif),
            files: Queue::default(),
        }
    }
}

impl<T: Subject> Saving<T> {
    pub fn update(&mut self, action: Action<T>, on_show: OnShow<T>, effects: &mut Effects) {
        match action {
            Action::Fold(title) => self.fold.toggle(title),
            Action::Format(format) => self.format = format,
            Action::Size(edit) => self.edit_size(edit),
            Action::Save => {
                self.edit_size(Edit::Commit);
                if self.size().is_some_and(Field::has_draft) {
                    return effects.focus(SIZE.id());
                }
                if let Err(reason) = self.request(on_show).and_then(|it| self.begin(it)) {
                    effects.say(reason);
                }
            }
            Action::Files(action) => {
                if let Some(finished) = self.files.update(action) {
                    let (subject, export) = &finished.request;
                    let bytes = Rc::clone(&finished.attachment);
                    effects.save(subject.file_name(export), export.format.media_type(), bytes);
                    self.files.retain(|file| file.done().is_none());
                }
            }
        }
    }

    pub fn want(&self) -> Option<JobRequest<Action<T>>> {
        self.files.want().map(|want| want.map(Action::Files))
    }

    /// The fold, and under it the files being made, which stay in sight when it is shut.
    pub fn view(&self, on_show: OnShow<T>) -> Html<Action<T>> {
        let controls = || {
            let formats = (T::FORMATS.iter())
                .map(|&format| (label(format), format == self.format, Action::Format(format)));
            let refusal = self.request(on_show).err();
            let save = button("Save file", Action::Save).class("primary", true);
            let row = el("div.row")
                .child(select("Format", formats))
                .child(self.size().map(|size| size.view(&SIZE).map(Action::Size)))
                .child(save.disabled(refusal.as_deref()));
            let about = refusal.is_none().then(|| note(about(self.format)));
            el("div").child(row).child(problem(refusal)).child(about)
        };
        let name = |(subject, export): &(T, Export), is_waiting| {
            let verb = if is_waiting {
                "Waiting to save"
            } else {
                "Saving"
            };
            Some(format!("{verb} {}", subject.file_name(export)))
        };
        el("div.saving")
            .child(self.fold.view("Save", Action::Fold, controls))
            .child(
                self.files
                    .statuses(name, |_, &share| share)
                    .map(Action::Files),
            )
    }

    /// The size that goes with the chosen format, if it has pixels.
    fn size(&self) -> Option<&Field<u32>> {
        let size = if self.format.is_film() {
            &self.film_size
        } else {
            &self.still_size
        };
        self.format.sizes().map(|_| size)
    }

    fn edit_size(&mut self, edit: Edit) {
        if let Some((_, largest)) = self.format.sizes() {
            let size = if self.format.is_film() {
                &mut self.film_size
            } else {
                &mut self.still_size
            };
            size.edit_with(edit, SIZE.subject, &|text| read_size(text, largest));
        }
    }

    /// The file that Save would make now, or a sentence on why it would not.
    fn request(&self, on_show: OnShow<T>) -> Result<(T, Export), String> {
        let (subject, look) = on_show?;
        // A file shows the whole scene, so zoom and pan make no other file.
        let camera = Camera {
            angles: look.camera.angles,
            ..Camera::default()
        };
        let export = Export {
            format: self.format,
            look: Look { camera, ..look },
            size: self.size().map_or(0, Field::get),
        };
        subject.check(&export)?;
        Ok((subject, export))
    }

    fn begin(&mut self, request: (T, Export)) -> Result<(), String> {
        self.files.retain(Job::is_running);
        if self
            .files
            .jobs()
            .iter()
            .any(|file| file.request() == Some(&request))
        {
            return Err("That file is already being made.".to_owned());
        }
        self.files.push(request);
        Ok(())
    }
}

fn label(format: Format) -> &'static str {
    match format {
        Format::Png => "PNG",
        Format::Svg => "SVG",
        Format::Pdf => "PDF",
        Format::Tikz => "TikZ",
        Format::Gif => "GIF of the dance",
        Format::SweepGif => "GIF of the bias",
        Format::Text => "Text",
        Format::Stats => "Counts, JSON",
        Format::Csv => "CSV",
        Format::Json => "JSON",
        Format::Heights => "Heights, NumPy",
        Format::Boundary => "Frozen edge, CSV",
    }
}

fn about(format: Format) -> &'static str {
    match format {
        Format::Png => {
            "The whole picture, whatever the zoom. It carries all that is needed to make it again."
        }
        Format::Svg => "The whole picture as shapes, which stay sharp at any size.",
        Format::Pdf => {
            "The whole picture as shapes. One that is too large for that has pixels under its curves."
        }
        Format::Tikz => "The whole picture as LaTeX, with each colour named once.",
        Format::Gif => "A film of the diamond growing to this order.",
        Format::SweepGif => "A film of this order as the bias rises from 0.02 to 0.98.",
        Format::Text => "The tiling as lines of plain text.",
        Format::Stats => "The settings, and how many tiles there are of each kind.",
        Format::Csv => "A line for each tile, for a spreadsheet.",
        Format::Json => "The settings, the counts and every row, for a program.",
        Format::Heights => "The height at every corner of every cell, for numpy.load.",
        Format::Boundary => "The corners along the border of each frozen region.",
    }
}
