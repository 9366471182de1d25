//! Getting text in: typing, pasting, dropping or choosing a file. And saying how it was read.

use super::work::Outcome;
use super::{CheckPanel, LARGEST_IN_LINK, part};
use crate::magic::read::{self, MAX_BYTES, ReadError};
use crate::web::dom::{self, El, by_id};
use crate::web::panel::{Handle, Panel};
use crate::web::shell;
use crate::words::{counted, grouped, quoted};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Event, File, FileReader, HtmlInputElement, HtmlTextAreaElement,
};

/// A browser takes seconds to lay out a text box that holds megabytes.
const MOST_IN_BOX: usize = 200_000;
/// Long enough that a half-typed row is not complained of at every key.
const TYPING_PAUSE_MS: i32 = 250;

pub fn listen(handle: &Handle<CheckPanel>) {
    let typist = handle.clone();
    handle.on(&part("text"), "input", move |panel, _| {
        panel.change();
        panel.is_untouched = false;
        let (ticket, typist) = (panel.ticket, typist.clone());
        let read = move |panel: &mut CheckPanel| {
            if panel.ticket == ticket {
                panel.source = None;
                panel.read(part("text").value().into_bytes());
            }
        };
        dom::later(TYPING_PAUSE_MS, Box::new(move || typist.update(read)));
    });
    handle.on(&dom::document(), "paste", paste);

    let chooser = handle.clone();
    handle.on_click("check-choose", |_| part("file").click());
    handle.on(&part("file"), "change", move |panel, _| {
        let files = part("file").unchecked_ref::<HtmlInputElement>().files();
        if let Some(file) = files.and_then(|files| files.get(0)) {
            load(panel, &chooser, &file);
        }
        // So that choosing the same file again, once it is mended, counts as a change.
        part("file").set_value("");
    });

    let (section, catcher) = (by_id(CheckPanel::ROUTE), handle.clone());
    handle.on(&section, "dragover", |_, event| {
        event.prevent_default();
        part("text").class("target", true);
    });
    handle.on(&section, "dragleave", |_, _| {
        part("text").class("target", false);
    });
    handle.on(&section, "drop", move |panel, event| {
        part("text").class("target", false);
        let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else {
            return;
        };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            event.prevent_default();
            load(panel, &catcher, &file);
        } else if El::hit(event, "textarea").is_none() {
            event.prevent_default();
            panel.take_text(data.get_data("text/plain").unwrap_or_default());
        }
    });

    handle.on_click("check-clear", |panel| {
        panel.offer_text("", "");
        panel.forget();
        let _ = part("text").focus();
    });
    handle.on_click("check-find", select_refused_line);
}

/// A paste anywhere in the panel is a new text, unless it is an edit to the box or to one cell.
fn paste(panel: &mut CheckPanel, event: &Event) {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let Some(data) = data.filter(|_| shell::is_shown(CheckPanel::ROUTE)) else {
        return;
    };
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_one_item = !text.trim().contains([' ', '\t', '\n', '\r', ',', ';']);
    let suits_box = text.len() <= MOST_IN_BOX && (is_one_item || !panel.is_untouched);
    let is_edit = suits_box && El::hit(event, "textarea").is_some()
        || is_one_item && El::hit(event, "input").is_some();
    if !is_edit {
        event.prevent_default();
        panel.take_text(text);
    }
}

fn load(panel: &mut CheckPanel, handle: &Handle<CheckPanel>, file: &File) {
    let name = quoted(&file.name());
    if file.size() > MAX_BYTES as f64 {
        panel.forget();
        panel.source = Some(name);
        return panel.accept(Outcome::Refused(ReadError::over_size().into()));
    }
    panel.change();
    let Ok(reader) = FileReader::new() else {
        return;
    };
    let (ticket, handle, finished) = (panel.ticket, handle.clone(), reader.clone());
    let take = move |panel: &mut CheckPanel| {
        if panel.ticket != ticket {
            return;
        }
        let Some(buffer) = finished.result().ok().filter(|buffer| !buffer.is_null()) else {
            panel.forget();
            return panel.refuse(format!("The browser could not open {name}."));
        };
        let bytes = Uint8Array::new(&buffer).to_vec();
        match (bytes.len() <= MOST_IN_BOX)
            .then(|| read::as_text(&bytes))
            .flatten()
        {
            Some(text) => panel.offer_text(&text, &name),
            None => panel.keep_out_of_box(&name),
        }
        panel.read(bytes);
    };
    EventListener::once(&reader, "loadend", move |_| handle.update(take)).forget();
    let _ = reader.read_as_array_buffer(file);
}

fn select_refused_line(panel: &mut CheckPanel) {
    let line = panel
        .refusal
        .as_ref()
        .and_then(|refusal| refusal.line)
        .unwrap_or(1);
    let (field, text) = (part("text"), part("text").value());
    let mut lengths = text
        .split('\n')
        .map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths
        .by_ref()
        .take(line - 1)
        .map(|length| length + 1)
        .sum();
    let end = start + lengths.next().unwrap_or(0);
    let _ = field
        .unchecked_ref::<HtmlTextAreaElement>()
        .set_selection_range(start, end);
    let _ = field.focus();
    let line_height = field.scroll_height() / text.split('\n').count() as i32;
    field.set_scroll_top(line_height * (line as i32 - 3));
}

impl CheckPanel {
    /// Puts `text` in the box, if it fits.
    pub(super) fn offer_text(&mut self, text: &str, source: &str) {
        self.is_untouched = false;
        if text.len() > MOST_IN_BOX {
            return self.keep_out_of_box(source);
        }
        part("text").set_value(text);
        self.source = None;
    }

    fn keep_out_of_box(&mut self, source: &str) {
        part("text").set_value("");
        self.source = Some(source.into());
    }

    fn take_text(&mut self, text: String) {
        if text.len() > MAX_BYTES {
            self.forget();
            self.accept(Outcome::Refused(ReadError::over_size().into()));
        } else if !text.is_empty() {
            self.offer_text(&text, "The pasted text");
            self.read(text.into_bytes());
        }
    }
}

pub fn render(panel: &CheckPanel) {
    let refusal = panel.refusal.as_ref();
    part("text").state(
        "aria-invalid",
        refusal.is_some() && panel.squares.is_empty(),
    );
    part("problem").message(refusal.map(|refusal| refusal.sentence.as_str()));
    part("find")
        .show(refusal.is_some_and(|refusal| refusal.line.is_some()) && panel.source.is_none());

    let mut summary = match &panel.squares[..] {
        [] => String::new(),
        [square] => format!("Read one square of order {}.", grouped(square.order())),
        squares => format!(
            "Read {}.",
            counted(squares.len() as u64, "square", "squares")
        ),
    };
    if let Some(source) = &panel.source {
        summary.push_str(&format!(" {source} is not shown in the box."));
    }
    let is_unlinkable = panel
        .square()
        .is_some_and(|square| square.order() > LARGEST_IN_LINK);
    by_id(CheckPanel::ROUTE).class("unlinkable", is_unlinkable);
    if is_unlinkable {
        summary.push_str(" This square is too large for a link.");
    }
    part("summary").text(&summary);
    let notes = part("notes");
    notes.clear().show(!panel.notes.is_empty());
    for note in &panel.notes {
        notes.add("li", "").text(note);
    }
}
