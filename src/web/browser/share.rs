//! Taking things into the page and out of it: files, the clipboard, the share sheet and the full screen.

use super::events::{is_text_box, send, target};
use super::{change, document, later, matches_media, when, window, with_shell};
use crate::web::event::{Event, File, Kind, LARGEST_FILE};
use crate::words;
use js_sys::{Array, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DataTransfer, DragEvent, Element, HtmlElement,
    HtmlInputElement, Url,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &js_sys::Object) -> js_sys::Promise;
}

pub fn listen() {
    super::listen(&document(), "paste", |event| {
        take(
            event,
            event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
        );
    });
    super::listen(&document(), "drop", |event| {
        take(event, event.unchecked_ref::<DragEvent>().data_transfer());
    });
    super::listen(&document(), "input", |event| {
        let control = target(event).unchecked_into::<HtmlInputElement>();
        if control.type_() == "file" {
            take_chosen_file(&control);
        }
    });
    super::listen(&document(), "dragover", web_sys::Event::prevent_default);
    super::listen(&document(), "fullscreenchange", |_| {
        change(|shell| shell.app.chrome.is_full_screen = document().fullscreen_element().is_some());
    });
}

/// Offers what was pasted or dropped to the panel.
fn take(event: &web_sys::Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
    let is_file = text.is_empty() || event.type_() == "drop";
    if let Some(file) = data
        .files()
        .and_then(|files| files.get(0))
        .filter(|_| is_file)
    {
        // Left to itself, the browser would leave the page to show the file.
        event.prevent_default();
        read(&file);
    } else if !is_text_box(&target(event)) && !text.is_empty() {
        event.prevent_default();
        offer(&Event::Paste(text));
    } else if hears_pastes(&target(event)) && send(&target(event), Event::Paste(text)) {
        event.prevent_default();
        with_shell(|shell| shell.input.has_taken_paste = true);
    }
}

/// A field may listen for pastes itself. One over selected lines is always an ordinary edit.
fn hears_pastes(field: &Element) -> bool {
    let area = field.unchecked_ref::<HtmlInputElement>();
    let is_edit = field.tag_name() == "TEXTAREA" && area.selection_start() != area.selection_end();
    let listener = with_shell(|shell| shell.tree.listener(field, Kind::Paste)).flatten();
    !is_edit && listener.as_ref() == Some(field)
}

fn take_chosen_file(input: &HtmlInputElement) {
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        read(&file);
    }
    // Choosing the same file again must count as a change.
    input.set_value("");
}

fn read(file: &web_sys::File) {
    let name = file.name();
    let quoted = words::quoted(&file.name());
    if file.size() > LARGEST_FILE as f64 {
        let sentence = format!("{quoted} is over the limit of {} MB.", LARGEST_FILE >> 20);
        return offer(&Event::File(Err(sentence)));
    }
    let arrived = move |buffer: Result<JsValue, _>| {
        let bytes = buffer.map(|buffer| Rc::new(Uint8Array::new(&buffer).to_vec()));
        let file = bytes.map(|bytes| File { name, bytes });
        offer(&Event::File(
            file.map_err(|_| format!("{quoted} could not be read.")),
        ));
    };
    when(&file.array_buffer(), Box::new(arrived));
}

fn offer(event: &Event) {
    let reaction = with_shell(|shell| shell.tree.first(event.kind())?.react(event)).flatten();
    match reaction {
        Some(reaction) => change(|shell| shell.react(reaction)),
        None if event.kind() == Kind::File => {
            say("Nothing here takes a file. Check reads squares.")
        }
        None => {}
    }
}

fn say(sentence: &str) {
    change(|shell| shell.app.chrome.say(sentence.to_owned()));
}

/// If the browser refuses the clipboard, the text is shown ready to copy by hand.
pub fn copy(what: &'static str, text: String) {
    let clipboard = window().navigator().clipboard();
    // Plain HTTP pages have no clipboard at all.
    let written = if clipboard.is_undefined() {
        js_sys::Promise::reject(&JsValue::NULL)
    } else {
        clipboard.write_text(&text)
    };
    let settle = move |outcome: Result<_, _>| {
        change(|shell| match outcome {
            Ok(_) => shell.app.confirm_copy(what),
            Err(_) => shell.app.chrome.offer_by_hand(text, &mut shell.effects),
        });
    };
    when(&written, Box::new(settle));
}

/// Some desktops have a share sheet too, but there a copied link is what people expect.
pub fn has_sheet() -> bool {
    let can_share = js_sys::Reflect::has(&window().navigator(), &"share".into());
    can_share == Ok(true) && matches_media("(pointer: coarse)")
}

/// If the browser refuses the sheet, the link is copied instead.
pub fn open_sheet(title: &str, address: String) {
    let data = js_sys::Object::new();
    for (key, value) in [("title", title), ("url", &address)] {
        let _ = js_sys::Reflect::set(&data, &key.into(), &value.into());
    }
    let settle = move |outcome: Result<_, JsValue>| {
        let name = outcome
            .err()
            .map(|error| error.unchecked_into::<js_sys::Error>().name());
        match name {
            // The reader closed the sheet, or tapped again while it was opening.
            Some(name) if name != "AbortError" && name != "InvalidStateError" => {
                copy("Link", address)
            }
            _ => drop(with_shell(|shell| shell.app.chrome.copy_remark = None)),
        }
    };
    when(&share(&data), Box::new(settle));
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return say("The browser could not make the file. It may be short of memory.");
    };
    let anchor: HtmlElement = document()
        .create_element("a")
        .unwrap_throw()
        .unchecked_into();
    let _ = (
        anchor.set_attribute("href", &url),
        anchor.set_attribute("download", name),
    );
    anchor.click();
    // The download reads the blob after the click has returned.
    later(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
}

pub fn toggle_full_screen() {
    let document = document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if document.fullscreen_enabled() {
        let _ = document
            .document_element()
            .map(|page| page.request_fullscreen());
    } else {
        // An iPhone has no full screen, but can still have its layout.
        change(|shell| shell.app.chrome.is_full_screen ^= true);
    }
}
