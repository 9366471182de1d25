//! The Save fold of a panel that shows a square: as text, or as a picture that the worker makes.

use super::prelude::*;
use super::saving::{Saver, Subject};
use crate::export::{Export, Format, Report, SquarePicture};
use square::Take;
use std::io::{self, Write};
use std::rc::Rc;

pub const SERVICES: &[ServiceEntry] = &[offer::<Saver<OnShow>>()];

/// The square on show. `name` says how it was made, as in `siamese-5`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OnShow {
    pub picture: SquarePicture,
    pub name: String,
}

impl Subject for OnShow {
    const SERVICE: &str = "save-square";
    const FORMATS: &[Format] = &[Format::Png, Format::Svg, Format::Pdf];

    fn check(&self, export: &Export) -> Result<(), String> {
        let checked = export.check_square(self.picture.square.order(), self.picture.has_line);
        checked.map_err(|clause| format!("That cannot be saved: {clause}."))
    }

    fn file_name(&self, export: &Export) -> String {
        let line = if self.picture.has_line { "-line" } else { "" };
        format!("{}{line}.{}", self.name, export.format.extension())
    }

    fn write(&self, export: &Export, out: &mut dyn Write, report: Report) -> io::Result<()> {
        export.scene(&self.picture, &self.name, out, report)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct SquareSaving {
    /// A file leaves when it is saved.
    files: Queue<Saver<OnShow>>,
}

/// What the reader asks for.
#[derive(Clone, Copy)]
pub enum Save {
    Text(Take),
    Picture(Format),
}

pub type FileAction = QueueAction<Saver<OnShow>>;

impl Save {
    /// The buttons, for a fold called "Save".
    pub fn buttons() -> Html<Self> {
        let picture = |&format: &Format| {
            let label = format!("Save as {}", format.name().to_ascii_uppercase());
            button(label, Self::Picture(format))
        };
        el("div")
            .child(el("div.row").children(OnShow::FORMATS.iter().map(picture)))
            .child(Take::buttons().map(Self::Text))
            .child(note("A picture has the magic line if it is on show."))
    }
}

impl SquareSaving {
    pub fn save(&mut self, save: Save, on_show: OnShow, effects: &mut Effects) {
        let square = &on_show.picture.square;
        let export = match save {
            Save::Text(take) => {
                return match &on_show.picture.labels {
                    Some(entries) => take.apply_to(entries, &on_show.name, effects),
                    None => take.apply(square, &on_show.name, effects),
                };
            }
            Save::Picture(format) => Export::of_square(format, square.order()),
        };
        match on_show.check(&export) {
            Ok(()) => {
                self.files.retain(Job::is_running);
                self.files.push((on_show, export));
            }
            Err(reason) => effects.say(reason),
        }
    }

    pub fn update(&mut self, action: FileAction, effects: &mut Effects) {
        if let Some(finished) = self.files.update(action) {
            let (on_show, export) = &finished.request;
            let bytes = Rc::clone(&finished.attachment);
            effects.save(on_show.file_name(export), export.format.media_type(), bytes);
            self.files.retain(|file| file.done().is_none());
        }
    }

    pub fn want(&self) -> Option<JobRequest<FileAction>> {
        self.files.want()
    }

    /// The files being made. They stand under the fold, so as to stay in sight when it is shut.
    pub fn statuses(&self) -> Html<FileAction> {
        let name = |(on_show, export): &(OnShow, Export), _| {
            Some(format!("Saving {}", on_show.file_name(export)))
        };
        self.files.statuses(name, |_, &share| share)
    }
}
